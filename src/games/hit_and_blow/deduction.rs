//! The engine's steps in words, as the lines of a walk-through.

use itertools::Itertools;

use super::chips;
use super::code::{DigitSet, Evidence, Space, Turn};
use super::conclusion::{conclusion, is_same_kind};
use super::engine::argument::{Counted, Outcome, Sum};
use super::engine::claim::{Claim, Grid};
use super::engine::facts::{Certainties, Fact};
use super::engine::steps::{self, Method, Step};
use super::ways;
use super::wording::{list, sentences, verbatim, words};
use crate::model::message::{Message, msg};

/// Facts of one kind that follow in one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub claims: Vec<Claim>,
    pub rows: Vec<usize>,
    pub reasoning: Message,
}

impl Deduction {
    pub fn digits(&self) -> impl Iterator<Item = u8> {
        self.claims.iter().map(|claim| claim.digit())
    }
}

/// One line of a walk-through.
#[derive(Clone)]
pub struct WalkLine {
    pub sentence: Message,
    pub rows: Vec<usize>,
    /// The notes as they stand after it, with anything that is only supposed.
    pub notes: Vec<Claim>,
    /// What has been proved by then.
    pub deductions: Vec<Deduction>,
}

/// Puts steps about the rows of one sheet into words.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub space: Space,
    pub sheet: &'a [Evidence],
}

impl Narrator<'_> {
    /// All that is certain, in the order in which it is found.
    pub fn deductions(self, found: &Certainties) -> Vec<Deduction> {
        self.walk(found)
            .pop()
            .map_or(Vec::new(), |line| line.deductions)
    }

    /// The steps, with a line for each part of a supposition, and then the facts that they do not reach.
    pub fn walk(self, found: &Certainties) -> Vec<WalkLine> {
        let (mut lines, mut notes, mut deductions) = (Vec::new(), Vec::new(), Vec::new());
        let steps = found.steps.iter().flatten();
        let is_left = |fact: &&Fact| steps.clone().all(|step| !step.facts.contains(&fact.claim));
        let left = found.facts.iter().filter(is_left).collect_vec();
        let by_trial = left.iter().map(|fact| &fact.rows).unique().map(|rows| {
            let claims = left
                .iter()
                .filter(|fact| fact.rows == *rows)
                .map(|fact| fact.claim)
                .collect_vec();
            (None, rows, self.by_trial(rows, &claims), claims)
        });
        let by_step = steps
            .clone()
            .map(|step| (Some(step), &step.rows, self.step(step), step.facts.clone()));
        for (step, rows, reasoning, facts) in by_step.chain(by_trial) {
            let mut last = (reasoning.clone(), rows.clone());
            if let Some(Step {
                method: Method::Suppose(inner),
                ..
            }) = step
            {
                let mut supposed = [&notes[..], &[facts[0].opposite()]].concat();
                let mut opening = Some(suppose(facts[0]));
                for part in inner {
                    let said = opening
                        .take()
                        .into_iter()
                        .chain([self.step(part)])
                        .reduce(then)
                        .unwrap_or(verbatim(""));
                    supposed.extend(&part.facts);
                    if part.facts.is_empty() {
                        last = (then(said, refuted(&facts)), part.rows.clone());
                    } else {
                        let (rows, notes) = (part.rows.clone(), supposed.clone());
                        lines.push(WalkLine {
                            sentence: said,
                            rows,
                            notes,
                            deductions: Vec::clone(&deductions),
                        });
                    }
                }
            }
            notes.extend(&facts);
            let goals = facts
                .into_iter()
                .filter(|claim| claim.is_a_goal())
                .sorted()
                .collect_vec();
            let reasoning = match step {
                Some(Step {
                    method: Method::Suppose(_),
                    facts,
                    ..
                }) => self.supposition_in_brief(facts[0], rows),
                _ => reasoning,
            };
            deductions.extend(goals.chunk_by(is_same_kind).map(|claims| Deduction {
                claims: claims.to_vec(),
                rows: rows.clone(),
                reasoning: reasoning.clone(),
            }));
            lines.push(WalkLine {
                sentence: last.0,
                rows: last.1,
                notes: notes.clone(),
                deductions: deductions.clone(),
            });
        }
        lines
    }

    /// The steps that one fact needs, and no others.
    pub fn fact(self, fact: &Fact, found: &Certainties) -> Message {
        let needed = steps::needed_for(found.steps.as_deref().unwrap_or_default(), &[fact.claim]);
        let said = needed.iter().map(|step| self.step(step)).reduce(then);
        said.unwrap_or_else(|| self.by_trial(&fact.rows, &[fact.claim]))
    }

    /// A step as whole sentences, with its conclusion.
    pub fn step(self, step: &Step) -> Message {
        let grid = Grid::of(self.space, &step.premises);
        let rows = self.rows(&step.rows);
        let fails = usize::from(step.facts.is_empty());
        let reason = match (&step.method, &self.turns(&step.rows)[..]) {
            (Method::Suppose(inner), _) => {
                let parts = inner.iter().map(|part| Some(self.step(part)));
                return sentences(
                    suppose(step.facts[0]),
                    parts.chain([Some(refuted(&step.facts))]),
                );
            }
            (&Method::Sum(counted), _) if let Some(sum) = Sum::of(counted, self.space, &grid) => {
                self.sum(&sum, rows)
            }
            (Method::Count, turns) => self.count(step, turns, &grid, fails),
            (_, &[turn]) => self.one_clue(step, turn),
            _ => msg!(
                "hb-step-rules",
                known = conclusion(&step.premises),
                fails = fails
            ),
        };
        if step.facts.is_empty() {
            return reason;
        }
        msg!(
            "hb-so",
            reason = reason,
            conclusion = conclusion(&step.facts)
        )
    }

    /// Gives the rule behind a step from one clue, or else the ways in which the clue can be met.
    fn one_clue(self, step: &Step, turn: Turn) -> Message {
        let (row, clue) = (self.rows(&step.rows), words(turn.clue));
        let is_of_guess = |claim: &Claim| turn.guess.count(claim.digit()) > 0;
        let stays = |claim: &Claim| matches!(*claim, Claim::NotAt { digit, place } if is_of_guess(claim) && turn.guess.digit(place) != digit);
        let fails = step.facts.is_empty();
        if !fails && turn.clue.blows == 0 && !self.space.repeats && step.facts.iter().all(stays) {
            return msg!("hb-step-no-blows", row = row);
        }
        // A clue that cannot be met is first met by what is known of its own digits.
        let (known, against): (Vec<_>, Vec<_>) = step
            .premises
            .iter()
            .partition(|claim| !fails || is_of_guess(claim));
        let ways = ways::to_place(self.space, turn, &known);
        let (known, said, but) = match ways::listed(&ways) {
            Some(ways) => (
                known,
                msg!("hb-step-ways", row = row, clue = clue, ways = ways),
                fails.then(|| msg!("hb-step-but", known = conclusion(&against))),
            ),
            None if fails => (
                step.premises.clone(),
                msg!("hb-step-no-way", row = row, clue = clue),
                None,
            ),
            None => (
                known,
                msg!("hb-step-tried", row = row, clue = clue, count = ways.len()),
                None,
            ),
        };
        if known.is_empty() {
            return sentences(said, [but]);
        }
        sentences(
            msg!("hb-step-since", known = conclusion(&known), said = said),
            [but],
        )
    }

    fn sum(self, sum: &Sum, row: Message) -> Message {
        let named = |claims: &[Claim]| match sum.counted {
            Counted::PlacesOf(_) => places(claims),
            _ => chips::digits(claims.iter().map(|claim| claim.digit()).unique()),
        };
        let count = sum.wanted;
        let need = match sum.counted {
            Counted::Digits => msg!("hb-sum-digits", count = count),
            Counted::PlacesOf(digit) => {
                let (left, digit) = (sum.sure.len() + sum.open.len(), chips::digits([digit]));
                return msg!("hb-sum-places", digit = digit, count = left);
            }
            Counted::DigitsAt(place) => {
                return msg!(
                    "hb-sum-place",
                    place = place + 1,
                    count = sum.sure.len() + sum.open.len()
                );
            }
            Counted::Right(_) => msg!("hb-sum-right", row = row, count = count),
            Counted::Hits(_) => msg!("hb-sum-hits", row = row, count = count),
            Counted::Blows(_) => msg!("hb-sum-blows", row = row, count = count),
            Counted::Missing(turn) => {
                let (found, length) = (turn.clue.shared(), self.space.length);
                msg!(
                    "hb-sum-missing",
                    row = row,
                    found = found,
                    length = length,
                    count = count
                )
            }
        };
        let all = [&sum.sure[..], &sum.open].concat();
        match sum.outcome() {
            Some(Outcome::Full) if count == 0 => msg!("hb-sum-none", need = need),
            Some(Outcome::Full) => msg!("hb-sum-full", need = need, digits = named(&sum.sure)),
            Some(Outcome::TooMany) => msg!(
                "hb-sum-too-many",
                need = need,
                digits = named(&sum.sure),
                count = sum.sure.len()
            ),
            Some(Outcome::TooFew) => msg!(
                "hb-sum-too-few",
                need = need,
                digits = named(&all),
                count = all.len()
            ),
            _ => msg!(
                "hb-sum-needed",
                need = need,
                digits = named(&all),
                count = all.len()
            ),
        }
    }

    /// Says what each clue still needs, and then does the sum if it is a plain one.
    fn count(self, step: &Step, turns: &[Turn], grid: &Grid, fails: usize) -> Message {
        let need_of = |turn: &Turn| {
            let digits = DigitSet::from_iter(turn.guess.digits());
            if self.space.repeats {
                return (u32::from(turn.clue.shared()), digits.without(grid.absent));
            }
            let found = digits.among(grid.present).count();
            (
                u32::from(turn.clue.shared()).saturating_sub(found),
                grid.undecided(digits),
            )
        };
        let needs = turns.iter().map(need_of).collect_vec();
        let clauses = step
            .rows
            .iter()
            .zip(&needs)
            .map(|(&row, &(count, digits))| {
                if digits.count() == u32::from(self.space.length) {
                    return msg!("hb-sum-right", row = self.rows(&[row]), count = count);
                }
                let id = if self.space.repeats {
                    "hb-count-pegs"
                } else {
                    "hb-count-need"
                };
                msg!(
                    id,
                    row = self.rows(&[row]),
                    count = count,
                    digits = chips::run(digits.digits())
                )
            });
        let needed = msg!("hb-count-needs", needs = list(clauses));
        let are_apart = needs
            .iter()
            .tuple_combinations()
            .all(|(a, b): (&(u32, DigitSet), &(u32, DigitSet))| a.1.among(b.1).count() == 0);
        let total = needs.iter().map(|need| need.0).sum::<u32>() + grid.present.count();
        let sum = match needs[..] {
            _ if are_apart && (!self.space.repeats || grid.present.count() == 0) => {
                let known = Some(grid.present.count()).filter(|&count| count > 0);
                let terms = needs.iter().map(|need| need.0).chain(known).join(" + ");
                let left = u32::from(self.space.length).checked_sub(total);
                let id = if left.is_some() {
                    "hb-count-total"
                } else {
                    "hb-count-excess"
                };
                msg!(
                    id,
                    terms = terms,
                    total = total,
                    length = self.space.length,
                    left = left.unwrap_or(0),
                    fails = fails
                )
            }
            [one, other]
                if !self.space.repeats
                    && let Some(said) = difference(one, other, fails) =>
            {
                said
            }
            _ if fails == 1 => msg!("hb-count-unmet"),
            _ => {
                let choices = ways::to_choose(self.space, turns, &step.premises);
                ways::listed(&choices).map_or_else(
                    || msg!("hb-count-tried", count = choices.len()),
                    |choices| msg!("hb-count-choices", choices = choices),
                )
            }
        };
        then(needed, sum)
    }

    fn supposition_in_brief(self, fact: Claim, rows: &[usize]) -> Message {
        let reason = msg!(
            "hb-suppose-brief",
            claim = conclusion(&[fact.opposite()]),
            rows = self.rows(rows)
        );
        msg!("hb-so", reason = reason, conclusion = conclusion(&[fact]))
    }

    fn by_trial(self, rows: &[usize], claims: &[Claim]) -> Message {
        let id = match *rows {
            [row]
                if matches!(
                    self.sheet[row],
                    Evidence::Target { .. } | Evidence::Shown { .. }
                ) =>
            {
                "hb-by-item"
            }
            _ => "hb-by-trial",
        };
        msg!(id, rows = self.rows(rows), conclusion = conclusion(claims))
    }

    fn rows(self, rows: &[usize]) -> Message {
        chips::proof(rows.iter().copied(), self.sheet)
    }

    fn turns(self, rows: &[usize]) -> Vec<Turn> {
        rows.iter()
            .filter_map(|&row| self.sheet[row].turn())
            .collect()
    }
}

/// Compares two needs, if the larger takes all the digits that the other lacks, or more than those.
fn difference(one: (u32, DigitSet), other: (u32, DigitSet), fails: usize) -> Option<Message> {
    [(one, other), (other, one)]
        .into_iter()
        .find_map(|(larger, smaller)| {
            let (extra, own) = (
                larger.0.checked_sub(smaller.0)?,
                larger.1.without(smaller.1),
            );
            let shared = chips::run(larger.1.among(smaller.1).digits());
            let id = if own.count() == 0 && extra == 0 {
                "hb-count-within"
            } else {
                "hb-count-difference"
            };
            (extra >= own.count()).then(|| {
                msg!(
                    id,
                    shared = shared,
                    most = smaller.0,
                    extra = extra,
                    fails = fails
                )
            })
        })
}

fn then(first: Message, next: Message) -> Message {
    sentences(first, [Some(next)])
}

fn suppose(fact: Claim) -> Message {
    msg!("hb-suppose", claim = conclusion(&[fact.opposite()]))
}

fn refuted(facts: &[Claim]) -> Message {
    msg!("hb-suppose-fails", conclusion = conclusion(facts))
}

fn places(claims: &[Claim]) -> Message {
    list(
        claims
            .iter()
            .filter_map(|claim| claim.place())
            .map(|place| verbatim(place + 1)),
    )
}
