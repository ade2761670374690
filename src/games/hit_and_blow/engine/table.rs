//! Solutions for the presets after up to two guesses, whichever they were.
//!
//! A line is the rules, the turns under their canonical names, a colon, the total and the guess.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use itertools::Itertools;

use super::super::code::{Code, Space, Turn};
use super::renaming::Renaming;
use super::search::{self, Solution};
use super::survey::every_code;
use crate::support::stop::{Budget, Stop};

static TABLE: &str = include_str!("../../../../assets/engines/hit-and-blow.txt");

pub const SPACES: [Space; 3] = [
    Space {
        length: 3,
        symbols: 10,
        repeats: false,
    },
    Space {
        length: 4,
        symbols: 6,
        repeats: true,
    },
    Space {
        length: 4,
        symbols: 10,
        repeats: false,
    },
];
const DEPTH: usize = 2;
/// Fewer secrets than this are solved at once.
const FEWEST_SECRETS: usize = 40;

/// The start of a position's line, and the renaming that leads to it.
fn question(space: Space, turns: &[Turn]) -> Option<(String, Renaming)> {
    // The order of the turns makes no difference to what remains.
    let named = |order: Vec<Turn>| {
        let renaming =
            Renaming::canonical(space, &order.iter().map(|turn| turn.guess).collect_vec())?;
        let turns = renaming
            .turns(&order)
            .iter()
            .map(|turn| format!("+{turn}"))
            .join("");
        Some((
            format!("{}/{}{turns}:", space.length, space.symbols),
            renaming,
        ))
    };
    turns
        .iter()
        .copied()
        .permutations(turns.len())
        .filter_map(named)
        .min_by(|a, b| a.0.cmp(&b.0))
}

fn parse(space: Space, answer: &str, renaming: &Renaming) -> Option<Solution> {
    let (total, guess) = answer.trim().split_once(' ')?;
    Some(Solution {
        total: total.parse().ok()?,
        guess: renaming.inverse(space).code(guess.parse().ok()?),
    })
}

pub fn look_up(space: Space, turns: &[Turn]) -> Option<Solution> {
    let turns = turns.iter().copied().unique().collect_vec();
    let (question, renaming) =
        (SPACES.contains(&space) && turns.len() <= DEPTH).then(|| question(space, &turns))??;
    parse(
        space,
        TABLE
            .lines()
            .find_map(|line| line.strip_prefix(&question))?,
        &renaming,
    )
}

/// The secrets by the turn that `guess` would make, without the one that it finds.
pub fn split(secrets: &[Code], guess: Code) -> BTreeMap<Turn, Vec<Code>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    secrets
        .iter()
        .filter(|&&secret| secret != guess)
        .for_each(|&secret| {
            groups
                .entry(Turn::against(secret, guess))
                .or_default()
                .push(secret)
        });
    groups
}

struct Position {
    turns: Vec<Turn>,
    secrets: Vec<Code>,
}

impl Position {
    /// One guess of each kind that the turns so far can tell apart.
    fn guesses(&self, space: Space) -> Vec<Code> {
        let with = |guess: Code| {
            self.turns
                .iter()
                .map(|turn| turn.guess)
                .chain([guess])
                .collect_vec()
        };
        let kind = |guess: Code| Some(Renaming::canonical(space, &with(guess))?.code(guess));
        every_code(space)
            .into_iter()
            .filter_map(kind)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    fn after(&self, guess: Code) -> impl Iterator<Item = Self> {
        split(&self.secrets, guess)
            .into_iter()
            .map(|(turn, secrets)| Self {
                turns: [&self.turns[..], &[turn]].concat(),
                secrets,
            })
    }
}

/// The lines for one of [`SPACES`]. The deepest positions are searched, and the rest follow from
/// them. `answer_all` gets the questions of one depth, and a way to work each one out.
pub fn make<E>(
    space: Space,
    mut answer_all: impl FnMut(
        &[String],
        &(dyn Fn(usize) -> Option<String> + Sync),
    ) -> Result<Vec<String>, E>,
) -> Result<String, E> {
    let mut layers = vec![vec![Position {
        turns: Vec::new(),
        secrets: every_code(space),
    }]];
    for depth in 0..DEPTH {
        let next = layers[depth].iter().flat_map(|from| {
            from.guesses(space)
                .into_iter()
                .flat_map(|guess| from.after(guess))
        });
        let is_new = |position: &Position| {
            position.secrets.len() >= FEWEST_SECRETS && position.turns.iter().all_unique()
        };
        layers.push(
            next.filter(is_new)
                .unique_by(|position| question(space, &position.turns).map(|asked| asked.0))
                .collect(),
        );
    }
    let answers = Mutex::new(BTreeMap::<String, String>::new());
    let solved = |position: &Position| {
        let (question, renaming) = question(space, &position.turns)?;
        let stored = answers
            .lock()
            .ok()?
            .get(&question)
            .and_then(|answer| parse(space, answer, &renaming));
        stored.or_else(|| {
            search::solve(
                space,
                &position.turns,
                &position.secrets,
                &mut Budget::unlimited(),
                &Stop::never(),
            )
        })
    };
    let derived = |position: &Position| {
        let useful = |&guess: &Code| {
            position
                .after(guess)
                .all(|next| next.secrets.len() < position.secrets.len())
        };
        let solution = |guess| {
            let rest: Option<u32> = position
                .after(guess)
                .map(|next| Some(solved(&next)?.total))
                .sum();
            Some(Solution {
                total: position.secrets.len() as u32 + rest?,
                guess,
            })
        };
        let solutions: Option<Vec<_>> = position
            .guesses(space)
            .into_iter()
            .filter(useful)
            .map(solution)
            .collect();
        solutions?
            .into_iter()
            .min_by_key(|solution| (solution.total, !position.secrets.contains(&solution.guess)))
    };
    for (depth, layer) in layers.iter().enumerate().rev() {
        let (questions, renamings): (Vec<_>, Vec<_>) = layer
            .iter()
            .filter_map(|position| question(space, &position.turns))
            .unzip();
        let found = answer_all(&questions, &|index| {
            let solution = if depth == DEPTH {
                solved(&layer[index])
            } else {
                derived(&layer[index])
            }?;
            Some(format!(
                "{} {}",
                solution.total,
                renamings[index].code(solution.guess)
            ))
        })?;
        answers.lock().into_iter().for_each(|mut answers| {
            answers.extend(questions.iter().cloned().zip(found.iter().cloned()))
        });
    }
    Ok(answers
        .into_inner()
        .unwrap_or_default()
        .iter()
        .map(|(question, answer)| format!("{question} {answer}\n"))
        .collect())
}
