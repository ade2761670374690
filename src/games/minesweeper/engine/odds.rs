//! Each unknown cell's chance of a mine, over all the layouts that fit.

use super::big_float::BigFloat;
use super::constraint::Content;
use super::estimate::Estimate;
use super::frontier::Frontier;
use super::graph_builder::GraphBuilder;
use super::layout_graph::{LayoutGraph, share};
use super::logic::{Known, Logic};
use super::ways::{Risk, Tree, inland_ways, is_certain, sum_of_products};
use crate::games::minesweeper::grid::{Cell, Map};
use crate::support::stop::Stop;

/// Keeps any position within two seconds and 500 MB.
const MOST_WORK: usize = 250_000_000;
/// Combining groups takes time in the square of the spread of their mines.
const MOST_SPREAD: usize = 7000;

/// A chance is exactly 0 or 1 only if that is proved, even in an estimate.
pub struct Odds {
    pub is_exact: bool,
    pub layouts: BigFloat,
    /// The cells that touch a number.
    pub frontier: Vec<Risk>,
    /// The chance of each cell that touches no number, if there is one.
    pub inland: Option<f64>,
    /// What finding them took.
    pub work: usize,
}

/// The groups of a frontier, each counted by itself.
///
/// A group past the limit is skipped: it is counted as if its numbers were not there. That lets
/// more layouts in and none out, so what is safe in all of them is still safe.
struct Groups<'a> {
    graphs: Vec<LayoutGraph<'a>>,
    skipped: Vec<Cell>,
    /// How many unknown cells are in no graph, being inland or skipped.
    free_cells: usize,
    /// The mines that are left when each graph has its fewest.
    spare_mines: usize,
    /// How many of those the graphs can take.
    spread: usize,
    work: usize,
}

impl<'a> Groups<'a> {
    /// Counts the layouts of the frontier. It gives `None` if the groups need more than `mines`.
    fn count(logic: &Logic, mines: usize, frontier: &'a Frontier, stop: &'a Stop) -> Option<Self> {
        let mut builder = GraphBuilder::new(frontier, MOST_WORK, stop);
        let mut groups = Self {
            graphs: Vec::new(),
            skipped: Vec::new(),
            free_cells: logic.unknown_count(),
            spare_mines: mines,
            spread: 0,
            work: 0,
        };
        for group in frontier.groups() {
            let cells = group.iter().flat_map(|bundle| bundle.cells.iter().copied());
            match builder.graph(&group) {
                Some(graph) if groups.spread + graph.layouts().len() < MOST_SPREAD => {
                    groups.spare_mines = groups.spare_mines.checked_sub(graph.fewest_mines())?;
                    groups.free_cells -= cells.count();
                    groups.spread += graph.layouts().len() - 1;
                    groups.graphs.push(graph);
                }
                _ => groups.skipped.extend(cells),
            }
        }
        groups.work = MOST_WORK - builder.work_left;
        Some(groups)
    }

    fn inland_cells(&self) -> usize {
        self.free_cells - self.skipped.len()
    }

    /// The chance of a mine on a free cell, from the ways of the graphs and of the free cells.
    fn free_chance(&self, swept: &[BigFloat], free: &[BigFloat], layouts: BigFloat) -> f64 {
        let mut mined = 0.0;
        let mut safe = 0.0;
        let ways = swept.iter().zip(free).map(|(&swept, &free)| swept * free);
        for (ways, free_mines) in ways.zip((0..=self.spare_mines).rev()) {
            let likelihood = ways.over(layouts);
            mined += likelihood * free_mines as f64;
            safe += likelihood * self.free_cells.saturating_sub(free_mines) as f64;
        }
        share(mined, safe)
    }
}

impl Odds {
    /// Works out the odds of a position. It gives `None` if no layout fits, or the work was stopped.
    pub fn of(logic: &Logic, stop: &Stop) -> Option<Self> {
        // 1. Count each group's layouts, by how many mines they use.
        let mines = logic.mines_left()?;
        let numbers: Vec<_> = logic.numbers().collect();
        let frontier = Frontier::new(logic, &numbers);
        let groups = Groups::count(logic, mines, &frontier, stop)?;

        // 2. Combine them, and let the free cells take the mines that are left.
        let tree = Tree::new(&groups.graphs, stop)?;
        let free_ways = inland_ways(groups.free_cells, groups.spare_mines, tree.ways.len());
        let layouts = sum_of_products(&tree.ways, &free_ways);
        if layouts.is_zero() {
            return None;
        }

        // 3. Work back from the total to each cell.
        let free_chance = groups.free_chance(&tree.ways, &free_ways, layouts);
        let mut odds = Self {
            is_exact: groups.skipped.is_empty(),
            layouts,
            frontier: Vec::with_capacity(logic.unknown_count() - groups.free_cells),
            inland: (groups.inland_cells() > 0).then_some(free_chance),
            work: groups.work + groups.spread.pow(2) + logic.grid.area(),
        };
        tree.distribute(&groups.graphs, &free_ways, &mut odds.frontier, stop)?;
        if !odds.is_exact {
            odds.estimate_skipped(logic, &groups, free_chance);
        }
        Some(odds)
    }

    /// The mines that the skipped cells gain by their numbers are taken from the inland.
    fn estimate_skipped(&mut self, logic: &Logic, groups: &Groups, free_chance: f64) {
        let estimate = Estimate::new(logic, &groups.skipped, free_chance);
        let mut gained = 0.0;
        for &cell in &groups.skipped {
            let chance = estimate.chance(cell);
            self.frontier.push(Risk { cell, chance });
            gained += chance - free_chance;
        }
        if let Some(chance) = &mut self.inland {
            *chance = estimate.hedge(*chance - gained / groups.inland_cells() as f64);
        }
    }

    /// The chance of each cell that is not open.
    pub fn map(&self, logic: &Logic) -> Map<Option<f64>> {
        let mut map = Map::new(logic.grid, None);
        for cell in logic.grid.cells() {
            map[cell] = match logic.known(cell) {
                Known::Unknown => self.inland,
                Known::Safe => Some(0.0),
                Known::Mine => Some(1.0),
                Known::Open | Known::Border => None,
            };
        }
        for risk in &self.frontier {
            map[risk.cell] = Some(risk.chance);
        }
        map
    }

    /// Adds the certainties to what is known.
    fn apply(&self, logic: &mut Logic) {
        let frontier = self.frontier.iter().copied();
        let mut certain: Vec<_> = frontier.filter(|risk| is_certain(risk.chance)).collect();
        if let Some(chance) = self.inland
            && is_certain(chance)
        {
            let inland = logic.unknown_cells().filter(|&cell| logic.is_inland(cell));
            certain.extend(inland.map(|cell| Risk { cell, chance }));
        }
        for Risk { cell, chance } in certain {
            if logic.is_unknown(cell)
                && let Some(content) = Content::of_chance(chance)
            {
                logic.settle(cell, content);
            }
        }
    }

    /// Applies every rule to `logic`. The odds still hold for it afterwards.
    pub fn deduce(logic: &mut Logic, stop: &Stop) -> Option<Self> {
        logic.deduce();
        let odds = Self::of(logic, stop)?;
        odds.apply(logic);
        Some(odds)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Stake {
    /// The chance that any of the cells is a mine. It is exactly 0 or 1 only if that is proved.
    pub chance: f64,
    pub is_exact: bool,
    /// The cell that is likeliest to be a mine.
    pub riskiest: Risk,
}

impl Stake {
    /// `odds` were deduced from `logic`. `None` if none of `cells` is hidden, or once stopped.
    pub fn of(cells: &[Cell], logic: &Logic, odds: &Odds, stop: &Stop) -> Option<Self> {
        let chances = odds.map(logic);
        let risk_of = |&cell: &Cell| chances[cell].map(|chance| Risk { cell, chance });
        let risks = cells.iter().filter_map(risk_of);
        let riskiest = risks.max_by(|one, other| one.chance.total_cmp(&other.chance))?;
        let mut stake = Self {
            chance: riskiest.chance,
            is_exact: odds.is_exact,
            riskiest,
        };
        let unknown = || cells.iter().filter(|&&cell| logic.is_unknown(cell));
        if riskiest.chance == 1.0 || unknown().count() < 2 {
            return Some(stake);
        }

        // The cells depend on each other, so the layouts that spare them all are counted afresh.
        let mut spared = logic.clone();
        unknown().for_each(|&cell| spared.settle(cell, Content::Safe));
        spared.deduce();
        match Odds::of(&spared, stop) {
            None => stake.chance = 1.0,
            Some(spared) if odds.is_exact && spared.is_exact => {
                let safety = spared.layouts.over(odds.layouts);
                stake.chance = share((1.0 - safety).max(riskiest.chance), safety);
            }
            Some(_) => stake.is_exact = false,
        }
        (!stop.is_raised()).then_some(stake)
    }
}
