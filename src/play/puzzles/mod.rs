//! Poses the puzzles of any game, and searches finished games for more.

mod any;
mod backlog;
mod drill;
mod ladder;

pub use self::any::{AnyPuzzles, PuzzlesOf};
pub use self::backlog::{Backlog, Career, examine};
pub use self::drill::{Answer, Drill};
pub use self::ladder::Ladder;
pub use crate::play::hooks::puzzles::{Examined, Grade, Played, Posed, Puzzles, Rated, Rung};
