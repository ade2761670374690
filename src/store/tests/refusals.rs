//! A disk that refuses, and a lock that another copy holds.

use super::*;

/// A store whose folder cannot be made until [`Self::unblock`].
struct Blocked {
    store: Store,
    parent: TempDir,
}

impl Blocked {
    fn new() -> Self {
        let parent = tempdir().unwrap();
        fs::write(parent.path().join("block"), "").unwrap();
        Self {
            store: Store::new(&parent.path().join("block/data")),
            parent,
        }
    }

    /// Returns another copy's store.
    fn unblock(&self) -> Store {
        fs::remove_file(self.parent.path().join("block")).unwrap();
        Store::new(&self.parent.path().join("block/data"))
    }
}

#[test]
fn a_game_that_the_disk_refuses_can_still_be_continued() {
    let mut blocked = Blocked::new();
    let record = begun();
    blocked.store.save(record.clone());
    blocked.store.release();
    assert_eq!(blocked.store.unsaved().count(), 1);
    assert_eq!(blocked.store.resume(&record.id), Some(record));
}

#[test]
fn a_result_that_the_disk_refuses_counts_meanwhile() {
    let mut blocked = Blocked::new();
    let record = blocked.store.finish(ended(Outcome::Won, 1));
    assert_eq!(blocked.store.history(), [record.summary().unwrap()]);
    assert_eq!(blocked.store.scoreboard().rank(&record.id), Some(1));
    assert_eq!(blocked.store.pending_record(&record.id), Some(&record));
}

#[test]
fn any_later_save_stores_what_was_refused() {
    let later_saves: [fn(&mut Store); 4] = [
        Store::retry,
        |store| store.save(begun()),
        |store| store.append(Change::Clock(1)),
        |store| drop(store.finish(ended(Outcome::Lost, 2))),
    ];
    for later_save in later_saves {
        let mut blocked = Blocked::new();
        let unfinished = begun();
        blocked.store.save(unfinished.clone());
        blocked.store.release();
        let finished = blocked.store.finish(ended(Outcome::Won, 1));
        assert_eq!(blocked.store.unsaved().count(), 2);

        let mut other = blocked.unblock();
        later_save(&mut blocked.store);
        assert!(!blocked.store.has_backlog());
        assert_eq!(other.history()[0].id, finished.id);
        assert_eq!(other.unfinished(), [unfinished]);
    }
}

#[test]
fn a_result_that_cannot_be_filed_stays_in_its_journal() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("records"), "").unwrap();
    let mut store = Store::new(folder.path());
    store.finish(ended(Outcome::Won, 1));
    assert!(store.unsaved().next().unwrap().recoverable);
    drop(store);
    assert_eq!(Store::new(folder.path()).history().len(), 1);
}

#[test]
fn a_held_lock_delays_only_the_line_in_the_history() {
    let folder = folder_with_wins(1);
    let lines = || {
        fs::read_to_string(folder.path().join("history.jsonl"))
            .unwrap()
            .lines()
            .count()
    };
    let held = lock::Lock::try_take(&folder.path().join("history.lock")).unwrap();
    let mut store = Store::new(folder.path());
    let record = store.finish(ended(Outcome::Won, 5));
    assert_eq!(store.unsaved().count(), 0);
    assert_eq!(store.known_scores().rank(&record.id), Some(2));
    assert_eq!(Store::new(folder.path()).scoreboard().played("game"), 2);
    assert_eq!(lines(), 1);

    drop(held);
    store.retry();
    assert!(!store.has_backlog());
    assert_eq!(store.known_scores().played("game"), 2);
    assert_eq!(lines(), 2);
}

#[test]
fn games_are_saved_where_no_lock_can_be_had() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("history.lock")).unwrap();
    let mut store = Store::new(folder.path());
    store.finish(ended(Outcome::Won, 1));
    assert!(!store.has_backlog());
    assert!(folder.path().join("history.jsonl").exists());
}
