//! Cells whose mines could be swapped without any number ever showing it.

use super::super::grid::{Cell, Step};
use super::clue::Content;
use super::logic::{Known, Logic};
use super::odds::Odds;
use crate::support::stop::Stop;

/// With more walls than this still unknown, a pattern is too unlikely to be worth a count.
const MOST_UNKNOWN_WALLS: usize = 2;

/// A fifty-fifty, in steps from one of its mines.
struct Pattern {
    mines: &'static [Step],
    /// The cells that the mines could swap with.
    safe: &'static [Step],
    /// The cells that would tell the difference, unless they are mines or off the board.
    walls: &'static [Step],
    /// Each way in which it can lie.
    turns: [fn(Step) -> Step; 4],
}

const PAIR: Pattern = Pattern {
    mines: &[Step::new(0, 0)],
    safe: &[Step::new(1, 0)],
    walls: &[
        Step::new(-1, -1),
        Step::new(-1, 0),
        Step::new(-1, 1),
        Step::new(2, -1),
        Step::new(2, 0),
        Step::new(2, 1),
    ],
    turns: [
        |step| step,
        |step| Step::new(-step.dx, step.dy),
        |step| Step::new(step.dy, step.dx),
        |step| Step::new(step.dy, -step.dx),
    ],
};

const SQUARE: Pattern = Pattern {
    mines: &[Step::new(0, 0), Step::new(1, 1)],
    safe: &[Step::new(1, 0), Step::new(0, 1)],
    walls: &[
        Step::new(-1, -1),
        Step::new(2, -1),
        Step::new(-1, 2),
        Step::new(2, 2),
    ],
    turns: [
        |step| step,
        |step| Step::new(step.dx, -step.dy),
        |step| Step::new(-step.dx, step.dy),
        |step| -step,
    ],
};

impl Pattern {
    /// The position as it would be with the pattern on the cells that `place` gives, if it fits.
    fn assume(&self, logic: &Logic, place: impl Fn(&Step) -> Cell + Copy) -> Option<Logic> {
        let walls = self.walls.iter().map(place);
        let mut missing_walls = walls.filter(|&wall| !is_blind(logic, wall));
        let mut inside = self.mines.iter().chain(self.safe).map(place);
        let fits = missing_walls.clone().count() <= MOST_UNKNOWN_WALLS
            && missing_walls.all(|wall| logic.is_unknown(wall))
            && inside.all(|cell| logic.is_unknown(cell));
        if !fits {
            return None;
        }
        let mut assumed = logic.clone();
        for mine in self.mines.iter().chain(self.walls).map(place) {
            if logic.is_unknown(mine) {
                assumed.settle(mine, Content::Mine);
            }
        }
        for safe in self.safe.iter().map(place) {
            assumed.settle(safe, Content::Safe);
        }
        assumed.deduce();
        Some(assumed)
    }
}

/// The chance that `cell` has a mine which is part of a fifty-fifty.
pub fn chance(logic: &Logic, odds: &Odds, cell: Cell, stop: &Stop) -> f64 {
    let mut chance = 0.0;
    for pattern in [&PAIR, &SQUARE] {
        for turn in pattern.turns {
            let place = |&step: &Step| logic.grid.step(cell, turn(step));
            if let Some(assumed) = pattern.assume(logic, place)
                && let Some(assumed_odds) = Odds::of(&assumed, stop)
            {
                chance += assumed_odds.layouts.over(odds.layouts);
            }
        }
    }
    chance
}

/// Whether a cell will never show a number.
fn is_blind(logic: &Logic, cell: Cell) -> bool {
    matches!(logic.known(cell), Known::Mine | Known::Border)
}

/// Whether every other cell that may show a number for `cell` touches `twin` too.
fn is_only_seen_with(logic: &Logic, cell: Cell, twin: Cell) -> bool {
    let shared = logic.grid.around(twin);
    let tells_nothing = |near| near == twin || is_blind(logic, near) || shared.contains(&near);
    logic.grid.around(cell).into_iter().all(tells_nothing)
}

/// One of two cells that are not both mines, and that nothing will ever tell apart. If they have
/// to be guessed it is best done now, while what they show can still help elsewhere.
pub fn unavoidable(logic: &Logic) -> Option<Cell> {
    for number in logic.numbers().filter(|&number| logic.need(number) == 1) {
        for cell in logic.unknown_around(number) {
            let is_twin = |other| {
                other != cell
                    && is_only_seen_with(logic, cell, other)
                    && is_only_seen_with(logic, other, cell)
            };
            if logic.unknown_around(number).any(is_twin) {
                return Some(cell);
            }
        }
    }
    None
}
