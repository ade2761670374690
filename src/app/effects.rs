//! Carries out what screens ask for: changes of state, and everything that touches the disk.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{App, State};
use crate::command::Source;
use crate::config::schema::Settings as _;
use crate::config::ui::UiSettings;
use crate::config::{self, Edit};
use crate::model::format::Format;
use crate::model::message::{Message, msg};
use crate::model::record::{self, Id, Record};
use crate::play::{Progress, Start};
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

/// A game whose moves have all been taken back has yet to begin.
fn progress_of(record: &Record) -> Progress {
    if record.moves.is_empty() {
        Progress::NotBegun
    } else {
        Progress::Begun
    }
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
            Go::Start { game, settings } => {
                let round = self.store.known_scores().played(game);
                let start = Start { seed: None, round };
                let record = self.arcade.named(game)?.start(&settings, start);
                self.play(record, Progress::NotBegun)?;
            }
            Go::Daily(game) => self.daily(game, at)?,
            Go::Play(record) => self.play(*record, Progress::NotBegun)?,
            Go::PlayOn(record) => {
                let progress = progress_of(&record);
                self.play(*record.clone(), progress)?;
                if progress == Progress::Begun {
                    self.store.save(*record);
                }
            }
            Go::Resume(id) => self.resume(&id).inspect_err(|_| self.show_menu(at))?,
            Go::Watch(how, record) => self.watch(how, *record)?,
            Go::WatchStored(how, id) => self.watch_stored(how, &id)?,
            Go::Scores => {
                let history = self.store.history();
                let scoreboard = self.store.scoreboard().into_owned();
                self.open_page(Scores::new(self.arcade, &history, scoreboard));
            }
            Go::History => {
                let history = self.store.history();
                self.open_page(History::new(self.arcade, history));
            }
            Go::Settings(game) => {
                self.open_page(Settings::new(self.arcade, &self.config, &self.ui, game))
            }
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

    fn play(&mut self, record: Record, progress: Progress) -> Result<(), Message> {
        let game = self.arcade.named(&record.game)?;
        let screen = game.screen(record, progress, &self.store.known_scores())?;
        self.enter(State::Game(screen));
        Ok(())
    }

    fn resume(&mut self, id: &Id) -> Result<(), Message> {
        let record = self.store.resume(id).ok_or(msg!("game-taken"))?;
        // A game from a later release is not damaged, and must be left as it is.
        self.arcade.named(&record.game)?;
        let progress = progress_of(&record);
        self.play(record, progress).map_err(|cause| {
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
        let Some(mut record) = self.arcade.named(game)?.daily(date) else {
            return Ok(());
        };
        let tried = self.store.scoreboard().daily(game, date).is_some();
        let waiting = self.store.has_begun_daily(game, date);
        if tried || waiting {
            record.mark_as_retry();
        }
        if waiting {
            self.alerts.tell(msg!("daily-waiting"));
        }
        self.play(record, Progress::NotBegun)
    }

    /// A discarded game goes into the history as abandoned, so even a slip loses no record.
    fn discard(&mut self, id: &Id, at: Moment) -> Result<(), Message> {
        let record = self.store.resume(id).ok_or(msg!("game-taken"))?;
        match self.arcade.named(&record.game)?.playback(record.clone()) {
            Ok(playback) => drop(self.store.finish(Record {
                result: Some(playback.ending(at.wall)),
                ..record
            })),
            Err(cause) => self.store.reject_current(cause),
        }
        Ok(())
    }

    fn finish(&mut self, record: Record, at: Moment) -> Result<(), Message> {
        let record = self.store.finish(record);
        let playback = self.arcade.playback(record)?;
        let result = ResultScreen::new(playback, &self.store.known_scores());
        self.shares.extend(result.share());
        self.enter(State::Result(Box::new(result)));
        self.drive(at, |screen, cx| screen.tick(cx));
        Ok(())
    }

    fn watch(&mut self, how: Watch, record: Record) -> Result<(), Message> {
        self.open_page(Replay::new(self.arcade.playback(record)?, how));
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
        let changes_the_ui = |edit: &Edit| match edit {
            Edit::Keys(..) => true,
            Edit::Value { table, .. } => *table == UiSettings::TABLE,
        };
        if edits.iter().any(changes_the_ui) {
            self.ui = Ui::new(&self.config, self.ui.surroundings, &self.arcade.texts())?;
        }
        let saved = config::save(&self.config.path, &self.arcade.default_settings(), edits);
        if let Some(copy) = saved.map_err(|cause| msg!("settings-not-saved", cause = cause))? {
            self.alerts.tell(msg!("config-now-utf8", copy = &*copy));
        }
        Ok(())
    }
}
