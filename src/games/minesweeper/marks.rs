//! What the coach puts on the board.

use std::collections::BTreeMap;

use super::engine::proof::{Number, Pattern};
use super::grid::{Cell, Map};
use super::roles;
use crate::model::message::{Message, msg};
use crate::ui::theme::Role;

/// What an explanation says of one cell. It looks the same on the board and in the sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// `place` is its place among the numbers of the explanation, from 0.
    Number {
        digit: u8,
        place: usize,
        /// A letter that tells the number from others of the same digit, so that colour need not.
        letter: Option<char>,
    },
    /// One of the cells that the sentence speaks of together.
    Area,
    /// One of the cells that a puzzle is about. A flag shows through it.
    Choice,
    Safe,
    Mine,
    /// These three come from earlier steps.
    KnownSafe,
    KnownMine,
    RightFlag,
    WrongFlag,
    /// These two hold only under a supposition.
    PencilSafe,
    PencilMine,
    /// A cell that is not certain.
    Guess,
    /// A guess with less risk than that one.
    SaferGuess,
    /// A cell that the player opened unharmed.
    Opened,
    /// A mine that the player opened.
    Hit,
    /// The number that the player chorded on.
    Chord {
        digit: u8,
    },
}

impl Mark {
    pub fn symbol(self) -> char {
        match self {
            Self::Number { digit, .. } | Self::Chord { digit } => (b'0' + digit).into(),
            Self::Area | Self::Choice => '·',
            Self::Safe | Self::KnownSafe | Self::PencilSafe => '✓',
            Self::Mine | Self::PencilMine => '*',
            Self::KnownMine => 'M',
            Self::RightFlag => '⚑',
            Self::WrongFlag => 'X',
            Self::Guess => '?',
            Self::SaferGuess => '%',
            Self::Opened => '○',
            Self::Hit => '!',
        }
    }

    /// What follows the symbol.
    pub fn tag(self) -> Option<char> {
        match self {
            Self::Number { letter, .. } => letter,
            Self::Area | Self::Choice => Some('·'),
            Self::PencilSafe | Self::PencilMine => Some('?'),
            _ => None,
        }
    }

    pub fn role(self) -> Role {
        match self {
            Self::Number { place, .. } if place.is_multiple_of(2) => Role::Mark1,
            Self::Number { .. } => Role::Mark2,
            Self::Area | Self::Choice => Role::MarkArea,
            Self::Safe | Self::SaferGuess => Role::Success,
            Self::Mine | Self::Hit => Role::Alert,
            Self::KnownSafe | Self::PencilSafe => roles::LOW_ODDS[0],
            Self::KnownMine | Self::PencilMine => roles::MINE,
            Self::RightFlag | Self::WrongFlag => roles::FLAG,
            Self::Guess | Self::Opened | Self::Chord { .. } => Role::Mark3,
        }
    }
}

/// The steps of a proof, and the one on show.
pub struct ProofProgress {
    pub patterns: Vec<Pattern>,
    pub current: usize,
}

#[derive(Default)]
pub struct Marks {
    /// The cell that the explanation is about, where the cursor goes.
    pub subject: Option<Cell>,
    /// A cell to bring into view in place of that.
    pub glance: Option<Cell>,
    pub dims_the_rest: bool,
    /// The panel shows the mines that are left, as it does in a game.
    pub counts_mines: bool,
    pub progress: Option<ProofProgress>,
    cells: BTreeMap<Cell, Mark>,
}

impl Marks {
    pub fn about(subject: Cell) -> Self {
        Self {
            subject: Some(subject),
            ..Self::default()
        }
    }

    pub fn at(&self, cell: Cell) -> Option<Mark> {
        self.cells.get(&cell).copied()
    }

    /// Marks cells, in place of any mark that the cells had.
    pub fn put(&mut self, mark: Mark, cells: &[Cell]) {
        self.cells.extend(cells.iter().map(|&cell| (cell, mark)));
    }

    pub fn put_numbers(&mut self, numbers: &[Number]) {
        self.dims_the_rest |= !numbers.is_empty();
        for (place, &Number { cell, digit, .. }) in numbers.iter().enumerate() {
            let alike = |among: &[Number]| among.iter().filter(|one| one.digit == digit).count();
            let letter = ('a'..='z').cycle().nth(alike(&numbers[..place]));
            let letter = if alike(numbers) > 1 { letter } else { None };
            self.put(
                Mark::Number {
                    digit,
                    place,
                    letter,
                },
                &[cell],
            );
        }
    }
}

pub fn pattern_name(pattern: Pattern) -> Message {
    match pattern {
        Pattern::Basic => msg!("ms-pattern-basic"),
        Pattern::Chain => msg!("ms-pattern-chain"),
        Pattern::MineCount => msg!("ms-pattern-mine-count"),
        Pattern::OneTwoTwoOne => msg!("verbatim", text = pattern.name()),
        _ => msg!("ms-pattern-digits", digits = pattern.name()),
    }
}

/// Each hidden cell's chance of a mine.
pub struct Overlay {
    pub chances: Map<Option<f64>>,
    /// What the cells that touch no number have in common.
    pub elsewhere: Option<f64>,
    pub is_exact: bool,
}
