//! The hot path: one thread's proof that a score is, or is not, at least some value.
//!
//! AVX2 across the moves of a node, and keys that ignore dead discs, gain too little to be worth
//! their code.
#![allow(unsafe_code)]

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::order::Ranker;
use super::pairing;
use super::shape::Shape;
use super::table::Table;
use crate::games::connect_four::position::SIDES;
use crate::support::stop::Stop;

const MAX_WIDTH: usize = *SIDES.end() as usize;
/// Pairing bounds rarely settle a test of a higher score.
const PAIRING_REACH: i32 = 3;
/// Positions with more discs are too seldom symmetric to be worth the look.
const MOST_MIRRORED_DISCS: i32 = 10;
const NODES_BETWEEN_POLLS: u64 = 1024;
/// Subtrees with fewer empty cells are too small to be worth sharing out between threads.
const FEWEST_SHARED_CELLS: i32 = 20;
/// The rank of a move that is left until last, because another thread is searching it.
const POSTPONED: i32 = i32::MIN;

/// One thread's share of a test.
pub struct Search<'a, S: Shape> {
    table: &'a Table<S::Bits>,
    stop: &'a Stop,
    team: Option<&'a Team>,
    node_limit: u64,
    pub nodes: u64,
    /// The count of nodes at which to look at the limit and the flags again.
    next_poll: u64,
    has_given_up: bool,
}

/// A move that may have to be searched.
#[derive(Clone, Copy)]
struct Candidate<B> {
    cell: B,
    /// The mover's threats after the move.
    threats: B,
    rank: i32,
}

impl<B: Bits> Candidate<B> {
    const BLANK: Self = Self {
        cell: B::ZERO,
        threats: B::ZERO,
        rank: 0,
    };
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
            has_given_up: false,
        }
    }

    /// Tests `score >= beta` for a mover with no win in one. A result of `beta` or more is a
    /// lower bound on the score, and any other an upper bound. `None` if it had to give up.
    pub fn test(&mut self, position: &Bitboard<S>, beta: i32) -> Option<i32> {
        let table = self.table.section(position.empty_count + 1);
        let known = table.get(position.key());
        if known.lower >= beta {
            return Some(known.lower);
        }
        if known.upper < beta {
            return Some(known.upper);
        }
        let value = if has_bit_instructions() {
            self.descend::<true>(position, beta)
        } else {
            self.descend::<false>(position, beta)
        };
        if self.has_given_up {
            return None;
        }
        table.put(position.key(), value, beta);
        Some(value)
    }

    /// The search is compiled twice, since a default x86-64 build lacks the bit instructions.
    #[inline(always)]
    fn descend<const HAS_BIT_INSTRUCTIONS: bool>(
        &mut self,
        position: &Bitboard<S>,
        beta: i32,
    ) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if HAS_BIT_INSTRUCTIONS {
            // SAFETY: `test` sets HAS_BIT_INSTRUCTIONS only after it has detected these features.
            return unsafe { self.node_with_bit_instructions(position, beta) };
        }
        self.node_portable(position, beta)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
    fn node_with_bit_instructions(&mut self, position: &Bitboard<S>, beta: i32) -> i32 {
        self.node::<true>(position, beta)
    }

    fn node_portable(&mut self, position: &Bitboard<S>, beta: i32) -> i32 {
        self.node::<false>(position, beta)
    }

    /// [`Self::test`] for one node of the tree. The result means nothing once it has given up.
    #[inline(always)]
    fn node<const HAS_BIT_INSTRUCTIONS: bool>(&mut self, position: &Bitboard<S>, beta: i32) -> i32 {
        self.nodes += 1;
        if self.nodes >= self.next_poll && self.must_give_up() {
            return 0;
        }

        // 1. Only moves that do not lose at once are searched, so no node has a win in one.
        let mut moves = position.safe_moves();
        if !moves.has_any() {
            return position.loss_score(1);
        }
        if position.empty_count <= 2 {
            return 0;
        }

        // 2. Neither side wins with its next disc, which may already settle the test.
        let floor = position.loss_score(2);
        let ceiling = position.win_score(2);
        if floor >= beta {
            return floor;
        }
        if ceiling < beta {
            return ceiling;
        }

        // 3. Leave out moves that mirror others, and ask for the children's table slots now; step 4
        //    runs while they arrive.
        if position.shape.area() - position.empty_count <= MOST_MIRRORED_DISCS
            && position.is_symmetric()
        {
            moves &= position.shape.left_half();
        }
        let table = self.table.section(position.empty_count);
        for cell in moves.cells() {
            table.prefetch(position.key_after(cell));
        }

        // 4. Look for a move that passes the test without a search: one that leaves no safe
        //    reply, or after which a pairing strategy holds the opponent down.
        let mut candidates = [Candidate::BLANK; MAX_WIDTH];
        let mut count = 0;
        for (cell, candidate) in moves.cells().zip(&mut candidates) {
            let threats = position.threats_after(cell);
            let child = position.after_with(cell, threats);
            if !child.safe_moves().has_any() {
                return ceiling;
            }
            if beta <= PAIRING_REACH
                && let Some(bound) = pairing::upper_bound(&child)
                && -bound >= beta
            {
                return -bound;
            }
            candidate.cell = cell;
            candidate.threats = threats;
            count += 1;
        }
        // Only a move that leaves no safe reply reaches the ceiling, and there is none.
        if ceiling == beta {
            return ceiling - 1;
        }

        // 5. The table may know a move that passes, and rules out those known to fail.
        let mut best = floor;
        let mut undecided = 0;
        for index in 0..count {
            let known = table.get(position.key_after(candidates[index].cell));
            if -known.upper >= beta {
                return -known.upper;
            }
            let is_failure = -known.lower < beta;
            best = best.max(if is_failure { -known.lower } else { floor });
            candidates[undecided] = candidates[index];
            undecided += usize::from(!is_failure);
        }
        let candidates = &mut candidates[..undecided];

        // 6. Rank the rest, since a good first move makes the others needless.
        if undecided > 1 {
            let ranker = Ranker::new(position, beta);
            for candidate in candidates.iter_mut() {
                candidate.rank = ranker.rank(position, candidate.cell, candidate.threats);
            }
        }

        // 7. Search them, best first. Picking beats sorting, as most nodes need one move or all.
        let team = if position.empty_count >= FEWEST_SHARED_CELLS {
            self.team
        } else {
            None
        };
        let mut next = 0;
        while next < undecided {
            let pick = highest_ranked(candidates, next);
            let candidate = candidates[pick];
            let child = position.after_with(candidate.cell, candidate.threats);
            let claim = team.map(|team| team.claim(child.key()));
            if let Some(claim) = claim {
                // Once the first move has failed, all are likely needed: leave one that another
                // thread is on until last, when the table will have its answer.
                if next > 0 && candidate.rank != POSTPONED && claim.is_taken() {
                    candidates[pick].rank = POSTPONED;
                    continue;
                }
                claim.take();
            }
            let value = self.descend::<HAS_BIT_INSTRUCTIONS>(&child, 1 - beta);
            if let Some(claim) = claim {
                claim.release();
            }
            if self.has_given_up {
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
        self.has_given_up = self.nodes >= self.node_limit
            || self.stop.is_raised()
            || self.team.is_some_and(|team| team.done.is_raised());
        self.has_given_up
    }
}

/// The index of the best candidate from `start` on, and of the first one among equals.
#[inline(always)]
fn highest_ranked<B>(candidates: &[Candidate<B>], start: usize) -> usize {
    let mut pick = start;
    let mut top_rank = candidates[start].rank;
    for (index, other) in candidates.iter().enumerate().skip(start + 1) {
        if other.rank > top_rank {
            pick = index;
            top_rank = other.rank;
        }
    }
    pick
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

const INDEX_BITS: u32 = 10;
const UNCLAIMED: u64 = 0;

pub struct Team {
    /// Raised by the first thread to finish.
    pub done: Stop,
    /// Hashes of the positions being searched right now. A clash only costs time.
    claims: [AtomicU64; 1 << INDEX_BITS],
}

/// Tells the other threads that one position is being searched.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    slot: &'a AtomicU64,
    hash: u64,
}

impl Team {
    pub fn new() -> Self {
        Self {
            done: Stop::default(),
            claims: std::array::from_fn(|_| AtomicU64::new(UNCLAIMED)),
        }
    }

    /// The claim on the position with this key, whether or not any thread has taken it.
    #[inline(always)]
    pub fn claim<B: Bits>(&self, key: B) -> Claim<'_> {
        let hash = (key.scramble() >> (B::BITS - u64::BITS)).low_word();
        let index = (hash >> (u64::BITS - INDEX_BITS)) as usize;
        let slot = &self.claims[index];
        Claim { slot, hash }
    }
}

impl Claim<'_> {
    #[inline(always)]
    pub fn is_taken(self) -> bool {
        self.slot.load(Relaxed) == self.hash
    }

    #[inline(always)]
    pub fn take(self) {
        self.slot.store(self.hash, Relaxed);
    }

    #[inline(always)]
    pub fn release(self) {
        self.slot.store(UNCLAIMED, Relaxed);
    }
}
