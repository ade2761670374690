//! The commands that read one game's record: `export` and `review`.

use jiff::Timestamp;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::ArgMatches;
use serde::Serialize;

use super::request::GameCommand;
use crate::console::{Console, Failure, InputFile};
use crate::games::GAMES;
use crate::model::format::Format;
use crate::model::judgement::{Judgement, Verdict};
use crate::model::message::{Message, excerpt, msg};
use crate::model::record::{self, Id, Record};
use crate::pages::pace::seconds;
use crate::play::puzzles::AnyPuzzles;
use crate::store::{Players, Store};
use crate::support::stop::Stop;
use crate::support::text;
use crate::support::zone;
use crate::training::PaceReport;
use crate::ui::format::pad;

/// The name that stands for the standard input.
const STDIN: &str = "-";
const VERDICT_WIDTH: usize = 8;
/// A review for people of a longer game than this leaves out the moves that were best.
const MOST_MOVES_IN_FULL: usize = 12;

/// A line of `review`. Scripts rely on these names.
#[derive(Serialize)]
struct ReviewedMove {
    #[serde(rename = "move")]
    number: u32,
    verdict: Verdict,
    note: String,
    /// How long the move took.
    ms: u64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    given: bool,
}

pub fn export(
    store: &mut Store,
    players: &Players,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let record = load(store, players, matches)?;
    if !matches.get_flag("plain") {
        return Ok(console.json(&record)?);
    }
    let plain = GAMES.named(&record.game)?.plain(record)?;
    Ok(writeln!(console.out, "{plain}")?)
}

pub fn review(
    store: &mut Store,
    players: &Players,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    // Only an opened record is sure to know which of its moves were given.
    let record = GAMES
        .playback(load(store, players, matches)?)?
        .record()
        .clone();
    print_review(record, matches, console)
}

/// Reviews a game that is given as its moves.
pub fn review_moves(command: &GameCommand, console: &mut Console) -> Result<(), Failure> {
    print_review(
        command.record_of_moves(console.config)?,
        command.options,
        console,
    )
}

fn print_review(
    record: Record,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let game = GAMES.named(&record.game)?;
    let stop = Stop::default();
    let mut printed = Ok(());
    let is_abridged = !matches.get_flag("json") && record.moves.len() > MOST_MOVES_IN_FULL;
    let mut left_out = 0;
    game.review(record.clone(), &stop, &mut |judgement| {
        if is_abridged && judgement.verdict == Verdict::Best {
            left_out += 1;
        } else if printed.is_ok() {
            printed = print_judgement(judgement, &record, matches, console);
        }
        // Nobody is reading, so the engine need not go on.
        if printed.is_err() {
            stop.raise();
        }
    })?;
    printed?;
    if left_out > 0 {
        console.say(msg!("review-left-out", count = left_out))?;
    }
    match game.puzzles() {
        Some(puzzles) if !matches.get_flag("json") => Ok(print_pace(record, puzzles, console)?),
        _ => Ok(()),
    }
}

fn print_pace(record: Record, puzzles: &dyn AnyPuzzles, console: &mut Console) -> io::Result<()> {
    let Some(pace) = puzzles.pace(record, &Stop::never()) else {
        return Ok(());
    };
    for time in PaceReport::of(puzzles.topics(), &[&pace]).topics {
        console.say(msg!(
            "pace-topic-line",
            topic = time.topic.label(puzzles.game()),
            moves = time.moves,
            usual = seconds(time.median_ms),
            total = seconds(time.total_ms)
        ))?;
    }
    let count_of =
        |&kind: &&'static str| (kind, pace.clicks.get(kind).copied().unwrap_or(0).into());
    console.say(Message {
        args: puzzles.click_kinds().iter().map(count_of).collect(),
        ..msg!(format!("clicks-{}", puzzles.game()))
    })
}

fn print_judgement(
    judgement: Judgement<Message>,
    record: &Record,
    matches: &ArgMatches,
    console: &mut Console,
) -> io::Result<()> {
    let clock_after = |count: usize| record.moves[..count].last().map_or(0, |last| last.ms);
    let line = ReviewedMove {
        ms: clock_after(judgement.index + 1) - clock_after(judgement.index),
        given: Some(judgement.index) < record.given,
        number: judgement.number,
        verdict: judgement.verdict,
        note: console.text.say(judgement.reason),
    };
    if matches.get_flag("json") {
        console.json(&line)?;
    } else {
        let label = if line.given {
            msg!("review-given")
        } else {
            line.verdict.label()
        };
        let verdict = pad(&console.text.say(label), VERDICT_WIDTH);
        writeln!(console.out, "{:>3}. {verdict} {}", line.number, line.note)?;
    }
    // The next judgement may take seconds.
    console.out.flush()
}

/// The record that the argument names, by its id or its file, checked against the rules. Where
/// a terminal would be waited on for one, it is the last game.
pub fn load(store: &mut Store, players: &Players, matches: &ArgMatches) -> Result<Record, Message> {
    let argument = matches.get_one::<String>("record");
    let mut name = argument.map_or(STDIN, String::as_str);
    let last_game;
    if name == STDIN && io::stdin().is_terminal() {
        last_game = store.history().pop().ok_or(msg!("no-game-yet"))?;
        name = last_game.id.as_str();
    }
    load_named(store, players, name)
}

pub fn load_named(store: &mut Store, players: &Players, name: &str) -> Result<Record, Message> {
    let mut path = PathBuf::from(name);
    let mut is_stored = false;
    if let Ok(id) = Id::try_from(name.to_owned()) {
        let own = store.record_path(&id);
        let stored = players.find_record(&id).unwrap_or(own);
        // A game may have ended in a folder that still refuses its record.
        if let Some(record) = store.pending_record(&id) {
            return check(record.clone());
        }
        is_stored = stored.exists();
        if is_stored {
            path = stored;
        }
    }
    if name != STDIN && !path.exists() {
        return Err(msg!("no-such-game", name = excerpt(name)));
    }
    let source = InputFile::read(Some(&path), record::MAX_BYTES)?;
    if !is_stored && let Some(replay) = GAMES.read_replay(&source) {
        return replay;
    }
    // A shell on Windows may have saved the export as UTF-16.
    let json = text::decode(&source.bytes);
    let is_foreign = !json.trim_start().starts_with('{') && !json.trim().is_empty();
    if is_foreign && !is_stored {
        return Err(source.blame(msg!("not-a-record")));
    }
    let record = Record::parse(json.as_bytes())
        .map_err(|fault| fault.cause())
        .and_then(check)
        .map_err(|problem| source.blame(problem))?;
    store.check_may_see(&record, zone::local_date(Timestamp::now()))?;
    Ok(record)
}

/// Plays the moves through the game's rules, which also tell its variant.
fn check(record: Record) -> Result<Record, Message> {
    let variant = GAMES.playback(record.clone())?.record().variant.clone();
    Ok(Record { variant, ..record })
}
