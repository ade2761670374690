//! An explanation's marks in the rack: its ghost discs, its signs, and the fading of all else.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::disc::{Disc, DrawnDisc};
use super::rack::Rack;
use crate::games::connect_four::engine::threats;
use crate::games::connect_four::marks::{Ghost, Marks, Sign, SignedSlot};
use crate::games::connect_four::position::{Board, Column, Slot};
use crate::games::connect_four::roles;
use crate::model::position::Seat;
use crate::ui::canvas::{Canvas, width};

/// On a finished board, a slot that a comment speaks of may have been filled since.
pub fn ghosts(board: &Board, marks: &Marks, rack: Rack) -> impl Iterator<Item = DrawnDisc> {
    let is_free = |ghost: &&Ghost| board.disc(ghost.slot).is_none();
    let ghosts = marks.ghosts.iter().filter(is_free);
    ghosts.map(move |ghost| rack.place(Disc::Ghost(ghost.seat), ghost.slot))
}

/// Where an explanation is about certain discs, the others stand back. A ghost is faint already.
pub fn fade_the_rest(discs: &mut [DrawnDisc], marks: &Marks, rack: Rack) {
    if marks.lit.is_empty() {
        return;
    }
    for drawn in discs {
        let is_here =
            |slot: &Slot| slot.column == drawn.column && rack.depth(slot.row) == drawn.depth;
        let can_fade = matches!(drawn.disc, Disc::Plain(_) | Disc::Last(_));
        drawn.is_faded = can_fade && !marks.lit.iter().any(is_here);
    }
}

/// The sign of the move that is spoken of in a column.
pub fn of_column(marks: &Marks, column: Column) -> Option<Sign> {
    let here = marks.signs.iter().filter(|mark| mark.slot.column == column);
    let mut signs = here.map(|mark| mark.sign);
    signs.find(|sign| matches!(sign, Sign::Best | Sign::Error | Sign::Move))
}

/// Each side's threats, and on a board of even height the rows that favour it.
pub fn rows_and_threats(board: &Board) -> Marks {
    let threats = Seat::BOTH
        .into_iter()
        .flat_map(|seat| threats::of(board, seat));
    let signs = threats.map(|threat| SignedSlot {
        slot: threat.slot,
        sign: Sign::Threat(threat.owner),
    });
    let mut marks = Marks {
        signs: signs.collect(),
        ..Marks::default()
    };
    if board.size().height().is_multiple_of(2) {
        marks.shade(board, |slot| Seat::BOTH[usize::from(slot.row % 2)]);
    }
    marks
}

pub fn draw(marks: &Marks, rack: Rack, canvas: &mut Canvas) {
    let numbered_rows = if marks.numbers_rows {
        rack.shelf_row()
    } else {
        0
    };
    for row in 0..numbered_rows {
        let y = rack
            .middle(Slot {
                column: Column(0),
                row,
            })
            .y;
        let in_wall = Rect {
            y,
            height: 1,
            ..rack.walls()[0]
        };
        canvas.left(in_wall, &((row + 1) % 10).to_string(), roles::RACK);
    }
    for slot in marks.signs.iter().map(|mark| mark.slot).sorted().dedup() {
        let here = marks.signs.iter().filter(|mark| mark.slot == slot);
        let mut signs: Vec<_> = here.map(|mark| mark.sign).collect();
        // The sign of the column is also beside its number, so it can give way in a shared slot.
        if signs.len() > 1 {
            signs.retain(|&sign| Some(sign) != of_column(marks, slot.column));
        }
        draw_in_slot(&signs, slot, rack, canvas);
    }
}

/// Each sign has a row of its own, from the middle of the slot up to its top.
fn draw_in_slot(signs: &[Sign], slot: Slot, rack: Rack, canvas: &mut Canvas) {
    let middle = rack.middle(slot);
    for (rows_up, sign) in (0..=rack.slot_size.height / 2).zip(signs) {
        let padded = sign.padded_face();
        let face = if width(&padded) < middle.width {
            padded
        } else {
            sign.face()
        };
        let y = middle.y - rows_up;
        canvas.centre(Rect { y, ..middle }, &face, sign.role());
    }
}
