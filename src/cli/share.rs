//! The `share` and `challenge` commands.

use std::io::Write;

use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;
use jiff::Timestamp;

use super::record;
use crate::config::ui::UiSettings;
use crate::console::{Console, Failure};
use crate::games::GAMES;
use crate::model::challenge::Challenge;
use crate::model::message::{Message, excerpt, msg};
use crate::play::Sharer;
use crate::store::{Player, Players, Store};
use crate::support::zone;

const TODAY: &str = "today";

pub fn commands() -> [Command; 2] {
    let what = Arg::new("what")
        .value_name("ID|today")
        .help("The id of a game or a run, or today's puzzles [default: the last game]");
    let code = Arg::new("code")
        .value_name("CODE")
        .num_args(1..)
        .required(true)
        .help("The code, or the whole message that has it");
    [
        Command::new("share")
            .about("Print a few lines about a game, to paste into a chat")
            .arg(what),
        Command::new("challenge")
            .about("Play the game that a friend has shared")
            .arg(code),
    ]
}

/// The challenge that the command was given, once it is known to be playable.
pub fn challenge(matches: &ArgMatches) -> Result<Challenge, Message> {
    let challenge = Challenge::find(
        &matches
            .get_many::<String>("code")
            .into_iter()
            .flatten()
            .join(" "),
    )?;
    GAMES.accept(challenge.clone())?;
    Ok(challenge)
}

/// Only the player's own games and runs can be shared, since a challenge goes out under their name.
pub fn run(
    store: &mut Store,
    players: &Players,
    player: &Player,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let scores = store.scoreboard().into_owned();
    let sharer = Sharer {
        game_list: GAMES,
        text: console.text,
        is_ascii: console.config.get::<UiSettings>().ascii,
        name: player.name,
        scores: &scores,
    };
    let name = matches
        .get_one::<String>("what")
        .map(|name| name.trim().to_lowercase());
    let text = match name.as_deref() {
        Some(TODAY) => sharer.day(zone::local_date(Timestamp::now())),
        Some(name) if let Some(run) = store.runs().iter().find(|run| run.id.as_str() == name) => {
            sharer.run(run)
        }
        name => {
            let game = store
                .history()
                .into_iter()
                .rfind(|game| name.is_none_or(|name| game.id.as_str() == name));
            let game = game.ok_or_else(|| {
                name.map_or(msg!("no-game-yet"), |name| {
                    msg!("no-such-id", name = excerpt(name))
                })
            })?;
            sharer.game(&record::load_named(store, players, game.id.as_str())?)?
        }
    };
    Ok(writeln!(console.out, "{text}")?)
}
