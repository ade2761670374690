//! The result screen's sentence. It marks one disc of the final position, and leaves the rest to
//! the review.

use super::super::board::{Board, Column};
use super::super::engine::scored_move::ScoredMove;
use super::super::engine::tactic::Slip;
use super::super::engine::turning_point::Lesson;
use super::super::marks::Sign;
use super::note::{Note, chip};
use super::words;
use crate::model::message::{Message, msg};
use crate::model::seating::Seating;

pub fn note(lesson: &Lesson, seating: Seating) -> Note {
    let mut note = Note::new(seating);
    let sentence = match lesson {
        Lesson::Slip {
            board,
            column,
            slip,
        } => tell_slip(culprit(&mut note, board, *column), *slip),
        Lesson::Blunder(scored) => {
            tell_blunder(culprit(&mut note, &scored.board, scored.column), scored)
        }
        Lesson::Flawless { winner: Some(seat) } => {
            msg!("c4-takeaway-forced", winner = note.side(*seat))
        }
        Lesson::Flawless { winner: None } => msg!("c4-takeaway-level"),
    };
    note.say(sentence);
    note
}

/// Marks the disc that was dropped in a column, and names it as in "Your disc ?".
fn culprit(note: &mut Note, board: &Board, column: Column) -> Message {
    note.sign(board.landing(column), Sign::Error);
    msg!(
        "c4-takeaway-disc",
        whose = words::whose_opening(board.to_move(), note.seating),
        sign = chip(Sign::Error, words::nothing()),
    )
}

fn tell_slip(disc: Message, slip: Slip) -> Message {
    let (id, threat) = match slip {
        Slip::MissedWin(threat) => ("c4-takeaway-missed-win", threat),
        Slip::MissedBlock(threat) => ("c4-takeaway-missed-block", threat),
        Slip::OpenedThreat(threat) => ("c4-takeaway-opened", threat),
    };
    msg!(id, disc = disc, column = threat.slot.column.number())
}

fn tell_blunder(disc: Message, scored: &ScoredMove) -> Message {
    if scored.best.is_some_and(|best| best.score.sign() > 0) {
        msg!("c4-takeaway-lost-win", disc = disc)
    } else {
        msg!("c4-takeaway-lost-draw", disc = disc)
    }
}
