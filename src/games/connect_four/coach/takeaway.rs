//! The result screen's sentence. Its marks go on the final position.

use super::super::board::{Board, Column};
use super::super::engine::scored_move::ScoredMove;
use super::super::engine::tactic::{Motif, Slip, Tactic};
use super::super::engine::turning_point::Lesson;
use super::super::marks::Sign;
use super::note::Note;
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
        } => Some(tell_slip(&mut note, board, *column, *slip)),
        Lesson::Blunder(scored) => tell_blunder(&mut note, scored),
        Lesson::Flawless { winner: Some(seat) } => {
            Some(msg!("c4-takeaway-forced", winner = note.side(*seat)))
        }
        Lesson::Flawless { winner: None } => Some(msg!("c4-takeaway-level")),
    };
    if let Some(sentence) = sentence {
        note.say(sentence);
    }
    note
}

/// "At disc 8, your column 4"
fn culprit(note: &mut Note, board: &Board, column: Column) -> Message {
    msg!(
        "c4-takeaway-move",
        number = board.moves().len() + 1,
        whose = words::whose(board.to_move(), note.seating),
        column = note.column(board, column, Sign::Error),
    )
}

fn tell_slip(note: &mut Note, board: &Board, column: Column, slip: Slip) -> Message {
    let culprit = culprit(note, board, column);
    let (id, threat) = match slip {
        Slip::MissedWin(threat) => ("c4-takeaway-missed-win", threat),
        Slip::MissedBlock(threat) => ("c4-takeaway-missed-block", threat),
        Slip::OpenedThreat(threat) => {
            note.marks.lit.push(board.landing(column));
            let threats = note.threats(&[threat]);
            return msg!("c4-takeaway-opened", culprit = culprit, threats = threats);
        }
    };
    note.marks.lit.push(board.landing(column));
    note.light(threat.four);
    let better = note.column(board, threat.slot.column, Sign::Best);
    msg!(id, culprit = culprit, better = better)
}

fn tell_blunder(note: &mut Note, scored: &ScoredMove) -> Option<Message> {
    let board = &scored.board;
    let best = scored.best?;
    let id = match (best.score.sign(), scored.played?.sign()) {
        (1, 0) => "c4-takeaway-win-to-draw",
        (1, _) => "c4-takeaway-win-to-loss",
        _ => "c4-takeaway-draw-to-loss",
    };
    let how = match Tactic::of(board, best.column).motif {
        Motif::Fork => msg!("c4-by-fork"),
        Motif::Stack => msg!("c4-by-stack"),
        _ => words::nothing(),
    };
    let culprit = culprit(note, board, scored.column);
    let better = note.column(board, best.column, Sign::Best);
    Some(msg!(id, culprit = culprit, better = better, how = how))
}
