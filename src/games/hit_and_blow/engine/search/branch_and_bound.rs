//! Tries guesses, the most promising first, and drops each once it cannot beat the best so far.
//!
//! The *merit* of a guess is its number of different clues, and one more if it may be the secret.
//! With `n` secrets no total after it is below `3n` less its merit, for each clue's first secret
//! takes two guesses, and its others at least three.
//!
//! Whatever returns an `Option` here gives `None` once stopped, or out of work.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::clue_table::{ClueTable, Guess, Secret};
use super::estimate::{self, Estimate, least_total};
use super::guesses::is_first_of_its_kind;
use crate::games::hit_and_blow::code::{Code, DigitSet};
use crate::support::random::Random;
use crate::support::stop::Stop;

/// In a smaller set, the guesses of most merit usually rule the others out unexamined.
const LARGE_SET: u32 = 30;
/// A guess of less merit tells nothing.
const LEAST_MERIT: u32 = 2;
/// How many guesses to count the clues of at a time, where it may not take all of them.
const BATCH: usize = 128;

/// What is proved of the total for a set of secrets.
#[derive(Clone, Copy)]
struct Bound {
    least: u32,
    is_exact: bool,
}

/// The best total below some limit, or else that limit and no guess.
pub struct Best {
    pub total: u32,
    pub guess: Option<Guess>,
}

/// A guess that is yet to be tried. The more promising of two is the lesser.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// Summed over the groups that it leaves.
    estimate: Estimate,
    guess: Guess,
}

pub struct Search<'a> {
    guesses: &'a [Code],
    clues: ClueTable,
    /// A random number for each secret. A set of secrets is known by the sum, its key.
    tags: Vec<u128>,
    bounds_by_key: FxHashMap<u128, Bound>,
    estimates_by_size: Vec<Estimate>,
    work_left: u64,
    stop: &'a Stop,
}

impl<'a> Search<'a> {
    /// The secrets are the first `secret_count` of the guesses.
    pub fn new(guesses: &'a [Code], secret_count: usize, work: u64, stop: &'a Stop) -> Self {
        let clues = ClueTable::new(guesses, secret_count);
        let mut random = Random::new(0);
        let mut half_tag = || random.below(usize::MAX) as u128;
        let tags = (0..secret_count).map(|_| half_tag() << 64 | half_tag());
        let estimates = (0..=secret_count).map(|size| Estimate::new(size, clues.ways));
        Self {
            guesses,
            tags: tags.collect(),
            bounds_by_key: FxHashMap::default(),
            estimates_by_size: estimates.collect(),
            clues,
            work_left: work,
            stop,
        }
    }

    pub fn work_left(&self) -> u64 {
        self.work_left
    }

    /// The best of the guesses that `may_try` allows, for all the secrets.
    pub fn best_for_all(
        &mut self,
        fresh: DigitSet,
        may_try: impl Fn(Guess) -> bool,
    ) -> Option<Best> {
        let all = (0..self.tags.len() as Secret).collect_vec();
        self.best(&all, u32::MAX, fresh, may_try)
    }

    /// The best total below `limit`. The `fresh` digits are those that no guess has had.
    fn best(
        &mut self,
        set: &[Secret],
        limit: u32,
        fresh: DigitSet,
        may_try: impl Fn(Guess) -> bool,
    ) -> Option<Best> {
        let count = set.len() as u32;
        let mut best = Best {
            total: limit,
            guess: None,
        };
        let mut tried_partitions = FxHashSet::default();

        // 1. Sort the guesses into tiers by merit, which is cheap to find for all at once.
        let merits = self.merits(set)?;
        let most = merits.iter().copied().max()?;
        let tiers = if count < LARGE_SET {
            [most..most + 1, most - 1..most, LEAST_MERIT..most - 1]
        } else {
            [LEAST_MERIT..most + 1, 0..0, 0..0]
        };
        for tier in tiers.iter().filter(|tier| !tier.is_empty()) {
            // 2. Order those that may beat the best, since a good total early cuts off the rest.
            let is_hopeful = |&guess: &Guess| {
                tier.contains(&merits[guess])
                    && 3 * count - merits[guess] < best.total
                    && is_first_of_its_kind(self.guesses[guess], fresh)
                    && may_try(guess)
            };
            let hopeful = (0..merits.len()).filter(is_hopeful);
            let mut candidates = hopeful.map(|guess| self.weigh(set, guess)).collect_vec();
            candidates.sort_unstable();
            self.spend(merits.len() + candidates.len() * estimate::estimating(set.len()))?;

            for Candidate { estimate, guess } in candidates {
                // 3. The sizes of its groups may be enough to rule a guess out.
                if count + estimate.least >= best.total {
                    continue;
                }
                // 4. Pass over one that tells nothing, or just what an earlier one told.
                let groups = self.clues.split(set, guess);
                self.spend(estimate::splitting(set.len()))?;
                let tells_nothing = groups.iter().any(|group| group.len() == set.len());
                if tells_nothing || !tried_partitions.insert(self.partition_key(&groups)) {
                    continue;
                }
                // 5. Every secret takes this guess, and then whatever its group needs.
                let still_fresh = fresh.without(self.guesses[guess].digits().collect());
                let rest = self.total_of_groups(&groups, best.total - count, still_fresh)?;
                if count + rest < best.total {
                    best.total = count + rest;
                    best.guess = Some(guess);
                }
            }
        }
        Some(best)
    }

    /// Cheap bounds on all the groups first, then exact totals, for as long as `limit` is in reach.
    fn total_of_groups(
        &mut self,
        groups: &[Vec<Secret>],
        limit: u32,
        fresh: DigitSet,
    ) -> Option<u32> {
        let by_size = |group: &Vec<Secret>| self.estimates_by_size[group.len()].least;
        let mut parts = groups.iter().map(by_size).collect_vec();
        for is_exact in [false, true] {
            for (index, group) in groups.iter().enumerate() {
                let sum: u32 = parts.iter().sum();
                if sum >= limit {
                    return Some(limit);
                }
                let others = sum - parts[index];
                parts[index] = if is_exact {
                    self.total(group, limit - others, fresh)?
                } else {
                    self.bound(group)?.least
                };
            }
        }
        Some(parts.iter().sum())
    }

    /// The total if it is below `limit`, and otherwise a bound of at least that.
    fn total(&mut self, set: &[Secret], limit: u32, fresh: DigitSet) -> Option<u32> {
        let bound = self.bound(set)?;
        if bound.is_exact || bound.least >= limit {
            return Some(bound.least);
        }
        let best = self.best(set, limit, fresh, |_| true)?;
        let proved = Bound {
            least: best.total,
            is_exact: best.guess.is_some(),
        };
        self.bounds_by_key.insert(self.key(set), proved);
        Some(best.total)
    }

    /// What can be said of a set without trying any guess out.
    fn bound(&mut self, set: &[Secret]) -> Option<Bound> {
        let count = set.len() as u32;
        if count <= 2 {
            return Some(Bound {
                least: 2 * count - 1,
                is_exact: true,
            });
        }
        let key = self.key(set);
        if let Some(&bound) = self.bounds_by_key.get(&key) {
            return Some(bound);
        }
        let merit = self.most_merit(set)?;
        let by_merit = 3 * count - merit;
        let by_ways = least_total(set.len(), merit.min(self.clues.ways));
        let bound = Bound {
            least: by_merit.max(by_ways),
            is_exact: merit >= count,
        };
        self.bounds_by_key.insert(key, bound);
        Some(bound)
    }

    fn most_merit(&mut self, set: &[Secret]) -> Option<u32> {
        self.spend(estimate::bounding(set.len()))?;
        let merit_of_secret = |&secret: &Secret| self.clues.count_clues(set, secret.into()) + 1;
        let mut most = set.iter().map(merit_of_secret).max()?;

        // The other guesses are looked at only until one has all the merit that they can have.
        let ceiling = self.clues.ways.min(set.len() as u32);
        let mut batch = [0; BATCH];
        for first in (0..self.guesses.len()).step_by(BATCH) {
            if most >= ceiling {
                break;
            }
            let counts = &mut batch[..BATCH.min(self.guesses.len() - first)];
            self.clues.count_clues_of_each(set, first, counts);
            most = counts.iter().copied().fold(most, u32::max);
            self.spend(estimate::counting_clues(set.len(), counts.len()))?;
        }
        Some(most)
    }

    /// The merit of each guess.
    fn merits(&mut self, set: &[Secret]) -> Option<Vec<u32>> {
        self.spend(estimate::counting_clues(set.len(), self.guesses.len()))?;
        let mut merits = vec![0; self.guesses.len()];
        self.clues.count_clues_of_each(set, 0, &mut merits);
        for &secret in set {
            merits[usize::from(secret)] += 1;
        }
        Some(merits)
    }

    fn weigh(&self, set: &[Secret], guess: Guess) -> Candidate {
        let mut estimate = Estimate::default();
        for &size in &self.clues.group_sizes(set, guess) {
            let group = self.estimates_by_size[size];
            estimate.likely += group.likely;
            estimate.least += group.least;
        }
        Candidate { estimate, guess }
    }

    fn key(&self, set: &[Secret]) -> u128 {
        let tags = set.iter().map(|&secret| self.tags[usize::from(secret)]);
        tags.fold(0, u128::wrapping_add)
    }

    /// A key that is the same for the same groups in any order. Cubing keeps the groups' sums from
    /// merging.
    fn partition_key(&self, groups: &[Vec<Secret>]) -> u128 {
        let cubes = groups.iter().map(|group| self.key(group).wrapping_pow(3));
        cubes.fold(0, |key, cube| key ^ cube)
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        if self.stop.is_raised() {
            return None;
        }
        self.work_left = self.work_left.checked_sub(work as u64)?;
        Some(())
    }
}
