//! Works out the [table](super::table). The deepest positions are searched, and the rest follow.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::renaming::Renaming;
use super::search::{self, Solution};
use super::splits::split;
use super::table::{DEPTH, Question};
use super::walk::every_code;
use crate::games::hit_and_blow::code::{Code, Evidence, Space, Turn};
use crate::support::stop::{Budget, Stop};

/// Fewer secrets than this are solved at once, and need no line.
const FEWEST_SECRETS: usize = 40;

/// Works out the answer to the question with some index.
type Answerer<'a> = dyn Fn(usize) -> Option<String> + Sync + 'a;
/// The answers, by the text of their questions.
type Answers = BTreeMap<String, String>;

/// The lines for one space. `answer_all` gets the questions of one depth at a time.
pub fn make<E>(
    space: Space,
    mut answer_all: impl FnMut(&[String], &Answerer) -> Result<Vec<String>, E>,
) -> Result<String, E> {
    let mut answers = Answers::new();
    for layer in layers(space).iter().rev() {
        let questions = layer.iter().filter_map(Node::question).collect_vec();
        let texts = questions.iter().map(|asked| asked.text.clone());
        let texts = texts.collect_vec();
        let found = answer_all(&texts, &|index| {
            let position = &layer[index];
            let solution = if position.turns.len() == DEPTH {
                position.search()
            } else {
                position.derive(&answers)
            };
            Some(questions[index].write_answer(solution?))
        })?;
        answers.extend(texts.into_iter().zip(found));
    }
    let line = |(question, answer)| format!("{question} {answer}\n");
    Ok(answers.into_iter().map(line).collect())
}

/// For each number of turns, one position of each kind that needs a line.
fn layers(space: Space) -> Vec<Vec<Node>> {
    let start = Node {
        space,
        turns: Vec::new(),
        secrets: every_code(space),
    };
    let mut layers = vec![vec![start]];
    for depth in 0..DEPTH {
        let next = layers[depth]
            .iter()
            .flat_map(Node::successors)
            .filter(Node::needs_line)
            .unique_by(|position| position.question().map(|question| question.text))
            .collect();
        layers.push(next);
    }
    layers
}

struct Node {
    space: Space,
    turns: Vec<Turn>,
    secrets: Vec<Code>,
}

impl Node {
    fn question(&self) -> Option<Question> {
        Question::new(self.space, &self.turns)
    }

    fn needs_line(&self) -> bool {
        self.secrets.len() >= FEWEST_SECRETS && self.turns.iter().all_unique()
    }

    /// One guess of each kind that the turns so far can tell apart.
    fn guesses(&self) -> BTreeSet<Code> {
        let canonical = |guess: Code| {
            let played = self.turns.iter().map(|turn| turn.guess);
            let guesses = played.chain([guess]).collect_vec();
            Some(Renaming::canonical(self.space, &guesses)?.code(guess))
        };
        let codes = every_code(self.space);
        codes.into_iter().filter_map(canonical).collect()
    }

    /// A position for each clue that the guess can get, other than a win.
    fn after(&self, guess: Code) -> impl Iterator<Item = Self> {
        let groups = split(&self.secrets, guess);
        groups.into_iter().map(|(turn, secrets)| Self {
            space: self.space,
            turns: [&self.turns[..], &[turn]].concat(),
            secrets,
        })
    }

    fn successors(&self) -> impl Iterator<Item = Self> {
        let guesses = self.guesses();
        guesses.into_iter().flat_map(|guess| self.after(guess))
    }

    fn search(&self) -> Option<Solution> {
        let mut budget = Budget::unlimited();
        let stop = Stop::never();
        let rows = Evidence::of_turns(&self.turns);
        search::solve(self.space, &rows, &self.secrets, &mut budget, &stop).ok()
    }

    fn look_up(&self, answers: &Answers) -> Option<Solution> {
        let question = self.question()?;
        question.read_answer(answers.get(&question.text)?)
    }

    /// The best guess, given the `answers` for the positions that are a turn deeper.
    fn derive(&self, answers: &Answers) -> Option<Solution> {
        let is_unchanged = |next: Self| next.secrets.len() == self.secrets.len();
        let mut solutions = Vec::new();
        for guess in self.guesses() {
            if self.after(guess).any(is_unchanged) {
                continue;
            }
            let mut total = self.secrets.len() as u32;
            for next in self.after(guess) {
                total += next.look_up(answers).or_else(|| next.search())?.total;
            }
            solutions.push(Solution { total, guess });
        }
        solutions.into_iter().min_by_key(|solution| {
            let cannot_win_now = !self.secrets.contains(&solution.guess);
            (solution.total, cannot_win_now)
        })
    }
}
