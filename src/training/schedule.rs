//! When each of the player's mistakes comes back.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use jiff::Timestamp;

use super::ledger::Ledger;
use crate::model::puzzle::Puzzle;
use crate::model::record::Id;
use crate::model::training::AttemptResult;

/// The wait after each success in a row. One more success, and the mistake counts as learnt.
const WAIT_DAYS: [i64; 5] = [1, 3, 7, 21, 60];
const SECONDS_IN_A_DAY: i64 = 24 * 60 * 60;

/// A mistake that is being learnt.
struct Card<'a> {
    puzzle: &'a Puzzle,
    successes: usize,
    /// When it was last made or tried, in seconds.
    since: i64,
    /// Keeps those of one moment in the order in which they happened.
    serial: usize,
}

impl Card<'_> {
    fn due_at(&self) -> i64 {
        let days = self
            .successes
            .checked_sub(1)
            .map_or(0, |last| WAIT_DAYS[last]);
        self.since + days * SECONDS_IN_A_DAY
    }

    fn is_due(&self, now: Timestamp) -> bool {
        self.successes == 0 || self.due_at() <= now.as_second()
    }
}

struct Event<'a> {
    at: Timestamp,
    id: &'a Id,
    kind: EventKind<'a>,
}

enum EventKind<'a> {
    /// In a game, or at a puzzle.
    Mistake(&'a Puzzle),
    Success,
    Hinted,
}

/// The mistakes of every game that are due, the longest overdue first.
pub fn due(ledger: &Ledger, now: Timestamp) -> Vec<&Puzzle> {
    let mut cards: HashMap<&Id, Card> = HashMap::new();
    for (serial, Event { at, id, kind }) in events(ledger).enumerate() {
        let since = at.as_second();
        let card = |puzzle, successes| Card {
            puzzle,
            successes,
            since,
            serial,
        };
        // Solving it before its time shows nothing.
        let due_card = cards.get(id).filter(|card| card.is_due(at));
        let card = match (kind, due_card) {
            (EventKind::Mistake(puzzle), _) => card(puzzle, 0),
            (EventKind::Success, Some(old)) => card(old.puzzle, old.successes + 1),
            (EventKind::Hinted, Some(old)) => card(old.puzzle, 0),
            (_, None) => continue,
        };
        if card.successes > WAIT_DAYS.len() {
            cards.remove(id);
        } else {
            cards.insert(id, card);
        }
    }
    cards
        .into_values()
        .filter(|card| card.is_due(now))
        .sorted_by_key(|card| (card.due_at(), card.serial))
        .map(|card| card.puzzle)
        .collect()
}

/// Oldest first, without those of dismissed puzzles.
fn events(ledger: &Ledger) -> impl Iterator<Item = Event<'_>> {
    let mut events = Vec::new();
    let mut dismissed = HashSet::new();
    for findings in ledger.all_findings().sorted_by_key(|findings| &findings.id) {
        events.extend(findings.mistakes.iter().map(|puzzle| Event {
            at: findings.finished,
            id: &puzzle.id,
            kind: EventKind::Mistake(puzzle),
        }));
    }
    for attempt in ledger.attempts() {
        let kind = match (attempt.result, &attempt.failed) {
            (AttemptResult::Solved, _) => EventKind::Success,
            (AttemptResult::Failed, Some(puzzle)) => EventKind::Mistake(puzzle),
            (AttemptResult::Hinted | AttemptResult::Failed, _) => EventKind::Hinted,
            (AttemptResult::Dismissed, _) => {
                dismissed.insert(&attempt.puzzle);
                continue;
            }
        };
        events.push(Event {
            at: attempt.at,
            id: &attempt.puzzle,
            kind,
        });
    }
    events.retain(|event| !dismissed.contains(event.id));
    events.sort_by_key(|event| event.at);
    events.into_iter()
}
