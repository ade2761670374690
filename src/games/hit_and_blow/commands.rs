//! `solve` and `make-table`.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;
use serde_json::json;

use super::coach::Hint;
use super::code::{Space, Turn};
use super::engine::survey::{MOST_CODES, Survey};
use super::engine::{conflict, table};
use super::notation;
use super::settings::Settings;
use super::wording::impossible;
use crate::command::options::{file_arg, json_flag, setting_options};
use crate::command::{Console, Failure};
use crate::config::Table;
use crate::model::explanation::Explanation;
use crate::model::message::{Message, msg};
use crate::support::stop::Stop;

const MOST_CLUES: usize = 200;

pub fn all() -> [Command; 2] {
    [
        Command::new("solve")
            .about("Print how many secrets fit some clues, and the guess to make next")
            .after_help("Example:\n  puzzlebox hit-and-blow solve 0123=0,1 1456=1,1")
            .args(setting_options(&Table::new(Settings::default()), |key| {
                ["length", "symbols", "repeats"].contains(&key)
            }))
            .args([
                Arg::new("clues")
                    .value_name("GUESS=HITS,BLOWS")
                    .num_args(0..)
                    .help("The guesses so far, each with its clue: 1,2 or 1A2B or 1 hit 2 blows"),
                json_flag(),
            ]),
        Command::new("make-table")
            .about("Compute the best play on the presets; a stopped run resumes from FILE.work")
            .arg(file_arg("Where to write the table").required(true)),
    ]
}

pub fn run(name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    if name == "solve" {
        return solve(matches, console);
    }
    let Some(path) = matches.get_one::<PathBuf>("file") else {
        return Ok(());
    };
    console.make_file(path, |work_file| {
        let lines = table::SPACES.map(|space| {
            table::make(space, |questions, work| {
                work_file.answer_all(questions, work)
            })
        });
        Ok(lines.into_iter().collect::<Result<String, _>>()?.into())
    })
}

fn given_turns(space: Space, matches: &ArgMatches) -> Result<Vec<Turn>, Message> {
    // The shell splits a clue in words into several arguments, unless it was quoted.
    let text = matches
        .get_many::<String>("clues")
        .unwrap_or_default()
        .join(" ");
    let turns = notation::read_turns(space, &text)?;
    if turns.len() > MOST_CLUES {
        return Err(msg!("hb-too-many-clues", most = MOST_CLUES));
    }
    match turns
        .iter()
        .find(|&&turn| !conflict::is_possible(space, &[turn], &Stop::never()))
    {
        Some(&turn) => Err(impossible(turn)),
        None => Ok(turns),
    }
}

fn solve(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let space = console.settings::<Settings>(matches)?.space;
    let turns = given_turns(space, matches)?;
    let stop = Stop::never();
    let survey = Survey::of(space, &turns, &stop).ok_or(msg!(
        "hb-too-many-codes",
        codes = space.size(),
        most = MOST_CODES
    ))?;
    let Some(hint) = Hint::of(space, &turns, &survey, &stop) else {
        let guesses = conflict::smallest(space, &turns, &stop)
            .into_iter()
            .map(|index| turns[index].guess)
            .join(", ");
        return Err(msg!("hb-contradiction", guesses = guesses).into());
    };
    let guess = hint.advice.guess.to_string();
    if matches.get_flag("json") {
        return Ok(console.json(
            &json!({ "remaining": hint.remaining, "guess": guess, "optimal": hint.advice.optimal }),
        )?);
    }
    Ok(console.say(hint.sentence().message)?)
}
