//! What every command needs: its input, its output, common options, and ways to fail.

mod failure;
pub mod options;
mod output;
mod source;

pub use self::failure::Failure;
pub use self::output::{Console, complain};
pub use self::source::InputFile;
