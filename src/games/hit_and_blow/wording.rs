//! Clues, items, lists, and what can be wrong with a code, in words.

use itertools::Itertools;

use super::code::{BadCode, Clue, Evidence, Item, Space, Turn};
use super::settings::Mode;
use crate::model::message::{Message, msg};
use crate::model::position::Seat;
use crate::model::seating::Seating;

/// "1 hit 2 blows"
pub fn words(clue: Clue) -> Message {
    msg!("hb-clue", hits = clue.hits, blows = clue.blows)
}

/// Says a clue in the words of its mode, which in Numer0n are as in "1 EAT 2 BITE".
pub fn words_in(mode: Mode, clue: Clue) -> Message {
    match mode {
        Mode::Numeron => msg!("hb-clue-numeron", hits = clue.hits, blows = clue.blows),
        _ => words(clue),
    }
}

/// What a praise of a guess rests on in a duel, or leaves out.
pub fn race_aside(mode: Mode, is_racing: bool) -> Option<Message> {
    match mode {
        _ if is_racing => Some(msg!("hb-race-aside")),
        Mode::Numeron => Some(msg!("hb-items-aside")),
        Mode::Solo | Mode::Reverse | Mode::Duel => None,
    }
}

/// "Your", "North's"
pub fn owner(seating: Seating, seat: Seat) -> Message {
    seating.phrase("hb-owner", seat)
}

pub fn item_name(item: Item) -> Message {
    msg!(match item {
        Item::Double => "hb-double",
        Item::HighLow => "hb-high-low",
        Item::Target => "hb-target",
        Item::Slash => "hb-slash",
        Item::Shuffle => "hb-shuffle",
        Item::Change => "hb-change",
    })
}

/// What it does, to be read before it is used.
pub fn item_effect(item: Item) -> Message {
    msg!(match item {
        Item::Double => "hb-double-does",
        Item::HighLow => "hb-high-low-does",
        Item::Target => "hb-target-does",
        Item::Slash => "hb-slash-does",
        Item::Shuffle => "hb-shuffle-does",
        Item::Change => "hb-change-does",
    })
}

/// A row of a Numer0n sheet, in a few words.
pub fn told(row: Evidence) -> Message {
    match row {
        Evidence::Turn(Turn { guess, clue }) => {
            let clue = words_in(Mode::Numeron, clue);
            msg!("hb-told-turn", guess = guess.to_string(), clue = clue)
        }
        Evidence::HighLow(halves) => {
            msg!("hb-told-high-low", halves = halves.by_place().join(" "))
        }
        Evidence::Target { digit, place: None } => msg!("hb-told-absent", digit = digit),
        Evidence::Target {
            digit,
            place: Some(place),
        } => msg!("hb-told-target", digit = digit, place = place + 1),
        Evidence::Shown { digit, place } => msg!("hb-told-shown", digit = digit, place = place + 1),
        Evidence::Slash(span) => msg!("hb-told-slash", span = span),
        Evidence::Shuffle => msg!("hb-told-shuffle"),
        Evidence::Change { place, half } => {
            let (first, last) = half.digits().into_inner();
            msg!(
                "hb-told-change",
                place = place + 1,
                first = first,
                last = last
            )
        }
    }
}

/// "a, b and c"
pub fn list(items: impl IntoIterator<Item = Message>) -> Message {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_else(|| verbatim(""));
    let with_comma = |first, next| msg!("hb-comma", first = first, next = next);
    match items.into_iter().reduce(with_comma) {
        Some(first) => msg!("hb-and", first = first, next = last),
        None => last,
    }
}

/// One sentence, and then those of the others that there are.
pub fn sentences(first: Message, others: impl IntoIterator<Item = Option<Message>>) -> Message {
    let join = |first, next| msg!("hb-then", first = first, next = next);
    others.into_iter().flatten().fold(first, join)
}

pub fn verbatim(text: impl ToString) -> Message {
    msg!("verbatim", text = text.to_string())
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
