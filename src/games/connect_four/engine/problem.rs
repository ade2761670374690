//! Positions in which few columns are right, picked out of casual games.

use super::best_play::Finish;
use super::bitboard::Bitboard;
use super::bits::Bits;
use super::effort::Effort;
use super::horizon::{self, HORIZON};
use super::playout::{self, StandardBitboard};
use super::reason::{self, Reason};
use super::score::{Prospect, Score};
use super::shape::Standard;
use super::solved_move::SolvedMove;
use super::solver::{Options, Solver};
use super::tactic::{Motif, Tactic};
use crate::games::connect_four::position::{Board, Column, Size};
use crate::support::random::Random;
use crate::support::stop::Stop;

/// With fewer discs, proving that there is only one answer takes too long.
const FEWEST_DISCS: usize = 13;
/// A zugzwang comes within the horizon only when the board is nearly full.
const FEWEST_DISCS_FOR_ZUGZWANG: usize = 26;
/// A plan can be proved quickly enough only from here on.
const FEWEST_DISCS_FOR_A_PLAN: usize = 22;
pub const OPENING_DISCS: usize = 6;
const FEWEST_COLUMNS: usize = 3;
/// A position that takes more to settle is passed over.
const NODES_FOR_A_POSITION: u64 = 30_000;
/// The turns of a fork or a stack: the move, and then the four.
const KNOCKOUT_TURNS: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleKind {
    Fork,
    Stack,
    /// A win by one live threat after another.
    Forcing,
    Zugzwang,
    /// The other side has a forcing win ready.
    Defence,
    Opening,
    Parity,
    FollowUp,
}

impl PuzzleKind {
    /// Whether it is about a plan for the whole game, so that any column which keeps the outcome is right.
    pub fn is_strategic(self) -> bool {
        matches!(self, Self::Opening | Self::Parity | Self::FollowUp)
    }
}

pub struct Problem {
    pub kind: PuzzleKind,
    pub board: Board,
    pub answer: Column,
    /// The other columns that are right, which only a strategic problem has.
    pub also_right: Vec<Column>,
    /// The answer keeps a win, and not only a draw.
    pub is_won: bool,
    /// The turns of the win, or in a defence those of the slowest loss that is to be avoided. A plan has 0.
    pub turns: i32,
}

impl Problem {
    fn tactical(kind: PuzzleKind, board: Board, answer: Column, turns: i32) -> Self {
        Self {
            kind,
            board,
            answer,
            also_right: Vec::new(),
            is_won: kind != PuzzleKind::Defence,
            turns,
        }
    }
}

/// Plays games until one has a sound problem that `is_wanted`, which is also told how many games
/// have been played. `None` only when stopped.
pub fn find(
    kind: PuzzleKind,
    random: &mut Random,
    stop: &Stop,
    is_wanted: impl Fn(&Problem, usize) -> bool,
) -> Option<Problem> {
    let uses_book = kind == PuzzleKind::Opening;
    let solver = Solver::new(
        Size::STANDARD,
        Options {
            uses_book,
            ..Options::SMALL
        },
    );
    for games in (0..).take_while(|_| !stop.is_raised()) {
        let moves = playout::play(random);
        let discs = match kind {
            PuzzleKind::Opening => {
                let discs = 1 + random.below(OPENING_DISCS);
                discs..=discs.min(moves.len())
            }
            PuzzleKind::Parity | PuzzleKind::FollowUp => FEWEST_DISCS_FOR_A_PLAN..=moves.len(),
            _ => FEWEST_DISCS..=moves.len(),
        };
        for discs in discs {
            let effort = &mut Effort::up_to(NODES_FOR_A_POSITION, stop);
            if let Some(problem) = spot(kind, &moves[..discs], &solver, effort)
                && problem.board.open_columns().len() >= FEWEST_COLUMNS
                && is_wanted(&problem, games)
                && is_sound(&problem, &solver, effort) == Some(true)
            {
                return Some(problem);
            }
        }
    }
    None
}

/// What a shallow look finds. The deep one is left until the problem is known to be wanted.
fn spot(
    kind: PuzzleKind,
    moves: &[Column],
    solver: &Solver,
    effort: &mut Effort,
) -> Option<Problem> {
    let position = Bitboard::from_moves(Standard, moves);
    // With one safe column, such as a block, there is nothing to find.
    if !position.safe_moves().has_several() {
        return None;
    }
    match kind {
        PuzzleKind::Fork => attack(kind, Motif::Fork, &position, moves),
        PuzzleKind::Stack => attack(kind, Motif::Stack, &position, moves),
        PuzzleKind::Forcing => attack(kind, Motif::Force, &position, moves),
        PuzzleKind::Zugzwang if moves.len() >= FEWEST_DISCS_FOR_ZUGZWANG => {
            zugzwang(playout::board_after(moves)?, solver, effort)
        }
        PuzzleKind::Defence if forcing_win(&passed(&position), HORIZON).is_some() => {
            defence(playout::board_after(moves)?, solver, effort)
        }
        PuzzleKind::Zugzwang | PuzzleKind::Defence => None,
        PuzzleKind::Opening | PuzzleKind::Parity | PuzzleKind::FollowUp => {
            plan(kind, playout::board_after(moves)?, solver, effort)
        }
    }
}

fn is_sound(problem: &Problem, solver: &Solver, effort: &mut Effort) -> Option<bool> {
    let Problem { board, answer, .. } = problem;
    if problem.kind.is_strategic() {
        return Some(true);
    }
    if problem.kind != PuzzleKind::Defence {
        return horizon::is_only_win(board, *answer, solver, effort);
    }
    let is_an_attack = horizon::wins_within(board, *answer, HORIZON, solver, effort)?;
    Some(
        !is_an_attack
            && solver
                .keeps(&board.with(*answer).ok()?, Score::DRAW, effort)
                .ok()?,
    )
}

/// A position whose best move has the reason that is to be taught, and in which most columns are worse.
fn plan(kind: PuzzleKind, board: Board, solver: &Solver, effort: &mut Effort) -> Option<Problem> {
    let columns = board.open_columns();
    let looks_right = |&column: &Column| match kind {
        PuzzleKind::Parity => reason::parity_threat(&board, column).is_some(),
        PuzzleKind::FollowUp => board
            .with(column)
            .is_ok_and(|child| reason::following_up_holds(&child, false)),
        _ => true,
    };
    if !columns.iter().any(looks_right) {
        return None;
    }
    let best = SolvedMove::best(&board, solver, effort).filter(|best| looks_right(&best.column))?;
    let worse = reason::worse_columns(&best, solver, effort)?;
    let teaches_it = 2 * worse.len() >= columns.len()
        && matches!(
            (kind, Reason::of(&best, solver, effort)?),
            (PuzzleKind::Parity, Reason::Parity(_))
                | (PuzzleKind::FollowUp, Reason::FollowUp)
                | (
                    PuzzleKind::Opening,
                    Reason::Centre { .. } | Reason::Contested(_) | Reason::Defence(_)
                )
        );
    let is_also_right = |column: &Column| *column != best.column && !worse.contains(column);
    teaches_it.then(|| Problem {
        kind,
        answer: best.column,
        also_right: columns.into_iter().filter(is_also_right).collect(),
        is_won: best.score > Some(Score::DRAW),
        turns: 0,
        board,
    })
}

fn attack(
    kind: PuzzleKind,
    motif: Motif,
    position: &StandardBitboard,
    moves: &[Column],
) -> Option<Problem> {
    let most_turns = match motif {
        Motif::Force => HORIZON,
        _ => KNOCKOUT_TURNS,
    };
    let ForcingWin { cell, turns } = forcing_win(position, most_turns)?;
    let board = playout::board_after(moves)?;
    let answer = playout::column_of(cell);
    (Tactic::of(&board, answer).motif == motif)
        .then_some(Problem::tactical(kind, board, answer, turns))
}

fn zugzwang(board: Board, solver: &Solver, effort: &mut Effort) -> Option<Problem> {
    let mut best = SolvedMove::best(&board, solver, effort)?;
    let Prospect::Win(turns @ ..=HORIZON) = best.prospect()? else {
        return None;
    };
    best.play_out(solver, effort);
    let is_zugzwang = best.play.as_ref()?.finish == Some(Finish::Zugzwang);
    (is_zugzwang && is_calm(&board, best.column)).then_some(Problem::tactical(
        PuzzleKind::Zugzwang,
        board,
        best.column,
        turns,
    ))
}

/// Looks one turn further at a time, until only one column is left that has not lost.
fn defence(board: Board, solver: &Solver, effort: &mut Effort) -> Option<Problem> {
    let mut standing = board.open_columns();
    for turns in KNOCKOUT_TURNS..=HORIZON {
        for column in std::mem::take(&mut standing) {
            if !horizon::loses_within(&board, column, turns, solver, effort).ok()? {
                standing.push(column);
            }
        }
        if let [answer] = standing[..] {
            return is_calm(&board, answer).then_some(Problem::tactical(
                PuzzleKind::Defence,
                board,
                answer,
                turns,
            ));
        }
    }
    None
}

fn is_calm(board: &Board, column: Column) -> bool {
    matches!(
        Tactic::of(board, column).motif,
        Motif::Quiet | Motif::Threat
    )
}

struct ForcingWin {
    /// The cell of the win's first disc.
    cell: u64,
    turns: i32,
}

/// The shortest win in which every disc before the four makes a live threat.
fn forcing_win(position: &StandardBitboard, most_turns: i32) -> Option<ForcingWin> {
    if most_turns < KNOCKOUT_TURNS {
        return None;
    }
    let win_from = |cell| {
        let child = position.after(cell);
        if !(child.playable() & child.their_threats).has_any() {
            return None;
        }
        let block = child.safe_moves();
        let turns = if block.has_any() {
            1 + forcing_win(&child.after(block), most_turns - 1)?.turns
        } else {
            KNOCKOUT_TURNS
        };
        Some(ForcingWin { cell, turns })
    };
    let wins = position.safe_moves().cells().filter_map(win_from);
    wins.min_by_key(|win| win.turns)
}

/// The position as if the mover had passed, which shows what the other side is planning.
fn passed(position: &StandardBitboard) -> StandardBitboard {
    Bitboard {
        own: position.theirs(),
        own_threats: position.their_threats,
        their_threats: position.own_threats,
        ..*position
    }
}
