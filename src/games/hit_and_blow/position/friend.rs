//! A duel against a friend whose secret stays on another machine.
//!
//! The friend seals each secret, answers each question about it, and at the end shows them all. If
//! any seal or answer then turns out false, the friend has lost.
use arrayvec::ArrayVec;

use super::{Scoresheet, Secret};
use crate::games::hit_and_blow::code::{Code, Evidence, Half, Halves, Item, Turn, changes_at};
use crate::games::hit_and_blow::moves::{Move, Usage};
use crate::games::hit_and_blow::sealed::{Seal, SealedMove, nth_salt};
use crate::model::friend::Salt;
use crate::model::line::Line;
use crate::model::message::{Message, msg};
use crate::model::position::Seat;
use crate::model::position::Status;

/// A side has its first secret, and one more for each of Shuffle and Change.
const MOST_SECRETS: usize = 3;

/// Something that only the keeper of a secret can answer.
#[derive(Clone, Copy)]
pub enum Question {
    Guess(Code),
    HighLow,
    Target(u8),
    Slash,
    /// The digit in this place, which is the price of a Double.
    Place(u8),
}

impl Question {
    fn evidence(self, secret: Code) -> Evidence {
        match self {
            Self::Guess(guess) => Turn::against(secret, guess).into(),
            Self::HighLow => Evidence::high_low(secret),
            Self::Target(digit) => Evidence::target(secret, digit),
            Self::Slash => Evidence::slash(secret),
            Self::Place(place) => Evidence::shown(secret, place),
        }
    }

    /// What an answer tells, if it is an answer to this question about a secret of that length.
    fn answered_by(self, answer: SealedMove, length: u8) -> Option<Evidence> {
        Some(match (self, answer) {
            (Self::Guess(guess), SealedMove::Clue(clue)) if clue.shared() <= length => {
                Turn { guess, clue }.into()
            }
            (Self::HighLow, SealedMove::Halves(halves))
                if halves.by_place().count() == usize::from(length) =>
            {
                Evidence::HighLow(halves)
            }
            (Self::Target(digit), SealedMove::Number(place)) if place <= length => {
                Evidence::Target {
                    digit,
                    place: place.checked_sub(1),
                }
            }
            (Self::Slash, SealedMove::Number(span)) => Evidence::Slash(span),
            (Self::Place(place), SealedMove::Number(digit)) => Evidence::Shown { digit, place },
            _ => return None,
        })
    }
}

#[derive(Clone)]
pub struct Friend {
    pub seat: Seat,
    /// What the friend has been asked, and has yet to answer.
    question: Option<Question>,
    seals: ArrayVec<Seal, MOST_SECRETS>,
    shown: ArrayVec<Code, MOST_SECRETS>,
    pub has_lied: bool,
    /// A friend who has lost need not show a secret, since a lie could not change the result.
    is_excused_by_a_loss: bool,
}

impl Friend {
    pub fn in_seat(seat: Seat, is_excused_by_a_loss: bool) -> Self {
        Self {
            seat,
            question: None,
            seals: ArrayVec::new(),
            shown: ArrayVec::new(),
            has_lied: false,
            is_excused_by_a_loss,
        }
    }
}

impl Scoresheet {
    /// The player's guess, while its clue is on its way.
    pub fn guess_without_clue(&self) -> Option<Code> {
        match self.friend.as_ref()?.question? {
            Question::Guess(guess) => Some(guess),
            _ => None,
        }
    }

    pub fn has_friend_lied(&self) -> bool {
        self.friend.as_ref().is_some_and(|friend| friend.has_lied)
    }

    /// The friend's seat, while the game waits for an answer or for a secret to be shown.
    pub(super) fn seat_that_owes(&self) -> Option<Seat> {
        let friend = self.friend.as_ref()?;
        (friend.question.is_some() || self.awaits_a_secret()).then_some(friend.seat)
    }

    /// Whether the clues have decided the game, and the friend has yet to show that theirs were true.
    pub fn awaits_a_secret(&self) -> bool {
        self.friend
            .as_ref()
            .zip(self.ending())
            .is_some_and(|(friend, ending)| {
                let is_excused =
                    friend.is_excused_by_a_loss && ending == Status::Won(self.player());
                friend.shown.len() < friend.seals.len() && !is_excused
            })
    }

    /// The guess with which the player has beaten the friend in `seat`.
    pub(super) fn found_secret_of_a_friend(&self, seat: Seat) -> Option<Code> {
        let is_beaten =
            self.friend.as_ref()?.seat == seat && self.ending()? == Status::Won(seat.other());
        if is_beaten {
            self.side(seat.other())
                .turns()
                .last()
                .map(|turn| turn.guess)
        } else {
            None
        }
    }

    /// Puts a question about the secret of `keeper`. It is answered at once, unless that is the friend.
    pub(super) fn ask(&mut self, keeper: Seat, question: Question) -> Result<(), Message> {
        match (&mut self.friend, self.sides[keeper.index()].secret) {
            (Some(friend), _) if friend.seat == keeper => friend.question = Some(question),
            (_, Secret::Known(secret)) => self.tell(keeper.other(), question.evidence(secret)),
            _ => return Err(msg!("not-a-move")),
        }
        Ok(())
    }

    pub(super) fn play_sealed(&mut self, made: SealedMove) -> Option<()> {
        let mut friend = self.friend.clone()?;
        let (seat, length) = (friend.seat, self.space.length);
        let is_decided = self.ending().is_some();
        match (friend.question.take(), made) {
            (Some(question), answer) => {
                self.tell(seat.other(), question.answered_by(answer, length)?)
            }
            (None, SealedMove::Unseal { secret, salt }) if is_decided => {
                friend.has_lied |=
                    *friend.seals.get(friend.shown.len())? != Seal::of(secret, seat, salt);
                friend.shown.push(secret);
                if friend.shown.len() == friend.seals.len() {
                    friend.has_lied |= !self.were_answers_true(seat.other(), &friend.shown);
                    if self.space.check(secret).is_ok() {
                        self.side_mut(seat).secret = Secret::Known(secret);
                    }
                }
            }
            _ if is_decided || self.to_move() != seat => return None,
            (None, SealedMove::Secret(seal)) if friend.seals.is_empty() => {
                friend.seals.push(seal);
                self.side_mut(seat).secret = Secret::Hidden;
            }
            (None, SealedMove::Shuffle(seal)) => {
                self.defend_under_seal(Item::Shuffle, Evidence::Shuffle)?;
                friend.seals.push(seal);
            }
            (None, SealedMove::Change { place, half, seal }) if place < length => {
                self.defend_under_seal(Item::Change, Evidence::Change { place, half })?;
                friend.seals.push(seal);
            }
            _ => return None,
        }
        self.friend = Some(friend);
        Some(())
    }

    fn defend_under_seal(&mut self, item: Item, told: Evidence) -> Option<()> {
        self.check_item(item).ok()?;
        self.tell(self.guesser.other(), told);
        self.spend(item);
        Some(())
    }

    /// Whether the secrets obey the rules, and all that `asker` was told held for the one of its time.
    fn were_answers_true(&self, asker: Seat, secrets: &[Code]) -> bool {
        if secrets
            .iter()
            .any(|&secret| self.space.check(secret).is_err())
        {
            return false;
        }
        let mut current = 0;
        self.side(asker).rows.iter().all(|&row| {
            let old = secrets[current];
            current += usize::from(row.is_defence());
            let new = secrets[current];
            row.allows(new)
                && match row {
                    Evidence::Shuffle => new.shared(old) == self.space.length,
                    Evidence::Change { place, .. } => {
                        changes_at(old, place).any(|changed| changed == new)
                    }
                    _ => true,
                }
        })
    }
}

/// The moves that the friend's machine makes for the player in `seat`: the same guesses and items,
/// with seals for secrets, an answer to each of the friend's questions, and at the end the secrets.
pub fn moves_for_the_friend(line: &Line<Scoresheet>, seat: Seat, salt: Salt) -> Vec<Move> {
    let mut secrets: Vec<Code> = Vec::new();
    let mut told = Vec::new();
    let end = line.walk(|step| {
        let old = secrets.last().copied();
        let mut seal = |secret| {
            secrets.push(secret);
            Seal::of(secret, seat, nth_salt(salt, secrets.len() - 1))
        };
        let sealed = match *step.made {
            made if step.before.to_move() != seat => old.and_then(|secret| answer(made, secret)),
            Move::Secret(secret) => Some(SealedMove::Secret(seal(secret))),
            Move::Use(Usage::Shuffle(new)) => Some(SealedMove::Shuffle(seal(new))),
            Move::Use(Usage::Change(new)) => {
                let differs =
                    |&place: &u8| old.is_some_and(|old| old.digit(place) != new.digit(place));
                (0..new.length())
                    .find(differs)
                    .map(|place| SealedMove::Change {
                        place,
                        half: Half::of(new.digit(place)),
                        seal: seal(new),
                    })
            }
            made => return told.push(made),
        };
        told.extend(sealed.map(Move::Sealed));
    });
    if end.ending().is_some() {
        let unseal = |(index, secret)| {
            Move::Sealed(SealedMove::Unseal {
                secret,
                salt: nth_salt(salt, index),
            })
        };
        told.extend(secrets.into_iter().enumerate().map(unseal));
    }
    told
}

/// The answer to a move of the friend's, if that asks anything about `secret`.
fn answer(made: Move, secret: Code) -> Option<SealedMove> {
    let question = match made {
        Move::Guess(guess) => return Some(SealedMove::Clue(secret.clue(guess))),
        Move::Use(Usage::HighLow) => return Some(SealedMove::Halves(Halves::of(secret))),
        Move::Use(Usage::Target(digit)) => Question::Target(digit),
        Move::Use(Usage::Slash) => Question::Slash,
        Move::Pick(place) => Question::Place(place),
        _ => return None,
    };
    match question.evidence(secret) {
        Evidence::Target { place, .. } => {
            Some(SealedMove::Number(place.map_or(0, |place| place + 1)))
        }
        Evidence::Slash(number) | Evidence::Shown { digit: number, .. } => {
            Some(SealedMove::Number(number))
        }
        _ => None,
    }
}
