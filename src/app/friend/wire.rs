//! Carries the messages of a match over a real link.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Instant;

use crate::model::contact::Presence;
use crate::model::invitation::{AccessCode, Invitation, USUAL_PORT};
use crate::model::message::{Message, msg};
use crate::net::{self, Connection, DialFailure, Event, Link};
use crate::play::FriendMatch;
use crate::screen::Job;

/// Where a host listens unless it is told otherwise. Tests that press keys at random reach this too,
/// and no test may be open to the network.
pub const USUAL_ADDRESS: (Ipv4Addr, u16) = if cfg!(test) {
    (Ipv4Addr::LOCALHOST, 0)
} else {
    (Ipv4Addr::UNSPECIFIED, USUAL_PORT)
};
/// A guest who has no game yet gives up after this many tries.
const MOST_FIRST_DIALS: usize = 3;

pub struct Wire {
    link: Link,
    /// The work of the link's threads, until the loop has taken it.
    pub job: Option<Job>,
    connection: Option<Connection>,
    /// Where the host listens or where the guest reaches it, and the code.
    pub invitation: Invitation,
    failed_dials: usize,
}

impl Wire {
    fn new((link, job): (Link, Job), invitation: Invitation) -> Self {
        Self {
            link,
            job: Some(job),
            connection: None,
            invitation,
            failed_dials: 0,
        }
    }

    /// Listens at `address`, and returns where it really does. If the port is taken and
    /// `any_port_will_do`, that is a free one.
    pub fn listen(
        address: SocketAddr,
        any_port_will_do: bool,
        code: AccessCode,
    ) -> Result<(Self, SocketAddr), Message> {
        let failure = |error| {
            msg!(
                "host-cannot-listen",
                address = address.to_string(),
                cause = &error
            )
        };
        let listener = net::bind(address, any_port_will_do).map_err(failure)?;
        let bound = listener.local_addr().map_err(failure)?;
        Ok((
            Self::new(
                Link::host(listener, code),
                Invitation {
                    address: bound.to_string(),
                    code,
                },
            ),
            bound,
        ))
    }

    pub fn dial(invitation: Invitation, guest: &FriendMatch) -> Self {
        Self::new(Link::guest(invitation.clone(), guest.hello()), invitation)
    }

    /// Hands the match all that has happened on the link.
    pub fn deliver(&mut self, to: &mut FriendMatch, now: Instant) {
        for event in self.link.take_events() {
            let current = self.connection.as_ref().map(|connection| connection.id);
            match event {
                Event::Opened(connection, hello) => match to.greet(&hello, now) {
                    Ok(()) => (self.connection, self.failed_dials) = (Some(connection), 0),
                    Err(answer) => answer.into_iter().for_each(|it| connection.send(it)),
                },
                Event::Received(id, bytes) if Some(id) == current => to.receive(&bytes, now),
                Event::Closed(id) if Some(id) == current => to.disconnect(),
                Event::Received(..) | Event::Closed(_) => {}
                Event::Failed(failure) => self.note_failed_dial(failure, to),
            }
        }
    }

    /// Sends messages, and then closes the connection unless it `stays_open`.
    pub fn send(&mut self, messages: Vec<Vec<u8>>, stays_open: bool) {
        if let Some(connection) = &self.connection {
            messages
                .into_iter()
                .for_each(|message| connection.send(message));
        }
        self.connection.take_if(|_| !stays_open);
    }

    /// Waits a moment for what was sent, since the program is ending.
    pub fn close_before_exit(self) {
        self.connection
            .into_iter()
            .for_each(Connection::close_before_exit);
    }

    /// A guest who has had a game keeps trying, since the host may come back to it.
    fn note_failed_dial(&mut self, failure: DialFailure, guest: &mut FriendMatch) {
        self.failed_dials += 1;
        match failure {
            DialFailure::WrongCode if guest.has_a_game() => {
                guest.contact.presence = Presence::Failed(msg!("friend-hosts-another"))
            }
            DialFailure::WrongCode => guest.give_up(msg!("join-wrong-code")),
            DialFailure::NoAnswer(error)
                if !guest.has_a_game() && self.failed_dials >= MOST_FIRST_DIALS =>
            {
                let cause = match error.kind() {
                    ErrorKind::ConnectionRefused => "refused",
                    ErrorKind::TimedOut | ErrorKind::WouldBlock => "silent",
                    ErrorKind::UnexpectedEof
                    | ErrorKind::InvalidData
                    | ErrorKind::ConnectionReset => "other",
                    _ => "unknown",
                };
                guest.give_up(msg!(
                    "join-no-answer",
                    address = &self.invitation.address,
                    cause = cause,
                    detail = &error
                ));
            }
            DialFailure::NoAnswer(_) => {}
        }
    }
}
