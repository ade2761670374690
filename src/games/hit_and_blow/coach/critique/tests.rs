//! What is said of a guess claims no more than the engine has proved.

use super::GuessPreview;
use crate::games::hit_and_blow::coach::hint::Hint;
use crate::games::hit_and_blow::coach::inquiry::Inquiry;
use crate::games::hit_and_blow::coach::move_eval::MoveEval;
use crate::games::hit_and_blow::code::{Code, Evidence, Item, Space};
use crate::games::hit_and_blow::engine::loss::{Chance, Loss};
use crate::games::hit_and_blow::engine::survey::Survey;
use crate::games::hit_and_blow::item_notation::read_rows;
use crate::games::hit_and_blow::notation::parse_code;
use crate::games::hit_and_blow::settings::{Mode, Settings};
use crate::model::explanation::Explanation;
use crate::model::message::msg;
use crate::support::stop::{Budget, Stop};
use crate::testing::say;
use crate::ui::canvas::wrap;

/// A point in a game of three digits.
struct Point {
    settings: Settings,
    rows: Vec<Evidence>,
    survey: Survey,
}

impl Point {
    fn new(mode: Mode, max_guesses: u16, rows: &str) -> Self {
        let space = Space::THREE;
        let rows = read_rows(space, rows).unwrap();
        Self {
            settings: Settings {
                space,
                mode,
                max_guesses,
                ..Settings::default()
            },
            survey: Survey::of_rows(space, &rows, &Stop::never()).unwrap(),
            rows,
        }
    }

    fn inquiry(&self) -> Inquiry<'_> {
        Inquiry::new(&self.settings, &self.rows, &self.survey)
    }

    fn hint(&self, items: &[Item]) -> String {
        let hint = Hint::of(&self.inquiry(), items, &Stop::never()).unwrap();
        say(hint.sentence().message)
    }

    fn advised(&self) -> Code {
        self.inquiry().suggestion(&Stop::never()).unwrap().guess
    }

    /// What explain says of the advised guess.
    fn praise(&self) -> String {
        let (inquiry, guess) = (self.inquiry(), self.advised());
        let loss = inquiry.loss(guess, &mut Budget::new(1_000_000_000), &Stop::never());
        let mut eval = MoveEval::of(&inquiry, guess);
        eval.set_loss(&inquiry, loss.unwrap());
        preview(eval)
    }
}

fn preview(eval: MoveEval) -> String {
    let preview = GuessPreview {
        eval,
        is_past_the_limit: false,
    };
    say(preview.sentence().message)
}

#[track_caller]
fn assert_says(said: &str, words: &str) {
    assert!(said.contains(words), "{said}");
}

#[test]
fn in_a_duel_no_guess_is_called_unbeatable() {
    for rows in ["012=0,2 103=0,1", "012=2,0", "012=0,3"] {
        let solo = Point::new(Mode::Solo, 0, rows);
        assert_says(&solo.hint(&[]), "guess does better");
        assert_says(&solo.praise(), "guess does better");
        for (mode, caveat) in [
            (Mode::Duel, "."),
            (Mode::Numeron, "(Items to come are not counted.)"),
        ] {
            for limit in [0, 4, 9] {
                let duel = Point::new(mode, limit, rows);
                for said in [duel.hint(&[]), duel.praise()] {
                    assert!(said.ends_with(caveat), "{said}");
                    assert!(!said.contains("does better"), "{said}");
                    assert_eq!(said.contains("quickest"), limit == 0, "{said}");
                }
            }
        }
    }
}

#[test]
fn the_caveat_fits_in_the_three_rows_under_the_sheet() {
    for rows in ["012=0,1", "012=1,0", "012=2,0", "012=0,1 345=1,0"] {
        for limit in [0, 3, 4, 9] {
            let point = Point::new(Mode::Numeron, limit, rows);
            for said in [point.hint(&[]), point.praise()] {
                assert!(wrap(&said, 78).len() <= 3, "{said}");
            }
        }
    }
}

#[test]
fn with_an_uncounted_limit_a_guess_is_only_called_quickest() {
    let point = Point::new(Mode::Solo, 9, "012=2,0");
    let best = point.advised();
    let loss = Loss {
        expected_guesses: 0.0,
        chance: Chance::Uncounted,
        best,
    };
    let mut eval = MoveEval::of(&point.inquiry(), best);
    eval.set_loss(&point.inquiry(), loss);
    let said = preview(eval);
    assert_says(&said, "It is quickest on average. (Limit not counted.)");
}

#[test]
fn with_items_first_guesses_are_not_alike() {
    assert_says(&Point::new(Mode::Duel, 0, "").hint(&[]), "alike");
    let said = Point::new(Mode::Numeron, 0, "").hint(&[Item::HighLow]);
    assert!(!said.contains("alike"), "{said}");
}

#[test]
fn a_last_guess_gets_its_odds_only_where_they_are_even() {
    let last = |rows, items| Point::new(Mode::Numeron, 2, rows).hint(items);
    assert_says(&last("012=2,0", &[]), "a chance of 1 in 21");
    assert_says(&last("012=2,0", &[Item::HighLow]), "use High & Low");
    let changed = last("012=2,0 change=1,L", &[]);
    assert!(changed.ends_with("that do."), "{changed}");
}

#[test]
fn a_guess_that_tells_nothing_sorts_nothing_and_any_fit_beats_it() {
    let point = Point::new(Mode::Solo, 0, "012=0,0");
    let mut eval = MoveEval::of(&point.inquiry(), "210".parse().unwrap());
    let said = preview(eval.clone());
    assert!(!said.contains("groups"), "{said}");
    eval.set_rival(&point.inquiry(), "987".parse().unwrap());
    assert_says(&preview(eval), "987 tells more: it leaves at most");
}

#[test]
fn a_count_of_one_is_singular() {
    let space = Space {
        length: 1,
        ..Space::THREE
    };
    assert_says(&say(parse_code(space, "x").unwrap_err()), "1 digit and");
    assert_says(
        &say(msg!("hb-variant-limit", rules = "3 digits", limit = 1)),
        "3 digits, 1 try",
    );
}
