//! Secrets and guesses, the rules that they obey, and the clue that one gives for another.

mod evidence;
mod item;
mod packed;
mod space;
mod turn;

pub use self::evidence::Evidence;
pub use self::item::{Half, Halves, Item, changes_at};
pub use self::packed::{Clue, Code, DIGITS, LONGEST};
pub use self::space::{BadCode, DigitSet, Space};
pub use self::turn::Turn;
