//! What the app does unasked: saving again, noticing other copies' games, and turning the day over.
//!
//! Each job has a deadline only while it has something to do, so an idle screen sleeps.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::App;
use super::effects::today;
use crate::model::message::{Message, msg};
use crate::screen::{Moment, earliest};
use crate::screens::menu::Offer;
use crate::store::Unsaved;

const RETRY_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Upkeep {
    catch_up: CatchUp,
    /// When to try the store's backlog again.
    retry: Option<Instant>,
    /// The date of the daily that the menu offers.
    menu_date: Option<Date>,
    /// When that date ends, while anything in view depends on it.
    midnight: Option<Instant>,
}

/// Looking over the data folder would delay a frame, so it comes straight after one.
#[derive(Clone, Copy, Default, PartialEq)]
enum CatchUp {
    #[default]
    AfterNextFrame,
    Due,
    Done,
}

impl Upkeep {
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        earliest([
            (self.catch_up == CatchUp::Due).then_some(now),
            self.retry,
            self.midnight,
        ])
    }

    pub fn catch_up_soon(&mut self) {
        self.catch_up = CatchUp::AfterNextFrame;
    }
}

impl App {
    /// Does the jobs that are due. Called before each frame.
    pub(super) fn do_upkeep(&mut self, at: Moment) {
        if self.upkeep.retry.take_if(|due| *due <= at.now).is_some() {
            self.store.retry();
        }
        let scores_changed = self.catch_up();
        if self.in_menu() && (scores_changed || self.upkeep.menu_date != Some(today(at))) {
            self.refresh_menu(at);
            // Its rows may have moved, so a click on the last frame must not reach them.
            self.screen.advance();
        }
        self.alerts.report_damage(self.store.take_reports());
    }

    /// Sets the deadlines, once the screen has had its turn to save or to leave.
    pub(super) fn plan_upkeep(&mut self, at: Moment) {
        let retry = self.upkeep.retry.unwrap_or(at.now + RETRY_INTERVAL);
        self.upkeep.retry = self.store.has_backlog().then_some(retry);
        let shows_date = self.in_menu() && self.menu.shows_date();
        let wait = if shows_date {
            until_midnight(at.wall, TimeZone::system())
        } else {
            None
        };
        self.upkeep.midnight = wait.map(|wait| at.now + wait);
    }

    pub(super) fn refresh_menu(&mut self, at: Moment) {
        let date = today(at);
        let unfinished = self.store.unfinished();
        let scores = self.store.known_scores();
        self.menu.refresh(&Offer {
            arcade: self.arcade,
            config: &self.config,
            unfinished: &unfinished,
            scores: &scores,
            today: date,
        });
        self.upkeep.menu_date = Some(date);
    }

    /// Shown for as long as the disk refuses any game.
    pub(super) fn not_saved(&self) -> Option<Message> {
        self.store
            .unsaved()
            .next()
            .map(|unsaved| msg!("not-saved", cause = unsaved.cause))
    }

    /// The last try at whatever is not saved. Returns a warning for each game that still is not.
    pub fn save_on_leaving(&mut self) -> Vec<Message> {
        self.store.retry();
        self.alerts.report_damage(self.store.take_reports());
        let warning = |Unsaved {
                           record,
                           cause,
                           recoverable,
                       }| {
            let id = if recoverable {
                "left-unfiled"
            } else {
                "left-unsaved"
            };
            msg!(
                id,
                game = self.arcade.title(&record.game),
                id = record.id.as_str(),
                cause = cause
            )
        };
        self.store.unsaved().map(warning).collect()
    }

    /// Says whether it found any games.
    fn catch_up(&mut self) -> bool {
        match self.upkeep.catch_up {
            CatchUp::AfterNextFrame => self.upkeep.catch_up = CatchUp::Due,
            CatchUp::Due => {
                self.upkeep.catch_up = CatchUp::Done;
                let before = self.store.known_scores().into_owned();
                return *self.store.scoreboard() != before;
            }
            CatchUp::Done => {}
        }
        false
    }
}

/// A day need not have 24 hours, nor begin at 00:00, where clocks change.
fn until_midnight(wall: Timestamp, zone: TimeZone) -> Option<Duration> {
    let tomorrow = wall
        .to_zoned_datetime(zone.clone())
        .date()
        .tomorrow()
        .ok()?;
    let midnight = tomorrow.to_zoned_datetime(zone).ok()?.timestamp();
    Duration::try_from(midnight.duration_since(wall)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn midnight_is_local_and_heeds_a_change_of_the_clocks() {
        let zone = TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        let wait = |time: &str| until_midnight(time.parse().unwrap(), zone.clone()).unwrap();
        assert_eq!(wait("2026-01-10T23:59:00-05:00"), Duration::from_secs(60));
        assert_eq!(
            wait("2026-03-08T00:00:00-05:00"),
            Duration::from_secs(23 * 3600)
        );
    }
}
