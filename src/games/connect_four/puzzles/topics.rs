//! The topics, and how hard a puzzle of each is.

use crate::games::connect_four::engine::horizon::HORIZON;
use crate::games::connect_four::engine::problem::PuzzleKind;
use crate::games::connect_four::engine::tactic::{Motif, Slip, Tactic};
use crate::games::connect_four::position::{Board, Column, Four};
use crate::model::puzzle::Topic;
use crate::play::puzzles::Rung;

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
const OPENING: Topic = Topic {
    name: "opening",
    ratings: 650..=900,
};
const PARITY: Topic = Topic {
    name: "parity",
    ratings: 1250..=1450,
};
const FOLLOW_UP: Topic = Topic {
    name: "follow-up",
    ratings: 1400..=1600,
};
pub const TOPICS: &[Topic] = &[
    FORK, OPENING, STACK, DEFENCE, FORCING, ZUGZWANG, PARITY, FOLLOW_UP,
];

/// Below their own ratings, a fork is a four to complete, and a defence is a four to block.
pub const RUSH: &[Rung] = &[
    Rung::new(0, 250, &[&FORK]),
    Rung::new(2, 300, &[&FORK, &DEFENCE]),
    Rung::new(7, 550, &[&FORK]),
    Rung::new(16, 780, &[&FORK, &STACK]),
    Rung::new(22, 900, &[&STACK, &DEFENCE]),
    Rung::new(28, 1100, &[&DEFENCE, &FORCING]),
    Rung::new(45, 1500, &[&DEFENCE, &FORCING]),
];

// What each thing that makes a puzzle harder adds to its rating.
const PER_TURN: i32 = 190;
const PER_QUIET_TURN: i32 = 250;
const PER_SAFE_COLUMN: i32 = 35;
const PER_DECOY: i32 = 60;
const PER_DIAGONAL: i32 = 90;
const PER_DISC: i32 = 6;

pub fn topic_of(kind: PuzzleKind) -> &'static Topic {
    match kind {
        PuzzleKind::Fork => &FORK,
        PuzzleKind::Stack => &STACK,
        PuzzleKind::Defence => &DEFENCE,
        PuzzleKind::Forcing => &FORCING,
        PuzzleKind::Zugzwang => &ZUGZWANG,
        PuzzleKind::Opening => &OPENING,
        PuzzleKind::Parity => &PARITY,
        PuzzleKind::FollowUp => &FOLLOW_UP,
    }
}

pub fn kind_of(topic: &Topic) -> PuzzleKind {
    match topic.name {
        name if name == STACK.name => PuzzleKind::Stack,
        name if name == DEFENCE.name => PuzzleKind::Defence,
        name if name == FORCING.name => PuzzleKind::Forcing,
        name if name == ZUGZWANG.name => PuzzleKind::Zugzwang,
        name if name == OPENING.name => PuzzleKind::Opening,
        name if name == PARITY.name => PuzzleKind::Parity,
        name if name == FOLLOW_UP.name => PuzzleKind::FollowUp,
        _ => PuzzleKind::Fork,
    }
}

/// An estimate, from how far ahead one must see and how much there is to mislead the eye.
pub fn rating(kind: PuzzleKind, board: &Board, answer: Column, turns: i32) -> u16 {
    let base = match kind {
        PuzzleKind::Fork => -150,
        PuzzleKind::Stack | PuzzleKind::Forcing => 150,
        PuzzleKind::Defence => 220,
        PuzzleKind::Zugzwang => 250,
        PuzzleKind::Opening => 450,
        PuzzleKind::Parity => 1000,
        PuzzleKind::FollowUp => 1200,
    };
    // A zugzwang is counted out without any forced replies to guide the eye.
    let per_turn = match kind {
        PuzzleKind::Zugzwang => PER_QUIET_TURN,
        // A plan is seen whole, and not counted out.
        _ if kind.is_strategic() => 0,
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
