//! A match against a friend on another machine, whatever the game.
//!
//! A [`FriendMatch`] is a state machine without sockets, which outlives its games and its connections.
//! The friend's messages and the player's wishes go in. Messages to send, games to begin and a
//! [`Contact`] for the screens come out. A [`Session`](super::Session) checks the moves by the rules,
//! and ends each game by [`Contact::verdict`].
//!
//! Only the host deals games, and its tally is the one that both show. Nothing is sent only once: a
//! side says all that it knows on each new connection, so a lost message costs only time.

mod next_game;
mod protocol;
mod round;
mod seat;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub use self::protocol::{NewGame, Offer};
use self::protocol::{Packet, Stance, Wish, encode};
use self::round::{Round, agree};
use super::GameList;
use crate::model::contact::{Contact, FriendsGame, Presence, Report};
use crate::model::format::Format;
use crate::model::friend::Access;
use crate::model::invitation::Invitation;
use crate::model::last_match::LastMatch;
use crate::model::message::Message;
use crate::model::name::Name;
use crate::model::record::Record;
use crate::screen::{Job, Progress, Task};

/// After this long, a player may have looked away.
const LONG_WAIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// The seed is that of the first game, until it has been dealt.
    Host {
        seed: Option<u64>,
    },
    Guest,
}

#[derive(Clone, Copy, PartialEq)]
enum Link {
    Down,
    Up,
    /// Trying again is of no use.
    GivenUp,
}

pub struct FriendMatch {
    game_list: GameList,
    role: Role,
    pub own_name: Option<Name>,
    /// Where the host listens or where the guest reaches it, and the code.
    invitation: Invitation,
    link: Link,
    round: Round,
    wish: Option<Wish>,
    /// The friend's latest stance on this connection.
    friends_stance: Option<Stance>,
    /// The stance that the friend has been sent on this connection.
    sent_stance: Option<Stance>,
    /// The next game, while it is being dealt.
    dealing: Option<Task<Result<(NewGame, Record), Message>>>,
    /// When either side last moved, made an offer or ended a game.
    last_activity: Option<Instant>,
    pub contact: Contact,
    output: Output,
}

/// What a match asks of the app.
#[derive(Default)]
pub struct Output {
    pub messages: Vec<Vec<u8>>,
    pub jobs: Vec<Job>,
    pub rings_the_bell: bool,
}

impl FriendMatch {
    pub fn take_output(&mut self) -> Output {
        self.send_stance();
        std::mem::take(&mut self.output)
    }

    pub fn is_host(&self) -> bool {
        self.role != Role::Guest
    }

    /// Whether the connection that was last admitted is still wanted.
    pub fn is_connected(&self) -> bool {
        self.link == Link::Up
    }

    pub fn has_given_up(&self) -> bool {
        self.link == Link::GivenUp
    }

    /// Whether the host's screen is showing the invitation.
    pub fn awaits_a_guest(&self) -> bool {
        self.is_host() && self.contact.guest.is_none()
    }

    /// Takes in the state of the player's game.
    pub fn tell(&mut self, progress: Progress, now: Instant) {
        let Progress {
            moves,
            is_ready,
            finished_ms,
        } = progress;
        (self.round.is_ready, self.round.finished_ms) = (is_ready, finished_ms);
        let from = self.round.moves.len();
        if !agree(&moves, &self.contact.game.returned_moves) {
            self.contact.game.do_moves_differ = true;
        } else if moves.len() > from {
            self.round.moves = moves;
            self.round
                .moves_from(from)
                .iter()
                .for_each(|packet| self.send(packet));
            self.last_activity = Some(now);
        }
    }

    /// Ends the game in play. What it returns is to be stored before the friend is told.
    pub fn end_game(&mut self, record: &Record, now: Instant) -> Option<LastMatch> {
        let report = Report::of(record)?;
        self.round.report = Some(report);
        self.last_activity = Some(now);
        let last = self.access().map(|access| LastMatch {
            version: LastMatch::VERSION,
            access,
            score: self.round.score,
            moves: self.round.moves.clone(),
            finished_ms: self.round.finished_ms,
            report,
        });
        // The friend is at a later game, and says all about that on the next connection.
        if self
            .friends_stance
            .as_ref()
            .is_some_and(|stance| stance.round > self.round.number)
        {
            self.disconnect();
        }
        self.count_score();
        last
    }

    /// Returns the last messages. The friend can wait for the player to come back to an unfinished game.
    pub fn leave(mut self) -> Vec<Vec<u8>> {
        self.wish = None;
        self.send_stance();
        self.send(&Packet::Bye {
            for_good: !self.round.is_in_play(),
        });
        self.output.messages
    }

    pub fn receive(&mut self, bytes: &[u8], now: Instant) {
        if !self.is_connected() {
            return;
        }
        let current = self.round.number;
        let friends = &mut self.contact.game;
        match serde_json::from_slice(bytes) {
            Ok(Packet::Game(game)) => self.accept(game),
            Ok(Packet::Heard {
                round,
                count,
                moves,
                proof,
            }) if round == current => self.round.check_heard(friends, count, moves, proof),
            Ok(Packet::Moves {
                round,
                from,
                moves,
                proof,
            }) if round == current => {
                // In a race the friend's moves are no call to act.
                if self.round.add_friends_moves(friends, from, moves, proof) && !self.round.is_ready
                {
                    self.note_news(now);
                }
            }
            Ok(Packet::Stance(stance)) => self.take_stance(stance, now),
            Ok(Packet::Bye { for_good }) => {
                self.disconnect();
                self.contact.presence = if for_good {
                    Presence::Left
                } else {
                    Presence::Away
                };
                if for_good && !self.is_host() {
                    self.link = Link::GivenUp;
                }
            }
            Ok(Packet::Heard { .. } | Packet::Moves { .. }) => {}
            Err(_) => self.disconnect(),
        }
    }

    pub fn disconnect(&mut self) {
        if self.link == Link::Up {
            self.link = Link::Down;
            self.contact.presence = Presence::Unreached;
            (self.friends_stance, self.contact.offer) = (None, None);
        }
    }

    pub fn give_up(&mut self, reason: Message) {
        self.disconnect();
        self.link = Link::GivenUp;
        self.contact.presence = Presence::Failed(reason);
    }

    fn take_stance(&mut self, stance: Stance, now: Instant) {
        self.contact.name = stance.name.filter(|name| !name.is_blank());
        if stance.round > self.round.number {
            if self.round.is_in_play() {
                // The player's file is older than the match, whose game is long over.
                self.contact.game.do_moves_differ = true;
            } else {
                self.round = Round::missed(stance.round, stance.score.reversed());
                self.contact.game = FriendsGame::default();
            }
        }
        let offer_before = self.contact.offer.take();
        if stance.round == self.round.number {
            let friends = &mut self.contact.game;
            friends.is_ready |= stance.is_ready;
            friends.finished_ms = friends.finished_ms.or(stance.finished_ms);
            friends.report = friends.report.or(stance.report);
            self.contact.offer = stance.wish.as_ref().and_then(|wish| self.label_of(wish));
        }
        if self.contact.offer.is_some() && self.contact.offer != offer_before {
            self.note_news(now);
        }
        self.friends_stance = Some(stance);
        self.count_score();
    }

    /// The guest goes by the host's count, once the host has ended the game too.
    fn count_score(&mut self) {
        let of_the_host = self
            .friends_stance
            .as_ref()
            .filter(|stance| stance.round == self.round.number && stance.report.is_some());
        let point = self.round.report.and_then(|own| match own {
            Report::Absent => None,
            own => own.point(self.contact.game.report),
        });
        self.contact.score = match of_the_host {
            Some(stance) if !self.is_host() && !self.round.is_in_play() => stance.score.reversed(),
            _ => point.map_or(self.round.score, |point| self.round.score.after(point)),
        };
    }

    fn note_news(&mut self, now: Instant) {
        let before = self.last_activity.replace(now);
        self.output.rings_the_bell |= before.is_some_and(|before| now - before > LONG_WAIT);
    }

    fn send(&mut self, packet: &Packet) {
        if self.is_connected() {
            self.output.messages.push(encode(packet));
        }
    }

    fn send_stance(&mut self) {
        let stance = Stance {
            round: self.round.number,
            name: self.own_name,
            score: self.contact.score,
            is_ready: self.round.is_ready,
            finished_ms: self.round.finished_ms,
            report: self.round.report,
            wish: self.wish.clone(),
        };
        if self.sent_stance.as_ref() != Some(&stance) {
            self.send(&Packet::Stance(stance.clone()));
            self.sent_stance = Some(stance);
        }
    }

    /// Sends all that a new connection has to know, since the last one may have lost any of it.
    fn send_round(&mut self) {
        if self.is_host()
            && self.round.is_in_play()
            && let Some(game) = self.round.game.clone()
        {
            self.send(&Packet::Game(game));
        }
        self.send(&self.round.heard(&self.contact.game));
        self.round
            .moves_from(0)
            .iter()
            .for_each(|packet| self.send(packet));
        self.sent_stance = None;
    }

    fn access(&self) -> Option<Access> {
        Some(Access {
            is_host: self.is_host(),
            address: self.invitation.address.clone(),
            code: self.invitation.code,
            guest: self.contact.guest.clone()?,
            round: self.round.number,
            salt: self.round.salt,
            started: None,
        })
    }
}
