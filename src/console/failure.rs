//! The ways in which a command can fail, and the exit status of each.

use std::io;
use std::path::Path;

use crate::model::message::{Message, msg};

#[derive(Debug)]
pub enum Failure {
    /// Bad arguments, config or input.
    Input(Message),
    Other(Message),
    /// Bad input that has been reported line by line.
    Reported,
    /// Nobody is reading any more, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn status(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Other(_) => 1,
            Self::Input(_) | Self::Reported => 2,
        }
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        Self::Other(msg!("file-unwritable", file = path, cause = error))
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Input(message)
    }
}

/// For errors in writing to stdout.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::writing(Path::new("stdout"), &error),
        }
    }
}
