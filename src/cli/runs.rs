//! The `runs` command.

use std::io::Write;

use clap::{ArgMatches, Command};
use jiff::Timestamp;
use serde::Serialize;

use crate::console::options::json_flag;
use crate::console::{Console, Failure};
use crate::games::GAMES;
use crate::model::message::{msg, printable};
use crate::model::record::Id;
use crate::model::run::Run;
use crate::store::Store;
use crate::ui::format;

/// A line of JSON. Scripts rely on these names, whatever the stored format is.
#[derive(Serialize)]
struct ListedRun<'a> {
    id: &'a Id,
    game: &'a str,
    topic: Option<&'a str>,
    solved: usize,
    missed: usize,
    ranked: bool,
    finished: Timestamp,
}

pub fn command() -> Command {
    Command::new("runs")
        .about("List every run of Rush, oldest first")
        .arg(json_flag())
}

pub fn run(store: &mut Store, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let runs = store.runs();
    if runs.is_empty() && !matches.get_flag("json") {
        console.say(msg!("runs-empty"))?;
    }
    print(&runs, matches, console)
}

pub fn print(runs: &[Run], matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    for run in runs {
        let (solved, missed) = (run.solved(), run.missed());
        if matches.get_flag("json") {
            console.json(&ListedRun {
                id: &run.id,
                game: &run.game,
                topic: run.topic.as_deref(),
                solved,
                missed,
                ranked: run.ranked,
                finished: run.finished,
            })?;
            continue;
        }
        let text = console.text;
        let mut kind = format!(
            "{}: {}",
            text.say("title-rush"),
            text.say(GAMES.rush_label(&run.game))
        );
        kind.extend(
            run.topic
                .iter()
                .map(|topic| format!(", {}", printable(topic))),
        );
        let score = text.say(msg!("rush-score", solved = solved, missed = missed));
        let practice = if run.ranked {
            String::new()
        } else {
            format!("  {}", text.say("practice"))
        };
        writeln!(
            console.out,
            "{}  {}  {}  {score}{practice}",
            run.id,
            format::date(run.finished),
            format::pad(&kind, 30)
        )?;
    }
    Ok(())
}
