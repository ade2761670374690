//! What the app does unasked: saving again, noticing other copies' games, and turning the day over.

use std::time::{Duration, Instant};

use jiff::tz::TimeZone;

use super::App;
use super::schedule::today;
use crate::model::message::{Message, msg};
use crate::pages::menu::Offer;
use crate::screen::{Moment, Task};
use crate::support::zone;

const RETRY_INTERVAL: Duration = Duration::from_secs(1);

impl App {
    /// Does the jobs that are due. Called before each frame.
    pub(super) fn do_upkeep(&mut self, at: Moment) {
        if self.schedule.take_retry(at.now) {
            self.store.retry();
            // The player was told when it first failed, and is told again on leaving.
            let _ = self.save_settings(&[]);
        }
        self.follow_import();
        let has_new_scores = self.end_catch_up();
        if self.schedule.take_catch_up() && self.catching_up.is_none() {
            self.begin_catch_up();
        }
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
        let has_backlog = self.store.has_backlog() || !self.config_file.unsaved.is_empty();
        self.schedule.retry = has_backlog.then_some(retry);
        self.schedule.midnight = self.midnight_if_date_is_shown(at);
    }

    fn midnight_if_date_is_shown(&self, at: Moment) -> Option<Instant> {
        let shows_date = self.screens.is_menu_on_top() && self.screens.menu.shows_date();
        if !shows_date {
            return None;
        }
        let wait = zone::until_midnight(at.wall, TimeZone::system())?;
        Some(at.now + wait)
    }

    pub(super) fn refresh_menu(&mut self, at: Moment) {
        let date = today(at);
        let unfinished = self.store.unfinished();
        let levels = self.store.levels();
        let scores = self.store.known_scores();
        self.screens.menu.refresh(&Offer {
            game_list: self.game_list,
            config: &self.config,
            unfinished: &unfinished,
            scores: &scores,
            levels: &levels,
            ledger: &self.ledger,
            today: date,
            players: self.players.all(),
        });
        self.menu_scores = scores.into_owned();
        self.schedule.menu_date = Some(date);
    }

    /// Has another thread look over the data folder for games and attempts from elsewhere.
    fn begin_catch_up(&mut self) {
        let catch_up = self.store.begin_catch_up();
        let others: Vec<_> = self
            .other_players()
            .into_iter()
            .map(|(_, store)| store)
            .collect();
        let (task, job) = Task::new(move |_, answer| {
            others.into_iter().for_each(|mut store| store.catch_up());
            answer(catch_up.carry_out());
        });
        self.catching_up = Some(task);
        self.jobs.push(job);
    }

    /// Takes in the catch-up if it is done, and says whether the menu now has something new to show.
    fn end_catch_up(&mut self) -> bool {
        let Some(catch_up) = Task::finish(&mut self.catching_up) else {
            return false;
        };
        let has_new_attempts = self.ledger.add_attempts(self.store.end_catch_up(catch_up));
        self.read_high_scores();
        has_new_attempts || *self.store.known_scores() != self.menu_scores
    }

    /// The warning that is shown for as long as the disk refuses any game or attempt.
    pub(super) fn not_saved_warning(&self) -> Option<Message> {
        match self.store.unsaved().next() {
            Some(game) => Some(msg!("not-saved", cause = game.cause)),
            None => Some(msg!(
                "attempt-not-saved",
                cause = self.store.attempts_failure()?
            )),
        }
    }

    /// The last try at whatever is not saved. Returns a warning for each thing that still is not.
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
            let game = self.game_list.title(&unsaved.record.game);
            let id = unsaved.record.id.as_str();
            warnings.push(msg!(warning, game = game, id = id, cause = unsaved.cause));
        }
        if let Some(cause) = self.store.attempts_failure() {
            warnings.push(msg!("left-attempts-unsaved", cause = cause));
        }
        warnings.extend(self.save_settings(&[]).err());
        warnings
    }
}
