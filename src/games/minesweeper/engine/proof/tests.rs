//! Every kind of proof against brute force, on the positions of seeded games.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::supposition::{Need, Supposition};
use super::{Level, Pattern, Proof, ProofStep};
use crate::games::minesweeper::engine::dealer::{self, Deal};
use crate::games::minesweeper::engine::solver::Reasoning;
use crate::games::minesweeper::engine::suggestion::{Adviser, Reason, Suggestion};
use crate::games::minesweeper::engine::tests::{fitting, hidden_cells, hint_for, position, seen};
use crate::games::minesweeper::engine::{Content, Logic, Odds, fifty_fifty, graded};
use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::layout::Layout;
use crate::support::random::Random;
use crate::support::stop::Stop;

/// Whether each of some cells is a mine.
type Mines = BTreeMap<Cell, bool>;

/// A game whose mines the test can see.
struct Table {
    layout: Layout,
    open: Vec<Cell>,
}

impl Table {
    fn new(layout: Layout) -> Self {
        let start = layout.grid.centre();
        let open = Vec::new();
        let mut table = Self { layout, open };
        table.click(start);
        table
    }

    fn dealt(grid: Grid, mines: usize, deal: Deal, seed: u64) -> Self {
        let random = &mut Random::new(seed);
        Self::new(dealer::deal(grid, mines, deal, grid.centre(), random, &Stop::never()).unwrap())
    }

    fn click(&mut self, cell: Cell) {
        if !self.open.contains(&cell) {
            self.open.push(cell);
            if self.layout.is_blank(cell) {
                let grid = self.layout.grid;
                grid.neighbours(cell).for_each(|near| self.click(near));
            }
        }
    }

    fn is_cleared(&self) -> bool {
        self.open.len() + self.layout.mines() == self.layout.grid.area()
    }

    fn seen(&self) -> Logic {
        seen(&self.layout, &self.open)
    }

    fn hidden_around(&self, number: Cell) -> Vec<Cell> {
        let neighbours = self.layout.grid.neighbours(number);
        neighbours
            .filter(|cell| !self.open.contains(cell))
            .collect()
    }

    /// Every way to extend `known` so that it satisfies these numbers.
    fn ways(&self, numbers: &[Cell], known: &Mines) -> Vec<Mines> {
        let mut ways = vec![Mines::new()];
        for &number in numbers {
            let cells = self.hidden_around(number);
            let digit = self.layout.number(number).into();
            let extend = |(way, mines): (&Mines, Vec<&Cell>)| {
                let mut way = way.clone();
                let fits = cells.iter().all(|cell| {
                    let is_mine = mines.contains(&cell);
                    let old = way.insert(*cell, is_mine).or(known.get(cell).copied());
                    old.is_none_or(|was_mine| was_mine == is_mine)
                });
                fits.then_some(way)
            };
            let choices = ways
                .iter()
                .cartesian_product(cells.iter().combinations(digit));
            ways = choices.filter_map(extend).collect();
        }
        ways
    }

    /// What these numbers add to `known`.
    fn agreed(&self, numbers: &[Cell], known: &Mines) -> Mines {
        let ways = self.ways(numbers, known);
        let mut agreed = ways[0].clone();
        agreed.retain(|cell, is_mine| {
            !known.contains_key(cell) && ways.iter().all(|way| way[cell] == *is_mine)
        });
        agreed
    }

    fn need(&self, number: Cell, known: &Mines) -> usize {
        let mut cells = self.hidden_around(number);
        cells.retain(|cell| self.layout.is_mine(*cell) && !known.contains_key(cell));
        cells.len()
    }

    /// The lowest level at which one number or two prove a cell safe.
    fn lowest_pattern(&self) -> Option<Level> {
        let numbers = self.seen().numbers().collect_vec();
        let mut known = Mines::new();
        let mut level = Level::OneNumber;
        while known.values().all(|&is_mine| is_mine) {
            let is_near =
                |pair: &Vec<Cell>| self.layout.grid.distance_squared(pair[0], pair[1]) <= 8;
            let level_of = |set: &[Cell]| match *set {
                [one, other] if self.need(one, &known) == self.need(other, &known) => {
                    Level::EqualPair
                }
                [_, _] => Level::UnequalPair,
                _ => Level::OneNumber,
            };
            let singles = numbers.iter().map(|&number| vec![number]);
            let pairs = numbers.iter().copied().combinations(2).filter(is_near);
            let (needed, found) = singles
                .chain(pairs)
                .sorted_by_cached_key(|set| level_of(set))
                .map(|set| (level_of(&set), self.agreed(&set, &known)))
                .find(|(_, found)| !found.is_empty())?;
            level = level.max(needed);
            known.extend(found);
        }
        Some(level)
    }

    fn check_step(&self, step: &ProofStep, known: &Mines) -> Mines {
        let claim = |cell| (cell, step.mines.contains(&cell));
        let claimed: Mines = step.proved().map(claim).collect();
        let numbers = step.number_cells();
        let needs = numbers
            .iter()
            .map(|&number| self.need(number, known))
            .collect_vec();
        assert!(
            step.numbers
                .iter()
                .map(|number| number.need())
                .eq(needs.clone())
        );
        let proves = |numbers: &[Cell]| {
            let agreed = self.agreed(numbers, known);
            claimed
                .iter()
                .all(|(cell, is_mine)| agreed.get(cell) == Some(is_mine))
        };
        match step.pattern {
            Pattern::Basic => assert_eq!(needs.len(), 1),
            Pattern::OneOne => assert!(matches!(needs[..], [one, other] if one == other)),
            Pattern::OneTwo => assert!(matches!(needs[..], [few, many] if few < many)),
            Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
                assert_eq!(needs.iter().join("-"), step.pattern.name());
            }
            Pattern::Chain => {
                let mut fewer = numbers.iter().copied().combinations(numbers.len() - 1);
                assert!(numbers.len() >= 3 && proves(&numbers));
                assert!(!fewer.any(|fewer| proves(&fewer)));
                if let Some(supposition) = Supposition::of(step) {
                    self.check_supposition(&supposition, &claimed, known.clone());
                }
                return claimed;
            }
            Pattern::MineCount => {
                let tally = step.tally.as_ref().unwrap();
                let found = known.values().filter(|&&is_mine| is_mine).count();
                assert_eq!(tally.mines_left, self.layout.mines() - found);
                assert!(!tally.is_used_up || needs.iter().sum::<usize>() == tally.mines_left);
                assert!(!proves(&self.seen().numbers().collect_vec()));
                return claimed;
            }
        }
        assert_eq!(claimed, self.agreed(&numbers, known), "{step:?}");
        claimed
    }

    fn check_supposition(&self, supposition: &Supposition, claimed: &Mines, mut known: Mines) {
        let cells = |needs: &[Need]| needs.iter().map(|need| need.cell).collect_vec();
        let is_mine = supposition.content == Content::Mine;
        assert_eq!(claimed[&supposition.cell], !is_mine);
        known.insert(supposition.cell, is_mine);
        for step in &supposition.steps {
            let agreed = self.agreed(&cells(&step.numbers), &known);
            assert!(step.safe.iter().all(|cell| !agreed[cell]));
            assert!(step.mines.iter().all(|cell| agreed[cell]));
            known.extend(step.safe.iter().map(|&cell| (cell, false)));
            known.extend(step.mines.iter().map(|&cell| (cell, true)));
        }
        assert!(self.ways(&cells(&supposition.breaks), &known).is_empty());
    }

    fn check(&self, proof: &Proof) {
        let mut known = Mines::new();
        for (index, step) in proof.steps.iter().enumerate() {
            known.extend(self.check_step(step, &known));
            let later = &proof.steps[index + 1..];
            let uses_it = |later: &ProofStep| {
                later.tally.is_some() || later.premises().any(|cell| step.proved().contains(&cell))
            };
            assert_eq!(step.proved().contains(&proof.cell), later.is_empty());
            assert!(later.is_empty() || later.iter().any(uses_it));
        }
        assert!(
            known
                .iter()
                .all(|(&cell, &is_mine)| self.layout.is_mine(cell) == is_mine)
        );
    }

    /// Follows the hints to the end, and shows `visit` each with its position.
    fn play(mut self, mut visit: impl FnMut(&Self, &Proof)) {
        while !self.is_cleared() {
            let proof = proof_of(hint_for(&self.seen()));
            visit(&self, &proof);
            self.click(proof.cell);
        }
    }
}

fn proof_of(hint: Suggestion) -> Proof {
    match hint.reason {
        Reason::Proof(proof) => proof,
        other => panic!("{other:?}"),
    }
}

fn level_of(proof: &Proof) -> Level {
    let levels = proof.steps.iter().map(|step| step.pattern.level());
    levels.max().unwrap()
}

fn patterns(proof: &Proof) -> Vec<Pattern> {
    proof.steps.iter().map(|step| step.pattern).collect()
}

#[test]
fn every_hint_holds_and_is_of_the_lowest_level() {
    let mut met = BTreeSet::new();
    for seed in 0..40 {
        Table::dealt(Grid::new(7, 7), 12, Deal::NoGuess, seed).play(|table, proof| {
            table.check(proof);
            let level = Some(level_of(proof)).filter(|&level| level < Level::Chain);
            assert_eq!(level, table.lowest_pattern(), "seed {seed}");
            met.extend(patterns(proof));
        });
    }
    assert_eq!(met.len(), 7, "{met:?}");
}

#[test]
fn any_cell_gets_its_true_risk_and_a_proof_if_it_is_certain() {
    let mut fifty_fifties = 0;
    for seed in 0..60 {
        let mut table = Table::dealt(Grid::new(5, 4), 4, Deal::Opening, seed);
        for _ in 0..seed % 5 {
            if !table.is_cleared()
                && let Reason::Proof(proof) = hint_for(&table.seen()).reason
            {
                table.click(proof.cell);
            }
        }
        let layouts = fitting(&table.layout, &table.open);
        for cell in hidden_cells(table.layout.grid, &table.open) {
            let seen = table.seen();
            let stop = Stop::never();
            let hint = Adviser::new(&seen, &|_| false, &stop).unwrap().about(cell);
            let mined = layouts.iter().filter(|one| one.is_mine(cell)).count();
            assert!((hint.risk - mined as f64 / layouts.len() as f64).abs() < 1e-9);
            if mined == 0 || mined == layouts.len() {
                table.check(&proof_of(hint));
            } else if let Reason::FiftyFifty(cells) = hint.reason {
                fifty_fifties += 1;
                assert!(
                    layouts
                        .iter()
                        .all(|layout| has_a_double(layout, &cells, &layouts))
                );
            }
        }
    }
    assert!(fifty_fifties > 0);
}

/// Whether swapping the mines among `cells` gives a layout that no other cell can tell from it.
fn has_a_double(layout: &Layout, cells: &[Cell], layouts: &[Layout]) -> bool {
    let mut double = layout.clone();
    cells.iter().for_each(|&cell| double.toggle(cell));
    let mut others = layout.grid.cells().filter(|cell| !cells.contains(cell));
    layouts.contains(&double)
        && others.all(|cell| layout.is_mine(cell) || layout.number(cell) == double.number(cell))
}

#[test]
fn a_toss_that_a_later_number_could_settle_is_no_fifty_fifty() {
    let is_fifty_fifty = |rows: &[&str], mines| {
        let mut logic = position(rows, mines);
        Odds::deduce(&mut logic, &Stop::never()).unwrap();
        fifty_fifty::around(&logic, logic.grid.clamp(0, 0)).is_some()
    };
    assert!(is_fifty_fifty(&["HH", "11"], 1));
    assert!(!is_fifty_fifty(&["HHHH", "1HHH"], 2));
}

#[test]
fn the_famous_patterns_are_one_step() {
    let named = |rows: &[&str]| patterns(&proof_of(hint_for(&position(rows, 2))));
    assert_eq!(named(&["HHH", "121"]), [Pattern::OneTwoOne]);
    assert_eq!(named(&["1H", "2H", "2H", "1H"]), [Pattern::OneTwoTwoOne]);
}

#[test]
fn a_board_needs_just_the_logic_asked_for() {
    let cases = [
        (Reasoning::Basic, Level::OneNumber..=Level::OneNumber),
        (Reasoning::Pairs, Level::EqualPair..=Level::UnequalPair),
        (Reasoning::Chains, Level::Chain..=Level::Chain),
    ];
    // The second is too dense to be drawn afresh, and so is repaired.
    for (grid, mines) in [(Grid::new(9, 9), 10), (Grid::new(12, 12), 36)] {
        for (logic, levels) in &cases {
            let random = &mut Random::new(1);
            let layout = graded::deal(grid, mines, *logic, grid.centre(), random, &Stop::never());
            let mut hardest = Level::OneNumber;
            Table::new(layout.unwrap()).play(|_, proof| hardest = hardest.max(level_of(proof)));
            assert!(levels.contains(&hardest), "{logic:?}: {hardest:?}");
        }
    }
}
