//! Goes through a game, and has each guess that counts judged.

use super::super::position::Scoresheet;
use super::comment::MoveComment;
use super::judge::{Judge, REVIEW_WORK};
use crate::model::line::Line;
use crate::model::position::Seat;
use crate::model::seating::Seating;
use crate::support::stop::Stop;

/// A comment, and the move of the record that it is about.
pub struct Reviewed {
    pub index: usize,
    pub comment: MoveComment,
}

/// Where a guess stands in the record, and on the sheet.
struct Counted {
    index: usize,
    seat: Seat,
    row: usize,
}

/// The remarks are worked out as they are taken, and end once stopped.
pub fn review(
    line: &Line<Scoresheet>,
    seating: Seating,
    stop: &Stop,
) -> impl Iterator<Item = Reviewed> {
    let mut guesses = Vec::new();
    let game = line.walk(|step| {
        if step.before.guess_counted(*step.made).is_some() {
            guesses.push(Counted {
                index: step.index,
                seat: step.before.coached_seat(),
                row: step.before.rows().len(),
            });
        }
    });
    let mut judge = Judge::new(game.settings, REVIEW_WORK, stop);
    let reviewed = guesses
        .into_iter()
        .filter_map(move |Counted { index, seat, row }| {
            let rows = &game.side(seat).rows;
            let turn = rows[row].turn()?;
            let comment = MoveComment {
                seating,
                seat,
                row,
                turn,
                judged: judge.judge(seat, &rows[..row], turn),
            };
            Some(Reviewed { index, comment })
        });
    reviewed.take_while(|_| !stop.is_raised())
}
