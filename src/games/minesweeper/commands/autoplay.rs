//! `autoplay`: counts the engine's wins.

use clap::{ArgMatches, Command};
use rayon::prelude::*;
use serde_json::json;

use super::deck::{Deck, count_option, dealing_command};
use crate::console::{Console, Failure};
use crate::games::minesweeper::engine::suggestion;
use crate::model::message::{Message, msg};
use crate::support::cores::on_all_cores;
use crate::support::work_file::progress_bar;
use crate::ui::format::percent;

pub fn command() -> Command {
    dealing_command("autoplay")
        .about("Let the engine play, and count its wins")
        .after_help(
            "Example:\n  puzzlebox mines autoplay --preset expert --deal classic --games 1000",
        )
        .arg(count_option("games", "How many games").required(true))
}

pub fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let deck = Deck::new(matches, console)?;
    let games = *matches.get_one("games").unwrap_or(&1);
    let won = count_wins(&deck, games)?;
    if matches.get_flag("json") {
        console.json(&json!({ "games": games, "won": won }))?;
    } else {
        let share = percent(won as f64 / games as f64);
        console.say(msg!(
            "ms-autoplayed",
            won = won,
            games = games,
            share = share
        ))?;
    }
    Ok(())
}

fn count_wins(deck: &Deck, games: u64) -> Result<u64, Message> {
    let start = suggestion::first_cell(deck.settings.grid(), deck.settings.deal);
    let progress = progress_bar(games);
    let play = |index| {
        let layout = deck.deal(index, start)?;
        let is_won = suggestion::wins(&layout, start);
        progress.inc(1);
        Ok(u64::from(is_won))
    };
    let results = (0..games).into_par_iter().map(play);
    on_all_cores(|| results.try_reduce(|| 0, |won, more| Ok(won + more)))
}
