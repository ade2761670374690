//! The list of games, and what a game must provide.

mod connect_four;
mod hit_and_blow;
mod minesweeper;

pub mod reel;
pub mod review;
mod rules;
mod scene;
mod session;

use clap::{ArgMatches, Command};
use jiff::civil::Date;

use self::reel::Reel;
use self::review::Remark;
use crate::command::{Console, Failure};
use crate::config::schema::{Preset, Section};
use crate::model::message::{Message, excerpt, msg};
use crate::model::record::{Record, Values};
use crate::screen::Screen;
use crate::store::Scoreboard;
use crate::support::stop::Stop;

pub const GAMES: &[&dyn Game] = &[
    &minesweeper::Minesweeper,
    &connect_four::ConnectFour,
    &hit_and_blow::HitAndBlow,
];

/// What there is to say of a game without playing it.
pub struct Profile {
    /// Its command, its name in records, and the end of the ids of its texts.
    pub name: &'static str,
    pub alias: &'static str,
    pub settings: &'static Section,
    /// What left and right choose from in the menu.
    pub levels: &'static [Preset],
    /// The rules of its daily puzzle, as changes to the defaults.
    pub daily: Option<&'static Preset>,
}

/// What a new game depends on, besides its settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    pub seed: Option<u64>,
    /// How many games of this kind have been finished, for taking turns to start.
    pub round: u64,
}

/// Every method that takes a record treats it as untrusted.
pub trait Game: Sync {
    fn profile(&self) -> &'static Profile;

    /// Adds its description, its own options and its engine's commands.
    fn command(&self, command: Command) -> Command;

    /// Runs one of its engine's commands.
    fn run(&self, name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure>;

    /// The record of a game that is about to begin.
    fn start(&self, rules: Values, start: Start) -> Result<Record, Message>;

    /// Applies the board, secret or moves that its own options give. Says whether there were any.
    fn apply_options(&self, matches: &ArgMatches, record: &mut Record) -> Result<bool, Message>;

    /// A small game in progress, as a picture for the menu.
    fn sample(&self, rules: Values) -> Result<Record, Message>;

    fn screen(&self, record: Record, scores: &Scoreboard) -> Result<Box<dyn Screen>, Message>;

    fn reel(&self, record: Record) -> Result<Box<dyn Reel>, Message>;

    /// Judges the moves, in the order that suits someone who is looking at the end of the game.
    /// The whole review has one budget of work, and past it the verdict is `Unknown`.
    fn review(
        &self,
        record: &Record,
        stop: &Stop,
        remark: &mut dyn FnMut(Remark),
    ) -> Result<(), Message>;

    /// The same remarks from the first move on. Only a game whose `review` has another order needs its own.
    fn review_in_order(
        &self,
        record: &Record,
        stop: &Stop,
        remark: &mut dyn FnMut(Remark),
    ) -> Result<(), Message> {
        self.review(record, stop, remark)
    }

    /// What decided a finished game, in one line.
    fn moral(&self, record: &Record, stop: &Stop) -> Option<Message>;
}

pub fn named(name: &str) -> Result<&'static dyn Game, Message> {
    let game = GAMES.iter().find(|game| game.profile().name == name);
    game.copied()
        .ok_or_else(|| msg!("record-unknown-game", game = excerpt(name)))
}

pub fn sections() -> Vec<&'static Section> {
    GAMES.iter().map(|game| game.profile().settings).collect()
}

pub fn title(name: &str) -> Message {
    named(name).map_or_else(
        |_| msg!("verbatim", text = name),
        |_| msg!(format!("game-{name}")),
    )
}

/// The puzzle that everyone gets on `date`.
pub fn daily(game: &dyn Game, date: Date) -> Result<Record, Message> {
    let Profile {
        settings, daily, ..
    } = game.profile();
    let rules = daily.iter().fold(settings.defaults(), |rules, preset| {
        settings.with(&rules, preset)
    });
    let day =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let seed = day.unsigned_abs().wrapping_mul(0x9E37_79B9_7F4A_7C15);
    Ok(Record {
        daily: Some(date),
        ..game.start(
            rules,
            Start {
                seed: Some(seed),
                round: 0,
            },
        )?
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Players on different releases must still share a daily.
    #[test]
    fn a_date_gives_the_same_daily_for_good() {
        let setup = |name| {
            daily(named(name).unwrap(), jiff::civil::date(2026, 12, 25))
                .unwrap()
                .setup
        };
        assert_eq!(setup("hit-and-blow")["secret"], "2950");
        assert_eq!(setup("minesweeper")["seed"], "12981141453194740125");
    }
}
