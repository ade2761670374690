//! Attempts through other copies, syncing, damage and a disk that refuses them.

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use tempfile::TempDir;

use super::copy_over;
use crate::model::briefs::IdKey;
use crate::model::format::json_line;
use crate::model::puzzle::Puzzle;
use crate::model::record::Id;
use crate::model::training::{Attempt, AttemptResult, Findings};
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

fn only_file(folder: &TempDir, log: &str) -> PathBuf {
    let subfolders = disk::entries(&folder.path().join(log));
    let mut files = subfolders.flat_map(|subfolder| disk::entries(&subfolder.path()));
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
fn a_conflict_copy_counts_once_and_an_older_folder_takes_nothing_away() {
    let (folder, mut store) = with_attempts(1);
    let path = only_file(&folder, "attempts");
    fs::copy(&path, path.with_extension("conflict.json")).unwrap();
    let older = tempfile::tempdir().unwrap();
    copy_over(folder.path(), older.path());
    store.add_attempt(&attempt());
    store.add_attempt(&attempt());
    copy_over(older.path(), folder.path());
    assert_eq!(stored(&folder), 3);
}

#[test]
fn a_file_that_is_still_arriving_is_left_alone_and_counts_once_it_is_whole() {
    let (folder, _) = with_attempts(1);
    let path = only_file(&folder, "attempts");
    let whole = fs::read(&path).unwrap();
    let mut store = Store::new(folder.path());
    for length in [0, 40] {
        fs::write(&path, &whole[..length]).unwrap();
        assert!(store.new_attempts().is_empty());
        assert_eq!(fs::read(&path).unwrap(), whole[..length]);
    }
    assert!(say(store.take_reports().remove(0)).contains("an attempt at a puzzle"));
    fs::write(&path, whole).unwrap();
    assert_eq!(store.new_attempts().len(), 1);
}

#[test]
fn a_file_of_many_lines_is_left_alone_and_its_sound_ones_count() {
    let (folder, mut store) = with_attempts(1);
    let path = folder.path().join("attempts/abcdefghjk.jsonl");
    let lines = [json_line(&attempt()), b"no\n".into(), json_line(&attempt())].concat();
    fs::write(&path, &lines).unwrap();
    assert_eq!(store.new_attempts().len(), 2);
    assert_eq!(store.take_reports().len(), 1);
    assert_eq!(fs::read(path).unwrap(), lines);
    assert_eq!(stored(&folder), 3);
}

#[test]
fn damaged_findings_are_called_that() {
    let (folder, mut store) = with_attempts(0);
    store.add_findings(&Findings::nothing(
        Id::fresh(),
        "game",
        Timestamp::UNIX_EPOCH,
    ));
    fs::write(only_file(&folder, "findings"), "{").unwrap();
    let mut store = Store::new(folder.path());
    assert!(store.new_findings().is_empty());
    assert!(say(store.take_reports().remove(0)).contains("mistakes found in a game"));
}

#[test]
fn a_file_of_a_newer_version_is_left_untouched() {
    let (folder, _) = with_attempts(1);
    let path = only_file(&folder, "attempts");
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

#[test]
fn the_cache_follows_files_that_come_and_go_and_is_not_trusted_when_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let subfolder = folder.path().join("attempts/a");
    fs::create_dir_all(&subfolder).unwrap();
    let write = |number: usize| {
        fs::write(
            subfolder.join(format!("a{number}.json")),
            json_line(&attempt()),
        )
        .unwrap()
    };
    (0..40).for_each(write);
    let old_file = folder.path().join("attempts/old.jsonl");
    let write_old = |count| {
        fs::write(
            &old_file,
            Vec::from_iter((0..count).flat_map(|_| json_line(&attempt()))),
        )
        .unwrap()
    };
    write_old(50);
    let readable = || {
        let attempts = Store::new(folder.path()).new_attempts();
        assert!(
            attempts
                .iter()
                .all(|it| IdKey::of(&it.whole().unwrap().id) == it.id)
        );
        attempts.len()
    };
    assert_eq!([readable(), readable()], [90, 90]);
    assert_eq!(disk::entries(&folder.path().join("cache")).count(), 2);

    write(40);
    write_old(45);
    assert_eq!(readable(), 86);
    fs::remove_file(subfolder.join("a7.json")).unwrap();
    assert_eq!(readable(), 85);

    let cache = folder.path().join("cache/attempts-a.bin");
    let mut bytes = fs::read(&cache).unwrap();
    *bytes.iter_mut().rev().nth(40).unwrap() ^= 1;
    fs::write(cache, bytes).unwrap();
    assert_eq!(readable(), 85);
}
