//! Best play, one ghost disc at a time.

use super::super::engine::move_eval::SolvedMove;
use super::super::engine::tactic::{self, Motif, Slip, Tactic};
use super::super::engine::threats;
use super::super::marks::Sign;
use super::super::position::{Board, Column};
use super::comment::{MoveComment, chip};
use super::{reasons, wording};
use crate::model::message::{Message, msg};
use crate::model::seating::Seating;

/// Lets the player walk through best play from a move, if that is known.
pub fn offer(comment: &mut MoveComment, solved: &SolvedMove) {
    if let Some(play) = &solved.play {
        let line = PlayedOut {
            start: solved.board.clone(),
            columns: play.columns.clone(),
        };
        let seating = comment.seating;
        comment.steps = Some(Box::new(move |index| line.step(index, seating)));
    }
}

struct PlayedOut {
    start: Board,
    columns: Vec<Column>,
}

impl PlayedOut {
    /// The discs up to the one at `index`, and what that one does.
    fn step(&self, index: usize, seating: Seating) -> Option<MoveComment> {
        let &column = self.columns.get(index)?;
        let mut comment = MoveComment::new(seating);
        let mut board = self.start.clone();
        for (number, &earlier) in (1..).zip(&self.columns[..index]) {
            add_disc(&mut comment, &board, earlier, number, false);
            board.drop_disc(earlier).ok()?;
        }

        let number = index + 1;
        let sign = add_disc(&mut comment, &board, column, number, true);
        comment.say(msg!(
            "c4-step",
            number = number,
            count = self.columns.len(),
            whose = wording::whose(board.to_move(), seating),
            disc = chip(sign, wording::nothing()),
            column = column.number(),
        ));
        let child = board.with(column).ok()?;
        let is_decisive = tactic::doom(&board).or(tactic::doom(&child)).is_some();
        let is_quiet = Tactic::of(&board, column).motif == Motif::Quiet && !is_decisive;
        let what_it_does = if child.is_over() && child.winner().is_none() {
            Some(msg!("c4-step-draw"))
        } else if let Some(slip) = Slip::of(&board, column) {
            Some(reasons::overlooked(&mut comment, slip))
        } else if is_quiet {
            (index == 0).then(|| show_fours(&mut comment, &board, column))
        } else {
            Some(reasons::merit(&mut comment, &board, column))
        };
        if let Some(sentence) = what_it_does {
            comment.say(sentence);
        }
        // Faded discs could not be told from the many ghosts.
        if index > 0 {
            comment.marks.lit.clear();
        }
        Some(comment)
    }
}

fn add_disc(
    comment: &mut MoveComment,
    board: &Board,
    column: Column,
    number: usize,
    is_newest: bool,
) -> Sign {
    let seat = board.to_move();
    let sign = Sign::Step {
        seat,
        number,
        is_newest,
    };
    comment.ghost(board.landing(column), seat);
    comment.sign(board.landing(column), sign);
    sign
}

/// Marks the empty slots of the fours that a move keeps open.
fn show_fours(comment: &mut MoveComment, board: &Board, column: Column) -> Message {
    let fours = threats::open_fours(board, column);
    if fours.is_empty() {
        return reasons::merit(comment, board, column);
    }
    for &four in &fours {
        comment.light(four);
        for slot in four {
            if board.disc(slot).is_none() && slot != board.landing(column) {
                comment.sign(slot, Sign::OpenFour);
            }
        }
    }
    msg!(
        "c4-step-fours",
        count = fours.len(),
        sign = chip(Sign::OpenFour, wording::nothing())
    )
}
