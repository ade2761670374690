//! The `players` command.

use std::io::Write;

use clap::ArgMatches;
use serde::Serialize;

use crate::console::{Console, Failure};
use crate::games::GAMES;
use crate::model::message::msg;
use crate::model::people::NAME_COLUMNS;
use crate::store::{Player, Players, parse_name};
use crate::ui::format::pad;

/// A line of JSON. Scripts rely on these names.
#[derive(Serialize)]
struct ListedPlayer {
    name: String,
    games: u64,
    current: bool,
}

pub fn run(
    players: &Players,
    current: &Player,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    if let Some((_, names)) = matches.subcommand() {
        return rename(players, names, console);
    }
    for player in players.all() {
        let scores = player.store().scoreboard().into_owned();
        let line = ListedPlayer {
            name: player.plain_name(),
            games: GAMES.iter().map(|game| scores.played(game.name())).sum(),
            current: player == *current,
        };
        if matches.get_flag("json") {
            console.json(&line)?;
        } else {
            let mark = if line.current { '*' } else { ' ' };
            let games = console.text.say(msg!("player-games", count = line.games));
            writeln!(
                console.out,
                "{mark} {}  {games}",
                pad(&line.name, NAME_COLUMNS)
            )?;
        }
    }
    Ok(())
}

fn rename(players: &Players, names: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let name = |id| parse_name(names.get_one::<String>(id).map_or("", String::as_str));
    let player = players.named(name("old")?)?;
    let new = name("new")?;
    players.check_free(new, Some(&player))?;
    let renamed = players.rename(&player, new).map_err(Failure::Other)?;
    Ok(console.say(msg!(
        "player-renamed",
        old = player.label(),
        new = renamed.label()
    ))?)
}
