//! Finds puzzles by playing small boards with the simplest logic, and keeping where that is stuck.

use super::puzzle::Puzzle;
use super::topics::{ODDS, rating, rating_of_guess, topic_of};
use crate::games::minesweeper::engine::dealer::{self, Deal};
use crate::games::minesweeper::engine::proof::Pattern;
use crate::games::minesweeper::engine::suggestion::{Adviser, Reason};
use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::moves::Move;
use crate::games::minesweeper::position::{Cover, Minefield};
use crate::model::position::Position;
use crate::model::puzzle::Topic;
use crate::play::puzzles::Rated;
use crate::support::random::Random;
use crate::support::stop::Stop;

/// The sizes of boards, from the easiest puzzles to the hardest. The last still has large cells at
/// 80x24.
const GRIDS: [Grid; 5] = [
    Grid::new(6, 6),
    Grid::new(7, 6),
    Grid::new(8, 7),
    Grid::new(10, 8),
    Grid::new(12, 8),
];
/// A mine count takes finding every mine, which on a larger board is only tedious.
const GRIDS_TO_COUNT: usize = 3;
/// The boards are about as dense as intermediate, up to expert.
const LEAST_MINE_PERCENT: usize = 16;
const MINE_PERCENT_SPREAD: usize = 7;
/// With less of the board cleared, the same few positions come up again and again.
const LEAST_PERCENT_CLEARED: usize = 35;
/// A rating this near to the one asked for ends the search.
const NEAR_ENOUGH: u16 = 40;
/// After this many games, the nearest puzzle so far will do.
const ENOUGH_GAMES: usize = 120;
/// The chance that a game is looked at after a move that one number proves.
const BASIC_PERCENT: usize = 25;

/// Makes a puzzle near a rating. It gives `None` once stopped.
pub fn make(
    topic: &'static Topic,
    wanted: u16,
    random: &mut Random,
    stop: &Stop,
) -> Option<Rated<Puzzle>> {
    let wanted = wanted.clamp(*topic.ratings.start(), *topic.ratings.end());
    let miss = |rated: &Rated<Puzzle>| rated.rating.abs_diff(wanted);
    let grid = grid_for(topic, wanted);
    let mut best = None;
    for games in 1.. {
        let found = play(deal(grid, random, stop)?, topic, random, stop);
        best = best.into_iter().chain(found).min_by_key(miss);
        let will_do = |best| miss(best) <= NEAR_ENOUGH || games >= ENOUGH_GAMES;
        if best.as_ref().is_some_and(will_do) {
            break;
        }
    }
    // A stop may have cut a proof short, and the puzzle would depend on when it came.
    if stop.is_raised() { None } else { best }
}

/// `rating` is one of the topic's.
fn grid_for(topic: &Topic, rating: u16) -> Grid {
    let grids = if topic.name == Pattern::MineCount.name() {
        &GRIDS[..GRIDS_TO_COUNT]
    } else {
        &GRIDS
    };
    let above_easiest = usize::from(rating - topic.ratings.start());
    grids[grids.len() * above_easiest / topic.ratings.len()]
}

/// A game after its first click. `None` once stopped.
fn deal(grid: Grid, random: &mut Random, stop: &Stop) -> Option<Minefield> {
    let mines = grid.area() * (LEAST_MINE_PERCENT + random.below(MINE_PERCENT_SPREAD)) / 100;
    let start = grid.cells().nth(random.below(grid.area()))?;
    let layout = dealer::deal(grid, mines, Deal::Opening, start, random, stop)?;
    let mut field = Minefield::new(layout, mines, None);
    field.play(&Move::open(grid.point(start))).ok()?;
    Some(field)
}

/// The puzzles of this topic that come up in a game, until it is won or needs a guess.
fn play(
    mut field: Minefield,
    topic: &Topic,
    random: &mut Random,
    stop: &Stop,
) -> Vec<Rated<Puzzle>> {
    let wants_basic = topic.name == Pattern::Basic.name();
    let mut logic = field.seen().logic;
    let mut found = Vec::new();
    while !field.status().is_over() {
        let easy = logic.next_safe_by_one_number();
        let is_worth_a_look = easy.is_none() || (wants_basic && random.percent(BASIC_PERCENT));
        let rated = is_worth_a_look.then(|| appraise(&field, stop)).flatten();
        let answer = |rated: &Rated<Puzzle>| field.grid.cell(*random.pick(&rated.puzzle.answers)?);
        let Some(next) = easy.or_else(|| rated.as_ref().and_then(answer)) else {
            found.extend((*topic == ODDS).then(|| guess(&field)).flatten());
            break;
        };
        if field.percent_cleared() >= LEAST_PERCENT_CLEARED {
            let fits = |rated: &Rated<Puzzle>| rated.topic == topic && needs_thought(rated, &field);
            found.extend(rated.filter(fits));
        }
        if field.play(&Move::open(field.grid.point(next))).is_err() {
            break;
        }
        for &cell in field.opened_by_last_move() {
            logic.reveal(cell, field.layout.number(cell));
        }
    }
    found
}

/// The position as a puzzle, of the topic that its hint has. `None` if no cell is safe.
fn appraise(field: &Minefield, stop: &Stop) -> Option<Rated<Puzzle>> {
    let mut puzzle = Puzzle::of(field);
    let seen = puzzle.seen().ok()?;
    let adviser = Adviser::new(&seen, &|_| false, stop)?;
    puzzle.answers = puzzle.safe_points(adviser.solved());
    if puzzle.answers.is_empty() {
        return None;
    }
    let Reason::Proof(proof) = adviser.hint(field.grid.centre())?.reason else {
        return None;
    };
    Some(Rated {
        topic: topic_of(&proof),
        rating: rating(&puzzle, &seen, &proof),
        puzzle,
    })
}

/// A position without a safe cell as a puzzle, if most of its cells are worse guesses than the best.
fn guess(field: &Minefield) -> Option<Rated<Puzzle>> {
    let mut puzzle = Puzzle {
        guess: true,
        ..Puzzle::of(field)
    };
    let mut solved = puzzle.seen().ok()?;
    let rating = rating_of_guess(&solved);
    puzzle.answers = puzzle.right_points(&mut solved)?;
    let has_a_choice = 2 * puzzle.answers.len() <= solved.unknown_cells().count();
    let is_under_way = field.percent_cleared() >= LEAST_PERCENT_CLEARED;
    (has_a_choice && is_under_way).then_some(Rated {
        puzzle,
        topic: &ODDS,
        rating,
    })
}

/// Whether a blind click beside the numbers would fail at least half the time.
fn needs_thought(rated: &Rated<Puzzle>, field: &Minefield) -> bool {
    let is_open = |cell: Cell| field.cover[cell] == Cover::Open;
    let hidden = field.grid.cells().filter(|&cell| !is_open(cell));
    let frontier = hidden.filter(|&cell| field.grid.neighbours(cell).any(is_open));
    2 * rated.puzzle.answers.len() <= frontier.count()
}
