//! Works out the menu's rows from the settings, the scores and the unfinished games.

use jiff::civil::Date;

use crate::config::{Config, Table};
use crate::model::message::{Message, msg};
use crate::model::record::{Record, Summary};
use crate::play::{AnyGame, Arcade, Start};
use crate::screen::Go;
use crate::screens::preview;
use crate::store::Scoreboard;
use crate::ui::format;
use crate::ui::text::Catalogue;

/// All that the menu is made from.
pub struct Offer<'a> {
    pub arcade: Arcade,
    pub config: &'a Config,
    pub unfinished: &'a [Record],
    pub scores: &'a Scoreboard,
    pub today: Date,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Continue,
    Game(&'static str),
    Daily,
    Page(&'static str),
}

pub struct Row {
    pub subject: Subject,
    pub label: Message,
    /// What left and right choose from; never empty.
    pub choices: Vec<Choice>,
    pub chosen: usize,
    /// The settings that a game's choices were made from.
    pub settings: Option<Table>,
}

pub struct Choice {
    pub label: Option<Message>,
    /// At the right of the row.
    pub figure: Option<Figure>,
    /// The first line of the description: a variant, or a date.
    pub detail: Option<Message>,
    pub about: Message,
    pub picture: Option<preview::Subject>,
    pub go: Go,
}

pub enum Figure {
    Best(Summary),
    Clock { ms: u64 },
    Streak { days: usize },
}

impl Figure {
    pub fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Best(game) => format::score(text, game),
            Self::Clock { ms } => format::clock(*ms),
            Self::Streak { days } => text.say(msg!("menu-streak", streak = *days)),
        }
    }
}

impl Choice {
    fn new(about: Message, go: Go) -> Self {
        Self {
            label: None,
            figure: None,
            detail: None,
            about,
            picture: None,
            go,
        }
    }
}

impl Row {
    fn new(subject: Subject, label: Message, choices: Vec<Choice>) -> Self {
        Self {
            subject,
            label,
            choices,
            chosen: 0,
            settings: None,
        }
    }

    fn of_page(label: &'static str, about: &'static str, go: Go) -> Self {
        Self::new(
            Subject::Page(label),
            label.into(),
            vec![Choice::new(about.into(), go)],
        )
    }

    pub fn choice(&self) -> &Choice {
        &self.choices[self.chosen]
    }
}

impl Offer<'_> {
    pub fn rows(&self) -> Vec<Row> {
        let unfinished = self
            .unfinished
            .iter()
            .filter_map(|record| self.resume(record));
        let dailies = self.arcade.games().filter_map(|game| self.daily(game));
        let mut rows = vec![Row::new(
            Subject::Continue,
            msg!("menu-continue"),
            unfinished.collect(),
        )];
        rows.extend(self.arcade.games().map(|game| self.row_of(game)));
        rows.extend([
            Row::new(Subject::Daily, msg!("menu-daily"), dailies.collect()),
            Row::of_page("title-scores", "about-scores", Go::Scores),
            Row::of_page("title-history", "about-history", Go::History),
            Row::of_page("title-settings", "about-settings", Go::Settings(None)),
        ]);
        rows.retain(|row| !row.choices.is_empty());
        rows
    }

    fn resume(&self, record: &Record) -> Option<Choice> {
        let game = self.arcade.named(&record.game).ok()?;
        Some(Choice {
            label: Some(self.arcade.title(game.name())),
            figure: Some(Figure::Clock { ms: record.ms }),
            detail: Some(game.variant_label(&record.variant)),
            ..Choice::new(msg!("about-continue"), Go::Resume(record.id.clone()))
        })
    }

    /// The game's levels, and then the player's own settings. Those in the config come up first.
    fn row_of(&self, game: &'static dyn AnyGame) -> Row {
        let configured = self.config.in_place_of(game.default_settings());
        let levels = game.levels(&configured);
        let standard = levels.iter().position(|level| level.settings == configured);
        let mut choices: Vec<_> = levels
            .into_iter()
            .map(|level| self.level(game, level.name, level.settings))
            .collect();
        let mut custom = self.level(game, "custom", configured.clone());
        // With nothing of the player's own to play, it leads to the settings.
        if standard.is_some() {
            custom = Choice {
                label: custom.label,
                picture: custom.picture,
                ..Choice::new(msg!("about-custom"), Go::Settings(Some(game.name())))
            };
        }
        let chosen = standard.unwrap_or(choices.len());
        choices.push(custom);
        Row {
            chosen,
            settings: Some(configured),
            ..Row::new(
                Subject::Game(game.name()),
                self.arcade.title(game.name()),
                choices,
            )
        }
    }

    fn level(&self, game: &'static dyn AnyGame, name: &str, settings: Table) -> Choice {
        let variant = game.start(&settings, Start::default()).variant;
        let best = self.scores.best(game.name(), &variant).first();
        Choice {
            label: Some(msg!(format!("level-{name}"))),
            figure: best.cloned().map(Figure::Best),
            detail: Some(game.variant_label(&variant)),
            about: msg!(format!("about-{}", game.name())),
            picture: Some(preview::Subject {
                game,
                settings: settings.clone(),
            }),
            go: Go::Start {
                game: game.name(),
                settings,
            },
        }
    }

    fn daily(&self, game: &'static dyn AnyGame) -> Option<Choice> {
        let settings = game.daily_settings()?;
        let name = game.name();
        let is_todays = |record: &&Record| record.game == name && record.daily == Some(self.today);
        let begun = self.unfinished.iter().find(is_todays);
        let streak = self.scores.streak(name, self.today);
        Some(Choice {
            label: Some(self.arcade.title(name)),
            figure: (streak > 0).then_some(Figure::Streak { days: streak }),
            detail: Some(msg!("verbatim", text = self.today.to_string())),
            about: match self.scores.daily(name, self.today) {
                None => msg!("about-daily", streak = streak),
                Some(true) => msg!("about-daily-won", streak = streak),
                Some(false) => msg!("about-daily-tried"),
            },
            picture: Some(preview::Subject { game, settings }),
            go: begun.map_or(Go::Daily(name), |record| Go::Resume(record.id.clone())),
        })
    }
}
