//! A data folder that is synced, merged or restored.

use super::*;
use crate::model::format::json_line;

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
    let mut other = Store::new(folder.path()).history().remove(0);
    other.outcome = Outcome::Lost;
    fs::write(&path, [&json_line(&other), lines.as_bytes()].concat()).unwrap();
    assert_eq!(played(&folder), 2);
    assert_eq!(fs::read_to_string(&path).unwrap(), lines);
}

/// A game that was won, and whose unfinished file a merge has then brought back.
fn brought_back() -> (TempDir, Record) {
    let folder = tempdir().unwrap();
    let record = begun();
    let mut store = Store::new(folder.path());
    store.save(record.clone());
    let backup = fs::read(journal(&folder, &record)).unwrap();
    store.finish(ending_of(&record, Outcome::Won, 1));
    fs::write(journal(&folder, &record), backup).unwrap();
    (folder, record)
}

fn ending_of(game: &Record, outcome: Outcome, ms: u64) -> Record {
    Record {
        id: game.id.clone(),
        help: game.help.clone(),
        ..ended(outcome, ms)
    }
}

#[test]
fn a_game_that_was_brought_back_goes_on_unranked_and_is_stored_once() {
    let (folder, record) = brought_back();
    let mut store = Store::new(folder.path());
    let resumed = store.resume(&record.id).unwrap();
    assert!(resumed.help.contains(&Assistance::Retry));
    let won = ending_of(&resumed, Outcome::Won, 2).with_moves(["second"]);
    let stored = store.finish(won.clone());
    assert_eq!(Store::new(folder.path()).finish(won), stored);
    let history = store.history();
    assert_eq!(
        Vec::from_iter(history.iter().map(|it| it.ranked)),
        [true, false]
    );
}

#[test]
fn giving_up_a_game_that_was_brought_back_stores_nothing() {
    let (folder, record) = brought_back();
    let mut store = Store::new(folder.path());
    let resumed = store.resume(&record.id).unwrap();
    store.finish(ending_of(&resumed, Outcome::Abandoned, 2));
    assert_eq!(outcomes(&folder), [Outcome::Won]);
    assert_eq!(store.unfinished(), []);
}

#[test]
fn two_endings_of_one_game_survive_a_copy_and_agree_with_the_history() {
    let game = begun();
    let [here, there] = [(Outcome::Won, 1), (Outcome::Lost, 2)].map(|(outcome, ms)| {
        let folder = tempdir().unwrap();
        Store::new(folder.path()).finish(ending_of(&game, outcome, ms));
        folder
    });
    copy_over(&there.path().join("records"), &here.path().join("records"));
    assert_eq!(outcomes(&here), [Outcome::Won, Outcome::Lost]);
    let mut store = Store::new(here.path());
    for line in store.history() {
        assert_eq!(
            store.records().read(&line.id).unwrap().summary(),
            Some(line)
        );
    }
}

#[test]
fn an_ending_that_an_earlier_release_stored_under_the_games_own_id_is_not_stored_again() {
    let folder = tempdir().unwrap();
    let record = ended(Outcome::Won, 1);
    let mut store = Store::new(folder.path());
    store.records().write(&record).unwrap();
    store.save(record.clone());
    store.release();
    assert_eq!(store.history(), [record.summary().unwrap()]);
}

#[test]
fn the_ids_that_follow_from_an_ending_are_the_same_for_good() {
    let id = Id::try_from("abcdefghjk".to_owned()).unwrap();
    let moves = [TimedMove::new(5, "g0123")];
    assert_eq!(id.substitute(&moves).as_str(), "7uyhkythgw");
    let of_ending = id.for_ending(&moves, Timestamp::UNIX_EPOCH);
    assert_eq!(of_ending.as_str(), "abcdef8ex3");
    assert_eq!(
        of_ending.for_ending(&moves, Timestamp::UNIX_EPOCH),
        of_ending
    );
}

#[test]
fn a_game_under_a_clock_that_was_ahead_keeps_its_place_and_its_daily() {
    let folder = tempdir().unwrap();
    let mut store = Store::new(folder.path());
    let first = store.finish(daily(3_600_000));
    store.finish(daily(1));
    assert_eq!(store.history()[0], first.summary().unwrap());
    fs::remove_file(folder.path().join("history.jsonl")).unwrap();
    assert_eq!(store.scoreboard().rank(&first.id), Some(1));
}

#[test]
fn a_catch_up_does_the_reading_that_the_known_scores_leave_out() {
    let here = folder_with_wins(1);
    copy_over(folder_with_wins(2).path(), here.path());
    fs::remove_file(here.path().join("scoreboard.json")).unwrap();
    let mut store = Store::new(here.path());
    assert_eq!(store.known_scores().played("game"), 0);
    let catch_up = store.begin_catch_up().carry_out();
    store.end_catch_up(catch_up);
    assert_eq!(store.known_scores().played("game"), 3);

    let catch_up = store.begin_catch_up().carry_out();
    let _held = lock::Lock::try_take(&here.path().join("history.lock")).unwrap();
    store.finish(ended(Outcome::Won, 9));
    store.end_catch_up(catch_up);
    assert_eq!(store.known_scores().played("game"), 4);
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
    disk::replace(&journal(&folder, &record), &backup, disk::Durability::Later).unwrap();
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
