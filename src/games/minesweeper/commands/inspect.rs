//! `inspect`: the figures of each board in a file.

use std::io::Write;

use clap::{ArgMatches, Command};
use serde_json::json;

use crate::console::options::file_arg;
use crate::console::{Console, Failure, complain};
use crate::games::minesweeper::boards;
use crate::games::minesweeper::grid::Grid;
use crate::games::minesweeper::layout::Layout;
use crate::model::message::msg;

pub fn command() -> Command {
    let file = file_arg("A grid of * and ., an MBF board or a RAWVF replay [default: stdin]");
    Command::new("inspect")
        .about("Print each board's size, 3BV and openings")
        .arg(file)
}

pub fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let source = console.read(
        matches.get_one("file"),
        boards::MAX_BYTES,
        "ms-awaited-board",
    )?;
    let boards = super::boards_in(&source.bytes).map_err(|problem| source.blame(problem))?;
    if boards.could_be_fewer {
        let doubt = msg!("ms-gap-between-boards", boards = boards.layouts.len());
        complain(console.text, source.blame(doubt));
    }
    for layout in &boards.layouts {
        describe(layout, matches, console)?;
    }
    Ok(())
}

fn describe(layout: &Layout, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let Grid { width, height } = layout.grid;
    let clicks = layout.clicks(|_| true);
    if matches.get_flag("json") {
        console.json(&json!({
            "width": width,
            "height": height,
            "mines": layout.mines(),
            "bbbv": clicks.total(),
            "openings": clicks.openings,
            "rows": layout.rows(),
        }))?;
    } else {
        console.say(msg!(
            "ms-inspected",
            width = width,
            height = height,
            mines = layout.mines(),
            bbbv = clicks.total(),
            openings = clicks.openings
        ))?;
        writeln!(console.out, "{}", layout.rows().join("\n"))?;
    }
    Ok(())
}
