//! The layout that play, result, replay and review share, so that the board never jumps between them.

mod panel;

use itertools::Itertools;
use ratatui::layout::{Margin, Rect, Size};

pub use self::panel::{Button, Fact};
use super::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use super::theme::Role;
use crate::model::explanation::Sentence;

/// Beside an expert Minesweeper board, this is what is left of 80 columns.
const NARROWEST_PANEL: u16 = 17;
/// The least width that the panel and its gap take.
pub const BESIDE_THE_BOARD: u16 = NARROWEST_PANEL + 1;
const WIDEST_PANEL: u16 = 25;
const SHORTEST_PANEL: u16 = 17;
/// Where there is room for this, the panel has it, and its main figures have large digits.
const LARGE_PANEL: Size = Size::new(31, 32);
/// So many empty rows together are not drawn as part of the panel.
const EMPTY_STRETCH: u16 = 5;
/// From this width on, the panel has room for a wider margin.
const ROOMY_PANEL: u16 = 22;
/// The rows under the board go to the sentence, up to this many.
const TALLEST_SENTENCE: u16 = 4;
/// A longer line is hard to read.
const WIDEST_SENTENCE: u16 = 110;

#[derive(Clone)]
pub struct GameLayout {
    pub board: Rect,
    /// What is still free of the panel beside the board.
    pub panel: Rect,
    whole_panel: Rect,
    is_large: bool,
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
        let is_large = room.height >= LARGE_PANEL.height;
        let usual_panel = if is_large {
            LARGE_PANEL
        } else {
            Size::new(WIDEST_PANEL, SHORTEST_PANEL)
        };
        let height = board_size.height.max(usual_panel.height).min(room.height);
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
        let panel_width = panel_width.clamp(NARROWEST_PANEL, usual_panel.width);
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
            whole_panel: panel,
            is_large,
            sentence: centred(sentence, Size::new(sentence_width, sentence_rows)),
        }
    }

    /// Takes away what is empty of the panel, and writes under the board. It is called last.
    pub fn finish(self, canvas: &mut Canvas, sentence: Option<Sentence>) {
        self.trim_panel(canvas);
        if let Some(sentence) = sentence {
            write_upwards(canvas, self.sentence, &sentence);
        }
    }

    /// A row of each empty stretch stays, as the margin of what it adjoins.
    fn trim_panel(&self, canvas: &mut Canvas) {
        let rows = self.whole_panel.rows();
        let rows = rows
            .map(|row| (canvas.is_blank(row, Role::Panel), row))
            .collect_vec();
        for stretch in rows.chunk_by(|(a, _), (b, _)| a == b) {
            let (is_blank, first) = stretch[0];
            let mut empty = Rect {
                height: stretch.len() as u16,
                ..first
            };
            if is_blank && empty.height >= EMPTY_STRETCH {
                let is_at_foot = empty.bottom() == self.whole_panel.bottom();
                take_bottom(&mut empty, u16::from(!is_at_foot));
                take_top(&mut empty, 1);
                canvas.fill(empty, Role::Page);
            }
        }
    }
}

/// A sentence that is too long for its rows covers those above, rather than lose its end.
pub fn write_upwards(canvas: &mut Canvas, mut area: Rect, sentence: &Sentence) {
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
