//! The store's part in training: attempts at puzzles, and what was found in finished games.

use std::io;

use super::{Listed, Records, Store};
use crate::model::training::{Attempt, Findings};

impl Store {
    pub fn add_attempt(&mut self, attempt: &Attempt) {
        self.attempts.add(attempt);
    }

    /// Findings that the disk refuses are no loss, since they can be worked out again.
    pub fn add_findings(&mut self, findings: &Findings) {
        self.findings.add(findings);
    }

    /// The attempts of any run that this store has not given yet. Some may come twice.
    pub fn new_attempts(&mut self) -> Vec<Listed<Attempt>> {
        self.attempts.reader.read_new(&mut self.damage)
    }

    /// See [`Self::new_attempts`].
    pub fn new_findings(&mut self) -> Vec<Listed<Findings>> {
        self.findings.reader.read_new(&mut self.damage)
    }

    /// Why some attempts are not on disk, if some are not.
    pub fn attempts_failure(&self) -> Option<&io::Error> {
        self.attempts.failure()
    }

    /// A handle for reading finished games on another thread.
    pub fn records(&self) -> Records {
        self.archive.records().clone()
    }
}
