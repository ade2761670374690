//! Everything kept on disk: unfinished games, finished ones, their scores, and training.
//!
//! A file is an *original* or is *derived*. The originals are the records of finished games, the
//! attempts at puzzles, the runs of Rush and the entries of the roster.
//! Each is written once, under a name of its own,
//! so copying one data folder over another loses none. The history, the scoreboard and `cache/` are
//! derived from them for speed, and are rebuilt when they are damaged or out of date.
//!
//! [`Players`] reads the roster, and gives each player a [`Store`]. The store's `Holdings` say which
//! originals in which folders are that player's. A game in play has a `Journal`, which gains a line
//! with each move. When it ends, the `Archive` writes its record, adds its line to the history, and
//! counts it on the [`Scoreboard`]; only then is the journal removed. [`HighScores`] merges the
//! scoreboards of all the players.
//!
//! No call waits for a lock, and none forgets a game that the disk refused. Such a game stays in
//! memory, counts in every answer, and is tried again at each later save and by [`Store::retry`].

mod archive;
mod cache;
mod catch_up;
mod claim;
mod dailies;
mod damage;
mod high_scores;
mod history;
mod holdings;
mod journal;
mod lock;
mod log;
mod players;
mod records;
mod runs;
mod saving;
mod scoreboard;
mod statistics;
mod taken_records;
#[cfg(test)]
mod tests;
mod training;
mod twice;

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use self::archive::Archive;
use self::cache::{Cache, Cached};
pub use self::catch_up::CatchUp;
use self::damage::Damage;
pub use self::high_scores::{HighScore, HighScores};
use self::holdings::Holdings;
use self::journal::{Journal, Journals};
pub use self::log::Listed;
use self::log::Log;
pub use self::players::{Player, Players, RosterChange};
pub use self::records::Records;
use self::runs::Runs;
pub use self::runs::{RunScore, RushScores};
use self::saving::Pending;
pub use self::scoreboard::{PLACES, Scoreboard};
pub use self::statistics::Statistics;
pub use self::taken_records::{Taken, taken_records};
use crate::model::last_match::LastMatch;
use crate::model::levels::Levels;
use crate::model::message::Message;
use crate::model::record::Id;
use crate::model::record::Summary;
use crate::model::studies::{Studies, Variations};
use crate::model::training::{Attempt, Findings};

/// All that one player has stored. Any number of copies of the program may each have a store on the
/// same folder.
pub struct Store {
    holdings: Arc<Holdings>,
    archive: Archive,
    journals: Journals,
    damage: Damage,
    /// The game being played, which no other copy can take up meanwhile.
    current: Option<Journal>,
    /// Unfinished games that the disk refused. They can still be continued while the program runs.
    stranded: Vec<Journal>,
    /// Finished games that have yet to reach the history file, oldest first.
    pending: Vec<Pending>,
    attempts: Log<Attempt>,
    findings: Log<Findings>,
    runs: Runs,
}

impl Store {
    fn of(holdings: Arc<Holdings>) -> Self {
        Self {
            archive: Archive::new(holdings.clone()),
            journals: Journals::new(holdings.clone()),
            damage: Damage::new(&holdings.home()),
            current: None,
            stranded: Vec::new(),
            pending: Vec::new(),
            attempts: Log::new(holdings.clone()),
            findings: Log::new(holdings.clone()),
            runs: Runs::new(holdings.clone()),
            holdings,
        }
    }

    /// A store of all that is in one folder.
    #[cfg(test)]
    pub fn new(folder: &std::path::Path) -> Self {
        Self::of(Holdings::of_folder(folder))
    }

    /// Goes on with what is the player's after a change to the roster, and says whether that differs.
    /// The game in play, and whatever the disk has refused, stay.
    pub fn follow(&mut self, players: &Players, player: &Player) -> bool {
        let holdings = players.holdings(player);
        if holdings.signature == self.holdings.signature && holdings.home() == self.holdings.home()
        {
            return false;
        }
        let old = std::mem::replace(self, Self::of(holdings));
        (self.current, self.stranded, self.pending) = (old.current, old.stranded, old.pending);
        self.attempts.inherit_unsaved(old.attempts);
        self.runs.log.inherit_unsaved(old.runs.log);
        true
    }

    /// What was found damaged or unreadable since the last call.
    pub fn take_reports(&mut self) -> Vec<Message> {
        self.damage.take_reports()
    }

    /// The scores of every finished game.
    pub fn scoreboard(&mut self) -> Cow<'_, Scoreboard> {
        self.catch_up();
        self.known_scores()
    }

    /// The scores as they were last summed up, for a frame that should not wait for [`Self::catch_up`].
    pub fn known_scores(&mut self) -> Cow<'_, Scoreboard> {
        let unrecorded = self.unrecorded();
        let mut scores = Cow::Borrowed(self.archive.scoreboard());
        for game in &unrecorded {
            scores.to_mut().add(game);
        }
        scores
    }

    /// Every finished game, oldest first.
    pub fn history(&mut self) -> Vec<Summary> {
        let mut games = self.history_with_removed();
        games.retain(|game| !self.archive.is_removed(game));
        games
    }

    /// The history, with the games that have been removed in their places.
    pub fn history_with_removed(&mut self) -> Vec<Summary> {
        self.recover();
        let mut games = self.archive.history(&mut self.damage);
        games.extend(self.unrecorded());
        games
    }

    /// Shows `visit` each game of the history in turn, in little memory.
    pub fn walk_history(&mut self, mut visit: impl FnMut(Summary)) {
        self.recover();
        self.archive.walk(&mut self.damage, &mut visit);
        self.unrecorded().into_iter().for_each(visit);
    }

    /// The last few hundred games, at a cost that does not grow with the history.
    pub fn latest_games(&self) -> Vec<Summary> {
        self.archive.latest_games()
    }

    /// The levels as the menu last had them. A damaged file counts as none.
    pub fn levels(&self) -> Levels {
        self.read_small_file()
    }

    pub fn remember_levels(&self, levels: &Levels) {
        Cache::new(&self.holdings.home()).update(levels);
    }

    /// The work on the study boards. A damaged file counts as none.
    pub fn studies(&self) -> Studies {
        self.read_small_file()
    }

    pub fn keep_study(&self, game: &str, variant: &str, variations: Variations) {
        let mut studies = self.studies();
        studies.keep(game, variant, variations);
        Cache::new(&self.holdings.home()).update(&studies);
    }

    pub fn last_match(&self) -> Option<LastMatch> {
        self.holdings
            .folders()
            .find_map(|folder| Cache::new(&folder).read())
    }

    pub fn keep_last_match(&self, last: &LastMatch) {
        Cache::new(&self.holdings.home()).update(last);
    }

    /// The player's own file, or until there is one, that of whoever they were before.
    fn read_small_file<T: Cached + Default>(&self) -> T {
        self.holdings
            .folders()
            .find_map(|folder| Cache::new(&folder).read())
            .unwrap_or_default()
    }

    /// Where a finished game's record is, if there is such a game and the disk took it.
    pub fn record_path(&mut self, id: &Id) -> PathBuf {
        self.recover();
        self.archive.path(id)
    }

    /// Takes in what other copies, sync tools and crashes have left in the folder.
    pub fn catch_up(&mut self) {
        self.recover();
        self.archive.check(&mut self.damage);
        self.journals.sweep();
    }
}
