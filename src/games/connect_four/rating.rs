//! The adaptive opponent's rating, as `--rating` or a record gives it.

use clap::{Arg, ArgMatches};

use super::engine::adaptive::RATINGS;
use super::settings::Opponent;
use crate::config::names::{bad_value, fold};
use crate::console::options;
use crate::model::message::{Message, msg};

const KEY: &str = "rating";

pub fn option(about: &'static str) -> Arg {
    options::option(KEY, "N", about).allow_negative_numbers(true)
}

pub fn given(matches: &ArgMatches, opponent: Opponent) -> Result<Option<u16>, Message> {
    let Some(text) = matches.get_one::<String>(KEY) else {
        return Ok(None);
    };
    let rating = fold(text).parse().map_err(|_| refusal(text))?;
    check(rating)?;
    if opponent != Opponent::Adaptive {
        return Err(msg!("c4-rating-needs-adaptive", opponent = opponent.name()));
    }
    Ok(Some(rating))
}

pub fn check(rating: u16) -> Result<(), Message> {
    if RATINGS.contains(&rating) {
        Ok(())
    } else {
        Err(refusal(&rating.to_string()))
    }
}

fn refusal(text: &str) -> Message {
    let allowed = msg!(
        "allowed-number",
        min = *RATINGS.start(),
        max = *RATINGS.end()
    );
    bad_value(KEY, text, allowed)
}
