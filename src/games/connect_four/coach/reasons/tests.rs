//! The counts in a reason are those of the board, and it claims no more than is proved.

use super::{decider, merit};
use crate::games::connect_four::coach::comment::MoveComment;
use crate::games::connect_four::engine::best_play::Finish;

use crate::games::connect_four::engine::move_eval::MoveEval;

use crate::games::connect_four::engine::scored_move;

use crate::games::connect_four::engine::suggestion::{self, Suggestion};
use crate::games::connect_four::engine::{Options, Solver};
use crate::games::connect_four::notation;
use crate::games::connect_four::position::{Board, Size};
use crate::model::judgement::Verdict;
use crate::model::message::msg;
use crate::model::seating::Seating;
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::testing::say;

fn standard(moves: &str) -> Board {
    notation::read(Size::STANDARD, moves).unwrap()
}

fn comment() -> MoveComment {
    MoveComment::new(Seating::TWO_PEOPLE)
}

fn merit_of_last(moves: &str) -> String {
    let end = standard(moves);
    let index = end.moves().len() - 1;
    say(merit(&mut comment(), &end.rewound(index), end.moves()[index]).unwrap())
}

#[test]
fn three_threats_are_not_called_two() {
    let fork = "2543432635564";
    let made = merit_of_last(fork);
    assert!(made.contains("a fork: 3 threats at"), "{made}");
    let faced = merit_of_last(&format!("{fork}1"));
    assert!(faced.contains("block all 3 threats at"), "{faced}");
    assert!(merit_of_last("445531").contains("block both threats"));
}

#[test]
fn a_threat_must_be_played_under_only_if_no_other_column_is_left() {
    let size = Size::new(5, 4).unwrap();
    let solver = Solver::new(size, Options::SMALL);
    let stop = Stop::never();
    let mut random = Random::new(1);
    let mut kinds_seen = [false; 2];
    for _ in 0..300 {
        let mut board = Board::new(size);
        while !board.is_over() && board.moves().len() < 12 {
            let column = *random.pick(&board.open_columns()).unwrap();
            board.drop_disc(column).unwrap();
        }
        if board.is_over() {
            continue;
        }
        let best = suggestion::best_move(&board, &solver, &stop).unwrap();
        let best = Suggestion::about(best, &solver, &stop).best;
        let play = best.play.as_ref().unwrap();
        if play.finish == Some(Finish::Zugzwang)
            && let Some(said) = decider(&mut comment(), &best).map(say)
        {
            for &column in &play.columns[..play.columns.len() - 2] {
                board.drop_disc(column).unwrap();
            }
            let has_a_choice = board.open_columns().len() > 1;
            assert_eq!(said.ends_with(" or another."), has_a_choice, "{said}");
            kinds_seen[usize::from(has_a_choice)] = true;
        }
    }
    assert_eq!(kinds_seen, [true; 2]);
}

#[test]
fn a_move_proved_best_is_not_past_the_limit() {
    let end = standard("44553");
    let solver = Solver::new(Size::STANDARD, Options::SMALL);
    let stop = Stop::never();
    let mut backwards =
        scored_move::score_backwards(&end, scored_move::REVIEW_NODES, &solver, &stop);
    let mut scored = backwards.next().unwrap();
    scored.played = None;
    assert_eq!(MoveEval::of_scores(&scored).verdict(), Verdict::Best);
}

#[test]
fn one_disc_is_singular() {
    assert_eq!(say(msg!("moves-connect-four", count = 1)), "1 disc");
}

#[test]
fn walking_into_a_fork_is_a_mistake_and_the_last_chance_to_draw_is_named() {
    let solver = Solver::new(Size::STANDARD, Options::BACKGROUND);
    let stop = Stop::never();
    let end = standard("651116556553563424");
    let mut evals = scored_move::score_backwards(&end, scored_move::REVIEW_NODES, &solver, &stop)
        .map(|scored| MoveEval::of_played(&scored, &end, &solver, &stop));
    let fifteenth = evals.nth(3).unwrap();
    assert_eq!(fifteenth.verdict(), Verdict::Mistake);
    let said = |eval: &MoveEval| {
        say(
            crate::games::connect_four::coach::review::comment_on(eval, Seating::TWO_PEOPLE)
                .in_full(),
        )
    };
    assert!(said(&fifteenth).contains("leads to a fork"));
    let blunder = evals
        .find(|eval| eval.verdict() == Verdict::Blunder)
        .unwrap();
    assert!(said(&blunder).contains("was the last chance"));
}

#[test]
fn the_turning_points_of_a_game_have_reasons() {
    let (solver, stop) = (Solver::new(Size::STANDARD, Options::SMALL), Stop::never());
    for (moves, wanted) in [
        ("4444565", "contested"),
        ("4444565455573266766432", "defence"),
    ] {
        let board = standard(moves);
        let best = suggestion::best_move(&board, &solver, &stop).unwrap();
        let reason = Suggestion::about(best, &solver, &stop).reason.unwrap();
        assert_eq!(<&str>::from(&reason), wanted, "{moves}");
    }
}
