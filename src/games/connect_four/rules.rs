//! A game of Connect Four: a board, and who plays which side of it.

use serde::{Deserialize, Serialize};

use super::board::{BadDrop, Board, Column, Side};
use super::engine::is_solvable;
use super::engine::opponent::Level;
use super::settings::{Opponent, Settings};
use crate::games::rules::{self, Rules};
use crate::model::message::{Message, msg};
use crate::model::record::{Outcome, RankBy, Record};
use crate::support::random::Seed;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub computer_starts: bool,
    /// For the computer's choices among equals.
    pub seed: Seed,
}

pub struct Match {
    pub board: Board,
    pub opponent: Opponent,
    /// The side whose result is stored: the player's, or the first of two people.
    pub you: Side,
    pub seed: Seed,
}

impl Match {
    /// The level of the computer, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.opponent {
            Opponent::Computer(level)
                if self.board.to_move() != self.you && !self.board.is_over() =>
            {
                Some(level)
            }
            _ => None,
        }
    }

    pub fn name_of(&self, side: Side) -> Message {
        match self.opponent {
            Opponent::Human => msg!("c4-player", number = side as u8 + 1),
            _ if side == self.you => msg!("you"),
            _ => msg!("computer"),
        }
    }
}

pub fn explain(bad: BadDrop) -> Message {
    match bad {
        BadDrop::Missing(column) => msg!("c4-missing", column = column.number()),
        BadDrop::Full(column) => msg!("c4-full", column = column.number()),
        BadDrop::Over => msg!("game-over"),
    }
}

impl Rules for Match {
    type Move = Column;
    const RANK_BY: RankBy = RankBy::Moves;

    fn start(record: &Record) -> Result<Self, Message> {
        let (settings, setup) = (
            Settings::read(&record.rules)?,
            rules::setup::<Setup>(record)?,
        );
        let you = if setup.computer_starts && settings.opponent != Opponent::Human {
            Side::Second
        } else {
            Side::First
        };
        Ok(Self {
            board: Board::new(settings.size()?),
            opponent: settings.opponent,
            you,
            seed: setup.seed,
        })
    }

    fn play(&mut self, &column: &Column) -> Result<(), Message> {
        self.board.drop_disc(column).map_err(explain)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.is_over().then(|| match self.board.winner() {
            Some(side) if side == self.you => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Draw,
        })
    }

    fn variant(&self) -> String {
        let opponent = match self.opponent {
            Opponent::Human => "human",
            Opponent::Computer(Level::Random) => "random",
            Opponent::Computer(Level::Easy) => "easy",
            Opponent::Computer(Level::Medium) => "medium",
            Opponent::Computer(Level::Hard) => "hard",
            Opponent::Computer(Level::Perfect) if is_solvable(self.board.size()) => "perfect",
            Opponent::Computer(Level::Perfect) => "strongest",
        };
        format!("{} {opponent}", self.board.size())
    }

    fn moves(&self) -> u32 {
        self.board.moves().len() as u32
    }

    fn players_turn(&self) -> bool {
        self.computer_to_move().is_none()
    }

    fn unranked(&self) -> Option<Message> {
        (self.opponent == Opponent::Human).then(|| msg!("unranked-two-people"))
    }
}
