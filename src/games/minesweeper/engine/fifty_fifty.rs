//! Cells whose mines could be swapped without any number ever showing it.

use std::collections::BTreeMap;

use super::constraint::Content;
use super::logic::{Known, Logic};
use super::odds::Odds;
use crate::games::minesweeper::grid::{Cell, Step};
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
    /// Each way in which the pattern can lie.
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

/// Finds one of two cells that are not both mines, and that nothing will ever tell apart. If they have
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

/// The cells of the fifty-fifty that `cell` is in, if no number can ever settle it. They have two
/// layouts, which look the same from every other cell and to the mine count.
pub fn around(logic: &Logic, cell: Cell) -> Option<Vec<Cell>> {
    let layout = alternating(logic, cell);
    let surplus = |cell: &Cell| match layout.get(cell) {
        Some(Content::Mine) => 1,
        Some(Content::Safe) => -1,
        None => 0,
    };
    let could_tell = |onlooker: Cell| {
        let is_outside = !layout.contains_key(&onlooker) && !is_blind(logic, onlooker);
        is_outside && logic.grid.around(onlooker).iter().map(surplus).sum::<i32>() != 0
    };
    let mut onlookers = layout.keys().flat_map(|&cell| logic.grid.around(cell));
    let is_balanced = layout.keys().map(surplus).sum::<i32>() == 0;
    (is_balanced && !onlookers.any(could_tell)).then(|| layout.keys().copied().collect())
}

/// What a mine on `first` decides, through the numbers that have one mine in two cells.
fn alternating(logic: &Logic, first: Cell) -> BTreeMap<Cell, Content> {
    let is_toss = |&near: &Cell| logic.need(near) == 1 && logic.clue(near).unknown.count() == 2;
    let mut layout = BTreeMap::from([(first, Content::Mine)]);
    let mut waiting = vec![first];
    while let Some(cell) = waiting.pop() {
        let opposite = layout[&cell].opposite();
        let tosses = logic.grid.around(cell).into_iter().filter(is_toss);
        for other in tosses.flat_map(|number| logic.unknown_around(number)) {
            layout.entry(other).or_insert_with(|| {
                waiting.push(other);
                opposite
            });
        }
    }
    layout
}
