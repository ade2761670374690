//! Everything kept on disk: unfinished games, finished ones, their scores, and training.
//!
//! No call waits for a lock, and none forgets a game that the disk refused. Such a game stays in
//! memory, counts in every answer, and is tried again at each later save and by [`Store::retry`].

mod archive;
mod cache;
mod claim;
mod damage;
mod high_scores;
mod history;
mod holdings;
mod journal;
mod lock;
mod log;
mod players;
mod records;
mod scoreboard;
mod statistics;
mod survey;
#[cfg(test)]
mod tests;
mod training;
mod twice;

use std::borrow::Cow;
use std::collections::HashSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use self::archive::{Archive, Filed};
use self::cache::{Cache, Cached};
use self::damage::Damage;
pub use self::high_scores::{HighScore, HighScores};
use self::holdings::Holdings;
use self::journal::{Journal, Journals};
pub use self::log::Listed;
use self::log::Log;
pub use self::players::{Player, Players, RosterChange};
pub use self::records::Records;
pub use self::scoreboard::{PLACES, Scoreboard};
pub use self::statistics::Statistics;
pub use self::survey::CatchUp;
use crate::model::last_match::LastMatch;
use crate::model::levels::Levels;
use crate::model::message::{Message, msg};
use crate::model::record::{Assistance, Change, Id, Outcome, Record, Summary};
use crate::model::studies::{Studies, Variations};
use crate::model::training::{Attempt, Findings};
use crate::support::disk::Durability;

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
}

struct Pending {
    record: Record,
    journal: Journal,
    /// Why it has no record on disk. Without a failure it lacks only its line in the history.
    failure: Option<io::Error>,
}

/// A game that the disk has refused.
pub struct Unsaved<'a> {
    pub record: &'a Record,
    pub cause: &'a io::Error,
    /// Its journal has all of it, so a later run can still store it.
    pub recoverable: bool,
}

impl<'a> Unsaved<'a> {
    fn of_unfinished(journal: &'a Journal) -> Option<Self> {
        Some(Self {
            record: journal.record(),
            cause: journal.failure()?,
            recoverable: false,
        })
    }

    fn of_finished(pending: &'a Pending) -> Option<Self> {
        Some(Self {
            record: &pending.record,
            cause: pending.failure.as_ref()?,
            recoverable: pending.journal.failure().is_none(),
        })
    }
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

    /// A finished game that may have no file at its [`Self::record_path`] yet.
    pub fn pending_record(&self, id: &Id) -> Option<&Record> {
        self.pending
            .iter()
            .map(|pending| &pending.record)
            .find(|record| record.id == *id)
    }

    /// The unfinished games that no copy is playing, newest first.
    pub fn unfinished(&mut self) -> Vec<Record> {
        let idle = self.journals.idle(&mut self.damage);
        if idle.iter().any(|game| game.result.is_some()) {
            self.recover();
        }
        let stranded = self.stranded.iter().rev().map(Journal::record).cloned();
        // A game can be both stranded and on disk, and the copy in memory is the later one.
        let mut seen = HashSet::new();
        stranded
            .chain(idle)
            .filter(|game| game.result.is_none() && !self.is_pending(&game.id))
            .filter(|game| seen.insert(game.id.clone()))
            .collect()
    }

    /// Whether a try at that daily is under way, in this copy or any other.
    pub fn has_begun_daily(&self, game: &str, date: Date) -> bool {
        self.open_tries(game, date).next().is_some()
    }

    /// Refuses to show a game of a daily that this player can still play for rank: one that is
    /// `today`'s or later, or of which a first try is under way.
    pub fn check_may_see(&mut self, game: &Record, today: Date) -> Result<(), Message> {
        let Some(date) = game.daily else {
            return Ok(());
        };
        let is_first_try = |own: Record| !own.help.contains(&Assistance::Retry);
        let is_open = date >= today || self.open_tries(&game.game, date).any(is_first_try);
        if is_open && self.scoreboard().daily(&game.game, date).is_none() {
            return Err(msg!("daily-hidden", date = date.to_string()));
        }
        Ok(())
    }

    /// Makes an unfinished game the current one, unless another copy has.
    pub fn resume(&mut self, id: &Id) -> Option<Record> {
        self.release();
        let mut journal = self.take_unfinished(id)?;
        let record = journal.record();
        let is_first_try = !record.help.contains(&Assistance::Retry);
        if is_first_try && (self.has_ended_before(record) || self.is_overtaken(record)) {
            journal.append(Change::Help(Assistance::Retry));
        }
        Some(self.current.insert(journal).record().clone())
    }

    /// Sets the current game aside because its moves break the rules.
    pub fn reject_current(&mut self, cause: Message) {
        if let Some(journal) = self.current.take() {
            journal.set_aside(cause, &mut self.damage);
        }
    }

    /// Saves a whole game, and makes it the current one.
    pub fn save(&mut self, record: Record) {
        self.retry();
        match &mut self.current {
            Some(journal) if journal.record().id == record.id => journal.replace(record),
            _ => {
                self.release();
                self.current = Some(self.journals.begin(record));
            }
        }
    }

    /// Saves a change to the current game.
    pub fn append(&mut self, change: Change) {
        if let Some(journal) = &mut self.current {
            journal.append(change);
        }
        self.retry_earlier_games();
    }

    /// Stores a finished game, and returns it as stored: with the id of its ending, and unranked if
    /// it has turned out to be a second try. Its journal has the result first and goes last, so that
    /// a crash in between leaves something to finish the job from.
    ///
    /// A game that has ended before, and is now given up, is only removed.
    pub fn finish(&mut self, mut record: Record) -> Record {
        self.retry_earlier_games();
        if self.has_ended_before(&record) {
            record.mark_as_retry();
            if let Some(ending) = &mut record.result {
                ending.helped = false;
                if ending.outcome == Outcome::Abandoned {
                    self.remove_journal(&record.id);
                    return record;
                }
            }
        } else if self.is_overtaken(&record) {
            record.mark_as_retry();
        }
        let journal = self.end_journal(&record);
        self.file(record, journal)
    }

    /// Lets other copies take up the current game.
    pub fn release(&mut self) {
        if let Some(journal) = self.current.take()
            && journal.failure().is_some()
        {
            self.stranded.push(journal);
        }
    }

    /// The games that the disk has refused, the latest first.
    pub fn unsaved(&self) -> impl Iterator<Item = Unsaved<'_>> {
        let journals = self.current.iter().chain(self.stranded.iter().rev());
        let unfinished = journals.filter_map(Unsaved::of_unfinished);
        let finished = self.pending.iter().rev().filter_map(Unsaved::of_finished);
        unfinished.chain(finished)
    }

    /// Whether [`Self::retry`] has anything to do.
    pub fn has_backlog(&self) -> bool {
        !self.pending.is_empty()
            || self.unsaved().next().is_some()
            || self.attempts.failure().is_some()
    }

    /// Tries again whatever the disk refused or a lock held up.
    pub fn retry(&mut self) {
        self.retry_earlier_games();
        self.current.iter_mut().for_each(Journal::retry);
        self.attempts.retry();
    }

    /// Takes in what other copies, sync tools and crashes have left in the folder.
    pub fn catch_up(&mut self) {
        self.recover();
        self.archive.check(&mut self.damage);
        self.journals.sweep();
    }

    /// The journal of an unfinished game, from memory if the disk refused it.
    fn take_unfinished(&mut self, id: &Id) -> Option<Journal> {
        let is_wanted = |journal: &Journal| journal.record().id == *id;
        if let Some(index) = self.stranded.iter().position(is_wanted) {
            return Some(self.stranded.remove(index));
        }
        let journal = self.journals.take(id, &mut self.damage)?;
        journal.record().result.is_none().then_some(journal)
    }

    /// Removes the current game without a trace, if it has this id.
    pub fn remove_journal(&mut self, id: &Id) {
        if let Some(journal) = self.current.take_if(|journal| journal.record().id == *id) {
            journal.remove();
        }
    }

    /// A journal that holds all of a finished game, with its result.
    fn end_journal(&mut self, record: &Record) -> Journal {
        let is_its_own = |journal: &mut Journal| journal.record().id == record.id;
        let Some(mut journal) = self.current.take_if(is_its_own) else {
            return self.journals.begin(record.clone());
        };
        if let Some(ending) = &record.result {
            journal.append(Change::End(ending.clone()));
        }
        if journal.record() != record {
            journal.replace(record.clone());
        }
        journal
    }

    /// Whether the journal with that id belongs to one of the pending games.
    fn is_pending(&self, journal_id: &Id) -> bool {
        let mut journals = self.pending.iter().map(|pending| &pending.journal);
        journals.any(|journal| journal.record().id == *journal_id)
    }

    fn retry_earlier_games(&mut self) {
        for mut pending in std::mem::take(&mut self.pending) {
            pending.journal.retry();
            self.file(pending.record, pending.journal);
        }
        self.stranded.iter_mut().for_each(Journal::retry);
        self.stranded.retain(|journal| journal.failure().is_some());
    }

    /// Stores the games whose end reached only their journal.
    fn recover(&mut self) {
        let mut ended: Vec<_> = self
            .journals
            .peek()
            .filter_map(|game| game.summary())
            .collect();
        // Where locks do not work, nothing else says that a journal is this copy's.
        ended.retain(|game| !self.is_pending(&game.id));
        ended.sort_by_key(|game| game.finished);
        for game in ended {
            let journal = self.journals.take(&game.id, &mut self.damage);
            if let Some(journal) = journal.filter(|journal| journal.record().result.is_some()) {
                self.file(journal.record().clone(), journal);
            }
        }
    }

    /// Moves a finished game from its journal to the archive, or else keeps it for another try.
    fn file(&mut self, mut record: Record, journal: Journal) -> Record {
        let filed = self.archive.add(&mut record, &mut self.damage);
        match filed.and_then(|filed| self.give_to_both_people(&record).map(|()| filed)) {
            Ok(Filed::Fully) => journal.remove(),
            filed => self.pending.push(Pending {
                record: record.clone(),
                journal,
                failure: filed.err(),
            }),
        }
        record
    }

    /// Puts a game at one keyboard into the history of each other player who sat at it.
    fn give_to_both_people(&self, record: &Record) -> io::Result<()> {
        let people = record.tally.iter().flat_map(|tally| &tally.people);
        for folder in people.filter_map(|person| self.holdings.folder_of_another(person.player?)) {
            Records::new(Holdings::of_folder(&folder))
                .take_in(&mut record.clone(), Durability::Now)?;
        }
        Ok(())
    }

    /// The finished games that the archive knows nothing of.
    fn unrecorded(&self) -> Vec<Summary> {
        let has_no_file = |record: &&Record| !self.archive.path(&record.id).exists();
        self.pending
            .iter()
            .map(|pending| &pending.record)
            .filter(has_no_file)
            .filter_map(Record::summary)
            .collect()
    }

    /// The tries at a daily that are under way.
    fn open_tries(&self, game: &str, date: Date) -> impl Iterator<Item = Record> {
        let stranded = self.stranded.iter().map(|journal| journal.record().clone());
        stranded
            .chain(self.journals.peek())
            .filter(move |other| other.game == game && other.daily == Some(date))
    }

    /// Whether a merge or a restore has brought a game back whose end the player has seen.
    fn has_ended_before(&self, game: &Record) -> bool {
        self.archive.records().has_ending_of(game)
    }

    /// Whether a first try at a daily has stopped being one: another has ended, or has had a move or
    /// help and so has a journal. Either may have shown the solution.
    fn is_overtaken(&mut self, first: &Record) -> bool {
        let (Some(date), false) = (first.daily, first.help.contains(&Assistance::Retry)) else {
            return false;
        };
        let is_another = |other: Record| other.id != first.id;
        self.scoreboard().daily(&first.game, date).is_some()
            || self.open_tries(&first.game, date).any(is_another)
    }
}
