//! Times each move of a game, and finds the pattern that it took to prove.

use itertools::Itertools;

use super::topics::{BASIC, topic_of};
use crate::games::minesweeper::engine::proof::{Proof, Prover};
use crate::games::minesweeper::engine::{Content, Known, Logic, Odds};
use crate::games::minesweeper::grid::{Cell, Map};
use crate::games::minesweeper::moves::{Click, Move};
use crate::games::minesweeper::position::{Cover, Minefield};
use crate::model::line::TimedLine;
use crate::model::pace::WASTED;
use crate::model::pace::{Pace, Pause};
use crate::model::puzzle::Topic;
use crate::support::stop::{Budget, Stop};

const LEFT: &str = "left";
const RIGHT: &str = "right";
const CHORD: &str = "chord";
pub const CLICK_KINDS: &[&str] = &[LEFT, RIGHT, CHORD, WASTED];
const MOST_PAUSES: usize = 3;
/// A player sees a pattern near the cell, so a proof is sought among this many numbers.
const PROOF_REACH: usize = 80;
/// What a whole game may take, in the units of [`Odds::work`]. Expert takes about a hundredth.
const WORK: u64 = 1_000_000_000;
/// What a count or a proof costs for each cell of the board, besides its own work.
const CELL_WORK: usize = 20;

pub fn pace(game: &TimedLine<Minefield>, stop: &Stop) -> Pace {
    let mut pace = Pace::default();
    let mut follower = Follower::new(&game.line.start, stop);
    game.line.walk(|step| {
        let kind = match step.made.click {
            Click::Open => LEFT,
            Click::Flag => RIGHT,
            Click::Chord => CHORD,
        };
        *pace.clicks.entry(kind.into()).or_default() += 1;
        // There was nothing to think about before the first click.
        if step.before.clicks() == 0 {
            return;
        }
        let ms = game.pauses_ms[step.index].try_into().unwrap_or(u32::MAX);
        let topic = follower
            .topic_of(step.before, *step.made)
            .map(|topic| topic.name.to_owned());
        if let Some(topic) = topic.clone() {
            pace.times.entry(topic).or_default().push(ms);
        }
        let number = step.index as u32 + 1;
        pace.pauses.push(Pause { ms, number, topic });
    });
    let pauses = std::mem::take(&mut pace.pauses).into_iter();
    pace.pauses = pauses
        .k_largest_by_key(MOST_PAUSES, |pause| pause.ms)
        .collect();
    pace
}

/// Follows a game, and remembers what the player has worked out.
struct Follower<'a> {
    /// The opened numbers, without deductions.
    seen: Logic,
    /// The same, with all that has been deduced.
    logic: Logic,
    shown: usize,
    /// The mines that earlier moves rested on. They cost no thought again, flagged or not.
    found: Map<bool>,
    budget: Budget,
    stop: &'a Stop,
}

impl<'a> Follower<'a> {
    fn new(start: &Minefield, stop: &'a Stop) -> Self {
        let logic = Logic::new(start.grid, start.mines);
        Self {
            seen: logic.clone(),
            logic,
            shown: 0,
            found: Map::new(start.grid, false),
            budget: Budget::new(WORK),
            stop,
        }
    }

    /// It gives `None` for a guess, an error, a flag taken off, and a proof past the limits.
    fn topic_of(&mut self, before: &Minefield, made: Move) -> Option<&'static Topic> {
        for &cell in &before.opened()[self.shown..] {
            self.seen.reveal(cell, before.layout.number(cell));
            self.logic.reveal(cell, before.layout.number(cell));
        }
        self.shown = before.opened().len();
        let (cell, content) = match made.click {
            Click::Flag => (before.grid.cell(made.at)?, Content::Mine),
            Click::Open | Click::Chord => (*before.targets(made).ok()?.first()?, Content::Safe),
        };
        let is_plain = before.cover[cell] == Cover::Hidden && !before.has_question_mark(cell);
        if !is_plain || !self.is_certain(cell, content) {
            return None;
        }
        let topic = if self.takes_one_number(before, cell, content) {
            &BASIC
        } else {
            topic_of(&self.prove(cell, content)?)
        };
        self.found[cell] = content == Content::Mine;
        Some(topic)
    }

    fn is_certain(&mut self, cell: Cell, content: Content) -> bool {
        self.logic.deduce();
        if self.logic.is_unknown(cell) && !self.budget.is_spent() {
            let work = Odds::deduce(&mut self.logic, self.stop).map_or(0, |odds| odds.work);
            self.spend(work);
        }
        let wanted = if content == Content::Mine {
            Known::Mine
        } else {
            Known::Safe
        };
        self.logic.known(cell) == wanted
    }

    fn takes_one_number(&self, field: &Minefield, cell: Cell, content: Content) -> bool {
        let is_open = |cell: Cell| field.cover[cell] == Cover::Open;
        let mut numbers = field.grid.neighbours(cell).filter(|&near| is_open(near));
        numbers.any(|number| {
            let counts = |&near: &Cell| match content {
                Content::Mine => !is_open(near),
                Content::Safe => self.found[near],
            };
            field.grid.neighbours(number).filter(counts).count()
                == usize::from(field.layout.number(number))
        })
    }

    /// The steps of a cell's proof that are new to the player.
    fn prove(&mut self, cell: Cell, content: Content) -> Option<Proof> {
        if self.budget.is_spent() {
            return None;
        }
        let is_found = |cell| self.found[cell];
        let mut prover = Prover::new(&self.seen, &is_found, self.stop);
        prover.reach = PROOF_REACH;
        let proof = prover.simplest(&[cell], content).map(|mut proof| {
            proof.steps.retain(|step| !step.is_old_news(is_found));
            proof
        });
        let work = prover.work;
        self.spend(work);
        for step in proof.iter().flat_map(|proof| &proof.steps) {
            step.mines.iter().for_each(|&mine| self.found[mine] = true);
        }
        proof
    }

    fn spend(&mut self, work: usize) {
        self.budget
            .spend((work + CELL_WORK * self.seen.grid.area()) as u64);
    }
}
