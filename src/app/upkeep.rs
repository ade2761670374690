//! What the app does unasked: saving again, noticing other copies' games, and turning the day over.

use std::time::{Duration, Instant};

use jiff::tz::TimeZone;

use super::App;
use super::schedule::today;
use crate::model::message::{Message, msg};
use crate::pages::menu::Offer;
use crate::screen::{Moment, Task};
use crate::store::RushScores;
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
        let news = self.end_catch_up();
        if self.schedule.take_catch_up() && self.catching_up.is_none() {
            self.begin_catch_up();
        }
        if self.screens.is_menu_on_top() {
            let is_new_day = self.schedule.menu_date != Some(today(at));
            if news == Some(true) || is_new_day {
                self.refresh_menu(at);
                // Its rows may have moved, so a click on the last frame must not reach them.
                self.screens.renew_top_id();
            }
            if news.is_some() && !self.screens.menu.has_news() {
                self.tell_of_a_taken_record(at);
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
            player: &self.player,
            rush_scores: &self.rush_scores,
        });
        self.menu_scores = scores.into_owned();
        self.schedule.menu_date = Some(date);
    }

    /// Has another thread look over the data folder for games and attempts from elsewhere.
    fn begin_catch_up(&mut self) {
        let catch_up = self.store.begin_catch_up();
        let others = self.other_players();
        let (task, job) = Task::new(move |_, answer| {
            let mut rush_scores = RushScores::default();
            for (player, mut store) in others {
                store.catch_up();
                rush_scores.set(&player, store.runs());
            }
            answer((catch_up.carry_out(), rush_scores));
        });
        self.catching_up = Some(task);
        self.jobs.push(job);
    }

    /// Takes in the catch-up, and says whether the menu now has something new to show. It gives `None` unless
    /// a catch-up has just ended.
    fn end_catch_up(&mut self) -> Option<bool> {
        let (catch_up, mut rush_scores) = Task::finish(&mut self.catching_up)?;
        let has_new_attempts = self.ledger.add_attempts(self.store.end_catch_up(catch_up));
        self.read_high_scores();
        rush_scores.set(&self.player, self.store.runs());
        let has_new_runs =
            std::mem::replace(&mut self.rush_scores, rush_scores) != self.rush_scores;
        Some(has_new_attempts || has_new_runs || *self.store.known_scores() != self.menu_scores)
    }

    /// The warning that is shown for as long as the disk refuses any game or attempt.
    pub(super) fn not_saved_warning(&self) -> Option<Message> {
        match self.store.unsaved().next() {
            Some(game) => Some(msg!("not-saved", cause = game.cause)),
            None if let Some(cause) = self.store.runs_failure() => {
                Some(msg!("run-not-saved", cause = cause))
            }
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
        warnings.extend(
            self.store
                .runs_failure()
                .map(|cause| msg!("run-not-saved", cause = cause)),
        );
        warnings.extend(self.save_settings(&[]).err());
        warnings
    }
}
