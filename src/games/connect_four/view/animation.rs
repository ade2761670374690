//! The discs of a board at one moment after a move: the last one falls, then a four flashes.

use std::time::Duration;

use super::disc::{Disc, DrawnDisc};
use super::rack::Rack;
use crate::games::connect_four::position::{Board, Size, Slot};
use crate::model::position::Seat;

/// The time of a fall to the bottom of a standard rack.
const FALL: Duration = Duration::from_millis(250);
/// The distance fallen grows with this power of the time.
const FALL_EXPONENT: f32 = 1.7;
/// The winning discs go on and off, for this long each time.
const BLINK: Duration = Duration::from_millis(170);
/// The number is odd, so that the discs begin and end lit.
const BLINKS: u32 = 5;

/// How long the board's last move is animated.
pub fn length(board: &Board) -> Duration {
    fall_time(board) + BLINK * BLINKS * u32::from(board.winner().is_some())
}

/// How much of its way the last disc has come, while it is falling.
pub fn share_fallen(board: &Board, elapsed: Option<Duration>) -> Option<f32> {
    let elapsed = elapsed.filter(|&elapsed| elapsed < fall_time(board))?;
    let share_of_time = elapsed.div_duration_f32(fall_time(board));
    Some(share_of_time.powf(FALL_EXPONENT))
}

/// Every disc that has been played. `elapsed` is `None` once the animation is over.
pub fn discs(board: &Board, rack: Rack, elapsed: Option<Duration>) -> Vec<DrawnDisc> {
    let winning = board.winning_slots();
    let mut discs = Vec::new();
    for column in board.size().columns() {
        for row in 0..board.size().height() {
            let slot = Slot { column, row };
            let Some(seat) = board.disc(slot) else {
                break;
            };
            let is_last = Some(slot) == board.last_slot();
            let drawn = if is_last && let Some(share) = share_fallen(board, elapsed) {
                falling(Disc::Plain(seat), slot, share, rack)
            } else if winning.contains(&slot) {
                rack.place(winning_disc(seat, board, elapsed), slot)
            } else if is_last {
                rack.place(Disc::Last(seat), slot)
            } else {
                rack.place(Disc::Plain(seat), slot)
            };
            discs.push(drawn);
        }
    }
    discs
}

/// A disc that has come `share` of the way from just under the shelf to `slot`.
fn falling(disc: Disc, slot: Slot, share: f32, rack: Rack) -> DrawnDisc {
    let start = rack.depth(rack.shelf_row()) + 1;
    let distance = rack.depth(slot.row) - start;
    let depth = start + (distance as f32 * share) as i32;
    DrawnDisc {
        disc,
        column: slot.column,
        depth,
        is_faded: false,
    }
}

/// A fall speeds up, so its time grows with the root of its length.
fn fall_time(board: &Board) -> Duration {
    let Some(slot) = board.last_slot() else {
        return Duration::ZERO;
    };
    let rows = f32::from(board.size().height() - slot.row);
    let standard_rows = f32::from(Size::STANDARD.height());
    FALL.mul_f32((rows / standard_rows).sqrt())
}

/// A disc of the four, which flashes from when the last one lands.
fn winning_disc(seat: Seat, board: &Board, elapsed: Option<Duration>) -> Disc {
    let Some(elapsed) = elapsed else {
        return Disc::Winning(seat);
    };
    match elapsed.checked_sub(fall_time(board)) {
        None => Disc::Plain(seat),
        Some(since) if (since.div_duration_f32(BLINK) as u32).is_multiple_of(2) => {
            Disc::Winning(seat)
        }
        Some(_) => Disc::Ghost(seat),
    }
}
