//! Clues, and what can be wrong with a code, in words.

use super::code::{BadCode, Clue, Space, Turn};
use crate::model::message::{Message, msg};

/// "1 hit 2 blows"
pub fn words(clue: Clue) -> Message {
    msg!("hb-clue", hits = clue.hits, blows = clue.blows)
}

pub fn impossible(turn: Turn) -> Message {
    let guess = turn.guess.to_string();
    msg!("hb-impossible-clue", guess = guess, clue = words(turn.clue))
}

pub fn explain(space: Space, bad: BadCode) -> Message {
    match bad {
        BadCode::Length(found) => msg!("hb-length", length = space.length, found = found),
        BadCode::Symbol(digit) => {
            let (first, last) = space.digits().into_inner();
            msg!("hb-symbol", digit = digit, first = first, last = last)
        }
        BadCode::Repeated(digit) => msg!("hb-repeated", digit = digit),
    }
}
