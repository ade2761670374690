//! The `remove` and `restore` commands.

use std::collections::HashMap;
use std::io::Write;

use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;
use serde_json::json;

use super::lists::print_games;
use super::players::make_change;
use crate::console::options::json_flag;
use crate::console::{Console, Failure};
use crate::model::message::{excerpt, msg};
use crate::model::name::Name;
use crate::model::record::{Id, Summary};
use crate::model::run::Run;
use crate::store::{Players, RosterChange};

pub fn commands() -> [Command; 2] {
    let ids = Arg::new("ids")
        .value_name("ID")
        .num_args(1..)
        .required(true)
        .help("The ids of games or runs, from history, scores or runs");
    let name = Arg::new("name")
        .value_name("ID|NAME")
        .help("A game or a player [default: list what has been removed]");
    [
        Command::new("remove")
            .about("Take games out of the history, the scores and every figure")
            .arg(ids),
        Command::new("restore")
            .about("Bring back a game or a player that was removed")
            .args([name, json_flag()]),
    ]
}

/// One unknown id stops it before any game is removed.
pub fn remove(
    players: &mut Players,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let known: HashMap<_, _> = all_games(players)
        .into_iter()
        .map(|game| game.id)
        .chain(all_runs(players).into_iter().map(|run| run.id))
        .map(|id| (id.to_string(), id))
        .collect();
    let named = matches
        .get_many::<String>("ids")
        .into_iter()
        .flatten()
        .unique();
    let ids = named.map(|name| {
        known
            .get(&name.to_lowercase())
            .cloned()
            .ok_or_else(|| msg!("no-such-id", name = excerpt(name)))
    });
    let ids: Vec<Id> = ids.try_collect()?;
    let report = msg!("games-removed", count = ids.len());
    make_change(players, RosterChange::RemoveGames(ids), report, console)
}

pub fn restore(
    players: &mut Players,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let Some(text) = matches.get_one::<String>("name") else {
        return list_removed(players, matches, console);
    };
    if let Ok(id) = Id::try_from(text.to_lowercase())
        && players.is_game_removed(&id)
    {
        let report = msg!("restored", name = id.as_str());
        return make_change(
            players,
            RosterChange::RestoreGames(vec![id]),
            report,
            console,
        );
    }
    let player = players
        .removed_named(Name::parse(text)?)
        .ok_or_else(|| msg!("not-removed", name = excerpt(text)))?;
    players
        .apply(RosterChange::Restore(player.clone()))
        .map_err(Failure::Other)?;
    // Someone else may have the name by now, and this one then gets a number.
    let name = players.find(player.id).unwrap_or(player).label();
    Ok(console.say(msg!("restored", name = name))?)
}

fn list_removed(
    players: &Players,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut games = all_games(players);
    games.retain(|game| players.is_game_removed(&game.id));
    let mut runs = all_runs(players);
    runs.retain(|run| players.is_game_removed(&run.id));
    let wants_json = matches.get_flag("json");
    if games.is_empty() && runs.is_empty() && players.removed().is_empty() && !wants_json {
        console.say(msg!("nothing-removed"))?;
    }
    for player in players.removed() {
        if wants_json {
            console.json(&json!({ "name": player.plain_name() }))?;
        } else {
            let kind = console.text.say("removed-player");
            writeln!(console.out, "{}  {kind}", player.plain_name())?;
        }
    }
    print_games(&games, matches, console)?;
    super::runs::print(&runs, matches, console)
}

fn all_runs(players: &Players) -> Vec<Run> {
    let everyone = players.all().iter().chain(players.removed());
    let runs = everyone.flat_map(|player| players.store(player).runs_with_removed());
    runs.unique_by(|run| run.id.clone()).collect()
}

/// Every player's games, removed or not, each once.
fn all_games(players: &Players) -> Vec<Summary> {
    let everyone = players.all().iter().chain(players.removed());
    let games = everyone.flat_map(|player| players.store(player).history_with_removed());
    games.unique_by(|game| game.id.clone()).collect()
}
