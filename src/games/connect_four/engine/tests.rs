use std::collections::{BTreeSet, HashMap, HashSet};

use super::super::board::{Board, Column, Size};
use super::super::notation;
use super::advice::{self, Prospect, Reason};
use super::opponent::{self, Level};
use super::score::Score;
use super::*;
use crate::support::random::Random;
use crate::support::stop::Stop;

fn solver(size: Size, book: bool, threads: usize) -> Solver {
    Solver::new(
        size,
        Options {
            book,
            threads,
            table_bytes: 1 << 20,
        },
    )
}

fn score(solver: &Solver, board: &Board) -> Score {
    solver
        .score(board, &mut Effort::unlimited(&Stop::never()))
        .unwrap()
}

fn standard(moves: &str) -> Board {
    notation::read(Size::STANDARD, moves).unwrap()
}

/// A position after `discs` moves, none of which wins or lets the other side win at once.
fn quiet_position(size: Size, discs: usize, random: &mut Random) -> Board {
    let mut board = Board::new(size);
    while board.moves().len() < discs {
        let position = lookahead::position(&board);
        let mut safe = board.open_columns();
        safe.retain(|&column| {
            position.landing(column) & position.safe_moves() & !position.own_threats != 0
        });
        board = random
            .pick(&safe)
            .map_or(Board::new(size), |&column| board.with(column).unwrap());
    }
    board
}

/// Plain minimax on the rules' own board, which shares no code with the solver.
fn minimax(board: &Board, known: &mut HashMap<Vec<u8>, Score>) -> Score {
    let slots = board
        .size()
        .columns()
        .flat_map(|column| (0..board.size().height()).map(move |row| (column, row)));
    let key: Vec<_> = slots
        .map(|slot| board.disc(slot).map_or(2, |side| side as u8))
        .collect();
    if let Some(score) = Score::of_finished(board).or(known.get(&key).copied()) {
        return score;
    }
    let best = board
        .children()
        .map(|(_, child)| -minimax(&child, known))
        .max()
        .unwrap();
    known.insert(key, best);
    best
}

#[test]
fn scores_match_minimax_on_every_kind_of_board() {
    let mut random = Random::new(1);
    for (width, height) in [
        (4, 4),
        (5, 4),
        (4, 5),
        (6, 5),
        (7, 6),
        (6, 6),
        (8, 7),
        (9, 6),
        (4, 10),
        (10, 4),
    ] {
        let size = Size::new(width, height).unwrap();
        let (solver, mut known) = (solver(size, false, 1), HashMap::new());
        for _ in 0..25 {
            let board = quiet_position(size, size.area() - 11, &mut random);
            let expected = minimax(&board, &mut known);
            assert_eq!(
                score(&solver, &board),
                expected,
                "{size} {}",
                board.notation()
            );
            assert_eq!(
                solver.outcome(&board, &mut Effort::unlimited(&Stop::never())),
                Some(expected.sign())
            );
        }
    }
}

#[test]
fn pairing_bounds_never_undercut_the_true_score() {
    let mut random = Random::new(2);
    for (width, height) in [(4, 4), (5, 4), (4, 6), (7, 6)] {
        let (size, mut known) = (Size::new(width, height).unwrap(), HashMap::new());
        for round in 0..200 {
            let board = quiet_position(size, size.area() - 9 - round % 2, &mut random);
            let position = lookahead::position(&board);
            if position.winning_moves() == 0 && position.safe_moves() != 0 {
                assert!(
                    minimax(&board, &mut known).0 <= pairing::upper_bound(&position),
                    "{size} {}",
                    board.notation()
                );
            }
        }
    }
}

#[test]
fn small_boards_have_their_published_values() {
    for (width, height, sign) in [(4, 4, 0), (5, 4, 0), (6, 4, -1), (5, 5, 0), (7, 4, 0)] {
        let size = Size::new(width, height).unwrap();
        assert_eq!(
            score(&solver(size, false, 1), &Board::new(size)).sign(),
            sign,
            "{size}"
        );
    }
}

#[test]
fn threads_change_no_score() {
    let (alone, shared, mut random) = (
        solver(Size::STANDARD, false, 1),
        solver(Size::STANDARD, false, 3),
        Random::new(3),
    );
    for _ in 0..12 {
        let board = quiet_position(Size::STANDARD, 13, &mut random);
        assert_eq!(
            score(&alone, &board),
            score(&shared, &board),
            "{}",
            board.notation()
        );
    }
}

/// Any change to the search moves this count. If that was meant, measure, and then update it.
#[test]
fn the_search_visits_a_fixed_number_of_nodes() {
    let stop = Stop::never();
    let mut effort = Effort::unlimited(&stop);
    let found = solver(Size::STANDARD, false, 1).score(&standard("4444433556"), &mut effort);
    assert_eq!((found, effort.nodes), (Some(Score(3)), 134_016));
}

#[test]
fn a_stopped_or_spent_search_gives_no_answer() {
    let (solver, stop) = (solver(Size::STANDARD, false, 2), Stop::default());
    assert_eq!(
        solver.score(&standard(""), &mut Effort::up_to(50_000, &stop)),
        None
    );
    stop.raise();
    assert_eq!(
        solver.score(&standard(""), &mut Effort::unlimited(&stop)),
        None
    );
}

#[test]
fn the_book_has_the_published_openings_and_agrees_with_the_search() {
    let first_moves: Vec<_> = standard("")
        .children()
        .map(|(_, child)| -book::look_up(&child).unwrap().0)
        .collect();
    assert_eq!(first_moves, [-2, -1, 0, 1, 0, -1, -2]);
    let (solver, mut random) = (solver(Size::STANDARD, false, 1), Random::new(4));
    for _ in 0..4 {
        let board = quiet_position(Size::STANDARD, book::FULL_DEPTH, &mut random);
        assert_eq!(
            book::look_up(&board),
            Some(score(&solver, &board)),
            "{}",
            board.notation()
        );
    }
}

#[test]
fn no_level_but_random_misses_a_win_in_one() {
    let (solver, mut random) = (solver(Size::STANDARD, true, 1), Random::new(5));
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Perfect] {
        // Each time the other side threatens to win too.
        for moves in ["121212", "7171726", "1727376"]
            .into_iter()
            .cycle()
            .take(12)
        {
            let board = standard(moves);
            let can_win = board.children().any(|(_, child)| child.winner().is_some());
            let column =
                opponent::choose(level, &board, &solver, &mut random, &Stop::never()).unwrap();
            assert_eq!(
                board.with(column).unwrap().winner().is_some(),
                can_win,
                "{level:?} after {moves}"
            );
        }
    }
}

/// The columns that a level picks in some tries, as digits in order.
fn replies(level: Level, board: &Board, tries: usize) -> String {
    let solver = solver(board.size(), true, 1);
    let mut random = Random::new(7);
    let columns = (0..tries)
        .map(|_| opponent::choose(level, board, &solver, &mut random, &Stop::never()).unwrap());
    columns
        .collect::<BTreeSet<_>>()
        .iter()
        .map(Column::to_string)
        .collect()
}

#[test]
fn from_medium_up_a_four_is_stopped_even_in_a_lost_game() {
    for level in [Level::Medium, Level::Hard, Level::Perfect] {
        assert_eq!(replies(level, &standard("2747464"), 30), "4", "{level:?}");
        assert_eq!(
            replies(level, &standard("44553"), 30),
            "26",
            "{level:?} against two threats"
        );
    }
}

#[test]
fn luck_never_prefers_losing_at_once_to_losing_later() {
    let solver = solver(Size::STANDARD, false, 1);
    let mut random = Random::new(8);
    for _ in 0..300 {
        let board = quiet_position(Size::STANDARD, 30, &mut random);
        let loses_at_once =
            |child: &Board| child.children().any(|(_, next)| next.winner().is_some());
        for level in [Level::Medium, Level::Hard] {
            let column =
                opponent::choose(level, &board, &solver, &mut random, &Stop::never()).unwrap();
            let had_to = board.children().all(|(_, child)| loses_at_once(&child));
            assert_eq!(
                loses_at_once(&board.with(column).unwrap()),
                had_to,
                "{level:?} after {}",
                board.notation()
            );
        }
    }
}

#[test]
fn hard_opens_in_several_ways_and_none_that_loses() {
    let openings = replies(Level::Hard, &standard(""), 20);
    assert!(
        openings.len() > 1 && openings.chars().all(|column| "345".contains(column)),
        "{openings}"
    );
    assert_eq!(
        replies(Level::Hard, &standard("1"), 5).find(['1', '5', '7']),
        None
    );
    assert_eq!(
        replies(Level::Hard, &Board::new(Size::new(5, 4).unwrap()), 10).find(['1', '5']),
        None
    );
}

#[test]
fn each_level_beats_the_one_below_in_varied_games() {
    let size = Size::new(6, 5).unwrap();
    let (solver, mut random) = (solver(size, false, 1), Random::new(6));
    for pair in [Level::Random, Level::Easy, Level::Medium, Level::Hard].windows(2) {
        let (mut margin, mut games) = (0, HashSet::new());
        for round in 0..20 {
            let mut board = Board::new(size);
            let mover = |board: &Board| (board.moves().len() + round) % 2;
            while let Some(column) = opponent::choose(
                pair[mover(&board)],
                &board,
                &solver,
                &mut random,
                &Stop::never(),
            ) {
                board.drop_disc(column).unwrap();
            }
            margin += board
                .winner()
                .map_or(0, |_| if mover(&board) == 0 { 1 } else { -1 });
            games.insert(board.notation());
        }
        assert!(
            margin >= 4 && games.len() >= 15,
            "{pair:?}: {margin} ahead in {} games",
            games.len()
        );
    }
}

#[test]
fn advice_names_its_reason() {
    let solver = solver(Size::STANDARD, true, 1);
    let cases = [
        ("", 3, Reason::Leads(Prospect::Win(21))),
        ("121212", 0, Reason::Leads(Prospect::Win(1))),
        ("12121", 0, Reason::Blocks),
        ("4455", 2, Reason::TwoThreats),
        ("44553", 1, Reason::Leads(Prospect::Loss(1))),
    ];
    for (moves, column, reason) in cases {
        assert_eq!(
            advice::advise(&standard(moves), &solver, &Stop::never()),
            Some((Column(column), reason)),
            "{moves}"
        );
    }
}

#[test]
fn a_game_is_judged_alike_in_either_order_and_not_at_all_once_stopped() {
    let solver = solver(Size::STANDARD, true, 1);
    let end = standard("44455132676");
    let stop = Stop::default();
    let scores = |judged: advice::ScoredMove| (judged.played.unwrap(), judged.best.unwrap());
    let mut backwards: Vec<_> = advice::judge_backwards(&end, &solver, &stop)
        .map(scores)
        .collect();
    backwards.reverse();
    assert_eq!(
        advice::judge_forwards(&end, &solver, &stop)
            .map(scores)
            .collect::<Vec<_>>(),
        backwards
    );
    stop.raise();
    assert_eq!(
        advice::judge_forwards(&end, &solver, &stop)
            .chain(advice::judge_backwards(&end, &solver, &stop))
            .count(),
        0
    );
}
