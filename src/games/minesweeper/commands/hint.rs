//! `hint`: a cell of each diagram in a `.mine` file, with its proof.

use clap::{ArgMatches, Command};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Answer, answer_each_position, parse_cell};
use crate::console::options::{file_arg, option};
use crate::console::{Console, Failure};
use crate::games::minesweeper::coach::Hint;
use crate::games::minesweeper::engine::proof::Pattern;
use crate::games::minesweeper::engine::proof::supposition::{Need, Supposition};
use crate::games::minesweeper::engine::suggestion::{Adviser, Reason, Suggestion};
use crate::games::minesweeper::engine::{Content, Logic};
use crate::games::minesweeper::grid::{Cell, Grid, Point};
use crate::model::explanation::Explanation;
use crate::model::message::{Message, msg};
use crate::support::stop::Stop;
use crate::ui::text::Catalogue;

pub fn command() -> Command {
    Command::new("hint")
        .about("Print a safe cell and its proof, or else the best guess")
        .after_help("Example:\n  printf '3x3x2\\nHHH\\n121\\n000\\n' | puzzlebox mines hint")
        .arg(file_arg("Positions in the .mine format [default: stdin]"))
        .arg(option(
            "at",
            "X,Y",
            "Explain this cell, from 0,0 at the top left",
        ))
}

pub fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    answer_each_position(matches, console, |seen, console| {
        let report = match ask(&seen, matches.get_one("at")) {
            Ok(hint) => Report::new(hint, seen.grid, console.text),
            Err(problem) => return Ok(Answer::Refused(problem)),
        };
        if matches.get_flag("json") {
            console.json(&report)?;
        } else {
            report.print(console)?;
        }
        Ok(Answer::Given)
    })
}

/// A diagram's flags count as hidden cells.
fn is_flagged(_: Cell) -> bool {
    false
}

/// Asks for a hint, or about the cell `at`. It gives `None` once every safe cell is open.
fn ask(seen: &Logic, at: Option<&String>) -> Result<Option<Suggestion>, Message> {
    let at = at
        .map(|text| parse_cell(seen.grid, "at", text))
        .transpose()?;
    let stop = Stop::never();
    let adviser = Adviser::new(seen, &is_flagged, &stop).ok_or(msg!("ms-no-layout"))?;
    Ok(match at {
        Some(cell) => Some(adviser.about(cell)),
        None => adviser.hint(seen.grid.centre()),
    })
}

#[derive(Default, Serialize)]
struct Report {
    cell: Option<Point>,
    risk: Option<f64>,
    text: String,
    steps: Vec<StepReport>,
}

#[derive(Serialize)]
struct StepReport {
    pattern: &'static str,
    numbers: Vec<Point>,
    safe: Vec<Point>,
    mines: Vec<Point>,
    text: String,
    /// Only a chain has this field, which is null if it cannot be played out.
    #[serde(skip_serializing_if = "Option::is_none")]
    suppose: Option<Value>,
}

fn supposition_as_json(supposition: &Supposition, grid: Grid) -> Value {
    let points = |cells: &[Cell]| {
        cells
            .iter()
            .map(|&cell| grid.point(cell))
            .collect::<Vec<_>>()
    };
    let numbers = |needs: &[Need]| {
        needs
            .iter()
            .map(|need| grid.point(need.cell))
            .collect::<Vec<_>>()
    };
    let steps = supposition.steps.iter().map(|step| {
        json!({ "numbers": numbers(&step.numbers), "safe": points(&step.safe), "mines": points(&step.mines) })
    });
    json!({
        "cell": grid.point(supposition.cell),
        "mine": supposition.content == Content::Mine,
        "steps": steps.collect::<Vec<_>>(),
        "breaks": numbers(&supposition.breaks),
    })
}

impl Report {
    fn new(hint: Option<Suggestion>, grid: Grid, text: &Catalogue) -> Self {
        let Some(hint) = hint else {
            return Self {
                text: text.say(msg!("ms-cleared")),
                ..Self::default()
            };
        };
        let advice = Hint::new(hint.clone(), grid, &is_flagged);
        let points = |cells: &[Cell]| cells.iter().map(|&cell| grid.point(cell)).collect();
        let mut steps = Vec::new();
        if let Reason::Proof(proof) = &hint.reason
            && let Some(walk) = &advice.walk
        {
            steps.extend(
                proof
                    .steps
                    .iter()
                    .enumerate()
                    .map(|(index, step)| StepReport {
                        pattern: step.pattern.name(),
                        numbers: points(&step.number_cells()),
                        safe: points(&step.safe),
                        mines: points(&step.mines),
                        text: text.say(walk.text(index)),
                        suppose: (step.pattern == Pattern::Chain).then(|| {
                            Supposition::of(step)
                                .map(|it| supposition_as_json(&it, grid))
                                .into()
                        }),
                    }),
            );
        }
        Self {
            cell: Some(grid.point(hint.cell)),
            risk: Some(hint.risk),
            text: text.say(advice.sentence().message),
            steps,
        }
    }

    fn print(&self, console: &mut Console) -> Result<(), Failure> {
        let (Some(cell), [_, ..]) = (self.cell, &self.steps[..]) else {
            return Ok(console.say(msg!("verbatim", text = &self.text))?);
        };
        let id = if self.risk == Some(0.0) {
            "ms-proved-safe"
        } else {
            "ms-proved-mine"
        };
        console.say(msg!(id, cell = cell.to_string()))?;
        for (number, step) in (1..).zip(&self.steps) {
            console.say(msg!(
                "verbatim",
                text = format!("{number:3}. {}", step.text)
            ))?;
        }
        Ok(())
    }
}
