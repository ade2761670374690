//! Carries out what screens ask for.

use super::App;
use crate::config::schema::Settings as _;
use crate::config::ui::UiSettings;
use crate::config::{self, Edit};
use crate::model::message::{Message, msg};
use crate::model::record::Id;
use crate::screen::{Effect, Moment};
use crate::ui::Ui;

impl App {
    /// Whatever goes wrong becomes an alert.
    pub fn carry_out(&mut self, effect: Effect, at: Moment) {
        if let Err(problem) = self.attempt(effect, at) {
            self.alerts.notify(problem);
        }
        self.report_damage();
    }

    /// Passes on what the store has found wrong with its files.
    pub(super) fn report_damage(&mut self) {
        self.alerts.report_damage(self.store.take_reports());
    }

    fn attempt(&mut self, effect: Effect, at: Moment) -> Result<(), Message> {
        match effect {
            Effect::Go(go) => self.go(go, at)?,
            Effect::Finish(record, viewport) => self.enter_result(record, viewport, at)?,
            Effect::Discard(id) => {
                let discarded = self.discard(&id, at);
                self.enter_menu(at);
                discarded?;
            }
            Effect::Configure(edits) => self.configure(&edits)?,
            Effect::RememberLevels(chosen) => {
                let mut levels = self.store.levels();
                levels.games.extend(chosen.games);
                self.store.remember_levels(&levels);
            }
            Effect::KeepStudy {
                game,
                variant,
                variations,
            } => self.store.keep_study(game, &variant, variations),
            Effect::Save(record) => self.store.save(record),
            Effect::Append(change) => self.store.append(change),
            Effect::Abandon(record) => {
                self.store.finish(record);
            }
            Effect::Attempt(attempt) => self.add_attempt(attempt),
            Effect::PrintOnLeaving(words) => self.last_words = words,
            Effect::Run(job) => self.jobs.push(job),
        }
        Ok(())
    }

    /// A discarded game goes into the history as abandoned, so even a slip loses no record.
    fn discard(&mut self, id: &Id, at: Moment) -> Result<(), Message> {
        let mut record = self.store.resume(id).ok_or(msg!("game-taken"))?;
        let game = self.arcade.named(&record.game)?;
        match game.playback(record.clone()) {
            Ok(playback) => {
                record.result = Some(playback.ending(at.wall));
                self.store.finish(record);
            }
            Err(cause) => self.store.reject_current(cause),
        }
        Ok(())
    }

    /// The edits apply to this run even if the file cannot be written.
    fn configure(&mut self, edits: &[Edit]) -> Result<(), Message> {
        for edit in edits {
            self.config.set(edit);
        }
        if edits.iter().any(changes_the_ui) {
            self.ui = Ui::new(&self.config, self.ui.surroundings, &self.arcade.texts())?;
        }
        self.save_settings(edits)
    }

    /// Writes these edits, after any that the file refused before. If it refuses, all are kept.
    pub(super) fn save_settings(&mut self, new: &[Edit]) -> Result<(), Message> {
        let mut edits = std::mem::take(&mut self.unsaved_edits);
        edits.extend_from_slice(new);
        if edits.is_empty() {
            return Ok(());
        }
        match config::save(&self.config.path, &self.arcade.default_settings(), &edits) {
            Ok(None) => {}
            Ok(Some(backup)) => self.alerts.notify(msg!("config-now-utf8", copy = &*backup)),
            Err(cause) => {
                self.unsaved_edits = edits;
                return Err(msg!("settings-not-saved", cause = cause));
            }
        }
        Ok(())
    }
}

fn changes_the_ui(edit: &Edit) -> bool {
    match edit {
        Edit::Keys(..) => true,
        Edit::Value { table, .. } => *table == UiSettings::TABLE,
    }
}
