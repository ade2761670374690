//! The commands that read finished games.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ArgMatches;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use crate::command::{Console, Failure, Source};
use crate::games::GAMES;
use crate::model::format::Format;
use crate::model::judgement::{Judgement, Verdict};
use crate::model::message::{Message, excerpt, msg};
use crate::model::record::{self, Id, Outcome, Record, Summary};
use crate::store::Store;
use crate::support::stop::Stop;
use crate::ui::canvas::width;
use crate::ui::format::{self, pad};

/// A line of `history` or `scores`. Scripts rely on these names, whatever the stored format is.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<usize>,
    id: &'a Id,
    game: &'a str,
    variant: &'a str,
    outcome: Outcome,
    ms: u64,
    moves: u32,
    ranked: bool,
    finished: Timestamp,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
}

impl<'a> Line<'a> {
    fn new(summary: &'a Summary, rank: Option<usize>) -> Self {
        let &Summary {
            ref id,
            ref game,
            ref variant,
            outcome,
            ms,
            moves,
            ranked,
            finished,
            daily,
            ..
        } = summary;
        Self {
            rank,
            id,
            game,
            variant,
            outcome,
            ms,
            moves,
            ranked,
            finished,
            daily,
        }
    }
}

pub fn history(
    store: &mut Store,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let games = store.history();
    if matches.get_flag("json") {
        return Ok(games
            .iter()
            .try_for_each(|game| console.json(&Line::new(game, None)))?);
    }
    if games.is_empty() {
        console.say(msg!("history-empty"))?;
    }
    let text = console.text;
    let name = |game: &Summary| {
        format!(
            "{} {}",
            text.say(GAMES.title(&game.game)),
            text.say(GAMES.variant_label(&game.game, &game.variant))
        )
    };
    let kinds = games.iter().unique_by(|game| (&game.game, &game.variant));
    let widest = kinds.map(|game| width(&name(game))).max().unwrap_or(0);
    for game in &games {
        let (outcome, time) = (text.say(game.outcome.label()), format::time(game.ms));
        let unranked = if game.ranked {
            String::new()
        } else {
            format!("  {}", text.say("unranked"))
        };
        let (id, date, moves) = (&game.id, format::date(game.finished), game.moves);
        writeln!(
            console.out,
            "{id}  {date}  {}  {} {time:>8} {moves:>4}{unranked}",
            pad(&name(game), widest.into()),
            pad(&outcome, 9)
        )?;
    }
    Ok(())
}

pub fn scores(
    store: &mut Store,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let (json, text) = (matches.get_flag("json"), console.text);
    let scoreboard = store.scoreboard();
    if !json && scoreboard.tables().next().is_none() {
        console.say(msg!("scores-none"))?;
    }
    for (rank, game) in scoreboard.tables().flat_map(|table| (1..).zip(table)) {
        if json {
            console.json(&Line::new(game, Some(rank)))?;
            continue;
        }
        if rank == 1 {
            writeln!(
                console.out,
                "{} {}",
                text.say(GAMES.title(&game.game)),
                text.say(GAMES.variant_label(&game.game, &game.variant))
            )?;
        }
        let (moves, time, date) = (
            format::moves(text, game),
            format::time(game.ms),
            format::date(game.finished),
        );
        writeln!(
            console.out,
            "{rank:>4}. {time:>8}  {}  {date}  {}",
            pad(&moves, 10),
            game.id
        )?;
    }
    Ok(())
}

pub fn export(
    store: &mut Store,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    Ok(console.json(&load(store, matches)?)?)
}

pub fn review(
    store: &mut Store,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let record = load(store, matches)?;
    let stop = Stop::default();
    let mut written = Ok(());
    GAMES
        .named(&record.game)?
        .review(record, &stop, &mut |judgement| {
            if written.is_ok() {
                written = print_judgement(judgement, matches.get_flag("json"), console)
                    .inspect_err(|_| stop.raise());
            }
        })?;
    Ok(written?)
}

/// Flushed, since the next may take seconds.
fn print_judgement(
    judgement: Judgement<Message>,
    json: bool,
    console: &mut Console,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line {
        r#move: u32,
        verdict: Verdict,
        note: String,
    }
    let line = Line {
        r#move: judgement.number,
        verdict: judgement.verdict,
        note: console.text.say(judgement.reason),
    };
    if json {
        console.json(&line)?;
    } else {
        let verdict = pad(&console.text.say(line.verdict.label()), 8);
        writeln!(console.out, "{:>3}. {verdict} {}", line.r#move, line.note)?;
    }
    console.out.flush()
}

/// The record that the argument names, checked against the rules.
pub fn load(store: &mut Store, matches: &ArgMatches) -> Result<Record, Message> {
    let name = matches
        .get_one::<String>("record")
        .map_or("-", String::as_str);
    let id = Id::try_from(name.to_owned()).ok();
    let stored = id
        .as_ref()
        .map(|id| store.record_path(id))
        .filter(|path| path.exists());
    // A game may have ended in a folder that still refuses its record.
    if let Some(record) = id.and_then(|id| store.pending_record(&id)) {
        return GAMES
            .playback(record.clone())
            .map(|playback| playback.record().clone());
    }
    let path = stored.unwrap_or(PathBuf::from(name));
    if name != "-" && !path.exists() {
        return Err(msg!("no-such-game", name = excerpt(name)));
    }
    let source = Source::read(Some(&path), record::MAX_BYTES)?;
    // A shell on Windows may have saved the export as UTF-16.
    let record = Record::parse(crate::support::text::decode(&source.bytes).as_bytes())
        .map_err(|fault| fault.cause());
    let checked = record.and_then(|record| GAMES.playback(record));
    checked
        .map(|playback| playback.record().clone())
        .map_err(|problem| source.blame(problem))
}
