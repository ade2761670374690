//! What a game supplies to be trained.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::coach::Show;
use super::game::{Game, Marks, Move};
use crate::model::explanation::Explained;
use crate::model::gauge::Gauge;
use crate::model::line::TimedLine;
use crate::model::message::Message;
use crate::model::pace::Pace;
use crate::model::puzzle::Topic;
use crate::model::record::Figures;
use crate::model::seating::Seating;
use crate::support::random::Random;
use crate::support::stop::Stop;

/// A game that has puzzles, and a page of progress. Every method with a [`Stop`] runs on another
/// thread.
pub trait Puzzles: Game {
    /// A position with its `answers`. Its fields are printed by `puzzles --json` and stored with
    /// the player's mistakes, so a released one is never renamed, and a new one needs a default.
    /// It displays as lines for people, for `puzzles` without `--json`.
    type Puzzle: Display + Serialize + DeserializeOwned + Clone + Send + 'static;

    /// The easiest first. Each has the texts `topic-GAME-NAME`, of up to 14 columns, and
    /// `lesson-GAME-NAME`, which must fit the panel beside its example.
    const TOPICS: &[Topic];
    /// The topics in the order of their lessons, with any lesson between them that has no puzzles.
    const LESSONS: &[Topic] = Self::TOPICS;

    /// How a run of Rush grows harder, from its first puzzle on.
    const RUSH: &[Rung];

    /// What the page of progress shows besides the share of games won: up to four figures, of which
    /// the first is charted.
    const GAUGES: &[Gauge];

    /// The kinds of move that [`Self::pace`] counts. Each has the text `pace-KIND`, and `clicks-GAME`
    /// lists them all.
    const CLICK_KINDS: &[&str] = &[];

    /// A new puzzle, as near to `rating` as is quick to find. It depends on the arguments alone,
    /// and takes well under 0.1 s. `None` only when stopped.
    fn make(
        topic: &'static Topic,
        rating: u16,
        random: &mut Random,
        stop: &Stop,
    ) -> Option<Rated<Self::Puzzle>>;

    /// Makes a puzzle as [`Self::make`] does, but one that takes a single move and a few seconds. The rating
    /// may lie below those of the topic.
    fn make_for_rush(
        topic: &'static Topic,
        rating: u16,
        random: &mut Random,
        stop: &Stop,
    ) -> Option<Rated<Self::Puzzle>>;

    /// The worked example of a topic's lesson. Called on the UI thread.
    fn example(topic: &'static Topic) -> Option<Self::Puzzle> {
        let easiest = *topic.ratings.start();
        let made = Self::make(topic, easiest, &mut Random::new(0), &Stop::never())?;
        Some(made.puzzle)
    }

    /// Sets a puzzle up for the board. It may come from anyone's file, and is checked here.
    fn pose(puzzle: &Self::Puzzle) -> Result<Posed<Self>, Message>;

    /// Grades a move that the player tries. It runs on the UI thread, so that the attempt can be stored
    /// at once. `position` is the posed one, after any moves that [went on](Grade::GoOn).
    fn grade(
        puzzle: &Self::Puzzle,
        coach: &Self::Coach,
        position: &Self::Position,
        made: &Move<Self>,
    ) -> Grade;

    /// Why `made`, which ended the puzzle, is right, or why it is wrong and what is right. That
    /// move is never played, so the marks go on `position`. Without a move, this is the solution,
    /// for a hint or a lesson. The screen itself says "Right" or "Wrong".
    fn explain(
        puzzle: &Self::Puzzle,
        coach: &Self::Coach,
        position: &Self::Position,
        made: Option<Move<Self>>,
        stop: &Stop,
        show: Show<Marks<Self>>,
    );

    /// Looks for the player's own mistakes in a finished or abandoned game. Called once for each
    /// game, however old, but never for one between two people.
    fn examine(coach: &Self::Coach, game: &Played<Self>, stop: &Stop) -> Examined<Self::Puzzle>;

    /// Says where the time went, in a game that is ranked by time.
    fn pace(_game: &TimedLine<Self::Position>, _stop: &Stop) -> Option<Pace> {
        None
    }
}

/// A stretch of a run. Its rating rises evenly to that of the next, and the last goes on for ever.
pub struct Rung {
    /// How many puzzles come before it.
    pub after: usize,
    pub rating: u16,
    pub topics: &'static [&'static Topic],
}

impl Rung {
    pub const fn new(after: usize, rating: u16, topics: &'static [&'static Topic]) -> Self {
        Self {
            after,
            rating,
            topics,
        }
    }
}

/// A puzzle, with an estimate of how hard it is.
pub struct Rated<Puzzle> {
    pub puzzle: Puzzle,
    pub topic: &'static Topic,
    pub rating: u16,
}

pub struct Posed<G: Game> {
    pub position: G::Position,
    /// If the computer has a seat, its coach replies to each move that [goes on](Grade::GoOn).
    pub seating: Seating,
    pub coach: G::Coach,
    /// What the player is asked to do. It must not give the answer away.
    pub task: Explained<Marks<G>>,
    /// The task in one short line, for Rush.
    pub goal: Message,
}

pub enum Grade {
    Right,
    Wrong,
    /// The move is played, and the puzzle is not over: a flag, or a step of a longer win.
    GoOn,
    /// It is no answer at all, for this reason, and costs nothing.
    Refused(Message),
}

/// A game from the history.
pub struct Played<G: Game> {
    pub game: TimedLine<G::Position>,
    pub seating: Seating,
}

pub struct Examined<Puzzle> {
    /// The mistakes as puzzles. Those that a person could have seen come first, since only the first
    /// three are kept.
    pub mistakes: Vec<Rated<Puzzle>>,
    /// The topic of each mistake, whether or not it became a puzzle.
    pub missed: Vec<&'static Topic>,
    /// Figures for the gauges, besides the figures of the game's result.
    pub figures: Figures,
}
