//! What holds for every comment: it fits under the board, and the board has each of its signs.

use super::{hint, review, takeaway};
use crate::games::connect_four::engine::move_eval::MoveEval;
use crate::games::connect_four::engine::opponent::{self, Level};
use crate::games::connect_four::engine::suggestion::{self, Suggestion};
use crate::games::connect_four::engine::{Options, Solver, turning_point};
use crate::games::connect_four::marks::Marks;
use crate::games::connect_four::position::{Board, Size};
use crate::games::connect_four::{ConnectFour, notation};
use crate::model::explanation::Explanation;
use crate::model::position::Seat;
use crate::model::seating::Seating;
use crate::play::Game;
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::testing::say;
use crate::ui::canvas::wrap;
use crate::ui::text::{Catalogue, Language, NO_BREAK_SPACE};

/// The room under the standard board in an 80x24 window.
const COLUMNS: u16 = 78;
const ROWS: usize = 2;
/// Earlier positions take the solver too long.
const FEWEST_DISCS: usize = 20;

fn solver() -> Solver {
    let options = Options {
        threads: 1,
        table_bytes: 1 << 22,
        ..Options::default()
    };
    Solver::new(Size::STANDARD, options)
}

fn advice_for(board: &Board, solver: &Solver) -> Suggestion {
    let stop = Stop::never();
    Suggestion::about(
        suggestion::best_move(board, solver, &stop).unwrap(),
        solver,
        &stop,
    )
}

fn check(comment: &dyn Explanation<Marks>, catalogues: &[Catalogue]) {
    let marks = comment.marks();
    for catalogue in catalogues {
        let said = catalogue.say_marked(comment.sentence().message);
        assert!(wrap(&said.text, COLUMNS).len() <= ROWS, "{}", said.text);
        let printed = catalogue.say(comment.sentence().message);
        for gap in ["  ", " ,", " ."] {
            assert!(!printed.contains(gap), "{printed}");
        }
        let asides = marks
            .asides
            .iter()
            .map(|aside| catalogue.say_marked(aside.clone()));
        for said in asides.chain([said]) {
            for chip in &said.chips {
                let face = said.text[chip.range.clone()].replace(NO_BREAK_SPACE, "");
                let is_on_the_board = marks.signs.iter().any(|mark| mark.sign.face() == face);
                assert!(is_on_the_board, "{face} in {}", said.text);
            }
        }
    }
}

#[test]
fn every_note_fits_under_the_board_and_marks_what_it_names() {
    let catalogues = [Language::English, Language::Japanese]
        .map(|language| Catalogue::new(language, &[ConnectFour::INFO.texts]));
    let solver = solver();
    let stop = Stop::never();
    let mut random = Random::new(7);
    for round in 0..24 {
        let seatings = [Seating::TWO_PEOPLE, Seating::against_computer(Seat::First)];
        let seating = seatings[round % 2];
        let mut board = Board::new(Size::STANDARD);
        while let Some(played) =
            opponent::choose(Level::Medium, &board, &solver, &mut random, &stop)
        {
            if board.moves().len() >= FEWEST_DISCS {
                let hint = hint(&advice_for(&board, &solver), seating);
                check(&hint, &catalogues);
                for step in (0..4).map_while(|index| hint.step(index)) {
                    check(&*step, &catalogues);
                }
                for column in board.open_columns() {
                    let eval = MoveEval::of_column(&board, column, &solver, &stop);
                    check(&review::comment_on(&eval, seating), &catalogues);
                }
            }
            board.drop_disc(played).unwrap();
        }
    }
    for moves in ["4455326", "1212131", "445533116"] {
        let end = notation::read(Size::STANDARD, moves).unwrap();
        let seating = Seating::against_computer(Seat::First);
        let turning_point = turning_point::find(&end, 0, seating, &solver, &stop).unwrap();
        check(&takeaway::comment(&turning_point, seating), &catalogues);
    }
}

#[test]
fn a_waiting_move_is_told_from_a_fork() {
    let english = Catalogue::new(Language::English, &[ConnectFour::INFO.texts]);
    let solver = solver();
    let text = |moves| {
        let board = notation::read(Size::STANDARD, moves).unwrap();
        english.say(hint(&advice_for(&board, &solver), Seating::TWO_PEOPLE).in_full())
    };
    let waiting = text("4524441333534332465555671226666111");
    assert!(
        waiting.contains("lies under a threat at b6, g3"),
        "{waiting}"
    );
    assert!(!waiting.contains("two threats"), "{waiting}");
    assert!(text("4455").contains("two threats at b1, f1"));
}

fn hint_in_english(moves: &str) -> String {
    let board = notation::read(Size::STANDARD, moves).unwrap();
    say(hint(&advice_for(&board, &solver()), Seating::TWO_PEOPLE).in_full())
}

#[test]
fn a_slower_win_is_not_called_the_same() {
    // Column 3 takes seven turns.
    let said = hint_in_english("44445654555732667664321772221");
    let expected = "Column 5 wins in 6. Every other column wins too, sooner or later.";
    assert!(said.starts_with(expected), "{said}");
}

#[test]
fn a_sign_leaves_no_gap_in_a_printed_hint() {
    let said = hint_in_english("4444");
    assert!(
        said.contains("8 possible fours through its slot, and"),
        "{said}"
    );
}

#[test]
fn a_drawn_game_is_remembered_by_the_win_that_was_lost() {
    let moves = "454444555533313377776642235111117766662222";
    let end = notation::read(Size::STANDARD, moves).unwrap();
    let solver = solver();
    let lesson = |given, player| {
        let seating = Seating::against_computer(player);
        let point = turning_point::find(&end, given, seating, &solver, &Stop::never()).unwrap();
        let said = say(takeaway::comment(&point, seating).in_full());
        format!("{}: {said}", point.index().unwrap() + 1)
    };
    assert_eq!(
        lesson(0, Seat::First),
        "3: Your disc at d2 let a win slip away."
    );
    assert_eq!(
        lesson(0, Seat::Second),
        "22: Your disc at f2 let a win slip away."
    );
    // With that win among the given moves, the player never had one to lose.
    assert_eq!(
        lesson(4, Seat::First),
        "21: Your disc at f1 could have lost the game."
    );
}
