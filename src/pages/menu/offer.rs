//! Works out the menu's rows from the settings, the scores and the unfinished games.

use jiff::civil::Date;

use super::row::{Choice, Figure, Picture, Purpose, Row};
use crate::config::{Config, Table};
use crate::model::friend::label_of;
use crate::model::levels::Levels;
use crate::model::message::msg;
use crate::model::record::{RankBy, Record};
use crate::pages::preview;
use crate::play::{AnyGame, GameList, Start};
use crate::screen::Go;
use crate::store::{Player, RushScores, Scoreboard};
use crate::training::{Course, Ledger, PuzzleSource};
use crate::ui::format;

/// All that the menu is made from.
pub struct Offer<'a> {
    pub game_list: GameList,
    pub config: &'a Config,
    pub unfinished: &'a [Record],
    pub scores: &'a Scoreboard,
    pub levels: &'a Levels,
    pub ledger: &'a Ledger,
    pub today: Date,
    pub players: &'a [Player],
    pub player: &'a Player,
    pub rush_scores: &'a RushScores,
}

impl Offer<'_> {
    pub(super) fn rows(&self) -> Vec<Row> {
        let unfinished = self.unfinished.iter();
        let unfinished = unfinished.filter_map(|record| self.unfinished_choice(record));

        let continue_row = Row::new(
            Purpose::Continue,
            msg!("menu-continue"),
            unfinished.collect(),
        );
        let mut rows = vec![continue_row];
        rows.extend(self.game_list.iter().map(|game| self.game_row(game)));
        rows.extend([
            self.modes_row(),
            self.today_row(),
            self.rush_row(),
            friend_row(),
            Row::of_page("title-scores", "about-scores", Go::Scores),
            self.training_row(),
            own_games_row(),
            Row::of_page("title-players", "about-players", Go::Players),
            Row::of_page("title-settings", "about-settings", Go::Settings(None)),
        ]);
        rows.retain(|row| !row.choices.is_empty());
        rows
    }

    fn unfinished_choice(&self, record: &Record) -> Option<Choice> {
        let game = self.game_list.named(&record.game).ok()?;
        let stale = record.daily.filter(|&date| date != self.today);
        Some(Choice {
            label: Some(self.game_list.title(game.name())),
            figure: Some(stale.map_or(Figure::Clock { ms: record.ms }, Figure::Day)),
            detail: Some(match &record.remote {
                Some(remote) => msg!(
                    "menu-against",
                    variant = game.variant_label(&record.variant),
                    name = label_of(remote.name)
                ),
                None if let Some(challenger) = &record.challenger => msg!(
                    "menu-against",
                    variant = game.variant_label(&record.variant),
                    name = challenger.label()
                ),
                None if let Some(date) = stale => msg!("menu-stale-daily", date = date.to_string()),
                None => game.variant_label(&record.variant),
            }),
            picture: Some(self.picture_of_unfinished(game, record)),
            ..Choice::new(msg!("about-continue"), Go::Resume(record.id.clone()))
        })
    }

    /// A board would give time to think in a game that is ranked by time, or a secret away between two people. Such
    /// a game has the picture of its kind instead.
    fn picture_of_unfinished(&self, game: &'static dyn AnyGame, record: &Record) -> Picture {
        let is_timed = game.info().rank_by == RankBy::Time
            && (record.help.is_empty() || record.challenger.is_some());
        let has_a_secret =
            !game.info().hides_nothing && (record.tally.is_some() || record.remote.is_some());
        if is_timed || has_a_secret {
            Picture::Game(preview::Subject {
                game,
                settings: self.config.in_place_of(game.default_settings()),
            })
        } else {
            Picture::Position(game, record.clone().into())
        }
    }

    /// The game's levels of difficulty, and what the config has if that is none of them. It starts where it was
    /// left, or else at what the config has.
    fn game_row(&self, game: &'static dyn AnyGame) -> Row {
        let configured = self.config.in_place_of(game.default_settings());
        let mut levels = game.levels(&configured);
        let configured_level = levels
            .iter()
            .find(|level| level.settings == configured)
            .map_or("custom", |level| level.name);
        levels.retain(|level| level.is_rising || level.name == configured_level);
        let mut choices = Vec::from_iter(
            levels
                .into_iter()
                .map(|level| self.level_choice(game, level.name, level.settings)),
        );
        choices.extend(
            (configured_level == "custom")
                .then(|| self.level_choice(game, "custom", configured.clone())),
        );
        let remembered = self.levels.level(game.name(), &configured.to_stored());
        let index_of = |name| choices.iter().position(|choice| choice.level == Some(name));
        Row {
            chosen: remembered
                .and_then(index_of)
                .or_else(|| index_of(configured_level))
                .unwrap_or(0),
            remembered: remembered.map(Into::into),
            settings: Some(configured),
            ..Row::new(
                Purpose::Game(game.name()),
                self.game_list.title(game.name()),
                choices,
            )
        }
    }

    /// Each game's other ways to play alone, with any study board. It starts at one that a game's row was left at, when
    /// those rows had them, or else at the first that has medals.
    fn modes_row(&self) -> Row {
        let (mut choices, mut chosen) = (Vec::new(), None);
        for game in self.game_list.iter() {
            let configured = self.config.in_place_of(game.default_settings());
            let remembered = self.levels.level(game.name(), &configured.to_stored());
            let modes = game
                .levels(&configured)
                .into_iter()
                .filter(|level| !level.is_rising && !game.has_two_people(&level.variant));
            for mut choice in modes
                .map(|mode| self.level_choice(game, mode.name, mode.settings))
                .chain(study_choice(game, &configured))
            {
                let title = self.game_list.title(game.name());
                choice.detail = Some(choice.detail.map_or(title.clone(), |variant| {
                    msg!("menu-mode", game = title, variant = variant)
                }));
                if remembered.is_some() && choice.level == remembered {
                    chosen = Some(choices.len());
                }
                choices.push(choice);
            }
        }
        let with_medals = choices.iter().position(|choice| choice.medals.is_some());
        Row {
            chosen: chosen.or(with_medals).unwrap_or(0),
            ..Row::new(Purpose::Modes, msg!("menu-modes"), choices)
        }
    }

    fn level_choice(
        &self,
        game: &'static dyn AnyGame,
        name: &'static str,
        settings: Table,
    ) -> Choice {
        let variant = game.start(&settings, Start::default()).variant;
        let figure = if game.is_adaptive(&settings) {
            Some(Figure::Rating(self.scores.strength(game.name())))
        } else {
            let best = self.scores.best(game.name(), &variant).first();
            best.map(|best| Figure::Best(best.clone().into()))
        };
        Choice {
            label: Some(msg!(format!("level-{name}"))),
            level: Some(name),
            figure,
            medals: game.medal_standing(&variant, self.scores),
            detail: Some(game.variant_label(&variant)),
            about: msg!(format!("about-{}-{name}", game.name())),
            picture: Some(Picture::Game(preview::Subject {
                game,
                settings: settings.clone(),
            })),
            go: Go::to_game(
                game.name(),
                settings,
                game.has_two_people(&variant) && self.players.len() > 1,
            ),
        }
    }

    /// New puzzles of each game, and then the mistakes of all. It starts at the game last trained.
    fn training_row(&self) -> Row {
        let mut choices = Vec::new();
        for game in self
            .game_list
            .iter()
            .filter(|game| game.puzzles().is_some())
        {
            let name = game.name();
            let rating = Figure::Rating(self.ledger.rating(name));
            let settings = game.default_settings();
            choices.push(Choice {
                label: Some(self.game_list.title(name)),
                figure: self.ledger.is_rated(name).then_some(rating),
                picture: Some(Picture::Game(preview::Subject { game, settings })),
                ..Choice::new(
                    msg!("about-train"),
                    Go::Train(Course::of(name, PuzzleSource::New)),
                )
            });
        }
        if !choices.is_empty() {
            let course = Course {
                source: PuzzleSource::DueMistakes,
                ..Course::default()
            };
            choices.push(Choice {
                label: Some(msg!("menu-mistakes")),
                ..Choice::new(msg!("about-mistakes"), Go::Train(course))
            });
        }
        let mut games = self.game_list.all_puzzles();
        let last_trained = games.position(|it| self.ledger.was_trained_last(it.game()));
        Row {
            chosen: last_trained.unwrap_or(0),
            ..Row::new(Purpose::Train, msg!("title-train"), choices)
        }
    }

    fn rush_row(&self) -> Row {
        let choice = |name: &'static str| {
            let game = self.game_list.named(name).ok();
            let pictured = game.or(self.game_list.iter().next());
            let best = self.rush_scores.best_of(self.player, name);
            Choice {
                label: Some(self.game_list.rush_label(name)),
                figure: best.map(|run| Figure::BestRun {
                    solved: run.solved(),
                }),
                medals: Some(self.rush_scores.medal_of(self.player)),
                picture: pictured.map(|game| {
                    Picture::Game(preview::Subject {
                        game,
                        settings: game.default_settings(),
                    })
                }),
                ..Choice::new(
                    msg!("about-rush"),
                    Go::Rush(Course {
                        game: game.map(|game| game.name()),
                        ..Course::default()
                    }),
                )
            }
        };
        Row::new(
            Purpose::Rush,
            msg!("title-rush"),
            self.game_list
                .rush_games()
                .into_iter()
                .map(choice)
                .collect(),
        )
    }

    /// The figure is the longest of the streaks.
    fn today_row(&self) -> Row {
        let mut dailies = Vec::new();
        let mut days = 0;
        for game in self.game_list.dailies().map(|game| game.name()) {
            let own = self.scores.dailies(game);
            let is_begun = self
                .unfinished
                .iter()
                .any(|record| record.is_daily_of(game, self.today));
            dailies.push((self.game_list.title(game), own.state(self.today, is_begun)));
            days = days.max(own.streak(self.today).days);
        }
        let count = dailies.len();
        let done = dailies.iter().filter(|(_, state)| state.is_done()).count();
        let choice = Choice {
            label: Some(msg!("menu-done", done = done, count = count)),
            figure: (days > 0).then_some(Figure::Streak { days }),
            detail: Some(format::long_day(self.today)),
            picture: Some(Picture::Dailies(dailies)),
            ..Choice::new(
                msg!(if done == count {
                    "about-today-done"
                } else {
                    "about-today"
                }),
                Go::Today,
            )
        };
        Row::new(
            Purpose::Daily,
            msg!("title-today"),
            Vec::from_iter((count > 0).then_some(choice)),
        )
    }
}

fn choice_of_page(label: &'static str, about: &'static str, go: Go) -> Choice {
    Choice {
        label: Some(label.into()),
        ..Choice::new(about.into(), go)
    }
}

fn friend_row() -> Row {
    let choices = vec![
        choice_of_page("menu-keyboard", "about-keyboard", Go::PickGameForTwo),
        choice_of_page("menu-host", "about-host", Go::PickHostedGame),
        choice_of_page("menu-join", "about-join", Go::Join),
    ];
    Row::new(Purpose::Friend, msg!("menu-friend"), choices)
}

fn own_games_row() -> Row {
    let choices = vec![
        choice_of_page("title-history", "about-history", Go::History),
        choice_of_page("title-progress", "about-progress", Go::Progress),
    ];
    Row::new(
        Purpose::Page("menu-own-games"),
        msg!("menu-own-games"),
        choices,
    )
}

fn study_choice(game: &'static dyn AnyGame, settings: &Table) -> Option<Choice> {
    if !game.info().hides_nothing {
        return None;
    }
    let record = game.study(settings, None).ok()?;
    let settings = settings.clone();
    Some(Choice {
        label: Some(msg!("level-study")),
        picture: Some(Picture::Game(preview::Subject { game, settings })),
        ..Choice::new(msg!("about-study"), Go::Study(record.into()))
    })
}
