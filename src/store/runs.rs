//! The runs of Rush, and their high scores.
//!
//! A run is stored again after each answer, so that one that is killed counts with what it had. Of two
//! files of one run, that with more answers holds.

use std::collections::HashMap;
use std::fmt::Debug;
use std::io;
use std::sync::Arc;

use itertools::Itertools;

use super::holdings::Holdings;
use super::log::Log;
use super::{PLACES, Player, Store};
use crate::model::briefs::IdKey;
use crate::model::medal::MedalStanding;
use crate::model::record::Id;
use crate::model::run::Run;

pub(super) struct Runs {
    pub log: Log<Run>,
    /// Those that have been read or added, with any that are removed.
    known: HashMap<Id, Run>,
    last_added: Option<Id>,
}

impl Runs {
    pub fn new(holdings: Arc<Holdings>) -> Self {
        Self {
            log: Log::new(holdings),
            known: HashMap::new(),
            last_added: None,
        }
    }

    fn note(&mut self, run: &Run) {
        if self
            .known
            .get(&run.id)
            .is_none_or(|known| known.answers.len() < run.answers.len())
        {
            self.known.insert(run.id.clone(), run.clone());
        }
    }
}

impl Store {
    /// Stores a run as far as it has come.
    pub fn save_run(&mut self, run: &Run) {
        self.runs.note(run);
        if self.runs.last_added.replace(run.id.clone()).as_ref() == Some(&run.id) {
            self.runs.log.supersede_last(run);
        } else {
            self.runs.log.add(run);
        }
    }

    /// Every run, oldest first.
    pub fn runs(&mut self) -> Vec<Run> {
        let mut runs = self.runs_with_removed();
        runs.retain(|run| !self.holdings.is_removed(IdKey::of(&run.id)));
        runs
    }

    pub fn runs_with_removed(&mut self) -> Vec<Run> {
        for run in self.runs.log.reader.read_new_with_removed(&mut self.damage) {
            self.runs.note(&run);
        }
        let runs = self.runs.known.values().cloned();
        runs.sorted_by(|a, b| (a.finished, &a.id).cmp(&(b.finished, &b.id)))
            .collect()
    }

    /// Why a run is not on disk, if one is not.
    pub fn runs_failure(&self) -> Option<&io::Error> {
        self.runs.log.failure()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunScore {
    pub player: Player,
    pub run: Run,
}

/// The ranked runs of all the players. Of two equal ones, the earlier stays ahead.
#[derive(Clone, Default, PartialEq)]
pub struct RushScores {
    best_first: Vec<RunScore>,
}

impl RushScores {
    /// Enters a player's runs, in place of those that they had.
    pub fn set(&mut self, player: &Player, runs: Vec<Run>) {
        self.best_first.retain(|score| score.player != *player);
        let ranked = runs.into_iter().filter(|run| run.score().is_some());
        self.best_first.extend(ranked.map(|run| RunScore {
            player: player.clone(),
            run,
        }));
        self.best_first
            .sort_by_key(|score| (score.run.score(), score.run.finished));
    }

    /// The runs of every kind.
    pub fn all(&self) -> &[RunScore] {
        &self.best_first
    }

    /// The high scores of one game, or of the mixed run.
    pub fn table(&self, game: &str) -> Vec<RunScore> {
        let of_game = self
            .best_first
            .iter()
            .filter(|score| score.run.game == game);
        of_game
            .unique_by(|score| &score.run.id)
            .take(PLACES)
            .cloned()
            .collect()
    }

    pub fn best_of(&self, player: &Player, game: &str) -> Option<&Run> {
        let best = self
            .best_first
            .iter()
            .find(|score| score.player == *player && score.run.game == game);
        best.map(|score| &score.run)
    }

    /// Rush has one medal, which a ranked run of any kind can earn.
    pub fn medal_of(&self, player: &Player) -> MedalStanding {
        let best = self.best_first.iter().find(|score| score.player == *player);
        MedalStanding::at_rush(best.map_or(0, |score| score.run.solved()))
    }
}
