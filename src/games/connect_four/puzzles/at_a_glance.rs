//! The puzzles that open a run of Rush: a four to complete, or one to block.

use itertools::Itertools;

use super::puzzle::{Goal, Puzzle};
use super::topics;
use crate::games::connect_four::engine::problem::PuzzleKind;
use crate::games::connect_four::engine::{playout, tactic, threats};
use crate::games::connect_four::position::Board;
use crate::model::puzzle::Topic;
use crate::play::puzzles::Rated;
use crate::support::random::Random;
use crate::support::stop::Stop;

/// No other puzzle is this easy.
pub const RATINGS_BELOW: u16 = 550;
const DISCS: std::ops::Range<usize> = 5..16;
const FOUR_RATING: usize = 200;
const BLOCK_RATING: usize = 300;
const PER_DISC: usize = 10;

/// Makes a block for the topic of defence, and a four for any other. It gives `None` once stopped.
pub fn make(topic: &'static Topic, random: &mut Random, stop: &Stop) -> Option<Rated<Puzzle>> {
    let is_a_block = topics::kind_of(topic) == PuzzleKind::Defence;
    while !stop.is_raised() {
        let Some(threatened) = after_a_threat(random) else {
            continue;
        };
        let (board, goal, base) = if is_a_block {
            (Some(threatened), Goal::Survive, BLOCK_RATING)
        } else {
            (
                after_a_missed_block(&threatened, random),
                Goal::Four,
                FOUR_RATING,
            )
        };
        let Some(board) = board else { continue };
        let attacker = if is_a_block {
            board.to_move().other()
        } else {
            board.to_move()
        };
        if let [threat] = threats::live(&board, attacker)[..] {
            let rating = (base + PER_DISC * board.moves().len()) as u16;
            return Some(Rated {
                puzzle: Puzzle::new(&board, goal, &[threat.slot.column]),
                topic,
                rating,
            });
        }
    }
    None
}

/// A casual game whose last disc makes a threat that can be blocked.
fn after_a_threat(random: &mut Random) -> Option<Board> {
    let moves = playout::play(random);
    let board = playout::board_after(moves.get(..DISCS.start + random.below(DISCS.len()))?)?;
    let must_be_blocked = |child: &Board| {
        let has_threat = |seat| !threats::live(child, seat).is_empty();
        has_threat(board.to_move()) && !has_threat(child.to_move()) && tactic::doom(child).is_none()
    };
    pick_child(&board, must_be_blocked, random)
}

fn after_a_missed_block(board: &Board, random: &mut Random) -> Option<Board> {
    pick_child(
        board,
        |child| !threats::live(child, child.to_move()).is_empty(),
        random,
    )
}

fn pick_child(
    board: &Board,
    is_wanted: impl Fn(&Board) -> bool,
    random: &mut Random,
) -> Option<Board> {
    let children = board
        .open_columns()
        .into_iter()
        .filter_map(|column| board.with(column).ok());
    random
        .pick(
            &children
                .filter(|child| !child.is_over() && is_wanted(child))
                .collect_vec(),
        )
        .cloned()
}
