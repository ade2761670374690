//! Best play by both sides to the end of the game, and how it is decided.

use serde::Serialize;

use super::effort::Effort;
use super::score::Score;
use super::solver::Solver;
use super::tactic::{self, Doom};
use super::threats::{self, Threat};
use crate::games::connect_four::position::{Board, Column};

/// How best play is decided, by the winner's threats before the loser's last disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Fork,
    Stack,
    /// No threat was live, and every free column lay under one.
    Zugzwang,
    Draw,
}

#[derive(Clone, Debug)]
pub struct BestPlay {
    /// From the move that it is about, which need not be a best one, to the last of the game.
    pub columns: Vec<Column>,
    /// How the line is decided. It is `None` if that move wins at once, or lets the other side do so
    /// when it need not.
    pub finish: Option<Finish>,
    /// The winner's threats that make the finish.
    pub deciding: Vec<Threat>,
}

impl BestPlay {
    /// `score` is what the mover gets by playing `first`.
    pub(super) fn after(
        board: &Board,
        first: Column,
        mut score: Score,
        solver: &Solver,
        effort: &mut Effort,
    ) -> Option<Self> {
        let mut end = board.with(first).ok()?;
        while !end.is_over() {
            score = -score;
            let column = most_central_best(&end, score, solver, effort)?;
            end.drop_disc(column).ok()?;
        }
        let mut play = Self {
            columns: end.moves()[board.moves().len()..].to_vec(),
            finish: None,
            deciding: Vec::new(),
        };
        play.find_finish(&end);
        Some(play)
    }

    fn find_finish(&mut self, end: &Board) {
        if end.winner().is_none() {
            self.finish = Some(Finish::Draw);
        } else if self.columns.len() > 1 {
            let before_losers_last = end.rewound(end.moves().len() - 2);
            match tactic::doom(&before_losers_last) {
                Some(Doom::Fork(live)) => self.end_by(Finish::Fork, live),
                Some(Doom::Stack(both)) => self.end_by(Finish::Stack, both.into()),
                Some(Doom::Zugzwang(overhead)) => self.end_by(Finish::Zugzwang, overhead),
                None => {}
            }
        }
    }

    fn end_by(&mut self, finish: Finish, deciding: Vec<Threat>) {
        self.finish = Some(finish);
        self.deciding = deciding;
    }
}

/// A column that wins, or else one that stops a four. No other scores higher, and against two
/// threats a person would still block one.
pub(super) fn urgent_column(board: &Board) -> Option<Column> {
    let mover = board.to_move();
    let wins = threats::live(board, mover);
    let blocks = threats::live(board, mover.other());
    Some(wins.first().or(blocks.first())?.slot.column)
}

/// Picks the column to recommend among those that keep the position's `score`.
pub(super) fn most_central_best(
    board: &Board,
    score: Score,
    solver: &Solver,
    effort: &mut Effort,
) -> Option<Column> {
    urgent_column(board).or_else(|| {
        let open = board.open_columns();
        let mut columns = board.size().centre_first();
        columns.retain(|column| open.contains(column));
        solver.best_column(board, score, &columns, effort)
    })
}
