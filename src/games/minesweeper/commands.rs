//! `generate`, `inspect`, `analyze` and `autoplay`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::{ArgMatches, Command, value_parser};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use super::boards::{Boards, mbf};
use super::engine::dealer;
use super::engine::{Logic, Odds, autoplay, guess};
use super::grid::{Cell, Grid, Point};
use super::layout::Layout;
use super::settings::Settings;
use super::{boards, mine_file};
use crate::command::options::{
    file_arg, json_flag, option, path_option, seed_option, setting_options,
};
use crate::command::{Console, Failure, Source, complain};
use crate::config::Table;
use crate::config::file::at_line;
use crate::model::message::{Message, excerpt, msg};
use crate::support::progress::progress_bar;
use crate::support::random::{Random, Seed};
use crate::support::stop::Stop;
use crate::support::text::decode;
use crate::ui::format::percent;

pub fn all() -> [Command; 4] {
    let dealing = |name| {
        Command::new(name)
            .args(setting_options(&Table::new(Settings::default()), |_| true))
            .arg(seed_option())
    };
    let count = |name, about| {
        option(name, "N", about).value_parser(value_parser!(u64).range(1..=1_000_000_000))
    };
    [
        dealing("generate")
            .about("Deal boards and print them")
            .after_help(
                "Example:\n  puzzlebox mines generate --preset expert --seed 7 --mbf board.mbf",
            )
            .args([
                option(
                    "start",
                    "X,Y",
                    "The first cell, from 0,0 at the top left [default: the centre]",
                ),
                count("count", "How many boards [default: 1]"),
                path_option("mbf", "Also write the board to this file, as MBF"),
            ]),
        Command::new("inspect")
            .about("Print each board's size, 3BV and openings")
            .arg(file_arg(
                "A grid of * and ., an MBF board or a RAWVF replay [default: stdin]",
            )),
        Command::new("analyze")
            .about("Print each hidden cell's chance of a mine, and the safest cell")
            .after_help("Example:\n  printf '3x2x1\\n1HH\\nHHH\\n' | puzzlebox mines analyze")
            .arg(file_arg("Positions in the .mine format [default: stdin]")),
        dealing("autoplay")
            .about("Let the engine play, and count its wins")
            .after_help(
                "Example:\n  puzzlebox mines autoplay --preset expert --deal classic --games 1000",
            )
            .arg(count("games", "How many games").required(true)),
    ]
    .map(|command| command.arg(json_flag()))
}

pub fn run(name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    match name {
        "generate" => generate(matches, console),
        "inspect" => inspect(matches, console),
        "analyze" => analyze(matches, console),
        _ => play(matches, console),
    }
}

pub fn read_board(path: Option<&PathBuf>) -> Result<Layout, Message> {
    let source = Source::read(path, boards::MAX_BYTES)?;
    boards::read(&source.bytes)
        .and_then(Boards::only)
        .map_err(|problem| source.blame(problem))
}

/// The boards that the options ask for, by number.
struct Deck {
    settings: Settings,
    seed: Seed,
}

impl Deck {
    fn new(matches: &ArgMatches, console: &Console) -> Result<Self, Message> {
        let settings = console.settings(matches)?;
        Ok(Self {
            settings,
            seed: Seed::given_or_fresh(matches.get_one("seed").copied()),
        })
    }

    fn deal(&self, index: u64, start: Cell) -> Result<Layout, Message> {
        let grid = self.settings.grid();
        let mines = self.settings.mines();
        let deal = self.settings.deal;
        dealer::deal(
            grid,
            mines,
            deal,
            start,
            &mut Random::nth(self.seed.0, index),
            &Stop::never(),
        )
        .ok_or_else(|| {
            msg!(
                "ms-cannot-deal",
                deal = deal.name(),
                width = grid.width,
                height = grid.height,
                mines = mines
            )
        })
    }
}

fn parse_start(grid: Grid, text: &str) -> Result<Cell, Message> {
    let numbers = text
        .split_once(',')
        .and_then(|(x, y)| Some((x.trim().parse::<u32>().ok()?, y.trim().parse::<u32>().ok()?)));
    let (x, y) = numbers.ok_or_else(|| {
        msg!(
            "bad-value",
            key = "start",
            value = excerpt(text),
            allowed = msg!("allowed-point")
        )
    })?;
    x.try_into()
        .ok()
        .zip(y.try_into().ok())
        .and_then(|point: (u8, u8)| grid.cell(point.into()))
        .ok_or_else(|| boards::off_the_board(grid, x, y))
}

fn generate(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let deck = Deck::new(matches, console)?;
    let grid = deck.settings.grid();
    let count = *matches.get_one("count").unwrap_or(&1);
    let mbf_path = matches.get_one::<PathBuf>("mbf");
    let start = matches
        .get_one::<String>("start")
        .map_or(Ok(grid.centre()), |text| parse_start(grid, text))?;
    if mbf_path.is_some() && count > 1 {
        return Err(msg!("ms-mbf-one").into());
    }
    let Point { x, y } = grid.point(start);
    let progress = console.progress_beside_output(count);
    for index in 0..count {
        let layout = deck.deal(index, start)?;
        if let Some(path) = mbf_path {
            // Not replaced by renaming, since the path may be a link or a pipe.
            fs::write(path, mbf::write(&layout)).map_err(|error| Failure::writing(path, &error))?;
        }
        if matches.get_flag("json") {
            console.json(&json!({ "rows": layout.rows(), "start": [x, y] }))?;
        } else {
            writeln!(console.out, "# start {x},{y}\n{}", layout.rows().join("\n"))?;
        }
        progress.inc(1);
    }
    Ok(())
}

fn inspect(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let source = Source::read(matches.get_one("file"), boards::MAX_BYTES)?;
    let boards = boards::read(&source.bytes).map_err(|problem| source.blame(problem))?;
    if boards.could_be_fewer {
        complain(
            console.text,
            source.blame(msg!("ms-gap-between-boards", boards = boards.layouts.len())),
        );
    }
    boards
        .layouts
        .iter()
        .try_for_each(|layout| describe(layout, matches, console))
}

fn describe(layout: &Layout, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let Grid { width, height } = layout.grid;
    let mines = layout.mines();
    let clicks = layout.clicks(|_| true);
    let bbbv = clicks.total();
    let openings = clicks.openings;
    let rows = layout.rows();
    if matches.get_flag("json") {
        return Ok(console.json(&json!({ "width": width, "height": height, "mines": mines, "bbbv": bbbv, "openings": openings, "rows": rows }))?);
    }
    console.say(msg!(
        "ms-inspected",
        width = width,
        height = height,
        mines = mines,
        bbbv = bbbv,
        openings = openings
    ))?;
    Ok(writeln!(console.out, "{}", rows.join("\n"))?)
}

#[derive(Serialize)]
struct Analysis {
    probabilities: Vec<Vec<Option<f64>>>,
    exact: bool,
    /// None once every safe cell is open.
    best: Option<Point>,
}

impl Analysis {
    fn of(mut logic: Logic) -> Option<Self> {
        let grid = logic.grid;
        let odds = Odds::deduce(&mut logic, &Stop::never())?;
        let map = odds.map(&logic);
        let best = logic
            .safe_cells()
            .min()
            .or_else(|| guess::safest(&logic, &odds));
        let probabilities = grid
            .rows()
            .map(|row| row.map(|cell| map[cell]).collect())
            .collect();
        Some(Self {
            probabilities,
            exact: odds.is_exact,
            best: best.map(|cell| grid.point(cell)),
        })
    }

    fn print(&self, console: &mut Console) -> Result<(), Failure> {
        for row in &self.probabilities {
            let cells: Vec<_> = row
                .iter()
                .map(|chance| format!("{:>5}", chance.map_or(".".into(), percent)))
                .collect();
            writeln!(console.out, "{}", cells.join(" "))?;
        }
        if !self.exact {
            console.say(msg!("ms-estimate"))?;
        }
        Ok(
            console.say(self.best.map_or(msg!("ms-cleared"), |Point { x, y }| {
                msg!("ms-best-cell", x = x, y = y)
            }))?,
        )
    }
}

fn analyze(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let source = Source::read(matches.get_one("file"), boards::MAX_BYTES)?;
    let text = decode(&source.bytes);
    if text.trim().is_empty() {
        return Err(source.blame(msg!("file-empty")).into());
    }
    for position in mine_file::read(&text) {
        let position =
            position.map_err(|fault| at_line(&source.name, fault.line, fault.problem))?;
        let analysis = Analysis::of(position.logic)
            .ok_or_else(|| at_line(&source.name, position.line, msg!("ms-no-layout")))?;
        if matches.get_flag("json") {
            console.json(&analysis)?;
        } else {
            analysis.print(console)?;
        }
    }
    Ok(())
}

fn play(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let (deck, games) = (
        Deck::new(matches, console)?,
        *matches.get_one("games").unwrap_or(&1u64),
    );
    let start = autoplay::first_cell(deck.settings.grid(), deck.settings.deal);
    let progress = progress_bar(games);
    let game = |index| {
        deck.deal(index, start)
            .map(|layout| u64::from(autoplay::wins(&layout, start)))
            .inspect(|_| progress.inc(1))
    };
    let won = (0..games)
        .into_par_iter()
        .map(game)
        .try_reduce(|| 0, |won, more| Ok(won + more))?;
    drop(progress);
    if matches.get_flag("json") {
        return Ok(console.json(&json!({ "games": games, "won": won }))?);
    }
    Ok(console.say(msg!(
        "ms-autoplayed",
        won = won,
        games = games,
        share = percent(won as f64 / games as f64)
    ))?)
}
