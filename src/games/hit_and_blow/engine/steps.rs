//! From the clues to what is certain, in steps that a person could have taken.
//!
//! A step reads one clue, or compares the totals of two or three. Where no such step is left, one
//! supposes the opposite of a fact, and follows that until a clue cannot be met.

use itertools::Itertools;

use super::argument::{Counted, Sum};
use super::claim::{Claim, Grid};
use super::sieve::{CodeSet, Sieve};
use crate::games::hit_and_blow::code::{Space, Turn};
use crate::support::stop::Stop;

/// The comparisons of three clues grow with the cube of this, and with the number of codes.
const MOST_TURNS: usize = 20;
const MOST_TURNS_OF_LARGE_RULES: usize = 9;
/// The most steps inside a supposition, with the one that fails.
const LONGEST_SUPPOSITION: usize = 4;
/// A supposition is followed for this many steps, of which few turn out to be needed.
const FURTHEST_FOLLOWED: usize = 14;

#[derive(Clone, Debug)]
pub enum Method {
    /// A sum over one clue, or over none.
    Sum(Counted),
    /// All the ways to meet one clue, or the rules, agree.
    OneClue,
    /// The totals of two or three clues are compared.
    Count,
    /// The opposite of the fact leads by these steps to the last, which cannot be met.
    Suppose(Vec<Step>),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub method: Method,
    /// The indices of the clues that it uses.
    pub rows: Vec<usize>,
    /// The facts of earlier steps that it uses.
    pub premises: Vec<Claim>,
    /// What it proves. The last step of a supposition proves nothing.
    pub facts: Vec<Claim>,
}

impl Step {
    fn new(method: Method, rows: Vec<usize>) -> Self {
        Self {
            method,
            rows,
            premises: Vec::new(),
            facts: Vec::new(),
        }
    }
}

/// The steps to every fact that steps can reach. It gives `None` past the limits, if no secret fits, or
/// once stopped.
pub fn all(
    space: Space,
    turns: &[Turn],
    sieve: &Sieve,
    may_suppose: bool,
    stop: &Stop,
) -> Option<Vec<Step>> {
    let is_small = space.size() <= Space::CLASSIC.size();
    if turns.len()
        > if is_small {
            MOST_TURNS
        } else {
            MOST_TURNS_OF_LARGE_RULES
        }
    {
        return None;
    }
    let reasoner = Reasoner::new(space, turns, sieve);
    let fitting = sieve.fitting(&(0..turns.len()).collect_vec());
    if fitting.is_empty() {
        return None;
    }
    let truths = reasoner.common_to(&fitting, true)?;
    let (mut steps, mut known) = (Vec::new(), Vec::new());
    while truths
        .iter()
        .any(|claim| claim.is_a_goal() && !known.contains(claim))
    {
        let plain = reasoner.next_step(&reasoner.methods, &known);
        let Some(step) = plain
            .or_else(|| may_suppose.then(|| reasoner.supposition(&truths, &known, is_small))?)
        else {
            break;
        };
        known.extend(&step.facts);
        steps.push(step);
        if stop.is_raised() {
            return None;
        }
    }
    known.retain(|claim| claim.is_a_goal());
    Some(needed_for(&steps, &known))
}

/// Those of `steps` that some of their facts rest on, without the places ruled out that nothing uses.
pub fn needed_for(steps: &[Step], facts: &[Claim]) -> Vec<Step> {
    let mut wanted = facts.to_vec();
    let mut needed = Vec::new();
    for step in steps.iter().rev() {
        if step.facts.is_empty() || step.facts.iter().any(|fact| wanted.contains(fact)) {
            let mut step = step.clone();
            step.facts
                .retain(|fact| fact.is_a_goal() || wanted.contains(fact));
            wanted.extend(&step.premises);
            needed.push(step);
        }
    }
    needed.reverse();
    needed
}

struct Reasoner<'a> {
    space: Space,
    sieve: &'a Sieve,
    /// Each claim with the codes of which it is true, in the order of the claims.
    claims: Vec<(Claim, CodeSet)>,
    /// For each turn, the codes that give it the same total of hits and blows.
    totals: Vec<CodeSet>,
    /// The steps to try, without their facts, the easiest first.
    methods: Vec<Step>,
    /// How many of the first are sums.
    sums: usize,
}

impl<'a> Reasoner<'a> {
    fn new(space: Space, turns: &[Turn], sieve: &'a Sieve) -> Self {
        let rows = || 0..turns.len();
        let sum =
            |counted, row: Option<usize>| Step::new(Method::Sum(counted), Vec::from_iter(row));
        let mut methods = vec![sum(Counted::Digits, None)];
        for counted in [
            Counted::Right,
            Counted::Missing,
            Counted::Blows,
            Counted::Hits,
        ] {
            methods.extend(rows().map(|row| sum(counted(turns[row]), Some(row))));
        }
        methods.extend(
            space
                .digits()
                .map(|digit| sum(Counted::PlacesOf(digit), None)),
        );
        methods.extend((0..space.length).map(|place| sum(Counted::DigitsAt(place), None)));
        let sums = methods.len();
        for (method, clues) in [
            (Method::Count, 2),
            (Method::OneClue, 0),
            (Method::OneClue, 1),
            (Method::Count, 3),
        ] {
            methods.extend(
                rows()
                    .combinations(clues)
                    .map(|rows| Step::new(method.clone(), rows)),
            );
        }
        let total_of =
            |turn: &Turn| sieve.select(|code| code.shared(turn.guess) == turn.clue.shared());
        Self {
            space,
            sieve,
            claims: sieve.by_claim(),
            totals: turns.iter().map(total_of).collect(),
            methods,
            sums,
        }
    }

    /// The codes that a step can still believe in. A count knows nothing of places.
    fn believed(&self, step: &Step, known: &[Claim]) -> CodeSet {
        let is_count = matches!(step.method, Method::Count);
        let mut codes = self.sieve.fitting(if is_count { &[] } else { &step.rows });
        if is_count {
            step.rows
                .iter()
                .for_each(|&row| codes.keep(&self.totals[row]));
        }
        for claim in known
            .iter()
            .filter(|claim| !is_count || claim.place().is_none())
        {
            if let Ok(index) = self.claims.binary_search_by_key(claim, |(claim, _)| *claim) {
                codes.keep(&self.claims[index].1);
            }
        }
        codes
    }

    /// The claims that are true of all of `codes`, or `None` if there is no code.
    fn common_to(&self, codes: &CodeSet, with_places: bool) -> Option<Vec<Claim>> {
        let claims = self
            .claims
            .iter()
            .filter(|(claim, _)| with_places || claim.place().is_none());
        let common = claims
            .filter(|(_, set)| codes.is_within(set))
            .map(|(claim, _)| *claim);
        (!codes.is_empty()).then(|| common.collect())
    }

    /// What a step proves from `known`, or `None` if its clues cannot be met.
    fn derive(&self, step: &Step, known: &[Claim], grid: &Grid) -> Option<Vec<Claim>> {
        match step.method {
            Method::Sum(counted) => {
                let Some(sum) = Sum::of(counted, self.space, grid) else {
                    return Some(Vec::new());
                };
                let mut claims = sum.claims(grid)?;
                // A digit that has a place is in, which a count must be told.
                let placed = claims
                    .iter()
                    .filter(|claim| matches!(claim, Claim::At { .. }));
                claims.extend(placed.map(|claim| Claim::In(claim.digit())).collect_vec());
                Some(claims)
            }
            _ => self.common_to(
                &self.believed(step, known),
                !matches!(step.method, Method::Count),
            ),
        }
    }

    /// The first of `methods` that proves anything new.
    fn next_step(&self, methods: &[Step], known: &[Claim]) -> Option<Step> {
        let grid = Grid::of(self.space, known);
        methods.iter().find_map(|step| {
            let mut facts = self.derive(step, known, &grid)?;
            facts.retain(|fact| !known.contains(fact));
            // A place need not be ruled out where that is plain from the other facts.
            let goals = facts.iter().filter(|fact| fact.is_a_goal());
            let after = Grid::of(
                self.space,
                &known.iter().chain(goals).copied().collect_vec(),
            );
            facts.retain(|fact| {
                fact.is_a_goal()
                    || fact
                        .place()
                        .is_some_and(|place| after.allows(place, fact.digit()))
            });
            facts.sort();
            facts.dedup();
            (!facts.is_empty()).then(|| {
                self.with_premises(
                    Step {
                        facts,
                        ..step.clone()
                    },
                    known,
                )
            })
        })
    }

    /// Finds which of `known` a step cannot do without.
    fn with_premises(&self, mut step: Step, known: &[Claim]) -> Step {
        let mut premises = known.to_vec();
        for claim in known.iter().rev() {
            let fewer = premises
                .iter()
                .copied()
                .filter(|other| other != claim)
                .collect_vec();
            let still_follows = match self.derive(&step, &fewer, &Grid::of(self.space, &fewer)) {
                Some(facts) => {
                    !step.facts.is_empty() && step.facts.iter().all(|fact| facts.contains(fact))
                }
                None => step.facts.is_empty(),
            };
            if still_follows {
                premises = fewer;
            }
        }
        step.premises = premises;
        step
    }

    /// The shortest supposition that proves one of `truths`. Sums alone are tried first.
    fn supposition(
        &self,
        truths: &[Claim],
        known: &[Claim],
        tries_all_methods: bool,
    ) -> Option<Step> {
        let grid = Grid::of(self.space, known);
        let is_open = |claim: &&Claim| match **claim {
            Claim::NotAt { place, digit } => grid.allows(place, digit),
            _ => !known.contains(claim),
        };
        let open = || truths.iter().filter(is_open);
        let by_sums =
            open().filter_map(|&fact| self.refute(fact, known, &self.methods[..self.sums]));
        let shortest = by_sums.min_by_key(|(length, step)| (!step.facts[0].is_a_goal(), *length));
        let by_any = || {
            if !tries_all_methods {
                return None;
            }
            open().find_map(|&fact| self.refute(fact, known, &self.methods))
        };
        shortest.or_else(by_any).map(|(_, step)| step)
    }

    /// Supposes the opposite of `fact`, and returns how many steps it took to fail.
    fn refute(&self, fact: Claim, known: &[Claim], methods: &[Step]) -> Option<(usize, Step)> {
        let supposed = [known, &[fact.opposite()]].concat();
        let mut believed = supposed.clone();
        let mut steps = Vec::new();
        loop {
            let grid = Grid::of(self.space, &believed);
            if let Some(failing) = methods
                .iter()
                .find(|step| self.derive(step, &believed, &grid).is_none())
            {
                steps.push(self.with_premises(failing.clone(), &believed));
                break;
            }
            if steps.len() >= FURTHEST_FOLLOWED {
                return None;
            }
            let step = self.next_step(methods, &believed)?;
            believed.extend(&step.facts);
            steps.push(step);
        }
        let mut steps = needed_for(&steps, &[]);
        // A sum may still go on where its clue can no longer be met, and the supposition ends there.
        believed = supposed;
        for index in 0..steps.len() - 1 {
            if self.believed(&steps[index], &believed).is_empty() {
                let failing = Step::new(Method::OneClue, steps[index].rows.clone());
                steps.truncate(index);
                steps.push(self.with_premises(failing, &believed));
                steps = needed_for(&steps, &[]);
                break;
            }
            believed.extend(&steps[index].facts);
        }
        let premises = steps
            .iter()
            .flat_map(|step| &step.premises)
            .filter(|it| known.contains(it));
        let length = steps.len();
        let step = Step {
            rows: steps
                .iter()
                .flat_map(|step| step.rows.clone())
                .sorted()
                .dedup()
                .collect(),
            premises: premises.copied().sorted().dedup().collect(),
            facts: vec![fact],
            method: Method::Suppose(steps),
        };
        (length <= LONGEST_SUPPOSITION).then_some((length, step))
    }
}
