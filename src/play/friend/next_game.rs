//! Agreeing on the next game of a match, and dealing it.

use std::time::Instant;

use super::protocol::{NewGame, Offer, Wish};
use super::round::Round;
use super::{FriendMatch, Role};
use crate::config::Table;
use crate::model::contact::FriendsGame;
use crate::model::friend::Remote;
use crate::model::message::{Message, msg};
use crate::model::record::Record;
use crate::play::{AnyGame, Start};
use crate::screen::Task;
use crate::support::stop::Stop;

impl FriendMatch {
    /// Accepts the friend's offer. Without one, it offers the last game again, or withdraws the offer
    /// that is out.
    pub fn play_again(&mut self, now: Instant) {
        let friends = self
            .friends_wish()
            .filter(|wish| self.label_of(wish).is_some())
            .cloned();
        let wish = match (friends, &self.wish) {
            (Some(wish), _) => Some(wish),
            (None, Some(_)) => None,
            (None, None) => self.round.game.clone().map(|last| Wish::Game(last.offer)),
        };
        self.set_wish(wish, now);
    }

    pub fn offer(&mut self, game: &str, settings: &Table, now: Instant) {
        self.set_wish(
            Some(Wish::Game(Offer {
                game: game.into(),
                rules: settings.to_stored(),
            })),
            now,
        );
    }

    fn set_wish(&mut self, wish: Option<Wish>, now: Instant) {
        if !self.round.is_in_play() {
            self.contact.own_offer = wish.as_ref().and_then(|wish| self.label_of(wish));
            (self.wish, self.contact.trouble, self.last_activity) = (wish, None, Some(now));
        }
    }

    /// Returns a game that is to begin now, if there is one.
    pub fn advance(&mut self, now: Instant) -> Option<Record> {
        if let Role::Host { seed } = self.role {
            match self.agreed_offer() {
                None => self.dealing = None,
                Some(offer) if self.dealing.is_none() => self.deal(offer, seed),
                Some(_) => {}
            }
        }
        match Task::finish(&mut self.dealing)? {
            Ok((game, record)) => {
                self.last_activity = Some(now);
                return Some(self.start(game, record));
            }
            Err(cause) if self.is_host() && self.has_a_game() => {
                self.set_wish(None, now);
                self.contact.trouble = Some(msg!("friend-bad-game", cause = cause));
            }
            Err(cause) => self.give_up(msg!("friend-bad-game", cause = cause)),
        }
        None
    }

    /// A game and its level, as screens name them. It gives `None` for what cannot be played here.
    pub(super) fn label_of(&self, wish: &Wish) -> Option<Message> {
        let Wish::Game(offer) = wish else { return None };
        let game = self.game_list.named(&offer.game).ok()?;
        let variant = game
            .start(&settings_for(game, offer).ok()?, Start::default())
            .variant;
        Some(msg!(
            "game-and-level",
            game = self.game_list.title(game.name()),
            level = game.variant_label(&variant)
        ))
    }

    fn friends_wish(&self) -> Option<&Wish> {
        let stance = self.friends_stance.as_ref()?;
        if stance.round == self.round.number && stance.report.is_some() {
            stance.wish.as_ref()
        } else {
            None
        }
    }

    fn agreed_offer(&self) -> Option<Offer> {
        match (self.wish.as_ref()?, self.friends_wish()?) {
            (own @ Wish::Game(offer), friends) if friends == own || *friends == Wish::Any => {
                Some(offer.clone())
            }
            _ => None,
        }
    }

    /// The two take turns to start.
    fn deal(&mut self, offer: Offer, seed: Option<u64>) {
        let starts = self.round.game.as_ref().map(|last| !last.host_starts);
        let (game_list, round, score) = (
            self.game_list,
            self.round.number.saturating_add(1),
            self.contact.score,
        );
        self.prepare(move |stop| {
            let game = game_list.named(&offer.game)?;
            let opening = game.start(
                &settings_for(game, &offer)?,
                Start {
                    seed,
                    ..Start::default()
                },
            );
            let record = game.against_a_friend(opening, starts, stop)?;
            Ok((
                NewGame {
                    round,
                    score,
                    ..game.as_new_game(&record)?
                },
                record,
            ))
        });
    }

    /// A guest takes any later game, even if its offer was withdrawn just too late. It costs no point
    /// to call that off.
    pub(super) fn accept(&mut self, game: NewGame) {
        if self.is_host() || game.round <= self.round.number || self.round.is_in_play() {
            return;
        }
        // The host's moves may come while the game is still being made.
        self.begin(game.clone());
        let game_list = self.game_list;
        self.prepare(move |stop| {
            let Offer { game: name, rules } = game.offer.clone();
            let offered = Record::new(&name, String::new(), rules).with_setup(&game.setup);
            let record =
                game_list
                    .named(&name)?
                    .against_a_friend(offered, Some(!game.host_starts), stop)?;
            Ok((game, record))
        });
    }

    fn prepare(
        &mut self,
        work: impl FnOnce(&Stop) -> Result<(NewGame, Record), Message> + Send + 'static,
    ) {
        let (task, job) = Task::new(|stop, answer| answer(work(stop)));
        self.dealing = Some(task);
        self.output.jobs.push(job);
    }

    fn begin(&mut self, game: NewGame) {
        let score = if self.is_host() {
            game.score
        } else {
            game.score.reversed()
        };
        self.round = Round {
            number: game.round,
            game: Some(game),
            score,
            salt: rand::random(),
            ..Round::default()
        };
        self.wish = None;
        self.contact.score = score;
        self.contact.game = FriendsGame::default();
        (self.contact.offer, self.contact.own_offer) = (None, None);
    }

    fn start(&mut self, game: NewGame, mut record: Record) -> Record {
        if self.is_host() {
            self.role = Role::Host { seed: None };
            self.begin(game);
            self.send_round();
        }
        record.remote = Some(Box::new(Remote {
            name: self.contact.name,
            score: self.round.score,
            access: self.access(),
            decision: None,
            called_off: None,
        }));
        record
    }
}

fn settings_for(game: &dyn AnyGame, offer: &Offer) -> Result<Table, Message> {
    let asked = game.default_settings().with_stored(&offer.rules)?;
    game.for_a_friend(&asked)
        .ok_or_else(|| msg!("record-unknown-game", game = game.name()))
}
