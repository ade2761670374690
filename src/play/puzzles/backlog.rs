//! The finished games that have not been searched for mistakes yet.

use crate::model::record::{Id, Record, Summary};
use crate::model::training::Findings;
use crate::play::Arcade;
use crate::store::{Records, Store};
use crate::support::stop::Stop;
use crate::training::Ledger;

pub struct Backlog {
    arcade: Arcade,
    records: Records,
    /// Newest first, since those mistakes are the ones that the player still makes.
    pub ids: Vec<Id>,
}

impl Backlog {
    /// `ledger` must have read its findings.
    pub fn new<'a>(
        arcade: Arcade,
        store: &Store,
        ledger: &Ledger,
        oldest_first: impl DoubleEndedIterator<Item = &'a Summary>,
    ) -> Self {
        let is_waiting = |game: &&Summary| {
            arcade.puzzles(&game.game).is_some() && ledger.findings(&game.id).is_none()
        };
        let waiting = oldest_first.rev().filter(is_waiting);
        Self {
            arcade,
            records: store.records(),
            ids: waiting.map(|game| game.id.clone()).collect(),
        }
    }

    /// Reports once for each game: `None` if its record cannot be read now, as during a sync.
    pub fn work_off(self, stop: &Stop, report: &mut dyn FnMut(Option<Findings>)) {
        for id in self.ids.iter().take_while(|_| !stop.is_raised()) {
            let record = self.records.read(id);
            report(record.and_then(|record| examine(self.arcade, record, stop)));
        }
    }
}

/// `None` if it was stopped, since the findings may then lack something.
pub fn examine(arcade: Arcade, record: Record, stop: &Stop) -> Option<Findings> {
    let finished = record.result.as_ref()?.finished;
    let mut findings = Findings::nothing(record.id.clone(), &record.game, finished);
    arcade
        .puzzles(&record.game)?
        .examine(record, &mut findings, stop);
    (!stop.is_raised()).then_some(findings)
}
