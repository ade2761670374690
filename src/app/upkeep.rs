//! What the app does unasked: saving again, noticing other copies' games, and turning the day over.

use std::time::{Duration, Instant};

use jiff::tz::TimeZone;

use super::App;
use super::calendar::{today, until_midnight};
use crate::model::message::{Message, msg};
use crate::screen::Moment;
use crate::screens::menu::Offer;

const RETRY_INTERVAL: Duration = Duration::from_secs(1);

impl App {
    /// Does the jobs that are due. Called before each frame.
    pub(super) fn do_upkeep(&mut self, at: Moment) {
        if self.schedule.take_retry(at.now) {
            self.store.retry();
        }
        let has_new_scores = self.schedule.take_catch_up() && self.catch_up();
        if self.screens.is_menu_on_top() {
            let is_new_day = self.schedule.menu_date != Some(today(at));
            if has_new_scores || is_new_day {
                self.refresh_menu(at);
                // Its rows may have moved, so a click on the last frame must not reach them.
                self.screens.renew_top_id();
            }
        }
        self.report_damage();
    }

    /// Sets the deadlines, once the screen has had its turn to save or to leave.
    pub(super) fn plan_upkeep(&mut self, at: Moment) {
        let retry = self.schedule.retry.unwrap_or(at.now + RETRY_INTERVAL);
        self.schedule.retry = self.store.has_backlog().then_some(retry);
        self.schedule.midnight = self.midnight_if_date_is_shown(at);
    }

    fn midnight_if_date_is_shown(&self, at: Moment) -> Option<Instant> {
        let shows_date = self.screens.is_menu_on_top() && self.screens.menu.shows_date();
        if !shows_date {
            return None;
        }
        let wait = until_midnight(at.wall, TimeZone::system())?;
        Some(at.now + wait)
    }

    pub(super) fn refresh_menu(&mut self, at: Moment) {
        let date = today(at);
        let unfinished = self.store.unfinished();
        let levels = self.store.levels();
        let scores = self.store.known_scores();
        self.screens.menu.refresh(&Offer {
            arcade: self.arcade,
            config: &self.config,
            unfinished: &unfinished,
            scores: &scores,
            levels: &levels,
            ledger: &self.ledger,
            today: date,
        });
        self.schedule.menu_date = Some(date);
    }

    /// Looks over the data folder for games and attempts from elsewhere. Says whether it found any.
    fn catch_up(&mut self) -> bool {
        let before = self.store.known_scores().into_owned();
        let has_new_attempts = self.ledger.add_attempts(self.store.new_attempts());
        *self.store.scoreboard() != before || has_new_attempts
    }

    /// Shown for as long as the disk refuses any game or attempt.
    pub(super) fn not_saved_warning(&self) -> Option<Message> {
        let of_game = self.store.unsaved().next().map(|unsaved| unsaved.cause);
        let cause = of_game.or(self.store.attempts_failure())?;
        Some(msg!("not-saved", cause = cause))
    }

    /// The last try at whatever is not saved. Returns a warning for each game that still is not.
    pub fn save_on_leaving(&mut self) -> Vec<Message> {
        self.stop_examining();
        self.store.retry();
        self.report_damage();
        let mut warnings = Vec::new();
        for unsaved in self.store.unsaved() {
            let warning = if unsaved.recoverable {
                "left-unfiled"
            } else {
                "left-unsaved"
            };
            let game = self.arcade.title(&unsaved.record.game);
            let id = unsaved.record.id.as_str();
            warnings.push(msg!(warning, game = game, id = id, cause = unsaved.cause));
        }
        if let Some(cause) = self.store.attempts_failure() {
            warnings.push(msg!("left-attempts-unsaved", cause = cause));
        }
        warnings
    }
}
