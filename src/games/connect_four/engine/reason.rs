//! What tells a right move from the wrong ones, in a form that a player can use again.
//!
//! The *worse* columns are those with a worse outcome. A reason holds only if it sets the move apart
//! from them.

use itertools::Itertools;

use super::effort::Effort;
use super::horizon;
use super::score::{Prospect, Score};
use super::solved_move::{NEAR_TURNS, SolvedMove};
use super::solver::Solver;
use super::tactic::Motif;
use super::threats::{self, Threat};
use crate::games::connect_four::position::{Board, Column, Four, Slot};
use crate::model::position::Seat;
use crate::support::stop::Unfinished;

/// A move has the first that holds.
#[derive(Clone, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// The move wins, blocks or forces, or it wins within a few turns.
    Tactic,
    /// Each worse column lies directly under one of these threats, and the move under none.
    Under(Vec<Threat>),
    /// This other move, which is played out, loses within a few turns, and sooner than the right one.
    Defence(Box<SolvedMove>),
    /// No column is worse.
    Equal,
    /// From here on, always answering in the same column keeps the outcome.
    FollowUp,
    /// The move makes this threat on a row that favours its owner, or keeps the other side from it.
    Parity(Threat),
    /// Each worse column is refuted by a disc in the move's slot, or by one on top of itself.
    Contested(Vec<Refutation>),
    /// Only these one or two columns are worse.
    Avoid(Vec<Refutation>),
    /// In the opening, the move lies in more possible fours than this, the most of any worse column.
    Centre { most_of_worse: usize },
    /// Only calculation shows it.
    Deep,
}

/// A worse column, and a reply that keeps the better outcome which it gives the other side.
#[derive(Clone, Copy, Debug)]
pub struct Refutation {
    pub worse: Column,
    pub reply: Column,
}

/// Counting fours is a reason only while fewer discs than this are down.
const OPENING_DISCS: usize = 8;

/// So few worse columns are simpler to name than to explain.
const MOST_TO_AVOID: usize = 2;

impl Reason {
    /// Finds the reason for a move that keeps the outcome. Past the solver's limit, only a tactic is one.
    pub fn of(right: &SolvedMove, solver: &Solver, effort: &mut Effort) -> Option<Self> {
        if is_tactic(right) {
            return Some(Self::Tactic);
        }
        let SolvedMove { board, column, .. } = right;
        let outcome = right.score?.sign();
        let worse = worse_columns(right, solver, effort)?;
        let over = |&column: &Column| threat_over(board, column);
        let has_parity = |&column: &Column| parity_threat(board, column).is_some();
        let fours = |&column: &Column| threats::open_fours(board, column).len();
        let Some(most_of_worse) = worse.iter().map(fours).max() else {
            let Some(Prospect::Loss(turns)) = right.prospect() else {
                return Some(Self::Equal);
            };
            let sooner = NEAR_TURNS.min(turns - 1);
            let trap = nearest_trap(board, &board.open_columns(), sooner, solver, effort).ok()?;
            return Some(trap.map_or(Self::Equal, |trap| Self::Defence(Box::new(trap))));
        };

        Some(
            if let Some(overhead) = worse.iter().map(over).collect()
                && over(column).is_none()
            {
                Self::Under(overhead)
            } else if let Some(trap) =
                nearest_trap(board, &worse, NEAR_TURNS, solver, effort).ok()?
            {
                Self::Defence(Box::new(trap))
            } else if following_up_holds(&right.child()?, outcome > 0) {
                Self::FollowUp
            } else if let Some(threat) = parity_threat(board, *column)
                && !worse.iter().any(has_parity)
            {
                Self::Parity(threat)
            } else if let Some(refuted) =
                refutations(right, &worse, |worse| vec![*column, worse], solver, effort)
            {
                Self::Contested(refuted)
            } else if worse.len() <= MOST_TO_AVOID
                && let Some(refuted) = refutations(
                    right,
                    &worse,
                    |_| board.size().centre_first(),
                    solver,
                    effort,
                )
            {
                Self::Avoid(refuted)
            } else if board.moves().len() < OPENING_DISCS && fours(column) > most_of_worse {
                Self::Centre { most_of_worse }
            } else {
                Self::Deep
            },
        )
    }
}

/// Whether a move's reason is a tactic, which takes no further search to tell.
pub fn is_tactic(right: &SolvedMove) -> bool {
    !matches!(right.tactic().motif, Motif::Quiet | Motif::Threat)
        || matches!(right.prospect(), Some(Prospect::Win(..=NEAR_TURNS)))
}

pub(super) fn worse_columns(
    right: &SolvedMove,
    solver: &Solver,
    effort: &mut Effort,
) -> Option<Vec<Column>> {
    let outcome = Score(right.score?.sign());
    let mut worse = Vec::new();
    for column in right.board.open_columns() {
        let may_be_worse = outcome >= Score::DRAW && column != right.column;
        if may_be_worse
            && !solver
                .keeps(&right.board.with(column).ok()?, outcome, effort)
                .ok()?
        {
            worse.push(column);
        }
    }
    Some(worse)
}

/// For each worse column, the first of its `replies` that refutes it. It gives `None` if one has none.
fn refutations(
    right: &SolvedMove,
    worse: &[Column],
    replies: impl Fn(Column) -> Vec<Column>,
    solver: &Solver,
    effort: &mut Effort,
) -> Option<Vec<Refutation>> {
    let better_outcome = Score(1 - right.score?.sign());
    let mut refutes = |next: Board| {
        next.winner().is_some() || solver.keeps(&next, better_outcome, effort) == Ok(true)
    };
    let refutation = |&worse: &Column| {
        let child = right.board.with(worse).ok()?;
        let reply = replies(worse)
            .into_iter()
            .find(|&reply| child.with(reply).is_ok_and(&mut refutes))?;
        Some(Refutation { worse, reply })
    };
    worse.iter().map(refutation).collect()
}

/// The threat directly above a column's next slot. The other side's comes first, since it matters more.
pub fn threat_over(board: &Board, column: Column) -> Option<Threat> {
    let above = board.landing(column).above();
    let mover = board.to_move();
    threats::at(board, mover.other(), above).or_else(|| threats::at(board, mover, above))
}

/// The one of `columns` that loses soonest without losing at once, if any does within `most_turns`.
fn nearest_trap(
    board: &Board,
    columns: &[Column],
    most_turns: i32,
    solver: &Solver,
    effort: &mut Effort,
) -> Result<Option<SolvedMove>, Unfinished> {
    let mut standing = board.size().centre_first();
    standing.retain(|column| columns.contains(column));
    for turns in 1..=most_turns {
        for column in std::mem::take(&mut standing) {
            if !horizon::loses_within(board, column, turns, solver, effort)? {
                standing.push(column);
            } else if turns > 1 {
                let mut trap = SolvedMove::scored(board, column, solver, effort);
                trap.play_out(solver, effort);
                return Ok(Some(trap));
            }
        }
    }
    Ok(None)
}

/// A new threat for later that a disc in this column would give either side, on a row that favours it.
pub fn parity_threat(board: &Board, column: Column) -> Option<Threat> {
    let child = board.with(column).ok()?;
    let landing = board.landing(column);
    let fours = board
        .size()
        .fours()
        .filter(|four| four.contains(&landing))
        .collect_vec();
    let threat_in = |(owner, &four): (Seat, &Four)| {
        let missing = four
            .into_iter()
            .filter(|&slot| slot != landing && board.disc(slot) != Some(owner));
        let slot = missing
            .exactly_one()
            .ok()
            .filter(|&slot| board.disc(slot).is_none())?;
        Some(Threat { slot, owner, four })
    };
    let mover = board.to_move();
    let mut made = [mover, mover.other()]
        .into_iter()
        .cartesian_product(&fours)
        .filter_map(threat_in);
    made.find(|threat| {
        threat.has_its_owners_row(board.size()) == Some(true)
            && !threat.is_live(&child)
            && threats::at(board, threat.owner, threat.slot).is_none()
    })
}

/// Who has a slot in the end, if the side that has just moved always answers in the same column.
pub fn owner_by_following_up(board: &Board, slot: Slot) -> Seat {
    let is_upper_of_a_pair = (board.size().height() - slot.row) % 2 == 1;
    let follower = board.to_move().other();
    board.disc(slot).unwrap_or(if is_upper_of_a_pair {
        follower
    } else {
        follower.other()
    })
}

/// The fours that a side gets in that way.
pub fn fours_by_following_up(board: &Board, owner: Seat) -> Vec<Four> {
    let is_owned = |four: &Four| {
        four.iter()
            .all(|&slot| owner_by_following_up(board, slot) == owner)
    };
    board.size().fours().filter(is_owned).collect()
}

/// Whether the side that has just moved wins, or else does not lose, by always answering on top.
pub fn following_up_holds(board: &Board, must_win: bool) -> bool {
    let size = board.size();
    if size
        .columns()
        .any(|column| (size.height() - board.filled(column)) % 2 == 1)
    {
        return false;
    }
    let own = fours_by_following_up(board, board.to_move().other());
    // The leader plays only what its four needs, and may choose which slot comes last.
    let is_forestalled = |theirs: &Four, last: Slot| {
        let is_filled = |slot: &Slot| {
            let holds_up = |their: &Slot| their.column == slot.column && their.row + 1 >= slot.row;
            board.disc(*slot).is_some()
                || theirs
                    .iter()
                    .any(|their| board.disc(*their).is_none() && holds_up(their))
                    && *slot != last.above()
        };
        own.iter().any(|four| four.iter().all(is_filled))
    };
    let fails = |theirs: &Four| {
        let mut empty = theirs.iter().filter(|&&slot| board.disc(slot).is_none());
        empty.any(|&last| !is_forestalled(theirs, last))
    };
    let wins_enough = !must_win || !own.is_empty();
    wins_enough
        && !fours_by_following_up(board, board.to_move())
            .iter()
            .any(fails)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect_four::position::Size;
    use crate::support::random::Random;

    /// Plays every order of the leader's discs.
    fn holds_by_search(board: &Board, must_win: bool) -> bool {
        if board.is_over() {
            return board.winner().is_some() || !must_win;
        }
        board.open_columns().into_iter().all(|column| {
            let answered = board.with(column).unwrap().with(column);
            answered.is_ok_and(|next| holds_by_search(&next, must_win))
        })
    }

    #[test]
    fn following_up_holds_exactly_when_every_order_of_play_bears_it_out() {
        let mut random = Random::new(1);
        let mut seen = [0; 2];
        for size in [(5, 4), (6, 4), (5, 5), (4, 6)].map(|(w, h)| Size::new(w, h).unwrap()) {
            for _ in 0..1500 {
                let mut board = Board::new(size);
                while !board.is_over() {
                    let is_even = |column| (size.height() - board.filled(column)).is_multiple_of(2);
                    if size.columns().all(is_even) && board.empty_count() <= 12 {
                        for must_win in [false, true] {
                            let holds = holds_by_search(&board, must_win);
                            assert_eq!(
                                following_up_holds(&board, must_win),
                                holds,
                                "{}",
                                board.notation()
                            );
                            seen[usize::from(holds)] += 1;
                        }
                    }
                    board
                        .drop_disc(*random.pick(&board.open_columns()).unwrap())
                        .unwrap();
                }
            }
        }
        assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
    }
}
