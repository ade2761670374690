//! The hot path: one thread's proof that a score is, or is not, at least some value.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::order::Ranker;
use super::pairing;
use super::position::Position;
use super::shape::{Bits, Shape};
use super::table::Table;
use crate::support::stop::Stop;

const MAX_WIDTH: usize = 10;
/// Pairing bounds rarely settle a test of a higher score.
const PAIRING_REACH: i32 = 3;
const NODES_BETWEEN_POLLS: u64 = 1024;
/// Subtrees with fewer empty cells are too small to be worth sharing out between threads.
const SHARED_ROOM: i32 = 20;

/// What the threads of one test have in common.
pub struct Team {
    /// Raised by the first thread to finish.
    pub done: Stop,
    /// Hashes of the positions being searched right now. A clash only costs time.
    busy: [AtomicU64; 1024],
}

impl Team {
    pub fn new() -> Self {
        Self {
            done: Stop::default(),
            busy: std::array::from_fn(|_| AtomicU64::new(0)),
        }
    }

    #[inline(always)]
    fn slot<B: Bits>(&self, key: B) -> (&AtomicU64, u64) {
        let hash = (key.scramble() >> (B::BITS - 64)).low_word();
        (&self.busy[(hash >> 54) as usize], hash)
    }
}

pub struct Search<'a, S: Shape> {
    table: &'a Table<S::Bits>,
    stop: &'a Stop,
    team: Option<&'a Team>,
    node_limit: u64,
    pub nodes: u64,
    next_poll: u64,
    gave_up: bool,
}

#[derive(Clone, Copy)]
struct Candidate<B> {
    cell: B,
    /// The mover's threats after the move.
    threats: B,
    rank: i32,
}

impl<'a, S: Shape> Search<'a, S> {
    pub fn new(
        table: &'a Table<S::Bits>,
        stop: &'a Stop,
        team: Option<&'a Team>,
        node_limit: u64,
    ) -> Self {
        Self {
            table,
            stop,
            team,
            node_limit,
            nodes: 0,
            next_poll: 0,
            gave_up: false,
        }
    }

    /// Tests `score >= beta` for a mover with no win in one. A result of `beta` or more is a
    /// lower bound on the score, and any other an upper bound. `None` if it had to give up.
    pub fn test(&mut self, position: &Position<S>, beta: i32) -> Option<i32> {
        let table = self.table.shelf(position.room + 1);
        let known = table.get(position.key());
        if known.lower >= beta || known.upper < beta {
            return Some(if known.lower >= beta {
                known.lower
            } else {
                known.upper
            });
        }
        let value = if has_bit_instructions() {
            self.descend::<true>(position, beta)
        } else {
            self.descend::<false>(position, beta)
        };
        (!self.gave_up).then(|| {
            table.put(position.key(), value, beta);
            value
        })
    }

    /// The search is compiled twice, since a default x86-64 build lacks the bit instructions.
    #[inline(always)]
    fn descend<const MODERN: bool>(&mut self, position: &Position<S>, beta: i32) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if MODERN {
            // SAFETY: `test` sets MODERN only after it has detected these features.
            return unsafe { self.node_modern(position, beta) };
        }
        self.node_portable(position, beta)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
    fn node_modern(&mut self, position: &Position<S>, beta: i32) -> i32 {
        self.node::<true>(position, beta)
    }

    fn node_portable(&mut self, position: &Position<S>, beta: i32) -> i32 {
        self.node::<false>(position, beta)
    }

    #[inline(always)]
    fn node<const MODERN: bool>(&mut self, position: &Position<S>, beta: i32) -> i32 {
        self.nodes += 1;
        if self.nodes >= self.next_poll && self.must_give_up() {
            return 0;
        }

        // 1. Only moves that do not lose at once are searched, so no node has a win in one.
        let moves = position.safe_moves();
        if !moves.any() {
            return position.loss_score(1);
        }
        if position.room <= 2 {
            return 0;
        }

        // 2. Neither side wins with its next disc, which may already settle the test.
        let (floor, ceiling) = (position.loss_score(2), position.win_score(2));
        if floor >= beta {
            return floor;
        }
        if ceiling < beta {
            return ceiling;
        }

        // 3. Ask for the children's table slots now; step 4 runs while they arrive.
        let table = self.table.shelf(position.room);
        for cell in moves.cells() {
            table.prefetch(position.key_after(cell));
        }

        // 4. Look for a move that passes the test without a search: one that leaves no safe
        //    reply, or after which a pairing strategy holds the opponent down.
        let none = S::Bits::ZERO;
        let mut candidates = [Candidate {
            cell: none,
            threats: none,
            rank: 0,
        }; MAX_WIDTH];
        let mut count = 0;
        for (cell, candidate) in moves.cells().zip(&mut candidates) {
            let threats = position.threats_after(cell);
            let child = position.after_with(cell, threats);
            if !child.safe_moves().any() {
                return ceiling;
            }
            if beta <= PAIRING_REACH {
                let least = -pairing::upper_bound(&child);
                if least >= beta {
                    return least;
                }
            }
            (candidate.cell, candidate.threats) = (cell, threats);
            count += 1;
        }
        if ceiling == beta {
            return ceiling - 1;
        }

        // 5. The table may know a move that passes, and rules out those known to fail.
        let (mut best, mut open) = (floor, 0);
        for index in 0..count {
            let known = table.get(position.key_after(candidates[index].cell));
            if -known.upper >= beta {
                return -known.upper;
            }
            let fails = -known.lower < beta;
            best = best.max(if fails { -known.lower } else { floor });
            candidates[open] = candidates[index];
            open += usize::from(!fails);
        }
        let candidates = &mut candidates[..open];

        // 6. Rank the rest, since a good first move makes the others needless.
        if open > 1 {
            let ranker = Ranker::new(position, beta);
            for candidate in candidates.iter_mut() {
                candidate.rank = ranker.rank(position, candidate.cell, candidate.threats);
            }
        }

        // 7. Search them, best first. Picking beats sorting, as most nodes need one move or all.
        let team = self.team.filter(|_| position.room >= SHARED_ROOM);
        let mut next = 0;
        while next < open {
            let (mut pick, mut top) = (next, candidates[next].rank);
            for (index, other) in candidates.iter().enumerate().skip(next + 1) {
                (pick, top) = if other.rank > top {
                    (index, other.rank)
                } else {
                    (pick, top)
                };
            }
            let Candidate {
                cell,
                threats,
                rank,
            } = candidates[pick];
            let child = position.after_with(cell, threats);
            let claim = team.map(|team| team.slot(child.key()));
            if let Some((slot, hash)) = claim {
                // Once the first move has failed, all are likely needed: leave one that another
                // thread is on until last, when the table will have its answer.
                if next > 0 && rank != i32::MIN && slot.load(Relaxed) == hash {
                    candidates[pick].rank = i32::MIN;
                    continue;
                }
                slot.store(hash, Relaxed);
            }
            let value = self.descend::<MODERN>(&child, 1 - beta);
            if let Some((slot, _)) = claim {
                slot.store(0, Relaxed);
            }
            if self.gave_up {
                return 0;
            }
            table.put(child.key(), value, 1 - beta);
            if -value >= beta {
                return -value;
            }
            best = best.max(-value);
            candidates[pick] = candidates[next];
            next += 1;
        }
        best
    }

    #[cold]
    fn must_give_up(&mut self) -> bool {
        self.next_poll = self.node_limit.min(self.nodes + NODES_BETWEEN_POLLS);
        self.gave_up = self.nodes >= self.node_limit
            || self.stop.is_raised()
            || self.team.is_some_and(|team| team.done.is_raised());
        self.gave_up
    }
}

fn has_bit_instructions() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}
