//! Puzzles against brute force, their explanations, and the mistakes that become puzzles.

use itertools::Itertools;
use serde_json::json;

use super::puzzle::{ClueSet, Puzzle};
use super::solution::{Scorers, Solution};
use super::{FIT, SECRET, mistakes, recipe};
use crate::games::hit_and_blow::code::{Code, Space, Turn};
use crate::games::hit_and_blow::engine::walk::every_code;
use crate::games::hit_and_blow::game::HitAndBlow;
use crate::games::hit_and_blow::position::{PLAYER, Scoresheet};
use crate::games::hit_and_blow::settings::{Mode, Settings};
use crate::model::explanation::Explanation;
use crate::model::line::Line;
use crate::model::puzzle::Topic;
use crate::play::puzzles::{Examined, Grade, Puzzles, Rated};
use crate::support::random::Random;
use crate::support::stop::Stop;

fn make(topic: &'static Topic, rating: u16, seed: u64) -> Rated<Puzzle> {
    HitAndBlow::make(topic, rating, &mut Random::new(seed), &Stop::never()).unwrap()
}

fn fitting(space: Space, turns: &[Turn]) -> Vec<Code> {
    let mut codes = every_code(space);
    codes.retain(|&code| turns.iter().all(|turn| code.clue(turn.guess) == turn.clue));
    codes
}

fn assert_sound(topic: &Topic, puzzle: &Puzzle) {
    let ClueSet { space, turns, .. } = ClueSet::read(puzzle).unwrap();
    let answers = fitting(space, &turns);
    assert_eq!(puzzle.answers.join(" "), answers.iter().join(" "));
    assert!(answers.len() as u64 <= space.size() / 10, "{puzzle:?}");
    assert_eq!(answers.len() == 1, *topic == SECRET, "{puzzle:?}");
    if *topic == SECRET {
        for fewer in turns.iter().copied().combinations(turns.len() - 1) {
            assert!(fitting(space, &fewer).len() > 1, "{puzzle:?}");
        }
    }
}

#[test]
fn puzzles_are_sound_and_near_the_rating_asked_for() {
    for topic in HitAndBlow::TOPICS {
        assert_sound(topic, &HitAndBlow::example(topic).unwrap());
        let mut misses = Vec::new();
        for rating in topic.ratings.clone().step_by(70) {
            let made = make(topic, rating, rating.into());
            assert_sound(topic, &made.puzzle);
            misses.push(made.rating.abs_diff(rating));
        }
        let mean = misses.iter().sum::<u16>() / misses.len() as u16;
        assert!(mean <= 40, "{misses:?}");
    }
}

#[test]
fn every_rating_has_a_recipe() {
    for topic in HitAndBlow::TOPICS {
        for rating in topic.ratings.clone() {
            assert!(!recipe::suited_to(topic, rating).is_empty(), "{rating}");
        }
    }
    assert_eq!(make(&FIT, 0, 1).puzzle, make(&FIT, 500, 1).puzzle);
}

#[test]
fn just_the_answers_are_right_and_the_secret_stays_covered() {
    let puzzle = make(&FIT, 900, 3).puzzle;
    let posed = HitAndBlow::pose(&puzzle).unwrap();
    assert_eq!(posed.position.visible_secret_of(PLAYER.other()), None);
    let grade = |code: &str| {
        let made = format!("g{code}").parse().unwrap();
        HitAndBlow::grade(&puzzle, &posed.coach, &posed.position, &made)
    };
    for code in every_code(posed.position.space) {
        let code = code.to_string();
        let is_right = matches!(grade(&code), Grade::Right);
        assert_eq!(is_right, puzzle.answers.contains(&code));
    }
    assert!(matches!(grade("12"), Grade::Refused(_)));
}

#[test]
fn a_wrong_answer_lights_a_clue_that_it_goes_against() {
    let puzzle = HitAndBlow::example(&FIT).unwrap();
    let clue_set = || ClueSet::read(&puzzle).unwrap();
    let ClueSet { turns, answers, .. } = clue_set();
    for tried in every_code(Space::THREE).into_iter().step_by(7) {
        let solution = Solution::of(clue_set(), Some(tried), &Stop::never());
        let marks = solution.unwrap().marks();
        assert!(answers.contains(&marks.answer.unwrap()));
        match marks.broken {
            Some(row) => assert!(!turns[row].allows(tried)),
            None => assert_eq!(marks.answer, Some(tried)),
        }
    }
}

#[test]
fn the_digits_named_in_a_check_add_up_to_the_clue() {
    let codes = every_code(Space::MASTERMIND);
    for (&secret, &guess) in codes.iter().cartesian_product(&codes).step_by(101) {
        let scorers = Scorers::of(secret, guess);
        let clue = secret.clue(guess);
        assert_eq!(scorers.hits.len(), usize::from(clue.hits));
        assert_eq!(scorers.blows.len(), usize::from(clue.blows));
    }
}

#[test]
fn a_damaged_puzzle_is_refused() {
    let changes = [
        json!({"preset": "five"}),
        json!({"preset": null}),
        json!({"preset": null, "length": 0, "symbols": 10, "repeats": false}),
        json!({"preset": null, "length": 4, "symbols": 3, "repeats": false}),
        json!({"preset": null, "length": 3, "symbols": 11, "repeats": false}),
        json!({"clues": []}),
        json!({"clues": ["123=9,9"]}),
        json!({"clues": ["1234=0,0"]}),
        json!({"clues": ["456=3,0"]}),
        json!({"clues": ["123=0,0", "123=1,0"], "answers": []}),
        json!({"answers": ["465"]}),
    ];
    for change in changes {
        let mut stored = json!(HitAndBlow::example(&SECRET));
        let fields = stored.as_object_mut().unwrap();
        fields.extend(change.as_object().unwrap().clone());
        let puzzle = serde_json::from_value(stored).unwrap();
        assert!(HitAndBlow::pose(&puzzle).is_err(), "{change}");
    }
}

fn examine(space: Space, mode: Mode, secret: &str, moves: &str) -> Examined<Puzzle> {
    let settings = Settings {
        space,
        mode,
        ..Settings::default()
    };
    let line = Line {
        given: 0,
        start: Scoresheet::new(settings, secret.parse().unwrap()),
        moves: moves.split(' ').map(|made| made.parse().unwrap()).collect(),
    };
    mistakes::examine(&line, &Stop::never())
}

#[test]
fn only_the_players_own_faulted_guesses_become_puzzles() {
    let solo = examine(Space::THREE, Mode::Solo, "231", "g123 g123 g123 g231");
    assert_eq!(solo.figures[mistakes::FIGURE], 2);
    assert_eq!(solo.missed, [&FIT, &FIT]);
    let puzzles = solo.mistakes.iter().map(|rated| &rated.puzzle);
    assert_eq!(puzzles.exactly_one().ok().unwrap().clues, ["123=0,3"]);

    let moves = "s456 g123 g012 g231 g012";
    let duel = examine(Space::THREE, Mode::Duel, "231", moves);
    assert_eq!(duel.figures[mistakes::FIGURE], 0);
    let moves = "g123 c1:0,3 g123 c2:0,3";
    let reverse = examine(Space::THREE, Mode::Reverse, "231", moves);
    assert!(reverse.mistakes.is_empty() && reverse.figures.is_empty());
}

#[test]
fn fitting_is_not_drilled_where_the_better_guess_did_not_fit() {
    let examined = examine(Space::CLASSIC, Mode::Solo, "2603", "g0123 g4567 g2603");
    assert_eq!(examined.figures[mistakes::FIGURE], 1);
    assert!(examined.mistakes.is_empty() && examined.missed.is_empty());
}

#[test]
fn a_mistake_with_too_many_answers_is_counted_but_not_kept() {
    let examined = examine(Space::CLASSIC, Mode::Solo, "3689", "g0123 g0123");
    assert_eq!(examined.missed, [&FIT]);
    assert!(examined.mistakes.is_empty());
}

#[test]
fn a_mistake_under_other_rules_keeps_them() {
    let space = Space {
        length: 2,
        symbols: 5,
        repeats: true,
    };
    let examined = examine(space, Mode::Solo, "21", "g12 g12");
    let stored = json!(examined.mistakes[0].puzzle);
    let expected = json!({
        "preset": null, "length": 2, "symbols": 5, "repeats": true,
        "clues": ["12=0,2"], "answers": ["21"],
    });
    assert_eq!(stored, expected);
    let puzzle = serde_json::from_value(stored).unwrap();
    assert_eq!(HitAndBlow::pose(&puzzle).unwrap().position.space, space);
}
