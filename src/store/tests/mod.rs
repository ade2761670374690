mod merging;
mod refusals;

use std::fs;

use jiff::Timestamp;
use jiff::civil::date;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::model::record::{Ending, Outcome, RankBy, TimedMove};
use crate::support::disk;
use crate::testing::say;

fn begun() -> Record {
    Record {
        variant: "any".into(),
        ..Record::new("game", String::new(), Default::default())
    }
    .with_moves(["first"])
}

fn ended(outcome: Outcome, ms: u64) -> Record {
    let finished = Timestamp::from_millisecond(ms as i64).unwrap();
    Record {
        ms,
        result: Some(Ending {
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

fn kept_aside(folder: &TempDir) -> Vec<Vec<u8>> {
    fs::read_dir(folder.path().join("damaged"))
        .into_iter()
        .flatten()
        .map(|entry| fs::read(entry.unwrap().path()).unwrap())
        .collect()
}

#[test]
fn a_game_in_play_is_hidden_from_other_copies_until_it_is_left() {
    let (folder, mut record) = (tempdir().unwrap(), begun());
    let (mut first, mut second) = (Store::new(folder.path()), Store::new(folder.path()));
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
    assert_eq!(
        (second.unfinished(), second.resume(&record.id)),
        (Vec::new(), None)
    );
    drop(first);
    assert_eq!(second.resume(&record.id), Some(record));
}

#[test]
fn a_torn_journal_keeps_its_whole_moves_and_is_reported() {
    let (folder, record) = (tempdir().unwrap(), begun());
    Store::new(folder.path()).save(record.clone());
    let torn = [
        fs::read(journal(&folder, &record)).unwrap(),
        b"{\"move\":[7,".to_vec(),
    ]
    .concat();
    fs::write(journal(&folder, &record), &torn).unwrap();
    let mut store = Store::new(folder.path());
    assert_eq!(
        (store.unfinished(), kept_aside(&folder)),
        (vec![record], vec![torn])
    );
    assert!(say(store.take_reports().remove(0)).contains("damaged"));
}

#[test]
fn a_result_that_reached_only_the_journal_is_stored_once() {
    let (folder, record) = (tempdir().unwrap(), ended(Outcome::Lost, 3));
    for _ in 0..2 {
        Store::new(folder.path()).save(record.clone());
        let mut store = Store::new(folder.path());
        assert_eq!(
            (store.unfinished(), store.history()),
            (Vec::new(), vec![record.summary().unwrap()])
        );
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
            let (before, path) = (
                Store::new(folder.path()).history(),
                folder.path().join(name),
            );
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
fn files_from_a_newer_version_are_left_untouched() {
    let (folder, record) = (folder_with_wins(1), begun());
    let paths = [
        journal(&folder, &record),
        folder.path().join("history.jsonl"),
        folder.path().join("scoreboard.json"),
        folder.path().join("checkpoint.json"),
    ];
    paths
        .iter()
        .for_each(|path| fs::write(path, "{\"version\":2}\n").unwrap());
    let mut store = Store::new(folder.path());
    store.finish(ended(Outcome::Won, 9));
    assert_eq!((store.unfinished().len(), store.history().len()), (0, 2));
    assert!(
        store
            .take_reports()
            .into_iter()
            .all(|report| say(report).contains("newer"))
    );
    assert!(
        paths
            .iter()
            .all(|path| fs::read_to_string(path).unwrap() == "{\"version\":2}\n")
    );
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
        assert!(question(&mut Store::new(folder.path()), &record.id));
        assert!(!journal(&folder, &record).exists());
    }
}

#[test]
fn a_line_of_the_history_is_limited_and_costs_no_other() {
    let folder = folder_with_wins(1);
    let path = folder.path().join("history.jsonl");
    let line = fs::read(&path).unwrap();
    fs::remove_dir_all(folder.path().join("records")).unwrap();
    fs::write(
        &path,
        [&vec![b' '; 3 * history::MAX_LINE_BYTES][..], b"\n", &line].concat(),
    )
    .unwrap();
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
        let written = std::time::SystemTime::now() - std::time::Duration::from_secs(seconds);
        fs::File::options()
            .append(true)
            .open(&path)
            .unwrap()
            .set_modified(written)
            .unwrap();
        path
    };
    let litter = [
        leave(".puzzlebox-a.tmp", "", 3600),
        leave("records/00/.puzzlebox-b.tmp", "", 3600),
        leave("unfinished/.tmpAb12Cd", "{\"version\":1,", 3600),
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
    disk::replace(&link, b"first", disk::Sync::Now).unwrap();
    assert_eq!(mode(&target), mode(&plain));

    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    disk::replace(&link, b"second", disk::Sync::Later).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&target).unwrap(), b"second");
    assert_eq!(mode(&target), 0o640);
}

#[test]
fn only_the_ten_best_ranked_wins_are_scores() {
    let mut games: Vec<_> = (1..=12)
        .rev()
        .map(|ms| ended(Outcome::Won, ms).summary().unwrap())
        .collect();
    (games[11].ranked, games[10].outcome) = (false, Outcome::Lost);
    let times: Vec<_> = Scoreboard::of(&games)
        .best("game", "any")
        .iter()
        .map(|game| game.ms)
        .collect();
    assert_eq!(times, Vec::from_iter(3..=12));
    let [statistics] = &Statistics::of(&games)[..] else {
        panic!()
    };
    assert_eq!(
        (
            statistics.played,
            statistics.won,
            statistics.streak,
            statistics.longest_streak
        ),
        (12, 11, 1, 10)
    );
}

#[test]
fn a_streak_counts_days_won_in_a_row() {
    let day = |day, outcome| Summary {
        daily: Some(date(2026, 3, day)),
        ..ended(outcome, 1).summary().unwrap()
    };
    let scores = Scoreboard::of(&[
        day(1, Outcome::Won),
        day(3, Outcome::Won),
        day(4, Outcome::Won),
        day(6, Outcome::Lost),
    ]);
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|day| scores.streak("game", date(2026, 3, day))),
        [1, 1, 1, 2, 2, 0]
    );
}
