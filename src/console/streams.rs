//! The input of a command, its output, and the ways in which it can fail.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use indicatif::ProgressBar;
use serde::Serialize;

use super::options::with_options;
use crate::config::schema::Settings;
use crate::config::{Config, Table};
use crate::model::format::json_line;
use crate::model::message::{Message, is_steering, msg};
use crate::support::text::read_up_to;
use crate::support::work_file::{WorkFile, progress_bar};
use crate::ui::text::Catalogue;

/// All that a command which does not take the screen is given. Its caller flushes `out`.
pub struct Console<'a> {
    pub config: &'a Config,
    pub text: &'a Catalogue,
    pub out: BufWriter<Stdout>,
}

impl Console<'_> {
    /// A game's settings from the config, overridden by the command's options.
    pub fn settings<S: Settings>(&self, matches: &ArgMatches) -> Result<S, Message> {
        let configured = Table::new(self.config.get::<S>());
        Ok(with_options(configured, matches)?.get())
    }

    pub fn say(&mut self, message: Message) -> io::Result<()> {
        writeln!(self.out, "{}", self.text.say(message))
    }

    /// Reads a file, or stdin for no path or `-`. `awaited` is the id of the name of what it holds.
    pub fn read(
        &self,
        path: Option<&PathBuf>,
        limit: usize,
        awaited: &'static str,
    ) -> Result<InputFile, Message> {
        if path.is_none_or(|path| path.as_os_str() == "-") {
            self.announce_wait(awaited);
        }
        InputFile::read(path, limit)
    }

    /// Says what the command is waiting for, if a person would have to type it.
    pub fn announce_wait(&self, awaited: &'static str) {
        if io::stdin().is_terminal() {
            let end_key = if cfg!(windows) {
                "Ctrl-Z, Enter"
            } else {
                "Ctrl-D"
            };
            complain(
                self.text,
                msg!("waiting-for-input", awaited = msg!(awaited), key = end_key),
            );
        }
    }

    /// A progress bar, unless the output is on the screen, where it shows progress enough.
    pub fn progress_beside_output(&self, length: u64) -> ProgressBar {
        if self.out.get_ref().is_terminal() {
            ProgressBar::hidden()
        } else {
            progress_bar(length)
        }
    }

    /// Writes what `make` computes to `path`, and keeps its work beside it.
    pub fn make_file(
        &mut self,
        path: &Path,
        make: impl FnOnce(&WorkFile) -> io::Result<Vec<u8>>,
    ) -> Result<(), Failure> {
        let work_path = path.with_added_extension("work");
        let bytes = WorkFile::open(&work_path)
            .and_then(|work_file| make(&work_file))
            .map_err(|error| Failure::writing(&work_path, &error))?;
        // Not replaced by renaming, since the path may be a link or a pipe.
        fs::write(path, bytes).map_err(|error| Failure::writing(path, &error))?;
        Ok(self.say(msg!("file-written", file = path))?)
    }

    /// Prints a value as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        self.out.write_all(&escape_steering(json_line(value)))
    }
}

/// JSON leaves C1 codes and bidi overrides as they are. As escapes they mean the same to a
/// script, and nothing to a terminal.
fn escape_steering(line: Vec<u8>) -> Vec<u8> {
    const DELETE: u8 = 0x7F;
    if line.iter().all(|&byte| byte < DELETE) {
        return line;
    }
    let mut escaped = String::new();
    for symbol in String::from_utf8_lossy(&line).chars() {
        if symbol != '\n' && is_steering(symbol) {
            escaped += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            escaped.push(symbol);
        }
    }
    escaped.into_bytes()
}

/// Writes to stderr, which may be gone.
pub fn complain(text: &Catalogue, message: Message) {
    let _ = writeln!(io::stderr(), "puzzlebox: {}", text.say(message));
}

/// A file or stdin, with the name that errors call it by.
pub struct InputFile {
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

impl InputFile {
    /// Reads a command's input. No path, or `-`, means stdin.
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

/// An error of this kind comes from writing to stdout.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::writing(Path::new("stdout"), &error),
        }
    }
}
