//! Everything kept on disk: unfinished games, finished ones, and the scores drawn from them.

mod archive;
pub mod disk;
mod journal;
mod scoreboard;
mod statistics;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
pub use scoreboard::Scoreboard;
pub use statistics::Statistics;

use self::archive::Archive;
use self::disk::Damage;
use self::journal::{Journal, Journals};
use crate::message::{Message, msg};
use crate::record::{Change, Id, Record, Summary};

/// Any number of copies of the program may each have a store on the same folder.
pub struct Store {
    archive: Archive,
    journals: Journals,
    damage: Damage,
    /// The game being played, which no other copy can take up meanwhile.
    current: Option<Journal>,
    /// Games that the disk refused. They can still be continued while the program runs.
    stranded: Vec<Journal>,
}

impl Store {
    pub fn new(folder: &Path) -> Self {
        Self {
            archive: Archive::new(folder),
            journals: Journals::new(folder),
            damage: Damage::new(folder),
            current: None,
            stranded: Vec::new(),
        }
    }

    /// What was found damaged or unreadable since the last call.
    pub fn take_reports(&mut self) -> Vec<Message> {
        self.damage.take_reports()
    }

    pub fn scoreboard(&mut self) -> &Scoreboard {
        self.archive.scoreboard(&mut self.damage)
    }

    /// Every finished game, oldest first.
    pub fn history(&mut self) -> Vec<Summary> {
        self.archive.history(&mut self.damage)
    }

    pub fn record_path(&self, id: &Id) -> PathBuf {
        self.archive.path(id)
    }

    /// The unfinished games that no copy is playing, newest first. A game whose end was saved but
    /// which never reached the history is moved there now.
    pub fn unfinished(&mut self) -> Vec<Record> {
        let mut games: Vec<_> = self.stranded.iter().rev().map(|journal| journal.record().clone()).collect();
        for journal in self.journals.idle(&mut self.damage) {
            if journal.record().result.is_none() {
                games.push(journal.record().clone());
            } else if self.archive.add(journal.record(), &mut self.damage).is_ok() {
                journal.remove();
            }
        }
        let mut seen = HashSet::new();
        games.retain(|game| seen.insert(game.id.clone()));
        games
    }

    /// Whether a try at that daily is under way, in this copy or any other.
    pub fn has_begun_daily(&self, game: &str, date: Date) -> bool {
        self.journals.beginnings().any(|record| record.game == game && record.daily == Some(date))
    }

    /// Makes an unfinished game the current one, unless another copy has.
    pub fn resume(&mut self, id: &Id) -> Option<Record> {
        self.release();
        self.current = match self.stranded.iter().position(|journal| journal.record().id == *id) {
            Some(index) => Some(self.stranded.remove(index)),
            None => self.journals.take(id, &mut self.damage).filter(|journal| journal.record().result.is_none()),
        };
        self.current.as_ref().map(|journal| journal.record().clone())
    }

    /// Sets the current game aside because its moves break the rules.
    pub fn reject_current(&mut self, cause: Message) {
        if let Some(journal) = self.current.take() {
            journal.set_aside(cause, &mut self.damage);
        }
    }

    /// Saves a whole game, and makes it the current one.
    pub fn save(&mut self, record: Record) -> Result<(), Message> {
        match &mut self.current {
            Some(journal) if journal.record().id == record.id => journal.replace(record),
            _ => {
                self.release();
                self.current.insert(self.journals.begin(record)).rewrite()
            }
        }
        .map_err(not_saved)
    }

    /// Saves a change to the current game.
    pub fn note(&mut self, change: Change) -> Result<(), Message> {
        self.current.as_mut().map_or(Ok(()), |journal| journal.append(change)).map_err(not_saved)
    }

    /// Stores a finished game. Its journal has the result first and goes last, so that a crash in
    /// between leaves something to finish the job from.
    pub fn finish(&mut self, record: &Record) -> Result<(), Message> {
        let mut journal = self.current.take_if(|journal| journal.record().id == record.id);
        if let (Some(journal), Some(ending)) = (&mut journal, &record.result) {
            // The archive reports the same fault, if it matters.
            let _ = journal.append(Change::End(ending.clone()));
        }
        self.archive.add(record, &mut self.damage).map_err(not_saved)?;
        journal.into_iter().for_each(Journal::remove);
        Ok(())
    }

    /// Lets other copies take up the current game.
    pub fn release(&mut self) {
        self.stranded.extend(self.current.take().filter(|journal| !journal.is_saved()));
    }
}

fn not_saved(error: std::io::Error) -> Message {
    msg!("not-saved", cause = &error)
}
