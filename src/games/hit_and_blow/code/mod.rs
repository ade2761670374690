//! Secrets and guesses, the rules that they obey, and the clue that one gives for another.

mod clue;
mod digits;
mod evidence;
mod item;
mod packed;
mod space;
mod turn;

pub use self::clue::Clue;
pub use self::digits::{DIGITS, DigitSet, LONGEST};
pub use self::evidence::Evidence;
pub use self::item::{Half, Halves, Item, changes_at};
pub use self::packed::Code;
pub use self::space::{BadCode, Space};
pub use self::turn::Turn;
