//! Where to click when no cell is safe.

use super::super::grid::{Cell, Map};
use super::endgame;
use super::logic::{Known, Logic};
use super::odds::Odds;
use super::wide::Wide;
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
/// For all the counting that one guess may take.
const MOST_WORK: usize = 60_000_000;

type Chances = Map<Option<f64>>;

/// The unknown cells, safest first. Of equals, one with few unknown neighbours is likelier to open up.
fn by_safety(logic: &Logic, chances: &Chances) -> Vec<(Cell, f64)> {
    let mut cells: Vec<_> = logic
        .grid
        .cells()
        .filter(|&cell| logic.is_unknown(cell))
        .filter_map(|cell| Some((cell, 1.0 - chances[cell]?)))
        .collect();
    cells.sort_by_cached_key(|&(cell, safety)| {
        (-(safety * 1e12) as i64, logic.unknown_around(cell).count())
    });
    cells
}

/// The unknown cell with the least chance of a mine.
pub fn safest(logic: &Logic, odds: &Odds) -> Option<Cell> {
    Some(by_safety(logic, &odds.map(logic)).first()?.0)
}

/// The guess that is likeliest to win the game, which is not always the safest. `None` once stopped.
pub fn best(logic: &Logic, odds: &Odds, stop: &Stop) -> Option<Cell> {
    if odds.exact
        && odds.layouts <= Wide::new(endgame::MOST_LAYOUTS)
        && let Some(cell) = endgame::best(logic, stop)
    {
        return Some(cell);
    }
    let chances = odds.map(logic);
    let cells = by_safety(logic, &chances);
    let safest = cells.first()?.0;
    if !odds.exact {
        return Some(safest);
    }
    if let Some(cell) = unavoidable(logic) {
        return Some(cell);
    }
    let (mut best, mut threshold, mut inland) = ((0.0, safest), 0.0, 0);
    let affordable = MOST_WORK / (8 * odds.work);
    let promising = |&(cell, _): &(Cell, f64)| {
        if !logic.is_inland(cell) {
            return !is_dead(logic, cell);
        }
        // Away from the numbers, only corners and cells next to the frontier can tell much.
        let near = logic
            .unknown_around(cell)
            .filter(|&near| !logic.is_inland(near))
            .count();
        let wanted =
            (near >= 2 || logic.unknown_around(cell).count() <= 3) && inland < MOST_INLAND_CELLS;
        inland += usize::from(wanted);
        wanted
    };
    for (cell, safety) in cells.into_iter().filter(promising).take(affordable) {
        if safety < threshold || stop.is_raised() {
            break;
        }
        let bonus = 1.0 + chance_of_a_trap(logic, odds, cell, stop) / safety;
        if let Some(worth) =
            look_ahead(logic, odds, cell, safety, best.0 / bonus, stop).map(|worth| worth * bonus)
        {
            threshold = threshold.max(NEARLY_SAFEST * safety);
            best = if worth > best.0 { (worth, cell) } else { best };
        }
    }
    (!stop.is_raised()).then_some(best.1)
}

/// The chance of surviving this guess and the next, with a bonus where no next one is needed.
/// `None` if the cell can show only one number, and so tells nothing.
fn look_ahead(
    logic: &Logic,
    odds: &Odds,
    cell: Cell,
    safety: f64,
    to_beat: f64,
    stop: &Stop,
) -> Option<f64> {
    let mines = logic
        .grid
        .around(cell)
        .into_iter()
        .filter(|&near| logic.known(near) == Known::Mine)
        .count();
    let (mut survival, mut progress, mut unseen, mut numbers) = (0.0, 0.0, safety, 0);
    let worth = |survival: f64, progress: f64| survival * (1.0 + PROGRESS * progress);
    for number in mines..=mines + logic.unknown_around(cell).count() {
        if unseen < 1e-9 {
            break;
        } else if worth(survival + unseen, progress + unseen) <= to_beat {
            return Some(0.0);
        }
        let mut after = logic.clone();
        after.reveal(cell, number as u8);
        after.deduce();
        let Some(next) = Odds::of(&after, stop) else {
            continue;
        };
        let (chance, next_safety) = (next.layouts.over(odds.layouts), next_safety(&after, &next));
        survival += chance * next_safety;
        let gained = after.safe_cells().count()
            + next.frontier.iter().filter(|entry| entry.1 == 0.0).count();
        progress += if next_safety == 1.0 {
            chance * (1.0 - SCANT_PROGRESS / gained.max(1) as f64)
        } else {
            0.0
        };
        unseen -= chance;
        numbers += 1;
    }
    (numbers > 1).then(|| worth(survival, progress))
}

/// The safety of the best guess, blended with that of the second best.
fn next_safety(logic: &Logic, odds: &Odds) -> f64 {
    if logic.safe_cells().next().is_some() || logic.is_settled() {
        return 1.0;
    }
    let mut lowest = [odds.inland.unwrap_or(1.0); 2];
    for &(cell, chance) in &odds.frontier {
        if chance < lowest[1] && (chance == 0.0 || !is_dead(logic, cell)) {
            lowest = [lowest[0].min(chance), lowest[0].max(chance)];
        }
    }
    match lowest {
        [0.0, _] => 1.0,
        [1.0, _] => 0.5,
        [first, 1.0] => 1.0 - first,
        [first, second] => 1.0 - first - SECOND_BEST * (second - first),
    }
}

/// Whether a cell is plainly bound to show one number: it sees no unknown cell, or the same ones as a number.
fn is_dead(logic: &Logic, cell: Cell) -> bool {
    let own = || logic.unknown_around(cell);
    let repeats = |number: Cell| {
        logic.is_number(number)
            && logic
                .unknown_around(number)
                .filter(|&near| near != cell)
                .eq(own())
    };
    own().next().is_none() || logic.grid.around(cell).into_iter().any(repeats)
}

/// The chance that `cell` has a mine which could be swapped with its neighbours' without any
/// number ever showing it. Half of those games are lost anyway, so risking them now is cheap.
fn chance_of_a_trap(logic: &Logic, odds: &Odds, cell: Cell, stop: &Stop) -> f64 {
    let chance = |[mined, clear, walls]: [&[(i32, i32)]; 3], (sx, sy): (i32, i32), turned: bool| {
        let place = |&(x, y): &(i32, i32)| {
            logic.grid.step(
                cell,
                if turned {
                    (y * sy, x * sx)
                } else {
                    (x * sx, y * sy)
                },
            )
        };
        let mut unknown_walls = walls
            .iter()
            .map(place)
            .filter(|&wall| !is_blind(logic, wall));
        if unknown_walls.clone().count() > 2
            || !unknown_walls.all(|wall| logic.is_unknown(wall))
            || !mined
                .iter()
                .chain(clear)
                .map(place)
                .all(|own| logic.is_unknown(own))
        {
            return None;
        }
        let mut trapped = logic.clone();
        mined
            .iter()
            .chain(walls)
            .map(place)
            .filter(|&mine| logic.is_unknown(mine))
            .for_each(|mine| trapped.settle(mine, true));
        clear
            .iter()
            .map(place)
            .for_each(|safe| trapped.settle(safe, false));
        trapped.deduce();
        Some(Odds::of(&trapped, stop)?.layouts.over(odds.layouts))
    };
    // Steps to the mines, to the cells that they could swap with, and to the cells that would tell.
    let pair = [
        &[(0, 0)][..],
        &[(1, 0)],
        &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    ];
    let square = [
        &[(0, 0), (1, 1)][..],
        &[(1, 0), (0, 1)],
        &[(-1, -1), (2, -1), (-1, 2), (2, 2)],
    ];
    let pairs = [(1, false), (-1, false), (1, true), (-1, true)]
        .map(|(sign, turned)| chance(pair, (sign, 1), turned));
    let squares = [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|signs| chance(square, signs, false));
    pairs.into_iter().chain(squares).flatten().sum()
}

/// Whether a cell will never show a number.
fn is_blind(logic: &Logic, cell: Cell) -> bool {
    matches!(logic.known(cell), Known::Mine | Known::Border)
}

/// One of two cells that are not both mines, and that nothing will ever tell apart. If they have
/// to be guessed it is best done now, while what they show can still help elsewhere.
fn unavoidable(logic: &Logic) -> Option<Cell> {
    let only_seen_with = |a: Cell, b: Cell| {
        let shared = logic.grid.around(b);
        logic
            .grid
            .around(a)
            .into_iter()
            .all(|near| near == b || is_blind(logic, near) || shared.contains(&near))
    };
    logic
        .numbers()
        .filter(|&number| logic.need(number) == 1)
        .find_map(|number| {
            let twin = |&a: &Cell| {
                logic
                    .unknown_around(number)
                    .any(|b| a != b && only_seen_with(a, b) && only_seen_with(b, a))
            };
            logic.unknown_around(number).find(twin)
        })
}
