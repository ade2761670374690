//! The topics, and how hard a puzzle of each is.

use super::super::board::{Board, Column, Four};
use super::super::engine::horizon::HORIZON;
use super::super::engine::problem::Theme;
use super::super::engine::tactic::{Motif, Slip, Tactic};
use crate::model::puzzle::Topic;

const FORK: Topic = Topic {
    name: "fork",
    ratings: 550..=850,
};
const STACK: Topic = Topic {
    name: "stack",
    ratings: 800..=1050,
};
const DEFENCE: Topic = Topic {
    name: "defence",
    ratings: 850..=1700,
};
const FORCING: Topic = Topic {
    name: "forcing",
    ratings: 1050..=1550,
};
const ZUGZWANG: Topic = Topic {
    name: "zugzwang",
    ratings: 1050..=2200,
};
pub const TOPICS: &[Topic] = &[FORK, STACK, DEFENCE, FORCING, ZUGZWANG];

// What each thing that makes a puzzle harder adds to its rating.
const PER_TURN: i32 = 190;
const PER_QUIET_TURN: i32 = 250;
const PER_SAFE_COLUMN: i32 = 35;
const PER_DECOY: i32 = 60;
const PER_DIAGONAL: i32 = 90;
const PER_DISC: i32 = 6;

pub fn topic_of(theme: Theme) -> &'static Topic {
    match theme {
        Theme::Fork => &FORK,
        Theme::Stack => &STACK,
        Theme::Defence => &DEFENCE,
        Theme::Forcing => &FORCING,
        Theme::Zugzwang => &ZUGZWANG,
    }
}

pub fn theme_of(topic: &Topic) -> Theme {
    match topic.name {
        name if name == STACK.name => Theme::Stack,
        name if name == DEFENCE.name => Theme::Defence,
        name if name == FORCING.name => Theme::Forcing,
        name if name == ZUGZWANG.name => Theme::Zugzwang,
        _ => Theme::Fork,
    }
}

/// An estimate, from how far ahead one must see and how much there is to mislead the eye.
pub fn rating(theme: Theme, board: &Board, answer: Column, turns: i32) -> u16 {
    let base = match theme {
        Theme::Fork => -150,
        Theme::Stack | Theme::Forcing => 150,
        Theme::Defence => 220,
        Theme::Zugzwang => 250,
    };
    // A zugzwang is counted out without any forced replies to guide the eye.
    let per_turn = match theme {
        Theme::Zugzwang => PER_QUIET_TURN,
        _ => PER_TURN,
    };
    let mut others = board.open_columns();
    others.retain(|&column| column != answer && Slip::of(board, column).is_none());
    let is_decoy = |&&column: &&Column| Tactic::of(board, column).motif != Motif::Quiet;
    let decoys = others.iter().filter(is_decoy).count();
    let threats = Tactic::of(board, answer).threats;
    let diagonals = threats.iter().filter(|threat| is_diagonal(threat.four));

    let rating = base
        + per_turn * turns.min(HORIZON + 1)
        + PER_SAFE_COLUMN * others.len() as i32
        + PER_DECOY * decoys as i32
        + PER_DIAGONAL * diagonals.count() as i32
        + PER_DISC * board.moves().len() as i32;
    rating.clamp(400, 2400) as u16
}

fn is_diagonal([first, second, ..]: Four) -> bool {
    first.column != second.column && first.row != second.row
}
