//! Solutions for the presets after up to two guesses, whichever they were.
//!
//! A line is a question and its answer, as in `3/10+012=0,0+013=0,1: 203 345`. The question is the
//! rules and the turns under their canonical names, and the answer is the total and the guess.

use itertools::Itertools;

use super::renaming::Renaming;
use super::search::Solution;
use crate::games::hit_and_blow::code::{Space, Turn};

static TABLE: &str = include_str!("../../../../assets/engines/hit-and-blow.txt");

pub const SPACES: [Space; 3] = [Space::THREE, Space::MASTERMIND, Space::CLASSIC];
/// The most turns that a question has.
pub const DEPTH: usize = 2;

pub fn look_up(space: Space, turns: &[Turn]) -> Option<Solution> {
    let turns = turns.iter().copied().unique().collect_vec();
    if !SPACES.contains(&space) || turns.len() > DEPTH {
        return None;
    }
    let question = Question::new(space, &turns)?;
    let mut lines = TABLE.lines();
    let answer = lines.find_map(|line| line.strip_prefix(&question.text))?;
    question.read_answer(answer)
}

/// A position as the table knows it.
pub struct Question {
    /// The start of its line, which all positions that are alike share.
    pub text: String,
    space: Space,
    /// The renaming from the game's names to the table's.
    renaming: Renaming,
}

impl Question {
    /// The order of the turns makes no difference to what remains, so the least text stands for all.
    pub fn new(space: Space, turns: &[Turn]) -> Option<Self> {
        let orders = turns.iter().copied().permutations(turns.len());
        let questions = orders.filter_map(|order| Self::in_order(space, &order));
        questions.min_by(|a, b| a.text.cmp(&b.text))
    }

    fn in_order(space: Space, turns: &[Turn]) -> Option<Self> {
        let guesses = turns.iter().map(|turn| turn.guess).collect_vec();
        let renaming = Renaming::canonical(space, &guesses)?;
        let renamed = renaming.turns(turns);
        let written = renamed.iter().map(|turn| format!("+{turn}")).join("");
        Some(Self {
            text: format!("{}/{}{written}:", space.length, space.symbols),
            space,
            renaming,
        })
    }

    pub fn read_answer(&self, answer: &str) -> Option<Solution> {
        let (total, guess) = answer.trim().split_once(' ')?;
        let back = self.renaming.inverse(self.space);
        Some(Solution {
            total: total.parse().ok()?,
            guess: back.code(guess.parse().ok()?),
        })
    }

    pub fn write_answer(&self, solution: Solution) -> String {
        format!("{} {}", solution.total, self.renaming.code(solution.guess))
    }
}
