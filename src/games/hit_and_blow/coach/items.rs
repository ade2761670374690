//! What the coach says of Numer0n's items: how well one was used, and when a defence is due.

use crate::games::hit_and_blow::code::{Code, Evidence};
use crate::games::hit_and_blow::engine::numeron::{Probe, best_probe, mean_left};
use crate::games::hit_and_blow::engine::tracker::Tracker;
use crate::games::hit_and_blow::moves::{Move, Usage};
use crate::games::hit_and_blow::position::Scoresheet;
use crate::games::hit_and_blow::wording::item_name;
use crate::model::message::{Message, msg};
use crate::model::position::Position;

/// An attack is as good as the best one unless it leaves this many times as many secrets.
const CLEARLY_WORSE: f64 = 1.25;

pub fn name_of(usage: Usage) -> Message {
    match usage {
        Usage::Target(digit) => msg!("hb-target-on", digit = digit),
        usage => item_name(usage.item()),
    }
}

/// Judges an item that the side to guess used from `before`.
pub fn judge(before: &Scoresheet, usage: Usage) -> Option<Message> {
    let seat = before.to_move();
    let tracker = Tracker::new(before.space);
    let secrets_of =
        |game: &Scoresheet, seat| tracker.secrets(game.side(seat).rows.iter().copied());
    let item = name_of(usage);
    if usage.item().is_defence() {
        let mut after = before.clone();
        after.play(&Move::Use(usage)).ok()?;
        let [from, to] = [before, &after].map(|game| secrets_of(game, seat.other()).len());
        let id = if to > from {
            "hb-item-hid"
        } else {
            "hb-item-hid-nothing"
        };
        return Some(msg!(id, item = item, from = from, to = to));
    }
    let secrets = secrets_of(before, seat);
    let tell = |secret: Code| match usage {
        Usage::Target(digit) => Evidence::target(secret, digit),
        Usage::Slash => Evidence::slash(secret),
        _ => Evidence::high_low(secret),
    };
    if usage == Usage::Double {
        return Some(msg!("hb-item-double", count = secrets.len()));
    }
    let left = mean_left(&secrets, &tell);
    let better = best_probe(before.space, &secrets, &before.usable_items(seat));
    Some(
        match better.filter(|best| left >= CLEARLY_WORSE * best.secrets_left) {
            _ if left >= secrets.len() as f64 => msg!("hb-item-wasted", item = item),
            Some(Probe {
                usage,
                secrets_left,
            }) => msg!(
                "hb-item-weak",
                item = item,
                left = left.round() as u64,
                better = name_of(usage),
                fewer = secrets_left.round() as u64
            ),
            None => msg!("hb-item-good", item = item),
        },
    )
}

/// With so few secrets left, the other side is likely to find the right one within two guesses.
const DANGER: usize = 4;

/// Fills the message `id` with the defences at hand, if the other side is about to find the secret.
pub fn defence_due(game: &Scoresheet, id: &'static str) -> Option<Message> {
    let seat = game.to_move();
    let defences = game
        .usable_items(seat)
        .into_iter()
        .filter(|item| item.is_defence());
    let items = defences
        .map(item_name)
        .reduce(|first, next| msg!("hb-or", first = first, next = next))?;
    let tracker = Tracker::new(game.space);
    let left_to = |seat| tracker.secrets(game.side(seat).rows.iter().copied()).len();
    let count = left_to(seat.other());
    ((1..=DANGER).contains(&count) && left_to(seat) > 1)
        .then(|| msg!(id, count = count, items = items))
}
