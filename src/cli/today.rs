//! The `today` command, and the `--date` option that it shares with the games.

use std::io::Write;

use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::console::options::{json_flag, option};
use crate::console::{Console, Failure};
use crate::games::GAMES;
use crate::model::daily::DailyState;
use crate::model::message::{Message, excerpt, msg};
use crate::store::{HighScore, Players, Store};
use crate::support::zone;
use crate::ui::{daily_marks, format};

/// A line of JSON. Scripts rely on these names.
#[derive(Serialize)]
struct ListedDaily<'a> {
    date: Date,
    game: &'a str,
    state: DailyState,
    streak: usize,
    best_streak: usize,
    standings: Vec<Place>,
}

#[derive(Serialize)]
struct Place {
    rank: usize,
    player: String,
    ms: u64,
    moves: u32,
}

pub fn command() -> Command {
    Command::new("today")
        .about("Print how everyone has done at the day's puzzles")
        .args([
            date_option("An earlier day, in place of today"),
            json_flag(),
        ])
}

pub fn date_option(about: &'static str) -> Arg {
    option("date", "YYYY-MM-DD", about)
}

/// The date that was asked for, or else today. A day that has yet to come is refused.
pub fn date(matches: &ArgMatches) -> Result<Date, Message> {
    let today = zone::local_date(Timestamp::now());
    let Some(text) = matches.get_one::<String>("date") else {
        return Ok(today);
    };
    let plain = text
        .trim()
        .nfkc()
        .collect::<String>()
        .replace(['/', '.'], "-");
    match Date::strptime("%Y-%m-%d", plain) {
        Ok(date) if date > today => Err(msg!(
            "date-to-come",
            date = date.to_string(),
            today = today.to_string()
        )),
        // A shorter year would be a day or a month in another order.
        Ok(date) if date.year() >= 1000 => Ok(date),
        _ => Err(msg!(
            "date-unreadable",
            text = excerpt(text),
            today = today.to_string()
        )),
    }
}

/// Everyone's ranked wins of that date's dailies, the best first. The scoreboards keep only the latest
/// days, so this goes through the histories.
fn wins_of(date: Date, players: &Players) -> Vec<HighScore> {
    let mut wins = Vec::new();
    for player in players.all() {
        players.store(player).walk_history(|game| {
            if game.daily == Some(date) && game.score().is_some() {
                wins.push(HighScore {
                    player: player.clone(),
                    game,
                });
            }
        });
    }
    let best_first = wins
        .into_iter()
        .sorted_by_key(|it| (it.game.score(), it.game.finished));
    best_first.unique_by(|it| it.game.id.clone()).collect()
}

pub fn run(
    store: &mut Store,
    players: &Players,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let date = date(matches)?;
    let wins = wins_of(date, players);
    let scores = store.scoreboard().into_owned();
    for game in GAMES.dailies().map(|game| game.name()) {
        let state = scores
            .dailies(game)
            .state(date, store.has_begun_daily(game, date));
        let streak = scores.dailies(game).streak(date);
        let standings = (1..).zip(wins.iter().filter(|win| win.game.game == game));
        if matches.get_flag("json") {
            let place = |(rank, win): (usize, &HighScore)| Place {
                rank,
                player: win.player.plain_name(),
                ms: win.game.ms,
                moves: win.game.moves,
            };
            console.json(&ListedDaily {
                date,
                game,
                state: if state == DailyState::Late {
                    DailyState::Practice
                } else {
                    state
                },
                streak: streak.days,
                best_streak: streak.best,
                standings: standings.map(place).collect(),
            })?;
            continue;
        }
        let state = daily_marks::label(state);
        console.say(msg!(
            "today-line",
            game = GAMES.title(game),
            date = date.to_string(),
            state = state,
            streak = streak.days,
            best = streak.best
        ))?;
        for (rank, win) in standings {
            let name = console.text.say(win.player.label());
            writeln!(
                console.out,
                "{rank:>4}. {name}  {}",
                format::score(console.text, &win.game)
            )?;
        }
    }
    Ok(())
}
