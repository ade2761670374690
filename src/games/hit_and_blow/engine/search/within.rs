//! The search under a guess limit: the fewest secrets missed, and then the fewest guesses.
//!
//! Whatever returns an `Option` here gives `None` once stopped, or out of work.

use std::iter::Sum;
use std::ops::Add;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::clue_table::{ClueTable, Guess, Secret};
use super::estimate;
use super::guesses::is_first_of_its_kind;
use crate::games::hit_and_blow::code::{Code, DigitSet};
use crate::support::stop::{Budget, Stop};

/// What some way of playing comes to, over a set of secrets. The better of two is the lesser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// The secrets that it does not find in time.
    pub missed: u32,
    /// The guesses that it makes, for those too.
    pub total: u32,
}

impl Cost {
    /// If each of the guesses `left` finds one secret and splits the rest `ways` ways. That is
    /// exact for one guess, and for two secrets.
    pub fn least(secrets: usize, left: usize, ways: u32) -> Self {
        let mut missed = secrets as u32;
        let mut total = 0;
        let mut found_this_turn = 1u32;
        for _ in 0..left.min(secrets) {
            total += missed;
            missed = missed.saturating_sub(found_this_turn);
            found_this_turn = found_this_turn.saturating_mul(ways);
        }
        Self { missed, total }
    }

    pub fn of_one_guess_at(secrets: usize) -> Self {
        Self {
            missed: 0,
            total: secrets as u32,
        }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            missed: self.missed + other.missed,
            total: self.total + other.total,
        }
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), Add::add)
    }
}

/// The better of two is the lesser, and a possible secret comes before an equal guess.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub cost: Cost,
    pub guess: Guess,
}

/// A guess that is yet to be tried. The more promising of two is the lesser.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    least: Cost,
    /// The sum of the squares of its groups' sizes.
    unevenness: usize,
    guess: Guess,
}

#[derive(PartialEq, Eq, Hash)]
struct Subproblem {
    set: Vec<Secret>,
    left: usize,
}

pub struct Search<'a> {
    guesses: &'a [Code],
    clues: ClueTable,
    solved: FxHashMap<Subproblem, Cost>,
    budget: &'a mut Budget,
    stop: &'a Stop,
}

impl<'a> Search<'a> {
    /// The secrets are the first `secret_count` of the guesses.
    pub fn new(
        guesses: &'a [Code],
        secret_count: usize,
        budget: &'a mut Budget,
        stop: &'a Stop,
    ) -> Self {
        Self {
            guesses,
            clues: ClueTable::new(guesses, secret_count),
            solved: FxHashMap::default(),
            budget,
            stop,
        }
    }

    /// The best of the guesses that `may_try` allows, with two or more `left`. The `fresh` digits
    /// are those that no guess has had.
    pub fn best(
        &mut self,
        set: &[Secret],
        left: usize,
        fresh: DigitSet,
        may_try: impl Fn(Guess) -> bool,
    ) -> Option<Choice> {
        // 1. A secret that tells all the others apart cannot be beaten.
        self.spend(estimate::bounding(set.len()))?;
        let secrets = set.iter().map(|&secret| Guess::from(secret));
        let as_second_last = |guess| second_last(set, guess, self.clues.count_clues(set, guess));
        let best_secret = secrets.map(as_second_last).min()?;
        if best_secret.cost.missed == 0 {
            return Some(best_secret);
        }

        // 2. The guess before the last finds one secret for each clue that it can get.
        self.spend(estimate::counting_clues(set.len(), self.guesses.len()))?;
        let mut clue_counts = vec![0; self.guesses.len()];
        self.clues.count_clues_of_each(set, 0, &mut clue_counts);
        let ways = clue_counts.iter().copied().max()?;
        if left == 2 {
            let guess = clue_counts.iter().position(|&count| count == ways)?;
            return Some(best_secret.min(second_last(set, guess, ways)));
        }

        // 3. Otherwise try each guess that tells something, for as long as one may be better.
        let is_worth_trying = |&guess: &Guess| {
            clue_counts[guess] > 1
                && is_first_of_its_kind(self.guesses[guess], fresh)
                && may_try(guess)
        };
        let worth_trying = (0..self.guesses.len()).filter(is_worth_trying);
        let weigh = |guess| self.weigh(set, guess, left, ways);
        let candidates = worth_trying.map(weigh).sorted_unstable().collect_vec();
        self.spend(candidates.len() * 2 * estimate::estimating(set.len()))?;
        let mut best = best_secret;
        for Candidate { least, guess, .. } in candidates {
            if least >= best.cost {
                break;
            }
            let groups = self.clues.split(set, guess);
            self.spend(estimate::splitting(set.len()))?;
            let still_fresh = fresh.without(self.guesses[guess].digits().collect());
            let at_least = |group: &Vec<Secret>| Cost::least(group.len(), left - 1, ways);
            let mut cost = Cost::of_one_guess_at(set.len());
            for (index, group) in groups.iter().enumerate() {
                cost = cost + self.cost(group, left - 1, still_fresh)?;
                let untried: Cost = groups[index + 1..].iter().map(at_least).sum();
                if cost + untried >= best.cost {
                    cost = best.cost;
                    break;
                }
            }
            if cost < best.cost {
                best = Choice { cost, guess };
            }
        }
        Some(best)
    }

    fn cost(&mut self, set: &[Secret], left: usize, fresh: DigitSet) -> Option<Cost> {
        if set.len() <= 2 {
            return Some(Cost::least(set.len(), left, 1));
        }
        let subproblem = Subproblem {
            set: set.to_vec(),
            left,
        };
        if let Some(&cost) = self.solved.get(&subproblem) {
            return Some(cost);
        }
        let cost = self.best(set, left, fresh, |_| true)?.cost;
        self.solved.insert(subproblem, cost);
        Some(cost)
    }

    fn weigh(&self, set: &[Secret], guess: Guess, left: usize, ways: u32) -> Candidate {
        let sizes = self.clues.group_sizes(set, guess);
        let groups = sizes.iter().map(|&size| Cost::least(size, left - 1, ways));
        Candidate {
            least: Cost::of_one_guess_at(set.len()) + groups.sum(),
            unevenness: sizes.iter().map(|size| size * size).sum(),
            guess,
        }
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.budget.spend(work as u64);
        (!self.budget.is_spent() && !self.stop.is_raised()).then_some(())
    }
}

/// A guess that can get so many different `clues`, with just one more guess after it.
fn second_last(set: &[Secret], guess: Guess, clues: u32) -> Choice {
    let count = set.len() as u32;
    let can_win = set.iter().any(|&secret| Guess::from(secret) == guess);
    let cost = Cost {
        missed: count - clues,
        total: 2 * count - u32::from(can_win),
    };
    Choice { cost, guess }
}
