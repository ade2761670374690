//! The input of a command.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use crate::model::message::{Message, msg};
use crate::support::text::read_up_to;

/// A file or stdin, with the name that errors call it by.
pub struct InputFile {
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

impl InputFile {
    /// No path, or `-`, means stdin.
    pub fn read(path: Option<&PathBuf>, limit: usize) -> Result<Self, Message> {
        let path = path.filter(|path| path.as_os_str() != "-");
        let name = path.cloned().unwrap_or("stdin".into());
        let bytes = match path {
            Some(path) => File::open(path).and_then(|file| read_up_to(file, limit)),
            None => read_up_to(io::stdin(), limit),
        };
        match bytes {
            Ok(Some(bytes)) => Ok(Self { name, bytes }),
            Ok(None) => Err(msg!("file-too-large", file = &*name, mib = limit >> 20)),
            Err(error) => Err(msg!("file-unreadable", file = &*name, cause = &error)),
        }
    }

    pub fn blame(&self, problem: Message) -> Message {
        msg!("in-file", file = &*self.name, problem = problem)
    }
}
