//! Attempts through other copies, syncing, damage and a disk that refuses them.

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use tempfile::TempDir;

use crate::model::puzzle::Puzzle;
use crate::model::training::{Attempt, AttemptResult};
use crate::store::Store;
use crate::support::disk;
use crate::testing::say;
use crate::training::Ledger;

fn attempt() -> Attempt {
    let puzzle = Puzzle::new("game", "topic", 1000, &0);
    Attempt::new(&puzzle, AttemptResult::Failed, Timestamp::UNIX_EPOCH)
}

fn with_attempts(count: usize) -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::new(folder.path());
    for _ in 0..count {
        store.add_attempt(&attempt());
    }
    (folder, store)
}

fn only_file(folder: &TempDir) -> PathBuf {
    let mut files = disk::entries(&folder.path().join("attempts"));
    let first = files.next().unwrap();
    assert!(files.next().is_none());
    first.path()
}

fn stored(folder: &TempDir) -> usize {
    let mut ledger = Ledger::default();
    ledger.read(&mut Store::new(folder.path()));
    ledger.attempts().len()
}

#[test]
fn two_copies_see_each_others_attempts() {
    let (folder, mut first) = with_attempts(1);
    let mut second = Store::new(folder.path());
    second.add_attempt(&attempt());
    first.add_attempt(&attempt());
    assert_eq!(first.new_attempts().len(), 1);
    assert_eq!(first.new_attempts().len(), 0);
    assert_eq!(second.new_attempts().len(), 2);
    assert_eq!(stored(&folder), 3);
}

#[test]
fn a_conflict_copy_counts_once_and_a_restored_file_loses_nothing_new() {
    let (folder, mut store) = with_attempts(1);
    let path = only_file(&folder);
    let old = fs::read(&path).unwrap();
    store.add_attempt(&attempt());
    fs::rename(&path, path.with_extension("conflict.jsonl")).unwrap();
    fs::write(&path, old).unwrap();
    store.add_attempt(&attempt());
    assert_eq!(stored(&folder), 3);
}

#[test]
fn a_damaged_line_is_kept_aside_once_and_the_others_count() {
    for damage in ["not json\n", "{\"version\":1,\"id\":\"ab"] {
        let (folder, _) = with_attempts(2);
        let path = only_file(&folder);
        let damaged = fs::read_to_string(&path).unwrap() + damage;
        fs::write(&path, &damaged).unwrap();
        let mut store = Store::new(folder.path());
        assert_eq!(store.new_attempts().len(), 2);
        assert_eq!(store.take_reports().len(), 1);
        let copy = disk::entries(&folder.path().join("damaged"))
            .next()
            .unwrap();
        assert_eq!(fs::read_to_string(copy.path()).unwrap(), damaged);

        let mut later = Store::new(folder.path());
        assert_eq!(later.new_attempts().len(), 2);
        assert_eq!(later.take_reports(), []);
    }
}

#[test]
fn a_file_of_a_newer_version_is_left_untouched() {
    let (folder, _) = with_attempts(1);
    let path = only_file(&folder);
    let newer = "{\"version\":99}\nsomething else\n";
    fs::write(&path, newer).unwrap();
    let mut store = Store::new(folder.path());
    assert!(store.new_attempts().is_empty());
    assert!(say(store.take_reports().remove(0)).contains("newer"));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn attempts_that_the_disk_refused_are_stored_later() {
    let (folder, mut store) = with_attempts(0);
    let block = folder.path().join("attempts");
    fs::write(&block, "").unwrap();
    store.add_attempt(&attempt());
    store.add_attempt(&attempt());
    assert!(store.attempts_failure().is_some() && store.has_backlog());
    fs::remove_file(block).unwrap();
    store.retry();
    assert!(!store.has_backlog());
    assert_eq!(stored(&folder), 2);
}
