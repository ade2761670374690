//! The one move of a finished game that there is most to learn from.

use super::super::position::{Board, Column};
use super::scored_move::{self, SKIM_NODES, ScoredMove};
use super::solver::Solver;
use super::tactic::Slip;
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
    /// No move changed the outcome.
    Flawless {
        winner: Option<Seat>,
    },
}

impl TurningPoint {
    /// The index of the move that the turning point is about.
    pub fn index(&self) -> Option<usize> {
        match self {
            Self::Slip { board, .. } | Self::Blunder(ScoredMove { board, .. }) => {
                Some(board.moves().len())
            }
            Self::Flawless { .. } => None,
        }
    }
}

/// A slip comes first, since the player could have seen it, and then the last blunder. `None` if
/// that lies past the solver's limit. The first `given` moves are nobody's, and are passed over.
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
    for scored in
        scored_move::score_backwards(end, SKIM_NODES, solver, stop).take(end.moves().len() - given)
    {
        match scored.is_blunder() {
            None => return computers_blunder,
            Some(true) if winner.is_some() || is_learner(scored.board.to_move()) => {
                return Some(TurningPoint::Blunder(scored));
            }
            Some(true) if computers_blunder.is_none() => {
                computers_blunder = Some(TurningPoint::Blunder(scored));
            }
            Some(_) => {}
        }
    }
    computers_blunder.or(end.is_over().then_some(TurningPoint::Flawless { winner }))
}

fn last_slip(end: &Board, given: usize, is_learner: impl Fn(Seat) -> bool) -> Option<TurningPoint> {
    let mut moves = end.moves().iter().enumerate().skip(given).rev();
    moves.find_map(|(index, &column)| {
        let board = end.rewound(index);
        let slip = Slip::of(&board, column).filter(|_| is_learner(board.to_move()))?;
        Some(TurningPoint::Slip {
            board,
            column,
            slip,
        })
    })
}
