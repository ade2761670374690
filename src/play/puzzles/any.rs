//! A game's puzzles without their types.

use std::collections::HashSet;
use std::marker::PhantomData;

use super::drill::{Drill, DrillOf};
use super::{Played, Puzzles, Rated, Rung};
use crate::config::names::{bad_value, fold, one_of};
use crate::model::briefs::IdKey;
use crate::model::gauge::Gauge;
use crate::model::message::{Message, excerpt, msg};
use crate::model::pace::{Pace, WASTED};
use crate::model::puzzle::{Puzzle, Topic};
use crate::model::record::{Id, Record};
use crate::model::training::Findings;
use crate::play::valid_record::ValidRecord;
use crate::play::{GameInfo, Secrets};
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::training::PuzzleRequest;

/// More of one game's mistakes would crowd out those of the others.
const MOST_MISTAKES: usize = 3;
/// After this many puzzles that are not new, one that is known will do.
const MOST_TRIES: usize = 20;

/// See [`Puzzles`] for each method. No game implements this itself.
pub trait AnyPuzzles: Sync {
    fn game_info(&self) -> &'static GameInfo;
    fn topics(&self) -> &'static [Topic];
    fn lessons(&self) -> &'static [Topic];
    fn gauges(&self) -> &'static [Gauge];
    fn click_kinds(&self) -> &'static [&'static str];
    /// Fails with a list of the known ones.
    fn topic(&self, name: &str) -> Result<&'static Topic, Message>;
    /// A new puzzle that is none of `spent`, nor one that has been tried, if there is any other.
    fn fill(&self, order: PuzzleRequest, spent: &HashSet<Id>, stop: &Stop) -> Option<Puzzle>;
    fn rush(&self) -> &'static [Rung];
    fn fill_for_rush(
        &self,
        order: PuzzleRequest,
        spent: &HashSet<Id>,
        stop: &Stop,
    ) -> Option<Puzzle>;
    fn example(&self, topic: &'static Topic) -> Option<Puzzle>;
    fn drill(&self, puzzle: &Puzzle) -> Result<Box<dyn Drill>, Message>;
    fn print(&self, puzzle: &Puzzle) -> Result<String, Message>;
    /// Adds what it finds to `findings`. A record that breaks the rules has nothing to add.
    fn examine(&self, record: Record, findings: &mut Findings, stop: &Stop);
    fn pace(&self, record: Record, stop: &Stop) -> Option<Pace>;
}

impl dyn AnyPuzzles + '_ {
    /// The name of the game that the puzzles are of.
    pub fn game(&self) -> &'static str {
        self.game_info().name
    }
}

/// What a game gives as its [`Playable::PUZZLES`](crate::play::Playable::PUZZLES).
pub struct PuzzlesOf<G>(pub PhantomData<G>);

impl<G: Puzzles> AnyPuzzles for PuzzlesOf<G> {
    fn game_info(&self) -> &'static GameInfo {
        &G::INFO
    }

    fn topics(&self) -> &'static [Topic] {
        G::TOPICS
    }

    fn lessons(&self) -> &'static [Topic] {
        G::LESSONS
    }

    fn gauges(&self) -> &'static [Gauge] {
        G::GAUGES
    }

    fn click_kinds(&self) -> &'static [&'static str] {
        G::CLICK_KINDS
    }

    fn topic(&self, name: &str) -> Result<&'static Topic, Message> {
        let topic = G::TOPICS
            .iter()
            .find(|topic| fold(topic.name) == fold(name));
        let known = G::TOPICS.iter().map(|topic| topic.name);
        topic.ok_or_else(|| bad_value("topic", name, one_of(known)))
    }

    fn fill(&self, order: PuzzleRequest, spent: &HashSet<Id>, stop: &Stop) -> Option<Puzzle> {
        fill::<G>(G::make, order, spent, stop)
    }

    fn rush(&self) -> &'static [Rung] {
        G::RUSH
    }

    fn fill_for_rush(
        &self,
        order: PuzzleRequest,
        spent: &HashSet<Id>,
        stop: &Stop,
    ) -> Option<Puzzle> {
        fill::<G>(G::make_for_rush, order, spent, stop)
    }

    fn example(&self, topic: &'static Topic) -> Option<Puzzle> {
        Some(untyped::<G>(Rated {
            puzzle: G::example(topic)?,
            topic,
            rating: *topic.ratings.start(),
        }))
    }

    fn drill(&self, puzzle: &Puzzle) -> Result<Box<dyn Drill>, Message> {
        Ok(Box::new(DrillOf::<G>::pose(typed::<G>(puzzle)?)?))
    }

    fn print(&self, puzzle: &Puzzle) -> Result<String, Message> {
        let puzzle = typed::<G>(puzzle)?;
        G::pose(&puzzle)?;
        Ok(puzzle.to_string())
    }

    fn examine(&self, record: Record, findings: &mut Findings, stop: &Stop) {
        let Ok((valid, replayed)) = ValidRecord::<G>::open(record) else {
            return;
        };
        if valid.seating.has_two_people() || valid.seating.has_friend() {
            return;
        }
        let played = Played {
            game: valid.timed(replayed.line),
            seating: valid.seating,
        };
        let examined = G::examine(&valid.coach(Secrets::Open), &played, stop);
        let mistakes = examined.mistakes.into_iter().take(MOST_MISTAKES);
        findings.mistakes = mistakes.map(untyped::<G>).collect();
        findings.missed = examined
            .missed
            .iter()
            .map(|topic| topic.name.into())
            .collect();
        findings.figures = examined.figures;
        findings.imported = valid.record.source.is_some();
        findings.pace = self.pace(valid.record, stop);
    }

    fn pace(&self, record: Record, stop: &Stop) -> Option<Pace> {
        let (valid, replayed) = ValidRecord::<G>::open(record).ok()?;
        let mut pace = G::pace(&valid.timed(replayed.line), stop)?;
        pace.clicks.insert(WASTED.into(), valid.record.refused);
        Some(pace)
    }
}

fn fill<G: Puzzles>(
    make: impl Fn(&'static Topic, u16, &mut Random, &Stop) -> Option<Rated<G::Puzzle>>,
    mut order: PuzzleRequest,
    spent: &HashSet<Id>,
    stop: &Stop,
) -> Option<Puzzle> {
    let mut puzzle = None;
    for _ in 0..MOST_TRIES {
        let made = make(order.topic, order.rating, &mut order.random, stop)?;
        let id = &puzzle.insert(untyped::<G>(made)).id;
        if !spent.contains(id) && !order.tried.contains(&IdKey::of(id)) {
            break;
        }
    }
    puzzle
}

fn untyped<G: Puzzles>(rated: Rated<G::Puzzle>) -> Puzzle {
    Puzzle::new(G::INFO.name, rated.topic.name, rated.rating, &rated.puzzle)
}

fn typed<G: Puzzles>(puzzle: &Puzzle) -> Result<G::Puzzle, Message> {
    serde_json::from_str(puzzle.content.get())
        .map_err(|error| msg!("puzzle-damaged", detail = excerpt(&error.to_string())))
}
