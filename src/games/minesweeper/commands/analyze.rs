//! `analyze`: the odds of each diagram in a `.mine` file.

use std::io::Write;

use clap::{ArgMatches, Command};
use itertools::Itertools;
use serde::Serialize;

use super::{Answer, answer_each_position};
use crate::console::options::file_arg;
use crate::console::{Console, Failure};
use crate::games::minesweeper::engine::{Logic, Odds, guess};
use crate::games::minesweeper::grid::Point;
use crate::model::message::msg;
use crate::support::stop::Stop;
use crate::ui::format::percent;

pub fn command() -> Command {
    Command::new("analyze")
        .about("Print each hidden cell's chance of a mine, and the safest cell")
        .after_help("Example:\n  printf '3x2x1\\n1HH\\nHHH\\n' | puzzlebox mines analyze")
        .arg(file_arg("Positions in the .mine format [default: stdin]"))
}

pub fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    answer_each_position(matches, console, |logic, console| {
        let Some(analysis) = Analysis::of(logic) else {
            return Ok(Answer::Refused(msg!("ms-no-layout")));
        };
        if matches.get_flag("json") {
            console.json(&analysis)?;
        } else {
            analysis.print(console)?;
        }
        Ok(Answer::Given)
    })
}

#[derive(Serialize)]
struct Analysis {
    /// The chances row by row, with `None` for an open cell.
    probabilities: Vec<Vec<Option<f64>>>,
    #[serde(rename = "exact")]
    is_exact: bool,
    /// The safest cell. It is `None` once every safe cell is open.
    best: Option<Point>,
}

impl Analysis {
    /// Works out the odds of a position. It gives `None` if no layout fits.
    fn of(mut logic: Logic) -> Option<Self> {
        let grid = logic.grid;
        let odds = Odds::deduce(&mut logic, &Stop::never())?;
        let chances = odds.map(&logic);
        let rows = grid
            .rows()
            .map(|row| row.map(|cell| chances[cell]).collect());
        let first_safe = logic.safe_cells().min();
        let best = first_safe.or_else(|| Some(guess::safest(&logic, &odds)?.cell));
        Some(Self {
            probabilities: rows.collect(),
            is_exact: odds.is_exact,
            best: best.map(|cell| grid.point(cell)),
        })
    }

    fn print(&self, console: &mut Console) -> Result<(), Failure> {
        let column = |chance: &Option<f64>| format!("{:>5}", chance.map_or(".".into(), percent));
        for row in &self.probabilities {
            writeln!(console.out, "{}", row.iter().map(column).join(" "))?;
        }
        if !self.is_exact {
            console.say(msg!("ms-estimate"))?;
        }
        console.say(match self.best {
            Some(Point { x, y }) if self.is_exact => msg!("ms-best-cell", x = x, y = y),
            Some(Point { x, y }) => msg!("ms-best-cell-estimate", x = x, y = y),
            None => msg!("ms-cleared"),
        })?;
        Ok(())
    }
}
