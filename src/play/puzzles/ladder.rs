//! The puzzles of a run, which follow from its seed alone.

use std::collections::HashSet;
use std::sync::Arc;

use super::AnyPuzzles;
use crate::model::puzzle::{Puzzle, Topic};
use crate::model::record::Id;
use crate::play::GameList;
use crate::play::hooks::puzzles::Rung;
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::training::{Course, PuzzleRequest};

/// A run of one topic comes to that topic's hardest puzzles after this many.
const PUZZLES_TO_THE_TOP: usize = 40;

#[derive(Clone)]
pub struct Ladder {
    /// The games, which take turns.
    games: Vec<&'static dyn AnyPuzzles>,
    topic: Option<&'static Topic>,
    seed: u64,
    given: HashSet<Id>,
    step: usize,
}

impl Ladder {
    pub fn new(game_list: GameList, course: &Course, seed: u64) -> Self {
        let is_wanted =
            |puzzles: &&dyn AnyPuzzles| course.game.is_none_or(|game| game == puzzles.game());
        Self {
            games: game_list.all_puzzles().filter(is_wanted).collect(),
            topic: course.topic,
            seed,
            given: HashSet::new(),
            step: 0,
        }
    }

    /// Makes the next puzzle. It gives `None` once stopped, and if no game has puzzles.
    pub fn climb(&mut self, stop: &Stop) -> Option<Puzzle> {
        let game = self.games[self.step.checked_rem(self.games.len())?];
        let mut random = Random::nth(self.seed, self.step as u64);
        let (topic, rating) = match self.topic {
            Some(topic) => (
                topic,
                between(
                    *topic.ratings.start(),
                    *topic.ratings.end(),
                    self.step,
                    PUZZLES_TO_THE_TOP,
                ),
            ),
            None => {
                let (rung, rating) = rung_at(game.rush(), self.step)?;
                (*random.pick(rung.topics)?, rating)
            }
        };
        let order = PuzzleRequest {
            topic,
            rating,
            random,
            tried: Arc::default(),
        };
        let puzzle = game.fill_for_rush(order, &self.given, stop)?;
        self.given.insert(puzzle.id.clone());
        self.step += 1;
        Some(puzzle)
    }
}

/// The rung that a step is on, and the rating there.
fn rung_at(rungs: &[Rung], step: usize) -> Option<(&Rung, u16)> {
    let index = rungs.iter().rposition(|rung| rung.after <= step)?;
    let rung = &rungs[index];
    let on_the_way_to = |next: &Rung| {
        between(
            rung.rating,
            next.rating,
            step - rung.after,
            next.after - rung.after,
        )
    };
    Some((
        rung,
        rungs.get(index + 1).map_or(rung.rating, on_the_way_to),
    ))
}

fn between(low: u16, high: u16, step: usize, steps: usize) -> u16 {
    low + (usize::from(high - low) * step.min(steps) / steps) as u16
}
