//! The app's part in sharing an arcade: who is playing, and changes to the roster.

use super::App;
use crate::config::keymap::Action;
use crate::config::names::nearest;
use crate::model::message::{Message, msg};
use crate::model::name::Name;
use crate::model::record::Record;
use crate::pages::menu::Menu;
use crate::screen::{Go, Moment, Naming};
use crate::store::{Player, RosterChange, Store};
use crate::training::Ledger;

impl App {
    /// Every player but the one who is playing, each with their store.
    pub(super) fn other_players(&self) -> Vec<(Player, Store)> {
        let others = self
            .players
            .all()
            .iter()
            .filter(|&player| *player != self.player);
        others
            .map(|player| (player.clone(), self.players.store(player)))
            .collect()
    }

    /// Tells someone who gave a new name that it is new, in case it was a slip.
    pub fn greet_newcomer(&mut self) {
        if self.players.is_newcomer(&self.player) {
            let names: Vec<_> = self
                .players
                .all()
                .iter()
                .filter_map(|player| player.name)
                .collect();
            let name = self.player.label();
            self.alerts.announce(
                match nearest(&self.player.plain_name(), names.iter().map(Name::as_str)) {
                    Some(near) => msg!("player-new-but-near", name = name, near = near),
                    None => msg!("player-new", name = name),
                },
            );
        }
    }

    /// Adds a newcomer, now that something of theirs is stored. If the disk refuses, it refuses that
    /// too, and says so.
    pub(super) fn add_newcomer(&mut self) {
        if self.players.is_newcomer(&self.player) {
            let _ = self.players.apply(RosterChange::Add(self.player.clone()));
        }
    }

    /// Notes which players the two people at the keyboard are, so that a rename cannot change it.
    pub(super) fn seat_players(&self, record: &mut Record) {
        for person in record.tally.iter_mut().flat_map(|tally| &mut tally.people) {
            if let (Some(name), None) = (person.name, person.player) {
                person.player = self.players.named(name).ok().map(|player| player.id);
            }
        }
    }

    /// Takes in what other windows have done to the players, and says whether there was anything.
    pub(super) fn refresh_players(&mut self) -> bool {
        let has_changed = self.players.refresh();
        if has_changed {
            self.follow_roster();
        }
        has_changed
    }

    /// Goes on as whoever the player now is, with whatever is now theirs.
    fn follow_roster(&mut self) {
        if let Some(player) = self.players.find(self.player.id) {
            self.player = player;
        }
        if self.store.follow(&self.players, &self.player) {
            self.stop_examining();
            self.catching_up = None;
            self.ledger = Ledger::default();
            self.ledger.read(&mut self.store);
            self.store.catch_up();
            self.other_players()
                .iter_mut()
                .for_each(|(_, store)| store.catch_up());
        }
        self.read_high_scores();
        self.read_rush_scores();
    }

    /// Someone who has been removed plays their game out, and then gives way.
    pub(super) fn replace_removed_player(&mut self) {
        if self.players.removed().contains(&self.player) && self.not_saved_warning().is_none() {
            self.play_as(self.players.current());
            self.read_high_scores();
        }
    }

    fn play_as(&mut self, player: Player) {
        self.stop_examining();
        self.store = self.players.store(&player);
        self.player = player;
        self.catching_up = None;
        self.ledger = Ledger::default();
        self.screens.menu = Menu::default();
    }

    pub(super) fn switch_to(&mut self, player: Player, at: Moment) -> Result<(), Message> {
        self.store.retry();
        // What the disk has refused lives only in this player's store.
        if self.not_saved_warning().is_some() {
            return Err(msg!("player-has-unsaved"));
        }
        self.play_as(player);
        self.enter_menu(at);
        self.players.choose(&self.player)
    }

    pub(super) fn give_name(
        &mut self,
        naming: Naming,
        name: Name,
        at: Moment,
    ) -> Result<(), Message> {
        if let Naming::Renaming(player) = naming {
            self.change_roster(RosterChange::Rename(*player, name))?;
            return self.go(Go::Back, at);
        }
        let player = self.players.newcomer(name);
        self.change_roster(RosterChange::Add(player.clone()))?;
        self.switch_to(player, at)
    }

    pub(super) fn change_roster(&mut self, change: RosterChange) -> Result<(), Message> {
        self.players.check(&change)?;
        let is_a_removed_game = matches!(change, RosterChange::RemoveGames(_));
        self.players.apply(change)?;
        self.follow_roster();
        self.replace_removed_player();
        if is_a_removed_game {
            self.alerts
                .announce(msg!("game-removed", key = self.ui.key(Action::Undo)));
        }
        Ok(())
    }
}
