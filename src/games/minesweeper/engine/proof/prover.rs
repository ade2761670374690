//! Chooses a proof: of the lowest level, then of few steps, then for the cell that is most wanted.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::chain::{self, Certainties};
use super::replay::Replay;
use super::search::Search;
use super::{Level, Pattern, Proof, ProofStep, mine_count};
use crate::games::minesweeper::engine::{Content, Logic};
use crate::games::minesweeper::grid::Cell;
use crate::support::stop::Stop;

/// A deeper proof may have fewer steps, so a search goes on this long after its first find.
const EXTRA_ROUNDS: usize = 2;
/// How many proofs are worked out, for the shortest to be chosen.
const DRAFTS: usize = 4;
/// What a search's look at a number costs, in the units of counting.
const LOOK_WORK: usize = 200;

pub struct Prover<'a> {
    /// The opened numbers, with no deductions.
    seen: &'a Logic,
    /// A flag proves nothing, but a step that only confirms flags costs the player no reading.
    is_flagged: &'a dyn Fn(Cell) -> bool,
    stop: &'a Stop,
    /// How many numbers it looks at, from the cells to be proved outward.
    pub reach: usize,
    /// What its proofs have taken, in the units of counting.
    pub work: usize,
}

/// A step of a search that proves one of the targets.
struct Hit {
    index: usize,
    /// The target's place in the order of preference.
    rank: usize,
}

impl<'a> Prover<'a> {
    pub fn new(seen: &'a Logic, is_flagged: &'a dyn Fn(Cell) -> bool, stop: &'a Stop) -> Self {
        Self {
            seen,
            is_flagged,
            stop,
            reach: usize::MAX,
            work: 0,
        }
    }

    /// The simplest proof of any of `targets`, which come in order of preference and are all
    /// certain to hold `content`. `None` if it is past the limits, or the work was stopped.
    pub fn simplest(&mut self, targets: &[Cell], content: Content) -> Option<Proof> {
        let numbers = chain::linked_numbers(self.seen, targets, self.reach);
        for ceiling in [Level::OneNumber, Level::EqualPair, Level::UnequalPair] {
            if let Some(proof) = self.by_patterns(&numbers, targets, ceiling) {
                return Some(proof);
            }
        }
        let search = self.exhaust(&numbers)?;
        let logic = search.facts.to_logic();
        let certain = chain::certainties(&logic, &numbers, self.stop);
        self.work += certain.work + LOOK_WORK * logic.grid.area() / 10;
        if targets.iter().any(|cell| certain.cells.contains_key(cell)) {
            self.by_chain(&search, &logic, &certain, targets)
        } else if certain.is_complete && numbers.len() < self.reach {
            self.by_mine_count(*targets.first()?, content)
        } else {
            None
        }
    }

    fn by_patterns(&mut self, numbers: &[Cell], targets: &[Cell], ceiling: Level) -> Option<Proof> {
        let ranks: FxHashMap<_, _> = targets.iter().copied().zip(0..).collect();
        let mut search = Search::new(self.seen, numbers, ceiling, self.is_flagged);
        let mut hits = Vec::new();
        let mut rounds_left = 1 + EXTRA_ROUNDS;
        while rounds_left > 0 && !search.is_exhausted() && !self.stop.is_raised() {
            let first_new = search.found.len();
            search.take_round();
            for (index, found) in search.found.iter().enumerate().skip(first_new) {
                let proved = found.step.proved();
                let rank = proved.filter_map(|cell| ranks.get(&cell).copied()).min();
                hits.extend(rank.map(|rank| Hit { index, rank }));
            }
            rounds_left -= usize::from(!hits.is_empty());
        }
        self.work += LOOK_WORK * search.looks;

        // Of equals, a 1-2-1 is chosen over a 1-2, since players know it by sight.
        hits.sort_by_key(|hit| {
            let found = &search.found[hit.index];
            (found.effort, hit.rank, Reverse(found.step.pattern))
        });
        let proofs = hits.iter().take(DRAFTS).filter_map(|hit| {
            let cell = targets[hit.rank];
            let replay = Replay {
                seen: self.seen,
                goals: &[cell],
                ceiling,
            };
            let steps = replay.shortest(search.support(vec![hit.index]))?;
            Some(Proof { cell, steps })
        });
        proofs.min_by_key(|proof| (self.steps_to_read(proof), ranks.get(&proof.cell)))
    }

    fn steps_to_read(&self, proof: &Proof) -> usize {
        let is_news = |step: &&ProofStep| !step.is_old_news(self.is_flagged);
        proof.steps.iter().filter(is_news).count()
    }

    /// All that the patterns prove from these numbers. `None` once stopped.
    fn exhaust(&mut self, numbers: &[Cell]) -> Option<Search<'a>> {
        let mut search = Search::new(self.seen, numbers, Level::UnequalPair, self.is_flagged);
        while !search.is_exhausted() {
            if self.stop.is_raised() {
                return None;
            }
            search.take_round();
        }
        self.work += LOOK_WORK * search.looks;
        Some(search)
    }

    /// `logic` knows what the search has proved.
    fn by_chain(
        &mut self,
        search: &Search,
        logic: &Logic,
        certain: &Certainties,
        targets: &[Cell],
    ) -> Option<Proof> {
        let proof_of = |&cell: &Cell| {
            let numbers = chain::numbers_for(logic, cell, &mut self.work, self.stop)?;
            let mut last = search.facts.empty_step(Pattern::Chain, &numbers);
            last.claim(cell, *certain.cells.get(&cell)?);
            with_premises(search, last, cell)
        };
        let provable = targets
            .iter()
            .filter(|&cell| certain.cells.contains_key(cell));
        let proofs = provable.take(DRAFTS).filter_map(proof_of).collect_vec();
        proofs.into_iter().min_by_key(|proof| {
            let links = proof.steps.last().map(|last| last.numbers.len());
            (links, self.steps_to_read(proof))
        })
    }

    fn by_mine_count(&mut self, cell: Cell, content: Content) -> Option<Proof> {
        let search = self.exhaust(&self.seen.numbers().collect_vec())?;
        let last = mine_count::step(&search.facts, cell, content)?;
        with_premises(&search, last, cell)
    }
}

/// The proof that ends with `last`, which takes as known what the search has proved.
fn with_premises(search: &Search, last: ProofStep, cell: Cell) -> Option<Proof> {
    let counted = last.tally.iter().flat_map(|tally| &tally.known_mines);
    let goals = last.premises().chain(counted.copied()).collect_vec();
    let replay = Replay {
        seen: search.facts.seen,
        goals: &goals,
        ceiling: Level::UnequalPair,
    };
    let draft = search.support(search.sources_of(goals.iter().copied()));
    let mut steps = replay.shortest(draft)?;
    steps.push(last);
    Some(Proof { cell, steps })
}
