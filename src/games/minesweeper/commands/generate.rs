//! `generate`: deals boards and prints them.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::{ArgMatches, Command};
use serde_json::json;

use super::deck::{Deck, count_option, dealing_command};
use super::parse_cell;
use crate::console::options::{option, path_option};
use crate::console::{Console, Failure};
use crate::games::minesweeper::boards::mbf;
use crate::model::message::msg;

pub fn command() -> Command {
    let about_start = "The first cell, from 0,0 at the top left [default: the centre]";
    dealing_command("generate")
        .about("Deal boards and print them")
        .after_help("Example:\n  puzzlebox mines generate --preset expert --seed 7 --mbf board.mbf")
        .args([
            option("start", "X,Y", about_start),
            count_option("count", "How many boards [default: 1]"),
            path_option("mbf", "Also write the board to this file, as MBF"),
        ])
}

pub fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let deck = Deck::new(matches, console)?;
    let grid = deck.settings.grid();
    let count = *matches.get_one("count").unwrap_or(&1);
    let mbf_path = matches.get_one::<PathBuf>("mbf");
    let start_cell = match matches.get_one::<String>("start") {
        Some(text) => parse_cell(grid, "start", text)?,
        None => grid.centre(),
    };
    if mbf_path.is_some() && count > 1 {
        return Err(msg!("ms-mbf-one").into());
    }
    let start = grid.point(start_cell);
    let progress = console.progress_beside_output(count);
    for index in 0..count {
        let layout = deck.deal(index, start_cell)?;
        if let Some(path) = mbf_path {
            // Not replaced by renaming, since the path may be a link or a pipe.
            fs::write(path, mbf::write(&layout)).map_err(|error| Failure::writing(path, &error))?;
        }
        if matches.get_flag("json") {
            console.json(&json!({ "rows": layout.rows(), "start": start }))?;
        } else {
            writeln!(console.out, "# start {start}\n{}", layout.rows().join("\n"))?;
        }
        progress.inc(1);
    }
    Ok(())
}
