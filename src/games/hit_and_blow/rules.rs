//! A game of Hit & Blow in any of its three modes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::code::{BadCode, Clue, Code, Space, Turn};
use super::engine::advice::Level;
use super::engine::table;
use super::settings::{Mode, Settings};
use crate::games::rules::{self, Rules};
use crate::model::message::{Message, excerpt, msg};
use crate::model::record::{Outcome, RankBy, Record};
use crate::support::random::Seed;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    /// The computer's. In reverse it is not used.
    pub secret: String,
    /// For the computer's guesses.
    pub seed: Seed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// `g0123`, by whoever's turn it is.
    Guess(Code),
    /// `s0123`: the player's own secret, in a duel.
    Secret(Code),
    /// `c3:1,2`: in reverse, the clue for the third guess, whether new or corrected.
    Clue(usize, Clue),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Guess(code) => write!(f, "g{code}"),
            Self::Secret(code) => write!(f, "s{code}"),
            Self::Clue(index, clue) => write!(f, "c{}:{clue}", index + 1),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_at_checked(1).ok_or(())? {
            ("g", code) => code.parse().map(Self::Guess),
            ("s", code) => code.parse().map(Self::Secret),
            ("c", rest) => {
                let (number, clue) = rest.split_once(':').ok_or(())?;
                Ok(Self::Clue(
                    number
                        .parse::<usize>()
                        .map_err(drop)?
                        .checked_sub(1)
                        .ok_or(())?,
                    clue.parse()?,
                ))
            }
            _ => Err(()),
        }
    }
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Awaited {
    OwnSecret,
    Guess,
    Reply,
    ClueFor(Code),
}

pub struct Match {
    pub settings: Settings,
    pub space: Space,
    pub secret: Code,
    pub own_secret: Option<Code>,
    pub seed: Seed,
    /// The player's guesses.
    pub yours: Vec<Turn>,
    /// The computer's.
    pub theirs: Vec<Turn>,
    unanswered: Option<Code>,
}

/// A code that the rules allow, from a command or a file.
pub fn parse_code(space: Space, text: &str) -> Result<Code, Message> {
    let code = text
        .trim()
        .parse()
        .map_err(|()| msg!("hb-not-digits", length = space.length));
    code.and_then(|code| check(space, code))
        .map_err(|cause| msg!("hb-bad-code", code = excerpt(text), cause = cause))
}

fn check(space: Space, code: Code) -> Result<Code, Message> {
    space.check(code).map_err(|bad| explain(space, bad))
}

pub fn explain(space: Space, bad: BadCode) -> Message {
    match bad {
        BadCode::Length(found) => msg!("hb-length", length = space.length, found = found),
        BadCode::Symbol(digit) => {
            msg!(
                "hb-symbol",
                digit = digit,
                first = *space.digits().start(),
                last = *space.digits().end()
            )
        }
        BadCode::Repeated(digit) => msg!("hb-repeated", digit = digit),
    }
}

/// "1 hit 2 blows"
pub fn words(clue: Clue) -> Message {
    msg!("hb-clue", hits = clue.hits, blows = clue.blows)
}

pub fn impossible(turn: Turn) -> Message {
    msg!(
        "hb-impossible-clue",
        guess = turn.guess.to_string(),
        clue = words(turn.clue)
    )
}

fn has_found(turns: &[Turn]) -> bool {
    turns.last().is_some_and(|turn| turn.is_win())
}

impl Match {
    pub fn awaited(&self) -> Awaited {
        match self.settings.mode {
            Mode::Duel if self.own_secret.is_none() => Awaited::OwnSecret,
            Mode::Duel if self.yours.len() > self.theirs.len() => Awaited::Reply,
            Mode::Reverse => self.unanswered.map_or(Awaited::Reply, Awaited::ClueFor),
            _ => Awaited::Guess,
        }
    }

    /// The guesses that count: the player's, unless only the computer guesses.
    pub fn turns(&self) -> &[Turn] {
        if self.settings.mode == Mode::Reverse {
            &self.theirs
        } else {
            &self.yours
        }
    }

    pub fn level(&self) -> Level {
        if self.settings.mode == Mode::Reverse {
            Level::Perfect
        } else {
            self.settings.opponent
        }
    }

    /// In reverse, a guess that was called right and fits all the other clues too.
    pub fn confirmed(&self) -> Option<Code> {
        let called = self.theirs.iter().find(|turn| turn.is_win())?.guess;
        self.theirs
            .iter()
            .all(|&turn| turn == Turn::against(called, turn.guess))
            .then_some(called)
    }
}

impl Rules for Match {
    type Move = Move;
    const RANK_BY: RankBy = RankBy::Moves;

    fn start(record: &Record) -> Result<Self, Message> {
        let (settings, setup) = (
            Settings::read(&record.rules)?,
            rules::setup::<Setup>(record)?,
        );
        let (space, secret) = (
            settings.space(),
            parse_code(settings.space(), &setup.secret)?,
        );
        Ok(Self {
            settings,
            space,
            secret,
            own_secret: None,
            seed: setup.seed,
            yours: Vec::new(),
            theirs: Vec::new(),
            unanswered: None,
        })
    }

    fn play(&mut self, &made: &Move) -> Result<(), Message> {
        /// Checking a corrected clue takes time in the number of guesses.
        const MOST_IN_REVERSE: usize = 200;
        match (made, self.awaited(), self.own_secret) {
            (Move::Secret(code), Awaited::OwnSecret, _) => {
                self.own_secret = Some(check(self.space, code)?)
            }
            (Move::Guess(code), Awaited::Guess, _) => self
                .yours
                .push(Turn::against(self.secret, check(self.space, code)?)),
            (Move::Guess(code), Awaited::Reply, Some(own)) => self
                .theirs
                .push(Turn::against(own, check(self.space, code)?)),
            (Move::Guess(code), Awaited::Reply, None) if self.theirs.len() < MOST_IN_REVERSE => {
                self.unanswered = Some(check(self.space, code)?)
            }
            (Move::Clue(index, clue), ..) if self.settings.mode == Mode::Reverse => {
                let asked = self.unanswered.filter(|_| index == self.theirs.len());
                let guess = self
                    .theirs
                    .get(index)
                    .map(|turn| turn.guess)
                    .or(asked)
                    .ok_or(msg!("not-a-move"))?;
                if clue.hits + clue.blows > self.space.length {
                    return Err(impossible(Turn { guess, clue }));
                } else if asked.is_some() {
                    self.unanswered = None;
                    self.theirs.push(Turn { guess, clue });
                }
                self.theirs[index].clue = clue;
            }
            _ => return Err(msg!("not-a-move")),
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let spent = self
            .settings
            .limit()
            .is_some_and(|limit| self.turns().len() >= limit);
        match (
            self.settings.mode,
            has_found(&self.yours),
            has_found(&self.theirs),
        ) {
            (Mode::Reverse, ..) if self.confirmed().is_some() => Some(Outcome::Won),
            // The computer gets its guess in the round in which the player finds its secret.
            (Mode::Duel, ..) if self.awaited() != Awaited::Guess => None,
            (Mode::Duel, true, true) => Some(Outcome::Draw),
            (Mode::Duel, false, true) => Some(Outcome::Lost),
            (Mode::Duel, false, false) => spent.then_some(Outcome::Draw),
            (_, true, _) => Some(Outcome::Won),
            _ => spent.then_some(Outcome::Lost),
        }
    }

    fn variant(&self) -> String {
        let repeats = if self.space.repeats { " repeats" } else { "" };
        let limit = self
            .settings
            .limit()
            .map(|limit| format!(" limit {limit}"))
            .unwrap_or_default();
        let mode = match (self.settings.mode, self.settings.opponent) {
            (Mode::Solo, _) => "",
            (Mode::Reverse, _) => " reverse",
            (Mode::Duel, Level::Easy) => " duel easy",
            (Mode::Duel, Level::Medium) => " duel medium",
            (Mode::Duel, Level::Perfect) if table::SPACES.contains(&self.space) => " duel perfect",
            (Mode::Duel, Level::Perfect) => " duel strongest",
        };
        format!(
            "{} of {}{repeats}{limit}{mode}",
            self.space.length, self.space.symbols
        )
    }

    fn moves(&self) -> u32 {
        self.turns().len() as u32
    }

    fn players_turn(&self) -> bool {
        self.awaited() != Awaited::Reply
    }

    fn unranked(&self) -> Option<Message> {
        (self.settings.mode == Mode::Reverse).then(|| msg!("unranked-reverse"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::mangled;

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn a_code_reads_back_from_its_digits(text in "[0-9]{1,12}") {
            let wide: String = text.chars().filter_map(|digit| char::from_u32(u32::from(digit) + 0xFEE0)).collect();
            prop_assert_eq!(wide.parse::<Code>(), text.parse::<Code>());
            prop_assert_eq!(text.parse::<Code>().ok().map(|code| code.to_string()), (text.len() <= 10).then_some(text));
        }

        #[test]
        fn a_mangled_move_is_refused_or_reads_back(bytes in prop_oneof![mangled("g0123"), mangled("s3689"), mangled("c12:1,2")]) {
            if let Ok(made) = String::from_utf8_lossy(&bytes).parse::<Move>() {
                prop_assert_eq!(made.to_string().parse(), Ok(made));
            }
        }
    }

    #[test]
    fn how_each_mode_ends() {
        let cases = [
            ("solo", 0, "g0123 g3689", Some(Outcome::Won)),
            ("solo", 2, "g0123 g3689", Some(Outcome::Won)),
            ("solo", 2, "g0123 g4567", Some(Outcome::Lost)),
            ("solo", 1, "g012 g1123 s0123 c1:4,0", None),
            ("duel", 0, "s0123 g3689", None),
            ("duel", 0, "s0123 g3689 g4567", Some(Outcome::Won)),
            ("duel", 0, "s0123 g3689 g0123", Some(Outcome::Draw)),
            ("duel", 0, "s0123 g4567 g0123", Some(Outcome::Lost)),
            ("duel", 1, "s0123 g4567 g4567", Some(Outcome::Draw)),
            ("reverse", 0, "g0123 c1:0,0 g0456 c2:4,0", None),
            (
                "reverse",
                0,
                "g0123 c1:0,0 g0456 c2:4,0 c1:1,0",
                Some(Outcome::Won),
            ),
            ("reverse", 1, "g0123 c1:3,2 c2:0,0", None),
        ];
        for (mode, limit, moves, outcome) in cases {
            let rules = [
                ("mode".into(), mode.into()),
                ("max_guesses".into(), limit.into()),
            ]
            .into_iter()
            .collect();
            let mut game = Match::start(&Record::new(
                "hit-and-blow",
                rules,
                &Setup {
                    secret: "3689".into(),
                    seed: Seed(0),
                },
            ))
            .unwrap();
            moves
                .split(' ')
                .for_each(|made| drop(game.play(&made.parse().unwrap())));
            assert_eq!(game.outcome(), outcome, "{mode} {moves}");
        }
    }
}
