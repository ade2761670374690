//! The one move of a finished game that there is most to learn from.

use super::scored_move::{self, SKIM_NODES, ScoredMove};
use super::solver::Solver;
use super::tactic::Slip;
use crate::games::connect_four::position::{Board, Column};
use crate::model::position::Seat;
use crate::model::seating::{Occupant, Seating};
use crate::support::stop::Stop;

pub enum TurningPoint {
    /// `board` is the position before it.
    Slip {
        board: Board,
        column: Column,
        slip: Slip,
    },
    Blunder(ScoredMove),
    /// A blunder that made a draw a loss, after which the other side let its win go.
    Escape(ScoredMove),
    /// No move changed the outcome.
    Flawless {
        winner: Option<Seat>,
    },
}

impl TurningPoint {
    /// The index of the move that the turning point is about.
    pub fn index(&self) -> Option<usize> {
        match self {
            Self::Slip { board, .. }
            | Self::Blunder(ScoredMove { board, .. })
            | Self::Escape(ScoredMove { board, .. }) => Some(board.moves().len()),
            Self::Flawless { .. } => None,
        }
    }
}

/// A slip comes first, since the player could have seen it, and then the last blunder that cost
/// something. It gives `None` if that lies past the solver's limit. The first `given` moves are
/// nobody's, and are passed over.
pub fn find(
    end: &Board,
    given: usize,
    seating: Seating,
    solver: &Solver,
    stop: &Stop,
) -> Option<TurningPoint> {
    let winner = end.winner();
    let is_learner = |seat| match seating.occupant(seat) {
        Occupant::Player => true,
        Occupant::Computer | Occupant::Friend(_) => false,
        _ => Some(seat) != winner,
    };
    if let Some(slip) = last_slip(end, given, is_learner) {
        return Some(slip);
    }
    // The last blunder of a won game is the loser's, but that of a draw may be the computer's.
    let mut computers_blunder = None;
    let mut escape = None;
    let mut is_solved = true;
    for scored in
        scored_move::score_backwards(end, SKIM_NODES, solver, stop).take(end.moves().len() - given)
    {
        match scored.is_blunder() {
            None => {
                is_solved = false;
                break;
            }
            Some(false) => {}
            Some(true) if winner.is_none() && !is_learner(scored.board.to_move()) => {
                computers_blunder.get_or_insert(TurningPoint::Blunder(scored));
            }
            // The draw came back, so a win that was lost earlier matters more.
            Some(true) if computers_blunder.is_some() && !scored.could_win() => {
                escape.get_or_insert(TurningPoint::Escape(scored));
            }
            Some(true) => return Some(TurningPoint::Blunder(scored)),
        }
    }
    let flawless = (is_solved && end.is_over()).then_some(TurningPoint::Flawless { winner });
    escape.or(computers_blunder).or(flawless)
}

fn last_slip(end: &Board, given: usize, is_learner: impl Fn(Seat) -> bool) -> Option<TurningPoint> {
    let mut moves = end.moves().iter().enumerate().skip(given).rev();
    moves.find_map(|(index, &column)| {
        let board = end.rewound(index);
        if !is_learner(board.to_move()) {
            return None;
        }
        let slip = Slip::of(&board, column)?;
        Some(TurningPoint::Slip {
            board,
            column,
            slip,
        })
    })
}
