//! A match against a friend on another machine, whatever the game.
//!
//! A [`FriendMatch`] outlives its games and its connections. It agrees on each game with the other
//! side, and carries the moves as text. A [`Session`](super::Session) checks them by the rules.
mod greeting;
mod opening;
mod protocol;
#[cfg(test)]
mod tests;

pub use self::protocol::Offer;
use self::protocol::{Packet, encode};
use super::{GameList, Start};
use crate::model::friend::{Access, Contact, MatchScore, Presence, Remote};
use crate::model::invitation::AccessCode;
use crate::model::message::{Message, msg};
use crate::model::name::Name;
use crate::model::record::{Outcome, Record};
use crate::net::{Connection, Event, Link};
use crate::screen::{Hosting, Job, Task};
use crate::support::stop::Stop;

/// Each cell of the largest board can be flagged, unflagged and opened within this.
const MOST_MOVES: usize = 200_000;
const MOST_MOVE_BYTES: usize = 100;
/// This many of the longest moves fit into one message.
const MOVES_IN_A_PACKET: usize = 1000;

pub struct FriendMatch {
    game_list: GameList,
    own_name: Option<Name>,
    /// Only a host has one.
    plan: Option<Hosting>,
    /// Where the host listens, or where the guest reaches it.
    address: String,
    code: AccessCode,
    /// A guest drops its link once trying again is of no use.
    link: Option<Link>,
    connection: Option<Connection>,
    failed_dials: usize,
    round: Round,
    /// The next game, while it is being dealt.
    next_game: Option<Task<Result<(Offer, Record), Message>>>,
    pub contact: Contact,
    jobs: Vec<Job>,
}

/// The latest game, and all that this side has told of it.
#[derive(Default)]
struct Round {
    /// There is none before the first game.
    offer: Option<Offer>,
    moves: Vec<String>,
    done_ms: Option<u64>,
    is_in_play: bool,
    /// The record has a move of the friend's.
    has_friend_moved: bool,
    /// The match as this side counts it, with the game once that has ended.
    score: MatchScore,
}

impl Round {
    fn number(&self) -> u32 {
        self.offer.as_ref().map_or(0, |offer| offer.round)
    }
}

impl FriendMatch {
    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    /// Whether the host's screen is showing the invitation.
    pub fn awaits_a_guest(&self) -> bool {
        self.plan.is_some() && self.contact.guest.is_none()
    }

    /// Takes in what the other side has sent. It returns a game that is to begin now, if there is one.
    pub fn advance(&mut self) -> Option<Record> {
        for event in self
            .link
            .iter()
            .flat_map(Link::take_events)
            .collect::<Vec<_>>()
        {
            let current = self.connection.as_ref().map(|connection| connection.id);
            match event {
                Event::Opened(connection, hello) => self.greet(connection, &hello),
                Event::Received(id, bytes) if Some(id) == current => self.receive(&bytes),
                Event::Closed(id) if Some(id) == current => self.disconnect(),
                Event::Received(..) | Event::Closed(_) => {}
                Event::Failed(failure) => self.note_failed_dial(failure),
            }
        }
        self.deal_if_both_want();
        match Task::finish(&mut self.next_game)? {
            Ok((offer, record)) => Some(self.start(offer, record)),
            Err(cause) => {
                self.give_up(msg!("friend-bad-game", cause = cause));
                None
            }
        }
    }

    /// Sends the player's new moves, and the time at which the player stopped playing.
    pub fn tell(&mut self, moves: Vec<String>, done_ms: Option<u64>) {
        let from = self.round.moves.len();
        self.round.moves.extend(moves);
        self.round.done_ms = done_ms;
        self.send_moves(from);
    }

    pub fn end_game(&mut self, outcome: Outcome) {
        self.round.is_in_play = false;
        self.round.score = self.round.score.after(outcome);
    }

    pub fn offer_another(&mut self) {
        self.contact.is_offered_another = true;
        self.send(&Packet::Another {
            round: self.round.number(),
        });
    }

    /// Tells the other side, which can wait for the player to come back to an unfinished game.
    pub fn leave(mut self) -> Option<Connection> {
        self.send(&Packet::Bye {
            for_good: !self.round.is_in_play,
        });
        self.connection.take()
    }

    fn send(&self, packet: &Packet) {
        if let Some(connection) = &self.connection {
            connection.send(encode(packet));
        }
    }

    fn send_moves(&self, from: usize) {
        let round = self.round.number();
        let starts = (from..).step_by(MOVES_IN_A_PACKET);
        for (from, moves) in starts.zip(self.round.moves[from..].chunks(MOVES_IN_A_PACKET)) {
            self.send(&Packet::Moves {
                round,
                from,
                moves: moves.to_vec(),
            });
        }
        if let Some(ms) = self.round.done_ms {
            self.send(&Packet::Done { round, ms });
        }
    }

    /// Sends all that a new connection has to know, since the last one may have lost any of it.
    fn send_round(&self) {
        if let Some(offer) = self.round.offer.clone().filter(|_| self.plan.is_some()) {
            self.send(&Packet::Game(offer));
        }
        self.send_moves(0);
        if self.contact.is_offered_another {
            self.send(&Packet::Another {
                round: self.round.number(),
            });
        }
    }

    fn receive(&mut self, bytes: &[u8]) {
        let current = self.round.number();
        match serde_json::from_slice(bytes) {
            Ok(Packet::Game(offer)) => self.accept(offer),
            Ok(Packet::Moves { round, from, moves }) if round == current => {
                self.add_moves(from, moves)
            }
            Ok(Packet::Done { round, ms }) if round == current => {
                self.contact.done_ms.get_or_insert(ms);
            }
            Ok(Packet::Another { round }) if round == current => self.contact.wants_another = true,
            Ok(Packet::Bye { for_good }) => {
                self.disconnect();
                self.contact.presence = if for_good {
                    Presence::Left
                } else {
                    Presence::Away
                };
                self.link.take_if(|_| for_good && self.plan.is_none());
            }
            Ok(Packet::Moves { .. } | Packet::Done { .. } | Packet::Another { .. }) => {}
            Err(_) => self.disconnect(),
        }
    }

    fn add_moves(&mut self, from: usize, moves: Vec<String>) {
        let known = &mut self.contact.moves;
        let is_within_limits = from <= known.len()
            && from + moves.len() <= MOST_MOVES
            && moves.iter().all(|text| text.len() <= MOST_MOVE_BYTES);
        if is_within_limits
            && known[from..]
                .iter()
                .zip(&moves)
                .all(|(old, new)| old == new)
        {
            known.extend(moves.into_iter().skip(known.len() - from));
        } else {
            self.contact.has_broken_rules = true;
        }
    }

    fn disconnect(&mut self) {
        self.connection = None;
        self.contact.presence = Presence::Unreached;
        self.contact.wants_another = false;
    }

    fn give_up(&mut self, reason: Message) {
        self.disconnect();
        self.link = None;
        self.contact.presence = Presence::Failed(reason);
    }

    fn prepare(
        &mut self,
        work: impl FnOnce(&Stop) -> Result<(Offer, Record), Message> + Send + 'static,
    ) {
        let (task, job) = Task::new(|stop, answer| answer(work(stop)));
        self.next_game = Some(task);
        self.jobs.push(job);
    }

    /// The two take turns to start.
    fn deal_if_both_want(&mut self) {
        let do_both_want = self.contact.wants_another && self.contact.is_offered_another;
        let Some(plan) = self
            .plan
            .clone()
            .filter(|_| do_both_want && self.next_game.is_none())
        else {
            return;
        };
        let starts = self.round.offer.as_ref().map(|last| !last.host_starts);
        let (game_list, round, score) = (
            self.game_list,
            self.round.number().saturating_add(1),
            self.round.score,
        );
        self.prepare(move |stop| {
            let game = game_list.named(plan.game)?;
            let opening = game.start(
                &plan.settings,
                Start {
                    seed: plan.seed,
                    ..Default::default()
                },
            );
            let record = game.against_a_friend(opening, starts, stop)?;
            Ok((
                Offer {
                    round,
                    score,
                    ..game.offer_of(&record)?
                },
                record,
            ))
        });
    }

    /// A guest takes only the game that it has asked for.
    fn accept(&mut self, offer: Offer) {
        let is_awaited = self.contact.is_offered_another && offer.round > self.round.number();
        if self.plan.is_some() || !is_awaited {
            return;
        }
        // The host's moves may come while the game is still being made.
        self.begin(offer.clone());
        let game_list = self.game_list;
        self.prepare(move |stop| {
            let offered = Record::new(&offer.game, String::new(), offer.rules.clone())
                .with_setup(&offer.setup);
            let record = game_list.named(&offer.game)?.against_a_friend(
                offered,
                Some(!offer.host_starts),
                stop,
            )?;
            Ok((offer, record))
        });
    }

    fn begin(&mut self, offer: Offer) {
        let score = if self.plan.is_some() {
            offer.score
        } else {
            offer.score.reversed()
        };
        self.round = Round {
            offer: Some(offer),
            score,
            is_in_play: true,
            ..Round::default()
        };
        self.contact = Contact {
            name: self.contact.name,
            guest: self.contact.guest.take(),
            presence: self.contact.presence.clone(),
            command: self.contact.command.take(),
            ..Contact::default()
        };
    }

    fn start(&mut self, offer: Offer, mut record: Record) -> Record {
        if let Some(plan) = &mut self.plan {
            plan.seed = None;
            self.begin(offer);
            self.send_round();
        }
        let access = self.contact.guest.clone().map(|guest| Access {
            is_host: self.plan.is_some(),
            address: self.address.clone(),
            code: self.code,
            guest,
            round: self.round.number(),
            salt: rand::random(),
        });
        record.remote = Some(Box::new(Remote {
            name: self.contact.name,
            score: self.round.score,
            access,
            decision: None,
        }));
        record
    }
}
