//! The engine against brute force, and on positions whose answers are known.

use itertools::Itertools;
use proptest::prelude::*;

use super::big_float::BigFloat;
use super::dealer::{self, Deal, Dealt};
use super::suggestion::{Adviser, Reason, Suggestion};
use super::*;
use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::layout::Layout;
use crate::games::minesweeper::mine_file;
use crate::support::random::Random;
use crate::support::stop::Stop;

fn deal(width: u8, height: u8, mines: usize, kind: Deal, seed: u64) -> Option<Layout> {
    let grid = Grid { width, height };
    let random = &mut Random::new(seed);
    dealer::deal(grid, mines, kind, grid.centre(), random, &Stop::never())
}

fn no_guess_or_weaker(grid: Grid, mines: usize, start: Cell, stop: &Stop) -> Option<Dealt> {
    dealer::deal_or_weaker(grid, mines, Deal::NoGuess, start, &mut Random::new(1), stop)
}

pub fn hidden_cells(grid: Grid, open: &[Cell]) -> Vec<Cell> {
    grid.cells().filter(|cell| !open.contains(cell)).collect()
}

/// The hint with no flags, and the cursor at the top left.
pub fn hint_for(logic: &Logic) -> Suggestion {
    let stop = Stop::never();
    let adviser = Adviser::new(logic, &|_| false, &stop).unwrap();
    adviser.hint(logic.grid.clamp(0, 0)).unwrap()
}

/// What a player sees of `layout` with these cells open.
pub fn seen(layout: &Layout, open: &[Cell]) -> Logic {
    let mut logic = Logic::new(layout.grid, layout.mines());
    open.iter()
        .for_each(|&cell| logic.reveal(cell, layout.number(cell)));
    logic
}

fn some_safe_cells(layout: &Layout, count: usize, seed: u64) -> Vec<Cell> {
    let mut safe: Vec<_> = layout.grid.cells().collect();
    safe.retain(|&cell| !layout.is_mine(cell));
    Random::new(seed).draw(&mut safe, count).to_vec()
}

/// Every layout that shows the same numbers, by trying them all.
pub fn fitting(layout: &Layout, open: &[Cell]) -> Vec<Layout> {
    let hidden = hidden_cells(layout.grid, open);
    let is_alike = |other: &Layout| {
        open.iter()
            .all(|&cell| other.number(cell) == layout.number(cell))
    };
    let choices = hidden.into_iter().combinations(layout.mines());
    let layouts = choices.map(|mines| Layout::new(layout.grid, mines));
    layouts.filter(is_alike).collect()
}

/// Counts the layouts in which perfect play wins.
fn most_wins(layouts: &[Layout], hidden: &[Cell]) -> usize {
    if layouts.len() < 2 {
        return layouts.len();
    }
    let wins = hidden.iter().map(|&cell| wins_after(layouts, cell, hidden));
    wins.max().unwrap()
}

/// Counts the layouts in which perfect play wins, after opening `cell`.
fn wins_after(layouts: &[Layout], cell: Cell, hidden: &[Cell]) -> usize {
    let mut rest = hidden.to_vec();
    rest.retain(|&other| other != cell);
    let mut wins = 0;
    for number in 0..=8 {
        let mut alike = layouts.to_vec();
        alike.retain(|layout| !layout.is_mine(cell) && layout.number(cell) == number);
        wins += most_wins(&alike, &rest);
    }
    wins
}

pub fn position(rows: &[&str], mines: usize) -> Logic {
    let header = format!("{}x{}x{mines}", rows[0].len(), rows.len());
    let text = format!("{header}\n{}", rows.join("\n"));
    mine_file::read(&text).next().unwrap().unwrap().logic
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn odds_and_hints_agree_with_brute_force(
        width in 3u8..6,
        mines in 1usize..7,
        opened in 3usize..9,
        seed: u64,
    ) {
        let layout = deal(width, 4, mines, Deal::Classic, seed).unwrap();
        let open = some_safe_cells(&layout, opened.min(layout.grid.area() - mines - 1), seed);
        let hidden = hidden_cells(layout.grid, &open);
        let all = fitting(&layout, &open);
        let mined = |cell| all.iter().filter(|one| one.is_mine(cell)).count();
        let chance = |cell| mined(cell) as f64 / all.len() as f64;

        let mut logic = seen(&layout, &open);
        let odds = Odds::deduce(&mut logic, &Stop::never()).unwrap();
        let map = odds.map(&logic);
        prop_assert!(odds.is_exact);
        prop_assert!((odds.layouts.over(BigFloat::ONE) - all.len() as f64).abs() < 1e-6);
        for &cell in &hidden {
            prop_assert!((map[cell].unwrap() - chance(cell)).abs() < 1e-12);
            prop_assert_eq!(logic.known(cell) == Known::Safe, chance(cell) == 0.0);
            prop_assert_eq!(logic.known(cell) == Known::Mine, chance(cell) == 1.0);
        }

        let hint = hint_for(&seen(&layout, &open));
        let is_guess = matches!(hint.reason, Reason::Guess { .. });
        prop_assert_eq!(is_guess, hidden.iter().all(|&cell| chance(cell) > 0.0));
        prop_assert!(is_guess || chance(hint.cell) == 0.0);
        prop_assert!((hint.risk - chance(hint.cell)).abs() < 1e-12);
    }

    #[test]
    fn the_risk_of_several_cells_agrees_with_brute_force(
        mines in 1usize..6,
        opened in 1usize..7,
        seed: u64,
    ) {
        let layout = deal(4, 4, mines, Deal::Classic, seed).unwrap();
        let open = some_safe_cells(&layout, opened, seed);
        let all = fitting(&layout, &open);
        let mut logic = seen(&layout, &open);
        let odds = Odds::deduce(&mut logic, &Stop::never()).unwrap();

        // Every chord that any flags would allow.
        for &number in &open {
            let hidden = layout.grid.neighbours(number).filter(|cell| !open.contains(cell));
            let hidden = hidden.collect_vec();
            let unflagged = hidden.len() - usize::from(layout.number(number));
            for cells in hidden.into_iter().combinations(unflagged.max(1)) {
                let loses = |one: &&Layout| cells.iter().any(|&cell| one.is_mine(cell));
                let chance = all.iter().filter(loses).count() as f64 / all.len() as f64;
                let stake = Stake::of(&cells, &logic, &odds, &Stop::never()).unwrap();
                prop_assert!(stake.is_exact);
                prop_assert!((stake.chance - chance).abs() < 1e-12);
                prop_assert_eq!(Content::of_chance(stake.chance), Content::of_chance(chance));
            }
        }
    }

    #[test]
    fn an_endgame_guess_wins_as_often_as_any(mines in 2usize..5, seed: u64) {
        let layout = deal(3, 3, mines, Deal::Classic, seed).unwrap();
        let open = some_safe_cells(&layout, 2, seed);
        let mut logic = seen(&layout, &open);
        let odds = Odds::deduce(&mut logic, &Stop::never()).unwrap();
        prop_assume!(!logic.has_safe_cell());

        let all = fitting(&layout, &open);
        let hidden = hidden_cells(layout.grid, &open);
        let guess = guess::best(&logic, &odds, &Stop::never()).unwrap().cell;
        prop_assert_eq!(wins_after(&all, guess, &hidden), most_wins(&all, &hidden));
    }
}

#[test]
fn no_guess_boards_are_fair_at_every_promised_density() {
    for (width, height, mines, boards) in [
        (9, 9, 10, 20),
        (9, 9, 35, 20),
        (30, 16, 99, 10),
        (30, 16, 170, 20),
        (255, 2, 60, 5),
        (255, 255, 13005, 1),
    ] {
        for seed in 0..boards {
            let layout = deal(width, height, mines, Deal::NoGuess, seed).unwrap();
            assert_eq!(layout.rows().concat().matches('*').count(), mines);
            assert!(layout.is_blank(layout.grid.centre()));
            assert!(
                solver::needs_no_guess(&layout, layout.grid.centre(), &Stop::never()),
                "{width}x{height}/{mines} seed {seed}"
            );
        }
    }
}

#[test]
fn a_deal_that_cannot_be_made_falls_back() {
    let strip = Grid::new(3, 2);
    let square = Grid::new(5, 5);
    let cases = [
        (strip, 1, strip.clamp(0, 0), Deal::Opening),
        (square, 17, square.centre(), Deal::Classic),
        (square, 16, square.centre(), Deal::NoGuess),
    ];
    for (grid, mines, start, expected) in cases {
        let dealt = no_guess_or_weaker(grid, mines, start, &Stop::never()).unwrap();
        assert_eq!(dealt.deal, expected);
        assert!(!dealt.layout.is_mine(start));
    }
}

#[test]
fn chances_add_up_to_the_mines_where_the_count_of_layouts_outgrows_a_float() {
    let layout = deal(120, 120, 2900, Deal::Classic, 1).unwrap();
    let mut logic = seen(&layout, &some_safe_cells(&layout, 500, 1));
    let odds = Odds::deduce(&mut logic, &Stop::never()).unwrap();
    let map = odds.map(&logic);
    assert!(odds.is_exact);
    let total: f64 = layout.grid.cells().filter_map(|cell| map[cell]).sum();
    assert!((total - 2900.0).abs() < 1e-6);
}

#[test]
fn past_the_limit_the_odds_are_an_estimate_that_claims_no_false_certainty() {
    let layout = deal(60, 60, 1300, Deal::Classic, 2).unwrap();
    let mut logic = seen(&layout, &some_safe_cells(&layout, 900, 2));
    let odds = Odds::deduce(&mut logic, &Stop::never()).unwrap();
    let map = odds.map(&logic);
    assert!(!odds.is_exact);
    for cell in layout.grid.cells() {
        let false_certainty = if layout.is_mine(cell) { 0.0 } else { 1.0 };
        assert_ne!(map[cell], Some(false_certainty));
    }
}

#[test]
fn a_hint_is_a_guess_where_nothing_is_safe() {
    let hint = hint_for(&position(&["HHHHHH", "1H2HHH", "HHH1HH"], 4));
    assert!(matches!(hint.reason, Reason::Guess { .. }));
}

#[test]
fn a_guess_names_a_safer_cell_whenever_there_is_one() {
    let mut named = 0;
    for seed in 0..60 {
        let layout = deal(30, 16, 99, Deal::Classic, seed).unwrap();
        let logic = seen(&layout, &some_safe_cells(&layout, 3, seed));
        let hint = hint_for(&logic);
        if let Reason::Guess { safer, .. } = hint.reason {
            let chances = Odds::of(&logic, &Stop::never()).unwrap().map(&logic);
            let all = layout.grid.cells().filter_map(|cell| chances[cell]);
            let gap = hint.risk - all.fold(1.0, f64::min);
            assert_eq!(safer.is_some(), gap > ROUNDING, "seed {seed}");
            named += usize::from(safer.is_some());
        }
    }
    assert!(named > 0);
}

#[test]
fn a_wrong_flag_is_pointed_out_before_a_nearer_safe_cell() {
    let logic = position(&["1HHHH", "HHHHH"], 1);
    let cursor = logic.grid.clamp(0, 0);
    let flag = logic.grid.clamp(4, 1);
    let is_flagged = |cell| cell == flag;
    let hint = Adviser::new(&logic, &is_flagged, &Stop::never())
        .unwrap()
        .hint(cursor);
    assert_eq!(hint.unwrap().cell, flag);
}

#[test]
fn a_stopped_engine_gives_no_answer() {
    let stop = Stop::default();
    let logic = position(&["HHHHHH", "1H2HHH", "HHH1HH"], 4);
    let grid = logic.grid;
    let odds = Odds::of(&logic, &stop).unwrap();
    assert!(endgame::best(&logic, &stop).is_some());
    stop.raise();
    assert!(Odds::of(&logic, &stop).is_none());
    assert!(endgame::best(&logic, &stop).is_none());
    assert!(guess::best(&logic, &odds, &stop).is_none());
    assert!(Adviser::new(&logic, &|_| false, &stop).is_none());
    assert!(no_guess_or_weaker(grid, 4, grid.centre(), &stop).is_none());
}
