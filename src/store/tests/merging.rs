//! A data folder that is synced, merged or restored.

use super::*;
use crate::model::format::json_line;

/// Copies one folder over another, as a tool that keeps times of modification does.
fn copy_over(from: &Path, to: &Path) {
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

fn played(folder: &TempDir) -> u64 {
    Store::new(folder.path()).scoreboard().played("game")
}

fn outcomes(folder: &TempDir) -> Vec<Outcome> {
    Store::new(folder.path())
        .history()
        .iter()
        .map(|game| game.outcome)
        .collect()
}

fn daily(ms: u64) -> Record {
    Record {
        daily: Some(date(2026, 3, 1)),
        ..ended(Outcome::Won, ms)
    }
}

#[test]
fn merged_folders_add_up() {
    for part in ["", "records"] {
        let here = folder_with_wins(2);
        let there = folder_with_wins(1);
        copy_over(&there.path().join(part), &here.path().join(part));
        assert_eq!(played(&here), 3);
        assert_eq!(outcomes(&here).len(), 3);
    }
}

#[test]
fn a_restored_history_hides_no_later_game() {
    let folder = folder_with_wins(1);
    let backup = tempdir().unwrap();
    copy_over(folder.path(), backup.path());
    Store::new(folder.path()).finish(ended(Outcome::Won, 2));
    copy_over(backup.path(), folder.path());
    assert_eq!(played(&folder), 2);
}

#[cfg(unix)]
#[test]
fn a_folder_whose_time_was_set_back_is_still_looked_into() {
    use std::os::unix::fs::MetadataExt;
    let folder = tempdir().unwrap();
    let mut store = Store::new(folder.path());
    let first = store.finish(ended(Outcome::Won, 1));
    let subfolder = store.record_path(&first.id).with_file_name("");
    let before = fs::metadata(&subfolder).unwrap();
    let id = Id::try_from(format!("{}2", first.id)).unwrap();
    let mut second = ended(Outcome::Won, 2);
    second.id = id;
    fs::write(store.record_path(&second.id), json_line(&second)).unwrap();

    let time_of_change = |folder: &fs::Metadata| (folder.ctime(), folder.ctime_nsec());
    let started = std::time::Instant::now();
    // The file system's clock may not have ticked since the first game was stored.
    loop {
        let opened = fs::File::open(&subfolder).unwrap();
        opened.set_modified(before.modified().unwrap()).unwrap();
        if time_of_change(&opened.metadata().unwrap()) != time_of_change(&before) {
            break;
        }
        assert!(started.elapsed() < Duration::from_secs(10));
    }
    assert_eq!(played(&folder), 2);
}

#[test]
fn scores_do_not_read_a_history_that_only_this_program_changed() {
    let folder = folder_with_wins(3);
    let path = folder.path().join("history.jsonl");
    let before = fs::metadata(&path).unwrap();
    fs::write(&path, "x".repeat(before.len() as usize)).unwrap();
    set_modified(&path, before.modified().unwrap());
    assert_eq!(played(&folder), 3);
    assert!(kept_aside(&folder).is_empty());
}

#[test]
fn an_id_that_is_listed_twice_counts_once_as_its_record_has_it() {
    let folder = folder_with_wins(2);
    let path = folder.path().join("history.jsonl");
    let lines = fs::read_to_string(&path).unwrap();
    fs::write(&path, lines.replacen("won", "lost", 1) + &lines).unwrap();
    assert_eq!(played(&folder), 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), lines);
}

#[test]
fn a_restored_game_that_ends_differently_is_stored_once_under_a_new_id() {
    let folder = tempdir().unwrap();
    let abandoned = Store::new(folder.path()).finish(ended(Outcome::Abandoned, 1));
    let won = Record {
        id: abandoned.id.clone(),
        ..ended(Outcome::Won, 2)
    }
    .with_moves(["second"]);
    let stored = Store::new(folder.path()).finish(won.clone());
    assert_ne!(stored.id, abandoned.id);
    assert_eq!(Store::new(folder.path()).finish(won), stored);
    assert_eq!(outcomes(&folder), [Outcome::Abandoned, Outcome::Won]);
}

#[test]
fn the_id_of_a_second_ending_is_the_same_for_good() {
    let id = Id::try_from("abcdefghjk".to_owned()).unwrap();
    assert_eq!(
        id.for_ending(&[TimedMove::new(5, "g0123")]).as_str(),
        "7uyhkythgw"
    );
}

#[test]
fn conflict_copies_add_only_the_games_that_differ() {
    let folder = tempdir().unwrap();
    let mut store = Store::new(folder.path());
    let ours = store.finish(ended(Outcome::Won, 1));
    let theirs = Record {
        id: ours.id.clone(),
        ..ended(Outcome::Lost, 2)
    }
    .with_moves(["second"]);
    let path = store.record_path(&ours.id);
    let id = &ours.id;
    let syncthing_copy = path.with_extension("sync-conflict-20260301-120000-ABCDEFG.json");
    let dropbox_copy = path.with_file_name(format!("{id} (conflicted copy).json"));
    let macos_metadata = path.with_file_name(format!("._{id}.json"));
    fs::rename(&path, syncthing_copy).unwrap();
    fs::write(&path, json_line(&theirs)).unwrap();
    fs::copy(&path, dropbox_copy).unwrap();
    fs::write(macos_metadata, "\0\x05\x16\x07").unwrap();

    let data = folder.path();
    fs::copy(data.join("history.jsonl"), data.join("history (1).jsonl")).unwrap();
    let unfinished = Record {
        result: None,
        ..daily(1)
    };
    let journal_copy = data.join("unfinished/abcdefgh (1).jsonl");
    fs::write(journal_copy, json_line(&unfinished)).unwrap();

    for _ in 0..2 {
        assert_eq!(played(&folder), 2);
        assert_eq!(outcomes(&folder), [Outcome::Won, Outcome::Lost]);
    }
    assert!(store.unfinished().is_empty());
    assert!(!store.has_begun_daily("game", date(2026, 3, 1)));
    for game in store.history() {
        assert!(store.archive.path(&game.id).exists());
    }
    assert!(store.take_reports().is_empty());
}

#[test]
fn a_journal_that_is_replaced_during_play_loses_no_move() {
    let folder = tempdir().unwrap();
    let record = begun();
    let mut store = Store::new(folder.path());
    store.save(record.clone());
    let backup = fs::read(journal(&folder, &record)).unwrap();
    store.append(Change::Move(TimedMove::new(1, "second")));
    disk::replace(&journal(&folder, &record), &backup, disk::Sync::Later).unwrap();
    store.append(Change::Move(TimedMove::new(2, "third")));
    drop(store);
    assert_eq!(Store::new(folder.path()).unfinished()[0].moves.len(), 3);
}

#[test]
fn a_daily_that_two_machines_ranked_counts_once() {
    let [here, there] = [9, 5].map(|ms| {
        let folder = tempdir().unwrap();
        Store::new(folder.path()).finish(daily(ms));
        folder
    });
    copy_over(there.path(), here.path());
    let mut store = Store::new(here.path());
    assert_eq!(store.scoreboard().best("game", "any").len(), 1);
    assert_eq!(
        Vec::from_iter(store.history().iter().map(|game| game.ranked)),
        [true, false]
    );
}
