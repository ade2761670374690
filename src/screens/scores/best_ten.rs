//! The table of a variant's best games.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect};

use crate::model::record::Summary;
use crate::ui::canvas::Canvas;
use crate::ui::format::{self, DATE_WIDTH, DAY_WIDTH};
use crate::ui::list::List;
use crate::ui::theme::Role;

const RANK_WIDTH: u16 = 3;
const TIME_WIDTH: u16 = 10;
const MOVES_WIDTH: u16 = 11;

pub fn draw(canvas: &mut Canvas, area: Rect, games: &[Summary], list: &mut List) {
    let inside = canvas.frame(area, &canvas.say("scores-best"));
    if games.is_empty() {
        let mut area = inside.inner(Margin::new(2, 1));
        let text = canvas.say("scores-none");
        canvas.paragraph(&mut area, &text, Role::Dim, Alignment::Center);
    }
    let table = inside.inner(Margin::new(1, 0));
    let columns = Layout::horizontal([
        Length(RANK_WIDTH),
        Length(TIME_WIDTH),
        Length(MOVES_WIDTH),
        Fill(1),
        Length(date_width(table.width)),
    ]);
    let [ranks, times, move_counts, _gap, dates] = columns.areas(table);
    for row in list.lay_out(canvas, inside, games.len()) {
        let game = &games[row.index];
        let rank = format!("{}.", row.index + 1);
        let moves = format::moves(&canvas.ui.text, game);
        let date = format::date(game.finished);
        canvas.right(row.cell(ranks), &rank, row.ink(Role::Accent));
        canvas.right(row.cell(times), &format::time(game.ms), None);
        canvas.right(row.cell(move_counts), &moves, None);
        canvas.left(row.cell(dates), &date, row.ink(Role::Dim));
    }
}

/// A narrow table cuts the date down to its day, or leaves it out.
fn date_width(table_width: u16) -> u16 {
    let spare = table_width.saturating_sub(RANK_WIDTH + TIME_WIDTH + MOVES_WIDTH);
    if spare > DATE_WIDTH + 1 {
        DATE_WIDTH
    } else if spare > DAY_WIDTH {
        DAY_WIDTH
    } else {
        0
    }
}
