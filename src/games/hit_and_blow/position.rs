//! A game of Hit & Blow in any of its three modes.

use super::code::{Clue, Code, Space, Turn};
use super::moves::Move;
use super::settings::{Mode, Settings};
use super::wording::{explain, impossible};
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Seat, Status};

pub const PLAYER: Seat = Seat::First;
pub const COMPUTER: Seat = Seat::Second;

/// Checking a corrected clue takes time in the number of guesses.
const MOST_IN_REVERSE: usize = 200;

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Awaited {
    OwnSecret,
    Guess,
    Reply,
    ClueFor(Code),
}

/// The secrets, and every guess at them with its clue.
#[derive(Clone)]
pub struct Scoresheet {
    pub settings: Settings,
    pub space: Space,
    /// The one that the player seeks.
    pub secret: Code,
    own_secret: Option<Code>,
    /// The player's guesses.
    pub yours: Vec<Turn>,
    /// The computer's.
    pub theirs: Vec<Turn>,
    /// In reverse, the guess that has no clue yet.
    unanswered: Option<Code>,
}

/// Every clue that has been given, and neither secret.
pub struct Seen {
    /// The [guesses that count](Scoresheet::turns), which the coach is asked about.
    pub turns: Vec<Turn>,
    pub theirs: Vec<Turn>,
    /// In reverse, the guess that has no clue yet.
    pub unanswered: Option<Code>,
}

fn has_found(turns: &[Turn]) -> bool {
    turns.last().is_some_and(|turn| turn.is_win())
}

impl Scoresheet {
    pub fn new(settings: Settings, secret: Code) -> Self {
        Self {
            settings,
            space: settings.space,
            secret,
            own_secret: None,
            yours: Vec::new(),
            theirs: Vec::new(),
            unanswered: None,
        }
    }

    pub fn awaited(&self) -> Awaited {
        match self.settings.mode {
            Mode::Duel if self.own_secret.is_none() => Awaited::OwnSecret,
            Mode::Duel if self.yours.len() > self.theirs.len() => Awaited::Reply,
            Mode::Reverse => self.unanswered.map_or(Awaited::Reply, Awaited::ClueFor),
            _ => Awaited::Guess,
        }
    }

    pub fn is_reverse(&self) -> bool {
        self.settings.mode == Mode::Reverse
    }

    /// The guesses that count: the player's, unless only the computer guesses.
    pub fn turns(&self) -> &[Turn] {
        if self.is_reverse() {
            &self.theirs
        } else {
            &self.yours
        }
    }

    /// The guess that a move adds to those that count. In reverse that takes its first clue.
    pub fn guess_counted(&self, made: Move) -> Option<Code> {
        match (made, self.awaited()) {
            (Move::Guess(guess), Awaited::Guess) => Some(guess),
            (Move::Clue { row, .. }, Awaited::ClueFor(guess)) => {
                (row == self.theirs.len()).then_some(guess)
            }
            _ => None,
        }
    }

    /// The secret that a side is after, if the screen may show it.
    pub fn visible_secret_sought_by(&self, seat: Seat) -> Option<Code> {
        match seat {
            PLAYER => self.status().is_over().then_some(self.secret),
            COMPUTER => self.own_secret.or(self.confirmed()),
        }
    }

    /// In reverse, a guess that was called right and fits all the other clues too.
    pub fn confirmed(&self) -> Option<Code> {
        let called = self.theirs.iter().find(|turn| turn.is_win())?.guess;
        let fits = |turn: &Turn| turn.allows(called);
        self.theirs.iter().all(fits).then_some(called)
    }

    fn allowed(&self, code: Code) -> Result<Code, Message> {
        let checked = self.space.check(code);
        checked.map_err(|bad| explain(self.space, bad))
    }

    fn guess(&mut self, guess: Code) -> Result<(), Message> {
        match (self.awaited(), self.own_secret) {
            (Awaited::Guess, _) => {
                let turn = Turn::against(self.secret, self.allowed(guess)?);
                self.yours.push(turn);
            }
            (Awaited::Reply, Some(own_secret)) => {
                let turn = Turn::against(own_secret, self.allowed(guess)?);
                self.theirs.push(turn);
            }
            (Awaited::Reply, None) if self.theirs.len() < MOST_IN_REVERSE => {
                self.unanswered = Some(self.allowed(guess)?);
            }
            _ => return Err(msg!("not-a-move")),
        }
        Ok(())
    }

    /// Answers the newest guess, or corrects the clue of an earlier one.
    fn give_clue(&mut self, row: usize, clue: Clue) -> Result<(), Message> {
        let newest = self.unanswered.filter(|_| row == self.theirs.len());
        let earlier = self.theirs.get(row).map(|turn| turn.guess);
        let guess = earlier.or(newest).ok_or(msg!("not-a-move"))?;
        let turn = Turn { guess, clue };
        if clue.shared() > self.space.length {
            return Err(impossible(turn));
        }
        if newest.is_some() {
            self.unanswered = None;
            self.theirs.push(turn);
        } else {
            self.theirs[row] = turn;
        }
        Ok(())
    }

    fn ending(&self) -> Option<Status> {
        let limit = self.settings.limit();
        let is_spent = limit.is_some_and(|limit| self.turns().len() >= limit);
        match self.settings.mode {
            Mode::Solo if has_found(&self.yours) => Some(Status::Won(PLAYER)),
            Mode::Reverse if self.confirmed().is_some() => Some(Status::Won(PLAYER)),
            Mode::Solo | Mode::Reverse => is_spent.then_some(Status::Lost),
            // The computer gets its guess in the round in which the player finds its secret.
            Mode::Duel if self.awaited() != Awaited::Guess => None,
            Mode::Duel => match (has_found(&self.yours), has_found(&self.theirs)) {
                (true, true) => Some(Status::Drawn),
                (true, false) => Some(Status::Won(PLAYER)),
                (false, true) => Some(Status::Won(COMPUTER)),
                (false, false) => is_spent.then_some(Status::Drawn),
            },
        }
    }
}

impl Position for Scoresheet {
    type Move = Move;
    type Seen = Seen;

    fn play(&mut self, &made: &Move) -> Result<(), Message> {
        match made {
            Move::Guess(guess) => self.guess(guess),
            Move::Secret(code) if self.awaited() == Awaited::OwnSecret => {
                self.own_secret = Some(self.allowed(code)?);
                Ok(())
            }
            Move::Clue { row, clue } if self.is_reverse() => self.give_clue(row, clue),
            _ => Err(msg!("not-a-move")),
        }
    }

    fn status(&self) -> Status {
        self.ending().unwrap_or(match self.awaited() {
            Awaited::Reply => Status::ToMove(COMPUTER),
            _ => Status::ToMove(PLAYER),
        })
    }

    fn seen(&self) -> Seen {
        Seen {
            turns: self.turns().to_vec(),
            theirs: self.theirs.clone(),
            unanswered: self.unanswered,
        }
    }

    fn moves_counted(&self) -> u32 {
        self.turns().len() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn how_each_mode_ends() {
        use Mode::{Duel, Reverse, Solo};
        use Status::{Drawn, Lost, ToMove, Won};
        let cases = [
            (Solo, 0, "g0123 g3689", Won(PLAYER)),
            (Solo, 2, "g0123 g3689", Won(PLAYER)),
            (Solo, 2, "g0123 g4567", Lost),
            (Solo, 1, "g012 g1123 s0123 c1:4,0", ToMove(PLAYER)),
            (Duel, 0, "s0123 g3689", ToMove(COMPUTER)),
            (Duel, 0, "s0123 g3689 g4567", Won(PLAYER)),
            (Duel, 0, "s0123 g3689 g0123", Drawn),
            (Duel, 0, "s0123 g4567 g0123", Won(COMPUTER)),
            (Duel, 1, "s0123 g4567 g4567", Drawn),
            (Reverse, 0, "g0123 c1:0,0 g0456 c2:4,0", ToMove(COMPUTER)),
            (Reverse, 0, "g0123 c1:0,0 g0456 c2:4,0 c1:1,0", Won(PLAYER)),
            (Reverse, 1, "g0123 c1:3,2 c2:0,0", ToMove(PLAYER)),
        ];
        for (mode, max_guesses, moves, status) in cases {
            let settings = Settings {
                mode,
                max_guesses,
                ..Settings::default()
            };
            let mut game = Scoresheet::new(settings, "3689".parse().unwrap());
            for made in moves.split(' ') {
                let _ = game.play(&made.parse().unwrap());
            }
            assert_eq!(game.status(), status, "{mode:?} {moves}");
        }
    }
}
