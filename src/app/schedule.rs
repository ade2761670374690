//! When the app's upkeep is next due, and when the player's local day ends.

use std::time::Instant;

use jiff::civil::Date;

use crate::screen::{Moment, earliest};
use crate::support::zone;

#[derive(Default)]
pub struct Schedule {
    catch_up: CatchUp,
    /// When to try again to save what the disk refused.
    pub retry: Option<Instant>,
    /// The date of the daily that the menu offers.
    pub menu_date: Option<Date>,
    /// When that date ends, while anything in view depends on it.
    pub midnight: Option<Instant>,
}

/// Looking over the data folder for games from elsewhere would compete with a frame, so it begins
/// straight after one.
#[derive(Clone, Copy, Default, PartialEq)]
enum CatchUp {
    #[default]
    AfterNextFrame,
    Due,
    Done,
}

impl Schedule {
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let catch_up = (self.catch_up == CatchUp::Due).then_some(now);
        earliest([catch_up, self.retry, self.midnight])
    }

    pub fn catch_up_soon(&mut self) {
        self.catch_up = CatchUp::AfterNextFrame;
    }

    /// Says whether this is the frame in which to catch up. It is called once a frame.
    pub fn take_catch_up(&mut self) -> bool {
        let is_due = self.catch_up == CatchUp::Due;
        self.catch_up = match self.catch_up {
            CatchUp::AfterNextFrame => CatchUp::Due,
            CatchUp::Due | CatchUp::Done => CatchUp::Done,
        };
        is_due
    }

    /// Says whether a retry is due, and if so strikes it off.
    pub fn take_retry(&mut self, now: Instant) -> bool {
        self.retry.take_if(|due| *due <= now).is_some()
    }
}

pub fn today(at: Moment) -> Date {
    zone::local_date(at.wall)
}
