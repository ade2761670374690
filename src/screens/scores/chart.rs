//! A bar for each recent game, with the first letter of its outcome below.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{Sparkline, SparklineBar};

use crate::model::message::msg;
use crate::model::record::{Outcome, RankBy, Summary};
use crate::screens::history::outcome_role;
use crate::ui::canvas::{Canvas, take_left};
use crate::ui::format;

/// A bar of two columns, and a gap.
const COLUMNS_PER_GAME: u16 = 3;
/// The frame and its padding, less the gap that the last bar does not need.
const BORDER_COLUMNS: u16 = 3;
/// The block characters grow by eighths.
const STEPS_PER_ROW: u16 = 8;

/// `recent` is oldest first, and the oldest are left out if they do not fit.
pub fn draw(canvas: &mut Canvas, area: Rect, recent: &[Summary]) {
    let is_timed = recent
        .first()
        .is_some_and(|game| game.rank_by == RankBy::Time);
    let score = |game: &Summary| if is_timed { game.ms } else { game.moves.into() };
    let capacity = area.width.saturating_sub(BORDER_COLUMNS) / COLUMNS_PER_GAME;
    let games = &recent[recent.len().saturating_sub(capacity.into())..];
    let Some(tallest) = games.iter().max_by_key(|game| score(game)) else {
        return;
    };
    let top = format::score(&canvas.ui.text, tallest);
    let title = canvas.say(msg!("scores-recent", count = games.len(), top = top));
    let inside = canvas.frame(area, &title).inner(Margin::new(1, 0));
    let [bars_area, mut letters] = Layout::vertical([Fill(1), Length(1)]).areas(inside);

    // Even the shortest game gets a bar that can be seen.
    let steps = STEPS_PER_ROW * bars_area.height.max(1);
    let least_visible = score(tallest) / u64::from(steps) + 1;
    let gap = SparklineBar::from(0);
    let mut columns = Vec::new();
    for game in games {
        let role = outcome_role(game.outcome);
        let height = score(game).max(least_visible);
        let bar = SparklineBar::from(height).style(Some(canvas.style(role)));
        columns.extend([bar, bar, gap]);
        let letter = canvas.say(outcome_letter(game.outcome));
        canvas.left(take_left(&mut letters, COLUMNS_PER_GAME), &letter, role);
    }
    canvas.widget(Sparkline::default().data(columns), bars_area);
}

fn outcome_letter(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "letter-won",
        Outcome::Lost => "letter-lost",
        Outcome::Draw => "letter-draw",
        Outcome::Abandoned => "letter-abandoned",
    }
}
