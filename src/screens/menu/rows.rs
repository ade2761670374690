//! Works out the menu's rows from the settings, the scores and the unfinished games.

use jiff::civil::Date;

use crate::config::Config;
use crate::games::{self, GAMES, Game, Start};
use crate::model::message::{Message, msg};
use crate::model::record::{Record, Values};
use crate::screen::Go;
use crate::store::Scoreboard;
use crate::ui::format;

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
    /// The settings that the choices were made from.
    pub settings: Values,
}

pub struct Choice {
    pub label: Option<Message>,
    /// At the right of the row: a best score, a clock or a streak.
    pub figure: Option<Message>,
    pub variant: String,
    pub about: Message,
    pub picture: Option<(&'static dyn Game, Values)>,
    pub go: Go,
}

impl Row {
    fn new(subject: Subject, label: Message, choices: Vec<Choice>) -> Option<Self> {
        (!choices.is_empty()).then_some(Self {
            subject,
            label,
            choices,
            chosen: 0,
            settings: Values::new(),
        })
    }

    pub fn choice(&self) -> &Choice {
        &self.choices[self.chosen]
    }
}

pub fn build(config: &Config, unfinished: &[Record], scores: &Scoreboard, today: Date) -> Vec<Row> {
    let page = |label: &'static str, about: &'static str, go| {
        let choice = Choice {
            label: None,
            figure: None,
            variant: String::new(),
            about: about.into(),
            picture: None,
            go,
        };
        Row::new(Subject::Page(label), label.into(), vec![choice])
    };
    let dailies = GAMES
        .iter()
        .filter_map(|&game| daily(game, unfinished, scores, today))
        .collect();
    let mut rows = vec![Row::new(
        Subject::Continue,
        msg!("menu-continue"),
        unfinished.iter().filter_map(resume).collect(),
    )];
    rows.extend(GAMES.iter().map(|&game| levels(game, config, scores)));
    rows.extend([
        Row::new(Subject::Daily, msg!("menu-daily"), dailies),
        page("title-scores", "about-scores", Go::Scores),
        page("title-history", "about-history", Go::History),
        page("title-settings", "about-settings", Go::Settings(None)),
    ]);
    rows.into_iter().flatten().collect()
}

fn resume(record: &Record) -> Option<Choice> {
    games::named(&record.game).ok()?;
    Some(Choice {
        label: Some(games::title(&record.game)),
        figure: Some(msg!("verbatim", text = format::clock(record.ms))),
        variant: record.variant.clone(),
        about: msg!("about-continue"),
        picture: None,
        go: Go::Resume(record.id.clone()),
    })
}

/// The game's levels, and then the player's own settings. Those that are configured come up first.
fn levels(game: &'static dyn Game, config: &Config, scores: &Scoreboard) -> Option<Row> {
    let profile = game.profile();
    let settings = config.values(profile.settings);
    let choice = |level: &str, rules: Values| {
        let variant = game
            .reel(game.start(rules.clone(), Start::default()).ok()?)
            .ok()?
            .record()
            .variant
            .clone();
        Some(Choice {
            label: Some(msg!(format!("level-{level}"))),
            figure: scores
                .best(profile.name, &variant)
                .first()
                .map(format::score),
            variant,
            about: msg!(format!("about-{}", profile.name)),
            picture: Some((game, rules.clone())),
            go: Go::Start {
                game: profile.name.into(),
                rules,
            },
        })
    };
    let all: Vec<_> = profile
        .levels
        .iter()
        .map(|level| (level.name, profile.settings.with(&settings, level)))
        .collect();
    let standard = all.iter().position(|level| level.1 == settings);
    let mut choices: Vec<_> = all
        .into_iter()
        .map(|(name, rules)| choice(name, rules))
        .collect::<Option<_>>()?;
    let own = choice("custom", settings.clone())?;
    let editor = Choice {
        figure: None,
        variant: String::new(),
        about: msg!("about-custom"),
        go: Go::Settings(Some(profile.name)),
        picture: own.picture.clone(),
        label: own.label.clone(),
    };
    choices.push(if standard.is_some() { editor } else { own });
    let chosen = standard.unwrap_or(profile.levels.len());
    Some(Row {
        chosen,
        settings,
        ..Row::new(
            Subject::Game(profile.name),
            games::title(profile.name),
            choices,
        )?
    })
}

fn daily(
    game: &'static dyn Game,
    unfinished: &[Record],
    scores: &Scoreboard,
    today: Date,
) -> Option<Choice> {
    let name = game.profile().daily.and(Some(game.profile().name))?;
    let begun = unfinished
        .iter()
        .find(|record| record.game == name && record.daily == Some(today));
    let streak = scores.streak(name, today);
    let about = match scores.daily(name, today) {
        None => msg!("about-daily", streak = streak),
        Some(true) => msg!("about-daily-won", streak = streak),
        Some(false) => msg!("about-daily-tried"),
    };
    Some(Choice {
        label: Some(games::title(name)),
        figure: (streak > 0).then(|| msg!("menu-streak", streak = streak)),
        variant: today.to_string(),
        about,
        picture: Some((game, games::daily(game, today).ok()?.rules)),
        go: begun.map_or(Go::Daily(name), |record| Go::Resume(record.id.clone())),
    })
}
