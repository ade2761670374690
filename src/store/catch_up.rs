//! The slow part of catching up with a sync, in a form that another thread can do.

use super::Store;
use super::archive::Archive;
use super::damage::Damage;
use super::log::{Listed, Reader};
use crate::model::training::Attempt;

/// A look over the data folder for the records and attempts that came from elsewhere.
pub struct CatchUp {
    archive: Archive,
    reader: Reader<Attempt>,
    damage: Damage,
    attempts: Vec<Listed<Attempt>>,
}

impl CatchUp {
    /// Does the reading, which takes as long as there is much that is new.
    pub fn carry_out(mut self) -> Self {
        self.archive.check(&mut self.damage);
        self.attempts = self.reader.read_new(&mut self.damage);
        self
    }
}

impl Store {
    /// Does the quick part of [`Self::catch_up`], and returns the rest to be carried out. The store
    /// may be used meanwhile.
    pub fn begin_catch_up(&mut self) -> CatchUp {
        self.recover();
        self.journals.sweep();
        CatchUp {
            archive: self.archive.clone(),
            reader: self.attempts.reader.clone(),
            damage: self.damage.clone(),
            attempts: Vec::new(),
        }
    }

    /// Takes in what a catch-up has found, and returns its part of [`Self::new_attempts`].
    pub fn end_catch_up(&mut self, mut catch_up: CatchUp) -> Vec<Listed<Attempt>> {
        self.archive.learn_from(catch_up.archive);
        self.attempts.reader = catch_up.reader;
        for report in catch_up.damage.take_reports() {
            self.damage.report(report);
        }
        catch_up.attempts
    }
}
