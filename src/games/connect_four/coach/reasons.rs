//! One sentence each on why a move is right, what is wrong with it, and what decides the game.

use itertools::Itertools;

use super::comment::{MoveComment, chip};
use super::wording;
use crate::games::connect_four::engine::Prospect;
use crate::games::connect_four::engine::best_play::{BestPlay, Finish};
use crate::games::connect_four::engine::reason::{self, Reason, Refutation};
use crate::games::connect_four::engine::solved_move::SolvedMove;
use crate::games::connect_four::engine::tactic::{self, Doom, Motif, Slip, Tactic};
use crate::games::connect_four::engine::threats::{self, Threat};
use crate::games::connect_four::marks::Sign;
use crate::games::connect_four::position::{Board, Column};
use crate::games::connect_four::position::{Four, Slot};
use crate::model::message::{Chip, Message, msg};

/// Says why a move is right. What there is no room for under the board goes in the panel.
pub fn why(comment: &mut MoveComment, right: &SolvedMove, reason: &Reason) -> Option<Message> {
    let SolvedMove { board, column, .. } = right;
    let mover = board.to_move();
    Some(match reason {
        Reason::Tactic => {
            let is_calm = matches!(right.tactic().motif, Motif::Quiet | Motif::Threat);
            let is_knockout = tactic::doom(&right.child()?).is_some();
            match &right.play {
                Some(play) if is_calm && !is_knockout => {
                    msg!("c4-prepares", finish = finish_of(comment, play)?)
                }
                _ => merit(comment, board, *column)?,
            }
        }
        Reason::Equal if board.open_columns().len() == 1 => msg!("c4-only-column"),
        Reason::Equal => match right.prospect()? {
            Prospect::Win(_) => msg!("c4-all-win"),
            Prospect::Draw => msg!("c4-all-draw"),
            Prospect::Loss(_) => {
                return if tactic::doom(board).is_some() {
                    merit(comment, board, *column)
                } else {
                    None
                };
            }
        },
        Reason::Under(overhead) => {
            let (own, theirs): (Vec<_>, Vec<_>) =
                overhead.iter().partition(|threat| threat.owner == mover);
            match (&own[..], &theirs[..]) {
                ([], _) => msg!("c4-under-theirs", threats = comment.threats(&theirs)),
                (_, []) => msg!("c4-under-own", threats = comment.threats(&own)),
                _ => msg!(
                    "c4-under-both",
                    theirs = comment.threats(&theirs),
                    own = comment.threats(&own)
                ),
            }
        }
        Reason::Defence(worse) => {
            let column = comment.column(board, worse.column, Sign::Error);
            let (reply, finish) = trap(comment, worse)?;
            msg!(
                "c4-avoids-trap",
                column = column,
                reply = reply,
                finish = finish
            )
        }
        Reason::FollowUp => {
            let child = right.child()?;
            let wins = right.score?.sign() > 0;
            comment
                .marks
                .shade(&child, |slot| reason::owner_by_following_up(&child, slot));
            if wins {
                comment.light(*reason::fours_by_following_up(&child, mover).first()?);
            }
            comment.aside(msg!("c4-follow-up-why", owner = comment.side(mover)));
            msg!(
                "c4-follow-up",
                slots = chip(Sign::Claim(mover), msg!("c4-of-each-pair")),
                wins = usize::from(wins)
            )
        }
        Reason::Parity(threat) => {
            let row = threat.slot.row + 1;
            comment.marks.numbers_rows = true;
            comment.aside(msg!("c4-parity-why"));
            let id = if threat.owner == mover {
                "c4-parity-makes"
            } else {
                "c4-parity-stops"
            };
            msg!(
                id,
                threat = comment.threats(&[*threat]),
                row = row,
                parity = row % 2,
                owner = comment.side(threat.owner)
            )
        }
        Reason::Contested(refuted) => contested(comment, right, refuted)?,
        Reason::Avoid(refuted) => {
            let mut allowed = Vec::new();
            for &Refutation { worse, reply } in refuted {
                let child = board.with(worse).ok()?;
                let column = comment.column(board, worse, Sign::Error);
                comment.sign(child.landing(reply), Sign::Reply);
                allowed.push(msg!(
                    "c4-gives",
                    column = column,
                    other = comment.side(mover.other()),
                    slot = named_slots(Sign::Reply, &[child.landing(reply)])
                ));
            }
            let columns = allowed
                .into_iter()
                .reduce(|first, next| msg!("c4-or", first = first, next = next))?;
            msg!("c4-avoid", columns = columns)
        }
        Reason::Centre { most_of_worse } => {
            let fours = threats::open_fours(board, *column);
            for slot in fours
                .iter()
                .flatten()
                .filter(|&&slot| board.disc(slot).is_none() && slot != board.landing(*column))
            {
                comment.sign(*slot, Sign::OpenFour);
            }
            msg!(
                "c4-centre",
                count = fours.len(),
                others = *most_of_worse,
                sign = chip(Sign::OpenFour, msg!("c4-through-its-slot"))
            )
        }
        Reason::Deep => msg!("c4-deep"),
    })
}

/// Names the slot that the other side wants, and lights the line that it would do most for.
fn contested(
    comment: &mut MoveComment,
    right: &SolvedMove,
    refuted: &[Refutation],
) -> Option<Message> {
    let SolvedMove { board, column, .. } = right;
    let other = board.to_move().other();
    let on_top = refuted
        .iter()
        .filter(|refutation| refutation.reply != *column);
    let above = on_top
        .map(|refutation| board.landing(refutation.worse).above())
        .collect_vec();
    above
        .iter()
        .for_each(|&slot| comment.sign(slot, Sign::Reply));
    let gives_slots = |id: &'static str| {
        msg!(
            id,
            other = comment.side(other),
            slots = named_slots(Sign::Reply, &above),
            count = above.len()
        )
    };
    if above.len() == refuted.len() {
        return Some(gives_slots("c4-contested-above"));
    }
    if !above.is_empty() {
        comment.aside(gives_slots("c4-contested-also"));
    }
    let slot = board.landing(*column);
    let is_open = |four: &Four| {
        four.contains(&slot)
            && four
                .iter()
                .all(|&slot| board.disc(slot) != Some(other.other()))
    };
    // A line up a column is blocked as soon as it is seen, so any other matters more.
    let promise = |four: &Four| {
        let discs = four.iter().filter(|&&slot| board.disc(slot).is_some());
        (four[0].column != four[1].column, discs.count())
    };
    let line = board.size().fours().filter(is_open).max_by_key(promise);
    let signed = comment
        .marks
        .signs
        .iter()
        .find(|signed| signed.slot == slot);
    let wanted = named_slots(signed.map_or(Sign::Move, |signed| signed.sign), &[slot]);
    let other = comment.side(other);
    let Some(line) = line else {
        return Some(msg!("c4-contested", slot = wanted, other = other));
    };
    comment.light(line);
    for free in line
        .into_iter()
        .filter(|&free| free != slot && board.disc(free).is_none())
    {
        comment.sign(free, Sign::OpenFour);
    }
    let [first, .., last] = line.map(|slot| slot.to_string());
    let line = chip(
        Sign::OpenFour,
        msg!("c4-from-to", first = first, last = last),
    );
    Some(msg!(
        "c4-contested-line",
        slot = wanted,
        other = other,
        line = line
    ))
}

/// Slots by their sign on the board, or else by their names.
fn named_slots(sign: Sign, slots: &[Slot]) -> Chip {
    chip(sign, msg!("verbatim", text = slots.iter().join(", ")))
}

/// Marks the threats that end a line, and names what they make.
fn finish_of(comment: &mut MoveComment, play: &BestPlay) -> Option<Message> {
    let id = match play.finish? {
        Finish::Fork => "c4-a-fork",
        Finish::Stack => "c4-a-stack",
        Finish::Zugzwang => "c4-a-zugzwang",
        Finish::Draw => return None,
    };
    Some(msg!(id, threats = comment.threats(&play.deciding)))
}

/// Marks the reply to a move that loses soon and what it leads to, and names both.
fn trap(comment: &mut MoveComment, worse: &SolvedMove) -> Option<(Message, Message)> {
    let finish = finish_of(comment, worse.play.as_ref()?)?;
    Some((
        comment.column(&worse.child()?, worse.reply?, Sign::Reply),
        finish,
    ))
}

/// What a move does that can be seen at once, if anything. Where nothing can stop a four any more, it says why instead.
pub fn merit(comment: &mut MoveComment, board: &Board, column: Column) -> Option<Message> {
    if let Some(doom) = doom(comment, board) {
        return Some(doom);
    }
    let Tactic { motif, threats } = Tactic::of(board, column);
    let id = match motif {
        Motif::Win => {
            threats.iter().for_each(|threat| comment.light(threat.four));
            return Some(msg!("c4-completes"));
        }
        Motif::Block | Motif::TooLate => {
            let block = msg!("c4-blocks", threats = comment.threats(&threats));
            return Some(wording::joined(
                [block].into_iter().chain(knockout(comment, board, column)),
            ));
        }
        _ if let Some(knockout) = knockout(comment, board, column) => return Some(knockout),
        Motif::Quiet => return None,
        Motif::Threat => "c4-threatens",
        Motif::Force | Motif::Fork | Motif::Stack => "c4-forces",
    };
    Some(msg!(id, threats = comment.threats(&threats)))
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

/// What a worse move overlooks or allows, if that is near enough for a player to look for.
pub fn harm(comment: &mut MoveComment, worse: &SolvedMove) -> Option<Message> {
    if let Some(slip) = worse.slip() {
        return Some(overlooked(comment, slip));
    }
    if worse.loses_soon() {
        let (reply, finish) = trap(comment, worse)?;
        return Some(msg!("c4-walks-into", reply = reply, finish = finish));
    }
    let spoilt = reason::threat_over(&worse.board, worse.column)?;
    Some(msg!("c4-spoils", threats = comment.threats(&[spoilt])))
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

/// Points to the threat that decides the game. A finish within two turns needs none, since the move's
/// merit tells all.
pub fn decider(comment: &mut MoveComment, solved: &SolvedMove) -> Option<Message> {
    const DISCS_IN_TWO_TURNS: usize = 3;
    let is_told = solved.play.as_ref()?.columns.len() <= DISCS_IN_TWO_TURNS;
    if is_told {
        return None;
    }
    let threat = solved.deciding_threat()?;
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
    if solved.deciding_threat().is_some() {
        return None;
    }
    let play = solved.play.as_ref()?;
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
