//! The `medals` command.

use std::io::Write;

use clap::{ArgMatches, Command};
use serde::Serialize;

use crate::console::options::json_flag;
use crate::console::{Console, Failure};
use crate::games::GAMES;
use crate::model::medal::{Medal, MedalStanding};
use crate::model::message::msg;
use crate::store::{Player, RushScores, Store};
use crate::ui::format::pad;

/// A line of JSON. Scripts rely on these names.
#[derive(Serialize)]
struct ListedLevel {
    game: &'static str,
    variant: String,
    medal: Option<Medal>,
    next: Option<String>,
}

pub fn command() -> Command {
    Command::new("medals")
        .about("List your medal at each level, and the next one to aim for")
        .arg(json_flag())
}

pub fn run(
    store: &mut Store,
    player: &Player,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut rush_scores = RushScores::default();
    rush_scores.set(player, store.runs());
    let scores = store.scoreboard();
    let of_games = GAMES
        .iter()
        .flat_map(|game| game.medal_levels())
        .map(|level| {
            let title = msg!(
                "level-of-game",
                game = GAMES.title(level.game),
                level = level.label()
            );
            (
                level.game,
                level.variants[0].clone(),
                title,
                level.standing(&scores),
            )
        });
    let of_rush = (
        "rush",
        "any".into(),
        msg!("title-rush"),
        rush_scores.medal_of(player),
    );
    for (game, variant, title, MedalStanding { medal, next }) in of_games.chain([of_rush]) {
        let next = next.map(|aim| console.text.say(aim.sentence()));
        if matches.get_flag("json") {
            console.json(&ListedLevel {
                game,
                variant,
                medal,
                next,
            })?;
        } else {
            let medal = medal.map_or("-".into(), |medal| console.text.say(medal.label()));
            let line = format!(
                "{} {} {}",
                pad(&console.text.say(title), 30),
                pad(&medal, 7),
                next.unwrap_or_default()
            );
            writeln!(console.out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}
