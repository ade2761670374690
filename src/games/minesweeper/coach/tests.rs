//! What the coach says and marks, in games on small boards.

use std::sync::Arc;

use super::MinesweeperCoach;
use super::comment::MoveComment;
use super::review::{self, Allowance};
use crate::games::GAMES;
use crate::games::minesweeper::marks::{Mark, Marks};
use crate::games::minesweeper::moves::Move;
use crate::games::minesweeper::position::Minefield;
use crate::model::explanation::{Explained, Explanation};
use crate::model::judgement::Verdict::{self, Best, Blunder, Forced, Mistake, Unknown};
use crate::model::line::{Line, TimedLine};
use crate::model::position::{Position, Seat};
use crate::play::Coach;
use crate::support::stop::Stop;
use crate::ui::text::{Catalogue, Language};

const COACH: MinesweeperCoach = MinesweeperCoach { deal: None };
/// A click at 0,3 opens all but the top row, and shows 1 1 1 1 2 1 under it.
const WALL: &[&str] = &["*..*.*", "......", "......", "......"];

fn game(rows: &[&str], moves: &str) -> TimedLine<Minefield> {
    let moves: Vec<Move> = moves.split(' ').map(|made| made.parse().unwrap()).collect();
    let start = Minefield::of_rows(rows);
    TimedLine {
        pauses_ms: vec![1000; moves.len()],
        line: Line::new(start, moves),
    }
}

fn comments(game: &TimedLine<Minefield>, allowance: Allowance) -> Vec<MoveComment> {
    let mut comments = Vec::new();
    review::review(game, allowance, &Stop::never(), |_, comment| {
        comments.push(comment)
    });
    comments
}

fn last_remark(rows: &[&str], moves: &str) -> MoveComment {
    comments(&game(rows, moves), Allowance::FULL).pop().unwrap()
}

fn words(explanation: &dyn Explanation<Marks>) -> String {
    Catalogue::new(Language::English, &GAMES.texts()).say(explanation.sentence().message)
}

fn hint(rows: &[&str], moves: &str) -> Explained<Marks> {
    let seen = game(rows, moves).line.end().seen_by(Seat::First);
    let mut hint: Option<Arc<_>> = None;
    COACH.advise(seen, None, &Stop::never(), &mut |shown| hint = Some(shown));
    hint.unwrap()
}

#[test]
fn each_kind_of_move_gets_its_verdict() {
    let toss = [
        "*.*.....", "..*.....", "........", "......*.", "........", ".....*.*",
    ];
    let cases: [(&[&str], &str, Verdict, &str); 6] = [
        (WALL, "o0,3 o2,0", Best, "provably safe"),
        (WALL, "o0,3 o3,0", Blunder, "could be proved"),
        (&["*...", "....", "...*"], "o1,0 o0,0", Forced, "fair guess"),
        (
            &["....*", "*....", "...*.", ".*..."],
            "o0,0 o1,0 o4,3",
            Mistake,
            "was safe",
        ),
        (
            &[".*...", "*....", ".....", "....*"],
            "o0,0 o1,0",
            Mistake,
            "risk of 66.7%",
        ),
        (&toss, "o0,5 o0,0", Forced, "50/50"),
    ];
    for (rows, moves, verdict, said) in cases {
        let comment = last_remark(rows, moves);
        assert_eq!(comment.verdict(), verdict, "{moves}");
        assert!(words(&comment).contains(said), "{}", words(&comment));
    }
}

#[test]
fn a_chord_that_lost_marks_its_flag_and_the_mine() {
    let comment = last_remark(&["*...", "....", "...*"], "o1,0 f0,1 c1,0");
    let mark_at = |x, y| comment.marks().at(comment.grid.clamp(x, y));
    assert_eq!(mark_at(0, 1), Some(Mark::WrongFlag));
    assert_eq!(mark_at(0, 0), Some(Mark::Hit));
    assert!(words(&comment).contains("the wrong flag (0,1), and hit (0,0)"));
}

#[test]
fn a_chord_is_one_guess_with_the_risk_of_all_its_cells() {
    let lone = [".....", ".*...", ".....", ".....", "*...*"];
    let far = ["....*", "*....", "...*.", ".*..."];
    let toss = ["*.", "..", "..", ".."];
    let cases: [(&[&str], &str, Verdict, &str); 5] = [
        (&lone, "o2,2 f3,2 c2,2", Mistake, "risk of 87.5%"),
        (&lone, "o2,2 f1,1 c2,2", Mistake, "risk of 87.5%"),
        (&far, "o0,0 o1,0 f1,1 c0,0", Mistake, "risk of 50.0%"),
        (&far, "o0,0 o1,0 f2,0 c1,0", Blunder, "(2,0) was safe"),
        (&toss, "o0,3 f0,0 c0,1", Forced, "50/50"),
    ];
    for (rows, moves, verdict, said) in cases {
        let comment = last_remark(rows, moves);
        assert_eq!(comment.verdict(), verdict, "{moves}");
        assert!(words(&comment).contains(said), "{}", words(&comment));
    }
}

#[test]
fn a_fair_guess_names_a_safer_cell_if_there_was_one() {
    let said = words(&last_remark(&[".*..", "....", "....", "..**"], "o0,0 o1,0"));
    assert!(said.contains("fair guess, with a risk of 33.3%"), "{said}");
    assert!(said.contains("at 16.7%"), "{said}");
    let said = words(&last_remark(&[".*..", "....", "....", "..**"], "o0,0 o3,3"));
    assert!(
        said.ends_with("fair guess, with a risk of 16.7%."),
        "{said}"
    );
}

#[test]
fn rightly_flagged_mines_are_not_recited() {
    let rows = ["....", "....", "..*.", "...*"];
    let steps = |moves| hint(&rows, moves).marks().progress.unwrap().patterns.len();
    assert_eq!(steps("o0,0"), 2);
    assert_eq!(steps("o0,0 f2,2"), 1);
}

#[test]
fn a_long_pause_is_shown_with_what_was_waiting() {
    let mut game = game(WALL, "o0,3 f3,0 o2,0 o1,0 o4,0");
    game.pauses_ms[..2].copy_from_slice(&[60_000, 12_000]);
    let comments = comments(&game, Allowance::FULL);
    let pauses: Vec<_> = comments.iter().map(|comment| comment.pause_ms).collect();
    assert_eq!(pauses, [None, Some(12_000), None, None]);
    assert!(words(&comments[1]).contains("12 s"));
    assert!(words(&comments[1]).contains("pattern"));
}

#[test]
fn the_takeaway_is_the_fatal_move_or_else_the_first_mistake() {
    let index = |rows, moves| COACH.takeaway(&game(rows, moves), &Stop::never())?.index;
    assert_eq!(index(WALL, "o0,3 o2,0 o3,0"), Some(2));
    assert_eq!(index(WALL, "o0,3 o2,0 o1,0 o4,0"), None);
    let rows = ["....*", "*....", "...*.", ".*..."];
    let guessed = "o0,0 o1,0 o4,3 o2,0 o4,1 o0,2 o1,2 o2,2 o4,2 o0,3 o2,3 o3,3";
    assert_eq!(index(&rows, guessed), Some(2));
}

#[test]
fn a_loss_is_told_in_one_short_sentence() {
    let told = |moves| {
        let takeaway = COACH.takeaway(&game(WALL, moves), &Stop::never()).unwrap();
        assert!(!takeaway.explanation.marks().dims_the_rest);
        words(&*takeaway.explanation)
    };
    assert_eq!(
        told("o0,3 o3,0"),
        "The mine at (3,0) could have been worked out."
    );
    assert_eq!(
        told("o0,3 f1,0 c0,1"),
        "The wrong flag at (1,0) made you open a mine."
    );
}

#[test]
fn past_the_budget_only_proved_moves_and_the_fatal_one_are_judged() {
    let game = game(
        &["....*", "*....", "...*.", ".*..."],
        "o0,0 o1,0 o4,3 o2,1 o0,1",
    );
    let verdicts = |counting| -> Vec<_> {
        let allowance = Allowance {
            counting,
            ..Allowance::FULL
        };
        comments(&game, allowance)
            .iter()
            .map(MoveComment::verdict)
            .collect()
    };
    assert_eq!(verdicts(u64::MAX), [Best, Forced, Mistake, Best, Mistake]);
    assert_eq!(verdicts(1), [Best, Forced, Unknown, Best, Mistake]);
}
