//! Best play, one ghost disc at a time.

use super::super::board::{Board, Column};
use super::super::engine::tactic::{self, Motif, Slip, Tactic};
use super::super::engine::threats;
use super::super::marks::Sign;
use super::note::{Note, chip};
use super::{reasons, words};
use crate::model::message::{Message, msg};
use crate::model::seating::Seating;

pub struct PlayedOut {
    pub start: Board,
    pub columns: Vec<Column>,
}

impl PlayedOut {
    /// The discs up to the one at `index`, and what that one does.
    pub fn step(&self, index: usize, seating: Seating) -> Option<Note> {
        let &column = self.columns.get(index)?;
        let mut note = Note::new(seating);
        let mut board = self.start.clone();
        for (number, &earlier) in (1..).zip(&self.columns[..index]) {
            add_disc(&mut note, &board, earlier, number, false);
            board.drop_disc(earlier).ok()?;
        }

        let number = index + 1;
        let sign = add_disc(&mut note, &board, column, number, true);
        note.say(msg!(
            "c4-step",
            number = number,
            count = self.columns.len(),
            whose = words::whose(board.to_move(), seating),
            disc = chip(sign, words::nothing()),
            column = column.number(),
        ));
        let child = board.with(column).ok()?;
        let is_decisive = tactic::doom(&board).or(tactic::doom(&child)).is_some();
        let is_quiet = Tactic::of(&board, column).motif == Motif::Quiet && !is_decisive;
        let what_it_does = if child.is_over() && child.winner().is_none() {
            Some(msg!("c4-step-draw"))
        } else if let Some(slip) = Slip::of(&board, column) {
            Some(reasons::overlooked(&mut note, slip))
        } else if is_quiet {
            (index == 0).then(|| show_fours(&mut note, &board, column))
        } else {
            Some(reasons::merit(&mut note, &board, column))
        };
        if let Some(sentence) = what_it_does {
            note.say(sentence);
        }
        // Faded discs could not be told from the many ghosts.
        if index > 0 {
            note.marks.lit.clear();
        }
        Some(note)
    }
}

fn add_disc(
    note: &mut Note,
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
    note.ghost(board.landing(column), seat);
    note.sign(board.landing(column), sign);
    sign
}

/// Marks the empty slots of the fours that a move keeps open.
fn show_fours(note: &mut Note, board: &Board, column: Column) -> Message {
    let fours = threats::open_fours(board, column);
    if fours.is_empty() {
        return reasons::merit(note, board, column);
    }
    for &four in &fours {
        note.light(four);
        for slot in four {
            if board.disc(slot).is_none() && slot != board.landing(column) {
                note.sign(slot, Sign::OpenFour);
            }
        }
    }
    msg!(
        "c4-step-fours",
        count = fours.len(),
        sign = chip(Sign::OpenFour, words::nothing())
    )
}
