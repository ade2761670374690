//! When each of the player's mistakes comes back.
use std::cell::LazyCell;
use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::course::Course;
use super::ledger::Ledger;
use crate::model::briefs::{IdKey, Nanos};
use crate::model::puzzle::Puzzle;
use crate::model::training::{Attempt, AttemptResult, Findings};
use crate::store::Listed;

/// The wait after each success in a row. One more success, and the mistake counts as learnt.
const WAIT_DAYS: [i32; 5] = [1, 3, 7, 21, 60];
/// The mistakes of this many imported games come before those of the others.
pub const LATEST_IMPORTS: usize = 20;
const SECONDS_IN_A_DAY: i64 = 86_400;

/// A stored puzzle that the player got wrong.
#[derive(Clone, Copy)]
pub enum Mistake<'a> {
    /// The one with this index among the mistakes of a game.
    InGame(&'a Listed<Findings>, u8),
    AtPuzzle(&'a Listed<Attempt>),
}

impl<'a> Mistake<'a> {
    /// The mistakes of a game that belong to a course.
    pub fn all_in(game: &'a Listed<Findings>, course: &Course) -> Vec<Self> {
        let covers = course.coverage();
        let indexed = (0..=u8::MAX).zip(&game.mistakes);
        indexed
            .filter(|(_, it)| covers(game.game, it.1))
            .map(|(index, _)| Self::InGame(game, index))
            .collect()
    }

    pub fn id(self) -> IdKey {
        match self {
            Self::InGame(game, index) => game.mistakes[usize::from(index)].0,
            Self::AtPuzzle(attempt) => attempt.puzzle,
        }
    }

    /// Reads the puzzle. It gives `None` if its file has been removed or damaged.
    pub fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::InGame(game, index) => game.whole()?.mistakes.get(usize::from(index)).cloned(),
            Self::AtPuzzle(attempt) => attempt.whole()?.failed.clone(),
        }
    }
}

/// Something that happened to a puzzle. It is small, and needs no look at its entry, since there may
/// be a million.
#[derive(Clone, Copy)]
struct Event {
    puzzle: IdKey,
    place: Nanos,
    /// The local day, by the clock of that moment.
    day: i32,
    is_in_the_future: bool,
    kind: Kind,
    /// The index of its game or its attempt in the ledger.
    entry: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// The mistake with this index was made in a game.
    Made(u8),
    /// The same, in an imported game that is not among the latest.
    MadeLongAgo(u8),
    Failed,
    Hinted,
    Solved,
    Dismissed,
}

/// A mistake that is being learnt.
struct Card {
    /// The event whose entry holds its puzzle.
    made: Event,
    last: Event,
    successes: usize,
}

impl Card {
    fn due_day(&self) -> i32 {
        let last_success = self.successes.checked_sub(1);
        self.last.day + last_success.map_or(0, |last| WAIT_DAYS[last])
    }

    /// Whether it was solved or tried on this day before its time, which shows nothing.
    fn is_early(&self, day: i32) -> bool {
        (self.last.day..self.due_day()).contains(&day)
    }

    /// The card after all the events of one puzzle, unless it was never a mistake, has been learnt, or
    /// was dismissed.
    fn after(events: &[Event]) -> Option<Self> {
        let mut card: Option<Self> = None;
        for &last in events {
            let (made, successes) = match (
                last.kind,
                card.as_ref().filter(|card| !card.is_early(last.day)),
            ) {
                (Kind::Dismissed, _) => return None,
                (Kind::Made(_) | Kind::MadeLongAgo(_) | Kind::Failed, _) => (last, 0),
                (Kind::Solved, Some(old)) => (old.made, old.successes + 1),
                (Kind::Hinted, Some(old)) => (old.made, 0),
                (_, None) => continue,
            };
            card = (successes <= WAIT_DAYS.len()).then_some(Self {
                made,
                last,
                successes,
            });
        }
        card
    }
}

/// The mistakes of a course that are due on the local day of `now`, the longest overdue first.
/// Untried ones from older imported games come last, since years of them would bury the rest.
pub fn due<'a>(
    ledger: &'a Ledger,
    course: &Course,
    now: Timestamp,
    zone: &TimeZone,
) -> Vec<Mistake<'a>> {
    let now = Nanos::of(now);
    let today = day_number(now, zone);
    let past = LazyCell::new(|| past_times(ledger, now));
    let mut events = events(ledger, course, now, zone);
    events.sort_unstable_by_key(|event| (event.puzzle, event.place, event.kind));

    // Each due card takes the place of its events: its mistake's entry, with what it is ordered by.
    let (mut next, mut count) = (0, 0);
    while let Some(own) = events[next..].chunk_by(|a, b| a.puzzle == b.puzzle).next() {
        next += own.len();
        let Some(mut card) = Card::after(own) else {
            continue;
        };
        // An event in the future counts as being at the time of the next that is not, or else now.
        if card.last.is_in_the_future {
            let after = past.get(past.partition_point(|&(place, _)| place <= card.last.place));
            card.last.day = day_number(after.map_or(now, |&(_, at)| at), zone);
        }
        if card.due_day() <= today {
            let is_old = matches!(card.last.kind, Kind::MadeLongAgo(_));
            let day = if is_old { i32::MAX } else { card.due_day() };
            events[count] = Event {
                day,
                place: card.last.place,
                ..card.made
            };
            count += 1;
        }
    }
    events.truncate(count);
    events.sort_unstable_by_key(|card| {
        let newest_first = (card.day == i32::MAX).then_some(Reverse(card.place));
        (card.day, newest_first, card.place, card.kind, card.puzzle)
    });
    let mistake_of = |card: Event| match card.kind {
        Kind::Made(index) | Kind::MadeLongAgo(index) => {
            Mistake::InGame(&ledger.all_findings()[card.entry as usize], index)
        }
        _ => Mistake::AtPuzzle(&ledger.attempts()[card.entry as usize]),
    };
    events.into_iter().map(mistake_of).collect()
}

/// Counts the local days, so that a wait is a sum.
fn day_number(at: Nanos, zone: &TimeZone) -> i32 {
    let at = at.timestamp();
    (at.as_second() + i64::from(zone.to_offset(at).seconds())).div_euclid(SECONDS_IN_A_DAY) as i32
}

/// The place and the time of each game and attempt that is not in the future, in their order.
fn past_times(ledger: &Ledger, now: Nanos) -> Vec<(Nanos, Nanos)> {
    let games = ledger
        .all_findings()
        .iter()
        .map(|game| (game.finished, game.finished));
    let attempts = ledger
        .attempts()
        .iter()
        .map(|attempt| (attempt.place, attempt.at));
    games
        .chain(attempts)
        .filter(|&(_, at)| at <= now)
        .sorted()
        .collect()
}

/// What has happened to the puzzles of a course, in no order.
fn events(ledger: &Ledger, course: &Course, now: Nanos, zone: &TimeZone) -> Vec<Event> {
    let covers = course.coverage();
    let imports = ledger.all_findings().iter().filter(|game| game.imported);
    let oldest_of_the_latest = imports
        .map(|game| game.finished)
        .k_largest(LATEST_IMPORTS)
        .last();
    let event = |puzzle, place, at, kind, entry| Event {
        puzzle,
        place,
        day: day_number(at, zone),
        is_in_the_future: at > now,
        kind,
        entry,
    };

    let mut events = Vec::new();
    for (entry, game) in (0..).zip(ledger.all_findings()) {
        let is_old = game.imported && Some(game.finished) < oldest_of_the_latest;
        for (index, &(puzzle, topic)) in (0..=u8::MAX).zip(&game.mistakes) {
            if covers(game.game, topic) {
                let kind = if is_old {
                    Kind::MadeLongAgo(index)
                } else {
                    Kind::Made(index)
                };
                events.push(event(puzzle, game.finished, game.finished, kind, entry));
            }
        }
    }
    for (entry, attempt) in (0..)
        .zip(ledger.attempts())
        .filter(|it| covers(it.1.game, it.1.topic))
    {
        let kind = match attempt.result {
            AttemptResult::Solved => Kind::Solved,
            AttemptResult::Failed if attempt.has_failed_puzzle => Kind::Failed,
            AttemptResult::Failed | AttemptResult::Hinted => Kind::Hinted,
            AttemptResult::Dismissed => Kind::Dismissed,
        };
        events.push(event(
            attempt.puzzle,
            attempt.place,
            attempt.at,
            kind,
            entry,
        ));
    }
    events
}
