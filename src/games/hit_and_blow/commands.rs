//! The subcommands `solve` and `make-table`.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;
use serde_json::json;

use super::coach::Hint;
use super::code::{Space, Turn};
use super::engine::survey::{MOST_CODES, Survey};
use super::engine::{conflict, table, table_maker};
use super::notation;
use super::settings::Settings;
use super::wording::impossible;
use crate::command::options::{file_arg, json_flag, setting_options};
use crate::command::{Console, Failure};
use crate::config::Table;
use crate::model::explanation::Explanation;
use crate::model::message::{Message, msg};
use crate::support::stop::Stop;

const SOLVE: &str = "solve";
const MAKE_TABLE: &str = "make-table";
const MOST_CLUES: usize = 200;

pub fn all() -> [Command; 2] {
    [solve_command(), make_table_command()]
}

/// `name` is that of one of [`all`].
pub fn run(name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    match name {
        SOLVE => solve(matches, console),
        _ => make_table(matches, console),
    }
}

fn solve_command() -> Command {
    let is_rule_of_codes = |key: &str| ["length", "symbols", "repeats"].contains(&key);
    let rules = setting_options(&Table::new(Settings::default()), is_rule_of_codes);
    let clues = Arg::new("clues")
        .value_name("GUESS=HITS,BLOWS")
        .num_args(0..)
        .help("The guesses so far, each with its clue: 1,2 or 1A2B or 1 hit 2 blows");
    Command::new(SOLVE)
        .about("Print how many secrets fit some clues, and the guess to make next")
        .after_help("Example:\n  puzzlebox hit-and-blow solve 0123=0,1 1456=1,1")
        .args(rules)
        .args([clues, json_flag()])
}

fn solve(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let space = console.settings::<Settings>(matches)?.space;
    let turns = given_turns(space, matches)?;
    let hint = hint_after(space, &turns)?;
    if matches.get_flag("json") {
        console.json(&json!({
            "remaining": hint.remaining,
            "guess": hint.advice.guess.to_string(),
            "optimal": hint.advice.is_optimal,
        }))?;
    } else {
        console.say(hint.sentence().message)?;
    }
    Ok(())
}

/// Each of them is possible by itself.
fn given_turns(space: Space, matches: &ArgMatches) -> Result<Vec<Turn>, Message> {
    // The shell splits a clue in words into several arguments, unless it was quoted.
    let mut words = matches.get_many::<String>("clues").unwrap_or_default();
    let turns = notation::read_turns(space, &words.join(" "))?;
    if turns.len() > MOST_CLUES {
        return Err(msg!("hb-too-many-clues", most = MOST_CLUES));
    }
    for &turn in &turns {
        if !conflict::is_possible(space, &[turn], &Stop::never()) {
            return Err(impossible(turn));
        }
    }
    Ok(turns)
}

fn hint_after(space: Space, turns: &[Turn]) -> Result<Hint, Message> {
    let stop = Stop::never();
    let Some(survey) = Survey::of(space, turns, &stop) else {
        let codes = space.size();
        return Err(msg!("hb-too-many-codes", codes = codes, most = MOST_CODES));
    };
    Hint::of(space, turns, &survey, &stop).ok_or_else(|| {
        let blamed = conflict::smallest(space, turns, &stop);
        let guesses = blamed.iter().map(|&index| turns[index].guess).join(", ");
        msg!("hb-contradiction", guesses = guesses)
    })
}

fn make_table_command() -> Command {
    Command::new(MAKE_TABLE)
        .about("Compute the best play on the presets; a stopped run resumes from FILE.work")
        .arg(file_arg("Where to write the table").required(true))
}

fn make_table(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let Some(path) = matches.get_one::<PathBuf>("file") else {
        return Ok(());
    };
    console.make_file(path, |work_file| {
        let mut lines = String::new();
        for space in table::SPACES {
            lines += &table_maker::make(space, |questions, answerer| {
                work_file.answer_all(questions, answerer)
            })?;
        }
        Ok(lines.into_bytes())
    })
}
