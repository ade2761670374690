//! When each of the player's mistakes comes back.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::ledger::Ledger;
use crate::model::puzzle::Puzzle;
use crate::model::record::Id;
use crate::model::training::AttemptResult;

/// The wait after each success in a row. One more success, and the mistake counts as learnt.
const WAIT_DAYS: [i64; 5] = [1, 3, 7, 21, 60];
/// The mistakes of this many imported games come before those of the others.
pub const LATEST_IMPORTS: usize = 20;
const HOURS_IN_A_DAY: i64 = 24;

/// A mistake that is being learnt.
struct Card<'a> {
    puzzle: &'a Puzzle,
    successes: usize,
    /// The local day on which it was last made or tried, by the clock of that moment.
    day: i64,
    /// The index of that event.
    event: usize,
}

impl Card<'_> {
    fn due_day(&self) -> i64 {
        let last_success = self.successes.checked_sub(1);
        self.day + last_success.map_or(0, |last| WAIT_DAYS[last])
    }

    /// Whether it was solved or tried on this day before its time, which shows nothing.
    fn is_early(&self, day: i64) -> bool {
        (self.day..self.due_day()).contains(&day)
    }
}

struct Event<'a> {
    /// What the clock said.
    at: Timestamp,
    /// What it is ordered by.
    place: Timestamp,
    id: &'a Id,
    kind: EventKind<'a>,
}

#[derive(Clone, Copy)]
enum EventKind<'a> {
    /// A mistake was made in a game, or at a puzzle.
    Mistake(&'a Puzzle),
    /// A mistake was made in an imported game that is not among the latest.
    OldMistake(&'a Puzzle),
    Success,
    Hinted,
}

/// The mistakes of every game that are due on the local day of `now`, the longest overdue first.
/// Untried ones from older imported games come last, since years of them would bury the rest.
pub fn due<'a>(ledger: &'a Ledger, now: Timestamp, zone: &TimeZone) -> Vec<&'a Puzzle> {
    let events = events(ledger);
    let mut cards: HashMap<&Id, Card> = HashMap::new();
    for (event, &Event { at, id, kind, .. }) in events.iter().enumerate() {
        let day = day_number(at, zone);
        let card = |puzzle, successes| Card {
            puzzle,
            successes,
            day,
            event,
        };
        let due_card = cards.get(id).filter(|card| !card.is_early(day));
        let card = match (kind, due_card) {
            (EventKind::Mistake(puzzle) | EventKind::OldMistake(puzzle), _) => card(puzzle, 0),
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
    let times = times_up_to(now, &events);
    let today = day_number(now, zone);
    let redated = |card: Card<'a>| Card {
        day: day_number(times[card.event], zone),
        ..card
    };
    cards
        .into_values()
        .map(redated)
        .filter(|card| card.due_day() <= today)
        .sorted_by_key(|card| {
            let is_old = matches!(events[card.event].kind, EventKind::OldMistake(_));
            let newest_first = is_old.then_some(Reverse(card.event));
            (newest_first, card.due_day(), card.event)
        })
        .map(|card| card.puzzle)
        .collect()
}

/// Counts the local days, so that a wait is a sum.
fn day_number(at: Timestamp, zone: &TimeZone) -> i64 {
    let date = at.to_zoned_datetime(zone.clone()).date();
    date.duration_since(Date::ZERO).as_hours() / HOURS_IN_A_DAY
}

/// The time of each event. One in the future counts as that of the next event, or as now.
fn times_up_to(now: Timestamp, events: &[Event]) -> Vec<Timestamp> {
    let mut times = Vec::from_iter(events.iter().map(|event| event.at));
    let mut next = now;
    for time in times.iter_mut().rev() {
        if *time > now {
            *time = next;
        }
        next = *time;
    }
    times
}

/// What has happened to the puzzles that are not dismissed, oldest first.
fn events(ledger: &Ledger) -> Vec<Event<'_>> {
    let mut events = Vec::new();
    let mut dismissed = HashSet::new();
    let imports = ledger.all_findings().filter(|findings| findings.imported);
    let latest_imports = imports
        .map(|findings| findings.finished)
        .k_largest(LATEST_IMPORTS);
    let oldest_of_the_latest = latest_imports.last();
    for findings in ledger.all_findings().sorted_by_key(|findings| &findings.id) {
        let is_old = findings.imported && Some(findings.finished) < oldest_of_the_latest;
        let kind = if is_old {
            EventKind::OldMistake
        } else {
            EventKind::Mistake
        };
        events.extend(findings.mistakes.iter().map(|puzzle| Event {
            at: findings.finished,
            place: findings.finished,
            id: &puzzle.id,
            kind: kind(puzzle),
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
            place: attempt.place(),
            id: &attempt.puzzle,
            kind,
        });
    }
    events.retain(|event| !dismissed.contains(event.id));
    events.sort_by_key(|event| event.place);
    events
}
