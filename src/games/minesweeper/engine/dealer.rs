//! Lays the mines, once the first cell is known.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::super::grid::{Cell, Grid};
use super::super::layout::Layout;
use super::autoplay::needs_no_guess;
use super::repair;
use crate::support::random::Random;
use crate::support::stop::Stop;

/// What is promised of the first click, from the most to the least.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Deal {
    NoGuess,
    Opening,
    Classic,
}

impl Deal {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Far more than a preset needs, from any first cell.
const FRESH_TRIES: usize = 2000;

/// No larger or denser than expert, so that any deal takes next to no time.
pub fn is_like_a_preset(grid: Grid, mines: usize) -> bool {
    grid.area() <= 480 && 100 * mines <= 21 * grid.area()
}

/// `None` if there is no room for the deal, no such board was found, or the work was stopped.
///
/// On the presets, what a seed gives is fixed for good: the first layout drawn that full logic
/// clears. That does not depend on how the logic is written.
pub fn deal(
    grid: Grid,
    mines: usize,
    deal: Deal,
    start: Cell,
    random: &mut Random,
    stop: &Stop,
) -> Option<Layout> {
    let opening = grid.around(start);
    let may_hold_a_mine =
        |cell: &Cell| *cell != start && (deal == Deal::Classic || !opening.contains(cell));
    let mut free: Vec<_> = grid.cells().filter(may_hold_a_mine).collect();
    if free.len() < mines || stop.is_raised() {
        return None;
    }
    let mut draw =
        |random: &mut Random| Layout::new(grid, random.draw(&mut free, mines).iter().copied());
    if deal != Deal::NoGuess {
        return Some(draw(random));
    }
    // Drawing afresh keeps all fair boards equally likely, but stalls on large or dense ones.
    let small = grid.area() <= 64 || is_like_a_preset(grid, mines);
    let tries = (0..if small { FRESH_TRIES } else { 0 }).take_while(|_| !stop.is_raised());
    let fresh = tries
        .map(|_| draw(random))
        .find(|layout| needs_no_guess(layout, start, stop));
    fresh.or_else(|| repair::make_fair(draw(random), start, random, stop))
}

/// The deal that was asked for, or else the strongest that can be made.
pub fn deal_or_weaker(
    grid: Grid,
    mines: usize,
    asked: Deal,
    start: Cell,
    random: &mut Random,
    stop: &Stop,
) -> Option<(Layout, Deal)> {
    let mut deals = [Deal::NoGuess, Deal::Opening, Deal::Classic]
        .into_iter()
        .filter(|&kind| kind >= asked);
    deals.find_map(|kind| Some((deal(grid, mines, kind, start, random, stop)?, kind)))
}
