//! Which of the stored originals are one player's.
//!
//! No file is ever moved from one player to another. A player has a folder of their own, the folders
//! of those who were merged into them, and a share of the top of the data folder. That is where the
//! first player stores everything while they have no name, and a [`Claim`] says what of it has since
//! become someone's.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::claim::{Claim, Original};
use crate::model::briefs::IdKey;
use crate::model::name::PlayerId;

pub struct Holdings {
    data: PathBuf,
    /// The player, and then all who were merged into them.
    ids: Vec<PlayerId>,
    own_claims: Vec<Arc<Claim>>,
    other_claims: Vec<Arc<Claim>>,
    removed: Arc<FxHashSet<IdKey>>,
    /// It changes whenever any of the above does, which outdates what was summed up before.
    pub signature: u64,
}

impl Holdings {
    /// `ids` has the player first.
    pub fn new(
        data: &Path,
        ids: Vec<PlayerId>,
        claims: &[(PlayerId, Arc<Claim>)],
        removed: Arc<FxHashSet<IdKey>>,
        signature: u64,
    ) -> Self {
        let (mut own_claims, mut other_claims) = (Vec::new(), Vec::new());
        // The unnamed player has whatever nobody else has claimed, and so needs no claim.
        for (owner, claim) in claims
            .iter()
            .filter(|(owner, _)| *owner != PlayerId::unnamed())
        {
            let claims = if ids.contains(owner) {
                &mut own_claims
            } else {
                &mut other_claims
            };
            claims.push(claim.clone());
        }
        Self {
            data: data.into(),
            ids,
            own_claims,
            other_claims,
            removed,
            signature,
        }
    }

    /// All that is in one folder.
    pub fn of_folder(folder: &Path) -> Arc<Self> {
        Arc::new(Self::new(
            folder,
            vec![PlayerId::unnamed()],
            &[],
            Arc::default(),
            0,
        ))
    }

    /// The folder that the player's new originals and their caches go into.
    pub fn home(&self) -> PathBuf {
        folder_of(&self.data, self.ids[0])
    }

    /// Every folder that holds any of the player's originals, their home first.
    pub fn folders(&self) -> impl Iterator<Item = PathBuf> {
        let own = self.ids.iter().map(|&id| folder_of(&self.data, id));
        own.chain(self.former_home().map(PathBuf::from))
    }

    /// The top of the data folder, for a player who began there and has a name now.
    pub fn former_home(&self) -> Option<&Path> {
        (!self.own_claims.is_empty() && !self.is_unnamed()).then_some(&self.data)
    }

    /// The folder of another player. It gives `None` for this one.
    pub fn folder_of_another(&self, player: PlayerId) -> Option<PathBuf> {
        (!self.ids.contains(&player)).then(|| folder_of(&self.data, player))
    }

    /// Whether an original in one of the [folders](Self::folders) is the player's.
    pub fn owns(&self, folder: &Path, original: Original) -> bool {
        let is_among = |claims: &[Arc<Claim>]| claims.iter().any(|claim| claim.has(original));
        folder != self.data
            || is_among(&self.own_claims)
            || (self.is_unnamed() && !is_among(&self.other_claims))
    }

    pub fn is_removed(&self, game: IdKey) -> bool {
        self.removed.contains(&game)
    }

    fn is_unnamed(&self) -> bool {
        self.ids.contains(&PlayerId::unnamed())
    }
}

pub fn folder_of(data: &Path, player: PlayerId) -> PathBuf {
    if player == PlayerId::unnamed() {
        data.into()
    } else {
        data.join("players").join(player.as_str())
    }
}
