use proptest::prelude::*;

use super::super::grid::{Cell, Grid};
use super::super::layout::Layout;
use super::dealer::{self, Deal};
use super::hint::{self, Reason};
use super::*;
use crate::support::random::Random;
use crate::support::stop::Stop;

fn deal(width: u8, height: u8, mines: usize, kind: Deal, seed: u64) -> Option<Layout> {
    let grid = Grid { width, height };
    dealer::deal(
        grid,
        mines,
        kind,
        grid.centre(),
        &mut Random::new(seed),
        &Stop::never(),
    )
}

/// What a player sees of `layout` with these cells open.
fn seen(layout: &Layout, open: &[Cell]) -> Logic {
    let mut logic = Logic::new(layout.grid, layout.mines());
    open.iter()
        .for_each(|&cell| logic.reveal(cell, layout.number(cell)));
    logic
}

fn some_safe_cells(layout: &Layout, count: usize, seed: u64) -> Vec<Cell> {
    let mut safe: Vec<_> = layout
        .grid
        .cells()
        .filter(|&cell| !layout.is_mine(cell))
        .collect();
    Random::new(seed).draw(&mut safe, count).to_vec()
}

/// Every layout that shows the same numbers, by trying them all.
fn fitting(layout: &Layout, open: &[Cell]) -> Vec<Layout> {
    let hidden: Vec<_> = layout
        .grid
        .cells()
        .filter(|cell| !open.contains(cell))
        .collect();
    let sets = (0u32..1 << hidden.len()).filter(|set| set.count_ones() as usize == layout.mines());
    let layouts = sets.map(|set| {
        Layout::new(
            layout.grid,
            (0..hidden.len())
                .filter(|i| set >> i & 1 == 1)
                .map(|i| hidden[i]),
        )
    });
    layouts
        .filter(|other| {
            open.iter()
                .all(|&cell| other.number(cell) == layout.number(cell))
        })
        .collect()
}

/// In how many of the layouts perfect play wins, after opening `cell`.
fn wins_after(layouts: &[Layout], cell: Cell, closed: &[Cell]) -> usize {
    let rest: Vec<_> = closed
        .iter()
        .copied()
        .filter(|&other| other != cell)
        .collect();
    let showing = |number| {
        layouts
            .iter()
            .filter(|one| !one.is_mine(cell) && one.number(cell) == number)
            .cloned()
            .collect()
    };
    let wins = |alike: Vec<Layout>| match alike.len() {
        few @ ..2 => few,
        _ => rest
            .iter()
            .map(|&next| wins_after(&alike, next, &rest))
            .max()
            .unwrap(),
    };
    (0..9).map(showing).map(wins).sum()
}

fn position(rows: &[&str], mines: usize) -> Logic {
    let text = format!(
        "{}x{}x{mines}\n{}",
        rows[0].len(),
        rows.len(),
        rows.join("\n")
    );
    super::super::mine_file::read(&text)
        .next()
        .unwrap()
        .unwrap()
        .logic
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn odds_and_hints_agree_with_brute_force(width in 3u8..6, mines in 1usize..7, opened in 3usize..9, seed: u64) {
        let layout = deal(width, 4, mines, Deal::Classic, seed).unwrap();
        let open = some_safe_cells(&layout, opened.min(layout.grid.area() - mines - 1), seed);
        let (all, mut logic) = (fitting(&layout, &open), seen(&layout, &open));
        let chance = |cell| all.iter().filter(|one| one.is_mine(cell)).count() as f64 / all.len() as f64;
        let odds = Odds::deduce(&mut logic, &Stop::never()).unwrap();
        let (map, hidden) = (odds.map(&logic), || layout.grid.cells().filter(|cell| !open.contains(cell)));
        prop_assert!(odds.exact && (odds.layouts.over(wide::Wide::ONE) - all.len() as f64).abs() < 1e-6);
        for cell in hidden() {
            prop_assert!((map[cell].unwrap() - chance(cell)).abs() < 1e-12);
            prop_assert_eq!(logic.known(cell) == Known::Safe, chance(cell) == 0.0);
            prop_assert_eq!(logic.known(cell) == Known::Mine, chance(cell) == 1.0);
        }
        let hint = hint::hint(&seen(&layout, &open), layout.grid.centre(), |_| false, &Stop::never()).unwrap();
        prop_assert_eq!(matches!(hint.reason, Reason::Guess(..)), hidden().all(|cell| chance(cell) > 0.0));
        prop_assert!(matches!(hint.reason, Reason::Guess(..)) || chance(hint.cell) == 0.0);
        prop_assert!(hint.mines.iter().all(|&cell| chance(cell) == 1.0));
    }

    #[test]
    fn an_endgame_guess_wins_as_often_as_any(mines in 2usize..5, seed: u64) {
        let layout = deal(3, 3, mines, Deal::Classic, seed).unwrap();
        let open = some_safe_cells(&layout, 2, seed);
        let (all, mut logic) = (fitting(&layout, &open), seen(&layout, &open));
        let odds = Odds::deduce(&mut logic, &Stop::never()).unwrap();
        if logic.safe_cells().next().is_none() {
            let closed: Vec<_> = layout.grid.cells().filter(|cell| !open.contains(cell)).collect();
            let most = closed.iter().map(|&cell| wins_after(&all, cell, &closed)).max().unwrap();
            prop_assert_eq!(wins_after(&all, guess::best(&logic, &odds, &Stop::never()).unwrap(), &closed), most);
        }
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
                autoplay::needs_no_guess(&layout, layout.grid.centre(), &Stop::never()),
                "{width}x{height}/{mines} seed {seed}"
            );
        }
    }
}

#[test]
fn a_deal_that_cannot_be_made_falls_back() {
    for (width, height, mines, used) in [
        (3, 2, 1, Deal::Opening),
        (5, 5, 17, Deal::Classic),
        (5, 5, 16, Deal::NoGuess),
    ] {
        let grid = Grid { width, height };
        let start = if width == 3 {
            grid.clamp(0, 0)
        } else {
            grid.centre()
        };
        let (layout, deal) = dealer::deal_or_weaker(
            grid,
            mines,
            Deal::NoGuess,
            start,
            &mut Random::new(1),
            &Stop::never(),
        )
        .unwrap();
        assert_eq!((deal, layout.is_mine(start)), (used, false));
    }
}

#[test]
fn chances_add_up_to_the_mines_where_the_count_of_layouts_outgrows_a_float() {
    let layout = deal(120, 120, 2900, Deal::Classic, 1).unwrap();
    let mut logic = seen(&layout, &some_safe_cells(&layout, 500, 1));
    let odds = Odds::deduce(&mut logic, &Stop::never()).unwrap();
    let map = odds.map(&logic);
    assert!(odds.exact);
    assert!(
        (layout
            .grid
            .cells()
            .filter_map(|cell| map[cell])
            .sum::<f64>()
            - 2900.0)
            .abs()
            < 1e-6
    );
}

#[test]
fn past_the_limit_the_odds_are_an_estimate_that_claims_no_false_certainty() {
    let layout = deal(60, 60, 1300, Deal::Classic, 2).unwrap();
    let mut logic = seen(&layout, &some_safe_cells(&layout, 900, 2));
    let odds = Odds::deduce(&mut logic, &Stop::never()).unwrap();
    let map = odds.map(&logic);
    assert!(!odds.exact);
    assert!(
        layout
            .grid
            .cells()
            .all(|cell| map[cell] != Some(if layout.is_mine(cell) { 0.0 } else { 1.0 }))
    );
}

#[test]
fn a_hint_uses_the_simplest_rule() {
    let hint = |rows: &[&str], mines| {
        let logic = position(rows, mines);
        let hint = hint::hint(&logic, logic.grid.clamp(0, 0), |_| false, &Stop::never()).unwrap();
        (logic.grid.point(hint.cell), hint.reason)
    };
    assert!(matches!(
        hint(&["H1HH", "11HH", "00HH"], 3),
        ((2, 1), Reason::Satisfied(_))
    ));
    assert!(matches!(
        hint(&["HHHHH", "11HHH"], 3),
        ((2, 0), Reason::Overlap(..))
    ));
    assert!(matches!(
        hint(&["1HH", "HHH"], 1),
        ((2, 0), Reason::MineCount)
    ));
    assert!(matches!(
        hint(&["HHHHHH", "1H2HHH", "HHH1HH"], 4),
        (_, Reason::Guess(_, true))
    ));
    assert!(matches!(
        hint(&["HHHHHHH", "11H2H11", "HHHHHHH"], 4),
        (_, Reason::Guess(..) | Reason::Overlap(..))
    ));
}

#[test]
fn a_wrong_flag_is_pointed_out_before_a_nearer_safe_cell() {
    let logic = position(&["1HHHH", "HHHHH"], 1);
    let flag = logic.grid.clamp(4, 1);
    assert_eq!(
        hint::hint(
            &logic,
            logic.grid.clamp(0, 0),
            |cell| cell == flag,
            &Stop::never()
        )
        .unwrap()
        .cell,
        flag
    );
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
    assert!(hint::hint(&logic, grid.centre(), |_| false, &stop).is_none());
    assert!(
        dealer::deal_or_weaker(
            grid,
            4,
            Deal::NoGuess,
            grid.centre(),
            &mut Random::new(1),
            &stop
        )
        .is_none()
    );
}
