//! The discs of a board at one moment after a move: the last one falls, bounces once, and then a four glows.

use std::time::Duration;

use super::disc::{Disc, DrawnDisc};
use super::rack::Rack;
use crate::games::connect_four::position::{Board, Size, Slot};

/// The time of a fall to the bottom of a standard rack.
const FALL: Duration = Duration::from_millis(240);
/// A disc rebounds at this share of the speed at which it lands.
const REBOUND: f32 = 0.22;
/// The winning discs brighten and dim twice in this time.
const GLOW: Duration = Duration::from_millis(850);

/// How long the board's last move is animated.
pub fn length(board: &Board) -> Duration {
    time_to_rest(board) + GLOW * u32::from(board.winner().is_some())
}

/// How high the last disc is, as a share of its whole fall, until it has come to rest.
pub fn height(board: &Board, elapsed: Option<Duration>) -> Option<f32> {
    let time = elapsed
        .filter(|&elapsed| elapsed < time_to_rest(board))?
        .div_duration_f32(fall_time(board));
    let since_landing = time - 1.0;
    Some(if since_landing < 0.0 {
        1.0 - time.powi(2)
    } else {
        since_landing * (2.0 * REBOUND - since_landing)
    })
}

/// Every disc that has been played. `elapsed` is `None` once the animation is over.
pub fn discs(board: &Board, rack: Rack, elapsed: Option<Duration>) -> Vec<DrawnDisc> {
    let height = height(board, elapsed);
    let winning = board.winning_slots();
    let shows_the_four = height.is_none() && !winning.is_empty();
    let mut discs = Vec::new();
    for column in board.size().columns() {
        for row in 0..board.size().height() {
            let slot = Slot { column, row };
            let Some(seat) = board.disc(slot) else {
                break;
            };
            let is_last = Some(slot) == board.last_slot();
            let at_rest = DrawnDisc {
                is_faded: shows_the_four,
                ..rack.place(Disc::Plain(seat), slot)
            };
            discs.push(match height {
                Some(height) if is_last => {
                    let fall = at_rest.depth - rack.depth(rack.shelf_row());
                    DrawnDisc {
                        depth: at_rest.depth - (fall as f32 * height).round() as i32,
                        ..at_rest
                    }
                }
                None if winning.contains(&slot) => {
                    rack.place(Disc::Winning(seat, glow(board, elapsed)), slot)
                }
                None if is_last => rack.place(Disc::Last(seat), slot),
                _ => at_rest,
            });
        }
    }
    discs
}

/// A fall speeds up evenly, so its time grows with the root of its length.
fn fall_time(board: &Board) -> Duration {
    let Some(slot) = board.last_slot() else {
        return Duration::ZERO;
    };
    let rows = f32::from(board.size().height() - slot.row);
    FALL.mul_f32((rows / f32::from(Size::STANDARD.height())).sqrt())
}

fn time_to_rest(board: &Board) -> Duration {
    fall_time(board).mul_f32(1.0 + 2.0 * REBOUND)
}

fn glow(board: &Board, elapsed: Option<Duration>) -> f32 {
    let since = elapsed.map_or(Duration::ZERO, |elapsed| {
        elapsed.saturating_sub(time_to_rest(board))
    });
    (std::f32::consts::TAU * since.div_duration_f32(GLOW))
        .sin()
        .powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect_four::notation;

    #[test]
    fn a_disc_speeds_up_bounces_once_and_rests() {
        let board = notation::read(Size::STANDARD, "4").unwrap();
        let heights = Vec::from_iter(
            (0..).map_while(|frame| height(&board, Some(Duration::from_millis(16 * frame)))),
        );
        let drops = Vec::from_iter(heights.windows(2).map(|pair| pair[0] - pair[1]));
        assert!(
            drops[..14].is_sorted() && heights.iter().all(|height| (0.0..=1.0).contains(height))
        );
        assert_eq!(drops.chunk_by(|a, b| (*a > 0.0) == (*b > 0.0)).count(), 3);
    }
}
