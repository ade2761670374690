//! The commands under `puzzlebox mines`.

mod analyze;
mod autoplay;
mod deck;
mod generate;
mod hint;
mod inspect;

use std::path::PathBuf;

use clap::{ArgMatches, Command};

use super::boards::{self, Boards};
use super::engine::Logic;
use super::grid::{Cell, Grid};
use super::layout::Layout;
use super::{mine_file, replays};
use crate::config::file::at_line;
use crate::console::options::json_flag;
use crate::console::{Console, Failure, InputFile};
use crate::model::message::{Message, excerpt, msg};
use crate::support::text::decode;

pub fn all() -> [Command; 5] {
    let commands = [
        generate::command(),
        inspect::command(),
        analyze::command(),
        hint::command(),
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
        "hint" => hint::run(matches, console),
        _ => autoplay::run(matches, console),
    }
}

/// The one board of a file, to be played.
pub fn read_board(path: Option<&PathBuf>) -> Result<Layout, Message> {
    let source = InputFile::read(path, boards::MAX_BYTES)?;
    boards_in(&source.bytes)
        .and_then(Boards::only)
        .map_err(|problem| source.blame(problem))
}

/// The boards of a file, which may be another program's replay.
fn boards_in(bytes: &[u8]) -> Result<Boards, Message> {
    boards::read(bytes).or_else(|problem| match replays::board(bytes) {
        Some(Ok(layout)) => Ok(Boards::of(layout)),
        Some(Err(damage)) if !boards::mbf::is_meant(bytes) => Err(damage),
        _ => Err(problem),
    })
}

/// What a command made of one position.
enum Answer {
    Given,
    /// The position is at fault, for this reason.
    Refused(Message),
}

/// Reads the `.mine` file that the command names, and stops at the first position at fault.
fn answer_each_position(
    matches: &ArgMatches,
    console: &mut Console,
    mut answer: impl FnMut(Logic, &mut Console) -> Result<Answer, Failure>,
) -> Result<(), Failure> {
    let source = console.read(
        matches.get_one("file"),
        boards::MAX_BYTES,
        "ms-awaited-positions",
    )?;
    let text = decode(&source.bytes);
    if text.trim().is_empty() {
        return Err(source.blame(msg!("file-empty")).into());
    }
    for diagram in mine_file::read(&text) {
        let diagram = diagram.map_err(|fault| at_line(&source.name, fault.line, fault.problem))?;
        if let Answer::Refused(problem) = answer(diagram.logic, console)? {
            return Err(at_line(&source.name, diagram.line, problem).into());
        }
    }
    Ok(())
}

/// The cell that the option `key` gives as `X,Y`.
fn parse_cell(grid: Grid, key: &str, text: &str) -> Result<Cell, Message> {
    if let Some((x, y)) = text.split_once(',')
        && let Ok(x) = x.trim().parse()
        && let Ok(y) = y.trim().parse()
    {
        return grid.checked_cell(x, y);
    }
    Err(msg!(
        "bad-value",
        key = key,
        value = excerpt(text),
        allowed = msg!("allowed-point")
    ))
}
