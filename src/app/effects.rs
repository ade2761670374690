//! Carries out what screens ask for.

use super::App;
use crate::model::message::{Message, msg};
use crate::model::record::{Change, Id};
use crate::screen::{Effect, Moment};

impl App {
    /// Whatever goes wrong becomes an alert.
    pub fn carry_out(&mut self, effect: Effect, at: Moment) {
        // Whatever is stored or opened next must be that of the player as they now are.
        let stores_an_original = matches!(
            effect,
            Effect::Save(_)
                | Effect::Finish(..)
                | Effect::Abandon(_)
                | Effect::Attempt(_)
                | Effect::SaveRun(_)
        );
        if stores_an_original
            || matches!(
                effect,
                Effect::Go(_) | Effect::GiveName(..) | Effect::ChangeRoster(_)
            )
        {
            self.refresh_players();
        }
        if stores_an_original {
            self.add_newcomer();
        }
        if let Err(problem) = self.attempt(effect, at) {
            self.alerts.notify(problem);
        }
        self.report_damage();
    }

    /// Passes on what the store has found wrong with its files.
    pub(super) fn report_damage(&mut self) {
        self.alerts.report_damage(self.store.take_reports());
        self.alerts.report_damage(self.players.take_reports());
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
            Effect::GiveName(naming, name) => self.give_name(naming, name, at)?,
            Effect::ChangeRoster(change) => self.change_roster(change)?,
            Effect::Announce(news) => self.alerts.announce(news),
            Effect::Configure(edits) => self.configure(&edits)?,
            // A name that was only a slip must leave nothing behind.
            Effect::RememberLevels(_) if self.players.is_newcomer(&self.player) => {}
            Effect::RememberLevels(chosen) => {
                let mut levels = self.store.levels();
                levels.games.extend(chosen.games);
                self.store.remember_levels(&levels);
            }
            Effect::KeepStudy {
                game,
                variant,
                variations,
            } => {
                if variations.lines.iter().any(|line| !line.is_empty()) {
                    self.add_newcomer();
                }
                if !self.players.is_newcomer(&self.player) {
                    self.store.keep_study(game, &variant, variations);
                }
            }
            Effect::Save(record) => self.store.save(record),
            Effect::Append(change) => self.store.append(change),
            Effect::Abandon(record) => {
                self.store.finish(record);
                self.read_high_scores();
            }
            Effect::Import(paths) => self.start_import(paths),
            Effect::StopImport => self.stop_import(),
            Effect::Dial(invitation) => self.dial(invitation)?,
            Effect::TellFriend(progress) => {
                if let Some(friend) = &mut self.friend {
                    friend.tell(progress, at.now);
                }
            }
            Effect::Offer { game, settings } => {
                if let Some(friend) = &mut self.friend {
                    friend.offer(game, &settings, at.now);
                }
            }
            Effect::Copy(text) => self.text_to_copy = Some(text),
            Effect::Fail(problem) => {
                self.failure = Some(problem);
                self.quit(at);
            }
            Effect::Attempt(attempt) => self.add_attempt(attempt),
            Effect::SaveRun(run) => {
                self.store.save_run(&run);
                self.rush_scores.set(&self.player, self.store.runs());
            }
            Effect::PrintOnLeaving(words) => self.last_words = words,
            Effect::Run(job) => self.jobs.push(job),
        }
        Ok(())
    }

    /// A discarded game goes into the history as abandoned, so even a slip loses no record.
    fn discard(&mut self, id: &Id, at: Moment) -> Result<(), Message> {
        let mut record = self.store.resume(id).ok_or(msg!("game-taken"))?;
        let game = self.game_list.named(&record.game)?;
        let friend = self.call_off(&mut record);
        match game.playback(record.clone()) {
            Ok(playback) => {
                record.apply(Change::End(Box::new(playback.ending(at.wall))));
                if let Some(last) = friend.and_then(|mut friend| friend.end_game(&record, at.now)) {
                    self.store.keep_last_match(&last);
                }
                self.store_finished(record)?;
            }
            Err(cause) => self.store.reject_current(cause),
        }
        Ok(())
    }
}
