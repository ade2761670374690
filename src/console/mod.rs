//! What every command needs: its input, its output, common options, and ways to fail.

pub mod options;
mod streams;

pub use self::streams::Failure;
pub use self::streams::InputFile;
pub use self::streams::{Console, complain};
