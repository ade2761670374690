//! The players who share an arcade, and all that can be done to them.
//!
//! A player is an id. A name, a merge or a removal is an original in the [roster](roster), which no
//! copy of the folder can overwrite, and none of them moves a file. The first player has no entry
//! until they are named: they then get an id that no other machine has, and [claim](super::claim)
//! what they have stored so far.

mod adoption;
mod facts;
mod roster;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use self::facts::Facts;
use self::roster::{Deed, Roster};
use crate::model::briefs::IdKey;
use crate::model::format::{Format, json_line};
use crate::model::message::{Message, msg};
use crate::model::name::{Name, PlayerId};
use crate::model::people::Person;
use crate::model::record::Id;
use crate::store::Store;
use crate::store::cache::{Cache, Cached};
use crate::store::holdings::{Holdings, folder_of};
use crate::support::disk::{self, Durability};

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    /// Only the first player can be without a name. Of two with one name, the later has a number.
    pub name: Option<Name>,
}

/// A player stays the same under any name.
impl PartialEq for Player {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Player {
    fn unnamed() -> Self {
        Self {
            id: PlayerId::unnamed(),
            name: None,
        }
    }

    pub fn label(&self) -> Message {
        self.as_first_person().label()
    }

    /// The name for scripts, which is the same in every language.
    pub fn plain_name(&self) -> String {
        self.as_first_person().plain_name()
    }

    fn as_first_person(&self) -> Person {
        Person {
            name: self.name,
            ..Person::UNNAMED[0]
        }
    }

    fn folded_name(&self) -> String {
        Name::from(self.plain_name()).folded()
    }
}

/// A change that a player has asked for.
#[derive(Clone, Debug)]
pub enum RosterChange {
    Add(Player),
    Rename(Player, Name),
    Merge { from: Player, into: Player },
    Remove(Player),
    Restore(Player),
    RemoveGames(Vec<Id>),
    RestoreGames(Vec<Id>),
}

/// Who was last chosen in the menu.
#[derive(PartialEq, Serialize, Deserialize)]
struct Playing {
    version: u32,
    player: PlayerId,
}

impl Format for Playing {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

impl Cached for Playing {
    const FILE: &str = "playing.json";
}

pub struct Players {
    data: PathBuf,
    roster: Roster,
    facts: Facts,
    /// Those who began as a machine's first player come first, and then the others by name.
    present: Vec<Player>,
    removed: Vec<Player>,
}

impl Players {
    pub fn read(data: &Path) -> Self {
        let roster = Roster::read(data);
        let mut facts = Facts::default();
        roster.entries.iter().for_each(|entry| facts.add(entry));
        let mut players = Self {
            data: data.into(),
            roster,
            facts,
            present: Vec::new(),
            removed: Vec::new(),
        };
        let has_unnamed = players.adopt_first_player();
        let nameless = players.adopt_other_players();
        players.list(has_unnamed, nameless);
        players
    }

    /// Takes in what other copies have done, and says whether there was anything.
    pub fn refresh(&mut self) -> bool {
        let is_outdated = self.roster.is_outdated();
        if is_outdated {
            *self = Self::read(&self.data);
        }
        is_outdated
    }

    /// The files of the roster that could not be read, once.
    pub fn take_reports(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.roster.reports)
    }

    pub fn all(&self) -> &[Player] {
        &self.present
    }

    pub fn removed(&self) -> &[Player] {
        &self.removed
    }

    pub fn is_game_removed(&self, id: &Id) -> bool {
        self.facts.removed_games.contains(&IdKey::of(id))
    }

    /// It changes whenever a game is removed or restored, or goes to another player.
    pub fn signature(&self) -> u64 {
        self.facts.signature
    }

    /// The player who was last chosen in the menu.
    pub fn current(&self) -> Player {
        let chosen = Cache::<Playing>::new(&self.data)
            .read()
            .map(|playing| playing.player);
        let known = chosen
            .or_else(|| self.chosen_in_an_older_release())
            .and_then(|id| self.find(id));
        let present = known.filter(|player| self.present.contains(player));
        present
            .or(self.present.first().cloned())
            .unwrap_or_else(Player::unnamed)
    }

    pub fn choose(&self, player: &Player) -> Result<(), Message> {
        let path = self.data.join(Playing::FILE);
        let playing = Playing {
            version: Playing::VERSION,
            player: player.id,
        };
        disk::replace(&path, &json_line(&playing), Durability::Now)
            .map_err(|error| msg!("file-unwritable", file = &*path, cause = &error))
    }

    /// Who the player with that id is by now: perhaps named, merged into another, or removed.
    pub fn find(&self, id: PlayerId) -> Option<Player> {
        let listed = |id| {
            self.present
                .iter()
                .chain(&self.removed)
                .find(|player| player.id == id)
        };
        let id = self.facts.resolve(id);
        let found = match listed(id) {
            None if id == PlayerId::unnamed() => listed(self.facts.heirs().next_back()?),
            found => found,
        };
        found.cloned()
    }

    /// Finds a player under any spelling of their name, or else lists the known ones.
    pub fn named(&self, name: Name) -> Result<Player, Message> {
        called(&self.present, name).ok_or_else(|| {
            let known = self.present.iter().map(Player::plain_name).join(", ");
            msg!("player-unknown", name = name.as_str(), known = known)
        })
    }

    pub fn removed_named(&self, name: Name) -> Option<Player> {
        called(&self.removed, name)
    }

    /// The player who would be added under this name. Their id follows from the name, so that two
    /// machines that add the same name add the same player.
    pub fn newcomer(&self, name: Name) -> Player {
        let mut id = Id::of_bytes(name.folded().bytes());
        // Whoever first had the name may have been renamed, merged or removed since.
        while self.facts.is_known(id.clone().into()) {
            id = Id::of_bytes(id.as_str().bytes());
        }
        Player {
            id: id.into(),
            name: Some(name),
        }
    }

    pub fn is_newcomer(&self, player: &Player) -> bool {
        player.id != PlayerId::unnamed() && !self.facts.is_known(player.id)
    }

    /// Whether the folder of a player holds any game or attempt.
    pub fn has_stored_anything(&self, player: &Player) -> bool {
        adoption::has_originals(&folder_of(&self.data, player.id))
    }

    pub fn store(&self, player: &Player) -> Store {
        Store::of(self.holdings(player))
    }

    pub(super) fn holdings(&self, player: &Player) -> Arc<Holdings> {
        self.facts.holdings(&self.data, player.id)
    }

    /// The file of a finished game, whoever played it.
    pub fn find_record(&self, id: &Id) -> Option<PathBuf> {
        let everyone = self.present.iter().chain(&self.removed);
        everyone
            .map(|player| self.store(player).record_path(id))
            .find(|path| path.exists())
    }

    /// Says why a change cannot be made, if it cannot.
    pub fn check(&self, change: &RosterChange) -> Result<(), Message> {
        let check_free = |name, player: &Player| match self.named(name) {
            Ok(other) if other != *player => Err(msg!("player-taken", name = other.label())),
            _ => Ok(()),
        };
        match change {
            RosterChange::Add(
                player @ Player {
                    name: Some(name), ..
                },
            )
            | RosterChange::Rename(player, name) => check_free(*name, player),
            RosterChange::Merge { from, into } if from == into => {
                Err(msg!("player-merge-self", name = from.label()))
            }
            RosterChange::Remove(player) if self.present == [player.clone()] => {
                Err(msg!("player-last", name = player.label()))
            }
            _ => Ok(()),
        }
    }

    /// Stores a change, which must have been [checked](Self::check).
    pub fn apply(&mut self, change: RosterChange) -> Result<(), Message> {
        self.refresh();
        let was_playing = self.current();
        // Another copy may have named or merged them since they were looked up.
        let id = |player: &Player| self.find(player.id).map_or(player.id, |now| now.id);
        let is_unnamed = |player: &Player| id(player) == PlayerId::unnamed();
        let heir = PlayerId::from(Id::fresh());
        let add = |player, name: String| Deed::Add {
            player,
            name: name.into(),
        };
        let (heir, mut deeds) = match change {
            RosterChange::Add(player) => (None, vec![add(player.id, player.plain_name())]),
            RosterChange::Rename(player, name) if is_unnamed(&player) => {
                (Some(heir), vec![add(heir, name.into())])
            }
            RosterChange::Rename(player, name) => (
                None,
                vec![Deed::Rename {
                    player: id(&player),
                    name,
                }],
            ),
            RosterChange::Merge { from, into } if is_unnamed(&from) => {
                (Some(id(&into)), Vec::new())
            }
            RosterChange::Merge { from, into } => (
                None,
                vec![Deed::Merge {
                    player: id(&from),
                    into: id(&into),
                }],
            ),
            RosterChange::Remove(player) if is_unnamed(&player) => (
                Some(heir),
                vec![
                    add(heir, player.plain_name()),
                    Deed::Remove { player: heir },
                ],
            ),
            RosterChange::Remove(player) => (
                None,
                vec![Deed::Remove {
                    player: id(&player),
                }],
            ),
            RosterChange::Restore(player) => (None, vec![Deed::Restore { player: player.id }]),
            RosterChange::RemoveGames(ids) => (None, vec![Deed::RemoveGames(ids)]),
            RosterChange::RestoreGames(ids) => (None, vec![Deed::RestoreGames(ids)]),
        };
        if let Some(into) = heir {
            deeds.push(Deed::Claim { player: into });
            let merged = self.facts.merged_into(PlayerId::unnamed());
            deeds.extend(merged.map(|player| Deed::Merge { player, into }));
        }
        let claimed = heir.map(|_| self.unnamed_inventory());
        let entry = self.roster.next_entry(deeds, claimed.as_ref());
        self.roster.write(&entry, claimed.as_ref())?;
        *self = Self::read(&self.data);
        match heir {
            // They stay the one who is playing when another machine's unnamed player arrives.
            Some(id) if was_playing == Player::unnamed() => self.choose(&Player { id, name: None }),
            _ => Ok(()),
        }
    }

    /// `nameless` are the folders of players whose name is missing or damaged. They go by their ids.
    fn list(&mut self, has_unnamed: bool, nameless: Vec<PlayerId>) {
        let by_id = nameless.into_iter().map(|id| (id, id.to_string().into()));
        let named = self.facts.names.iter().copied().chain(by_id);
        let unmerged = named.filter(|&(id, _)| self.facts.resolve(id) == id);
        let players = unmerged.map(|(id, name)| Player {
            id,
            name: Some(name),
        });
        (self.removed, self.present) =
            players.partition(|player| self.facts.removed_players.contains(&player.id));
        let has_merged = self.facts.merged_into(PlayerId::unnamed()).next().is_some();
        if has_unnamed || has_merged || self.present.is_empty() {
            self.present.insert(0, Player::unnamed());
        }
        number_namesakes(&mut self.present);
        number_namesakes(&mut self.removed);
        let firsts = self
            .facts
            .heirs()
            .chain([PlayerId::unnamed()])
            .collect_vec();
        self.present.sort_by_cached_key(|player| {
            let place = firsts.iter().position(|&id| id == player.id);
            (place.unwrap_or(usize::MAX), player.folded_name())
        });
    }
}

fn called(players: &[Player], name: Name) -> Option<Player> {
    let wanted = name.folded();
    players
        .iter()
        .find(|player| player.folded_name() == wanted)
        .cloned()
}

/// Gives a number to each player who has the name of one before them.
fn number_namesakes(players: &mut [Player]) {
    let mut taken: HashSet<_> = players.iter().map(Player::folded_name).collect();
    let mut seen = HashSet::new();
    for player in players {
        if !seen.insert(player.folded_name())
            && let Some(name) = player.name
        {
            let mut numbered = (2..).map(|number| name.numbered(number));
            player.name = numbered.find(|name| taken.insert(name.folded()));
        }
    }
}
