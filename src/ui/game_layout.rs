//! The layout that play, result, replay and review share, so that the board never jumps between them.

use ratatui::layout::{Alignment, Margin, Rect, Size};

use super::canvas::{Canvas, centred, take_bottom, take_left, take_top, width, wrap};
use super::theme::Role;
use crate::model::explanation::Sentence;
use crate::model::message::Message;
use crate::model::people::Match;
use crate::model::position::Seat;

/// Beside an expert Minesweeper board, this is what is left of 80 columns.
const NARROWEST_PANEL: u16 = 17;
/// The least width that the panel and its gap take.
pub const BESIDE_THE_BOARD: u16 = NARROWEST_PANEL + 1;
const WIDEST_PANEL: u16 = 25;
const SHORTEST_PANEL: u16 = 17;
/// From this width on, the panel has room for a wider margin.
const ROOMY_PANEL: u16 = 22;
/// The rows under the board go to the sentence, up to this many.
const TALLEST_SENTENCE: u16 = 4;
/// A longer line is hard to read.
const WIDEST_SENTENCE: u16 = 110;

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

    /// Each person's wins, and the draws if there are any.
    pub fn of_tally(tally: &Match) -> Vec<Self> {
        let wins = |seat: Seat| {
            let person = tally.people[seat.index()];
            Self::new(person.label(), tally.wins[seat.index()])
        };
        let mut facts = Vec::from(tally.seats_in_order().map(wins));
        facts.extend((tally.draws > 0).then(|| Self::new("fact-draws", tally.draws)));
        facts
    }
}

#[derive(Clone)]
pub struct GameLayout {
    pub board: Rect,
    /// What is still free of the panel beside the board.
    pub panel: Rect,
    sentence: Rect,
}

impl GameLayout {
    /// Lays out `area` and draws the empty panel. `size` says how much of its room the board takes,
    /// once the sentence has its `sentence_rows`.
    pub fn new(
        canvas: &mut Canvas,
        area: Rect,
        sentence_rows: u16,
        size: impl FnOnce(Size) -> Size,
    ) -> Self {
        let room = Size {
            width: area.width.saturating_sub(BESIDE_THE_BOARD),
            height: area.height.saturating_sub(sentence_rows),
        };
        let wanted = size(room);
        let board_size = Size::new(wanted.width.min(room.width), wanted.height.min(room.height));

        // From the top: the board beside the panel, a blank row if there is one, and the sentence.
        let height = board_size.height.max(SHORTEST_PANEL).min(room.height);
        let blank_rows = u16::from(room.height > height + 1);
        let rows_left = area.height - height - blank_rows;
        let sentence_rows = rows_left.min(sentence_rows + 1).min(TALLEST_SENTENCE);
        let total_height = height + blank_rows + sentence_rows;
        let mut rows = centred(area, Size::new(area.width, total_height));
        let sentence = take_bottom(&mut rows, sentence_rows);
        take_bottom(&mut rows, blank_rows);

        // From the left: the board, a gap, and the panel.
        let spare = area.width - board_size.width;
        let gap = if spare > NARROWEST_PANEL + 4 { 2 } else { 1 };
        let panel_width = spare.saturating_sub(2 * gap - 1);
        let panel_width = panel_width.clamp(NARROWEST_PANEL, WIDEST_PANEL);
        let total_width = board_size.width + gap + panel_width;
        let mut panel = centred(rows, Size::new(total_width, height));
        let board = centred(take_left(&mut panel, board_size.width), board_size);
        take_left(&mut panel, gap);

        canvas.fill(panel, Role::Panel);
        let padding = Margin {
            horizontal: if panel.width >= ROOMY_PANEL { 2 } else { 1 },
            vertical: u16::from(panel.height >= SHORTEST_PANEL),
        };
        let sentence_width = sentence.width.saturating_sub(2).min(WIDEST_SENTENCE);
        Self {
            board,
            panel: panel.inner(padding),
            sentence: centred(sentence, Size::new(sentence_width, sentence_rows)),
        }
    }

    /// Takes a row of the panel.
    pub fn next_row(&mut self) -> Rect {
        take_top(&mut self.panel, 1)
    }

    pub fn skip_row(&mut self) {
        self.next_row();
    }

    /// Takes `rows` off the bottom of the panel, to be filled from their top, unless that would
    /// leave fewer than `kept`.
    pub fn spare_bottom(&mut self, rows: u16, kept: u16) -> Option<Self> {
        (self.panel.height >= rows + kept).then(|| Self {
            panel: take_bottom(&mut self.panel, rows),
            ..self.clone()
        })
    }

    /// A label at the left and its value at the right, on the next row if they do not share one.
    pub fn facts(&mut self, canvas: &mut Canvas, facts: impl IntoIterator<Item = Fact>) {
        for Fact { label, value } in facts {
            let label = canvas.say(label);
            let mut row = self.next_row();
            canvas.left(row, &label, Role::Dim);
            if width(&label) + width(&value) >= row.width {
                row = self.next_row();
            }
            canvas.right(row, &value, None);
        }
    }

    /// A few centred words in the panel.
    pub fn caption(&mut self, canvas: &mut Canvas, message: Message, role: Role) {
        let text = canvas.say(message);
        canvas.paragraph(&mut self.panel, &text, role, Alignment::Center);
    }

    /// A row filled with `role`, or as many as the text needs.
    pub fn banner(&mut self, canvas: &mut Canvas, text: &str, role: Role) {
        for line in wrap(text, self.panel.width) {
            let row = self.next_row();
            canvas.fill(row, role);
            canvas.centre(row, &line, None);
        }
    }

    /// Writes under the board. A sentence that is too long for its rows covers those above, rather
    /// than lose its end, so it is drawn last.
    pub fn sentence(&self, canvas: &mut Canvas, sentence: &Sentence) {
        let mut area = self.sentence;
        let needed = canvas.rows_for(&sentence.message, area.width);
        let missing = needed.saturating_sub(area.height).min(area.y);
        if missing > 0 {
            area.y -= missing;
            area.height += missing;
            let whole_rows = Rect {
                x: 0,
                width: canvas.area().width,
                ..area
            };
            canvas.fill(whole_rows, Role::Page);
        }
        canvas.sentence(area, sentence);
    }
}
