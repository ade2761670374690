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
            let seat = board.to_move();
            note.column(
                &board,
                earlier,
                Sign::Step {
                    seat,
                    number,
                    is_newest: false,
                },
            );
            board.drop_disc(earlier).ok()?;
        }

        let seat = board.to_move();
        let number = index + 1;
        let column_named = note.column(
            &board,
            column,
            Sign::Step {
                seat,
                number,
                is_newest: true,
            },
        );
        note.say(msg!(
            "c4-step",
            number = number,
            count = self.columns.len(),
            whose = words::whose(seat, seating),
            column = column_named,
        ));
        let child = board.with(column).ok()?;
        let is_quiet = Tactic::of(&board, column).motif == Motif::Quiet;
        let what_it_does = if child.is_over() && child.winner().is_none() {
            msg!("c4-step-draw")
        } else if let Some(slip) = Slip::of(&board, column) {
            reasons::overlooked(&mut note, slip)
        } else if is_quiet && index == 0 && !tactic::loses_at_once(&board) {
            show_fours(&mut note, &board, column)
        } else {
            reasons::merit(&mut note, &board, column)
        };
        note.say(what_it_does);
        // Faded discs could not be told from the many ghosts.
        if index > 0 {
            note.marks.lit.clear();
        }
        Some(note)
    }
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
