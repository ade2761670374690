//! Exact play up to a horizon: the solver is asked only about games that end within it.

use crate::games::connect_four::engine::bitboard::AnyBitboard;
use crate::games::connect_four::engine::effort::Effort;
use crate::games::connect_four::engine::score::Score;
use crate::games::connect_four::engine::solver::Solver;
use crate::games::connect_four::position::{Board, Column};
use crate::support::stop::Stop;

/// The nodes for one move, which take about a fifth of a second. Where it runs out, the horizon is as
/// far as the search came.
const NODE_LIMIT: u64 = 600_000;

/// Of `liked`, which are the open columns, the first that wins soonest within `horizon` discs, or
/// else the first that does not lose within them, or else the first that loses last.
pub fn first_sound(
    board: &Board,
    liked: &[Column],
    horizon: i32,
    solver: &Solver,
    stop: &Stop,
) -> Option<Column> {
    let position = AnyBitboard::of(board);
    let mut effort = Effort::up_to(NODE_LIMIT, stop);
    let mut candidates = liked;
    for discs in 1..=horizon.min(position.empty_count) {
        let is_own_disc = discs % 2 == 1;
        let turn = (discs + 1) / 2;
        let goal = if is_own_disc {
            Score(position.win_score(turn))
        } else {
            Score(position.loss_score(turn) + 1)
        };
        match first_reaching(goal, board, candidates, solver, &mut effort) {
            Reach::At(index) if is_own_disc => return Some(candidates[index]),
            Reach::At(index) => candidates = &candidates[index..],
            Reach::NoColumn if is_own_disc => {}
            Reach::NoColumn | Reach::OutOfEffort => break,
        }
    }
    candidates.first().copied()
}

enum Reach {
    At(usize),
    NoColumn,
    OutOfEffort,
}

fn first_reaching(
    goal: Score,
    board: &Board,
    columns: &[Column],
    solver: &Solver,
    effort: &mut Effort,
) -> Reach {
    for (index, &column) in columns.iter().enumerate() {
        let Ok(child) = board.with(column) else {
            continue;
        };
        match solver.keeps(&child, goal, effort) {
            Ok(true) => return Reach::At(index),
            Ok(false) => {}
            Err(_) => return Reach::OutOfEffort,
        }
    }
    Reach::NoColumn
}
