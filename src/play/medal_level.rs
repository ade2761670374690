//! A level that has medals, and the variants whose games count for them.

use itertools::Itertools;

use super::hooks::game::{Game, Start};
use crate::config::schema::{Preset, Settings};
use crate::model::medal::{MedalRule, MedalStanding, WinRows};
use crate::model::message::{Message, msg};
use crate::store::Scoreboard;

pub struct MedalLevel {
    pub game: &'static str,
    pub name: &'static str,
    /// The variant of the menu's level under the default settings, and then that of the preset of the
    /// same name, if it differs.
    pub variants: Vec<String>,
    rules: &'static [MedalRule],
}

impl MedalLevel {
    pub(super) fn all_of<G: Game>() -> Vec<Self> {
        let variant_of = |preset: &Preset<G::Settings>| {
            let settings = preset.over(G::Settings::default());
            G::variant(&settings, &G::set_up(&settings, Start::default())).to_string()
        };
        let levels = G::PRESETS.medals.iter().map(|&(name, rules)| {
            let presets = G::PRESETS.levels.iter().chain(G::Settings::PRESETS);
            let variants = presets.filter(|preset| preset.name == name).map(variant_of);
            Self {
                game: G::INFO.name,
                name,
                variants: variants.dedup().collect(),
                rules,
            }
        });
        levels.collect()
    }

    /// The level among `levels` that a variant counts for.
    pub fn find(levels: Vec<Self>, variant: &str) -> Option<Self> {
        levels
            .into_iter()
            .find(|level| level.variants.iter().any(|own| own == variant))
    }

    pub fn label(&self) -> Message {
        msg!(format!("level-{}", self.name))
    }

    /// Each variant has its own rows of wins, and the one that has come furthest counts.
    pub fn standing(&self, scores: &Scoreboard) -> MedalStanding {
        let rows = self
            .variants
            .iter()
            .filter_map(|variant| scores.win_rows(self.game, variant));
        let standings = rows.map(|rows| rows.standing(self.rules));
        let furthest = standings.max_by_key(|it| (it.medal, it.next.map(|aim| aim.so_far)));
        furthest.unwrap_or_else(|| WinRows::default().standing(self.rules))
    }
}
