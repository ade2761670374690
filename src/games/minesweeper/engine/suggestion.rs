//! Where to click, or what can be said of one cell.

use itertools::Itertools;

use super::dealer::Deal;
use super::guess::{self, GuessMethod};
use super::proof::{Number, Proof, Prover};
use super::{Content, Logic, Odds, Risk, Stake, fifty_fifty, solver};
use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::layout::Layout;
use crate::support::stop::Stop;

#[derive(Clone, Debug)]
pub enum Reason {
    Proof(Proof),
    /// The cell is certain, but the proof is past the limits.
    TooLong,
    /// Nothing is safe, and the engine would open this cell.
    Guess {
        tactic: GuessMethod,
        /// The safest cell, if this is not it.
        safer: Option<Risk>,
    },
    /// The cell is one of these, which no number can ever tell apart.
    FiftyFifty(Vec<Cell>),
    Uncertain {
        /// The numbers that the cell touches.
        numbers: Vec<Number>,
        has_safe_cell: bool,
    },
    /// The odds are past the limit, so the risk is an estimate.
    TooTangled,
    Open(Number),
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub cell: Cell,
    /// The cell's chance of a mine.
    pub risk: f64,
    pub reason: Reason,
}

/// A position, with all that can be deduced from it.
pub struct Adviser<'a> {
    prover: Prover<'a>,
    seen: &'a Logic,
    is_flagged: &'a dyn Fn(Cell) -> bool,
    solved: Logic,
    odds: Odds,
    stop: &'a Stop,
}

impl<'a> Adviser<'a> {
    /// `seen` has the opened numbers and no deductions. `None` if no layout fits, or once stopped.
    pub fn new(
        seen: &'a Logic,
        is_flagged: &'a dyn Fn(Cell) -> bool,
        stop: &'a Stop,
    ) -> Option<Self> {
        let mut solved = seen.clone();
        let odds = Odds::deduce(&mut solved, stop)?;
        Some(Self {
            prover: Prover::new(seen, is_flagged, stop),
            seen,
            is_flagged,
            solved,
            odds,
            stop,
        })
    }

    /// The safe cell with the simplest proof, or else a guess. A flag on a safe cell comes first.
    /// `None` if every safe cell is open, or once stopped.
    pub fn hint(mut self, cursor: Cell) -> Option<Suggestion> {
        let mut targets = self.solved.safe_cells().collect_vec();
        if targets.iter().any(|&cell| (self.is_flagged)(cell)) {
            targets.retain(|&cell| (self.is_flagged)(cell));
        }
        let grid = self.seen.grid;
        targets.sort_by_key(|&cell| (grid.distance_squared(cell, cursor), cell));
        match targets.first() {
            Some(&nearest) => Some(self.certain(nearest, &targets, Content::Safe)),
            None => self.guess(),
        }
    }

    pub fn about(mut self, cell: Cell) -> Suggestion {
        let Some(risk) = self.odds.map(&self.solved)[cell] else {
            return Suggestion {
                cell,
                risk: 0.0,
                reason: Reason::Open(Number::as_seen(self.seen, cell)),
            };
        };
        if let Some(content) = Content::of_chance(risk) {
            return self.certain(cell, &[cell], content);
        }
        let reason = if !self.odds.is_exact {
            Reason::TooTangled
        } else if let Some(cells) = fifty_fifty::around(&self.solved, cell) {
            Reason::FiftyFifty(cells)
        } else {
            let around = self.seen.grid.around(cell).into_iter();
            let numbers = around.filter(|&near| self.seen.is_number(near));
            Reason::Uncertain {
                numbers: numbers.map(|at| Number::as_seen(self.seen, at)).collect(),
                has_safe_cell: self.solved.has_safe_cell(),
            }
        };
        Suggestion { cell, risk, reason }
    }

    /// The position with every deduction.
    pub fn solved(&self) -> &Logic {
        &self.solved
    }

    /// See [`Stake::of`].
    pub fn stake(&self, cells: &[Cell]) -> Option<Stake> {
        Stake::of(cells, &self.solved, &self.odds, self.stop)
    }

    /// See [`Prover::simplest`].
    pub fn prove(&mut self, targets: &[Cell], content: Content) -> Option<Proof> {
        self.prover.simplest(targets, content)
    }

    /// A suggestion about whichever of `targets` has the simplest proof, or about `fallback` without
    /// one.
    fn certain(&mut self, fallback: Cell, targets: &[Cell], content: Content) -> Suggestion {
        let proof = self.prover.simplest(targets, content);
        Suggestion {
            cell: proof.as_ref().map_or(fallback, |proof| proof.cell),
            risk: f64::from(content == Content::Mine),
            reason: proof.map_or(Reason::TooLong, Reason::Proof),
        }
    }

    fn guess(&self) -> Option<Suggestion> {
        let guess::Guess { cell, tactic } = guess::best(&self.solved, &self.odds, self.stop)?;
        let risk = self.odds.map(&self.solved)[cell]?;
        let safest = guess::safest(&self.solved, &self.odds)?;
        let safer = safest.is_below(risk).then_some(safest);
        let reason = if self.odds.is_exact {
            Reason::Guess { tactic, safer }
        } else {
            Reason::TooTangled
        };
        Some(Suggestion { cell, risk, reason })
    }
}

/// How far from the corner to begin, where the first cell is sure to be blank.
const BEST_INSET: i32 = 3;

/// The first click that wins most often: a corner is likeliest to be blank, unless the deal
/// sees to that.
pub fn first_cell(grid: Grid, deal: Deal) -> Cell {
    if deal == Deal::Classic {
        return grid.clamp(0, 0);
    }
    let inset = |side: u8| i32::from(side / 2).min(BEST_INSET);
    grid.clamp(inset(grid.width), inset(grid.height))
}

/// Whether following the hints wins.
pub fn wins(layout: &Layout, start: Cell) -> bool {
    let stop = Stop::never();
    solver::clears(layout, start, &stop, |logic, odds| {
        Some(guess::best(logic, odds, &stop)?.cell)
    })
}
