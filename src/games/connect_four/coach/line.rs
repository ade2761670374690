//! Best play, one ghost disc at a time.

use super::comment::{MoveComment, chip, place};
use super::{reasons, wording};
use crate::games::connect_four::engine::solved_move::SolvedMove;
use crate::games::connect_four::engine::tactic::Slip;
use crate::games::connect_four::marks::Sign;
use crate::games::connect_four::position::{Board, Column};
use crate::model::message::msg;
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
            disc = chip(sign, place(board.landing(column))),
            column = column.number(),
        ));
        let child = board.with(column).ok()?;
        let what_it_does = if child.is_over() && child.winner().is_none() {
            Some(msg!("c4-step-draw"))
        } else if let Some(slip) = Slip::of(&board, column) {
            Some(reasons::overlooked(&mut comment, slip))
        } else {
            reasons::merit(&mut comment, &board, column)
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
