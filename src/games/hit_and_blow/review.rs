//! What each guess told, and what it cost against the best one.

use super::code::{Space, Turn};
use super::engine::advice;
use super::engine::survey::Survey;
use super::rules::{Awaited, Match, Move};
use super::settings::Mode;
use crate::games::review::{Remark, Verdict};
use crate::games::rules::{self, Rules};
use crate::message::{Message, msg};
use crate::record::Record;
use crate::stop::Stop;

/// The expected guesses lost from which a guess is a mistake.
const MISTAKE: f64 = 0.25;
/// Each guess is checked against all before it, and a record from elsewhere may have a million.
const MOST_TURNS: usize = 200;

pub fn review(record: &Record, stop: &Stop, remark: &mut dyn FnMut(Remark)) -> Result<(), Message> {
    // The move that completes each turn: a guess, or in reverse its first clue.
    let mut indices = Vec::new();
    let game = rules::replay(record, usize::MAX, |index, game: &Match, made| match (made, game.awaited()) {
        (Move::Guess(_), Awaited::Guess) => indices.push(index),
        (&Move::Clue(turn, _), _) if turn == indices.len() => indices.push(index),
        _ => {}
    })?;
    // The last guesses are the quickest to judge.
    for (turn, &index) in indices.iter().enumerate().rev().take_while(|_| !stop.is_raised()) {
        let (verdict, note, better) = judge(game.space, &game.turns()[..=turn], stop);
        remark(Remark {
            index,
            number: turn as u32 + 1,
            verdict,
            note,
            better: better.map(|made| made.to_string()),
            lead: None,
        });
    }
    Ok(())
}

/// Judges the last of `turns`.
fn judge(space: Space, turns: &[Turn], stop: &Stop) -> (Verdict, Message, Option<Move>) {
    let (earlier, last) = (&turns[..turns.len() - 1], turns[turns.len() - 1]);
    if turns.len() > MOST_TURNS {
        return (Verdict::Unknown, msg!("hb-review-too-long", most = MOST_TURNS), None);
    }
    let Some((before, after)) = Survey::of(space, earlier, stop).zip(Survey::of(space, turns, stop)) else {
        return (Verdict::Unknown, msg!("hb-no-advice"), None);
    };
    let counts = if last.is_win() {
        msg!("hb-review-found", before = before.count)
    } else {
        msg!("hb-review-counts", before = before.count, after = after.count)
    };
    let alike = earlier.is_empty() && !space.repeats;
    let loss = if alike {
        Some((0.0, last.guess))
    } else {
        before.all().and_then(|secrets| advice::loss(space, earlier, secrets, last.guess, stop))
    };
    let (verdict, note) = match loss {
        _ if after.count == 0 => return (Verdict::Unknown, msg!("hb-review-contradiction"), None),
        _ if after.count == before.count && !last.is_win() => {
            let better = loss.map(|loss| loss.1).or_else(|| Some(advice::advise(space, earlier, &before, stop)?.guess));
            let note = msg!(
                "hb-review-nothing",
                before = before.count,
                better = better.map(|code| code.to_string()).unwrap_or_default()
            );
            return (Verdict::Blunder, note, better.map(Move::Guess));
        }
        None => (Verdict::Unknown, msg!("hb-review-unknown", counts = counts)),
        Some((0.0, _)) => (Verdict::Best, msg!("hb-review-best", counts = counts)),
        Some((lost, better)) => {
            let figure = if lost < 0.005 { format!("{:.3}", lost.max(0.001)) } else { format!("{lost:.2}") };
            (
                if lost < MISTAKE { Verdict::Good } else { Verdict::Mistake },
                msg!("hb-review-lost", counts = counts, lost = figure, better = better.to_string()),
            )
        }
    };
    (verdict, note, loss.filter(|loss| loss.0 > 0.0).map(|loss| Move::Guess(loss.1)))
}

/// The player's tries beside the engine's for the same secret.
pub fn moral(game: &Match, stop: &Stop) -> Option<Message> {
    if game.settings.mode == Mode::Reverse {
        return Some(msg!("hb-moral-reverse", secret = game.confirmed()?.to_string(), tries = game.moves()));
    }
    let (secret, engine) = (game.secret.to_string(), advice::guesses_needed(game.space, game.secret, stop)?);
    Some(match game.yours.last()?.is_win() {
        true => msg!("hb-moral-found", secret = secret, tries = game.moves(), engine = engine),
        false => msg!("hb-moral-missed", secret = secret, engine = engine),
    })
}
