//! The layout that play, result and replay share, so that the board never jumps between them.

use ratatui::layout::{Alignment, Margin, Rect, Size};

use super::canvas::{Canvas, centred, take_bottom, take_left, take_top, width};
use super::theme::Role;
use crate::model::explanation::Sentence;
use crate::model::message::Message;

/// Beside an expert Minesweeper board, this is what is left of 80 columns.
const NARROWEST_PANEL: u16 = 17;
/// The least width that the panel and its gap take.
pub const BESIDE_THE_BOARD: u16 = NARROWEST_PANEL + 1;
const WIDEST_PANEL: u16 = 25;
const SHORTEST_PANEL: u16 = 17;
const NOTE_ROWS: u16 = 2;

/// A line of the panel.
#[derive(Clone)]
pub struct Fact {
    pub label: Message,
    pub value: String,
}

impl Fact {
    pub fn new(label: impl Into<Message>, value: impl ToString) -> Self {
        Self {
            label: label.into(),
            value: value.to_string(),
        }
    }
}

pub struct GameLayout {
    pub board: Rect,
    /// What is still free of the panel beside the board.
    pub panel: Rect,
    note: Rect,
}

impl GameLayout {
    /// Lays out `area` and draws the empty panel. `size` says how much of its room the board takes.
    pub fn new(canvas: &mut Canvas, area: Rect, size: impl FnOnce(Size) -> Size) -> Self {
        let room = Size::new(
            area.width.saturating_sub(BESIDE_THE_BOARD),
            area.height.saturating_sub(NOTE_ROWS),
        );
        let wanted = size(room);
        let board = Size::new(wanted.width.min(room.width), wanted.height.min(room.height));
        let spare = area.width - board.width;
        let gap = if spare > NARROWEST_PANEL + 4 { 2 } else { 1 };
        let panel_width = spare
            .saturating_sub(2 * gap - 1)
            .clamp(NARROWEST_PANEL, WIDEST_PANEL);
        let height = board.height.max(SHORTEST_PANEL).min(room.height);
        let breathing = u16::from(room.height > height + 1);
        let mut rows = centred(area, Size::new(area.width, height + breathing + NOTE_ROWS));
        let note = take_bottom(&mut rows, NOTE_ROWS);
        take_bottom(&mut rows, breathing);
        let mut panel = centred(rows, Size::new(board.width + gap + panel_width, height));
        let board = centred(take_left(&mut panel, board.width), board);
        take_left(&mut panel, gap);
        canvas.fill(panel, Role::Panel);
        let padding = Margin::new(
            if panel.width >= 22 { 2 } else { 1 },
            u16::from(panel.height >= SHORTEST_PANEL),
        );
        let note = centred(
            note,
            Size::new(note.width.saturating_sub(2).min(110), NOTE_ROWS),
        );
        Self {
            board,
            panel: panel.inner(padding),
            note,
        }
    }

    /// Takes a row of the panel.
    pub fn next_row(&mut self) -> Rect {
        take_top(&mut self.panel, 1)
    }

    pub fn skip_row(&mut self) {
        self.next_row();
    }

    /// A label at the left and its value at the right, on the next row if they do not share one.
    pub fn facts(&mut self, canvas: &mut Canvas, facts: impl IntoIterator<Item = Fact>) {
        for Fact { label, value } in facts {
            let label = canvas.say(label);
            let mut row = take_top(&mut self.panel, 1);
            canvas.left(row, &label, Role::Dim);
            if width(&label) + width(&value) >= row.width {
                row = take_top(&mut self.panel, 1);
            }
            canvas.right(row, &value, None);
        }
    }

    pub fn remark(&mut self, canvas: &mut Canvas, message: Message, role: Role) {
        canvas.paragraph(
            &mut self.panel,
            &canvas.say(message),
            role,
            Alignment::Center,
        );
    }

    /// A row filled with `role`.
    pub fn banner(&mut self, canvas: &mut Canvas, text: &str, role: Role) {
        let row = take_top(&mut self.panel, 1);
        canvas.fill(row, role);
        canvas.centre(row, text, None);
    }

    /// Writes under the board.
    pub fn sentence(&self, canvas: &mut Canvas, sentence: &Sentence) {
        canvas.sentence(self.note, sentence);
    }
}
