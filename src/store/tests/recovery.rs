//! What other copies, crashes and newer versions leave in the folder.

use super::*;

#[test]
fn a_game_in_play_is_hidden_from_other_copies_until_it_is_left() {
    let folder = tempdir().unwrap();
    let mut record = begun();
    let mut first = Store::new(folder.path());
    let mut second = Store::new(folder.path());
    first.save(record.clone());
    for change in [
        Change::Move(TimedMove::new(5, "second")),
        Change::Notes("12".into()),
        Change::Keep(1),
        Change::Clock(9),
    ] {
        record.apply(change.clone());
        first.append(change);
    }
    assert_eq!(second.unfinished(), []);
    assert_eq!(second.resume(&record.id), None);
    drop(first);
    assert_eq!(second.resume(&record.id), Some(record));
}

#[test]
fn a_torn_journal_keeps_its_whole_moves_and_is_mended_only_to_be_played() {
    let folder = tempdir().unwrap();
    let record = begun();
    Store::new(folder.path()).save(record.clone());
    let path = journal(&folder, &record);
    let mut torn = fs::read(&path).unwrap();
    torn.extend(b"{\"move\":[7,");
    fs::write(&path, &torn).unwrap();

    let mut store = Store::new(folder.path());
    assert_eq!(store.unfinished(), std::slice::from_ref(&record));
    assert!(say(store.take_reports().remove(0)).contains("damaged"));
    assert_eq!(fs::read(&path).unwrap(), torn);
    assert_eq!(store.resume(&record.id), Some(record));
    assert_eq!(kept_aside(&folder), [torn]);
}

#[test]
fn a_journal_without_a_game_is_set_aside_only_once_it_cannot_be_arriving() {
    let folder = tempdir().unwrap();
    let record = begun();
    Store::new(folder.path()).save(record.clone());
    let path = journal(&folder, &record);
    fs::write(&path, "{").unwrap();
    let mut store = Store::new(folder.path());
    assert_eq!(store.unfinished(), []);
    assert!(path.exists());
    set_modified(&path, SystemTime::now() - Duration::from_secs(3600));
    assert_eq!(store.unfinished(), []);
    assert!(!path.exists());
    assert_eq!(kept_aside(&folder), [b"{"]);
}

#[test]
fn a_result_that_reached_only_the_journal_is_stored_once() {
    let folder = tempdir().unwrap();
    let record = ended(Outcome::Lost, 3);
    for _ in 0..2 {
        Store::new(folder.path()).save(record.clone());
        let mut store = Store::new(folder.path());
        assert_eq!(store.unfinished(), []);
        assert_eq!(store.history(), [as_stored(&record).summary().unwrap()]);
    }
}

#[test]
fn the_history_and_the_scores_come_back_from_the_records() {
    for name in ["history.jsonl", "scoreboard.json", "checkpoint.json"] {
        for harm in [
            |bytes: &mut Vec<u8>| bytes.truncate(bytes.len() - 7),
            Vec::clear,
            |bytes: &mut Vec<u8>| bytes[20..40].fill(0),
        ] {
            let folder = folder_with_wins(3);
            let before = Store::new(folder.path()).history();
            let path = folder.path().join(name);
            let mut bytes = fs::read(&path).unwrap();
            harm(&mut bytes);
            fs::write(&path, bytes).unwrap();
            let mut store = Store::new(folder.path());
            assert_eq!(store.scoreboard().best("game", "any"), before);
            store.finish(ended(Outcome::Lost, 9));
            assert_eq!(Store::new(folder.path()).history()[..3], before);
        }
    }
}

#[test]
fn no_flipped_bit_in_the_scoreboard_or_the_history_changes_a_score() {
    let folder = folder_with_wins(1);
    let before = Store::new(folder.path()).history();
    for name in ["scoreboard.json", "history.jsonl"] {
        let path = folder.path().join(name);
        let sound = fs::read(&path).unwrap();
        for place in (0..sound.len()).filter(|&place| sound[place].is_ascii_digit()) {
            let mut bytes = sound.clone();
            bytes[place] ^= 1;
            fs::write(&path, bytes).unwrap();
            let mut store = Store::new(folder.path());
            assert_eq!(
                store.scoreboard().best("game", "any"),
                before,
                "{name} at {place}"
            );
        }
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    const NEWER: &str = "{\"version\":99}\n";
    let folder = folder_with_wins(1);
    let paths = [
        journal(&folder, &begun()),
        folder.path().join("history.jsonl"),
        folder.path().join("scoreboard.json"),
        folder.path().join("checkpoint.json"),
    ];
    for path in &paths {
        fs::write(path, NEWER).unwrap();
    }

    let mut store = Store::new(folder.path());
    store.finish(ended(Outcome::Won, 9));
    assert_eq!(store.unfinished(), []);
    assert_eq!(store.history().len(), 2);
    let reports = store.take_reports();
    assert_eq!(
        reports.len(),
        2,
        "one for the journal and one for the history"
    );
    for report in reports {
        assert!(say(report).contains("newer"));
    }
    for path in &paths {
        assert_eq!(fs::read_to_string(path).unwrap(), NEWER);
    }
}

#[test]
fn every_question_sees_a_result_that_reached_only_the_journal() {
    let questions: [fn(&mut Store, &Id) -> bool; 3] = [
        |store, _| store.history().len() == 1,
        |store, id| store.scoreboard().rank(id) == Some(1),
        |store, id| store.record_path(id).exists(),
    ];
    for question in questions {
        let folder = tempdir().unwrap();
        let record = ended(Outcome::Won, 3);
        Store::new(folder.path()).save(record.clone());
        assert!(question(
            &mut Store::new(folder.path()),
            &as_stored(&record).id
        ));
        assert!(!journal(&folder, &record).exists());
    }
}

#[test]
fn a_line_of_the_history_is_limited_and_costs_no_other() {
    let folder = folder_with_wins(1);
    let path = folder.path().join("history.jsonl");
    let line = fs::read(&path).unwrap();
    fs::remove_dir_all(folder.path().join("records")).unwrap();
    let too_long = vec![b' '; 3 * history::MAX_LINE_BYTES];
    fs::write(&path, [&too_long[..], b"\n", &line].concat()).unwrap();
    assert_eq!(Store::new(folder.path()).history().len(), 1);
    assert_eq!(fs::read(&path).unwrap(), line);
    assert_eq!(kept_aside(&folder).len(), 1);
}

#[test]
fn what_killed_copies_left_is_swept_once_it_is_old() {
    let folder = folder_with_wins(1);
    Store::new(folder.path()).save(begun());
    fs::create_dir_all(folder.path().join("records/00")).unwrap();
    let leave = |name: &str, content: &str, seconds| {
        let path = folder.path().join(name);
        fs::write(&path, content).unwrap();
        set_modified(&path, SystemTime::now() - Duration::from_secs(seconds));
        path
    };
    let litter = [
        leave(".puzzlebox-a.tmp", "", 3600),
        leave("records/00/.puzzlebox-b.tmp", "", 3600),
        leave("unfinished/.puzzlebox-Ab12Cd.tmp", "{\"version\":1,", 3600),
        leave("unfinished/abcdefgh.lock", "", 3600),
    ];
    let in_use = [
        leave(".puzzlebox-c.tmp", "", 0),
        leave(".tmpAb12Cd", "another program's", 3600),
    ];
    Store::new(folder.path()).catch_up();
    assert!(litter.iter().all(|path| !path.exists()));
    assert!(in_use.iter().all(|path| path.exists()));
}

#[cfg(unix)]
#[test]
fn replacing_heeds_the_umask_and_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let [plain, link, target] = ["plain", "link", "target"].map(|name| folder.path().join(name));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&plain, "").unwrap();
    symlink("target", &link).unwrap();
    disk::replace(&link, b"first", disk::Durability::Now).unwrap();
    assert_eq!(mode(&target), mode(&plain));

    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    disk::replace(&link, b"second", disk::Durability::Later).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&target).unwrap(), b"second");
    assert_eq!(mode(&target), 0o640);
}

/// A finished game with the id that its record gets.
fn as_stored(game: &Record) -> Record {
    let finished = game.result.as_ref().unwrap().finished;
    Record {
        id: game.id.for_ending(&game.moves, finished),
        ..game.clone()
    }
}
