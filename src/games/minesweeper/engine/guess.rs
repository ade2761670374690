//! Where to click when no cell is safe.
//!
//! These were tried, and win no more games: considering more cells, searching the endgame sooner,
//! playing longer fifty-fifties at once, and not counting a dead cell as progress.

use std::cmp::Reverse;

use super::big_float::BigFloat;
use super::logic::{Known, Logic};
use super::odds::Odds;
use super::ways::Risk;
use super::{endgame, fifty_fifty};
use crate::games::minesweeper::grid::{Cell, Map};
use crate::support::stop::Stop;

/// A cell is considered if it has this share of the best safety. Like the weights below, it
/// was chosen by playing expert boards.
const NEARLY_SAFEST: f64 = 0.9;
/// What it is worth that a guess yields a safe cell, beyond surviving the next click.
const PROGRESS: f64 = 0.25;
/// How much less that is worth if it is only one cell.
const SCANT_PROGRESS: f64 = 0.6;
/// How much the second-best next guess counts beside the best.
const SECOND_BEST: f64 = 0.2;
const MOST_INLAND_CELLS: usize = 12;
/// The limit for all the counting that one guess may take.
pub const MOST_WORK: usize = 60_000_000;
/// About how many times the odds are counted to weigh one cell.
const COUNTS_PER_CELL: usize = 8;
/// Safeties are compared in this many steps, so that rounding does not break a tie.
const SAFETY_STEPS: f64 = 1e12;
/// A chance below this is only rounding.
const NEGLIGIBLE: f64 = 1e-9;

pub struct Guess {
    pub cell: Cell,
    pub tactic: GuessMethod,
}

/// How a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuessMethod {
    Safest,
    /// It wins most often, with every ending played out.
    Endgame,
    /// No number will ever tell it from a cell near it, so waiting gains nothing.
    Unavoidable,
    /// Of the cells that were weighed, it rates highest for this guess and the next.
    LookAhead,
}

impl GuessMethod {
    fn picks(self, cell: Cell) -> Guess {
        Guess { cell, tactic: self }
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    cell: Cell,
    /// The chance that it has no mine.
    safety: f64,
}

fn candidates(logic: &Logic, chances: &Map<Option<f64>>) -> impl Iterator<Item = Candidate> {
    logic.unknown_cells().filter_map(|cell| {
        let safety = 1.0 - chances[cell]?;
        Some(Candidate { cell, safety })
    })
}

/// The safest cell ranks first. Of equals, one with few unknown neighbours is likelier to open up.
fn rank(logic: &Logic, candidate: &Candidate) -> (Reverse<i64>, usize) {
    let safety = (candidate.safety * SAFETY_STEPS) as i64;
    let neighbours = logic.unknown_around(candidate.cell).count();
    (Reverse(safety), neighbours)
}

/// The unknown cells, safest first.
fn by_safety(logic: &Logic, odds: &Odds) -> Vec<Candidate> {
    let mut candidates: Vec<_> = candidates(logic, &odds.map(logic)).collect();
    candidates.sort_by_cached_key(|candidate| rank(logic, candidate));
    candidates
}

/// The unknown cell with the least chance of a mine.
pub fn safest(logic: &Logic, odds: &Odds) -> Option<Risk> {
    let chances = odds.map(logic);
    let Candidate { cell, .. } = candidates(logic, &chances).min_by_key(|one| rank(logic, one))?;
    let chance = chances[cell]?;
    Some(Risk { cell, chance })
}

/// The guess that is likeliest to win the game, which is not always the safest. `None` once
/// stopped.
pub fn best(logic: &Logic, odds: &Odds, stop: &Stop) -> Option<Guess> {
    if !odds.is_exact {
        return Some(GuessMethod::Safest.picks(safest(logic, odds)?.cell));
    }
    if odds.layouts <= BigFloat::new(endgame::MOST_LAYOUTS)
        && let Some(cell) = endgame::best(logic, stop)
    {
        return Some(GuessMethod::Endgame.picks(cell));
    }
    if let Some(cell) = fifty_fifty::unavoidable(logic) {
        return Some(GuessMethod::Unavoidable.picks(cell));
    }
    Some(GuessMethod::LookAhead.picks(best_by_looking_ahead(logic, odds, stop)?))
}

fn best_by_looking_ahead(logic: &Logic, odds: &Odds, stop: &Stop) -> Option<Cell> {
    let candidates = by_safety(logic, odds);
    let mut best_cell = candidates.first()?.cell;
    let mut best_worth = 0.0;
    let mut least_safety = 0.0;
    let affordable = MOST_WORK / (COUNTS_PER_CELL * odds.work);
    for candidate in promising(logic, candidates).take(affordable) {
        let Candidate { cell, safety } = candidate;
        if safety < least_safety || stop.is_raised() {
            break;
        }
        // Half the games with a fifty-fifty are lost anyway, so risking one now is cheap.
        let bonus = 1.0 + fifty_fifty::chance(logic, odds, cell, stop) / safety;
        let Some(worth) = look_ahead(logic, odds, candidate, best_worth / bonus, stop) else {
            continue;
        };
        least_safety = least_safety.max(NEARLY_SAFEST * safety);
        if worth * bonus > best_worth {
            best_worth = worth * bonus;
            best_cell = cell;
        }
    }
    (!stop.is_raised()).then_some(best_cell)
}

/// The candidates whose number is likely to tell something.
fn promising(logic: &Logic, candidates: Vec<Candidate>) -> impl Iterator<Item = Candidate> {
    let mut inland_taken = 0;
    candidates
        .into_iter()
        .filter(move |&Candidate { cell, .. }| {
            if !logic.is_inland(cell) {
                return !is_dead(logic, cell);
            }
            let is_taken = inland_taken < MOST_INLAND_CELLS
                && (is_by_frontier(logic, cell) || is_cornered(logic, cell));
            inland_taken += usize::from(is_taken);
            is_taken
        })
}

fn is_by_frontier(logic: &Logic, cell: Cell) -> bool {
    let around = logic.unknown_around(cell);
    around.filter(|&near| !logic.is_inland(near)).count() >= 2
}

fn is_cornered(logic: &Logic, cell: Cell) -> bool {
    logic.unknown_around(cell).count() <= 3
}

/// The chance of surviving this guess and the next, with a bonus where no next one is needed.
/// It is 0 as soon as it cannot exceed `to_beat`, and `None` if the cell can show only one number.
fn look_ahead(
    logic: &Logic,
    odds: &Odds,
    guess: Candidate,
    to_beat: f64,
    stop: &Stop,
) -> Option<f64> {
    let worth = |survival: f64, progress: f64| survival * (1.0 + PROGRESS * progress);
    let around = logic.grid.around(guess.cell).into_iter();
    let lowest = around
        .filter(|&near| logic.known(near) == Known::Mine)
        .count();
    let highest = lowest + logic.unknown_around(guess.cell).count();
    let mut survival = 0.0;
    let mut progress = 0.0;
    // The chance of all the numbers that are still to be tried.
    let mut untried = guess.safety;
    let mut possible_numbers = 0;
    for number in lowest..=highest {
        if untried < NEGLIGIBLE {
            break;
        }
        if worth(survival + untried, progress + untried) <= to_beat {
            return Some(0.0);
        }
        let mut after = logic.clone();
        after.reveal(guess.cell, number as u8);
        after.deduce();
        let Some(odds_after) = Odds::of(&after, stop) else {
            continue;
        };
        let chance = odds_after.layouts.over(odds.layouts);
        let next_safety = next_safety(&after, &odds_after);
        survival += chance * next_safety;
        if next_safety == 1.0 {
            let gained = count_safe_cells(&after, &odds_after).max(1);
            progress += chance * (1.0 - SCANT_PROGRESS / gained as f64);
        }
        untried -= chance;
        possible_numbers += 1;
    }
    (possible_numbers > 1).then(|| worth(survival, progress))
}

fn count_safe_cells(logic: &Logic, odds: &Odds) -> usize {
    let by_counting = odds.frontier.iter().filter(|risk| risk.chance == 0.0);
    logic.safe_cells().count() + by_counting.count()
}

/// The safety of the best guess, blended with that of the second best.
fn next_safety(logic: &Logic, odds: &Odds) -> f64 {
    if logic.has_safe_cell() || logic.is_settled() {
        return 1.0;
    }
    let mut lowest = odds.inland.unwrap_or(1.0);
    let mut second = lowest;
    for &Risk { cell, chance } in &odds.frontier {
        if chance < second && (chance == 0.0 || !is_dead(logic, cell)) {
            second = lowest.max(chance);
            lowest = lowest.min(chance);
        }
    }
    if lowest == 0.0 {
        1.0
    } else if lowest == 1.0 {
        // Only dead cells are left, which is taken as the toss of a coin.
        0.5
    } else if second == 1.0 {
        1.0 - lowest
    } else {
        1.0 - lowest - SECOND_BEST * (second - lowest)
    }
}

/// Whether a cell is plainly bound to show one number: it touches no unknown cell, or the same
/// ones as a number does.
fn is_dead(logic: &Logic, cell: Cell) -> bool {
    let own = || logic.unknown_around(cell);
    let others_around = |number| logic.unknown_around(number).filter(|&near| near != cell);
    let repeats = |near| logic.is_number(near) && others_around(near).eq(own());
    own().next().is_none() || logic.grid.around(cell).into_iter().any(repeats)
}
