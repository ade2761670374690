//! What every command needs: its input, its output, common options, and ways to fail.

mod console;
mod failure;
pub mod options;
mod source;

pub use self::console::{Console, complain};
pub use self::failure::Failure;
pub use self::source::Source;
