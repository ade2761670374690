//! What `hint --json` prints.

use serde::Serialize;

use super::engine::best_play::Finish;
use super::engine::solved_move::SolvedMove;
use super::engine::suggestion::Suggestion;
use super::engine::tactic::Motif;
use super::engine::threats::{self, Threat};
use super::position::{Board, Column};
use crate::model::position::Seat;

#[derive(Serialize)]
pub struct HintJson {
    moves: String,
    column: u8,
    score: Option<i32>,
    motif: Motif,
    reason: Option<&'static str>,
    fours: usize,
    line: Option<String>,
    finish: Option<Finish>,
    text: String,
    threats: Threats,
    others: Vec<Other>,
}

/// Each is `[x, y]`, from the top left.
#[derive(Serialize)]
struct Threats {
    first: Vec<[u8; 2]>,
    second: Vec<[u8; 2]>,
}

#[derive(Serialize)]
struct Other {
    column: u8,
    score: i32,
    reply: u8,
}

impl HintJson {
    pub fn new(suggestion: &Suggestion, text: String) -> Self {
        let best = &suggestion.best;
        let play = best.play.as_ref();
        Self {
            moves: best.board.notation(),
            column: best.column.number(),
            score: play.and(best.score).map(|score| score.value()),
            motif: best.tactic().motif,
            reason: suggestion.reason.as_ref().map(Into::into),
            fours: threats::open_fours(&best.board, best.column).len(),
            line: play.map(|play| play.columns.iter().map(Column::to_string).collect()),
            finish: play.and_then(|play| play.finish),
            text,
            threats: Threats {
                first: coordinates_of_threats(&best.board, Seat::First),
                second: coordinates_of_threats(&best.board, Seat::Second),
            },
            others: suggestion.others.iter().filter_map(Other::new).collect(),
        }
    }
}

impl Other {
    fn new(other: &SolvedMove) -> Option<Self> {
        Some(Self {
            column: other.column.number(),
            score: other.score?.value(),
            reply: other.reply?.number(),
        })
    }
}

fn coordinates_of_threats(board: &Board, seat: Seat) -> Vec<[u8; 2]> {
    let top_row = board.size().height() - 1;
    let coordinates = |Threat { slot, .. }| [slot.column.index(), top_row - slot.row];
    threats::of(board, seat)
        .into_iter()
        .map(coordinates)
        .collect()
}
