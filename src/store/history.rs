//! The history file: a line for each finished game.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::fs::{self, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::damage::Damage;
use crate::model::format::{Format, Unreadable, line_with_checksum, matches_checksum};
use crate::model::message::msg;
use crate::model::record::{Id, Record, Summary};
use crate::support::disk::{self, Durability};

pub const MAX_LINE_BYTES: usize = 64 << 10;
const READ_BUFFER_BYTES: usize = 64 << 10;
const TAIL_BYTES: u64 = 64 << 10;

/// The length of the history and when it was written: enough to tell that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp(u64, SystemTime);

/// What the file needs, from the least to the most serious.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Condition {
    #[default]
    Sound,
    /// It lacks or repeats games, or its last line has no end and would swallow the next.
    Outdated,
    /// It has lines that cannot be read, so it is kept aside before it is written afresh.
    Damaged,
    /// It is from a newer version, or cannot be read at all.
    Untouchable,
}

/// Finished games, each id once, and how the file that they were read from compares.
#[derive(Default)]
pub struct Games {
    list: Vec<Summary>,
    index: HashMap<Id, usize>,
    /// How many of the list, from its start, stand in the file.
    lines: usize,
    /// Ids with two accounts, between which the record decides.
    disputed: Vec<Id>,
    condition: Condition,
}

impl Games {
    pub fn contains(&self, id: &Id) -> bool {
        self.index.contains_key(id)
    }

    pub fn condition(&self) -> Condition {
        self.condition
    }

    /// The lines of a history that does not exist yet, from those of another.
    pub fn for_a_new_file(lines: impl IntoIterator<Item = Summary>) -> Self {
        let mut games = Self::default();
        lines.into_iter().for_each(|game| games.add_line(game));
        games.lines = games.list.len();
        if games.lines > 0 {
            games.found(Condition::Outdated);
        }
        games
    }

    /// Lists a game as its record has it.
    pub fn set(&mut self, record: &Record) {
        let Some(game) = record.summary() else { return };
        match self.index.get(&game.id) {
            Some(&place) if self.list[place] == game => return,
            Some(&place) => self.list[place] = game,
            None => self.add_line(game),
        }
        self.found(Condition::Outdated);
    }

    pub fn dispute(&mut self, id: Id) {
        self.disputed.push(id);
    }

    pub fn take_disputed(&mut self) -> Vec<Id> {
        std::mem::take(&mut self.disputed)
    }

    /// The file's lines keep their order, since each was added after those before it, whatever the
    /// clock said. The other games go between them by their times, of which none is later than now.
    pub fn oldest_first(self) -> Vec<Summary> {
        let now = Timestamp::now();
        let mut games = Vec::from_iter(self.list.into_iter().map(|it| (it.finished.min(now), it)));
        let mut next = now;
        for (time, _) in games[..self.lines].iter_mut().rev() {
            next = next.min(*time);
            *time = next;
        }
        games[self.lines..].sort_by_key(|(_, game)| game.finished);
        games.sort_by_key(|&(time, _)| time);
        games.into_iter().map(|(_, game)| game).collect()
    }

    fn add_line(&mut self, game: Summary) {
        match self.index.entry(game.id.clone()) {
            Entry::Vacant(entry) => {
                entry.insert(self.list.len());
                self.list.push(game);
            }
            Entry::Occupied(entry) => {
                if self.list[*entry.get()] != game {
                    self.dispute(game.id);
                }
                self.found(Condition::Outdated);
            }
        }
    }

    fn found(&mut self, condition: Condition) {
        self.condition = self.condition.max(condition);
    }
}

/// Machines that share a folder may each have ranked a try at one daily. Only the first counts.
#[derive(Default)]
pub struct TriedDailies(HashSet<(String, Date)>);

impl TriedDailies {
    /// It must be shown the games oldest first.
    pub fn unrank_if_later(&mut self, game: &mut Summary) {
        // A try that began unranked followed another, even if its clock says otherwise.
        if let Some(date) = game.daily
            && (game.ranked || game.helped)
        {
            game.ranked &= self.0.insert((game.game.clone(), date));
        }
    }
}

#[derive(Clone)]
pub struct History {
    path: PathBuf,
}

impl History {
    pub fn new(data: &Path) -> Self {
        Self {
            path: data.join("history.jsonl"),
        }
    }

    pub fn stamp(&self) -> Option<Stamp> {
        let metadata = fs::metadata(&self.path).ok()?;
        Some(Stamp(metadata.len(), metadata.modified().ok()?))
    }

    pub fn read(&self, damage: &mut Damage) -> Games {
        let mut games = Games::default();
        match self.read_into(&mut games) {
            Err(error) if !disk::is_missing(&error) => {
                games.found(Condition::Untouchable);
                damage.unreadable(&self.path, msg!("verbatim", text = &error));
            }
            _ if games.condition == Condition::Untouchable => {
                damage.unreadable(&self.path, Unreadable::Newer.cause())
            }
            _ => {}
        }
        games.lines = games.list.len();
        games
    }

    /// Shows `visit` each line of a file that is known to be sound, without holding them all.
    pub fn walk(&self, visit: &mut dyn FnMut(Summary)) -> io::Result<()> {
        let mut reader = BufReader::with_capacity(READ_BUFFER_BYTES, disk::open(&self.path)?);

        let mut line = Vec::new();
        while reader.read_until(b'\n', &mut line)? > 0 {
            if let Ok(game) = read_line(&line) {
                visit(game);
            }
            line.clear();
        }
        Ok(())
    }

    /// The last few hundred games, oldest first, however long the file is.
    pub fn tail(&self) -> io::Result<Vec<Summary>> {
        let mut file = disk::open(&self.path)?;
        let length = file.metadata()?.len();
        file.seek(SeekFrom::Start(length.saturating_sub(TAIL_BYTES)))?;
        // The first line is most likely cut, and so is not read.
        let lines = BufReader::new(file.take(TAIL_BYTES))
            .split(b'\n')
            .map_while(Result::ok);
        Ok(lines.filter_map(|line| read_line(&line).ok()).collect())
    }

    pub fn append(&self, game: &Summary) -> io::Result<()> {
        OpenOptions::new()
            .create(true)
            .append(true)
            .open(&self.path)?
            .write_all(&line_with_checksum(game))
    }

    /// Makes a file in that condition list `games`, and says whether it now does.
    pub fn mend(&self, condition: Condition, games: &[Summary], damage: &mut Damage) -> bool {
        let rewrite = || {
            let lines: Vec<u8> = games.iter().flat_map(line_with_checksum).collect();
            disk::replace(&self.path, &lines, Durability::Now).is_ok()
        };
        match condition {
            Condition::Sound => true,
            Condition::Outdated => rewrite(),
            Condition::Damaged => damage.keep(&self.path, msg!("history-mended")) && rewrite(),
            Condition::Untouchable => false,
        }
    }

    fn read_into(&self, games: &mut Games) -> io::Result<()> {
        let mut reader = BufReader::with_capacity(READ_BUFFER_BYTES, disk::open(&self.path)?);
        let mut line = Vec::new();
        loop {
            let mut limited = reader.by_ref().take(MAX_LINE_BYTES as u64);
            if limited.read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            if !line.ends_with(b"\n") {
                games.found(Condition::Outdated);
                let is_too_long = reader.skip_until(b'\n')? > 0;
                if is_too_long {
                    games.found(Condition::Damaged);
                }
            }
            match read_line(&line) {
                Ok(game) => games.add_line(game),
                Err(Unreadable::Newer) => games.found(Condition::Untouchable),
                Err(Unreadable::Damaged(_)) if line.trim_ascii().is_empty() => {}
                Err(Unreadable::Damaged(_)) => games.found(Condition::Damaged),
            }
            line.clear();
        }
    }
}

/// Releases before 1.3.0 wrote their lines without a checksum.
fn read_line(line: &[u8]) -> Result<Summary, Unreadable> {
    if matches_checksum(line) == Some(false) {
        return Err(Unreadable::Damaged("wrong checksum".into()));
    }
    Summary::parse(line)
}
