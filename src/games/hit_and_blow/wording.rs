//! Clues, lists, and what can be wrong with a code, in words.

use super::code::{BadCode, Clue, Space, Turn};
use crate::model::message::{Message, msg};

/// "1 hit 2 blows"
pub fn words(clue: Clue) -> Message {
    msg!("hb-clue", hits = clue.hits, blows = clue.blows)
}

/// "a, b and c"
pub fn list(items: impl IntoIterator<Item = Message>) -> Message {
    series("hb-and", items)
}

/// `conjunction` is the id of the text that joins the last item on.
pub fn series(conjunction: &'static str, items: impl IntoIterator<Item = Message>) -> Message {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_else(|| verbatim(""));
    let with_comma = |first, next| msg!("hb-comma", first = first, next = next);
    match items.into_iter().reduce(with_comma) {
        Some(first) => msg!(conjunction, first = first, next = last),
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
