//! How an import of other programs' replays goes.

use super::message::{Message, msg};
use super::record::Id;

/// So many of the files that were refused are named.
const REFUSALS_KEPT: usize = 3;

/// What became of one file.
pub enum Imported {
    Added(Id),
    Known(Id),
    /// The message names the file and the cause.
    Refused(Message),
}

#[derive(Clone, Copy, Default)]
pub struct ImportTotals {
    pub added: usize,
    pub known: usize,
    pub refused: usize,
}

impl ImportTotals {
    pub fn count(&mut self, file: &Imported) {
        match file {
            Imported::Added(_) => self.added += 1,
            Imported::Known(_) => self.known += 1,
            Imported::Refused(_) => self.refused += 1,
        }
    }

    pub fn files(self) -> usize {
        self.added + self.known + self.refused
    }

    pub fn message(self) -> Message {
        msg!(
            "import-totals",
            added = self.added,
            known = self.known,
            refused = self.refused
        )
    }
}

/// An import that is under way, or over.
#[derive(Clone, Default)]
pub struct ImportProgress {
    pub is_running: bool,
    /// How many files there are, once the folders have been searched.
    pub files: Option<usize>,
    pub totals: ImportTotals,
    pub first_refusals: Vec<Message>,
}

impl ImportProgress {
    pub fn count(&mut self, file: Imported) {
        self.totals.count(&file);
        if let Imported::Refused(problem) = file
            && self.first_refusals.len() < REFUSALS_KEPT
        {
            self.first_refusals.push(problem);
        }
    }
}
