//! The players who share an arcade. Each has a data folder of their own.
//!
//! The first player's is the data folder itself, so it holds all that was stored before there were
//! players. The others' are named by a hash of the name that they were added under. So a name is
//! never a path, and two machines that add the same name fill the same folder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Store;
use crate::model::format::{Format, json_line};
use crate::model::message::{Message, excerpt, msg};
use crate::model::people::{Name, Person};
use crate::model::record::Id;
use crate::support::disk::{self, Durability};
use crate::support::sort::{Arrange, Arranged};

const NAME_FILE: &str = "player.json";
const CURRENT_FILE: &str = "current-player.json";
const MAX_FILE_BYTES: usize = 4 << 10;
/// The folders that hold what cannot be worked out again.
const ORIGINALS: [&str; 3] = ["records", "attempts", "unfinished"];

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    folder: PathBuf,
    /// Only the first player can be without a name.
    pub name: Option<Name>,
}

impl Player {
    /// The player as one of two people, in the seat with this number.
    pub fn person(&self, number: u8) -> Person {
        let name = self.name;
        Person { number, name }
    }

    pub fn label(&self) -> Message {
        self.person(1).label()
    }

    /// The name for scripts, which is the same in every language.
    pub fn plain_name(&self) -> String {
        self.person(1).plain_name()
    }

    pub fn store(&self) -> Store {
        Store::new(&self.folder)
    }

    fn folded_name(&self) -> String {
        self.plain_name().to_lowercase()
    }

    fn is_called(&self, name: Name) -> bool {
        self.folded_name() == String::from(name).to_lowercase()
    }
}

/// The content of both `player.json` and `current-player.json`.
#[derive(Serialize, Deserialize)]
struct NameFile {
    version: u32,
    name: Name,
}

impl Format for NameFile {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

fn read_name(path: &Path) -> Option<Name> {
    let file = NameFile::parse(&disk::read(path, MAX_FILE_BYTES).ok()?).ok()?;
    Some(file.name).filter(|name| !name.is_empty())
}

fn write_name(path: &Path, name: Name) -> Result<(), Message> {
    let version = NameFile::VERSION;
    disk::replace(
        path,
        &json_line(&NameFile { version, name }),
        Durability::Now,
    )
    .map_err(|error| msg!("file-unwritable", file = path, cause = &error))
}

#[derive(Clone)]
pub struct Players {
    data: PathBuf,
}

impl Players {
    pub fn new(data: &Path) -> Self {
        Self { data: data.into() }
    }

    /// The first player, and then the others by name.
    pub fn all(&self) -> Vec<Player> {
        let mut players: Vec<Player> = Vec::new();
        for found in self.in_each_folder() {
            let is_namesake = |known: &&Player| known.folded_name() == found.folded_name();
            match players.iter().find(is_namesake) {
                // One machine added a name that another gave by renaming, and they were merged.
                Some(known) => ORIGINALS.iter().for_each(|kind| {
                    move_files(&found.folder.join(kind), &known.folder.join(kind));
                }),
                None => players.push(found),
            }
        }
        players[1..].arrange_by_key(Player::folded_name);
        players
    }

    /// The player who was last chosen in the menu.
    pub fn current(&self) -> Player {
        let chosen = read_name(&self.data.join(CURRENT_FILE));
        let known = chosen.and_then(|name| self.named(name).ok());
        known.unwrap_or_else(|| self.first())
    }

    pub fn choose(&self, player: &Player) -> Result<(), Message> {
        write_name(&self.data.join(CURRENT_FILE), player.plain_name().into())
    }

    /// Finds a player in any letter case, or else lists the known ones.
    pub fn named(&self, name: Name) -> Result<Player, Message> {
        let all = self.all();
        let player = all.iter().find(|player| player.is_called(name));
        player.cloned().ok_or_else(|| {
            let known = all.iter().map(Player::plain_name).join(", ");
            msg!("player-unknown", name = String::from(name), known = known)
        })
    }

    /// The player who would be added under this name. Nothing is stored yet.
    pub fn newcomer(&self, name: Name) -> Player {
        let mut id = Id::of_bytes(String::from(name).to_lowercase().bytes());
        loop {
            let folder = self.data.join("players").join(id.as_str());
            // Whoever first had the name may have been renamed since.
            if read_name(&folder.join(NAME_FILE)).is_none() {
                let name = Some(name);
                return Player { folder, name };
            }
            id = Id::of_bytes(id.as_str().bytes());
        }
    }

    /// Stores the name of a [newcomer](Self::newcomer).
    pub fn add(&self, player: &Player) -> Result<(), Message> {
        write_name(&player.folder.join(NAME_FILE), player.plain_name().into())
    }

    /// Fails if another player has that name.
    pub fn check_free(&self, name: Name, except: Option<&Player>) -> Result<(), Message> {
        match self.named(name) {
            Ok(other) if Some(&other) != except => Err(msg!("player-taken", name = other.label())),
            _ => Ok(()),
        }
    }

    /// Gives a player a name that is [free](Self::check_free).
    pub fn rename(&self, player: &Player, name: Name) -> Result<Player, Message> {
        let was_current = self.current() == *player;
        let folders = self.in_each_folder();
        for namesake in folders.filter(|found| found.folded_name() == player.folded_name()) {
            write_name(&namesake.folder.join(NAME_FILE), name)?;
        }
        let renamed = Player {
            name: Some(name),
            ..player.clone()
        };
        if was_current {
            self.choose(&renamed)?;
        }
        Ok(renamed)
    }

    /// The file of a finished game, whoever played it.
    pub fn find_record(&self, id: &Id) -> Option<PathBuf> {
        let mut paths = self.all().into_iter();
        paths.find_map(|player| Some(player.store().record_path(id)).filter(|path| path.exists()))
    }

    fn first(&self) -> Player {
        Player {
            folder: self.data.clone(),
            name: read_name(&self.data.join(NAME_FILE)),
        }
    }

    /// A folder whose name is missing or damaged still has its games, and goes by its id.
    fn in_each_folder(&self) -> impl Iterator<Item = Player> {
        let player_in = |entry: fs::DirEntry| {
            let id = Id::try_from(entry.file_name().into_string().ok()?).ok()?;
            let folder = entry.path();
            let name = read_name(&folder.join(NAME_FILE)).or(Some(id.to_string().into()));
            Some(Player { folder, name })
        };
        let others = disk::entries(&self.data.join("players")).filter_map(player_in);
        let others = others.arranged_by(|a, b| a.folder.cmp(&b.folder));
        [self.first()].into_iter().chain(others)
    }
}

/// A name as someone gave it, which must have something left once it is cleaned.
pub fn parse_name(text: &str) -> Result<Name, Message> {
    let name = Name::from(text.to_owned());
    if name.is_empty() {
        return Err(msg!("player-name-empty", text = excerpt(text)));
    }
    Ok(name)
}

/// Moves the files under `from` that `to` lacks. One that cannot be moved is tried again next time.
fn move_files(from: &Path, to: &Path) {
    for entry in disk::entries(from) {
        let target = to.join(entry.file_name());
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            move_files(&entry.path(), &target);
        } else if !target.exists() {
            let _: io::Result<()> =
                fs::create_dir_all(to).and_then(|()| fs::rename(entry.path(), target));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(players: &Players, name: &str) -> Player {
        let player = players.newcomer(parse_name(name).unwrap());
        players.add(&player).unwrap();
        player
    }

    fn names(players: &Players) -> Vec<String> {
        players.all().iter().map(Player::plain_name).collect()
    }

    #[test]
    fn a_name_that_was_given_up_can_be_added_again() {
        let home = tempfile::tempdir().unwrap();
        let players = Players::new(home.path());
        let north = add(&players, "North");
        players.choose(&north).unwrap();
        let east = players
            .rename(&north, parse_name("../East").unwrap())
            .unwrap();
        assert_ne!(add(&players, "north").folder, east.folder);
        assert_eq!(names(&players), ["Player 1", "../East", "north"]);
        assert_eq!(players.current(), east);
        assert!(
            players
                .check_free(parse_name("NORTH").unwrap(), Some(&east))
                .is_err()
        );
    }

    #[test]
    fn a_name_that_one_machine_added_and_another_gave_is_one_player() {
        let home = tempfile::tempdir().unwrap();
        let players = Players::new(home.path());
        let added = add(&players, "North");
        let record = Path::new("records/ab/abcdefghjk.json");
        disk::replace(&added.folder.join(record), b"{}", Durability::Later).unwrap();
        write_name(&home.path().join(NAME_FILE), parse_name("north").unwrap()).unwrap();
        assert_eq!(names(&players), ["north"]);
        assert!(home.path().join(record).exists());
        players
            .rename(&players.current(), parse_name("West").unwrap())
            .unwrap();
        assert_eq!(names(&players), ["West"]);
    }
}
