//! What the roster adds up to: each player's name, and whose everything is.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::roster::{Deed, Entry};
use crate::model::briefs::IdKey;
use crate::model::format::stable_hash;
use crate::model::name::{Name, PlayerId};
use crate::store::claim::Claim;
use crate::store::holdings::Holdings;

#[derive(Default)]
pub struct Facts {
    /// Each player's name, in the order in which they got them.
    pub names: Vec<(PlayerId, Name)>,
    /// The name that each was added under.
    pub first_names: BTreeMap<PlayerId, Name>,
    merged_into: BTreeMap<PlayerId, PlayerId>,
    pub removed_players: BTreeSet<PlayerId>,
    pub removed_games: Arc<FxHashSet<IdKey>>,
    /// The claims, oldest first.
    pub claims: Vec<(PlayerId, Arc<Claim>)>,
    /// See [`Holdings::signature`].
    pub signature: u64,
}

impl Facts {
    /// Takes in the entry that follows all those before.
    pub fn add(&mut self, entry: &Entry) {
        for deed in &entry.deeds {
            self.apply(deed, entry);
        }
        let moves_games = |deed: &Deed| match deed {
            Deed::Claim { player } => *player != PlayerId::unnamed(),
            Deed::Merge { .. } | Deed::RemoveGames(_) | Deed::RestoreGames(_) => true,
            _ => false,
        };
        if entry.deeds.iter().any(moves_games) {
            self.signature ^= stable_hash(entry.id.as_str().bytes());
        }
    }

    fn apply(&mut self, deed: &Deed, entry: &Entry) {
        match *deed {
            Deed::Add { player, name } => {
                self.first_names.entry(player).or_insert(name);
                if !self.is_known(player) {
                    self.names.push((player, name));
                }
            }
            Deed::Rename { player, name } => {
                self.names.retain(|(known, _)| *known != player);
                self.names.push((player, name));
            }
            // Two machines may have merged the same two in opposite directions.
            Deed::Merge { player, into } if self.chain_from(into).any(|id| id == player) => {}
            Deed::Merge { player, into } => _ = self.merged_into.insert(player, into),
            Deed::Remove { player } => _ = self.removed_players.insert(player),
            Deed::Restore { player } => _ = self.removed_players.remove(&player),
            Deed::Claim { player } => self
                .claims
                .extend(entry.claim.clone().map(|claim| (player, claim))),
            Deed::RemoveGames(ref ids) => {
                Arc::make_mut(&mut self.removed_games).extend(ids.iter().map(IdKey::of))
            }
            Deed::RestoreGames(ref ids) => {
                for id in ids {
                    Arc::make_mut(&mut self.removed_games).remove(&IdKey::of(id));
                }
            }
        }
    }

    pub fn is_known(&self, player: PlayerId) -> bool {
        self.names.iter().any(|(known, _)| *known == player)
    }

    /// Who a player now is, after any merges.
    pub fn resolve(&self, player: PlayerId) -> PlayerId {
        self.chain_from(player).last().unwrap_or(player)
    }

    /// The players who were merged straight into this one.
    pub fn merged_into(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> {
        self.merged_into
            .iter()
            .filter(move |&(_, &into)| into == player)
            .map(|(&from, _)| from)
    }

    /// The players who began as the unnamed one, the earliest first.
    pub fn heirs(&self) -> impl DoubleEndedIterator<Item = PlayerId> {
        let claimants = self.claims.iter().map(|&(player, _)| player);
        claimants
            .filter(|&player| player != PlayerId::unnamed())
            .map(|player| self.resolve(player))
    }

    pub fn holdings(&self, data: &Path, player: PlayerId) -> Arc<Holdings> {
        let merged = self
            .merged_into
            .keys()
            .copied()
            .filter(|&from| self.resolve(from) == player);
        let ids = [player].into_iter().chain(merged).collect();
        Holdings::new(
            data,
            ids,
            &self.claims,
            self.removed_games.clone(),
            self.signature,
        )
        .into()
    }

    fn chain_from(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> {
        std::iter::successors(Some(player), |id| self.merged_into.get(id).copied())
    }
}
