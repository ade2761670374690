//! A move that a review faults: what it was about, and which columns would have done.

use super::super::position::{Board, Column};
use super::best_play::Finish;
use super::effort::Effort;
use super::horizon::HORIZON;
use super::move_eval::SolvedMove;
use super::problem::PuzzleKind;
use super::score::{Prospect, Score};
use super::scored_move::ScoredMove;
use super::solver::Solver;
use super::tactic::{Motif, Slip};
use crate::support::stop::Stop;

pub struct Fault {
    pub best: SolvedMove,
    pub slip: Option<Slip>,
    /// The nearest that fits.
    pub kind: PuzzleKind,
    /// How far ahead the player had to see: to the win that was missed, or the loss that followed.
    pub turns: i32,
}

impl Fault {
    /// Finds what a mistake or a blunder was about.
    pub fn of(scored: &ScoredMove, solver: &Solver, stop: &Stop) -> Option<Self> {
        let board = &scored.board;
        let top = scored.best?;
        let best = SolvedMove::new(board, top.column, Some(top.score));
        let slip = Slip::of(board, scored.column);
        let missed_win = (top.score > Score::DRAW).then(|| top.score.turns(board));
        let loss = scored.played.filter(|&played| played < Score::DRAW);
        let loss = loss.map(|played| played.turns(board));
        let turns = missed_win.into_iter().chain(loss).min()?;
        let kind = match slip {
            Some(Slip::MissedWin(_)) => PuzzleKind::Fork,
            Some(Slip::MissedBlock(_) | Slip::OpenedThreat(_)) => PuzzleKind::Defence,
            None if missed_win == Some(turns) => kind_of_win(best.clone(), solver, stop),
            None => PuzzleKind::Defence,
        };
        Some(Self {
            best,
            slip,
            kind,
            turns,
        })
    }

    pub fn board(&self) -> &Board {
        &self.best.board
    }

    /// The columns that a review would not fault. `None` past the solver's limit.
    pub fn sound_columns(&self, solver: &Solver, stop: &Stop) -> Option<Vec<Column>> {
        let board = self.board();
        let outcome = self.best.score?.sign();
        let effort = &mut Effort::for_a_study(board.size(), stop);
        let mut sound = Vec::new();
        for column in board.open_columns() {
            if Slip::of(board, column).is_some() {
                continue;
            }
            // In a lost game there is no outcome to spoil.
            if outcome < 0 || solver.keeps(&board.with(column).ok()?, Score(outcome), effort)? {
                sound.push(column);
            }
        }
        Some(sound)
    }
}

/// Classes a win by its first move, or else by its finish. A distant win is not played out, which could
/// take seconds; nearly all of those turn on who runs out of safe columns.
fn kind_of_win(mut best: SolvedMove, solver: &Solver, stop: &Stop) -> PuzzleKind {
    match best.tactic().motif {
        Motif::Fork => return PuzzleKind::Fork,
        Motif::Stack => return PuzzleKind::Stack,
        Motif::Force => return PuzzleKind::Forcing,
        _ => {}
    }
    if let Some(Prospect::Win(..=HORIZON)) = best.prospect() {
        let effort = &mut Effort::for_a_reply(best.board.size(), stop);
        best.play_out(solver, effort);
    }
    match best.play.and_then(|play| play.finish) {
        Some(Finish::Fork) => PuzzleKind::Fork,
        Some(Finish::Stack) => PuzzleKind::Stack,
        _ => PuzzleKind::Zugzwang,
    }
}
