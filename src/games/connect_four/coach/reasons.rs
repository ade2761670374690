//! One sentence each on what is good about a move, what is wrong with it, and what decides the game.

use super::super::engine::best_play::Finish;
use super::super::engine::move_eval::SolvedMove;
use super::super::engine::tactic::{self, Doom, Motif, Slip, Tactic};
use super::super::engine::threats::{self, Threat};
use super::super::marks::Sign;
use super::super::position::{Board, Column};
use super::comment::MoveComment;
use super::wording;
use crate::model::message::{Message, msg};

/// What a move does. Where nothing can stop a four any more, it says why instead.
pub fn merit(comment: &mut MoveComment, board: &Board, column: Column) -> Message {
    if let Some(doom) = doom(comment, board) {
        return doom;
    }
    let Tactic { motif, threats } = Tactic::of(board, column);
    let id = match motif {
        Motif::Win => {
            threats.iter().for_each(|threat| comment.light(threat.four));
            return msg!("c4-completes");
        }
        Motif::Block | Motif::TooLate => {
            let block = msg!("c4-blocks", threats = comment.threats(&threats));
            return wording::joined([block].into_iter().chain(knockout(comment, board, column)));
        }
        _ if let Some(knockout) = knockout(comment, board, column) => return knockout,
        Motif::Quiet => {
            let count = threats::open_fours(board, column).len();
            return msg!("c4-keeps-fours", count = count);
        }
        Motif::Threat => "c4-threatens",
        Motif::Force | Motif::Fork | Motif::Stack => "c4-forces",
    };
    msg!(id, threats = comment.threats(&threats))
}

/// Why the other side can do nothing after this move, if that is so.
fn knockout(comment: &mut MoveComment, board: &Board, column: Column) -> Option<Message> {
    let child = board.with(column).ok()?;
    Some(match tactic::doom(&child)? {
        Doom::Fork(live) => msg!(
            "c4-forks",
            threats = comment.threats(&live),
            count = live.len()
        ),
        Doom::Stack(both) => msg!("c4-stacks", threats = comment.threats(&both)),
        Doom::Zugzwang(overhead) => msg!("c4-waits", threats = comment.threats(&overhead)),
    })
}

/// Why every move loses at once, if it does.
fn doom(comment: &mut MoveComment, board: &Board) -> Option<Message> {
    Some(match tactic::doom(board)? {
        Doom::Fork(live) => msg!(
            "c4-doom-fork",
            threats = comment.threats(&live),
            count = live.len()
        ),
        Doom::Stack(both) => msg!("c4-doom-stack", threats = comment.threats(&both)),
        Doom::Zugzwang(overhead) => msg!("c4-doom-zugzwang", threats = comment.threats(&overhead)),
    })
}

/// What a worse move overlooks or allows: the nearest thing that a player could look for.
pub fn harm(comment: &mut MoveComment, worse: &SolvedMove) -> Option<Message> {
    if let Some(slip) = worse.slip() {
        return Some(overlooked(comment, slip));
    }
    let child = worse.child()?;
    let reply = worse.reply?;
    let Tactic { motif, threats } = Tactic::of_attack(&child, reply);
    let own = worse.tactic();
    let deciding = worse
        .deciding_threat()
        .filter(|threat| threat.owner == child.to_move());
    let id = match motif {
        Motif::Fork => "c4-allows-fork",
        Motif::Stack => "c4-allows-stack",
        _ if own.motif == Motif::Force => {
            return Some(msg!("c4-wastes", threats = comment.threats(&own.threats)));
        }
        _ if let Some(threat) = deciding => return Some(decided_by(comment, worse, threat)),
        Motif::Force | Motif::Threat => "c4-allows-threat",
        _ => {
            let column = comment.column(&child, reply, Sign::Reply);
            let id = if reply == worse.column {
                "c4-allows-on-top"
            } else {
                "c4-allows-slot"
            };
            return Some(msg!(
                id,
                column = column,
                other = comment.side(child.to_move())
            ));
        }
    };
    let column = comment.column(&child, reply, Sign::Reply);
    Some(msg!(
        id,
        column = column,
        threats = comment.threats(&threats)
    ))
}

pub fn overlooked(comment: &mut MoveComment, slip: Slip) -> Message {
    match slip {
        Slip::MissedWin(threat) => {
            comment.light(threat.four);
            msg!("c4-passes-win")
        }
        Slip::MissedBlock(threat) => msg!("c4-ignores", threats = comment.threats(&[threat])),
        Slip::OpenedThreat(threat) => msg!("c4-opens", threats = comment.threats(&[threat])),
    }
}

/// Points to the threat that decides the game, and says in the panel whom its row favours. A
/// finish within two turns needs neither, since the move's merit tells all.
pub fn decider(comment: &mut MoveComment, solved: &SolvedMove) -> Option<Message> {
    const DISCS_IN_TWO_TURNS: usize = 3;
    let play = solved.play.as_ref()?;
    let is_told = play.columns.len() <= DISCS_IN_TWO_TURNS;
    let threat = solved.deciding_threat().filter(|_| !is_told)?;
    if let Some(is_owners) = threat.has_its_owners_row(solved.board.size()) {
        let id = if is_owners {
            "c4-row-favours"
        } else {
            "c4-row-against"
        };
        let row = threat.slot.row + 1;
        let sign = comment.deciding_threat(threat);
        let owner = comment.side(threat.owner);
        comment.aside(msg!(
            id,
            threat = sign,
            row = row,
            parity = row % 2,
            owner = owner
        ));
    }
    Some(decided_by(comment, solved, threat))
}

fn decided_by(comment: &mut MoveComment, solved: &SolvedMove, threat: Threat) -> Message {
    let sign = comment.deciding_threat(threat);
    match &solved.play {
        Some(play) if play.finish == Some(Finish::Zugzwang) => {
            let count = play.deciding.len();
            let loser = comment.side(threat.owner.other());
            msg!(
                "c4-decides-zugzwang",
                threat = sign,
                loser = loser,
                count = count
            )
        }
        _ => msg!("c4-decides", threat = sign),
    }
}

/// How a line ends whose deciding threat is still to be made.
pub fn finish(comment: &MoveComment, solved: &SolvedMove) -> Option<Message> {
    let play = solved
        .play
        .as_ref()
        .filter(|_| solved.deciding_threat().is_none())?;
    let winner = comment.side(play.deciding.first()?.owner);
    let id = match play.finish? {
        Finish::Fork => "c4-finish-fork",
        Finish::Stack => "c4-finish-stack",
        Finish::Zugzwang => "c4-finish-zugzwang",
        Finish::Draw => return None,
    };
    Some(msg!(id, winner = winner))
}

#[cfg(test)]
mod tests;
