//! A row of the menu, and the choices on it.

use jiff::civil::Date;

use crate::config::Table;
use crate::model::daily::DailyState;
use crate::model::levels::ChosenLevel;
use crate::model::medal::MedalStanding;
use crate::model::message::{Message, msg};
use crate::model::record::{Record, Summary};
use crate::pages::preview;
use crate::play::AnyGame;
use crate::screen::Go;
use crate::ui::format;
use crate::ui::list::cycle;
use crate::ui::text::Catalogue;

/// What a row is for. No two rows have the same.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Resumes one of the unfinished games.
    Continue,
    /// Starts the game of this name.
    Game(&'static str),
    /// Starts any game in a mode that is no level of difficulty.
    Modes,
    Daily,
    Rush,
    /// Plays at this keyboard, or hosts or joins a game over a network.
    Friend,
    Train,
    /// Opens the page with this title.
    Page(&'static str),
}

#[derive(PartialEq)]
enum Group {
    Games,
    Events,
    Pages,
}

impl Purpose {
    fn group(self) -> Group {
        match self {
            Self::Continue | Self::Game(_) | Self::Modes => Group::Games,
            Self::Daily | Self::Rush | Self::Friend => Group::Events,
            Self::Train | Self::Page(_) => Group::Pages,
        }
    }
}

pub struct Row {
    pub purpose: Purpose,
    pub label: Message,
    /// What left and right choose from. A row without any is left off the menu.
    pub choices: Vec<Choice>,
    pub chosen: usize,
    /// The settings that a game's choices were made from.
    pub settings: Option<Table>,
    /// The name of the level that was stored for it.
    pub remembered: Option<String>,
    /// The player has turned the dial since its level was last stored.
    pub is_turned: bool,
}

impl Row {
    pub fn new(purpose: Purpose, label: Message, choices: Vec<Choice>) -> Self {
        Self {
            purpose,
            label,
            choices,
            chosen: 0,
            settings: None,
            remembered: None,
            is_turned: false,
        }
    }

    pub fn of_page(title: &'static str, about: &'static str, go: Go) -> Self {
        let choice = Choice::new(about.into(), go);
        Self::new(Purpose::Page(title), title.into(), vec![choice])
    }

    pub fn choice(&self) -> &Choice {
        &self.choices[self.chosen]
    }

    pub fn has_alternatives(&self) -> bool {
        self.choices.len() > 1
    }

    pub fn turn_dial(&mut self, step: i32) {
        self.chosen = cycle(self.chosen, step, self.choices.len());
        self.is_turned = true;
    }

    /// The game and its level, once after each turn of the dial.
    pub fn take_new_level(&mut self) -> Option<(String, ChosenLevel)> {
        let Purpose::Game(game) = self.purpose else {
            return None;
        };
        if !self.is_turned {
            return None;
        }
        let chosen = ChosenLevel {
            level: self.choice().level?.into(),
            settings: self.settings.as_ref()?.to_stored(),
        };
        self.is_turned = false;
        Some((game.into(), chosen))
    }

    pub fn is_in_group_of(&self, other: &Self) -> bool {
        self.purpose.group() == other.purpose.group()
    }
}

pub struct Choice {
    /// What stands on the row's dial: a level, or a game.
    pub label: Option<Message>,
    /// The name of the level, if the choice starts a game and so is worth remembering.
    pub level: Option<&'static str>,
    /// What stands at the right of the row.
    pub figure: Option<Figure>,
    /// How the player stands, if the level has medals.
    pub medals: Option<MedalStanding>,
    /// The first line of the description: a variant, or a date.
    pub detail: Option<Message>,
    /// The rest of the description.
    pub about: Message,
    pub picture: Option<Picture>,
    /// Where selecting it leads.
    pub go: Go,
}

impl Choice {
    pub fn new(about: Message, go: Go) -> Self {
        Self {
            label: None,
            level: None,
            figure: None,
            medals: None,
            detail: None,
            about,
            picture: None,
            go,
        }
    }
}

/// What stands beside the rows while a choice is chosen.
pub enum Picture {
    Game(preview::Subject),
    /// An unfinished game as it stands.
    Position(&'static dyn AnyGame, Box<Record>),
    /// Each game, with how its daily stands.
    Dailies(Vec<(Message, DailyState)>),
}

/// The one number that is worth knowing about a choice.
pub enum Figure {
    Best(Box<Summary>),
    Clock {
        ms: u64,
    },
    Streak {
        days: usize,
    },
    Rating(u16),
    BestRun {
        solved: usize,
    },
    /// The date of a daily that is not today's.
    Day(Date),
}

impl Figure {
    pub fn say(&self, text: &Catalogue) -> String {
        match self {
            Self::Best(game) => format::score(text, game),
            Self::Day(date) => text.say(format::short_day(*date)),
            Self::BestRun { solved } => solved.to_string(),
            Self::Rating(points) => points.to_string(),
            Self::Clock { ms } => format::clock(*ms),
            Self::Streak { days } => text.say(msg!("menu-streak", streak = *days)),
        }
    }
}
