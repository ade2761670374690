//! Finished games: keeps the history and the scoreboard in step with the records.
//!
//! Each record has a file of its own. The history lists them and the digest sums the history up, so
//! that starting and finishing take the same time however many games there are. Both are made again
//! from the records whenever they are in doubt, and are written only under the lock. While another
//! copy has that, the same answers are worked out in memory.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::cache::{Cache, Checkpoint, Digest};
use super::claim::Original;
use super::damage::Damage;
use super::history::{self, History};
use super::holdings::Holdings;
use super::lock::Lock;
use super::records::{Fingerprint, Place, Records};
use super::scoreboard::Scoreboard;
use crate::model::briefs::IdKey;
use crate::model::message::msg;
use crate::model::record::{Id, Record, Summary};
use crate::support::disk::{self, Durability};

/// How far a game got. Its record is on disk either way.
#[derive(Clone, Copy, PartialEq)]
pub enum Filed {
    Fully,
    /// Another copy has the lock, so the game must be added again to get its line.
    WithoutLine,
}

#[derive(Clone)]
pub struct Archive {
    holdings: Arc<Holdings>,
    /// The player's home, which has the history and the caches.
    folder: PathBuf,
    records: Records,
    history: History,
    digest_file: Cache<Digest>,
    checkpoint_file: Cache<Checkpoint>,
    digest: Option<Digest>,
    /// The last scores that were known, for as long as there is no digest.
    outdated_scores: Scoreboard,
    /// When `digest` was last known to count every record.
    checkpoint: Option<Checkpoint>,
    /// The history file lacks what `digest` has, or may not be written, so it is not added to.
    is_history_behind: bool,
    /// How many times a game has been added.
    additions: u64,
}

impl Archive {
    pub fn new(holdings: Arc<Holdings>) -> Self {
        let data = &holdings.home();
        Self {
            folder: data.into(),
            records: Records::new(holdings.clone()),
            holdings,
            history: History::new(data),
            digest_file: Cache::new(data),
            checkpoint_file: Cache::new(data),
            digest: None,
            outdated_scores: Scoreboard::default(),
            checkpoint: None,
            is_history_behind: false,
            additions: 0,
        }
    }

    pub fn path(&self, id: &Id) -> PathBuf {
        self.records.path(id)
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// The scores as they were last summed up. After [`Self::check`] they are those of every game.
    pub fn scoreboard(&mut self) -> &Scoreboard {
        self.load_digest();
        let digest = self.digest.as_ref();
        digest.map_or(&self.outdated_scores, |digest| &digest.scoreboard)
    }

    /// Takes over what a clone has worked out, unless that lacks a game which was added since.
    pub fn learn_from(&mut self, clone: Self) {
        if clone.additions == self.additions {
            *self = clone;
        }
    }

    /// Takes in the records that came from elsewhere, if the times of their folders show any.
    pub fn check(&mut self, damage: &mut Damage) {
        if !self.is_up_to_date() {
            self.history(damage);
        }
        disk::sweep(&self.folder);
    }

    pub fn latest_games(&self) -> Vec<Summary> {
        let mut games = self.history.tail().unwrap_or_default();
        games.retain(|game| self.is_own(game) && !self.is_removed(game));
        games
    }

    /// Every game, oldest first, with those that have been removed. This trusts no cache.
    pub fn history(&mut self, damage: &mut Damage) -> Vec<Summary> {
        if self.holdings.former_home().is_some() {
            // Without a folder there is no lock to take. A disk that refuses it is read all the same.
            let _ = disk::create_folder(&self.folder, Durability::Later);
        }
        let lock = self.lock();
        self.rebuild(lock.as_ref(), damage)
    }

    /// Shows `visit` every game that has not been removed, oldest first. While the history is up to
    /// date, the records are not listed and no game is kept in memory.
    pub fn walk(&mut self, damage: &mut Damage, visit: &mut dyn FnMut(Summary)) {
        if !self.is_up_to_date() || self.is_history_behind {
            let games = self.history(damage).into_iter();
            return games.filter(|game| !self.is_removed(game)).for_each(visit);
        }
        let mut dailies = history::TriedDailies::default();
        let walked = self.history.walk(&mut |mut game| {
            if self.is_own(&game) {
                dailies.unrank_if_later(&mut game);
                if !self.is_removed(&game) {
                    visit(game);
                }
            }
        });
        if let Err(error) = walked
            && !disk::is_missing(&error)
        {
            damage.unreadable(&self.folder, msg!("verbatim", text = &error));
        }
    }

    pub fn is_removed(&self, game: &Summary) -> bool {
        self.holdings.is_removed(IdKey::of(&game.id))
    }

    /// The history at the top of the folder keeps the lines of games that others have claimed.
    fn is_own(&self, line: &Summary) -> bool {
        self.holdings
            .owns(&self.folder, Original::Finished(&line.id))
    }

    /// The first player takes their lines along when they are named, so that those keep their order.
    fn read_lines(&self, damage: &mut Damage) -> history::Games {
        match self.holdings.former_home() {
            Some(former) if self.history.stamp().is_none() => {
                let lines = History::new(former).read(damage).oldest_first().into_iter();
                history::Games::for_a_new_file(
                    lines.filter(|game| self.holdings.owns(former, Original::Finished(&game.id))),
                )
            }
            _ => self.history.read(damage),
        }
    }

    /// Stores a finished game, unless it is there already, and leaves `game` as it is stored:
    /// with the id of its ending, and unranked if its daily has been tried since it began.
    pub fn add(&mut self, game: &mut Record, damage: &mut Damage) -> io::Result<Filed> {
        self.additions += 1;
        self.records.name(game);
        disk::create_folder(&self.folder, Durability::Now)?;
        let lock = self.lock();
        match self.records.place(game)? {
            Place::Free(id) => {
                game.id = id;
                self.add_new(game, lock.as_ref(), damage)?;
            }
            Place::Stored(stored) => {
                *game = *stored;
                if lock.is_some() {
                    // Whoever wrote the record may have been stopped at any step after that.
                    disk::sync_folder(&self.records.folder_for(&game.id))?;
                    self.rebuild(lock.as_ref(), damage);
                }
            }
        }
        match lock {
            Some(_) => Ok(Filed::Fully),
            None => Ok(Filed::WithoutLine),
        }
    }

    fn add_new(
        &mut self,
        game: &mut Record,
        lock: Option<&Lock>,
        damage: &mut Damage,
    ) -> io::Result<()> {
        // Only a daily's result depends on the games of other machines, and is worth the check.
        let is_digest_usable = if game.daily.is_some() {
            self.is_up_to_date()
        } else {
            self.load_digest()
        };
        let can_mend_history = self.is_history_behind && lock.is_some();
        if !is_digest_usable || can_mend_history {
            self.rebuild(lock, damage);
        }
        if let Some(date) = game.daily
            && self.digest().scoreboard.dailies(&game.game).is_done(date)
        {
            game.mark_as_retry();
        }
        let summary = game.summary().ok_or(io::ErrorKind::InvalidInput)?;

        let folder = self.records.folder_for(&game.id);
        let folder_before = Fingerprint::of_folder(&folder);
        self.records.write(game)?;
        self.digest().scoreboard.add(&summary);

        // The game is safe in its record. A line that is not written here is restored from that.
        let may_append = lock.is_some() && !self.is_history_behind;
        if may_append && self.history.append(&summary).is_ok() {
            self.update_caches(&folder, folder_before);
        } else {
            self.is_history_behind = true;
        }
        Ok(())
    }

    /// Brings the digest and the checkpoint up to a history that has one more line, for a record
    /// that was written to `folder`.
    fn update_caches(&mut self, folder: &Path, folder_before: Fingerprint) {
        let stamp = self.history.stamp();
        let stamp_before = std::mem::replace(&mut self.digest().history, stamp);
        if let Some(digest) = &self.digest {
            self.digest_file.write(digest);
        }
        let checkpoints = [self.checkpoint_file.read(), self.checkpoint];
        let mut checkpoints = checkpoints.into_iter().flatten();
        if let Some(old) = checkpoints.find(|old| old.history == stamp_before) {
            let folder_after = Fingerprint::of_folder(folder);
            let records = old.records.updated(folder_before, folder_after);
            let checkpoint = Checkpoint::new(stamp, records);
            self.checkpoint_file.update(&checkpoint);
        }
    }

    /// Reads every line and lists every record. With the lock, it also mends the files.
    fn rebuild(&mut self, lock: Option<&Lock>, damage: &mut Damage) -> Vec<Summary> {
        // Noted first, so that whatever arrives during the reading shows as a change next time.
        let mut checkpoint = self.present_checkpoint();
        let mut found = self.read_lines(damage);
        let is_at_rest = self.records.complete(&mut found, damage);
        let condition = found.condition();
        let mut games = found.oldest_first();

        let may_write = lock.is_some() && !self.digest_file.is_newer();
        self.is_history_behind = !(may_write && self.history.mend(condition, &games, damage));
        if !self.is_history_behind && condition != history::Condition::Sound {
            checkpoint.history = self.history.stamp();
        }

        games.retain(|game| self.is_own(game));
        let mut dailies = history::TriedDailies::default();
        let mut scoreboard = Scoreboard::default();
        for game in &mut games {
            dailies.unrank_if_later(game);
            if self.is_removed(game) {
                scoreboard.add_removed(game);
            } else {
                scoreboard.add(game);
            }
        }
        let digest = Digest::new(checkpoint.history, self.holdings.signature, scoreboard);
        if !self.is_history_behind && checkpoint.history.is_some() {
            self.digest_file.update(&digest);
            if is_at_rest {
                self.checkpoint_file.update(&checkpoint);
            }
        }
        self.digest = Some(digest);
        self.checkpoint = is_at_rest.then_some(checkpoint);
        games
    }

    fn present_checkpoint(&self) -> Checkpoint {
        Checkpoint::new(self.history.stamp(), self.records.fingerprint())
    }

    /// Whether the digest counts every record, as far as the times of the files can tell.
    fn is_up_to_date(&mut self) -> bool {
        let now = Some(self.present_checkpoint());
        self.load_digest() && (self.checkpoint == now || self.checkpoint_file.read() == now)
    }

    /// Whether there now is a digest of the history file as it stands.
    fn load_digest(&mut self) -> bool {
        let stamp = self.history.stamp();
        let signature = self.holdings.signature;
        let is_current = |digest: &Digest| digest.history == stamp && digest.holdings == signature;
        if self.digest.as_ref().is_some_and(is_current) {
            return true;
        }
        let mut stored = self.digest_file.read();
        let current = stored.take_if(|digest| is_current(digest));
        if let Some(outdated) = std::mem::replace(&mut self.digest, current).or(stored) {
            self.outdated_scores = outdated.scoreboard;
        }
        self.is_history_behind = false;
        if self.digest.is_none() && stamp.is_none() && !self.records.exist() {
            // A new home. Its first game makes the files, having looked at what is in their place.
            self.digest = Some(Digest::new(None, signature, Scoreboard::default()));
            self.is_history_behind = true;
        }
        self.digest.is_some()
    }

    fn digest(&mut self) -> &mut Digest {
        self.digest.get_or_insert_with(|| {
            Digest::new(None, self.holdings.signature, Scoreboard::default())
        })
    }

    fn lock(&self) -> Option<Lock> {
        Lock::try_take(&self.folder.join("history.lock"))
    }
}
