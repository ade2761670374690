//! The `records` folder: a file for each finished game. These are the originals.

use std::ffi::OsStr;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::claim::Original;
use super::damage::Damage;
use super::history::Games;
use super::holdings::Holdings;
use crate::model::format::{Format, json_line};
use crate::model::message::{Message, msg};
use crate::model::record::{self, Id, Record};
use crate::support::disk::{self, Durability};

const FOLDER: &str = "records";

#[derive(Clone)]
pub struct Records {
    holdings: Arc<Holdings>,
}

/// Where a finished game belongs.
pub enum Place {
    /// It is stored already, as this record.
    Stored(Box<Record>),
    Free(Id),
}

impl Records {
    pub fn new(holdings: Arc<Holdings>) -> Self {
        Self { holdings }
    }

    pub fn exist(&self) -> bool {
        self.holdings
            .folders()
            .any(|folder| folder.join(FOLDER).exists())
    }

    /// Where the player's record with this id is, or else where it would be written.
    pub fn path(&self, id: &Id) -> PathBuf {
        let is_there = |folder: &PathBuf| {
            path_in(folder, id).exists() && self.holdings.owns(folder, Original::Finished(id))
        };
        let folder = self.holdings.folders().find(is_there);
        path_in(&folder.unwrap_or_else(|| self.holdings.home()), id)
    }

    /// The folder that a new record with this id is written to.
    pub fn folder_for(&self, id: &Id) -> PathBuf {
        subfolder_in(&self.holdings.home(), id)
    }

    /// The ids that the player's files are named by, in no order.
    pub fn ids(&self) -> Vec<Id> {
        let mut ids = Vec::new();
        for (folder, subfolder) in self.subfolders() {
            let found = disk::entries(&subfolder).filter_map(|file| id_of(&file));
            ids.extend(found.filter(|id| self.holdings.owns(&folder, Original::Finished(id))));
        }
        ids
    }

    /// Every subfolder of records, with the player's folder that it lies in.
    fn subfolders(&self) -> impl Iterator<Item = (PathBuf, PathBuf)> {
        self.holdings.folders().flat_map(|folder| {
            disk::entries(&folder.join(FOLDER)).map(move |it| (folder.clone(), it.path()))
        })
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let parts = self
            .subfolders()
            .map(|(_, subfolder)| Fingerprint::of_folder(&subfolder).0);
        Fingerprint(parts.fold(self.holdings.signature, |combined, part| combined ^ part))
    }

    /// Gives a finished game the id of its ending, unless it is stored under the id that it has,
    /// as releases before 1.2.0 stored theirs.
    pub fn name(&self, game: &mut Record) {
        let Some(ending) = &game.result else { return };
        if !self.read(&game.id).is_some_and(|it| it.ended_like(game)) {
            game.id = game.id.for_ending(&game.moves, ending.finished);
        }
    }

    /// Whether a game has a record already, as one has that a merge or a restore brought back.
    pub fn has_ending_of(&self, game: &Record) -> bool {
        // Two games may share a stem by chance, but not a seed too.
        let is_same_game =
            |other: Record| other.game == game.game && other.setup["seed"] == game.setup["seed"];
        self.holdings
            .folders()
            .flat_map(|folder| disk::entries(&subfolder_in(&folder, &game.id)))
            .filter_map(|file| id_of(&file))
            .filter(|id| id.stem() == game.id.stem())
            .filter_map(|id| self.read(&id))
            .any(is_same_game)
    }

    /// A record never takes the place of another file. If its id is taken, it gets one that follows
    /// from its moves, so that storing it again finds it there.
    pub fn place(&self, game: &Record) -> io::Result<Place> {
        let mut id = game.id.clone();
        loop {
            let stored = match disk::read(&self.path(&id), record::MAX_BYTES) {
                Ok(bytes) => Record::parse(&bytes).ok(),
                Err(error) if error.kind() == io::ErrorKind::FileTooLarge => None,
                Err(error) if disk::is_missing(&error) => return Ok(Place::Free(id)),
                Err(error) => return Err(error),
            };
            match stored {
                Some(stored) if stored.id == id && stored.ended_like(game) => {
                    return Ok(Place::Stored(stored.into()));
                }
                _ => id = id.substitute(&game.moves),
            }
        }
    }

    pub fn read(&self, id: &Id) -> Option<Record> {
        read(&self.path(id)).ok().filter(|game| game.id == *id)
    }

    pub fn write(&self, game: &Record) -> io::Result<()> {
        disk::replace_for(
            game.readers(),
            &self.path(&game.id),
            &json_line(game),
            Durability::Now,
        )
    }

    /// Stores a game from elsewhere unless it is there already, and says whether it was new. The next
    /// look over the folder gives it its line.
    pub fn take_in(&self, game: &mut Record, sync: Durability) -> io::Result<bool> {
        match self.place(game)? {
            Place::Stored(stored) => {
                game.id = stored.id;
                Ok(false)
            }
            Place::Free(id) => {
                game.id = id;
                disk::replace(&self.path(&game.id), &json_line(game), sync)?;
                Ok(true)
            }
        }
    }

    /// Adds the games that have a record but no line, reading no other records. Says whether the
    /// folder was at rest: a file that is still being written needs another look.
    pub fn complete(&self, games: &mut Games, damage: &mut Damage) -> bool {
        let mut is_at_rest = true;
        for (folder, subfolder) in self.subfolders() {
            let name = subfolder.file_name().unwrap_or_default();
            let is_own = |id: &Id| self.holdings.owns(&folder, Original::Finished(id));
            for file in disk::entries(&subfolder) {
                let id = id_of(&file).filter(|id| name == folder_name(id));
                if id
                    .as_ref()
                    .is_some_and(|id| games.contains(id) || !is_own(id))
                {
                    continue;
                }
                let path = file.path();
                if disk::is_temporary(&path) {
                    is_at_rest &= !disk::is_recent(&path);
                    disk::sweep(&subfolder);
                    continue;
                }
                match read(&path) {
                    Ok(game) if Some(&game.id) == id.as_ref() => games.set(&game),
                    Ok(game) if !is_own(&game.id) => {}
                    Ok(game) => is_at_rest &= self.adopt(game, games).is_ok(),
                    Err(cause) if id.is_some() => {
                        is_at_rest &= !disk::is_recent(&path);
                        damage.unreadable(&path, cause);
                    }
                    // Whatever else a file manager or a sync tool keeps here.
                    Err(_) => {}
                }
            }
        }
        for id in games.take_disputed() {
            if let Some(game) = self.read(&id) {
                games.set(&game);
            }
        }
        is_at_rest
    }

    /// Counts a record that lies under another name, such as a sync tool's conflict copy.
    fn adopt(&self, mut game: Record, games: &mut Games) -> io::Result<()> {
        if game.result.is_none() {
            return Ok(());
        }
        // The line for this id may be about either of the files in conflict.
        games.dispute(game.id.clone());
        match self.place(&game)? {
            Place::Stored(stored) => games.set(&stored),
            Place::Free(id) => {
                game.id = id;
                games.set(&game);
                self.write(&game)?;
            }
        }
        Ok(())
    }
}

fn subfolder_in(folder: &Path, id: &Id) -> PathBuf {
    folder.join(FOLDER).join(folder_name(id))
}

fn path_in(folder: &Path, id: &Id) -> PathBuf {
    subfolder_in(folder, id).join(format!("{id}.json"))
}

fn folder_name(id: &Id) -> &str {
    &id.as_str()[..2]
}

fn id_of(file: &fs::DirEntry) -> Option<Id> {
    Id::try_from(file.file_name().to_str()?.strip_suffix(".json")?.to_owned()).ok()
}

fn read(path: &Path) -> Result<Record, Message> {
    let bytes =
        disk::read(path, record::MAX_BYTES).map_err(|error| msg!("verbatim", text = &error))?;
    Record::parse(&bytes).map_err(|fault| fault.cause())
}

/// The XOR of a hash for each folder, so that a change to one needs no look at the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Each folder is asked for its own times, since NTFS updates those in a listing late.
    pub fn of_folders_in(parent: &Path) -> Self {
        let parts = disk::entries(parent).map(|entry| Self::of_folder(&entry.path()));
        Self(parts.fold(0, |combined, part| combined ^ part.0))
    }

    /// One folder's part in the whole. A missing folder has none.
    pub fn of_folder(folder: &Path) -> Self {
        let name = folder.file_name().unwrap_or_default();
        Self(fs::symlink_metadata(folder).map_or(0, |metadata| hash(name, &metadata)))
    }

    /// The fingerprint after one folder has changed. If `before` was not its part, the result matches
    /// nothing.
    pub fn updated(self, before: Self, after: Self) -> Self {
        Self(self.0 ^ before.0 ^ after.0)
    }
}

/// The hash may differ between releases, which costs one look through the folders.
fn hash(name: &OsStr, folder: &Metadata) -> u64 {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    folder.modified().ok().hash(&mut hasher);
    // A copy can set the time of modification back, but not these.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        folder.ctime().hash(&mut hasher);
        folder.ctime_nsec().hash(&mut hasher);
    }
    #[cfg(not(unix))]
    folder.created().ok().hash(&mut hasher);
    hasher.finish()
}
