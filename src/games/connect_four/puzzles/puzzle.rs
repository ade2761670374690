//! A puzzle as it is printed and stored.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::games::connect_four::coach::wording;
use crate::games::connect_four::engine::horizon::HORIZON;
use crate::games::connect_four::marks::{Marks, letter};
use crate::games::connect_four::position::{Board, Column, Size, Slot};
use crate::games::connect_four::{notation, roles};
use crate::model::explanation::{Explained, Explanation, Sentence};
use crate::model::message::{Chip, Message, msg};
use crate::model::position::Seat;
use crate::ui::canvas::seat_sign;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    moves: String,
    width: u8,
    height: u8,
    pub goal: Goal,
    /// The right first moves, as columns from 1.
    answers: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Complete a four at once.
    Four,
    /// Find a column that wins.
    Win,
    /// Find a column that wins within three turns.
    WinSoon,
    /// Win against the engine, within the horizon. It is the only goal of more than one move.
    PlayOut,
    /// Find a column that does not lose.
    Hold,
    /// Find a column that does not lose at once.
    Survive,
    /// Find a column after which the other side cannot win within two turns.
    AvoidTrap,
}

impl Puzzle {
    pub fn new(board: &Board, goal: Goal, answers: &[Column]) -> Self {
        Self {
            moves: board.notation(),
            width: board.size().width(),
            height: board.size().height(),
            goal,
            answers: answers.iter().map(|column| column.number()).collect(),
        }
    }

    /// Fails for a puzzle that could not be played or answered.
    pub fn board(&self) -> Result<Board, Message> {
        let size = Size::new(self.width, self.height)
            .ok_or_else(|| msg!("c4-puzzle-size", width = self.width, height = self.height))?;
        let board = notation::read_unfinished(size, &self.moves)?;
        let free = board.open_columns();
        let is_free = |&answer: &u8| free.iter().any(|column| column.number() == answer);
        if self.answers.is_empty() || !self.answers.iter().all(is_free) {
            return Err(msg!("c4-puzzle-answers"));
        }
        Ok(board)
    }

    pub fn is_answer(&self, column: Column) -> bool {
        self.answers.contains(&column.number())
    }

    /// How many turns are left to win in, counting the one that is to be made in `position`.
    pub fn turns_left(&self, position: &Board) -> i32 {
        let played = position.moves().len().saturating_sub(self.moves.len());
        HORIZON - played as i32 / 2
    }

    pub fn task(&self, player: Seat) -> Message {
        let id = match self.goal {
            Goal::Four => "c4-task-four",
            Goal::Win => "c4-task-win",
            Goal::WinSoon => "c4-task-win-soon",
            Goal::AvoidTrap => "c4-task-avoid-trap",
            Goal::PlayOut => "c4-task-play-out",
            Goal::Hold => "c4-task-hold",
            Goal::Survive => "c4-task-survive",
        };
        msg!(id, disc = disc_of(player), turns = HORIZON)
    }

    pub fn short_task(&self, player: Seat) -> Message {
        let id = match self.goal {
            Goal::Four => "c4-rush-four",
            Goal::Win | Goal::WinSoon | Goal::PlayOut => "c4-rush-win",
            Goal::Survive => "c4-rush-block",
            Goal::Hold | Goal::AvoidTrap => "c4-rush-hold",
        };
        msg!(id, disc = disc_of(player))
    }

    /// The board from its top row down, and then the moves and the answers.
    fn print(&self, board: &Board) -> String {
        let size = board.size();
        let row_of = |row| {
            let disc = |column| board.disc(Slot { column, row }).map_or(".", letter);
            size.columns().map(disc).join(" ")
        };
        format!(
            "{}\n{}\n{} to play after {}\nanswers: {}",
            (0..size.height()).rev().map(row_of).join("\n"),
            size.columns().join(" "),
            letter(board.to_move()),
            if self.moves.is_empty() {
                "no moves"
            } else {
                &self.moves
            },
            self.answers.iter().join(", "),
        )
    }
}

fn disc_of(player: Seat) -> Chip {
    roles::threat(player).chip(seat_sign(player), msg!("verbatim", text = letter(player)))
}

/// The coach finds no fault with such a move, so its words alone would not say why it fails.
pub struct TooSlow {
    pub remark: Explained<Marks>,
}

impl Explanation<Marks> for TooSlow {
    fn sentence(&self) -> Sentence {
        let Sentence { message, tone } = self.remark.sentence();
        tone.says(wording::joined([msg!("c4-too-slow"), message]))
    }

    fn marks(&self) -> Marks {
        self.remark.marks()
    }

    fn step(&self, index: usize) -> Option<Explained<Marks>> {
        self.remark.step(index)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.board()
            .map_or(Ok(()), |board| f.write_str(&self.print(&board)))
    }
}
