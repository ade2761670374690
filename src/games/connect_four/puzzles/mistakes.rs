//! What a finished game has to teach: its faults as puzzles, and the figures of its gauges.

use super::puzzle::{Goal, Puzzle};
use super::topics;
use crate::games::connect_four::ConnectFour;
use crate::games::connect_four::engine::fault::Fault;
use crate::games::connect_four::engine::move_eval::{MoveEval, SLOW_TURNS};
use crate::games::connect_four::engine::problem::{OPENING_DISCS, PuzzleKind};
use crate::games::connect_four::engine::tactic::Slip;
use crate::games::connect_four::engine::{Options, Prospect, Solver, scored_move};
use crate::model::gauge::{Better, Gauge, Measured, Unit};
use crate::model::judgement::Verdict;
use crate::model::record::Figures;
use crate::play::puzzles::{Examined, Played, Rated};
use crate::support::stop::Stop;

/// No more puzzles than this are kept of a game, and each takes a search of every column.
const MOST_PUZZLES: usize = 3;

// The figures of an examination, which count the player's own moves.
const JUDGED: &str = "judged";
const FAULTS: &str = "faults";
const BLUNDERS: &str = "blunders";

pub const GAUGES: &[Gauge] = &[
    Gauge {
        label: "c4-gauge-sound",
        unit: Unit::Percent,
        better: Better::Higher,
        of: share_without_fault,
    },
    Gauge {
        label: "c4-gauge-blunders",
        unit: Unit::Number { decimals: 1 },
        better: Better::Lower,
        of: |game| game.figure(BLUNDERS),
    },
    Gauge {
        label: "c4-gauge-discs",
        unit: Unit::Number { decimals: 1 },
        better: Better::Lower,
        of: |game| game.is_won().then(|| game.summary.moves.into()),
    },
];

fn share_without_fault(game: &Measured) -> Option<f64> {
    let judged = game.figure(JUDGED).filter(|&judged| judged > 0.0)?;
    Some(100.0 * (1.0 - game.figure(FAULTS)? / judged))
}

pub fn examine(played: &Played<ConnectFour>, stop: &Stop) -> Examined<Puzzle> {
    let end = played.game.line.end();
    let solver = &Solver::new(end.size(), Options::BACKGROUND);
    let player = played.seating.player();
    let since_the_opening = end.moves().len() - played.game.line.given;
    let mut verdicts = Vec::new();
    let mut faults = Vec::new();
    for scored in scored_move::score_backwards(&end, scored_move::SKIM_NODES, solver, stop)
        .take(since_the_opening)
    {
        if scored.board.to_move() != player {
            continue;
        }
        let verdict = MoveEval::of_scores(&scored).verdict();
        verdicts.push(verdict);
        if verdict.is_error() {
            faults.extend(Fault::of(&scored, solver, stop));
        }
    }
    faults.sort_by_key(|fault| fault.turns);
    let puzzles = faults
        .iter()
        .filter_map(|fault| puzzle_of(fault, solver, stop));
    Examined {
        mistakes: puzzles.take(MOST_PUZZLES).collect(),
        missed: faults
            .iter()
            .filter_map(|fault| {
                let is_early = fault.board().moves().len() <= OPENING_DISCS;
                fault.kind.or(is_early.then_some(PuzzleKind::Opening))
            })
            .map(topics::topic_of)
            .collect(),
        figures: figures(&verdicts),
    }
}

fn figures(verdicts: &[Verdict]) -> Figures {
    let count = |counts: fn(Verdict) -> bool| {
        verdicts.iter().filter(|&&verdict| counts(verdict)).count() as u32
    };
    let judged = count(|verdict| verdict != Verdict::Unknown);
    if judged == 0 {
        return Figures::new();
    }
    Figures::from([
        (JUDGED.into(), judged),
        (FAULTS.into(), count(Verdict::is_error)),
        (
            BLUNDERS.into(),
            count(|verdict| verdict == Verdict::Blunder),
        ),
    ])
}

fn puzzle_of(fault: &Fault, solver: &Solver, stop: &Stop) -> Option<Rated<Puzzle>> {
    let kind = fault.kind?;
    let goal = match (fault.slip, fault.best.prospect()?) {
        (None | Some(Slip::OpenedThreat(_)), Prospect::Loss(SLOW_TURNS..)) => Goal::AvoidTrap,
        (Some(Slip::MissedBlock(_)), _) | (_, Prospect::Loss(_)) => Goal::Survive,
        (_, Prospect::Win(1)) => Goal::Four,
        (_, Prospect::Win(2)) => Goal::WinSoon,
        (_, Prospect::Win(_)) => Goal::Win,
        (_, Prospect::Draw) => Goal::Hold,
    };
    let board = fault.board();
    Some(Rated {
        puzzle: Puzzle::new(board, goal, &fault.sound_columns(solver, stop)?),
        topic: topics::topic_of(kind),
        rating: topics::rating(kind, board, fault.best.column, fault.turns),
    })
}
