//! What to practise: the topics, weakest first, and then the mistakes that are due.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Margin, Rect};

use super::page::GameFigures;
use crate::model::message::{Message, msg};
use crate::training::TopicRecord;
use crate::ui::canvas::{Canvas, take_left, take_top};
use crate::ui::list::{List, ListRow};
use crate::ui::theme::Role;

const LABEL_WIDTH: u16 = 15;
const PERCENT_WIDTH: u16 = 5;
/// A topic that is solved less often than this is weak, and from the second on it is strong.
const WEAK_PERCENT: usize = 50;
const STRONG_PERCENT: usize = 80;

/// The list has a row for each topic, and one more for the mistakes.
pub fn row_count(page: &GameFigures) -> usize {
    page.topics.len() + 1
}

pub fn draw(canvas: &mut Canvas, area: Rect, game: &str, page: &GameFigures, list: &mut List) {
    let mut inside = canvas.frame(area, &canvas.say("progress-practise"));
    inside = inside.inner(Margin::new(1, 0));
    let rows = take_top(&mut inside, row_count(page) as u16);
    for row in list.lay_out(canvas, rows, row_count(page)) {
        match page.topics.get(row.index) {
            Some(record) => draw_topic(canvas, row, game, record),
            None => {
                let text = canvas.say(msg!("progress-due", count = page.due));
                let role = if page.due > 0 { Role::Warn } else { Role::Dim };
                canvas.left(row.area, &text, row.ink(role));
            }
        }
    }
    take_top(&mut inside, 1);
    for note in notes(page, page.topics.get(list.chosen)) {
        canvas.paragraph(&mut inside, &canvas.say(note), Role::Dim, Alignment::Left);
    }
}

fn draw_topic(canvas: &mut Canvas, row: ListRow, game: &str, record: &TopicRecord) {
    let columns = Layout::horizontal([Length(LABEL_WIDTH), Fill(1), Length(PERCENT_WIDTH)]);
    let [label, mut bar, figure] = columns.areas(row.area);
    canvas.left(label, &canvas.say(record.topic.label(game)), None);
    let Some(percent) = (100 * record.solved).checked_div(record.tried) else {
        canvas.right(figure, "-", row.ink(Role::Dim));
        return;
    };
    canvas.right(figure, &format!("{percent}%"), None);
    let role = match percent {
        ..WEAK_PERCENT => Role::Bad,
        WEAK_PERCENT..STRONG_PERCENT => Role::Warn,
        _ => Role::Good,
    };
    let filled = (usize::from(bar.width) * percent).div_ceil(100);
    canvas.left(
        take_left(&mut bar, filled as u16),
        &"■".repeat(filled),
        row.ink(role),
    );
    canvas.left(bar, &"·".repeat(bar.width.into()), row.ink(Role::Frame));
}

fn notes(page: &GameFigures, chosen: Option<&TopicRecord>) -> Vec<Message> {
    let mut notes = Vec::new();
    if let Some(record) = chosen {
        notes.push(match record.median_ms {
            Some(ms) => {
                let seconds = ms.div_ceil(1000);
                msg!(
                    "progress-solved",
                    solved = record.solved,
                    tried = record.tried,
                    seconds = seconds
                )
            }
            None => msg!("progress-unsolved", tried = record.tried),
        });
        if record.missed > 0 {
            notes.push(msg!("progress-missed", count = record.missed));
        }
    }
    if page.backlog > 0 {
        notes.push(msg!("train-searching", games = page.backlog));
    }
    notes
}
