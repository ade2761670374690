//! When each of the player's mistakes comes back.
use std::cell::LazyCell;
use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rustc_hash::FxHashSet;

use super::course::Course;
use super::ledger::Ledger;
use crate::model::briefs::{IdKey, NameKey, Nanos};
use crate::model::puzzle::Puzzle;
use crate::model::training::{Attempt, AttemptResult, Findings};
use crate::store::Listed;
use crate::support::sort::Arranged;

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
    pub fn all_in(game: &'a Listed<Findings>) -> impl Iterator<Item = Self> {
        (0..=u8::MAX)
            .take(game.mistakes.len())
            .map(move |index| Self::InGame(game, index))
    }

    pub fn id(self) -> IdKey {
        match self {
            Self::InGame(game, index) => game.mistakes[usize::from(index)].0,
            Self::AtPuzzle(attempt) => attempt.puzzle,
        }
    }

    pub fn is_in(self, course: &Course) -> bool {
        match self {
            Self::InGame(game, index) => {
                course.covers(game.game, game.mistakes[usize::from(index)].1)
            }
            Self::AtPuzzle(attempt) => course.covers(attempt.game, attempt.topic),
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

/// Something that happened to a puzzle. It is kept small, since there may be a million.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Event {
    puzzle: IdKey,
    place: Nanos,
    source: Source,
}

/// An entry of the ledger, by its index there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Game { index: u32, mistake: u8 },
    Attempt { index: u32 },
}

impl Source {
    /// What the clock said.
    fn time(self, ledger: &Ledger) -> Nanos {
        match self {
            Self::Game { index, .. } => ledger.all_findings()[index as usize].finished,
            Self::Attempt { index } => ledger.attempts()[index as usize].at,
        }
    }

    fn mistake(self, ledger: &Ledger) -> Mistake<'_> {
        match self {
            Self::Game { index, mistake } => {
                Mistake::InGame(&ledger.all_findings()[index as usize], mistake)
            }
            Self::Attempt { index } => Mistake::AtPuzzle(&ledger.attempts()[index as usize]),
        }
    }
}

/// A mistake that is being learnt.
struct Card {
    /// Where its puzzle is stored.
    made: Source,
    successes: usize,
    /// The local day on which it was last made or tried, by the clock of that moment.
    day: i32,
    last: Event,
}

impl Card {
    fn due_day(&self) -> i32 {
        let last_success = self.successes.checked_sub(1);
        self.day + last_success.map_or(0, |last| WAIT_DAYS[last])
    }

    /// Whether it was solved or tried on this day before its time, which shows nothing.
    fn is_early(&self, day: i32) -> bool {
        (self.day..self.due_day()).contains(&day)
    }

    /// The card after all the events of one puzzle, unless it was never a mistake or has been learnt.
    fn after(events: &[Event], ledger: &Ledger, zone: &TimeZone) -> Option<Self> {
        let mut card: Option<Self> = None;
        for &event in events {
            let day = day_number(event.source.time(ledger), zone);
            let due_card = card.as_ref().filter(|card| !card.is_early(day));
            let (made, successes) = match (event.source.mistake(ledger), due_card) {
                (Mistake::InGame(..), _) => (event.source, 0),
                (Mistake::AtPuzzle(attempt), _)
                    if attempt.result == AttemptResult::Failed && attempt.has_failed_puzzle =>
                {
                    (event.source, 0)
                }
                (Mistake::AtPuzzle(attempt), Some(old))
                    if attempt.result == AttemptResult::Solved =>
                {
                    (old.made, old.successes + 1)
                }
                (Mistake::AtPuzzle(_), Some(old)) => (old.made, 0),
                (Mistake::AtPuzzle(_), None) => continue,
            };
            card = (successes <= WAIT_DAYS.len()).then_some(Self {
                made,
                successes,
                day,
                last: event,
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
    let imports = ledger.all_findings().iter().filter(|game| game.imported);
    let oldest_of_the_latest = imports
        .map(|game| game.finished)
        .k_largest(LATEST_IMPORTS)
        .last();

    let past = LazyCell::new(|| past_times(ledger, now));
    let mut due = Vec::new();
    for events in events(ledger, course.game.map(NameKey::of)).chunk_by(|a, b| a.puzzle == b.puzzle)
    {
        let Some(mut card) = Card::after(events, ledger, zone)
            .filter(|card| card.made.mistake(ledger).is_in(course))
        else {
            continue;
        };
        // An event in the future counts as being at the time of the next that is not, or else now.
        if card.last.source.time(ledger) > now {
            let next = past.get(past.partition_point(|&(place, _)| place <= card.last.place));
            card.day = day_number(next.map_or(now, |&(_, at)| at), zone);
        }
        let is_old = matches!(card.last.source.mistake(ledger), Mistake::InGame(game, _) if game.imported && Some(game.finished) < oldest_of_the_latest);
        if card.due_day() <= today {
            due.push((
                (!is_old).then(|| card.due_day()),
                card.last.place,
                card.made,
            ));
        }
    }
    due.sort_unstable_by_key(|&(due_day, place, made)| {
        (
            due_day.is_none().then_some(Reverse(place)),
            due_day,
            place,
            made,
        )
    });
    due.into_iter()
        .map(|(.., made)| made.mistake(ledger))
        .collect()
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
        .arranged()
        .collect()
}

/// What has happened to the puzzles of a game, or of all, that are not dismissed: by puzzle, and then
/// oldest first.
fn events(ledger: &Ledger, only_game: Option<NameKey>) -> Vec<Event> {
    let is_wanted = |game| only_game.is_none_or(|only| only == game);
    let mut events = Vec::new();
    for (index, game) in (0..)
        .zip(ledger.all_findings())
        .filter(|it| is_wanted(it.1.game))
    {
        events.extend(
            (0..=u8::MAX)
                .zip(&game.mistakes)
                .map(|(mistake, &(puzzle, _))| Event {
                    puzzle,
                    place: game.finished,
                    source: Source::Game { index, mistake },
                }),
        );
    }
    let mut dismissed = FxHashSet::default();
    for (index, attempt) in (0..)
        .zip(ledger.attempts())
        .filter(|it| is_wanted(it.1.game))
    {
        dismissed.extend((attempt.result == AttemptResult::Dismissed).then_some(attempt.puzzle));
        events.push(Event {
            puzzle: attempt.puzzle,
            place: attempt.place,
            source: Source::Attempt { index },
        });
    }
    events.retain(|event| !dismissed.contains(&event.puzzle));
    events.sort_unstable();
    events
}
