//! Perfect play once few layouts remain: the guess from which the most of them can be won.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::logic::Logic;
use crate::games::minesweeper::grid::Cell;
use crate::support::random::Random;
use crate::support::stop::Stop;

pub const MOST_LAYOUTS: f64 = 2000.0;
/// The limit on work, in layouts looked at, about 50 ms.
const MOST_WORK: usize = 12_000_000;
/// What a position costs besides, as so many more layouts and cells.
const OVERHEAD: usize = 8;
/// What a cell shows in a layout that has a mine on it.
const MINE: u8 = 9;

/// A set of the unknown cells, with a bit for each by its place in the list of them.
type CellSet = u128;

/// A set of cells that holds exactly so many mines.
struct Constraint {
    cells: CellSet,
    mines: u32,
}

impl Constraint {
    /// Whether a partial layout can still be made to fit, with mines on the `undecided` cells.
    fn allows(&self, layout: CellSet, undecided: CellSet) -> bool {
        let placed = (layout & self.cells).count_ones();
        placed <= self.mines && self.mines - placed <= (self.cells & undecided).count_ones()
    }
}

/// Finds the guess that wins most often. It gives `None` if there are too many cells, or the search is
/// too long or was stopped.
pub fn best(logic: &Logic, stop: &Stop) -> Option<Cell> {
    if logic.unknown_count() > CellSet::BITS as usize {
        return None;
    }
    let cells = list_unknown_cells(logic);
    let layouts = list_layouts(cells.len(), &constraints(logic, &cells)?)?;
    let shows = |(index, &cell): (usize, &Cell)| {
        let around = set_around(logic, cell, &cells);
        let shown = |&layout: &CellSet| {
            let is_mine = layout >> index & 1 == 1;
            if is_mine {
                MINE
            } else {
                (layout & around).count_ones() as u8
            }
        };
        layouts.iter().map(shown).collect()
    };
    let mut random = Random::new(0);
    let tags = layouts.iter().map(|_| random.below(usize::MAX) as u64);
    let mut search = Search {
        shows: cells.iter().enumerate().map(shows).collect(),
        tags: tags.collect(),
        known_wins: FxHashMap::default(),
        work_left: MOST_WORK,
        stop,
    };
    let all_layouts: Vec<_> = (0..layouts.len() as u16).collect();
    let all_cells: Vec<_> = (0..cells.len()).collect();
    let choice = search.choose(&all_layouts, &all_cells)?;
    Some(cells[choice.cell?])
}

/// Cells by a number come first, so that a wrong start of a layout is soon found out.
fn list_unknown_cells(logic: &Logic) -> Vec<Cell> {
    let frontier = logic
        .numbers()
        .flat_map(|number| logic.unknown_around(number));
    let mut cells = Vec::new();
    for cell in frontier.chain(logic.unknown_cells()) {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}

fn set_around(logic: &Logic, cell: Cell, cells: &[Cell]) -> CellSet {
    let mut set = 0;
    for near in logic.unknown_around(cell) {
        if let Some(index) = cells.iter().position(|&listed| listed == near) {
            set |= 1 << index;
        }
    }
    set
}

/// One for each number, and one for the mine count.
fn constraints(logic: &Logic, cells: &[Cell]) -> Option<Vec<Constraint>> {
    let of_number = |number| Constraint {
        cells: set_around(logic, number, cells),
        mines: logic.need(number).into(),
    };
    let mine_count = Constraint {
        cells: CellSet::MAX.unbounded_shr(CellSet::BITS - cells.len() as u32),
        mines: logic.mines_left()? as u32,
    };
    Some(logic.numbers().map(of_number).chain([mine_count]).collect())
}

/// Every layout that fits, found by deciding one cell at a time. `None` if they grow too many.
fn list_layouts(cell_count: usize, constraints: &[Constraint]) -> Option<Vec<CellSet>> {
    let mut layouts = vec![0];
    for index in 0..cell_count {
        let cell: CellSet = 1 << index;
        let undecided = CellSet::MAX << index << 1;
        let has_cell = |constraint: &&Constraint| constraint.cells & cell != 0;
        let affected: Vec<_> = constraints.iter().filter(has_cell).collect();
        let fits = |&layout: &CellSet| affected.iter().all(|one| one.allows(layout, undecided));
        let extended = layouts.iter().flat_map(|&layout| [layout, layout | cell]);
        layouts = extended.filter(fits).collect();
        if layouts.len() > usize::from(u16::MAX) {
            return None;
        }
    }
    Some(layouts)
}

/// A cell that can show more than one number.
struct Candidate {
    cell: usize,
    /// The number of layouts in which the cell is safe.
    safe: usize,
}

struct Choice {
    /// The number of layouts in which the game is won.
    wins: usize,
    /// The cell to open. It is `None` if no guess does better than a blind one, which wins one layout.
    cell: Option<usize>,
}

/// The search of an endgame, which knows cells and layouts by their places in the two lists.
struct Search<'a> {
    /// What each cell would show, by cell, then by layout.
    shows: Vec<Vec<u8>>,
    /// A random number for each layout. A set of layouts is known by the sum.
    tags: Vec<u64>,
    known_wins: FxHashMap<u64, usize>,
    work_left: usize,
    stop: &'a Stop,
}

impl Search<'_> {
    fn shown(&self, cell: usize, layout: u16) -> u8 {
        self.shows[cell][usize::from(layout)]
    }

    /// Counts the layouts, among these, in which the game is won.
    fn wins(&mut self, layouts: &[u16], cells: &[usize]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        let tags = layouts.iter().map(|&layout| self.tags[usize::from(layout)]);
        let key = tags.fold(0, u64::wrapping_add);
        if let Some(&wins) = self.known_wins.get(&key) {
            return Some(wins);
        }
        let wins = self.choose(layouts, cells)?.wins;
        self.known_wins.insert(key, wins);
        Some(wins)
    }

    fn candidate(&self, cell: usize, layouts: &[u16]) -> Option<Candidate> {
        let mut seen = 0u16;
        let mut safe = 0;
        for &layout in layouts {
            let shown = self.shown(cell, layout);
            seen |= 1 << shown;
            safe += usize::from(shown != MINE);
        }
        let numbers = (seen & !(1 << MINE)).count_ones();
        (numbers > 1).then_some(Candidate { cell, safe })
    }

    /// Finds the best of these cells to open. It gives `None` if the work ran out or was stopped.
    fn choose(&mut self, layouts: &[u16], cells: &[usize]) -> Option<Choice> {
        let work = (layouts.len() + OVERHEAD) * (cells.len() + OVERHEAD);
        self.work_left = self.work_left.checked_sub(work)?;
        if self.stop.is_raised() {
            return None;
        }
        let candidates = cells
            .iter()
            .filter_map(|&cell| self.candidate(cell, layouts));
        let mut candidates: Vec<_> = candidates.collect();
        candidates.sort_by_key(|candidate| Reverse(candidate.safe));
        // A cell that tells nothing now never will.
        let cells: Vec<_> = candidates.iter().map(|candidate| candidate.cell).collect();
        let mut best = Choice {
            wins: 1,
            cell: None,
        };
        let mut sorted = layouts.to_vec();
        for &Candidate { cell, safe } in &candidates {
            if safe <= best.wins {
                break;
            }
            sorted.sort_unstable_by_key(|&layout| self.shown(cell, layout));
            // `wins` starts as all that survive the guess, and falls as each number is examined.
            let mut wins = safe;
            let mut rest = &sorted[..safe];
            while wins > best.wins
                && let Some(&first) = rest.first()
            {
                let number = self.shown(cell, first);
                let length = rest.partition_point(|&layout| self.shown(cell, layout) == number);
                let (alike, others) = rest.split_at(length);
                wins -= alike.len() - self.wins(alike, &cells)?;
                rest = others;
            }
            if wins > best.wins {
                best = Choice {
                    wins,
                    cell: Some(cell),
                };
            }
            // Opening a safe cell can do no harm.
            if safe == layouts.len() {
                break;
            }
        }
        Some(best)
    }
}
