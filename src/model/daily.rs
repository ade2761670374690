//! How a player stands with the dailies of one game.

use std::collections::BTreeMap;
use std::fmt::Debug;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::record::{Outcome, Summary};
use crate::support::zone;

/// What has become of a player's first try at a daily.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DailyState {
    Open,
    Playing,
    Won,
    /// It was lost, drawn or given up.
    Lost,
    /// It had help, or has been removed.
    Practice,
    /// It was begun after its day, which makes it practice too.
    Late,
}

impl DailyState {
    fn of(game: &Summary, date: Date) -> Self {
        match game.outcome {
            Outcome::Won if game.ranked => Self::Won,
            _ if game.ranked => Self::Lost,
            _ if !game.helped && zone::local_date(game.finished) > date => Self::Late,
            _ => Self::Practice,
        }
    }

    pub fn is_done(self) -> bool {
        !matches!(self, Self::Open | Self::Playing)
    }
}

/// The first tries that have ended, by the date of their daily.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dailies(BTreeMap<Date, DailyState>);

/// The dailies of one game that were won on consecutive days, as they stand on some day.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// It lasts until a whole day has passed without a win, and is 0 from then on.
    pub days: usize,
    pub best: usize,
    /// The length of a streak that has ended within the last week.
    pub ended: Option<usize>,
}

impl Dailies {
    pub const NONE: &Self = &Self(BTreeMap::new());

    /// Only the first try of a date counts.
    pub fn add(&mut self, game: &Summary, date: Date) {
        self.0
            .entry(date)
            .or_insert_with(|| DailyState::of(game, date));
    }

    /// A try that has been removed counts for nothing, but its daily stays tried.
    pub fn add_removed(&mut self, date: Date) {
        self.0.entry(date).or_insert(DailyState::Practice);
    }

    pub fn is_done(&self, date: Date) -> bool {
        self.0.contains_key(&date)
    }

    /// `is_begun` says whether the player has an unfinished try at that date.
    pub fn state(&self, date: Date, is_begun: bool) -> DailyState {
        let unended = if is_begun {
            DailyState::Playing
        } else {
            DailyState::Open
        };
        self.0.get(&date).copied().unwrap_or(unended)
    }

    pub fn streak(&self, day: Date) -> Streak {
        const WEEK: i64 = 7;
        let days_between =
            |earlier: Date, later: Date| earlier.duration_until(later).as_hours() / 24;
        let wins = self
            .0
            .range(..=day)
            .filter(|(_, state)| **state == DailyState::Won);
        let (mut last_win, mut length, mut best) = (None, 0, 0);
        for (&date, _) in wins {
            let goes_on = last_win.is_some_and(|last| days_between(last, date) == 1);
            length = if goes_on { length + 1 } else { 1 };
            best = best.max(length);
            last_win = Some(date);
        }
        match last_win.map(|last| days_between(last, day)) {
            Some(0 | 1) => Streak {
                days: length,
                best,
                ended: None,
            },
            Some(2..=WEEK) => Streak {
                days: 0,
                best,
                ended: Some(length),
            },
            _ => Streak {
                days: 0,
                best,
                ended: None,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn a_streak_is_the_wins_since_the_last_whole_day_without_one(days in "[wl.]{1,28}") {
            let tried = (1..).zip(days.chars()).filter(|&(_, mark)| mark != '.');
            let state = |mark| if mark == 'w' { DailyState::Won } else { DailyState::Lost };
            let dailies = Dailies(tried.map(|(day, mark)| (date(2031, 2, day), state(mark))).collect());
            let streak = dailies.streak(date(2031, 2, days.len() as i8));
            let whole_days = days.strip_suffix(['l', '.']).unwrap_or(&days);
            assert_eq!(streak.days, whole_days.chars().rev().take_while(|&mark| mark == 'w').count());
            assert_eq!(Some(streak.best), days.split(['l', '.']).map(str::len).max());
        }
    }
}
