//! The result screen's sentence. It marks one disc of the final position, and leaves the rest to
//! the review.

use super::comment::{MoveComment, chip, place};
use super::wording;
use crate::games::connect_four::engine::scored_move::ScoredMove;
use crate::games::connect_four::engine::tactic::Slip;
use crate::games::connect_four::engine::turning_point::TurningPoint;
use crate::games::connect_four::marks::Sign;
use crate::games::connect_four::position::{Board, Column};
use crate::model::message::{Message, msg};
use crate::model::seating::Seating;

pub fn comment(turning_point: &TurningPoint, seating: Seating) -> MoveComment {
    let mut comment = MoveComment::new(seating);
    let sentence = match turning_point {
        TurningPoint::Slip {
            board,
            column,
            slip,
        } => tell_slip(culprit(&mut comment, board, *column), *slip),
        TurningPoint::Blunder(scored) => {
            tell_blunder(culprit(&mut comment, &scored.board, scored.column), scored)
        }
        TurningPoint::Escape(scored) => {
            let disc = culprit(&mut comment, &scored.board, scored.column);
            msg!("c4-takeaway-escape", disc = disc)
        }
        TurningPoint::Flawless { winner: Some(seat) } => {
            msg!("c4-takeaway-forced", winner = comment.side(*seat))
        }
        TurningPoint::Flawless { winner: None } => msg!("c4-takeaway-level"),
    };
    comment.say(sentence);
    comment
}

/// Marks the disc that was dropped in a column, and names it as in "Your disc ?".
fn culprit(comment: &mut MoveComment, board: &Board, column: Column) -> Message {
    comment.sign(board.landing(column), Sign::Error);
    msg!(
        "c4-takeaway-disc",
        whose = wording::whose_opening(board.to_move(), comment.seating),
        sign = chip(Sign::Error, place(board.landing(column))),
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
    if scored.could_win() {
        msg!("c4-takeaway-lost-win", disc = disc)
    } else {
        msg!("c4-takeaway-lost-draw", disc = disc)
    }
}
