//! Begins and ends a match over a network, and stands between it, its link and the screens.

mod wire;

use std::net::SocketAddr;

pub use self::wire::Wire;
use crate::app::App;
use crate::app::state::Layer;
use crate::config::keymap::Action;
use crate::model::friend::{CallOff, label_of};
use crate::model::invitation::{AccessCode, Invitation};
use crate::model::message::{Message, msg};
use crate::model::record::Record;
use crate::net::{self, Reach};
use crate::pages::friend::{InvitationPage, JoinPage};
use crate::play::{FriendMatch, Phase};
use crate::screen::{Hosting, Input, Moment, Screen};

impl App {
    /// Listens for a guest, and shows the invitation.
    pub fn host(&mut self, hosting: Hosting, at: Moment) -> Result<(), Message> {
        let game = self.game_list.named(hosting.game)?;
        let variant =
            game.variant_label(&game.start(&hosting.settings, Default::default()).variant);
        let address = hosting.listen.unwrap_or(wire::USUAL_ADDRESS.into());
        let (wire, bound) = Wire::listen(address, hosting.listen.is_none(), AccessCode::fresh())?;
        let mut friend = FriendMatch::host(self.game_list, wire.invitation.clone(), &hosting);
        let addresses = advertise(&mut friend, bound, wire.invitation.code);
        self.enter_menu(at);
        self.screens.open_page(Box::new(InvitationPage::new(
            game.name(),
            variant,
            addresses,
        )));
        (self.friend, self.wire) = (Some(friend), Some(wire));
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
            let mut friend =
                FriendMatch::join(self.game_list, invitation.clone(), self.store.last_match());
            friend.own_name = self.player.name;
            let wire = Wire::dial(invitation, &friend);
            (self.friend, self.wire) = (Some(friend), Some(wire));
            return Ok(());
        };
        // The host may have come back at another address.
        if let Some(access) = record.access_mut() {
            access.address = invitation.address;
        }
        self.resume_with_friend(record)
    }

    pub(super) fn resume_with_friend(&mut self, mut record: Record) -> Result<(), Message> {
        let access = record.access_mut().ok_or(msg!("game-damaged"))?;
        let code = access.code;
        let mut listening = None;
        if access.is_host {
            let address = access.address.parse().map_err(|_| msg!("game-damaged"))?;
            let (_, bound) = listening.insert(Wire::listen(address, true, code)?);
            access.address = bound.to_string();
        }
        let invitation = Invitation {
            address: access.address.clone(),
            code,
        };
        let mut friend = FriendMatch::resume(self.game_list, &record)?;
        friend.own_name = self.player.name;
        let wire = match listening {
            Some((wire, bound)) => {
                advertise(&mut friend, bound, code);
                wire
            }
            None => Wire::dial(invitation, &friend),
        };
        self.enter_game_with_friend(record)?;
        (self.friend, self.wire) = (Some(friend), Some(wire));
        Ok(())
    }

    /// The game is saved at once, so that either side can come back to it.
    fn enter_game_with_friend(&mut self, record: Record) -> Result<(), Message> {
        self.enter_game(record.clone(), Phase::Begun, None)?;
        self.add_newcomer();
        self.store.save(record);
        Ok(())
    }

    /// Takes in what the other machine has sent. It is called before the screen has its turn.
    pub(super) fn hear_friend(&mut self, at: Moment) {
        let Some(friend) = &mut self.friend else {
            return;
        };
        friend.own_name = self.player.name;
        if let Some(wire) = &mut self.wire {
            wire.deliver(friend, at.now);
        }
        if let Some(record) = friend.advance(at.now) {
            self.send(Input::Hidden, at);
            if let Err(problem) = self.enter_game_with_friend(record) {
                self.enter_menu(at);
                self.alerts.notify(problem);
            }
        } else if self.covered_game_with_friend().is_some() {
            self.drive_screen(Layer::STATE, at, |game, cx| game.tick(cx));
        }
    }

    /// Does what the match asks for. It is called after the screen has had its turn, and has saved.
    pub(super) fn answer_friend(&mut self) {
        let Some(friend) = &mut self.friend else {
            return;
        };
        let output = friend.take_output();
        self.jobs.extend(output.jobs);
        self.wants_bell |= output.rings_the_bell && self.ui.bell;
        #[cfg(test)]
        self.sent.extend(output.messages.clone());
        if let Some(wire) = &mut self.wire {
            wire.send(output.messages, friend.is_connected());
        }
        self.wire.take_if(|_| friend.has_given_up());
    }

    /// Ends the match's game. The friend may have ended it, and a key that was meant for it must then
    /// not act on its result.
    pub(super) fn end_game_with_friend(&mut self, record: &Record, at: Moment) {
        if let Some(friend) = &mut self.friend
            && let Some(last) = friend.end_game(record, at.now)
        {
            self.store.keep_last_match(&last);
            self.screens.last_select = Some(at.now);
        }
    }

    /// Calls off an unfinished game that is being discarded, so that the friend can be told later.
    pub(super) fn call_off(&self, record: &mut Record) -> Option<FriendMatch> {
        let friend = FriendMatch::resume(self.game_list, record).ok();
        record.remote.as_mut()?.called_off = Some(CallOff::ByThePlayer);
        friend
    }

    /// A game with a friend that a page covers. It takes the friend's moves all the same.
    pub(super) fn covered_game_with_friend(&self) -> Option<&dyn Screen> {
        self.friend.as_ref().and(self.screens.covered_game())
    }

    /// The friend's offer, while a page such as the review covers the result that shows it.
    pub(super) fn covered_offer(&self) -> Option<Message> {
        let contact = &self.friend.as_ref()?.contact;
        let game = contact.offer.clone()?;
        self.screens.is_result_covered().then(|| {
            msg!(
                "friend-offers-behind",
                name = label_of(contact.name),
                game = game,
                key = self.ui.key(Action::Back)
            )
        })
    }

    /// Says goodbye, and returns the link that is still sending that.
    pub(super) fn leave_friend(&mut self) -> Option<Wire> {
        let last_words = self.friend.take()?.leave();
        #[cfg(test)]
        self.sent.extend(last_words.clone());
        let mut wire = self.wire.take()?;
        wire.send(last_words, true);
        Some(wire)
    }
}

/// Gives a host the command for its guest, and returns the addresses that the guest can use.
fn advertise(
    host: &mut FriendMatch,
    bound: SocketAddr,
    code: AccessCode,
) -> (Vec<SocketAddr>, Reach) {
    let (addresses, reach) = net::addresses_for(bound);
    host.contact.command = Some(
        Invitation {
            address: addresses[0].to_string(),
            code,
        }
        .command(),
    );
    (addresses, reach)
}
