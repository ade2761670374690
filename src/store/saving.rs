//! A game's way to the disk: its journal while it is played, then its record, and another try at
//! whatever the disk refused.

use std::collections::HashSet;
use std::io;

use super::archive::Filed;
use super::holdings::Holdings;
use super::journal::Journal;
use super::{Records, Store};
use crate::model::message::Message;
use crate::model::record::{Assistance, Change, Id, Outcome, Record, Summary};
use crate::support::disk::Durability;

pub(super) struct Pending {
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
            || self.runs_failure().is_some()
    }

    /// Tries again whatever the disk refused or a lock held up.
    pub fn retry(&mut self) {
        self.retry_earlier_games();
        self.current.iter_mut().for_each(Journal::retry);
        self.attempts.retry();
        self.runs.log.retry();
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
            journal.append(Change::End(Box::new(ending.clone())));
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
    pub(super) fn recover(&mut self) {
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
    pub(super) fn unrecorded(&self) -> Vec<Summary> {
        let has_no_file = |record: &&Record| !self.archive.path(&record.id).exists();
        self.pending
            .iter()
            .map(|pending| &pending.record)
            .filter(has_no_file)
            .filter_map(Record::summary)
            .collect()
    }

    /// Whether a merge or a restore has brought a game back whose end the player has seen.
    fn has_ended_before(&self, game: &Record) -> bool {
        self.archive.records().has_ending_of(game)
    }
}
