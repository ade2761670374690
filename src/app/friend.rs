//! Begins and ends a match over a network, and passes its games to the screens.
use super::App;
use super::state::Layer;
use crate::model::invitation::Invitation;
use crate::model::message::Message;
use crate::model::record::{Id, Record};
use crate::pages::friend::{InvitationPage, JoinPage};
use crate::play::{FriendMatch, Phase};
use crate::screen::{Hosting, Input, Moment, Screen};

impl App {
    /// Listens for a guest, and shows the invitation.
    pub fn host(&mut self, hosting: Hosting, at: Moment) -> Result<(), Message> {
        let game = self.game_list.named(hosting.game)?;
        let variant =
            game.variant_label(&game.start(&hosting.settings, Default::default()).variant);
        let (friend, addresses) = FriendMatch::host(self.game_list, self.player.name, hosting)?;
        self.enter_menu(at);
        self.screens.open_page(Box::new(InvitationPage::new(
            game.name(),
            variant,
            addresses,
        )));
        self.keep_friend(friend);
        Ok(())
    }

    /// Joins a host for the `join` command, which fails if that does.
    pub fn join(&mut self, invitation: Invitation, at: Moment) -> Result<(), Message> {
        self.enter_menu(at);
        self.screens
            .open_page(Box::new(JoinPage::for_command(&invitation)));
        self.dial(invitation)
    }

    /// Goes back into the unfinished game that has this code, or else asks the host for a new one.
    pub(super) fn dial(&mut self, invitation: Invitation) -> Result<(), Message> {
        let is_its_game = |record: &Record| {
            record
                .access()
                .is_some_and(|access| !access.is_host && access.code == invitation.code)
        };
        let unfinished = self.store.unfinished().into_iter().find(is_its_game);
        let Some(mut record) = unfinished.and_then(|record| self.store.resume(&record.id)) else {
            self.keep_friend(FriendMatch::join(
                self.game_list,
                self.player.name,
                invitation,
                Id::fresh(),
            ));
            return Ok(());
        };
        // The host may have come back at another address.
        if let Some(access) = record.access_mut() {
            access.address = invitation.address;
        }
        self.resume_with_friend(record)
    }

    pub(super) fn resume_with_friend(&mut self, mut record: Record) -> Result<(), Message> {
        let friend = FriendMatch::resume(self.game_list, self.player.name, &mut record)?;
        self.enter_game_with_friend(record)?;
        self.keep_friend(friend);
        Ok(())
    }

    fn keep_friend(&mut self, mut friend: FriendMatch) {
        self.jobs.extend(friend.take_jobs());
        self.friend = Some(friend);
    }

    /// The game is saved at once, so that either side can come back to it.
    fn enter_game_with_friend(&mut self, record: Record) -> Result<(), Message> {
        self.enter_game(record.clone(), Phase::Begun, None)?;
        self.store.save(record);
        Ok(())
    }

    /// Takes in what the other machine has sent. It is called before each frame.
    pub(super) fn follow_friend(&mut self, at: Moment) {
        let Some(friend) = &mut self.friend else {
            return;
        };
        let next_game = friend.advance();
        self.jobs.extend(friend.take_jobs());
        if let Some(record) = next_game {
            self.send(Input::Hidden, at);
            if let Err(problem) = self.enter_game_with_friend(record) {
                self.enter_menu(at);
                self.alerts.notify(problem);
            }
        } else if self.covered_game_with_friend().is_some() {
            self.drive_screen(Layer::STATE, at, |game, cx| game.tick(cx));
        }
    }

    /// A game with a friend that a page covers. It goes on all the same.
    pub(super) fn covered_game_with_friend(&self) -> Option<&dyn Screen> {
        self.screens
            .covered_game()
            .filter(|_| self.friend.is_some())
    }

    pub(super) fn leave_friend(&mut self) {
        drop(self.friend.take().map(FriendMatch::leave));
    }
}
