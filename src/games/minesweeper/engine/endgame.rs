//! Perfect play once few layouts remain: the guess from which the most of them can be won.

use rustc_hash::FxHashMap;

use super::super::grid::Cell;
use super::logic::Logic;
use crate::support::random::Random;
use crate::support::stop::Stop;

pub const MOST_LAYOUTS: f64 = 2000.0;
/// In layouts looked at, about 50 ms.
const MOST_WORK: usize = 12_000_000;
/// What a cell shows in a layout that has a mine on it.
const MINE: u8 = 9;

/// A set of the unknown cells.
type Cells = u128;

/// `None` if there are too many cells, or the search is too long or was stopped.
pub fn best(logic: &Logic, stop: &Stop) -> Option<Cell> {
    if logic.unknown_count() > Cells::BITS as usize {
        return None;
    }
    // Cells by a number come first, so that a wrong start is soon found out.
    let mut cells: Vec<_> = Vec::new();
    for cell in logic
        .numbers()
        .flat_map(|number| logic.unknown_around(number))
        .chain(logic.grid.cells())
    {
        cells.extend((logic.is_unknown(cell) && !cells.contains(&cell)).then_some(cell));
    }
    let around = |cell| {
        logic
            .unknown_around(cell)
            .filter_map(|near| cells.iter().position(|&one| one == near))
            .fold(0, |set: Cells, index| set | 1 << index)
    };
    let mut sums: Vec<_> = logic
        .numbers()
        .map(|number| (around(number), u32::from(logic.need(number))))
        .collect();
    sums.push((
        Cells::MAX.unbounded_shr(Cells::BITS - cells.len() as u32),
        logic.mines_left()? as u32,
    ));
    let layouts = enumerate(cells.len(), &sums)?;

    let show = |(index, &cell): (usize, &Cell)| {
        let near = around(cell);
        layouts
            .iter()
            .map(|layout| {
                if layout >> index & 1 == 1 {
                    MINE
                } else {
                    (layout & near).count_ones() as u8
                }
            })
            .collect()
    };
    let mut chance = Random::new(0);
    let mut search = Search {
        shows: cells.iter().enumerate().map(show).collect(),
        tags: layouts
            .iter()
            .map(|_| chance.below(usize::MAX) as u64)
            .collect(),
        known: FxHashMap::default(),
        work_left: MOST_WORK,
        stop,
    };
    let all: Vec<_> = (0..layouts.len() as u16).collect();
    let (_, choice) = search.choose(&all, &(0..cells.len()).collect::<Vec<_>>())?;
    Some(cells[choice?])
}

/// Every layout in which each set of cells holds its number of mines.
fn enumerate(cells: usize, sums: &[(Cells, u32)]) -> Option<Vec<Cells>> {
    let mut layouts = vec![0];
    for index in 0..cells {
        let (cell, later): (Cells, Cells) = (1 << index, Cells::MAX << index << 1);
        let touched: Vec<_> = sums.iter().filter(|sum| sum.0 & cell != 0).collect();
        let fits = |layout: &Cells| {
            touched.iter().all(|&&(set, need)| {
                need.checked_sub((layout & set).count_ones())
                    .is_some_and(|short| short <= (set & later).count_ones())
            })
        };
        layouts = layouts
            .iter()
            .flat_map(|&layout| [layout, layout | cell])
            .filter(fits)
            .collect();
        if layouts.len() > usize::from(u16::MAX) {
            return None;
        }
    }
    Some(layouts)
}

struct Search<'a> {
    /// By cell, then by layout.
    shows: Vec<Vec<u8>>,
    /// A random number for each layout. A set of layouts is known by the sum.
    tags: Vec<u64>,
    known: FxHashMap<u64, usize>,
    work_left: usize,
    stop: &'a Stop,
}

impl Search<'_> {
    /// In how many of these layouts the game is won.
    fn wins(&mut self, layouts: &[u16], cells: &[usize]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        let key = layouts.iter().fold(0u64, |key, &layout| {
            key.wrapping_add(self.tags[usize::from(layout)])
        });
        if let Some(&wins) = self.known.get(&key) {
            return Some(wins);
        }
        let (wins, _) = self.choose(layouts, cells)?;
        self.known.insert(key, wins);
        Some(wins)
    }

    /// The wins and the cell that gets them. With no cell that tells anything, one layout is won.
    fn choose(&mut self, layouts: &[u16], cells: &[usize]) -> Option<(usize, Option<usize>)> {
        let work = (layouts.len() + 8) * (cells.len() + 8);
        self.work_left = self
            .work_left
            .checked_sub(work)
            .filter(|_| !self.stop.is_raised())?;
        let telling = |&cell: &usize| {
            let (mut seen, mut safe) = (0u16, 0);
            for shown in layouts
                .iter()
                .map(|&layout| self.shows[cell][usize::from(layout)])
            {
                seen |= 1 << shown;
                safe += usize::from(shown != MINE);
            }
            ((seen & !(1 << MINE)).count_ones() > 1).then_some((safe, cell))
        };
        let mut options: Vec<_> = cells.iter().filter_map(telling).collect();
        options.sort_by_key(|option| std::cmp::Reverse(option.0));
        let cells: Vec<_> = options.iter().map(|option| option.1).collect();
        let (mut best, mut sorted) = ((1, None), layouts.to_vec());
        for &(safe, cell) in &options {
            if safe <= best.0 {
                break;
            }
            sorted.sort_unstable_by_key(|&layout| self.shows[cell][usize::from(layout)]);
            // `wins` starts as all that survive the guess, and falls as each number is examined.
            let (mut wins, mut rest) = (safe, &sorted[..safe]);
            while let Some(&first) = rest.first().filter(|_| wins > best.0) {
                let shown = |layout: u16| self.shows[cell][usize::from(layout)];
                let (alike, others) =
                    rest.split_at(rest.partition_point(|&layout| shown(layout) == shown(first)));
                wins -= alike.len() - self.wins(alike, &cells)?;
                rest = others;
            }
            if wins > best.0 {
                best = (wins, Some(cell));
            }
            // Opening a safe cell can do no harm.
            if safe == layouts.len() {
                break;
            }
        }
        Some(best)
    }
}
