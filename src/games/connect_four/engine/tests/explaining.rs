//! Every finding about a move, against trying all moves on boards small enough for that.

use std::collections::{BTreeSet, HashMap};

use super::{BOOKLESS, WITH_BOOK, quiet_position, standard, standard_solver};
use crate::games::connect_four::engine::best_play::Finish;
use crate::games::connect_four::engine::move_eval::MoveEval;
use crate::games::connect_four::engine::score::{Prospect, Score};
use crate::games::connect_four::engine::scored_move::{
    REVIEW_NODES, ScoredMove, score_backwards, score_forwards,
};
use crate::games::connect_four::engine::suggestion::{self, Suggestion};
use crate::games::connect_four::engine::tactic::{self, Motif, Slip, Tactic};
use crate::games::connect_four::engine::turning_point::{self, TurningPoint};
use crate::games::connect_four::engine::{Solver, threats};
use crate::games::connect_four::position::{Board, Column, Size, Slot};
use crate::model::judgement::Verdict;
use crate::model::position::Seat;
use crate::model::seating::Seating;
use crate::support::random::Random;
use crate::support::stop::Stop;

/// Plain minimax, by the rules alone.
#[derive(Default)]
struct BruteForce {
    known: HashMap<Vec<Option<usize>>, i32>,
}

impl BruteForce {
    fn score_of(&mut self, board: &Board, column: Column) -> i32 {
        let child = board.with(column).unwrap();
        match child.winner() {
            Some(_) => (board.empty_count() as i32 + 1) / 2,
            None => -self.score(&child),
        }
    }

    fn score(&mut self, board: &Board) -> i32 {
        let owner = |slot| board.disc(slot).map(|seat| seat as usize);
        let key: Vec<_> = slots(board).map(owner).collect();
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let columns = board.open_columns().into_iter();
        let best = columns.map(|column| self.score_of(board, column)).max();
        *self.known.entry(key).or_insert(best.unwrap_or(0))
    }
}

fn slots(board: &Board) -> impl Iterator<Item = Slot> {
    let size = board.size();
    let slots_of = move |column| (0..size.height()).map(move |row| Slot { column, row });
    size.columns().flat_map(slots_of)
}

fn can_win_at_once(board: &Board) -> bool {
    board.children().any(|child| child.winner().is_some())
}

/// Late positions that are still open, each followed by those of a careless finish.
fn positions() -> Vec<Board> {
    const EMPTY_SLOTS: usize = 10;
    let size = Size::new(6, 4).unwrap();
    let mut random = Random::new(12);
    let mut positions = Vec::new();
    for round in 0..80 {
        let mut board = quiet_position(size, size.area() - EMPTY_SLOTS + round % 2, &mut random);
        while !board.is_over() {
            positions.push(board.clone());
            let column = *random.pick(&board.open_columns()).unwrap();
            board.drop_disc(column).unwrap();
        }
    }
    positions
}

#[test]
fn advice_agrees_with_brute_force() {
    let positions = positions();
    let solver = Solver::new(positions[0].size(), BOOKLESS);
    let stop = Stop::never();
    let mut brute = BruteForce::default();
    let mut finishes = BTreeSet::new();
    for board in positions {
        let moves = board.notation();
        let best = suggestion::best_move(&board, &solver, &stop).unwrap();
        let suggestion = Suggestion::about(best, &solver, &stop);
        let score = brute.score(&board);
        assert_eq!(suggestion.best.score.unwrap().value(), score, "{moves}");

        let play = suggestion.best.play.unwrap();
        assert_eq!(play.columns[0], suggestion.best.column, "{moves}");
        let mut end = board.clone();
        for &column in &play.columns {
            assert_eq!(brute.score_of(&end, column), brute.score(&end), "{moves}");
            end.drop_disc(column).unwrap();
        }
        assert!(end.is_over(), "{moves}");
        assert_eq!(play.finish == Some(Finish::Draw), score == 0, "{moves}");
        let is_won_at_once = can_win_at_once(&board);
        assert_eq!(play.finish.is_none(), is_won_at_once, "{moves}");
        if !play.deciding.is_empty() {
            let last = end.last_slot().unwrap();
            assert!(
                play.deciding
                    .iter()
                    .any(|threat| threat.slot.column == last.column),
                "{moves}"
            );
        }
        finishes.insert(format!("{:?}", play.finish));

        let mut worse = board.open_columns();
        worse.retain(|&column| brute.score_of(&board, column).signum() < score.signum());
        let others: Vec<_> = suggestion.others.iter().map(|other| other.column).collect();
        assert_eq!(others, worse, "{moves}");
        for other in &suggestion.others {
            let value = other.score.unwrap().value();
            assert_eq!(value, brute.score_of(&board, other.column), "{moves}");
            let reply = brute.score_of(&other.child().unwrap(), other.reply.unwrap());
            assert_eq!(reply, -value, "{moves}");
        }
        if score >= 0 {
            let accounted_for = 1 + worse.len() + suggestion.as_good.len();
            assert_eq!(accounted_for, board.open_columns().len(), "{moves}");
        }
    }
    assert_eq!(finishes.len(), 5, "{finishes:?}");
}

#[test]
fn verdicts_slips_and_doom_agree_with_brute_force() {
    let positions = positions();
    let solver = Solver::new(positions[0].size(), BOOKLESS);
    let mut brute = BruteForce::default();
    let mut verdicts = BTreeSet::new();
    for board in positions {
        let moves = board.notation();
        let is_doomed = board.children().all(|child| can_win_at_once(&child));
        assert_eq!(tactic::doom(&board).is_some(), is_doomed, "{moves}");
        for column in board.open_columns() {
            let child = board.with(column).unwrap();
            let misses_win = can_win_at_once(&board) && child.winner().is_none();
            let is_slip = misses_win || (can_win_at_once(&child) && !is_doomed);
            assert_eq!(
                Slip::of(&board, column).is_some(),
                is_slip,
                "{moves} {column}"
            );

            let played = brute.score_of(&board, column);
            let best = brute.score(&board);
            let [own, other] = [played, best].map(|value| Prospect::of(Score(value), &board));
            let overlooks_a_win_in_two = matches!(
                (own, other),
                (Prospect::Win(4..), Prospect::Win(2)) | (Prospect::Loss(2), Prospect::Loss(4..))
            );
            let expected = match is_slip || overlooks_a_win_in_two {
                _ if played == best => Verdict::Best,
                _ if played.signum() < best.signum() => Verdict::Blunder,
                true => Verdict::Mistake,
                false => Verdict::Good,
            };
            let eval = MoveEval::of_column(&board, column, &solver, &Stop::never());
            assert_eq!(eval.verdict(), expected, "{moves} {column}");
            verdicts.insert(format!("{expected:?}"));
        }
    }
    assert_eq!(verdicts.len(), 4, "{verdicts:?}");
}

#[test]
fn a_threat_is_an_empty_slot_with_three_in_a_line() {
    for board in positions() {
        for seat in Seat::BOTH {
            let run = |from: Slot, dx: i8, dy: i8| {
                let disc = |steps: i8| {
                    let column = Column(from.column.index().checked_add_signed(steps * dx)?);
                    let row = from.row.checked_add_signed(steps * dy)?;
                    board.disc(Slot { column, row })
                };
                (1..4)
                    .take_while(|&steps| disc(steps) == Some(seat))
                    .count()
            };
            let completes = |&slot: &Slot| {
                let mut directions = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
                directions.any(|(dx, dy)| run(slot, dx, dy) + run(slot, -dx, -dy) >= 3)
            };
            let empty = slots(&board).filter(|&slot| board.disc(slot).is_none());
            let expected: Vec<_> = empty.filter(completes).collect();
            let found = threats::of(&board, seat);
            let found: Vec<_> = found.iter().map(|threat| threat.slot).collect();
            assert_eq!(found, expected, "{}", board.notation());
        }
    }
}

#[test]
fn a_move_has_the_first_motif_that_fits() {
    let cases = [
        ("121212", 1, Motif::Win),
        ("44553", 2, Motif::TooLate),
        ("12121", 1, Motif::Block),
        ("4455", 3, Motif::Fork),
        ("155771616722", 3, Motif::Stack),
        ("1717", 1, Motif::Force),
        ("4524441333534332465555671226666111", 1, Motif::Threat),
        ("", 4, Motif::Quiet),
    ];
    for (moves, digit, motif) in cases {
        let tactic = Tactic::of(&standard(moves), Column::from_digit(digit));
        assert_eq!(tactic.motif, motif, "{moves}");
    }
}

#[test]
fn the_centre_of_the_bottom_row_lies_in_seven_fours_unless_they_are_blocked() {
    let count = |moves| threats::open_fours(&standard(moves), Column::from_digit(4)).len();
    assert_eq!(count(""), 7);
    assert_eq!(count("3"), 4);
    assert_eq!(Size::STANDARD.fours().count(), 69);
}

#[test]
fn the_lesson_is_the_learners_slip_or_else_the_last_blunder() {
    let solver = standard_solver(WITH_BOOK);
    let against = Seating::against_computer;
    let find = |moves, seating| {
        turning_point::find(&standard(moves), 0, seating, &solver, &Stop::never()).unwrap()
    };
    let missed_block = find("1212131", Seating::TWO_PEOPLE);
    assert!(matches!(
        missed_block,
        TurningPoint::Slip {
            slip: Slip::MissedBlock(_),
            ..
        }
    ));
    assert_eq!(missed_block.index(), Some(5));

    let missed_win = find("445533116", against(Seat::First));
    assert!(matches!(
        missed_win,
        TurningPoint::Slip {
            slip: Slip::MissedWin(_),
            ..
        }
    ));
    assert_eq!(missed_win.index(), Some(6));

    let allowed_fork = find("4455326", against(Seat::Second));
    assert!(matches!(allowed_fork, TurningPoint::Blunder(_)));
    assert_eq!(allowed_fork.index(), Some(3));
}

const GAME: &str = "44455132676";

#[test]
fn a_game_is_scored_alike_in_either_order() {
    let solver = standard_solver(WITH_BOOK);
    let end = standard(GAME);
    let stop = Stop::never();
    let scores = |scored: ScoredMove| (scored.played.unwrap(), scored.best.unwrap());
    let forwards: Vec<_> = score_forwards(&end, &solver, &stop).map(scores).collect();
    let mut backwards: Vec<_> = score_backwards(&end, REVIEW_NODES, &solver, &stop)
        .map(scores)
        .collect();
    backwards.reverse();
    assert_eq!(forwards.len(), GAME.len());
    assert_eq!(forwards, backwards);
}

#[test]
fn no_move_is_scored_once_stopped() {
    let solver = standard_solver(WITH_BOOK);
    let end = standard(GAME);
    let stop = Stop::default();
    stop.raise();
    assert_eq!(score_forwards(&end, &solver, &stop).count(), 0);
    assert_eq!(
        score_backwards(&end, REVIEW_NODES, &solver, &stop).count(),
        0
    );
}
