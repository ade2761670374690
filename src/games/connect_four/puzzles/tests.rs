//! Puzzles against a search that knows only the rules.

use serde_json::{Value, json};

use super::*;
use crate::games::connect_four::engine::horizon::HORIZON;
use crate::games::connect_four::engine::move_eval::MoveEval;
use crate::games::connect_four::engine::tactic::{Motif, Tactic};
use crate::games::connect_four::notation;
use crate::model::line::{Line, TimedLine};
use crate::model::seating::Seating;
use crate::play::Reply;
use crate::testing::say;

fn made(kind: PuzzleKind, rating: u16, seed: u64) -> Rated<Puzzle> {
    let topic = topics::topic_of(kind);
    ConnectFour::make(topic, rating, &mut Random::new(seed), &Stop::never()).unwrap()
}

fn read(fields: Value) -> Puzzle {
    serde_json::from_value(fields).unwrap()
}

fn answers(puzzle: &Puzzle) -> Vec<Column> {
    let mut columns = puzzle.board().unwrap().open_columns();
    columns.retain(|&column| puzzle.is_answer(column));
    columns
}

/// Whether the side that has just moved can force a four with `turns` more discs.
fn has_forced_win(board: &Board, turns: i32) -> bool {
    if board.is_over() || turns == 0 {
        return board.winner().is_some();
    }
    board.children().all(|reply| {
        let wins_in = |turns| reply.children().any(|next| has_forced_win(&next, turns));
        wins_in(0) || (turns > 1 && wins_in(turns - 1))
    })
}

#[test]
fn the_answers_are_the_only_columns_that_win_or_hold() {
    let solver = Solver::new(Size::STANDARD, Options::BACKGROUND);
    let stop = Stop::never();
    for topic in ConnectFour::TOPICS {
        let kind = topics::kind_of(topic);
        for (seed, rating) in [(1, 600), (2, 1300), (3, 2100)] {
            let puzzle = made(kind, rating, seed).puzzle;
            let board = puzzle.board().unwrap();
            let mut good = board.open_columns();
            assert!(good.len() >= 3, "{puzzle:?}");
            good.retain(|&column| {
                let child = board.with(column).unwrap();
                let theirs = solver.outcome(&child, &mut Effort::unlimited(&stop));
                theirs.unwrap() < i32::from(puzzle.goal == Goal::Hold)
            });
            assert_eq!(answers(&puzzle), good, "{puzzle:?}");
            if kind.is_strategic() {
                assert!(2 * good.len() <= board.open_columns().len(), "{puzzle:?}");
                continue;
            }
            assert_eq!(good.len(), 1, "{puzzle:?}");
            let motifs: &[Motif] = match kind {
                PuzzleKind::Fork => &[Motif::Fork],
                PuzzleKind::Stack => &[Motif::Stack],
                PuzzleKind::Forcing => &[Motif::Force],
                _ => &[Motif::Quiet, Motif::Threat],
            };
            assert!(motifs.contains(&Tactic::of(&board, good[0]).motif));
        }
    }
}

#[test]
fn a_seed_repeats_its_puzzle_and_the_rating_follows_the_request() {
    for topic in ConnectFour::TOPICS {
        let kind = topics::kind_of(topic);
        let easy = made(kind, *topic.ratings.start(), 7);
        let hard = made(kind, *topic.ratings.end(), 7);
        assert!(easy.rating < hard.rating, "{}", topic.name);
        let again = made(kind, *topic.ratings.start(), 7);
        assert_eq!(json!(easy.puzzle), json!(again.puzzle));
    }
}

#[test]
fn a_played_out_puzzle_goes_on_exactly_while_it_is_won_in_time() {
    /// More empty slots than this would take the plain search too long.
    const MOST_EMPTY_SLOTS: usize = 12;
    let mut checked = 0;
    for (seed, kind) in (0..8).zip(
        [PuzzleKind::Forcing, PuzzleKind::Zugzwang]
            .into_iter()
            .cycle(),
    ) {
        let puzzle = made(kind, 1700, seed).puzzle;
        let posed = ConnectFour::pose(&puzzle).unwrap();
        let mut board = posed.position;
        for turn in 1.. {
            assert!(turn <= HORIZON, "{puzzle:?}");
            let grade = |column| ConnectFour::grade(&puzzle, &posed.coach, &board, &column);
            let mut accepted = board.open_columns();
            accepted.retain(|&column| !matches!(grade(column), Grade::Wrong));
            if board.empty_count() <= MOST_EMPTY_SLOTS {
                let mut in_time = board.open_columns();
                in_time
                    .retain(|&column| has_forced_win(&board.with(column).unwrap(), HORIZON - turn));
                assert_eq!(accepted, in_time, "{puzzle:?}");
                checked += 1;
            }
            if matches!(grade(accepted[0]), Grade::Right) {
                assert!(has_forced_win(&board.with(accepted[0]).unwrap(), 1));
                break;
            }
            board.drop_disc(accepted[0]).unwrap();
            let Some(Reply::Move(reply)) =
                posed
                    .coach
                    .reply(board.clone(), Default::default(), &Stop::never())
            else {
                panic!("no reply in {puzzle:?}");
            };
            board.drop_disc(reply).unwrap();
        }
    }
    assert!(checked >= 5, "{checked}");
}

#[test]
fn a_win_that_comes_too_late_is_wrong_and_says_so() {
    let puzzle = read(json!({
        "moves": "4455", "width": 7, "height": 6, "goal": "play-out", "answers": [3, 6]
    }));
    let Posed {
        position, coach, ..
    } = ConnectFour::pose(&puzzle).unwrap();
    let slow = Column(4);
    let grade = ConnectFour::grade(&puzzle, &coach, &position, &slow);
    assert!(matches!(grade, Grade::Wrong));
    let mut said = String::new();
    let show: Show<Marks> = &mut |comment| said = say(comment.sentence().message);
    ConnectFour::explain(&puzzle, &coach, &position, Some(slow), &Stop::never(), show);
    assert!(said.starts_with("Too slow."), "{said}");
}

#[test]
fn a_damaged_puzzle_is_refused_with_its_cause() {
    let cases = [
        ("44", 3, json!([1]), "no board is 3x6"),
        ("48", 7, json!([1]), "no column 8"),
        ("1212121", 7, json!([1]), "the game is over"),
        ("44", 7, json!([]), "not free columns"),
        ("444444", 7, json!([4]), "not free columns"),
        ("44", 7, json!([0]), "not free columns"),
    ];
    for (moves, width, answers, cause) in cases {
        let puzzle = read(json!({
            "moves": moves, "width": width, "height": 6, "goal": "win", "answers": answers
        }));
        let said = say(ConnectFour::pose(&puzzle).err().unwrap());
        assert!(said.contains(cause), "{said}");
    }
}

fn played(size: Size, moves: &str, player: Seat, given: usize) -> Played<ConnectFour> {
    let moves = notation::read(size, moves).unwrap().moves().to_vec();
    Played {
        game: TimedLine {
            pauses_ms: vec![500; moves.len()],
            line: Line {
                start: Board::new(size),
                moves,
                given,
            },
        },
        seating: Seating::against_computer(player),
    }
}

#[test]
fn given_moves_and_the_computers_are_not_the_players_mistakes() {
    let game = played(Size::STANDARD, "1212131", Seat::Second, 5);
    let examined = mistakes::examine(&game, &Stop::never());
    let [mistake] = &examined.mistakes[..] else {
        panic!("{} mistakes", examined.mistakes.len());
    };
    let fields = json!({
        "moves": "12121", "width": 7, "height": 6, "goal": "survive", "answers": [1]
    });
    assert_eq!(json!(mistake.puzzle), fields);
    assert_eq!(mistake.topic.name, "defence");
    let figures = json!({"judged": 1, "faults": 1, "blunders": 1});
    assert_eq!(json!(examined.figures), figures);
}

#[test]
fn a_mistakes_answers_are_the_columns_that_the_review_would_not_fault() {
    let size = Size::new(5, 4).unwrap();
    let solver = Solver::new(size, Options::SMALL);
    let stop = Stop::never();
    let mut random = Random::new(3);
    let mut goals = Vec::new();
    for player in Seat::BOTH.into_iter().cycle().take(16) {
        let mut end = Board::new(size);
        while let Some(&column) = random.pick(&end.open_columns()) {
            end.drop_disc(column).unwrap();
        }
        let examined = mistakes::examine(&played(size, &end.notation(), player, 0), &stop);
        assert!(examined.mistakes.len() <= examined.missed.len().min(3));
        for Rated { puzzle, .. } in examined.mistakes {
            let board = ConnectFour::pose(&puzzle).unwrap().position;
            assert_eq!((board.size(), board.to_move()), (size, player));
            let mut sound = board.open_columns();
            sound.retain(|&column| {
                let eval = MoveEval::of_column(&board, column, &solver, &stop);
                !eval.verdict().is_error()
            });
            assert_eq!(answers(&puzzle), sound, "{puzzle:?}");
            assert!(!puzzle.is_answer(end.moves()[board.moves().len()]));
            goals.push(puzzle.goal);
        }
    }
    for goal in [Goal::Four, Goal::Win, Goal::Hold, Goal::Survive] {
        assert!(goals.contains(&goal), "{goal:?}");
    }
}
