//! The fewest guesses in total that find each of some secrets, by branch and bound.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::code::{Clue, Code, Space, Turn};
use super::renaming::symmetries;
use super::survey::every_code;
use crate::support::random::Random;
use crate::support::stop::{Budget, Stop};

/// A bit for each clue. Codes of up to six digits have 28.
type Clues = u32;
const CLUES: usize = Clues::BITS as usize;
const LONGEST: u8 = 6;
const MOST_GUESSES: u64 = 33_000;
/// Clues to hold in memory, at five bytes each.
const MOST_CLUES: u64 = 16_000_000;

/// An index into the secrets of one search.
type Secret = u16;
/// A bit for each digit.
type Digits = u16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solution {
    /// Over all the secrets.
    pub total: u32,
    pub guess: Code,
}

/// `secrets` are all that fit `turns`. `None` once stopped, or past the budget, in which a billion is about a second.
pub fn solve(
    space: Space,
    turns: &[Turn],
    secrets: &[Code],
    budget: &mut Budget,
    stop: &Stop,
) -> Option<Solution> {
    let clues = space.size() * secrets.len() as u64;
    let is_too_large = space.length > LONGEST
        || space.size() > MOST_GUESSES
        || clues > MOST_CLUES.min(budget.left() / 40);
    if is_too_large || secrets.is_empty() || stop.is_raised() {
        return None;
    }
    // Digits that are in no secret are all alike, here and at every later turn.
    let absent = space
        .digits()
        .filter(|&digit| secrets.iter().all(|secret| secret.count(digit) == 0))
        .fold(0, |set, digit| set | 1 << digit);
    let others = every_code(space).into_iter().filter(|&code| {
        is_first_of_its_kind(code, absent) && secrets.binary_search(&code).is_err()
    });
    let guesses = secrets.iter().copied().chain(others).collect_vec();
    let played = turns.iter().map(|turn| turn.guess).collect_vec();
    let fresh = played.iter().fold(
        space.digits().fold(0, |set, digit| set | 1 << digit) & !absent,
        |set, &guess| set & !digits_of(guess),
    );

    // Of first guesses that are mirror images under the clues so far, one is enough.
    let mirrors = if space.length <= 4 {
        symmetries(space, &played)
    } else {
        Vec::new()
    };
    let least = |code: Code| first_of_its_kind(first_of_its_kind(code, fresh), absent);
    let allowed = guesses
        .iter()
        .map(|&guess| {
            mirrors
                .iter()
                .all(|mirror| least(mirror.code(guess)) >= guess)
        })
        .collect_vec();

    budget.spend(20 * clues);
    let mut search = Search::new(guesses, secrets.len(), budget.left(), stop);
    let all = (0..secrets.len() as Secret).collect_vec();
    let best = search.best(&all, u32::MAX, fresh, |guess| allowed[guess]);
    budget.spend(budget.left() - search.work_left);
    let (total, guess) = best?;
    Some(Solution {
        total,
        guess: search.guesses[guess?],
    })
}

fn digits_of(code: Code) -> Digits {
    code.digits().fold(0, |set, digit| set | 1 << digit)
}

/// The code with those of its digits that are `alike` renamed to the lowest, in order of appearance.
fn first_of_its_kind(code: Code, alike: Digits) -> Code {
    let (mut unused, mut names) = (alike, [None; 10]);
    Code::new(code.digits().map(|digit| match alike >> digit & 1 {
        0 => digit,
        _ => *names[usize::from(digit)].get_or_insert_with(|| {
            let lowest = unused.trailing_zeros() as u8;
            unused &= unused - 1;
            lowest
        }),
    }))
}

fn is_first_of_its_kind(code: Code, mut alike: Digits) -> bool {
    alike.count_ones() < 2
        || code.digits().all(|digit| {
            let in_turn = alike >> digit & 1 == 0 || alike.trailing_zeros() == u32::from(digit);
            alike &= !(1 << digit);
            in_turn
        })
}

/// The least total if each guess finds one secret and splits the rest `ways` ways.
fn least_total(secrets: usize, ways: u32) -> u32 {
    let (mut total, mut left, mut found) = (0, secrets, 1);
    while left > 0 {
        total += left;
        (left, found) = (left.saturating_sub(found), found * ways.max(1) as usize);
    }
    total as u32
}

/// What is proved of the total for a set of secrets.
#[derive(Clone, Copy)]
struct Bound {
    least: u32,
    exact: bool,
}

struct Search<'a> {
    /// The secrets come first, so a secret's index is also that of guessing it.
    guesses: Vec<Code>,
    /// The clue's index, by guess and then secret.
    by_guess: Vec<Vec<u8>>,
    /// The clue's bit, by secret and then guess, so that one pass serves every guess.
    by_secret: Vec<Vec<Clues>>,
    /// A random number for each secret. A set of secrets is known by the sum.
    tags: Vec<u128>,
    known: FxHashMap<u128, Bound>,
    /// The most clues, other than a win, that any guess has.
    ways: u32,
    /// For a set of each size: sixteen times its likely total, and its least possible one.
    by_size: Vec<(u32, u32)>,
    work_left: u64,
    stop: &'a Stop,
}

impl<'a> Search<'a> {
    fn new(guesses: Vec<Code>, secrets: usize, work_left: u64, stop: &'a Stop) -> Self {
        let row = |&guess: &Code| {
            guesses[..secrets]
                .iter()
                .map(|secret| Clue::index(secret.clue(guess)) as u8)
                .collect_vec()
        };
        let by_guess = guesses.iter().map(row).collect_vec();
        // Working the clues out again is quicker than reading the other table across its rows.
        let bits = |&secret: &Code| {
            guesses
                .iter()
                .map(|guess| 1 << guess.clue(secret).index())
                .collect()
        };
        let by_secret = guesses[..secrets].iter().map(bits).collect();
        let mut random = Random::new(0);
        let tags = (0..secrets)
            .map(|_| (random.below(usize::MAX) as u128) << 64 | random.below(usize::MAX) as u128)
            .collect();
        let win = Clue::index(guesses[0].clue(guesses[0]));
        let ways = |row: &Vec<u8>| {
            (row.iter().fold(0, |clues: Clues, clue| clues | 1 << clue) & !(1 << win)).count_ones()
        };
        let ways = by_guess.iter().map(ways).max().unwrap_or(1);
        let likely = |size: f64| (16.0 * size * (1.0 + size.max(1.0).ln() / 2.0)) as u32;
        let by_size = (0..=secrets)
            .map(|size| (likely(size as f64), least_total(size, ways)))
            .collect();
        Self {
            guesses,
            by_guess,
            by_secret,
            tags,
            known: FxHashMap::default(),
            ways,
            by_size,
            work_left,
            stop,
        }
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self
            .work_left
            .checked_sub(work as u64)
            .filter(|_| !self.stop.is_raised())?;
        Some(())
    }

    fn key(&self, set: &[Secret]) -> u128 {
        set.iter().fold(0, |key, &secret| {
            key.wrapping_add(self.tags[usize::from(secret)])
        })
    }

    /// For each of some guesses, its number of different clues. That and one more if it may be the
    /// secret is its *merit*. With `n` secrets no total after it is below `3n` less its merit, for
    /// each clue's first secret takes two guesses, and its others at least three.
    fn count_clues(&self, set: &[Secret], first: usize, counts: &mut [u32]) {
        counts.fill(0);
        for rows in set.chunks(4) {
            let row = |index: usize| {
                &self.by_secret[usize::from(rows[index.min(rows.len() - 1)])]
                    [first..first + counts.len()]
            };
            let (a, b, c, d) = (row(0), row(1), row(2), row(3));
            for (index, clues) in counts.iter_mut().enumerate() {
                *clues |= a[index] | b[index] | c[index] | d[index];
            }
        }
        counts
            .iter_mut()
            .for_each(|clues| *clues = clues.count_ones());
    }

    fn merits(&mut self, set: &[Secret]) -> Option<Vec<u32>> {
        self.spend((set.len() + 8) * self.guesses.len() / 5)?;
        let mut merits = vec![0; self.guesses.len()];
        self.count_clues(set, 0, &mut merits);
        set.iter()
            .for_each(|&secret| merits[usize::from(secret)] += 1);
        Some(merits)
    }

    /// What can be said of a set without trying any guess out.
    fn bound(&mut self, set: &[Secret]) -> Option<Bound> {
        let (count, key) = (set.len() as u32, self.key(set));
        if count <= 2 {
            return Some(Bound {
                least: 2 * count - 1,
                exact: true,
            });
        } else if let Some(&bound) = self.known.get(&key) {
            return Some(bound);
        }
        self.spend(100 + set.len() * set.len())?;
        let clues = |&guess: &Secret| {
            let row = &self.by_guess[usize::from(guess)];
            set.iter()
                .fold(0, |clues: Clues, &secret| {
                    clues | 1 << row[usize::from(secret)]
                })
                .count_ones()
        };
        // The other guesses are looked at only until one has all the merit that such a guess can have.
        let (mut merit, mut counts) = (set.iter().map(clues).max()? + 1, [0; 128]);
        for first in (0..self.guesses.len()).step_by(counts.len()) {
            if merit >= count.min(self.ways) {
                break;
            }
            let counts = &mut counts[..(self.guesses.len() - first).min(128)];
            self.count_clues(set, first, counts);
            merit = counts.iter().fold(merit, |most, &clues| most.max(clues));
            self.spend((set.len() + 8) * counts.len() / 5)?;
        }
        let bound = Bound {
            least: (3 * count - merit).max(least_total(set.len(), merit.min(self.ways))),
            exact: merit >= count,
        };
        self.known.insert(key, bound);
        Some(bound)
    }

    /// The total if it is below `limit`, and otherwise a bound of at least that.
    fn total(&mut self, set: &[Secret], limit: u32, fresh: Digits) -> Option<u32> {
        let bound = self.bound(set)?;
        if bound.exact || bound.least >= limit {
            return Some(bound.least);
        }
        let (least, guess) = self.best(set, limit, fresh, |_| true)?;
        self.known.insert(
            self.key(set),
            Bound {
                least,
                exact: guess.is_some(),
            },
        );
        Some(least)
    }

    /// The best total below `limit` with its guess, or else `limit`.
    fn best(
        &mut self,
        set: &[Secret],
        limit: u32,
        fresh: Digits,
        allowed: impl Fn(usize) -> bool,
    ) -> Option<(u32, Option<usize>)> {
        let (merits, count) = (self.merits(set)?, set.len() as u32);
        let most = merits.iter().copied().max()?;
        let (mut best, mut tried) = ((limit, None), FxHashSet::default());
        // In a small set the guesses of most merit usually rule the others out unexamined.
        let tiers = if count < 30 {
            &[most..most + 1, most - 1..most, 2..most - 1][..]
        } else {
            &[2..most + 1, 0..0]
        };
        for tier in tiers.iter().filter(|tier| !tier.is_empty()) {
            let hopeful = |&guess: &usize| {
                tier.contains(&merits[guess])
                    && 3 * count - merits[guess] < best.0
                    && is_first_of_its_kind(self.guesses[guess], fresh)
                    && allowed(guess)
            };
            let options = (0..merits.len())
                .filter(hopeful)
                .map(|guess| (self.weigh(set, guess), guess))
                .sorted_unstable()
                .collect_vec();
            self.spend(merits.len() + options.len() * (60 + 2 * set.len()))?;
            for ((_, least), guess) in options {
                if count + least >= best.0 {
                    continue;
                }
                let groups = self.split(set, guess);
                let shape = groups.iter().fold(0u128, |shape, group| {
                    shape ^ self.key(group).wrapping_pow(3)
                });
                self.spend(300 + 10 * set.len())?;
                if groups.iter().all(|group| group.len() < set.len()) && tried.insert(shape) {
                    let total = self.total_of_groups(
                        &groups,
                        best.0 - count,
                        fresh & !digits_of(self.guesses[guess]),
                    )?;
                    best = if count + total < best.0 {
                        (count + total, Some(guess))
                    } else {
                        best
                    };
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
        fresh: Digits,
    ) -> Option<u32> {
        let mut parts = groups
            .iter()
            .map(|group| self.by_size[group.len()].1)
            .collect_vec();
        for exact in [false, true] {
            for (index, group) in groups.iter().enumerate() {
                let others = parts.iter().sum::<u32>() - parts[index];
                if others + parts[index] >= limit {
                    return Some(limit);
                }
                parts[index] = if exact {
                    self.total(group, limit - others, fresh)?
                } else {
                    self.bound(group)?.least
                };
            }
        }
        Some(parts.iter().sum())
    }

    /// The sums of [`Self::by_size`] over the groups that a guess leaves.
    fn weigh(&self, set: &[Secret], guess: usize) -> (u32, u32) {
        let (mut sizes, row) = ([0; CLUES], &self.by_guess[guess]);
        for &secret in set {
            sizes[usize::from(row[usize::from(secret)]) % CLUES] +=
                usize::from(usize::from(secret) != guess);
        }
        sizes.iter().fold((0, 0), |(likely, least), &size| {
            (likely + self.by_size[size].0, least + self.by_size[size].1)
        })
    }

    /// The secrets other than the guess itself by their clues, the largest group first.
    fn split(&self, set: &[Secret], guess: usize) -> Vec<Vec<Secret>> {
        let mut groups = vec![Vec::new(); CLUES];
        for &secret in set.iter().filter(|&&secret| usize::from(secret) != guess) {
            groups[usize::from(self.by_guess[guess][usize::from(secret)])].push(secret);
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_unstable_by_key(|group| Reverse(group.len()));
        groups
    }
}
