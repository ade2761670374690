//! Why a cell is safe or a mine, as steps that a person can follow.

pub mod chain;
mod facts;
mod mine_count;
mod prover;
mod replay;
mod search;
pub mod supposition;
#[cfg(test)]
mod tests;

use strum::IntoStaticStr;

pub use self::prover::Prover;
use super::{Content, Logic};
use crate::games::minesweeper::grid::Cell;

/// How hard a step is to see, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    OneNumber,
    EqualPair,
    UnequalPair,
    Chain,
    MineCount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
pub enum Pattern {
    /// A number needs none of its unknown cells, or all.
    #[strum(serialize = "basic")]
    Basic,
    /// Two numbers need the same, and the first has no cell that the second lacks.
    #[strum(serialize = "1-1")]
    OneOne,
    /// The second number needs more than the first, by all the cells that it alone has.
    #[strum(serialize = "1-2")]
    OneTwo,
    #[strum(serialize = "1-2-1")]
    OneTwoOne,
    #[strum(serialize = "1-2-2-1")]
    OneTwoTwoOne,
    /// Every way to satisfy three or more numbers agrees, and none of them is needless.
    #[strum(serialize = "chain")]
    Chain,
    #[strum(serialize = "mine-count")]
    MineCount,
}

impl Pattern {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn level(self) -> Level {
        match self {
            Self::Basic => Level::OneNumber,
            Self::OneOne => Level::EqualPair,
            Self::OneTwo | Self::OneTwoOne | Self::OneTwoTwoOne => Level::UnequalPair,
            Self::Chain => Level::Chain,
            Self::MineCount => Level::MineCount,
        }
    }
}

/// An opened number, as it stands after the earlier steps of a proof.
#[derive(Clone, Debug)]
pub struct Number {
    pub cell: Cell,
    pub digit: u8,
    pub unknown: Vec<Cell>,
    /// The neighbours that have been proved to be mines, and to be safe.
    pub known_mines: Vec<Cell>,
    pub known_safe: Vec<Cell>,
}

impl Number {
    /// A number as it is before any step. `seen` has the opened numbers and no deductions.
    pub fn as_seen(seen: &Logic, cell: Cell) -> Self {
        Self {
            cell,
            digit: seen.need(cell),
            unknown: seen.unknown_around(cell).collect(),
            known_mines: Vec::new(),
            known_safe: Vec::new(),
        }
    }

    /// How many of its unknown cells are mines.
    pub fn need(&self) -> usize {
        usize::from(self.digit).saturating_sub(self.known_mines.len())
    }

    fn proved_neighbours(&self) -> impl Iterator<Item = Cell> {
        self.known_mines.iter().chain(&self.known_safe).copied()
    }
}

/// What a mine count goes by.
#[derive(Clone, Debug)]
pub struct Tally {
    pub known_mines: Vec<Cell>,
    pub mines_left: usize,
    /// The step's numbers share no cell, and between them need all the mines that are left.
    pub is_used_up: bool,
}

/// A step of a proof, which follows from its own numbers and the earlier steps alone.
#[derive(Clone, Debug)]
pub struct ProofStep {
    pub pattern: Pattern,
    pub numbers: Vec<Number>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// The count of mines, which only a step that counts them has.
    pub tally: Option<Tally>,
}

impl ProofStep {
    /// A step with nothing proved yet.
    fn new(pattern: Pattern, numbers: Vec<Number>) -> Self {
        Self {
            pattern,
            numbers,
            safe: Vec::new(),
            mines: Vec::new(),
            tally: None,
        }
    }

    fn claim(&mut self, cell: Cell, content: Content) {
        match content {
            Content::Safe => self.safe.push(cell),
            Content::Mine => self.mines.push(cell),
        }
    }

    pub fn proved(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(&self.mines).copied()
    }

    pub fn number_cells(&self) -> Vec<Cell> {
        self.numbers.iter().map(|number| number.cell).collect()
    }

    /// The cells of earlier steps that its numbers touch.
    fn premises(&self) -> impl Iterator<Item = Cell> {
        self.numbers.iter().flat_map(Number::proved_neighbours)
    }

    /// Whether it proves only mines that the player has flagged, and so need not be recited.
    pub fn is_old_news(&self, is_flagged: impl Fn(Cell) -> bool) -> bool {
        self.safe.is_empty() && self.mines.iter().all(|&mine| is_flagged(mine))
    }
}

/// Each step is used by a later one, and the last proves `cell`.
#[derive(Clone, Debug)]
pub struct Proof {
    pub cell: Cell,
    pub steps: Vec<ProofStep>,
}

impl Proof {
    /// The step that there is most to learn from: the last of the hardest.
    pub fn key_step(&self) -> Option<&ProofStep> {
        self.steps.iter().max_by_key(|step| step.pattern.level())
    }
}
