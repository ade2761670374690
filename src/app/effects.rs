//! Carries out what screens ask for: changes of state, and everything that touches the disk.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{App, State};
use crate::command::Source;
use crate::config::{Edit, UI};
use crate::games::{self, Start};
use crate::model::format::Format;
use crate::model::message::{Message, msg};
use crate::model::record::{self, Id, Record};
use crate::screen::{Effect, Go, Input, Moment, Watch};
use crate::screens::history::History;
use crate::screens::replay::Replay;
use crate::screens::result::ResultScreen;
use crate::screens::scores::Scores;
use crate::screens::settings::Settings;
use crate::ui::Ui;

pub fn today(at: Moment) -> Date {
    at.wall.to_zoned_datetime(TimeZone::system()).date()
}

impl App {
    pub fn carry_out(&mut self, effect: Effect, at: Moment) {
        if let Err(problem) = self.attempt(effect, at) {
            self.alerts.tell(problem);
        }
        self.alerts.report_damage(self.store.take_reports());
    }

    fn attempt(&mut self, effect: Effect, at: Moment) -> Result<(), Message> {
        match effect {
            Effect::Go(go) => self.go(go, at)?,
            Effect::Discard(id) => {
                let discarded = self.discard(&id, at);
                self.show_menu(at);
                discarded?;
            }
            Effect::Configure(edits) => self.configure(&edits)?,
            Effect::Save(record) => self.store.save(record),
            Effect::Append(change) => self.store.append(change),
            Effect::Abandon(record) => drop(self.store.finish(record)),
            Effect::Finish(record) => self.finish(record, at)?,
            Effect::Run(job) => self.jobs.push(job),
        }
        Ok(())
    }

    fn go(&mut self, go: Go, at: Moment) -> Result<(), Message> {
        match go {
            Go::Back => self.back(at),
            Go::Start { game, rules } => {
                let round = self.store.known_scores().played(&game);
                self.play(games::named(&game)?.start(rules, Start { seed: None, round })?)?;
            }
            Go::Daily(game) => self.daily(game, at)?,
            Go::Play(record) => {
                self.play(*record.clone())?;
                if record.has_begun() {
                    self.store.save(*record);
                }
            }
            Go::Resume(id) => self.resume(&id).inspect_err(|_| self.show_menu(at))?,
            Go::Watch(how, record) => self.watch(how, *record)?,
            Go::WatchStored(how, id) => self.watch_stored(how, &id)?,
            Go::Scores => {
                let history = self.store.history();
                let scoreboard = self.store.scoreboard().into_owned();
                self.open_page(Scores::new(&history, scoreboard));
            }
            Go::History => {
                let history = self.store.history();
                self.open_page(History::new(history));
            }
            Go::Settings(game) => self.open_page(Settings::new(&self.config, &self.ui, game)),
        }
        Ok(())
    }

    fn enter(&mut self, state: State) {
        self.pages.clear();
        self.screen.advance();
        (self.state, self.shown) = (state, true);
    }

    fn back(&mut self, at: Moment) {
        self.drive(at, |screen, cx| screen.handle(Input::Hidden, cx));
        self.screen.advance();
        if self.pages.pop().is_none() || self.in_menu() {
            self.show_menu(at);
        }
    }

    fn show_menu(&mut self, at: Moment) {
        self.enter(State::Menu);
        self.store.release();
        self.store.retry();
        self.refresh_menu(at);
        self.upkeep.catch_up_soon();
    }

    fn play(&mut self, record: Record) -> Result<(), Message> {
        let screen = games::named(&record.game)?.screen(record, &self.store.known_scores())?;
        self.enter(State::Game(screen));
        Ok(())
    }

    fn resume(&mut self, id: &Id) -> Result<(), Message> {
        let record = self.store.resume(id).ok_or(msg!("game-taken"))?;
        games::named(&record.game)?;
        self.play(record).map_err(|cause| {
            self.store.reject_current(cause);
            msg!("game-damaged")
        })
    }

    /// Resumes the newest unfinished game of a kind that can be, and says whether there was one.
    pub fn resume_newest(&mut self, game: &str) -> bool {
        let unfinished = self.store.unfinished();
        let resumed = unfinished
            .iter()
            .any(|record| record.game == game && self.resume(&record.id).is_ok());
        self.alerts.report_damage(self.store.take_reports());
        resumed
    }

    fn daily(&mut self, game: &str, at: Moment) -> Result<(), Message> {
        let date = today(at);
        let mut record = games::daily(games::named(game)?, date)?;
        let tried = self.store.scoreboard().daily(game, date).is_some();
        let waiting = self.store.has_begun_daily(game, date);
        if tried || waiting {
            record.mark_as_retry();
        }
        if waiting {
            self.alerts.tell(msg!("daily-waiting"));
        }
        self.play(record)
    }

    /// A discarded game goes into the history as abandoned, so even a slip loses no record.
    fn discard(&mut self, id: &Id, at: Moment) -> Result<(), Message> {
        let record = self.store.resume(id).ok_or(msg!("game-taken"))?;
        match games::named(&record.game)?.reel(record.clone()) {
            Ok(reel) => drop(self.store.finish(Record {
                result: Some(reel.ending(at.wall)),
                ..record
            })),
            Err(cause) => self.store.reject_current(cause),
        }
        Ok(())
    }

    fn finish(&mut self, record: Record, at: Moment) -> Result<(), Message> {
        let record = self.store.finish(record);
        let game = games::named(&record.game)?;
        let result = ResultScreen::new(game, game.reel(record)?, &self.store.known_scores());
        self.shares.extend(result.share());
        self.enter(State::Result(Box::new(result)));
        self.drive(at, |screen, cx| screen.tick(cx));
        Ok(())
    }

    fn watch(&mut self, how: Watch, record: Record) -> Result<(), Message> {
        let game = games::named(&record.game)?;
        self.open_page(Replay::new(game, game.reel(record)?, how));
        Ok(())
    }

    fn watch_stored(&mut self, how: Watch, id: &Id) -> Result<(), Message> {
        if let Some(record) = self.store.pending_record(id).cloned() {
            return self.watch(how, record);
        }
        let source = Source::read(Some(&self.store.record_path(id)), record::MAX_BYTES)?;
        let record = Record::parse(&source.bytes).map_err(|fault| fault.cause());
        record
            .and_then(|record| self.watch(how, record))
            .map_err(|problem| source.blame(problem))
    }

    fn configure(&mut self, edits: &[Edit]) -> Result<(), Message> {
        edits.iter().for_each(|edit| self.config.set(edit));
        if edits
            .iter()
            .any(|edit| !matches!(edit, Edit::Value { table, .. } if *table != UI.name))
        {
            let surroundings = self.ui.surroundings;
            self.ui = Ui::new(
                &self.config,
                surroundings.theme_for(&self.config)?,
                surroundings,
            );
        }
        if let Some(copy) = self.config.save(edits)? {
            self.alerts.tell(msg!("config-now-utf8", copy = &*copy));
        }
        Ok(())
    }
}
