//! An explanation's marks in the rack: its ghost discs, its signs, and the fading of all else.

use itertools::Itertools;

use super::super::board::{Board, Slot};
use super::super::marks::{Ghost, Marks, Sign};
use super::disc::{Disc, DrawnDisc};
use super::rack::Rack;
use crate::ui::canvas::{Canvas, take_left, width};

/// On a finished board, a slot that a note speaks of may have been filled since.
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

pub fn draw(marks: &Marks, rack: Rack, canvas: &mut Canvas) {
    for slot in marks.signs.iter().map(|mark| mark.slot).sorted().dedup() {
        let here = marks.signs.iter().filter(|mark| mark.slot == slot);
        let signs: Vec<_> = here.map(|mark| mark.sign).collect();
        draw_in_slot(&signs, slot, rack, canvas);
    }
}

/// Signs that share a slot lose their padding, and in a narrow one only the first is left.
fn draw_in_slot(signs: &[Sign], slot: Slot, rack: Rack, canvas: &mut Canvas) {
    let mut row = rack.middle(slot);
    let room = row.width - 1;
    let mut faces: Vec<_> = signs.iter().map(|sign| sign.padded_face()).collect();
    if faces.len() > 1 || width(&faces.concat()) > room {
        faces = signs.iter().map(|sign| sign.face()).collect();
    }
    if width(&faces.concat()) > row.width {
        faces.truncate(1);
    }
    let indent = row.width.saturating_sub(width(&faces.concat())) / 2;
    take_left(&mut row, indent);
    for (face, sign) in faces.iter().zip(signs) {
        canvas.run(&mut row, face, sign.role());
    }
}
