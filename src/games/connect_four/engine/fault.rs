//! A move that a review faults: what it was about, and which columns would have done.

use super::best_play::Finish;
use super::effort::Effort;
use super::horizon::{self, HORIZON};
use super::move_eval::SLOW_TURNS;
use super::problem::PuzzleKind;
use super::reason::Reason;
use super::score::{Prospect, Score};
use super::scored_move::ScoredMove;
use super::solved_move::{NEAR_TURNS, SolvedMove};
use super::solver::Solver;
use super::tactic::{Motif, Slip};
use crate::games::connect_four::position::{Board, Column};
use crate::support::stop::Stop;

pub struct Fault {
    pub best: SolvedMove,
    pub slip: Option<Slip>,
    /// The kind of puzzle that would teach it, unless only calculation could have shown it.
    pub kind: Option<PuzzleKind>,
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
        let is_near = turns <= NEAR_TURNS;
        let kind = match slip {
            Some(Slip::MissedWin(_)) => Some(PuzzleKind::Fork),
            Some(Slip::MissedBlock(_) | Slip::OpenedThreat(_)) => Some(PuzzleKind::Defence),
            None if is_near && missed_win == Some(turns) => {
                Some(kind_of_win(best.clone(), solver, stop))
            }
            None if is_near => Some(PuzzleKind::Defence),
            None => match Reason::of(&best, solver, &mut Effort::for_a_reply(board.size(), stop)) {
                Some(Reason::Under(_) | Reason::Parity(_)) => Some(PuzzleKind::Parity),
                Some(Reason::FollowUp) => Some(PuzzleKind::FollowUp),
                Some(Reason::Tactic) if missed_win.is_some_and(|turns| turns <= HORIZON) => {
                    Some(PuzzleKind::Forcing)
                }
                _ => None,
            },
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
        let effort = &mut Effort::for_a_reply(board.size(), stop);
        let mut sound = Vec::new();
        for column in board.open_columns() {
            if Slip::of(board, column).is_some() {
                continue;
            }
            let is_sound = match self.best.prospect()? {
                Prospect::Win(2) => {
                    horizon::wins_within(board, column, SLOW_TURNS - 1, solver, effort)?
                }
                Prospect::Loss(SLOW_TURNS..) => {
                    !horizon::loses_within(board, column, 2, solver, effort).ok()?
                }
                Prospect::Loss(_) => true,
                _ => solver
                    .keeps(&board.with(column).ok()?, Score(outcome), effort)
                    .ok()?,
            };
            if is_sound {
                sound.push(column);
            }
        }
        Some(sound)
    }
}

/// Classes a near win by its first move, or else by its finish.
fn kind_of_win(mut best: SolvedMove, solver: &Solver, stop: &Stop) -> PuzzleKind {
    match best.tactic().motif {
        Motif::Fork => return PuzzleKind::Fork,
        Motif::Stack => return PuzzleKind::Stack,
        Motif::Force => return PuzzleKind::Forcing,
        _ => {}
    }
    let effort = &mut Effort::for_a_reply(best.board.size(), stop);
    best.play_out(solver, effort);
    match best.play.and_then(|play| play.finish) {
        Some(Finish::Fork) => PuzzleKind::Fork,
        Some(Finish::Stack) => PuzzleKind::Stack,
        _ => PuzzleKind::Zugzwang,
    }
}
