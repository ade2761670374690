//! Makes a board fair by moving mines wherever logic gets stuck on it.
//!
//! What the local rules have proved never depends on where the mines are among the cells that
//! are still unknown, so those can be moved about freely. Only a change to a known cell makes it
//! necessary to begin again.

use super::constraint::Content;
use super::logic::{Known, Logic};
use super::solver::{Reasoning, open_safe_cells, settle_by_chains};
use crate::games::minesweeper::grid::Cell;
use crate::games::minesweeper::layout::Layout;
use crate::support::random::Random;
use crate::support::stop::Stop;

/// The cells to be swept, over all passes, before giving up.
const MOST_WORK: usize = 5_000_000;
const MOST_PASSES: usize = 2000;
/// How many numbers, or cells, are compared for each choice.
const SAMPLE: usize = 6;
/// What counts against a change: each mine that it moves, and making the density less even.
const MOVE_COST: usize = 2;
const UNEVEN_COST: usize = 3;

/// Moves mines until logic clears the board. It gives `None` if the work ran out or was stopped. The
/// board is fair for `Any`. For other reasoning it is only likely to need just that, and must be
/// checked.
pub fn make_fair(
    mut layout: Layout,
    start: Cell,
    reasoning: Reasoning,
    random: &mut Random,
    stop: &Stop,
) -> Option<Layout> {
    let passes = MOST_PASSES.min(MOST_WORK / layout.grid.area());
    for _ in 0..passes {
        if stop.is_raised() {
            break;
        }
        if Pass::new(&mut layout, start, reasoning, random).run(stop) {
            return Some(layout);
        }
    }
    None
}

fn open_by(reasoning: Reasoning, logic: &mut Logic, layout: &Layout) {
    if reasoning != Reasoning::Basic {
        return open_safe_cells(logic, layout);
    }
    while let Some(cell) = logic.next_safe_by_one_number() {
        logic.reveal(cell, layout.number(cell));
    }
    logic.tidy();
}

fn content(layout: &Layout, cell: Cell) -> Content {
    if layout.is_mine(cell) {
        Content::Mine
    } else {
        Content::Safe
    }
}

/// Giving all the unknown cells around a number the same content, so that it proves them.
#[derive(Clone, Copy)]
struct Change {
    number: Cell,
    content: Content,
}

/// The unknown cells, by content. Each is dropped when it is found to be known.
struct Pools {
    safe: Vec<Cell>,
    mined: Vec<Cell>,
}

impl Pools {
    fn of(&mut self, content: Content) -> &mut Vec<Cell> {
        match content {
            Content::Safe => &mut self.safe,
            Content::Mine => &mut self.mined,
        }
    }
}

/// One attempt to play the board through from its first click.
struct Pass<'a> {
    layout: &'a mut Layout,
    logic: Logic,
    start: Cell,
    /// The hardest that the rest of the pass may use.
    reasoning: Reasoning,
    random: &'a mut Random,
    pools: Pools,
}

impl<'a> Pass<'a> {
    fn new(
        layout: &'a mut Layout,
        start: Cell,
        reasoning: Reasoning,
        random: &'a mut Random,
    ) -> Self {
        let mut logic = Logic::new(layout.grid, layout.mines());
        logic.reveal(start, 0);
        open_by(reasoning, &mut logic, layout);
        let (mined, safe) = logic
            .unknown_cells()
            .partition(|&cell| layout.is_mine(cell));
        let pools = Pools { safe, mined };
        Self {
            layout,
            logic,
            start,
            reasoning,
            random,
            pools,
        }
    }

    /// Whether the board is now fair.
    fn run(mut self, stop: &Stop) -> bool {
        while !self.logic.is_settled() {
            if stop.is_raised() {
                return false;
            }
            if self.take_a_chain(stop) {
                continue;
            }
            let Some(change) = self.choose_change() else {
                self.breach();
                return false;
            };
            if !self.make(change) {
                return false;
            }
            open_by(self.reasoning, &mut self.logic, self.layout);
        }
        true
    }

    /// Goes on by a chain, if one is wanted and there. One is enough, and each more is another
    /// that a later change could break.
    fn take_a_chain(&mut self, stop: &Stop) -> bool {
        if self.reasoning != Reasoning::Chains {
            return false;
        }
        let mut after = self.logic.clone();
        settle_by_chains(&mut after, stop);
        let has_chain = after.has_safe_cell();
        if has_chain {
            self.reasoning = Reasoning::Pairs;
            self.logic = after;
            open_safe_cells(&mut self.logic, self.layout);
        }
        has_chain
    }

    /// Chooses which of a few numbers to fill or to clear: whichever moves the fewest mines, with a
    /// lean to what keeps the rest of the board at the usual density.
    fn choose_change(&mut self) -> Option<Change> {
        let mut numbers: Vec<_> = self.logic.numbers().collect();
        let is_crowded = self.logic.mines_left()? * self.layout.grid.area()
            > self.layout.mines() * self.logic.unknown_count();
        // Filling a short frontier would wall the opening in.
        let should_fill = is_crowded && numbers.len() > 2 * SAMPLE;
        let lean = if should_fill {
            Content::Mine
        } else {
            Content::Safe
        };
        let sample = self.random.draw(&mut numbers, SAMPLE);
        let changes = sample.iter().flat_map(|&number| {
            [Content::Safe, Content::Mine].map(|content| Change { number, content })
        });
        changes.min_by_key(|change| {
            let cells = self.logic.unknown_around(change.number);
            let moved = cells.filter(|&cell| content(self.layout, cell) != change.content);
            MOVE_COST * moved.count() + UNEVEN_COST * usize::from(change.content != lean)
        })
    }

    /// Whether the change was made with unknown cells alone, so that the pass can go on.
    fn make(&mut self, change: Change) -> bool {
        let cells: Vec<_> = self.logic.unknown_around(change.number).collect();
        let mut is_sound = true;
        for &cell in &cells {
            if content(self.layout, cell) == change.content {
                continue;
            }
            if let Some(partner) = self.unknown_partner(change.content, &cells) {
                self.swap(cell, partner);
            } else if let Some(partner) = self.known_partner(change.content) {
                self.swap(cell, partner);
                is_sound = false;
            } else {
                return false;
            }
        }
        is_sound
    }

    /// An unknown cell to swap with, other than the `excluded`. One that touches no number is
    /// preferred.
    fn unknown_partner(&mut self, wanted: Content, excluded: &[Cell]) -> Option<Cell> {
        let pool = self.pools.of(wanted);
        let mut tries = 0;
        while !pool.is_empty() {
            let index = self.random.below(pool.len());
            let cell = pool[index];
            if !self.logic.is_unknown(cell) || excluded.contains(&cell) {
                pool.swap_remove(index);
            } else if self.logic.is_inland(cell) || tries == SAMPLE {
                pool.swap_remove(index);
                self.pools.of(wanted.opposite()).push(cell);
                return Some(cell);
            } else {
                tries += 1;
            }
        }
        None
    }

    /// A known cell to swap with, outside the first click's opening.
    fn known_partner(&mut self, wanted: Content) -> Option<Cell> {
        let grid = self.layout.grid;
        let fits = |&cell: &Cell| {
            !self.logic.is_unknown(cell)
                && content(self.layout, cell) == wanted
                && !grid.touches(cell, self.start)
        };
        let partners: Vec<_> = grid.cells().filter(fits).collect();
        self.random.pick(&partners).copied()
    }

    /// Moves some of the mines that wall the unknown cells off to behind the wall.
    fn breach(&mut self) {
        let is_wall = |&cell: &Cell| {
            self.logic.known(cell) == Known::Mine
                && self.logic.unknown_around(cell).next().is_some()
        };
        let mut wall: Vec<_> = self.layout.grid.cells().filter(is_wall).collect();
        let count = wall.len().div_ceil(SAMPLE);
        for &cell in self.random.draw(&mut wall, count) {
            if let Some(partner) = self.unknown_partner(Content::Safe, &[]) {
                self.swap(cell, partner);
            }
        }
    }

    /// Moves the mine that is on one of two cells to the other.
    fn swap(&mut self, one: Cell, other: Cell) {
        for cell in [one, other] {
            self.layout.toggle(cell);
            self.logic.follow_change(cell, content(self.layout, cell));
        }
    }
}
