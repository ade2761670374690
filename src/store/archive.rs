//! Finished games.
//!
//! Each record has a file of its own. The history lists them, a line each, and the scoreboard
//! file sums the history up, so that starting and finishing take the same time however many games
//! there are. Both can be made again from the records, and are whenever they are in doubt.

use std::collections::HashSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::disk::{self, Damage, Sync};
use super::scoreboard::Scoreboard;
use crate::encoding::read_up_to;
use crate::message::msg;
use crate::record::{self, Id, Record, Summary, Unreadable};

/// How long to wait for another copy, which may have been suspended while it held the lock.
const PATIENCE: (u32, Duration) = (1500, Duration::from_millis(2));

/// The length of the history and when it was written: enough to tell that it has changed.
type Stamp = Option<(u64, SystemTime)>;

#[derive(Default, Serialize, Deserialize)]
struct Digest {
    version: u32,
    history: Stamp,
    scoreboard: Scoreboard,
}

pub struct Archive {
    folder: PathBuf,
    digest: Option<Digest>,
    /// The history file is from a newer version or could not be mended, so it is not added to.
    frozen: bool,
}

impl Archive {
    pub fn new(data: &Path) -> Self {
        Self { folder: data.into(), digest: None, frozen: false }
    }

    pub fn path(&self, id: &Id) -> PathBuf {
        self.folder.join("records").join(&id.as_str()[..2]).join(format!("{id}.json"))
    }

    pub fn scoreboard(&mut self, damage: &mut Damage) -> &Scoreboard {
        if !self.load_digest() && self.folder.join("records").exists() {
            self.history(damage);
        }
        &self.digest.get_or_insert_default().scoreboard
    }

    pub fn history(&mut self, damage: &mut Damage) -> Vec<Summary> {
        let lock = self.lock();
        self.read_history(lock.is_ok(), damage)
    }

    pub fn add(&mut self, record: &Record, damage: &mut Damage) -> io::Result<()> {
        let summary = record.summary().ok_or(io::ErrorKind::InvalidInput)?;
        fs::create_dir_all(&self.folder)?;
        let _lock = self.lock()?;
        if self.path(&record.id).exists() || !self.load_digest() {
            let known = self.read_history(true, damage);
            if known.iter().any(|game| game.id == record.id) {
                return Ok(());
            }
        }
        if !self.frozen {
            // Until it is written again, its absence tells the next reader to check everything.
            let _ = fs::remove_file(self.digest_path());
        }
        let stored = disk::replace(&self.path(&record.id), &record::line(record), Sync::Now);
        if stored.is_ok() {
            self.digest.get_or_insert_default().scoreboard.add(&summary);
            // The game is safe in its record. A line that fails here is restored from that.
            self.frozen = self.frozen || self.append(&summary).is_err();
        }
        self.save_digest();
        stored
    }

    fn append(&self, summary: &Summary) -> io::Result<()> {
        OpenOptions::new().create(true).append(true).open(self.history_path())?.write_all(&record::line(summary))
    }

    /// Reads every line, mends the file if it may, and brings the digest up to date.
    fn read_history(&mut self, may_write: bool, damage: &mut Damage) -> Vec<Summary> {
        let path = self.history_path();
        let trusted = self.load_digest() && !self.frozen;
        let Lines { mut games, torn, damaged, untouchable } = read_lines(&path, damage);
        let listed = games.len();
        if !trusted || damaged {
            self.add_unlisted(&mut games, damage);
        }
        games.sort_by_key(|game| game.finished);
        self.frozen = untouchable || !may_write || self.digest_is_newer();
        if !self.frozen && (damaged || torn || games.len() > listed) {
            let lines: Vec<u8> = games.iter().flat_map(record::line).collect();
            let kept = !damaged || damage.keep(&path, msg!("history-mended"));
            self.frozen = !kept || disk::replace(&path, &lines, Sync::Now).is_err();
        }
        if !trusted || damaged || torn {
            self.digest =
                Some(Digest { history: self.stamp(), scoreboard: Scoreboard::of(&games), ..Digest::default() });
            self.save_digest();
        }
        games
    }

    /// Adds the games that have a record but no line.
    fn add_unlisted(&self, games: &mut Vec<Summary>, damage: &mut Damage) {
        let listed: HashSet<&str> = games.iter().map(|game| game.id.as_str()).collect();
        let entries = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let unlisted = |path: &PathBuf| {
            let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json"));
            name.is_some_and(|id| !listed.contains(id))
        };
        let paths: Vec<_> = entries(self.folder.join("records")).flat_map(entries).filter(unlisted).collect();
        for path in paths {
            match File::open(&path).and_then(|file| read_up_to(file, record::MAX_BYTES)) {
                Err(error) => damage.unreadable(&path, msg!("verbatim", text = &error)),
                Ok(bytes) => match record::parse_record(&bytes.unwrap_or_default()) {
                    Ok(record) => games.extend(record.summary().filter(|_| self.path(&record.id) == path)),
                    Err(fault) => damage.unreadable(&path, fault.cause()),
                },
            }
        }
    }

    /// Whether there now is a digest of the history as it stands.
    fn load_digest(&mut self) -> bool {
        let stamp = self.stamp();
        if self.digest.as_ref().is_none_or(|digest| digest.history != stamp) {
            self.digest = self.read_digest().and_then(Result::ok).filter(|digest| digest.history == stamp);
        }
        self.digest.is_some()
    }

    fn read_digest(&self) -> Option<Result<Digest, Unreadable>> {
        Some(record::parse(&fs::read(self.digest_path()).ok()?, |digest: &Digest| digest.version))
    }

    fn digest_is_newer(&self) -> bool {
        matches!(self.read_digest(), Some(Err(Unreadable::Newer)))
    }

    fn save_digest(&mut self) {
        let (stamp, path) = (self.stamp(), self.digest_path());
        if let Some(digest) = &mut self.digest {
            (digest.version, digest.history) = (record::VERSION, stamp);
            if !self.frozen && stamp.is_some() {
                // Without it the next start is slower, and nothing worse.
                let _ = disk::replace(&path, &record::line(digest), Sync::Later);
            }
        }
    }

    fn lock(&self) -> io::Result<File> {
        for _ in 0..PATIENCE.0 {
            match disk::try_lock(&self.folder.join("history.lock"))? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(PATIENCE.1),
            }
        }
        Err(io::ErrorKind::ResourceBusy.into())
    }

    fn stamp(&self) -> Stamp {
        let metadata = fs::metadata(self.history_path()).ok()?;
        Some((metadata.len(), metadata.modified().ok()?))
    }

    fn history_path(&self) -> PathBuf {
        self.folder.join("history.jsonl")
    }

    fn digest_path(&self) -> PathBuf {
        self.folder.join("scoreboard.json")
    }
}

#[derive(Default)]
struct Lines {
    games: Vec<Summary>,
    /// The last line has no end, and would swallow the next.
    torn: bool,
    damaged: bool,
    untouchable: bool,
}

fn read_lines(path: &Path, damage: &mut Damage) -> Lines {
    let mut lines = Lines::default();
    let mut read = |file: File| -> io::Result<()> {
        let (mut reader, mut line) = (BufReader::with_capacity(1 << 16, file), Vec::new());
        while reader.read_until(b'\n', &mut line)? > 0 {
            lines.torn = !line.ends_with(b"\n");
            match record::parse(&line, |game: &Summary| game.version) {
                Ok(game) => lines.games.push(game),
                Err(Unreadable::Newer) => lines.untouchable = true,
                Err(Unreadable::Damaged(_)) => lines.damaged |= !line.trim_ascii().is_empty(),
            }
            line.clear();
        }
        Ok(())
    };
    match File::open(path).and_then(&mut read) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            lines.untouchable = true;
            damage.unreadable(path, msg!("verbatim", text = &error));
        }
        _ if lines.untouchable => damage.unreadable(path, Unreadable::Newer.cause()),
        _ => {}
    }
    lines
}
