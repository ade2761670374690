//! One variant at a time: its best ten, its statistics, and a chart of its recent games.

use ratatui::layout::{Alignment, Margin, Rect, Size};
use ratatui::widgets::{Sparkline, SparklineBar};

use super::history::{browse, browse_controls, outcome_role};
use crate::config::keymap::Action;
use crate::model::message::msg;
use crate::model::record::{Outcome, RankBy, Summary};
use crate::play::Arcade;
use crate::screen::{Context, Heading, Input, Screen};
use crate::store::{Scoreboard, Statistics};
use crate::ui::canvas::{Canvas, centred, take_bottom, take_left, take_right, take_top};
use crate::ui::controls::{Control, SIDEWAYS};
use crate::ui::list::{List, cycle, draw_dial};
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

pub struct Scores {
    arcade: Arcade,
    variants: Vec<Statistics>,
    scoreboard: Scoreboard,
    page: usize,
    list: List,
}

impl Scores {
    pub fn new(arcade: Arcade, history: &[Summary], scoreboard: Scoreboard) -> Self {
        Self {
            arcade,
            variants: Statistics::of(history),
            scoreboard,
            page: 0,
            list: List::default(),
        }
    }

    fn best(&self) -> Vec<Summary> {
        self.variants
            .get(self.page)
            .map(|shown| self.scoreboard.best(&shown.game, &shown.variant).to_vec())
            .unwrap_or_default()
    }

    fn draw_table(&mut self, canvas: &mut Canvas, area: Rect) {
        let (inside, best) = (canvas.frame(area, &canvas.say("scores-best")), self.best());
        if best.is_empty() {
            canvas.paragraph(
                &mut inside.inner(Margin::new(2, 1)),
                &canvas.say("scores-none"),
                Role::Dim,
                Alignment::Center,
            );
        }
        for (index, row) in self.list.rows(canvas, inside, best.len()) {
            let (game, mut row) = (&best[index], row.inner(Margin::new(1, 0)));
            canvas.right(
                take_left(&mut row, 3),
                &format!("{}.", index + 1),
                self.list.ink(index, Role::Accent),
            );
            canvas.right(take_left(&mut row, 9), &format::time(game.ms), None);
            canvas.right(
                take_left(&mut row, 12),
                &format::moves(&canvas.ui.text, game),
                None,
            );
            if row.width > 10 {
                let room = if row.width > 17 { 16 } else { 10 };
                canvas.left(
                    take_right(&mut row, room),
                    &format::date(game.finished),
                    self.list.ink(index, Role::Dim),
                );
            }
        }
    }
}

fn draw_statistics(
    canvas: &mut Canvas,
    area: Rect,
    statistics: &Statistics,
    best: Option<&Summary>,
) {
    let inside = canvas
        .frame(area, &canvas.say("scores-statistics"))
        .inner(Margin::new(1, 0));
    let Statistics {
        played,
        won,
        streak,
        longest_streak,
        ..
    } = *statistics;
    let average = statistics.average();
    let lines = [
        ("stat-played", Some(played.to_string())),
        (
            "stat-won",
            Some(format!(
                "{won} ({}%)",
                (200 * won + played) / (2 * played.max(1))
            )),
        ),
        ("stat-streak", Some(streak.to_string())),
        ("stat-longest", Some(longest_streak.to_string())),
        (
            "fact-best",
            best.map(|best| format::score(&canvas.ui.text, best)),
        ),
        (
            "stat-average-time",
            average.map(|average| format::time(average.0)),
        ),
        (
            "stat-average-moves",
            average.map(|average| format!("{:.1}", average.1)),
        ),
    ];
    for ((label, value), row) in lines.into_iter().zip(inside.rows()) {
        canvas.left(row, &canvas.say(label), Role::Dim);
        canvas.right(row, value.as_deref().unwrap_or("-"), None);
    }
}

/// A bar for each game, with the first letter of its outcome below.
fn draw_chart(canvas: &mut Canvas, area: Rect, recent: &[Summary]) {
    const PITCH: u16 = 3;
    let by_time = recent
        .first()
        .is_some_and(|game| game.rank_by == RankBy::Time);
    let value = |game: &Summary| if by_time { game.ms } else { game.moves.into() };
    let shown = &recent[recent
        .len()
        .saturating_sub(usize::from(area.width.saturating_sub(3) / PITCH))..];
    let Some(top) = shown.iter().max_by_key(|game| value(game)) else {
        return;
    };
    let title = canvas.say(msg!(
        "scores-recent",
        count = shown.len(),
        top = format::score(&canvas.ui.text, top)
    ));
    let mut bars = canvas.frame(area, &title).inner(Margin::new(1, 0));
    let mut letters = take_bottom(&mut bars, 1);
    let bar = |game: &Summary| {
        // Even the shortest game gets a bar that can be seen.
        let height = value(game).max(value(top) / u64::from(8 * bars.height.max(1)) + 1);
        let bar = SparklineBar::from(height).style(Some(canvas.style(outcome_role(game.outcome))));
        [bar, bar, SparklineBar::from(0)]
    };
    canvas.widget(
        Sparkline::default().data(shown.iter().flat_map(bar).collect::<Vec<_>>()),
        bars,
    );
    for game in shown {
        let letter = match game.outcome {
            Outcome::Won => "letter-won",
            Outcome::Lost => "letter-lost",
            Outcome::Draw => "letter-draw",
            Outcome::Abandoned => "letter-abandoned",
        };
        canvas.left(
            take_left(&mut letters, PITCH),
            &canvas.say(letter),
            outcome_role(game.outcome),
        );
    }
}

impl Screen for Scores {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-scores", "help-scores")
    }

    fn controls(&self) -> Vec<Control> {
        [Control::main(SIDEWAYS, "key-variant")]
            .into_iter()
            .chain(browse_controls())
            .collect()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if let Input::Action(action @ (Action::Left | Action::Right)) = input {
            self.page = cycle(
                self.page,
                if action == Action::Left { -1 } else { 1 },
                self.variants.len(),
            );
            self.list = List::default();
        } else {
            let best = self.best();
            browse(&mut self.list, &best, input, cx);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(shown) = self.variants.get(self.page) else {
            canvas.centre(
                centred(area, Size::new(area.width, 1)),
                &canvas.say("history-empty"),
                Role::Dim,
            );
            return;
        };
        let mut area = centred(area, Size::new(100, 30));
        let (game, variant) = (
            canvas.say(self.arcade.title(&shown.game)),
            canvas.say(self.arcade.variant_label(&shown.game, &shown.variant)),
        );
        let title = format!(
            "{game} {variant} ({}/{})",
            self.page + 1,
            self.variants.len()
        );
        let Size { width, height } = area.as_size();
        let dial = take_top(&mut area, if height >= 22 { 3 } else { 1 });
        draw_dial(
            canvas,
            centred(dial, Size::new(58, 1)),
            &title,
            Some(Role::Accent),
        );
        let mut upper = take_top(&mut area, if height >= 18 { 12 } else { 9 });
        draw_chart(canvas, area, &shown.recent);
        let statistics = take_right(&mut upper, if width >= 76 { 32 } else { 28 });
        draw_statistics(canvas, statistics, shown, self.best().first());
        self.draw_table(canvas, upper);
    }
}
