//! A chain as a person plays it out: suppose that a cell were otherwise, and follow that in pencil until
//! the numbers cannot add up.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Number, Pattern, ProofStep};
use crate::games::minesweeper::engine::Content;
use crate::games::minesweeper::grid::Cell;

pub struct Supposition {
    pub cell: Cell,
    /// What is supposed of the cell, which is the opposite of the truth.
    pub content: Content,
    pub steps: Vec<PencilStep>,
    /// The one or two numbers that then cannot add up.
    pub breaks: Vec<Need>,
}

/// What one number, or two together, force under the supposition.
pub struct PencilStep {
    pub numbers: Vec<Need>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

/// A number as the pencil marks leave it.
#[derive(Clone)]
pub struct Need {
    pub cell: Cell,
    /// The mines that it still needs, which is negative if it has too many.
    pub mines: isize,
    pub unknown: Vec<Cell>,
}

impl Need {
    fn of(number: &Number, pencilled: &BTreeMap<Cell, Content>) -> Self {
        let is_mine = |cell: &&Cell| pencilled.get(cell) == Some(&Content::Mine);
        Self {
            cell: number.cell,
            mines: number.need() as isize - number.unknown.iter().filter(is_mine).count() as isize,
            unknown: number
                .unknown
                .iter()
                .copied()
                .filter(|cell| !pencilled.contains_key(cell))
                .collect(),
        }
    }

    fn cells_without(&self, other: &Self) -> Vec<Cell> {
        self.unknown
            .iter()
            .copied()
            .filter(|cell| !other.unknown.contains(cell))
            .collect()
    }

    /// By how much it needs more than the other number and its own further cells can give.
    fn excess_over(&self, other: &Self) -> isize {
        self.mines - other.mines - self.cells_without(other).len() as isize
    }
}

impl Supposition {
    /// The shortest way to play a chain out. It gives `None` for another kind of step, and for a chain
    /// that takes more than two numbers at a time.
    pub fn of(chain: &ProofStep) -> Option<Self> {
        let safe = chain.safe.iter().map(|&cell| (cell, Content::Mine));
        let opposites = safe.chain(chain.mines.iter().map(|&cell| (cell, Content::Safe)));
        if chain.pattern != Pattern::Chain {
            return None;
        }
        let played =
            opposites.filter_map(|(cell, content)| Self::follow(&chain.numbers, cell, content));
        played.min_by_key(|it| {
            it.steps
                .iter()
                .map(|step| step.numbers.len())
                .sum::<usize>()
                + it.breaks.len()
        })
    }

    fn follow(numbers: &[Number], cell: Cell, content: Content) -> Option<Self> {
        let mut pencilled = BTreeMap::from([(cell, content)]);
        let mut steps = Vec::new();
        loop {
            let needs = numbers
                .iter()
                .map(|number| Need::of(number, &pencilled))
                .collect_vec();
            let pairs = || needs.iter().cartesian_product(&needs);
            let broken = needs
                .iter()
                .find(|need| !(0..=need.unknown.len() as isize).contains(&need.mines));
            let single = needs.iter().find_map(by_one);
            // A break by two numbers is harder to see than going on by one.
            let broken_pair = || {
                if single.is_none() {
                    pairs().find(|(one, other)| one.excess_over(other) > 0)
                } else {
                    None
                }
            };
            let breaks = broken.map(|need| vec![need.clone()]);
            if let Some(breaks) = breaks
                .or_else(|| broken_pair().map(|(one, other)| vec![one.clone(), other.clone()]))
            {
                let steps = needed_for(steps, &breaks, numbers);
                return Some(Self {
                    cell,
                    content,
                    steps,
                    breaks,
                });
            }
            let step = single.or_else(|| pairs().find_map(|(one, other)| by_two(one, other)))?;
            pencilled.extend(step.safe.iter().map(|&cell| (cell, Content::Safe)));
            pencilled.extend(step.mines.iter().map(|&cell| (cell, Content::Mine)));
            steps.push(step);
        }
    }
}

fn by_one(need: &Need) -> Option<PencilStep> {
    let cells = need.unknown.clone();
    let (safe, mines) = match need.mines {
        _ if cells.is_empty() => return None,
        0 => (cells, Vec::new()),
        mines if mines == cells.len() as isize => (Vec::new(), cells),
        _ => return None,
    };
    Some(PencilStep {
        numbers: vec![need.clone()],
        safe,
        mines,
    })
}

fn by_two(larger: &Need, smaller: &Need) -> Option<PencilStep> {
    let (safe, mines) = (smaller.cells_without(larger), larger.cells_without(smaller));
    let is_forced = larger.excess_over(smaller) == 0 && mines.len() < larger.unknown.len();
    (is_forced && safe.len() + mines.len() > 0).then(|| PencilStep {
        numbers: vec![larger.clone(), smaller.clone()],
        safe,
        mines,
    })
}

/// Leaves out the steps that settle no cell of a number that is used later.
fn needed_for(mut steps: Vec<PencilStep>, breaks: &[Need], numbers: &[Number]) -> Vec<PencilStep> {
    let mut used = breaks.iter().map(|need| need.cell).collect_vec();
    steps.reverse();
    steps.retain(|step| {
        let is_touched = |cell: &Cell| {
            numbers
                .iter()
                .any(|it| used.contains(&it.cell) && it.unknown.contains(cell))
        };
        let is_needed = step.safe.iter().chain(&step.mines).any(is_touched);
        if is_needed {
            used.extend(step.numbers.iter().map(|need| need.cell));
        }
        is_needed
    });
    steps.reverse();
    steps
}
