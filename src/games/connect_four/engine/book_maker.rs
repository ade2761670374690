//! Computes the opening book.
//!
//! 1. Every position with eight discs is solved, and the shallower ones follow by negamax.
//! 2. The lines that `perfect` can get into are followed further. Where choosing a move takes
//!    long, the position and its best replies are added too.

use std::collections::BTreeMap;
use std::io;

use super::book::{self, FULL_DEPTH, MAX_DEPTH};
use super::effort::Effort;
use super::score::Score;
use super::solver::{MEBIBYTE, Options, Solver};
use crate::games::connect_four::position::{Board, Size};
use crate::support::stop::Stop;

/// A position whose score takes more nodes than this, about 0.15 s, goes into the book.
const SLOW_NODES: u64 = 1_200_000;

// A question is a position's moves, and then one of these for what is asked.
const ASKS_SCORE: &str = "";
const ASKS_BEST_MOVES: &str = "?";

/// Unfinished positions of one depth by their keys, so without mirror images.
type Layer = BTreeMap<u64, Board>;
/// The book so far, by key.
type Scores = BTreeMap<u64, Score>;

/// Gets the answer to each question, given a way to work one out from its index.
pub type Answerer<'a> =
    &'a dyn Fn(&[String], &(dyn Fn(usize) -> Option<String> + Sync)) -> io::Result<Vec<String>>;

struct Answer<'a> {
    board: &'a Board,
    text: String,
}

pub fn make(answerer: Answerer) -> io::Result<Vec<u8>> {
    let mut layers = vec![layer([Board::new(Size::STANDARD)])];
    for depth in 0..FULL_DEPTH {
        layers.push(next_layer(&layers[depth]));
    }
    let mut scores = solve_layer(answerer, &layers[FULL_DEPTH])?;
    for (&key, board) in layers[..FULL_DEPTH].iter().rev().flatten() {
        let replies = board.children().filter_map(|child| known(&scores, &child));
        let worst_for_opponent = replies.min().ok_or_else(|| garbled(board))?;
        scores.insert(key, -worst_for_opponent);
    }
    // `perfect` may move first or second.
    for start in &layers[..2] {
        follow_perfect(answerer, start.clone(), &mut scores)?;
    }
    Ok(book::encode(&scores))
}

fn solve_layer(answerer: Answerer, layer: &Layer) -> io::Result<Scores> {
    let solver = bookless_solver(256 * MEBIBYTE);
    let solve = |board: &Board| {
        let score = solver
            .score(board, &mut Effort::unlimited(&Stop::never()))
            .ok()?;
        Some(score.to_string())
    };
    let mut scores = Scores::new();
    for Answer { board, text } in ask(answerer, ASKS_SCORE, layer, solve)? {
        scores.insert(book::key(board), parse_score(&text, board)?);
    }
    Ok(scores)
}

/// Adds the slow positions that `perfect` can meet when it is to move in `start`.
fn follow_perfect(answerer: Answerer, start: Layer, scores: &mut Scores) -> io::Result<()> {
    let mut to_move = start;
    while let Some(board) = to_move.values().next() {
        let played = match board.moves().len() {
            ..FULL_DEPTH => best_children(&to_move, scores),
            FULL_DEPTH..MAX_DEPTH => add_slow_positions(answerer, &to_move, scores)?,
            MAX_DEPTH.. => break,
        };
        to_move = next_layer(&layer(played));
    }
    Ok(())
}

/// Where the best moves lead, from positions whose children all have their scores.
fn best_children(to_move: &Layer, scores: &Scores) -> Vec<Board> {
    let mut played = Vec::new();
    for board in to_move.values() {
        let best = known(scores, board).map(|score| -score);
        played.extend(
            board
                .children()
                .filter(|child| known(scores, child) == best),
        );
    }
    played
}

/// Adds each slow position and where its best moves lead, and returns the latter.
fn add_slow_positions(
    answerer: Answerer,
    to_move: &Layer,
    scores: &mut Scores,
) -> io::Result<Vec<Board>> {
    let mut played = Vec::new();
    for Answer { board, text } in ask(answerer, ASKS_BEST_MOVES, to_move, best_moves_if_slow)? {
        let Some((score, best_columns)) = text.split_once(' ') else {
            continue;
        };
        let score = parse_score(score, board)?;
        scores.insert(book::key(board), score);
        for column in board.size().columns() {
            if best_columns.contains(&column.to_string())
                && let Ok(child) = board.with(column)
            {
                scores.insert(book::key(&child), -score);
                played.push(child);
            }
        }
    }
    Ok(played)
}

/// `SCORE COLUMNS`, or `quick`. The table starts empty, as it may in a game.
fn best_moves_if_slow(board: &Board) -> Option<String> {
    let solver = bookless_solver(16 * MEBIBYTE);
    let stop = Stop::never();
    let mut effort = Effort::unlimited(&stop);
    let score = solver.score(board, &mut effort).ok()?;
    if effort.nodes <= SLOW_NODES {
        return Some("quick".into());
    }
    let mut columns = String::new();
    for column in board.open_columns() {
        let child = board.with(column).ok()?;
        if solver.keeps(&child, score, &mut effort).ok()? {
            columns += &column.to_string();
        }
    }
    Some(format!("{score} {columns}"))
}

fn bookless_solver(table_bytes: usize) -> Solver {
    let options = Options {
        uses_book: false,
        threads: 1,
        table_bytes,
    };
    Solver::new(Size::STANDARD, options)
}

/// Asks one kind of question about each position.
fn ask<'a>(
    answerer: Answerer,
    kind: &str,
    layer: &'a Layer,
    work: impl Fn(&Board) -> Option<String> + Sync,
) -> io::Result<Vec<Answer<'a>>> {
    let boards: Vec<_> = layer.values().collect();
    let questions: Vec<_> = boards.iter().map(|board| board.notation() + kind).collect();
    let texts = answerer(&questions, &|index| work(boards[index]))?;
    let pairs = boards.into_iter().zip(texts);
    Ok(pairs.map(|(board, text)| Answer { board, text }).collect())
}

fn layer(boards: impl IntoIterator<Item = Board>) -> Layer {
    let mut layer = Layer::new();
    for board in boards.into_iter().filter(|board| !board.is_over()) {
        layer.entry(book::key(&board)).or_insert(board);
    }
    layer
}

fn next_layer(boards: &Layer) -> Layer {
    layer(boards.values().flat_map(Board::children))
}

fn known(scores: &Scores, board: &Board) -> Option<Score> {
    Score::of_finished(board).or_else(|| scores.get(&book::key(board)).copied())
}

fn parse_score(text: &str, board: &Board) -> io::Result<Score> {
    text.parse().map(Score).map_err(|_| garbled(board))
}

fn garbled(board: &Board) -> io::Error {
    let moves = board.notation();
    io::Error::other(format!("the line for {moves} is garbled; delete it"))
}
