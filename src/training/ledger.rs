//! Every attempt at a puzzle and every examined game, in brief.
use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use skillratings::Outcomes;

use crate::model::briefs::{IdKey, NameKey, Nanos};
use crate::model::rating::Rating;
use crate::model::record::Id;
use crate::model::training::{Attempt, AttemptResult, Findings};
use crate::store::{Listed, Store};

/// A player's attempts at puzzles, and the findings of their games. It holds only what has been read or
/// added, so that starting need not wait for it.
#[derive(Default)]
pub struct Ledger {
    /// The attempts, oldest first, each once.
    attempts: Vec<Listed<Attempt>>,
    /// The ids of their puzzles.
    tried: Arc<FxHashSet<IdKey>>,
    ratings: FxHashMap<NameKey, Rating>,
    /// The latest edition for each game.
    findings: Vec<Listed<Findings>>,
    /// The index of each game's findings, with their edition, which is asked for every game.
    places: FxHashMap<IdKey, (u32, u32)>,
    findings_added: usize,
    /// How many games are waiting to be examined in the background.
    pub backlog: usize,
}

impl Ledger {
    /// Takes in what this run and others have stored.
    pub fn read(&mut self, store: &mut Store) {
        self.add_attempts(store.new_attempts());
        let first_new = self.findings.len();
        let mut new = store.new_findings();
        // The first reading may be large, and is not copied.
        if first_new == 0 {
            self.findings = new;
        } else {
            self.findings.append(&mut new);
        }
        self.index_findings_from(first_new);
    }

    /// Says whether any was new.
    pub fn add_attempts(&mut self, mut attempts: Vec<Listed<Attempt>>) -> bool {
        let count_before = self.attempts.len();
        let last_place = self.attempts.last().map(|last| last.place);
        let mut already_rated = count_before;
        // A sync may bring attempts that are not the latest, and all are then rated from the start.
        if attempts
            .iter()
            .any(|attempt| Some(attempt.place) <= last_place)
        {
            attempts.append(&mut self.attempts);
            (self.tried, self.ratings, already_rated) = Default::default();
        }
        attempts.sort_unstable_by_key(|attempt| (attempt.place, attempt.id));
        attempts.dedup_by_key(|attempt| attempt.id);
        if self.attempts.is_empty() {
            self.attempts = attempts;
        } else {
            self.attempts.extend(attempts);
        }
        self.rate_from(already_rated);
        self.attempts.len() > count_before
    }

    /// Makes a new attempt follow all earlier ones, and any game that its puzzle came from, even if
    /// a clock has given one of those a later time.
    pub fn put_last(&self, attempt: &mut Attempt) {
        let puzzle = IdKey::of(&attempt.puzzle);
        let games = self
            .findings
            .iter()
            .filter(|game| game.mistakes.iter().any(|it| it.0 == puzzle));
        let last_attempt = self.attempts.last().map(|last| last.place);
        let latest = games.map(|game| game.finished).chain(last_attempt).max();
        attempt.after = latest
            .map(Nanos::timestamp)
            .filter(|&latest| latest >= attempt.at);
    }

    pub fn add_findings(&mut self, findings: Findings) {
        self.findings.push(findings.into());
        self.index_findings_from(self.findings.len() - 1);
    }

    /// Notes where the findings at the end of the list are, and drops those that are outdated.
    fn index_findings_from(&mut self, mut next: usize) {
        self.findings_added += self.findings.len() - next;
        self.places.reserve(self.findings.len() - next);
        while let Some(new) = self.findings.get(next) {
            match self.places.entry(new.id) {
                Entry::Vacant(place) => {
                    place.insert((next as u32, new.edition));
                    next += 1;
                }
                Entry::Occupied(mut place) => {
                    let (index, edition) = place.get_mut();
                    let new = self.findings.swap_remove(next);
                    if new.edition >= *edition {
                        *edition = new.edition;
                        self.findings[*index as usize] = new;
                    }
                }
            }
        }
    }

    /// The attempts, oldest first.
    pub fn attempts(&self) -> &[Listed<Attempt>] {
        &self.attempts
    }

    /// Whether the latest attempt was at a puzzle of this game.
    pub fn was_trained_last(&self, game: &str) -> bool {
        self.attempts
            .last()
            .is_some_and(|attempt| attempt.game == NameKey::of(game))
    }

    pub fn tried_puzzles(&self) -> Arc<FxHashSet<IdKey>> {
        self.tried.clone()
    }

    /// The findings of every game, in no order.
    pub fn all_findings(&self) -> &[Listed<Findings>] {
        &self.findings
    }

    /// What was found in a game. It gives `None` until that game has been examined.
    pub fn findings(&self, game_id: &Id) -> Option<&Listed<Findings>> {
        self.findings
            .get(self.places.get(&IdKey::of(game_id))?.0 as usize)
    }

    /// Whether a game has yet to be searched for mistakes by today's rules.
    pub fn awaits_search(&self, game_id: &Id) -> bool {
        self.places
            .get(&IdKey::of(game_id))
            .is_none_or(|&(_, edition)| edition < Findings::EDITION)
    }

    /// Changes whenever something is added.
    pub fn size(&self) -> usize {
        self.attempts.len() + self.findings_added
    }

    pub fn rating(&self, game: &str) -> u16 {
        self.ratings
            .get(&NameKey::of(game))
            .copied()
            .unwrap_or_default()
            .points()
    }

    pub fn is_rated(&self, game: &str) -> bool {
        self.ratings.contains_key(&NameKey::of(game))
    }

    fn rate_from(&mut self, start: usize) {
        for attempt in &self.attempts[start..] {
            let is_first = Arc::make_mut(&mut self.tried).insert(attempt.puzzle);
            let outcome = match attempt.result {
                AttemptResult::Solved => Outcomes::WIN,
                AttemptResult::Failed => Outcomes::LOSS,
                AttemptResult::Hinted | AttemptResult::Dismissed => continue,
            };
            if is_first && attempt.rated {
                let rating = self.ratings.entry(attempt.game).or_default();
                *rating = rating.after(attempt.rating, outcome);
            }
        }
    }
}
