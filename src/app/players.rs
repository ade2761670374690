//! The app's part in sharing an arcade: who is playing, and the high scores of them all.

use super::App;
use crate::model::message::{Message, msg};
use crate::model::people::Name;
use crate::pages::menu::Menu;
use crate::pages::scores::{PlayerHistory, ScoresPage};
use crate::screen::{Go, Moment, Naming};
use crate::store::{HighScores, Player};
use crate::training::Ledger;

impl App {
    pub(super) fn other_players(&self) -> Vec<Player> {
        let mut players = self.players.all();
        players.retain(|player| *player != self.player);
        players
    }

    /// Puts together the scores of all the players, as they were last summed up.
    pub(super) fn read_high_scores(&mut self) {
        self.high_scores = HighScores::default();
        self.high_scores
            .add(&self.player, &self.store.known_scores());
        for other in self.other_players() {
            self.high_scores.add(&other, &other.store().known_scores());
        }
    }

    pub(super) fn open_scores(&mut self, at: Moment) {
        let mut histories = vec![PlayerHistory {
            player: self.player.clone(),
            games: self.store.history(),
        }];
        histories.extend(
            self.other_players()
                .into_iter()
                .map(|player| PlayerHistory {
                    games: player.store().history(),
                    player,
                }),
        );
        let page = ScoresPage::new(self.game_list, &histories, &self.player, at.wall);
        self.screens.open_page(Box::new(page));
    }

    pub(super) fn switch_to(&mut self, player: Player, at: Moment) -> Result<(), Message> {
        self.stop_examining();
        self.store.retry();
        // What the disk has refused lives only in this player's store.
        if self.not_saved_warning().is_some() {
            return Err(msg!("player-has-unsaved"));
        }
        self.store = player.store();
        self.player = player;
        self.surveying = None;
        self.ledger = Ledger::default();
        self.screens.menu = Menu::default();
        self.enter_menu(at);
        self.players.choose(&self.player)
    }

    pub(super) fn give_name(
        &mut self,
        naming: Naming,
        name: Name,
        at: Moment,
    ) -> Result<(), Message> {
        if naming == Naming::NewPlayer {
            self.players.check_free(name, None)?;
            let player = self.players.newcomer(name);
            self.players.add(&player)?;
            return self.switch_to(player, at);
        }
        self.players.check_free(name, Some(&self.player))?;
        self.player = self.players.rename(&self.player, name)?;
        self.read_high_scores();
        self.go(Go::Back, at)
    }
}
