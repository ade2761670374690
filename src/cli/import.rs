//! The `import` command.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};
use serde::Serialize;

use super::puzzles::work_off;
use crate::console::options::json_flag;
use crate::console::{Console, Failure, complain};
use crate::games::GAMES;
use crate::model::import::{ImportTotals, Imported};
use crate::model::message::msg;
use crate::model::record::Id;
use crate::play::puzzles::Backlog;
use crate::store::Store;
use crate::support::stop::Stop;
use crate::support::work_file::progress_bar;
use crate::training::{LATEST_IMPORTS, Ledger};

/// A line of JSON. Scripts rely on these names.
#[derive(Serialize)]
struct ImportedFile {
    file: String,
    status: &'static str,
    id: Option<Id>,
    error: Option<String>,
}

pub fn command() -> Command {
    let paths = Arg::new("paths")
        .value_name("FILE|FOLDER")
        .help("Replays as AVF, EVF, RMV, MVF or RAWVF, or folders to search for them")
        .required(true)
        .num_args(1..)
        .value_parser(value_parser!(PathBuf));
    Command::new("import")
        .about("Add your Minesweeper replays from other programs to the history")
        .after_help("Example:\n  puzzlebox import ~/replays")
        .args([paths, json_flag()])
}

pub fn run(store: &mut Store, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let wants_json = matches.get_flag("json");
    let mut files = Vec::new();
    for path in matches.get_many::<PathBuf>("paths").into_iter().flatten() {
        let found = GAMES.find_replays(path, &Stop::never());
        if found.is_empty() {
            let problem = msg!("import-none-found");
            complain(
                console.text,
                msg!("in-file", file = &**path, problem = problem),
            );
        }
        files.extend(found);
    }
    let length = files.len() as u64;
    let bar = if wants_json {
        console.progress_beside_output(length)
    } else {
        progress_bar(length)
    };
    let records = store.records();
    let mut totals = ImportTotals::default();
    for path in &files {
        let imported = GAMES.import(path, &records);
        totals.count(&imported);
        let (status, id, error) = match imported {
            Imported::Added(id) => ("added", Some(id), None),
            Imported::Known(id) => ("known", Some(id), None),
            Imported::Refused(problem) => {
                bar.suspend(|| complain(console.text, problem.clone()));
                ("refused", None, Some(console.text.say(problem)))
            }
        };
        if wants_json {
            let file = path.display().to_string();
            console.json(&ImportedFile {
                file,
                status,
                id,
                error,
            })?;
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    if totals.added > 0 {
        search_the_latest(store);
    }
    if !wants_json {
        console.say(totals.message())?;
    }
    if totals.refused > 0 || files.is_empty() {
        Err(Failure::Reported)
    } else {
        Ok(())
    }
}

/// Gives the new games their lines in the history, and searches the latest for mistakes. The others
/// are searched while Progress or My mistakes is open.
fn search_the_latest(store: &mut Store) {
    let mut ledger = Ledger::default();
    ledger.read(store);
    let mut imported = store.history();
    imported.retain(|game| game.source.is_some() && !game.is_practice());
    let latest = &imported[imported.len().saturating_sub(LATEST_IMPORTS)..];
    let mut backlog = Backlog::new(GAMES, store);
    latest
        .iter()
        .for_each(|game| backlog.consider(game, &ledger));
    work_off(backlog, store, &mut ledger);
}
