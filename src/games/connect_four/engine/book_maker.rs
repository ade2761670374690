//! Computes the opening book.
//!
//! 1. Every position with eight discs is solved, and the shallower ones follow by negamax.
//! 2. The lines that `perfect` can get into are followed further. Where choosing a move takes
//!    long, the position and its best replies are added too.

use std::collections::BTreeMap;
use std::io;

use super::super::board::{Board, Size};
use super::book::{self, FULL_DEPTH, MAX_DEPTH};
use super::score::Score;
use super::solver::{Effort, Options, Solver};
use crate::support::stop::Stop;

/// A position whose score takes more nodes than this, about 0.15 s, goes into the book.
const SLOW: u64 = 1_200_000;

/// Positions of one depth by their keys, so without mirror images.
type Layer = BTreeMap<u64, Board>;

/// Gets the answer to each question, given a way to work one out from its index.
pub type Answerer<'a> =
    &'a dyn Fn(&[String], &(dyn Fn(usize) -> Option<String> + Sync)) -> io::Result<Vec<String>>;

pub fn make(answerer: Answerer) -> io::Result<Vec<u8>> {
    let mut layers = vec![layer([Board::new(Size::STANDARD)])];
    for depth in 0..FULL_DEPTH {
        layers.push(next_layer(&layers[depth]));
    }
    let mut scores = BTreeMap::new();
    let solver = Solver::new(
        Size::STANDARD,
        Options {
            book: false,
            threads: 1,
            table_bytes: 256 << 20,
        },
    );
    let solve = |board: &Board| {
        Some(
            solver
                .score(board, &mut Effort::unlimited(&Stop::never()))?
                .to_string(),
        )
    };
    for (board, answer) in ask(answerer, "", &layers[FULL_DEPTH], solve)? {
        scores.insert(
            book::key(board),
            Score(answer.parse().map_err(|_| garbled(board))?),
        );
    }
    for (&key, board) in layers[..FULL_DEPTH].iter().rev().flatten() {
        let best = board
            .children()
            .filter_map(|(_, child)| value(&scores, &child))
            .map(|score| -score)
            .max();
        scores.insert(key, best.ok_or_else(|| garbled(board))?);
    }
    for start in &layers[..2] {
        follow_perfect(answerer, start.clone(), &mut scores)?;
    }
    Ok(book::encode(&scores))
}

/// Adds the slow positions that `perfect` can meet when it is to move in `start`.
fn follow_perfect(
    answerer: Answerer,
    start: Layer,
    scores: &mut BTreeMap<u64, Score>,
) -> io::Result<()> {
    let mut to_move = start;
    while let Some(discs) = to_move
        .values()
        .next()
        .map(|board| board.moves().len())
        .filter(|&discs| discs < MAX_DEPTH)
    {
        let mut played = Vec::new();
        if discs < FULL_DEPTH {
            for board in to_move.values() {
                let best = value(scores, board).map(|score| -score);
                played.extend(
                    board
                        .children()
                        .map(|(_, child)| child)
                        .filter(|child| value(scores, child) == best),
                );
            }
        } else {
            for (board, answer) in ask(answerer, "?", &to_move, best_moves_if_slow)? {
                let Some((score, columns)) = answer.split_once(' ') else {
                    continue;
                };
                let score = Score(score.parse().map_err(|_| garbled(board))?);
                scores.insert(book::key(board), score);
                for (_, child) in board
                    .children()
                    .filter(|(column, _)| columns.contains(&column.to_string()))
                {
                    scores.insert(book::key(&child), -score);
                    played.push(child);
                }
            }
        }
        to_move = next_layer(&layer(played));
    }
    Ok(())
}

/// `SCORE COLUMNS`, or `quick`. The table starts empty, as it may in a game.
fn best_moves_if_slow(board: &Board) -> Option<String> {
    let solver = Solver::new(
        Size::STANDARD,
        Options {
            book: false,
            threads: 1,
            table_bytes: 16 << 20,
        },
    );
    let stop = Stop::never();
    let mut effort = Effort::unlimited(&stop);
    let score = solver.score(board, &mut effort)?;
    if effort.nodes <= SLOW {
        return Some("quick".into());
    }
    let mut columns = String::new();
    for (column, child) in board.children() {
        if solver.keeps(&child, score, &mut effort)? {
            columns += &column.to_string();
        }
    }
    Some(format!("{score} {columns}"))
}

/// Asks one kind of question about each position.
fn ask<'a>(
    answerer: Answerer,
    kind: &str,
    layer: &'a Layer,
    work: impl Fn(&Board) -> Option<String> + Sync,
) -> io::Result<Vec<(&'a Board, String)>> {
    let boards: Vec<_> = layer.values().collect();
    let questions: Vec<_> = boards.iter().map(|board| board.notation() + kind).collect();
    let answers = answerer(&questions, &|index| work(boards[index]))?;
    Ok(boards.into_iter().zip(answers).collect())
}

fn layer(boards: impl IntoIterator<Item = Board>) -> Layer {
    let mut layer = Layer::new();
    for board in boards.into_iter().filter(|board| !board.is_over()) {
        layer.entry(book::key(&board)).or_insert(board);
    }
    layer
}

fn next_layer(boards: &Layer) -> Layer {
    layer(
        boards
            .values()
            .flat_map(Board::children)
            .map(|(_, child)| child),
    )
}

fn value(scores: &BTreeMap<u64, Score>, board: &Board) -> Option<Score> {
    Score::of_finished(board).or_else(|| scores.get(&book::key(board)).copied())
}

fn garbled(board: &Board) -> io::Error {
    io::Error::other(format!(
        "the line for {} is garbled; delete it",
        board.notation()
    ))
}
