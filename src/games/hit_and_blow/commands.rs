//! The subcommands `solve`, and for developers `make-table` and `self-play`.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;
use serde_json::{Value, json};

use super::coach::{Hint, Inquiry};
use super::code::{Evidence, Space};
use super::deduction::Narrator;
use super::engine::claim::Claim;
use super::engine::facts::Fact;
use super::engine::splits::{Group, Splits};
use super::engine::steps::{Method, Step};
use super::engine::survey::{MOST_CODES, Survey};
use super::engine::{conflict, table, table_maker};
use super::item_notation::read_rows;
use super::self_play;
use super::settings::{Mode, Settings};
use super::wording::impossible;
use crate::config::Table;
use crate::console::options::{file_arg, json_flag, setting_options};
use crate::console::{Console, Failure};
use crate::model::explanation::Explanation;
use crate::model::message::{Message, msg};
use crate::support::stop::Stop;
use crate::ui::text::Catalogue;

const SOLVE: &str = "solve";
const MAKE_TABLE: &str = "make-table";
const SELF_PLAY: &str = "self-play";
const MAX_GUESSES: &str = "max_guesses";
const MOST_CLUES: usize = 200;

pub fn all() -> [Command; 3] {
    let self_play = Command::new(SELF_PLAY)
        .hide(true)
        .about("Let the opponents play each other, and print their scores");
    [solve_command(), make_table_command(), self_play]
}

/// `name` is that of one of [`all`].
pub fn run(name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    match name {
        SOLVE => solve(matches, console),
        SELF_PLAY => Ok(self_play::print_scores(&mut console.out)?),
        _ => make_table(matches, console),
    }
}

fn solve_command() -> Command {
    let is_rule = |key: &str| ["length", "symbols", "repeats", MAX_GUESSES].contains(&key);
    let rules = setting_options(&Table::new(Settings::default()), is_rule);
    let clues = Arg::new("clues")
        .value_name("GUESS=HITS,BLOWS")
        .num_args(0..)
        .help("The guesses so far, each with its clue: 1,2 or 1A2B or 1B2W or 1 hit 2 blows");
    Command::new(SOLVE)
        .about("Print how many secrets fit some clues, and the guess to make next")
        .after_help(
            "Numer0n's items go among the clues, in the order in which they happened:\n  \
             high-low=LHH  target=7,2  target=7,0  slash=6  shuffle  change=2,H\n\n\
             Examples:\n  puzzlebox hit-and-blow solve 0123=0,1 1456=1,1\n  \
             puzzlebox hit-and-blow solve --preset three 012=1,0 slash=6 shuffle",
        )
        .args(rules)
        .args([clues, json_flag()])
}

fn solve(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let mut settings = console.settings::<Settings>(matches)?;
    // The config's limit is for play, and may not be that of the game on paper.
    if !matches.contains_id(MAX_GUESSES) {
        settings.max_guesses = 0;
    }
    let rows = given_rows(settings.space, matches)?;
    if Evidence::as_turns(&rows).is_none() {
        settings.mode = Mode::Numeron;
    }
    let hint = hint_after(&settings, &rows)?;
    if matches.get_flag("json") {
        let narrator = Narrator {
            space: settings.space,
            sheet: &rows,
        };
        let found = hint.found.as_ref();
        let facts = found.map(|found| {
            let fact_as_json = |fact: &Fact| {
                let mut json = claim_as_json(fact.claim);
                json["clues"] = clues_as_json(&fact.rows, &rows);
                json["text"] = console.text.say(narrator.fact(fact, found)).into();
                json
            };
            found.facts.iter().map(fact_as_json).collect_vec()
        });
        let steps = found
            .and_then(|found| Some(steps_as_json(found.steps.as_ref()?, narrator, console.text)));
        console.json(&json!({
            "remaining": hint.remaining,
            "guess": hint.suggestion.guess.to_string(),
            "optimal": hint.suggestion.is_optimal,
            "facts": facts,
            "steps": steps,
            "splits": hint.splits.as_ref().map(splits_as_json),
        }))?;
    } else {
        console.say(hint.sentence().message)?;
        for step in (0..).map_while(|index| hint.step(index)) {
            console.say(step.sentence().message)?;
        }
    }
    Ok(())
}

fn claim_as_json(claim: Claim) -> Value {
    json!({ "digit": claim.digit().to_string(), "place": claim.place(), "holds": claim.holds() })
}

fn clues_as_json(rows: &[usize], sheet: &[Evidence]) -> Value {
    rows.iter().map(|&row| sheet[row].name()).collect()
}

fn steps_as_json(steps: &[Step], narrator: Narrator, text: &Catalogue) -> Value {
    let as_json = |step: &Step| {
        let mut json = json!({
            "rule": match step.method {
                Method::Sum(_) | Method::OneClue => "one-clue",
                Method::Count => "count",
                Method::Suppose(_) => "suppose",
            },
            "clues": clues_as_json(&step.rows, narrator.sheet),
            "facts": step.facts.iter().copied().map(claim_as_json).collect_vec(),
            "text": text.say(narrator.step(step)),
        });
        if let Method::Suppose(inner) = &step.method {
            json["suppose"] = claim_as_json(step.facts[0].opposite());
            json["steps"] = steps_as_json(inner, narrator, text);
        }
        json
    };
    steps.iter().map(as_json).collect()
}

fn splits_as_json(splits: &Splits) -> Value {
    let groups = splits.groups.iter().sorted_by_key(|group| group.clue);
    let as_json = |group: &Group| json!([group.clue.hits, group.clue.blows, group.secrets]);
    groups.map(as_json).collect()
}

/// Each clue among them is possible by itself.
fn given_rows(space: Space, matches: &ArgMatches) -> Result<Vec<Evidence>, Message> {
    // The shell splits a clue in words into several arguments, unless it was quoted.
    let mut words = matches.get_many::<String>("clues").unwrap_or_default();
    let rows = read_rows(space, &words.join(" "))?;
    if rows.len() > MOST_CLUES {
        return Err(msg!("hb-too-many-clues", most = MOST_CLUES));
    }
    for turn in Evidence::turns_among(&rows) {
        if !conflict::is_possible(space, &[turn], &Stop::never()) {
            return Err(impossible(turn));
        }
    }
    Ok(rows)
}

fn hint_after(settings: &Settings, rows: &[Evidence]) -> Result<Hint, Message> {
    let clues = Evidence::turns_among(rows).count();
    if let Some(limit) = settings.limit().filter(|&limit| clues >= limit) {
        return Err(msg!("hb-no-guess-left", limit = limit, clues = clues));
    }
    let space = settings.space;
    let stop = Stop::never();
    let Ok(survey) = Survey::of_rows(space, rows, &stop) else {
        let codes = space.size();
        return Err(msg!("hb-too-many-codes", codes = codes, most = MOST_CODES));
    };
    Hint::of(&Inquiry::new(settings, rows, &survey), &[], &stop).ok_or_else(|| {
        let blamed = conflict::smallest(space, rows, &stop);
        if let [item] = blamed[..] {
            return msg!("hb-impossible-item", item = rows[item].name());
        }
        let guesses = blamed.iter().map(|&index| rows[index].name()).join(", ");
        msg!("hb-contradiction", guesses = guesses)
    })
}

fn make_table_command() -> Command {
    Command::new(MAKE_TABLE)
        .hide(true)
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
