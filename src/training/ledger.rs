//! Every attempt at a puzzle and every examined game, in memory.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use skillratings::Outcomes;

use crate::model::rating::Rating;
use crate::model::record::Id;
use crate::model::training::{Attempt, AttemptResult, Findings};
use crate::store::Store;

/// A player's attempts at puzzles, and the findings of their games. It holds only what has been read or
/// added, so that starting need not wait for it.
#[derive(Default)]
pub struct Ledger {
    /// The attempts, oldest first, each once.
    attempts: Vec<Attempt>,
    /// The ids of their puzzles.
    tried: Arc<HashSet<Id>>,
    ratings: HashMap<String, Rating>,
    findings: HashMap<Id, Findings>,
    findings_added: usize,
    /// How many games are waiting to be examined in the background.
    pub backlog: usize,
}

impl Ledger {
    /// Takes in what this run and others have stored.
    pub fn read(&mut self, store: &mut Store) {
        self.add_attempts(store.new_attempts());
        for findings in store.new_findings() {
            self.add_findings(findings);
        }
    }

    /// Says whether any was new.
    pub fn add_attempts(&mut self, attempts: Vec<Attempt>) -> bool {
        if attempts.is_empty() {
            return false;
        }
        let count_before = self.attempts.len();
        self.attempts.extend(attempts);
        self.attempts
            .sort_by(|a, b| a.place().cmp(&b.place()).then_with(|| a.id.cmp(&b.id)));
        self.attempts.dedup_by(|a, b| a.id == b.id);
        self.rate();
        self.attempts.len() > count_before
    }

    /// Makes a new attempt follow all earlier ones, and any game that its puzzle came from, even if
    /// a clock has given one of those a later time.
    pub fn put_last(&self, attempt: &mut Attempt) {
        let is_its_source =
            |game: &&Findings| game.mistakes.iter().any(|it| it.id == attempt.puzzle);
        let games = self.all_findings().filter(is_its_source);
        let last_attempt = self.attempts.last().map(Attempt::place);
        let latest = games.map(|game| game.finished).chain(last_attempt).max();
        attempt.after = latest.filter(|&latest| latest >= attempt.at);
    }

    pub fn add_findings(&mut self, findings: Findings) {
        if self
            .findings(&findings.id)
            .is_none_or(|known| known.edition <= findings.edition)
        {
            self.findings_added += 1;
            self.findings.insert(findings.id.clone(), findings);
        }
    }

    /// The attempts, oldest first.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// The game of the latest attempt.
    pub fn last_trained(&self) -> Option<&str> {
        self.attempts.last().map(|attempt| &*attempt.game)
    }

    pub fn tried_puzzles(&self) -> Arc<HashSet<Id>> {
        self.tried.clone()
    }

    /// The findings of every game, in no order.
    pub fn all_findings(&self) -> impl Iterator<Item = &Findings> {
        self.findings.values()
    }

    /// What was found in a game. It gives `None` until that game has been examined.
    pub fn findings(&self, game_id: &Id) -> Option<&Findings> {
        self.findings.get(game_id)
    }

    /// Whether a game has yet to be searched for mistakes by today's rules.
    pub fn awaits_search(&self, game_id: &Id) -> bool {
        self.findings(game_id)
            .is_none_or(|findings| findings.edition < Findings::EDITION)
    }

    /// Changes whenever something is added.
    pub fn size(&self) -> usize {
        self.attempts.len() + self.findings_added
    }

    pub fn rating(&self, game: &str) -> u16 {
        self.ratings.get(game).copied().unwrap_or_default().points()
    }

    pub fn is_rated(&self, game: &str) -> bool {
        self.ratings.contains_key(game)
    }

    /// Works the ratings out from the start, since a sync may bring attempts that are not the latest.
    fn rate(&mut self) {
        let mut tried = HashSet::with_capacity(self.attempts.len());
        self.ratings.clear();
        for attempt in &self.attempts {
            let is_first = tried.insert(attempt.puzzle.clone());
            let outcome = match attempt.result {
                AttemptResult::Solved => Outcomes::WIN,
                AttemptResult::Failed => Outcomes::LOSS,
                AttemptResult::Hinted | AttemptResult::Dismissed => continue,
            };
            if is_first && attempt.rated {
                let rating = self.ratings.entry(attempt.game.clone()).or_default();
                *rating = rating.after(attempt.rating, outcome);
            }
        }
        self.tried = Arc::new(tried);
    }
}
