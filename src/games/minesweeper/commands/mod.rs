//! The commands under `puzzlebox mines`.

mod analyze;
mod autoplay;
mod deck;
mod generate;
mod inspect;

use std::path::PathBuf;

use clap::{ArgMatches, Command};

use super::boards::{self, Boards};
use super::layout::Layout;
use crate::command::options::json_flag;
use crate::command::{Console, Failure, Source};
use crate::model::message::Message;

pub fn all() -> [Command; 4] {
    let commands = [
        generate::command(),
        inspect::command(),
        analyze::command(),
        autoplay::command(),
    ];
    commands.map(|command| command.arg(json_flag()))
}

/// `name` is that of one of [`all`].
pub fn run(name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    match name {
        "generate" => generate::run(matches, console),
        "inspect" => inspect::run(matches, console),
        "analyze" => analyze::run(matches, console),
        _ => autoplay::run(matches, console),
    }
}

/// The one board of a file, to be played.
pub fn read_board(path: Option<&PathBuf>) -> Result<Layout, Message> {
    let source = Source::read(path, boards::MAX_BYTES)?;
    boards::read(&source.bytes)
        .and_then(Boards::only)
        .map_err(|problem| source.blame(problem))
}
