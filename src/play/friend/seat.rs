//! The ways into a match, who gets its other seat, and why a connection is refused.

use std::time::Instant;

use super::protocol::{BadHello, Hello, NewGame, VERSION, Wish, encode};
use super::round::Round;
use super::{FriendMatch, Link, Offer, Output, Role};
use crate::model::contact::{Contact, FriendsGame, Presence};
use crate::model::friend::MatchScore;
use crate::model::invitation::Invitation;
use crate::model::last_match::LastMatch;
use crate::model::message::{Message, msg};
use crate::model::record::{Id, Record};
use crate::play::GameList;
use crate::screen::Hosting;

impl FriendMatch {
    fn new(game_list: GameList, role: Role, invitation: Invitation, wish: Option<Wish>) -> Self {
        Self {
            game_list,
            role,
            own_name: None,
            invitation,
            link: Link::Down,
            round: Round::missed(0, MatchScore::default()),
            wish,
            friends_stance: None,
            sent_stance: None,
            dealing: None,
            last_activity: None,
            contact: Contact::default(),
            output: Output::default(),
        }
    }

    /// `invitation` has the address that the host listens at.
    pub fn host(game_list: GameList, invitation: Invitation, plan: &Hosting) -> Self {
        let offer = Offer {
            game: plan.game.into(),
            rules: plan.settings.to_stored(),
        };
        Self::new(
            game_list,
            Role::Host { seed: plan.seed },
            invitation,
            Some(Wish::Game(offer)),
        )
    }

    /// A guest whose `last` match has this code goes on with that, and so can tell how its game ended.
    pub fn join(game_list: GameList, invitation: Invitation, last: Option<LastMatch>) -> Self {
        let last = last.filter(|last| !last.access.is_host && last.access.code == invitation.code);
        let mut joined = Self::new(game_list, Role::Guest, invitation, Some(Wish::Any));
        joined.contact.guest = Some(Id::fresh());
        if let Some(LastMatch {
            access,
            score,
            moves,
            finished_ms,
            report,
            ..
        }) = last
        {
            joined.contact.guest = Some(access.guest);
            joined.round = Round {
                number: access.round,
                score,
                salt: access.salt,
                moves,
                finished_ms,
                report: Some(report),
                ..Round::default()
            };
            joined.count_score();
        }
        joined
    }

    /// Takes up the match of an unfinished game.
    pub fn resume(game_list: GameList, record: &Record) -> Result<Self, Message> {
        let (remote, access) = record
            .remote
            .as_ref()
            .zip(record.access())
            .ok_or(msg!("game-damaged"))?;
        let role = if access.is_host {
            Role::Host { seed: None }
        } else {
            Role::Guest
        };
        let invitation = Invitation {
            address: access.address.clone(),
            code: access.code,
        };
        let mut resumed = Self::new(game_list, role, invitation, None);
        let game = game_list.named(&record.game)?;
        let (moves, friends_moves) = game.moves_exchanged(record)?;
        resumed.round = Round {
            number: access.round,
            // Only a host sends it, and so it is as a host counts.
            game: Some(NewGame {
                round: access.round,
                score: remote.score,
                ..game.as_new_game(record)?
            }),
            score: remote.score,
            salt: access.salt,
            moves,
            is_ready: access.started.is_some(),
            ..Round::default()
        };
        resumed.contact = Contact {
            name: remote.name,
            guest: Some(access.guest.clone()),
            score: remote.score,
            game: FriendsGame {
                moves: friends_moves,
                ..FriendsGame::default()
            },
            ..Contact::default()
        };
        Ok(resumed)
    }

    /// The first message of each of a guest's connections.
    pub fn hello(&self) -> Vec<u8> {
        encode(&Hello {
            version: VERSION,
            name: self.own_name,
            guest: self.contact.guest.clone(),
        })
    }

    /// Takes the first message of a new connection. If that is admitted, it takes the place of any
    /// other. If not, the error has any answer to send on it before it is closed.
    pub fn greet(&mut self, hello: &[u8], now: Instant) -> Result<(), Option<Vec<u8>>> {
        let hello = Hello::read(hello);
        let hello = if self.is_host() {
            self.admit_guest(hello).map_err(Some)?
        } else {
            self.admit_host(hello).ok_or(None)?
        };
        // A link that has only mended is no news.
        let has_come = self.contact.presence != Presence::Unreached || self.last_activity.is_none();
        self.output.rings_the_bell |=
            has_come && self.link == Link::Down && (self.is_host() || self.round.number > 0);
        self.last_activity.get_or_insert(now);
        self.disconnect();
        self.link = Link::Up;
        self.contact.name = hello.name.filter(|name| !name.is_blank());
        self.contact.presence = Presence::Present;
        self.output.messages.clear();
        if self.is_host() {
            self.output.messages.push(self.hello());
        }
        self.send_round();
        Ok(())
    }

    fn admit_guest(&mut self, hello: Result<Hello, BadHello>) -> Result<Hello, Vec<u8>> {
        if let (Err(BadHello::OtherVersion(reason)), Link::Down) = (&hello, self.link) {
            self.contact.presence = Presence::Failed(reason.clone());
        }
        let Some(hello) = hello
            .ok()
            .filter(|hello| hello.guest.is_some() && self.may_sit(hello))
        else {
            return Err(encode(&Hello {
                version: VERSION,
                name: None,
                guest: None,
            }));
        };
        let is_someone_else = hello.guest != self.contact.guest && hello.name != self.contact.name;
        if is_someone_else && self.contact.guest.is_some() {
            self.round = Round::missed(self.round.number.saturating_add(1), MatchScore::default());
            self.contact.game = FriendsGame::default();
            self.contact.score = MatchScore::default();
        }
        self.contact.guest.clone_from(&hello.guest);
        Ok(hello)
    }

    /// The seat is kept for a guest who is connected, or who has a game to come back to. One who was
    /// stopped before saving that has lost its id, and is known by name until a first move.
    fn may_sit(&self, hello: &Hello) -> bool {
        let has_moved = !self.contact.game.moves.is_empty();
        let is_free = !self.round.is_in_play() || (!has_moved && hello.name == self.contact.name);
        hello.guest == self.contact.guest || (!self.is_connected() && is_free)
    }

    fn admit_host(&mut self, hello: Result<Hello, BadHello>) -> Option<Hello> {
        let refusal = match hello {
            Ok(hello) if hello.guest == self.contact.guest => return Some(hello),
            Ok(_) => msg!("join-full"),
            Err(BadHello::OtherVersion(reason)) => reason,
            Err(BadHello::Malformed) => msg!("join-garbled"),
        };
        self.give_up(refusal);
        None
    }

    /// Whether this side has a game on its screen, for which the host may come back.
    pub fn has_a_game(&self) -> bool {
        self.round.game.is_some()
    }
}
