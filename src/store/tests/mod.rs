//! What the tests of the store share.

mod merging;
mod recovery;
mod refusals;
mod scores;
mod training;

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::civil::date;
use tempfile::{TempDir, tempdir};

use super::*;

use crate::model::record::{Assistance, Change, Record};
use crate::model::record::{Ending, Outcome, RankBy, TimedMove};
use crate::support::disk;
use crate::testing::say;

pub fn begun() -> Record {
    Record {
        variant: "any".into(),
        ..Record::new("game", String::new(), Default::default())
    }
    .with_moves(["first"])
}

pub fn ended(outcome: Outcome, ms: u64) -> Record {
    let finished = Timestamp::from_millisecond(ms as i64).unwrap();
    Record {
        ms,
        result: Some(Ending {
            helped: false,
            opponent_rating: None,
            winner: None,
            figures: Default::default(),
            outcome,
            moves: 1,
            ranked: true,
            rank_by: RankBy::Time,
            finished,
        }),
        ..begun()
    }
}

fn folder_with_wins(count: u64) -> TempDir {
    let folder = tempdir().unwrap();
    for ms in 1..=count {
        Store::new(folder.path()).finish(ended(Outcome::Won, ms));
    }
    folder
}

fn journal(folder: &TempDir, record: &Record) -> PathBuf {
    folder
        .path()
        .join(format!("unfinished/{}.jsonl", record.id))
}

fn set_modified(path: &Path, time: SystemTime) {
    let file = fs::File::options().append(true).open(path).unwrap();
    file.set_modified(time).unwrap();
}

/// The contents of the files in the `damaged` folder.
fn kept_aside(folder: &TempDir) -> Vec<Vec<u8>> {
    fs::read_dir(folder.path().join("damaged"))
        .into_iter()
        .flatten()
        .map(|entry| fs::read(entry.unwrap().path()).unwrap())
        .collect()
}

/// Copies one folder over another, as a tool that keeps times of modification does.
pub fn copy_over(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in disk::entries(from) {
            copy_over(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
    // Windows opens no folder in this way, and its copies of files keep their times unasked.
    let _ = fs::File::open(to).and_then(|file| file.set_modified(fs::metadata(from)?.modified()?));
}

impl super::Scoreboard {
    fn of(history: &[Summary]) -> Self {
        let mut scoreboard = Self::default();
        history.iter().for_each(|game| scoreboard.add(game));
        scoreboard
    }

    /// A game's place in its table, from 1.
    fn rank(&self, id: &crate::model::record::Id) -> Option<usize> {
        let index = self
            .tables()
            .find_map(|table| table.iter().position(|game| game.id == *id));
        index.map(|index| index + 1)
    }
}
