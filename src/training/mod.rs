//! What the player has practised, and what should come next. Nothing here knows any one game.

mod course;
mod ledger;
mod pace;
mod schedule;
#[cfg(test)]
mod tests;
mod topics;
mod trend;

pub use self::course::{Course, PuzzleRequest, PuzzleSource};
pub use self::ledger::Ledger;
pub use self::pace::{GAMES_IN_A_REPORT, PaceReport};
pub use self::schedule::{LATEST_IMPORTS, Mistake, due};
pub use self::topics::{TopicRecord, topic_records, weakest};
pub use self::trend::Series;
