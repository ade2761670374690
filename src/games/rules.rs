//! What the rules of any game can do, and the one way in which a record becomes a position.

use std::fmt::Display;
use std::str::FromStr;

use jiff::Timestamp;
use serde::de::DeserializeOwned;

use crate::model::message::{Message, excerpt, msg};
use crate::model::record::{Ending, Outcome, RankBy, Record};

/// A game's position, changed only by legal moves.
pub trait Rules: Sized + 'static {
    type Move: Display + FromStr;
    const RANK_BY: RankBy;

    /// The position before the record's first move.
    fn start(record: &Record) -> Result<Self, Message>;

    /// An illegal move changes nothing, and its error says why to the player.
    fn play(&mut self, made: &Self::Move) -> Result<(), Message>;

    fn outcome(&self) -> Option<Outcome>;

    /// Games with the same variant share a high-score table.
    fn variant(&self) -> String;

    /// The moves that a result counts.
    fn moves(&self) -> u32;

    /// Whether a person is to move, and not the computer.
    fn players_turn(&self) -> bool {
        true
    }

    /// Why this game is no score even when played without help.
    fn unranked(&self) -> Option<Message> {
        None
    }
}

pub fn setup<T: DeserializeOwned>(record: &Record) -> Result<T, Message> {
    T::deserialize(&record.setup)
        .map_err(|error| msg!("record-damaged", detail = excerpt(&error.to_string())))
}

/// Plays the first `count` moves, and shows `visit` each with the position before it.
pub fn replay<R: Rules>(
    record: &Record,
    count: usize,
    mut visit: impl FnMut(usize, &R, &R::Move),
) -> Result<R, Message> {
    let mut state = R::start(record)?;
    for (index, timed) in record.moves.iter().take(count).enumerate() {
        let illegal = |cause| {
            msg!(
                "record-illegal",
                number = index + 1,
                text = excerpt(&timed.text),
                cause = cause
            )
        };
        let made = timed
            .text
            .parse()
            .map_err(|_| illegal(msg!("not-a-move")))?;
        if state.outcome().is_some() {
            return Err(illegal(msg!("game-over")));
        }
        visit(index, &state, &made);
        state.play(&made).map_err(illegal)?;
    }
    Ok(state)
}

/// The last position of a record whose moves, times and result all hold up.
pub fn validate<R: Rules>(record: &Record) -> Result<R, Message> {
    /// Thirty years, which keeps all arithmetic on times far from overflow.
    const LONGEST_MS: u64 = 1_000_000_000_000;
    let state: R = replay(record, usize::MAX, |_, _, _| {})?;
    if !record
        .moves
        .iter()
        .map(|timed| timed.ms)
        .chain([record.ms, LONGEST_MS])
        .is_sorted()
    {
        return Err(msg!("record-times"));
    }
    let actual = (state.outcome().unwrap_or(Outcome::Abandoned), state.moves());
    match &record.result {
        Some(claimed) if (claimed.outcome, claimed.moves) != actual => Err(msg!("record-result")),
        _ => Ok(state),
    }
}

/// How many moves an undo leaves: all up to a person's last one.
pub fn undo_point<R: Rules>(record: &Record) -> Option<usize> {
    let mut last = None;
    replay(record, usize::MAX, |index, state: &R, _| {
        last = state.players_turn().then_some(index).or(last)
    })
    .ok()?;
    last
}

pub fn variant(state: &impl Rules, record: &Record) -> String {
    state.variant() + if record.daily.is_some() { " daily" } else { "" }
}

pub fn unranked(state: &impl Rules, record: &Record) -> Option<Message> {
    state
        .unranked()
        .or(record.help.first().map(|help| help.label()))
}

/// The result of a game that stops at `state`, whether or not it is over.
pub fn ending<R: Rules>(state: &R, record: &Record, finished: Timestamp) -> Ending {
    let outcome = state.outcome().unwrap_or(Outcome::Abandoned);
    Ending {
        outcome,
        moves: state.moves(),
        ranked: unranked(state, record).is_none(),
        rank_by: R::RANK_BY,
        finished,
    }
}
