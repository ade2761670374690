//! The ways between the states: to the menu, into a game, on to its result; and opening pages.

use super::App;
use super::schedule::today;
use super::state::State;
use crate::config::Table;
use crate::config::keymap::Action;
use crate::console::InputFile;
use crate::model::format::Format;
use crate::model::levels::ChosenLevel;
use crate::model::medal::Medal;
use crate::model::message::{Message, msg};
use crate::model::record::{self, Id, Record, Summary};
use crate::pages::friend::{GamePicker, JoinPage, PickedFor};
use crate::pages::history::HistoryPage;
use crate::pages::import::ImportPage;
use crate::pages::lesson::LessonPage;
use crate::pages::name_entry::NameEntry;
use crate::pages::name_picker::NamePicker;
use crate::pages::pace::PacePage;
use crate::pages::players::PlayersPage;
use crate::pages::replay::ReplayPage;
use crate::pages::result::{Onward, ResultPage, Standing};
use crate::pages::rush::RushPage;
use crate::pages::scores::RushScoresPage;
use crate::pages::settings::SettingsPage;
use crate::pages::share::SharePage;
use crate::play::{Phase, Start};
use crate::screen::{Go, Input, Moment, Screen, Watch};
use crate::ui::list::Viewport;

impl App {
    /// Goes from anywhere to the menu.
    pub(super) fn enter_menu(&mut self, at: Moment) {
        self.leave_friend();
        self.enter(State::Menu);
        self.store.release();
        self.store.retry();
        self.replace_removed_player();
        self.reload_config();
        self.refresh_menu(at);
        self.schedule.catch_up_soon();
    }

    /// Goes from anywhere into a game.
    pub(super) fn enter_game(
        &mut self,
        mut record: Record,
        phase: Phase,
        goal: Option<Message>,
    ) -> Result<(), Message> {
        let game = self.game_list.named(&record.game)?;
        if phase == Phase::NotBegun && goal.is_none() {
            record.config = self.config_hash(game);
        }
        if phase == Phase::NotBegun {
            self.seat_players(&mut record);
        }
        let is_local = record.remote.is_none();
        let screen = game.screen(record, phase, goal)?;
        if is_local {
            self.leave_friend();
        }
        self.enter(State::Game(screen));
        Ok(())
    }

    /// Goes from a game that has ended to its result. This stores the game.
    pub(super) fn enter_result(
        &mut self,
        record: Record,
        viewport: Viewport,
        at: Moment,
    ) -> Result<(), Message> {
        self.end_game_with_friend(&record, at);
        let listed = self.game_list.named(&record.game)?;
        let before = listed.medal_standing(&record.variant, &self.store.known_scores());
        let record = self.store_finished(record)?;
        let mut playback = self.game_list.playback(record.clone())?;
        playback.board_mut().scroll_to(viewport);
        let Some(summary) = record.summary() else {
            return Ok(());
        };

        self.read_high_scores();
        let standing = self.standing_after(&summary, before.and_then(|it| it.medal))?;
        let result = ResultPage::new(playback, summary, self.player.clone(), standing);
        self.share_on_leaving(&record);
        self.enter(State::Result(Box::new(result)));
        self.drive(at, |screen, cx| screen.tick(cx));
        self.examine_game(record);
        Ok(())
    }

    /// Stores a game that has ended, and returns it as it is stored. One against a friend in which nobody
    /// has moved is only removed.
    pub(super) fn store_finished(&mut self, record: Record) -> Result<Record, Message> {
        if record.remote.is_some()
            && self
                .game_list
                .playback(record.clone())?
                .details()
                .is_unplayed
        {
            self.store.remove_journal(&record.id);
            return Ok(record);
        }
        Ok(self.store.finish(record))
    }

    fn standing_after(
        &mut self,
        game: &Summary,
        medal_before: Option<Medal>,
    ) -> Result<Standing, Message> {
        let listed = self.game_list.named(&game.game)?;
        let levels = listed.levels(&self.configured(listed));
        let mut from_this = levels
            .iter()
            .skip_while(|level| level.variant != game.variant);
        let earned = from_this
            .nth(1)
            .filter(|next| next.is_rising && game.score().is_some());

        let next_level = earned.map(|level| Onward {
            go: Go::Level {
                game: listed.name(),
                level: level.name,
            },
            label: msg!(
                "button-next-level",
                level = msg!(format!("level-{}", level.name))
            ),
        });
        let next_daily = game.daily.map(|date| self.after_daily(&game.game, date));
        let scores = self.store.known_scores();
        let streak = game
            .score()
            .and(game.daily)
            .map(|date| scores.dailies(&game.game).streak(date));
        let medals = game
            .score()
            .and_then(|_| listed.medal_standing(&game.variant, &scores))
            .unwrap_or_default();
        let rows = scores.win_rows(&game.game, &game.variant);
        Ok(Standing {
            win_streak: game.score().and(rows).map_or(0, |rows| rows.length),
            new_medal: medals.medal.filter(|&medal| Some(medal) > medal_before),
            aim: medals.next,
            daily_streak: streak.map_or(0, |streak| streak.days),
            onward: next_daily.or(next_level),
        })
    }

    fn next_game(&mut self, game: &str, settings: &Table) -> Result<Record, Message> {
        let start = Start::next(game, &self.store.known_scores());
        let game = self.game_list.named(game)?;
        Ok(Record {
            config: self.config_hash(game),
            ..game.start(settings, start)
        })
    }

    fn start_level(&mut self, game: &'static str, name: &str) -> Result<(), Message> {
        let listed = self.game_list.named(game)?;
        let configured = self.configured(listed);
        let mut levels = listed.levels(&configured).into_iter();
        let Some(level) = levels.find(|level| level.name == name) else {
            return Ok(());
        };
        let mut remembered = self.store.levels();
        let chosen = ChosenLevel {
            level: name.into(),
            settings: configured.to_stored(),
        };
        remembered.games.insert(game.into(), chosen);
        if !self.players.is_newcomer(&self.player) {
            self.store.remember_levels(&remembered);
        }
        let record = self.next_game(game, &level.settings)?;
        self.enter_game(record, Phase::NotBegun, None)
    }

    /// What to tell a player who resumes a game from before a change of its settings.
    fn news_of_settings(&self, record: &Record) -> Option<Message> {
        let game = self.game_list.named(&record.game).ok()?;
        let variant = game.start(&self.configured(game), Start::default()).variant;
        let has_changed = record.config != self.config_hash(game) && variant != record.variant;
        let key = self.ui.key(Action::NewGame);
        has_changed.then(|| {
            msg!(
                "settings-changed",
                level = game.variant_label(&variant),
                key = key
            )
        })
    }

    fn enter(&mut self, state: State) {
        self.stop_examining();
        self.stop_import();
        self.screens.enter(state);
    }

    pub(super) fn go(&mut self, go: Go, at: Moment) -> Result<(), Message> {
        match go {
            Go::Back => self.go_back(at),

            // Into a game.
            Go::Start { game, settings } => {
                let record = self.next_game(game, &settings)?;
                self.enter_game(record, Phase::NotBegun, None)?;
            }
            Go::Again {
                game,
                settings,
                tally,
                remark,
                config,
            } => {
                self.reload_config();
                let listed = self.game_list.named(game)?;
                let has_changed = config != self.config_hash(listed);
                let settings = if has_changed {
                    self.configured(listed)
                } else {
                    settings
                };
                let mut record = self.next_game(game, &settings)?;
                record.tally = tally.as_deref().copied();
                self.enter_game(record, Phase::NotBegun, remark)?;
            }
            Go::Level { game, level } => self.start_level(game, level)?,
            Go::Rematch => self
                .friend
                .iter_mut()
                .for_each(|friend| friend.play_again(at.now)),
            Go::Daily(game, date) => self.start_daily(game, date, at)?,
            Go::Today => self.open_today(at),
            Go::Challenge(challenge) => self.accept_challenge(*challenge)?,
            Go::Share(what) => {
                let text = self.share_text(&what)?;
                self.screens.open_page(Box::new(SharePage::new(text)));
            }
            Go::Play(record) => self.enter_game(*record, Phase::NotBegun, None)?,
            Go::PlayOn { record, goal } => self.play_on(*record, goal)?,
            Go::Resume(id) => self.resume(&id).inspect_err(|_| self.enter_menu(at))?,

            // To a page.
            Go::Watch(how, record) => self.watch(how, *record)?,
            Go::WatchStored(how, id) => self.watch_stored(how, &id, at)?,
            Go::Study(record) => {
                let kept = self
                    .store
                    .studies()
                    .variations(&record.game, &record.variant);
                let page = self
                    .game_list
                    .named(&record.game)?
                    .study_screen(*record, &kept)?;
                self.screens.open_page(page);
            }
            Go::Train(course) => self.open_trainer(course)?,
            Go::Lesson { game, topic } => {
                let puzzles = self
                    .game_list
                    .puzzles(game)
                    .ok_or(msg!("train-no-puzzles"))?;
                self.screens
                    .open_page(Box::new(LessonPage::new(puzzles, topic)?));
            }
            Go::PickHostedGame | Go::PickGameForTwo => {
                let purpose = match go {
                    Go::PickGameForTwo => PickedFor::ThisKeyboard,
                    _ if self.friend.is_some() => PickedFor::Offering,
                    _ => PickedFor::Hosting,
                };
                self.screens.open_page(Box::new(GamePicker::new(
                    self.game_list,
                    &self.config,
                    purpose,
                )));
            }
            Go::Host(hosting) => self.host(hosting, at)?,
            Go::Join => self.screens.open_page(Box::new(JoinPage::default())),
            Go::Progress => self.open_progress(),
            Go::Scores => self.open_medals(),
            Go::ScoreTables { game, variant } => self.open_score_tables(game, &variant, at),
            Go::RushScores(game) => self
                .screens
                .open_page(Box::new(RushScoresPage::new(self.game_list, game))),
            Go::Rush(course) => {
                self.read_rush_scores();
                let page = RushPage::new(self.game_list, course, &self.rush_scores, &self.player)?;
                self.screens.open_page(Box::new(page));
            }
            Go::SwitchTo(player) => self.switch_to(player, at)?,
            Go::Players => {
                self.read_high_scores();
                self.screens.open_page(Box::new(PlayersPage::default()));
            }
            Go::AskName(naming) => self.screens.open_page(Box::new(NameEntry::new(naming))),
            Go::PickNames { game, settings } => {
                let config = self.config_hash(self.game_list.named(game)?);
                let page =
                    NamePicker::new(game, settings, config, self.players.all(), &self.player);
                self.screens.open_page(Box::new(page));
            }
            Go::History => {
                let page = HistoryPage::new(
                    self.game_list,
                    self.store.history_with_removed(),
                    self.store.records(),
                    &self.players,
                );
                self.screens.open_page(Box::new(page));
            }
            // It takes the place of the history, which it is about to outdate.
            Go::Import => {
                self.screens.close_page();
                self.screens.open_page(Box::new(ImportPage::default()))
            }
            Go::Pace { game, ids } => {
                let puzzles = self
                    .game_list
                    .puzzles(game)
                    .ok_or(msg!("train-no-puzzles"))?;
                let page = PacePage::of_games(puzzles, &ids, &self.ledger);
                self.screens.open_page(Box::new(page));
            }
            Go::Settings(game) => {
                let page = SettingsPage::new(self.game_list, &self.config, &self.ui, game);
                self.screens.open_page(Box::new(page));
            }
        }
        Ok(())
    }

    fn go_back(&mut self, at: Moment) {
        self.send(Input::Hidden, at);
        if self.screens.leads_back_to_menu() {
            self.enter_menu(at);
        } else {
            self.screens.close_page();
        }
    }

    fn play_on(&mut self, branch: Record, goal: Option<Message>) -> Result<(), Message> {
        let phase = phase_of(&branch);
        self.enter_game(branch.clone(), phase, goal)?;
        if phase == Phase::Begun {
            self.store.save(branch);
        }
        Ok(())
    }

    fn resume(&mut self, id: &Id) -> Result<(), Message> {
        let record = self.store.resume(id).ok_or(msg!("game-taken"))?;
        // A game from a later release is not damaged, and must be left as it is.
        self.game_list.named(&record.game)?;
        if record.remote.is_some() {
            return self.resume_with_friend(record);
        }
        let phase = phase_of(&record);
        let news = self.news_of_settings(&record);
        if let Err(cause) = self.enter_game(record, phase, news) {
            self.store.reject_current(cause);
            return Err(msg!("game-damaged"));
        }
        Ok(())
    }

    /// Resumes the newest unfinished `game` that can be, and says whether there was one. A game
    /// over a network is passed over, since it would open a socket unasked.
    pub fn resume_newest(&mut self, game: &str) -> bool {
        let unfinished = self.store.unfinished();
        let mut candidates = unfinished
            .iter()
            .filter(|record| record.game == game && record.remote.is_none());
        let has_resumed = candidates.any(|record| self.resume(&record.id).is_ok());
        self.report_damage();
        has_resumed
    }

    fn watch(&mut self, how: Watch, record: Record) -> Result<(), Message> {
        let game = self.game_list.named(&record.game)?;
        let page: Box<dyn Screen> = match how {
            Watch::Replay => Box::new(ReplayPage::new(game.playback(record)?)),
            Watch::Pace => {
                let puzzles = game.puzzles().ok_or(msg!("train-no-puzzles"))?;
                let report = game.playback(record.clone())?.details().report;
                Box::new(PacePage::of_record(puzzles, record, report.expert_facts))
            }
            Watch::Review => game.review_screen(record)?,
        };
        self.screens.open_page(page);
        Ok(())
    }

    fn watch_stored(&mut self, how: Watch, id: &Id, at: Moment) -> Result<(), Message> {
        if let Some(record) = self.store.pending_record(id).cloned() {
            return self.watch(how, record);
        }
        let own = self.store.record_path(id);
        let path = self.players.find_record(id).unwrap_or(own);
        let source = InputFile::read(Some(&path), record::MAX_BYTES)?;
        let record = Record::parse(&source.bytes).map_err(|fault| source.blame(fault.cause()))?;
        self.store.check_may_see(&record, today(at))?;
        self.watch(how, record)
            .map_err(|problem| source.blame(problem))
    }
}

/// A game whose moves have all been taken back has yet to begin, unless it is a daily.
fn phase_of(record: &Record) -> Phase {
    if record.has_own_moves() || record.daily.is_some() {
        Phase::Begun
    } else {
        Phase::NotBegun
    }
}
