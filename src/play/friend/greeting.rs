//! Who gets the other seat of a match, and why a connection is refused.
use std::io::ErrorKind;

use super::protocol::{BadHello, Hello, VERSION, encode};
use super::{FriendMatch, Round};
use crate::model::friend::Presence;
use crate::model::message::msg;
use crate::net::{Connection, DialFailure};

/// A guest who has no game yet gives up after this many tries.
const MOST_FIRST_DIALS: usize = 3;

impl FriendMatch {
    /// Answers the first message of a connection, which is closed unless it is kept.
    pub(super) fn greet(&mut self, connection: Connection, hello: &[u8]) {
        let hello = Hello::read(hello);
        let admitted = if self.plan.is_some() {
            self.greet_guest(&connection, hello)
        } else {
            self.greet_host(hello)
        };
        if let Some(hello) = admitted {
            self.contact.name = hello.name.filter(|name| !name.is_blank());
            self.contact.presence = Presence::Present;
            self.contact.wants_another = false;
            self.connection = Some(connection);
            self.send_round();
        }
    }

    fn greet_guest(
        &mut self,
        connection: &Connection,
        hello: Result<Hello, BadHello>,
    ) -> Option<Hello> {
        if let (Err(BadHello::OtherVersion(reason)), None) = (&hello, &self.connection) {
            self.contact.presence = Presence::Failed(reason.clone());
        }
        let admitted = hello
            .ok()
            .filter(|hello| hello.guest.is_some() && self.may_sit(hello));
        let guest = admitted.as_ref().and_then(|hello| hello.guest.clone());
        let name = self.own_name.filter(|_| guest.is_some());
        connection.send(encode(&Hello {
            version: VERSION,
            name,
            guest: guest.clone(),
        }));

        let hello = admitted?;
        // A guest who was stopped between two games comes back with a new id.
        if guest != self.contact.guest && !self.round.is_in_play {
            let score = Some(self.round.score).filter(|_| hello.name == self.contact.name);
            self.round = Round {
                score: score.unwrap_or_default(),
                ..Round::default()
            };
        }
        self.contact.guest = guest;
        Some(hello)
    }

    /// The seat is kept for a guest who is connected, or who has a game to come back to. One who was
    /// stopped before saving that has lost its id, and is known by name until a first move.
    fn may_sit(&self, hello: &Hello) -> bool {
        let has_moved = self.round.has_friend_moved || !self.contact.moves.is_empty();
        let is_free = !self.round.is_in_play || (!has_moved && hello.name == self.contact.name);
        hello.guest == self.contact.guest || (self.connection.is_none() && is_free)
    }

    fn greet_host(&mut self, hello: Result<Hello, BadHello>) -> Option<Hello> {
        let refusal = match hello {
            Ok(hello) if hello.guest == self.contact.guest => return Some(hello),
            Ok(_) => msg!("join-full"),
            Err(BadHello::OtherVersion(reason)) => reason,
            Err(BadHello::Malformed) => msg!("join-garbled"),
        };
        self.give_up(refusal);
        None
    }

    /// A guest who has had a game keeps trying, since the host may come back to it.
    pub(super) fn note_failed_dial(&mut self, failure: DialFailure) {
        self.failed_dials += 1;
        let has_had_a_game = self.round.offer.is_some();
        match failure {
            DialFailure::WrongCode if has_had_a_game => {
                self.contact.presence = Presence::Failed(msg!("friend-hosts-another"));
            }
            DialFailure::WrongCode => self.give_up(msg!("join-wrong-code")),
            DialFailure::NoAnswer(error)
                if !has_had_a_game && self.failed_dials >= MOST_FIRST_DIALS =>
            {
                let cause = match error.kind() {
                    ErrorKind::ConnectionRefused => "refused",
                    ErrorKind::TimedOut | ErrorKind::WouldBlock => "silent",
                    ErrorKind::UnexpectedEof
                    | ErrorKind::InvalidData
                    | ErrorKind::ConnectionReset => "other",
                    _ => "unknown",
                };
                self.give_up(msg!(
                    "join-no-answer",
                    address = &self.address,
                    cause = cause,
                    detail = &error
                ));
            }
            DialFailure::NoAnswer(_) => {}
        }
    }
}
