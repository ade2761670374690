//! The phrases that sentences are built from: who, and how the game ends.

use crate::games::connect_four::engine::Prospect;
use crate::model::message::{Message, msg};
use crate::model::position::Seat;
use crate::model::seating::Seating;

/// "you", "the computer", or a player's name.
pub fn side(seat: Seat, seating: Seating) -> Message {
    seating.phrase("c4-side", seat)
}

/// "your", inside a sentence.
pub fn whose(seat: Seat, seating: Seating) -> Message {
    seating.phrase("c4-whose", seat)
}

/// "Your", to open a sentence.
pub fn whose_opening(seat: Seat, seating: Seating) -> Message {
    seating.phrase("c4-whose-opening", seat)
}

/// How far off a win or a loss is. English counts the winner's turns, and Japanese the discs of
/// both sides.
pub fn distance(prospect: Prospect) -> Message {
    match prospect {
        Prospect::Win(turns) => msg!("c4-distance", turns = turns, discs = 2 * turns - 1),
        Prospect::Loss(turns) => msg!("c4-distance", turns = turns, discs = 2 * turns),
        Prospect::Draw => nothing(),
    }
}

/// "wins in 3", to follow the name of a column.
pub fn result(prospect: Prospect) -> Message {
    match prospect {
        Prospect::Win(1) => msg!("c4-wins-at-once"),
        Prospect::Win(_) => msg!("c4-wins", count = distance(prospect)),
        Prospect::Draw => msg!("c4-draws"),
        Prospect::Loss(1) => msg!("c4-loses-at-once"),
        Prospect::Loss(_) => msg!("c4-loses", count = distance(prospect)),
    }
}

/// Says how a column ends that is worse than another.
pub fn worse_result(prospect: Prospect) -> Message {
    match prospect {
        Prospect::Draw => msg!("c4-only-draws"),
        Prospect::Win(_) | Prospect::Loss(_) => result(prospect),
    }
}

/// A key to the analysis, with a win and a loss as its examples.
pub fn outlook_key(id: &'static str) -> Message {
    const TURNS: i32 = 3;
    msg!(
        id,
        win = distance(Prospect::Win(TURNS)),
        loss = distance(Prospect::Loss(TURNS))
    )
}

pub fn nothing() -> Message {
    msg!("verbatim", text = "")
}

/// Sentences, one after another.
pub fn joined(sentences: impl IntoIterator<Item = Message>) -> Message {
    let join = |first, second| msg!("c4-then", first = first, second = second);
    sentences.into_iter().reduce(join).unwrap_or_else(nothing)
}
