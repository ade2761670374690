//! What to train, and which new puzzle that calls for next.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::ledger::Ledger;
use super::topics::{TopicRecord, topic_records};
use crate::model::briefs::{IdKey, NameKey};
use crate::model::puzzle::Topic;
use crate::model::record::Id;
use crate::support::random::Random;

/// Puzzles are asked for from this far below the player's rating to this far above it, so that a
/// little over half are solved.
const EASIER_BY: u16 = 150;
const HARDER_BY: u16 = 50;
/// A topic whose puzzles are all this far from the rating comes up about a third as often.
const FAR: f64 = 200.0;
/// Keeps a topic that has been mastered from vanishing.
const LEAST_WEAKNESS: f64 = 0.2;
/// The weights of topics are drawn from in this many steps.
const WEIGHT_STEPS: usize = 1 << 20;

#[derive(Clone, Debug, Default)]
pub struct Course {
    /// Without one, new puzzles are of the game last trained, and mistakes of all games.
    pub game: Option<&'static str>,
    pub topic: Option<&'static Topic>,
    pub source: PuzzleSource,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum PuzzleSource {
    /// New puzzles that follow from the stored progress alone, so that leaving skips none.
    #[default]
    New,
    Seeded(u64),
    DueMistakes,
    /// The mistakes of this finished game, due or not.
    MistakesIn(Id),
}

/// What the next puzzle should be.
pub struct PuzzleRequest {
    pub topic: &'static Topic,
    pub rating: u16,
    pub random: Random,
    /// Puzzles that it should not be.
    pub tried: Arc<FxHashSet<IdKey>>,
}

impl Course {
    pub fn of(game: &'static str, source: PuzzleSource) -> Self {
        Self {
            game: Some(game),
            topic: None,
            source,
        }
    }

    pub fn is_of_mistakes(&self) -> bool {
        matches!(
            self.source,
            PuzzleSource::DueMistakes | PuzzleSource::MistakesIn(_)
        )
    }

    /// Only a puzzle that the player had no say in moves the rating.
    pub fn is_rated(&self) -> bool {
        self.source == PuzzleSource::New && self.topic.is_none()
    }

    /// A test of whether the puzzles of a game and a topic belong to the course.
    pub fn coverage(&self) -> impl Fn(NameKey, NameKey) -> bool {
        let own_game = self.game.map(NameKey::of);
        let own_topic = self.topic.map(|topic| NameKey::of(topic.name));
        move |game, topic| {
            own_game.is_none_or(|own| own == game) && own_topic.is_none_or(|own| own == topic)
        }
    }

    /// The new puzzle after `ahead` others. A seeded course counts from its start, and any other
    /// from the last stored attempt. `None` for a game without topics.
    pub fn order(
        &self,
        game: &str,
        topics: &'static [Topic],
        ledger: &Ledger,
        ahead: u64,
    ) -> Option<PuzzleRequest> {
        if let PuzzleSource::Seeded(seed) = self.source {
            let mut random = Random::nth(seed, ahead);
            let topic = self.topic.or_else(|| random.pick(topics))?;
            let rating = between(*topic.ratings.start(), *topic.ratings.end(), &mut random);
            return Some(PuzzleRequest {
                topic,
                rating,
                random,
                tried: Arc::default(),
            });
        }
        let key = NameKey::of(game);
        let attempts = ledger
            .attempts()
            .iter()
            .filter(|attempt| attempt.game == key);
        let mut random = Random::nth(0, attempts.count() as u64 + ahead);
        let own = ledger.rating(game);
        let wanted = between(
            own.saturating_sub(EASIER_BY),
            own.saturating_add(HARDER_BY),
            &mut random,
        );
        let topic = match self.topic {
            Some(topic) => topic,
            None => choose_topic(&topic_records(ledger, game, topics), wanted, &mut random)?,
        };
        Some(PuzzleRequest {
            topic,
            rating: nearest_rating(topic, wanted),
            random,
            tried: ledger.tried_puzzles(),
        })
    }
}

fn between(lowest: u16, highest: u16, random: &mut Random) -> u16 {
    lowest + random.below(usize::from(highest - lowest) + 1) as u16
}

fn nearest_rating(topic: &Topic, rating: u16) -> u16 {
    rating.clamp(*topic.ratings.start(), *topic.ratings.end())
}

/// At random, leaning to weak topics and to those that have puzzles of this rating.
fn choose_topic(
    records: &[TopicRecord],
    rating: u16,
    random: &mut Random,
) -> Option<&'static Topic> {
    let weight = |record: &TopicRecord| {
        let distance = f64::from(nearest_rating(record.topic, rating).abs_diff(rating)) / FAR;
        (LEAST_WEAKNESS + record.weakness).powi(2) / (1.0 + 2.0 * distance.powi(4))
    };
    let total: f64 = records.iter().map(weight).sum();
    let mut left = total * random.below(WEIGHT_STEPS) as f64 / WEIGHT_STEPS as f64;
    let chosen = records.iter().find(|record| {
        left -= weight(record);
        left < 0.0
    });
    Some(chosen.or(records.last())?.topic)
}
