//! The `players` command.

use std::io::Write;

use clap::{Arg, ArgMatches, Command};
use serde::Serialize;

use crate::console::options::json_flag;
use crate::console::{Console, Failure};
use crate::model::message::{Message, msg};
use crate::model::name::Name;
use crate::store::{Player, Players, RosterChange};
use crate::ui::canvas::width;
use crate::ui::format::pad;

/// A line of JSON. Scripts rely on these names.
#[derive(Serialize)]
struct ListedPlayer {
    name: String,
    games: u64,
    current: bool,
}

pub fn command() -> Command {
    let name = |id: &'static str| Arg::new(id).required(true);
    let commands = [
        Command::new("rename")
            .about("Give a player another name")
            .args([name("OLD"), name("NEW")]),
        Command::new("merge")
            .about("Give all that is one player's to another")
            .args([name("FROM"), name("INTO")]),
        Command::new("remove")
            .about("Take a player out of the arcade, until \"restore\" brings them back")
            .arg(name("NAME")),
    ];
    Command::new("players")
        .about("List the players, or rename, merge or remove them")
        .arg(json_flag())
        .subcommands(commands)
}

pub fn run(
    players: &mut Players,
    current: &Player,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    if let Some((command, names)) = matches.subcommand() {
        let (change, report) = change_asked_for(players, command, names)?;
        return make_change(players, change, report, console);
    }
    let widest = players
        .all()
        .iter()
        .map(|player| width(&player.plain_name()))
        .max();
    for player in players.all() {
        let line = ListedPlayer {
            name: player.plain_name(),
            games: players.store(player).scoreboard().played_in_all(),
            current: player == current,
        };
        if matches.get_flag("json") {
            console.json(&line)?;
        } else {
            let mark = if line.current { '*' } else { ' ' };
            let name = pad(&line.name, widest.unwrap_or(0).into());
            let games = console.text.say(msg!("player-games", count = line.games));
            writeln!(console.out, "{mark} {name}  {games}")?;
        }
    }
    Ok(())
}

/// A change that is refused is bad input, and one that the disk refuses is another failure.
pub fn make_change(
    players: &mut Players,
    change: RosterChange,
    report: Message,
    console: &mut Console,
) -> Result<(), Failure> {
    players.check(&change)?;
    players.apply(change).map_err(Failure::Other)?;
    Ok(console.say(report)?)
}

/// The change, and what to say once it is made.
fn change_asked_for(
    players: &Players,
    command: &str,
    names: &ArgMatches,
) -> Result<(RosterChange, Message), Message> {
    let name = |id| Name::parse(names.get_one::<String>(id).map_or("", String::as_str));
    let player = |id| players.named(name(id)?);
    Ok(match command {
        "rename" => {
            let (player, new) = (player("OLD")?, name("NEW")?);
            let report = msg!("player-renamed", old = player.label(), new = new.as_str());
            (RosterChange::Rename(player, new), report)
        }
        "merge" => {
            let (from, into) = (player("FROM")?, player("INTO")?);
            let report = msg!("player-merged", from = from.label(), into = into.label());
            (RosterChange::Merge { from, into }, report)
        }
        _ => {
            let player = player("NAME")?;
            let report = msg!("player-removed", name = player.label());
            (RosterChange::Remove(player), report)
        }
    })
}
