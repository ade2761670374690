//! The computer's moves, at each level.

use super::adaptive;
use super::bitboard::AnyBitboard;
use super::bits::Bits;
use super::effort::{Effort, is_solvable};
use super::lookahead::{self, RatedColumn, is_straight, ranked_with_noise};
use super::score::Score;
use super::shape::UP;
use super::solver::{Options, Solver};
use crate::games::connect_four::position::{Board, Column};
use crate::support::random::Random;
use crate::support::stop::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Random,
    Easy,
    Medium,
    Hard,
    Perfect,
    Adaptive { rating: u16 },
}

// How many discs a level looks ahead, after its own.
const MEDIUM_DEPTH: i32 = 2;
const HARD_DEPTH: i32 = 7;

// Luck adds less than this to a rating.
const EASY_NOISE: usize = 16;
const MEDIUM_NOISE: usize = 7;
const HARD_NOISE: usize = 4;
const PERFECT_NOISE: usize = 2;

// How often `easy` sees the other side's four: in a row or a column, on a diagonal, and in the cell
// above its own disc.
const SEES_STRAIGHT_PERCENT: usize = 80;
const SEES_DIAGONAL_PERCENT: usize = 45;
const SEES_ABOVE_PERCENT: usize = 50;

/// The rating of an urgent column, which is more than any evaluation, and less than a proved result.
const URGENT: i32 = lookahead::WIN / 10;
/// The most half columns from the centre that count as central.
const CENTRAL: u8 = 3;

/// Chooses the computer's column. It gives `None` on a finished board.
///
/// `solver` is asked only questions without a limit, so neither its threads nor what it has solved
/// before can change the choice.
pub fn choose(
    level: Level,
    board: &Board,
    solver: &Solver,
    random: &mut Random,
    stop: &Stop,
) -> Option<Column> {
    let mut columns = board.open_columns();
    random.shuffle(&mut columns);
    let any_column = *columns.first()?;
    if matches!(level, Level::Medium | Level::Hard | Level::Perfect)
        && let Some(column) = urgent_column(board, &columns)
    {
        return Some(column);
    }
    match level {
        Level::Random => Some(any_column),
        Level::Easy => {
            let rated = rate_as_a_beginner(board, random);
            best_with_noise(&rated, EASY_NOISE, random)
        }
        Level::Medium => {
            let rated = lookahead::rate(board, MEDIUM_DEPTH, stop);
            best_with_noise(&rated, MEDIUM_NOISE, random)
        }
        Level::Hard => sound_opening(board, &columns, solver, stop)
            .or_else(|| main_line(board, random))
            .or_else(|| {
                let rated = lookahead::rate(board, HARD_DEPTH, stop);
                best_with_noise(&rated, HARD_NOISE, random)
            }),
        Level::Perfect => solved_column(board, &columns, solver, stop).or_else(|| {
            let rated = lookahead::rate_deeply(board, stop);
            best_with_noise(&rated, PERFECT_NOISE, random)
        }),
        Level::Adaptive { rating } => {
            adaptive::choose(rating, board, &fresh_solver(board), random, stop)
        }
    }
}

/// A solver for a search with a limit on nodes. How far that gets depends on the threads and on what
/// the table holds, so only one thread with an empty table gives the same reply every time.
fn fresh_solver(board: &Board) -> Solver {
    Solver::new(board.size(), Options::ONE_REPLY)
}

/// A column that wins, or else one that stops a four. No other scores higher, and one that scores
/// the same in a lost game would look like an oversight.
fn urgent_column(board: &Board, columns: &[Column]) -> Option<Column> {
    let position = AnyBitboard::of(board);
    let win = position.first_landing_on(position.own_threats, columns);
    win.or_else(|| position.first_landing_on(position.their_threats, columns))
}

/// The first of `columns` with the top score, if the solver finishes in time.
fn solved_column(
    board: &Board,
    columns: &[Column],
    solver: &Solver,
    stop: &Stop,
) -> Option<Column> {
    let solver = if is_solvable(board.size()) {
        solver
    } else {
        &fresh_solver(board)
    };
    let mut effort = Effort::for_a_reply(board.size(), stop);
    let score = solver.score(board, &mut effort).ok()?;
    solver.best_column(board, score, columns, &mut effort)
}

fn best_with_noise(rated: &[RatedColumn], noise: usize, random: &mut Random) -> Option<Column> {
    ranked_with_noise(rated, noise, random).first().copied()
}

/// For a side's first disc, the first of `columns` that does not lose. A lookahead cannot tell so
/// early, but a person who knows the game can. On a board that is not solved, a central one does.
fn sound_opening(
    board: &Board,
    columns: &[Column],
    solver: &Solver,
    stop: &Stop,
) -> Option<Column> {
    if board.moves().len() >= 2 {
        return None;
    }
    let size = board.size();
    let is_sound = |&column: &Column| {
        if !is_solvable(size) {
            return size.half_columns_from_centre(column) <= CENTRAL;
        }
        let mut effort = Effort::for_a_reply(size, stop);
        let holds_a_draw = |child| solver.keeps(&child, Score::DRAW, &mut effort) == Ok(true);
        board.with(column).is_ok_and(holds_a_draw)
    };
    columns.iter().copied().find(is_sound)
}

/// Half the time, the centre in answer to a first disc in the centre, as people mostly play.
fn main_line(board: &Board, random: &mut Random) -> Option<Column> {
    let centre = *board.size().centre_first().first()?;
    let is_opened_there = board.moves().len() == 1 && board.filled(centre) == 1;
    (is_opened_there && *random.pick(&[true, false])?).then_some(centre)
}

fn rate_as_a_beginner(board: &Board, random: &mut Random) -> Vec<RatedColumn> {
    let position = AnyBitboard::of(board);
    let mut rated = Vec::new();
    for column in board.open_columns() {
        let cell = position.landing(column);
        let urgency = noticed_urgency(&position, cell, random);
        let rating = urgency - lookahead::evaluate(&position.after(cell));
        rated.push(RatedColumn { column, rating });
    }
    rated
}

/// A beginner sees its own four, but may overlook the other side's, most of all on a diagonal, and
/// often forgets what its disc will hold up.
fn noticed_urgency(position: &AnyBitboard, cell: u128, random: &mut Random) -> i32 {
    if (cell & position.own_threats).has_any() {
        return 3 * URGENT;
    }
    if (cell & position.their_threats).has_any() {
        let chance = if is_straight(position, cell) {
            SEES_STRAIGHT_PERCENT
        } else {
            SEES_DIAGONAL_PERCENT
        };
        return if random.percent(chance) {
            2 * URGENT
        } else {
            0
        };
    }
    let is_under_a_threat = ((cell << UP) & position.their_threats).has_any();
    if is_under_a_threat && random.percent(SEES_ABOVE_PERCENT) {
        return -URGENT;
    }
    0
}
