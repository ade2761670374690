//! The games on offer.

use super::any_game::AnyGame;
use super::medal_level::MedalLevel;
use super::playback::Playback;
use super::puzzles::AnyPuzzles;
use crate::config::Table;
use crate::model::challenge::Challenge;
use crate::model::message::{Message, excerpt, msg};
use crate::model::record::{Assistance, Record, Summary};
use crate::model::run::MIXED;
use crate::ui::text::Texts;

/// The games on offer. The list is handed to whatever needs it, so that a test can offer a game of its
/// own.
#[derive(Clone, Copy)]
pub struct GameList(pub &'static [&'static dyn AnyGame]);

impl GameList {
    /// The games, in the order of the menu.
    pub fn iter(self) -> impl Iterator<Item = &'static dyn AnyGame> {
        self.0.iter().copied()
    }

    pub fn named(self, name: &str) -> Result<&'static dyn AnyGame, Message> {
        let game = self.iter().find(|game| game.name() == name);
        game.ok_or_else(|| msg!("record-unknown-game", game = excerpt(name)))
    }

    /// The games that have a daily.
    pub fn dailies(self) -> impl Iterator<Item = &'static dyn AnyGame> {
        self.iter().filter(|game| game.daily_settings().is_some())
    }

    /// The puzzles of those games that have any.
    pub fn all_puzzles(self) -> impl Iterator<Item = &'static dyn AnyPuzzles> {
        self.iter().filter_map(|game| game.puzzles())
    }

    pub fn puzzles(self, game: &str) -> Option<&'static dyn AnyPuzzles> {
        self.all_puzzles().find(|puzzles| puzzles.game() == game)
    }

    pub fn default_settings(self) -> Vec<Table> {
        self.iter().map(AnyGame::default_settings).collect()
    }

    pub fn texts(self) -> Vec<Texts> {
        self.iter().map(|game| game.info().texts).collect()
    }

    /// Fails for a record that breaks the rules, or is of a game that is not here.
    pub fn playback(self, record: Record) -> Result<Box<dyn Playback>, Message> {
        self.named(&record.game)?.playback(record)
    }

    /// The record of the player's try at a challenge, which is practice.
    pub fn accept(self, challenge: Challenge) -> Result<Record, Message> {
        let mut record = self
            .iter()
            .find_map(|game| game.unpack(&challenge.puzzle))
            .ok_or(msg!("challenge-unplayable"))?;
        record.help.insert(Assistance::Given);
        record.challenger = Some(challenge.challenger.into());
        self.playback(record.clone())
            .map_err(|_| msg!("challenge-unplayable"))?;
        Ok(record)
    }

    /// A game between two people is no score either, but nobody would call it practice.
    pub fn is_called_practice(self, game: &Summary) -> bool {
        let has_two_people = self
            .named(&game.game)
            .is_ok_and(|it| it.has_two_people(&game.variant));
        game.is_practice() && !has_two_people && game.opponent.is_none()
    }

    /// The history may hold a game from a later release, which is then called what it is stored as.
    pub fn title(self, name: &str) -> Message {
        match self.named(name) {
            Ok(_) => msg!(format!("game-{name}")),
            Err(_) => msg!("verbatim", text = name),
        }
    }

    /// The short name of a level that has medals, or else the variant.
    pub fn level_label(self, name: &str, stored: &str) -> Message {
        let levels = self
            .named(name)
            .map_or(Vec::new(), |game| game.medal_levels());
        MedalLevel::find(levels, stored)
            .map_or_else(|| self.variant_label(name, stored), |level| level.label())
    }

    /// What the runs of a game, or the mixed ones, are called.
    pub fn rush_label(self, game: &str) -> Message {
        if game == MIXED {
            msg!("rush-mixed")
        } else {
            self.title(game)
        }
    }

    /// The `game` of each kind of run, the mixed one first.
    pub fn rush_games(self) -> Vec<&'static str> {
        let games = Vec::from_iter(self.all_puzzles().map(|puzzles| puzzles.game()));
        (games.len() > 1)
            .then_some(MIXED)
            .into_iter()
            .chain(games)
            .collect()
    }

    pub fn variant_label(self, name: &str, stored: &str) -> Message {
        match self.named(name) {
            Ok(game) => game.variant_label(stored),
            Err(_) => msg!("verbatim", text = stored),
        }
    }
}
