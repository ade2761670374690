use jiff::Timestamp;
use jiff::tz::{self, TimeZone};

use super::trend::Reading;
use super::*;
use crate::model::puzzle::{Puzzle, Topic};
use crate::model::record::Id;
use crate::model::training::AttemptResult::{self, Dismissed, Failed, Hinted, Solved};
use crate::model::training::{Attempt, Findings};
use crate::support::random::Random;

const GAME: &str = "game";
const TOPICS: &[Topic] = &[
    Topic {
        name: "easy",
        ratings: 400..=1500,
    },
    Topic {
        name: "middling",
        ratings: 800..=2000,
    },
    Topic {
        name: "other",
        ratings: 800..=2000,
    },
    Topic {
        name: "hard",
        ratings: 1200..=2400,
    },
];

/// Whole numbers are midnights in the zone of [`due_ids`].
fn day(number: f64) -> Timestamp {
    Timestamp::from_second(1_800_025_200 + (number * 86_400.0) as i64).unwrap()
}

fn puzzle(content: usize) -> Puzzle {
    Puzzle::new(GAME, "easy", 1000, &content)
}

fn attempt(ledger: &mut Ledger, puzzle: &Puzzle, result: AttemptResult, at: Timestamp) {
    let mut attempt = Attempt {
        rated: true,
        ..Attempt::new(puzzle, result, at)
    };
    ledger.put_last(&mut attempt);
    ledger.add_attempts(vec![attempt.into()]);
}

fn with_mistakes(puzzles: &[&Puzzle]) -> Ledger {
    let mut ledger = Ledger::default();
    ledger.add_findings(Findings {
        mistakes: puzzles.iter().copied().cloned().collect(),
        missed: puzzles.iter().map(|puzzle| puzzle.topic.clone()).collect(),
        ..Findings::nothing(Id::fresh(), GAME, day(0.0))
    });
    ledger
}

fn due_ids(ledger: &Ledger, at: Timestamp) -> Vec<String> {
    let due = due(
        ledger,
        &Course::default(),
        at,
        &TimeZone::fixed(tz::offset(9)),
    );
    due.into_iter()
        .map(|it| it.puzzle().unwrap().id.to_string())
        .collect()
}

#[test]
fn a_simulated_players_rating_settles_and_the_weak_topic_is_found() {
    for (seed, skill) in [(1, 700.0), (2, 1300.0), (3, 1800.0)] {
        let mut luck = Random::new(seed);
        let mut ledger = Ledger::default();
        let mut ratings = Vec::new();
        for number in 0..400 {
            let order = Course::default().order(GAME, TOPICS, &ledger, 0).unwrap();
            let handicap = if order.topic.name == "middling" {
                400.0
            } else {
                0.0
            };
            let lead = skill - handicap - f64::from(order.rating);
            let chance = 1.0 / (1.0 + 10f64.powf(-lead / 400.0));
            let is_solved = luck.below(1000) < (chance * 1000.0) as usize;
            let puzzle = Puzzle::new(GAME, order.topic.name, order.rating, &number);
            let result = if is_solved { Solved } else { Failed };
            attempt(&mut ledger, &puzzle, result, day(number.into()));
            ratings.push(f64::from(ledger.rating(GAME)));
        }
        let is_settled = |rating: &f64| (skill - 400.0..skill + 100.0).contains(rating);
        assert!(
            ratings[100..].iter().all(is_settled),
            "{skill}: {ratings:?}"
        );
        let records = topic_records(&ledger, GAME, TOPICS);
        assert_eq!(weakest(&records).unwrap().topic.name, "middling", "{skill}");
        assert!(records[1].tried > records[2].tried, "{skill}");
    }
}

#[test]
fn only_a_first_rated_attempt_without_a_hint_moves_the_rating() {
    let mut ledger = Ledger::default();
    attempt(&mut ledger, &puzzle(1), Hinted, day(0.0));
    attempt(&mut ledger, &puzzle(1), Solved, day(1.0));
    ledger.add_attempts(vec![Attempt::new(&puzzle(2), Solved, day(2.0)).into()]);
    assert_eq!(ledger.rating(GAME), 1000);
    attempt(&mut ledger, &puzzle(3), Solved, day(3.0));
    let rating = ledger.rating(GAME);
    assert!(rating > 1000);
    assert!(!ledger.add_attempts(ledger.attempts().to_vec()));
    assert_eq!(ledger.rating(GAME), rating);
}

#[test]
fn a_mistake_waits_longer_after_each_success_until_it_is_learnt() {
    let mistake = puzzle(1);
    let mut ledger = with_mistakes(&[&mistake]);
    let mut today = 0.0;
    for wait in [1.0, 3.0, 7.0, 21.0, 60.0] {
        assert_eq!(due_ids(&ledger, day(today)), [mistake.id.as_str()]);
        attempt(&mut ledger, &mistake, Solved, day(today));
        attempt(&mut ledger, &mistake, Solved, day(today + 0.5));
        today += wait;
        assert!(due_ids(&ledger, day(today - 0.01)).is_empty(), "{wait}");
    }
    attempt(&mut ledger, &mistake, Solved, day(today));
    assert!(due_ids(&ledger, day(9999.0)).is_empty());
}

#[test]
fn a_failure_starts_it_again_at_the_end_of_the_queue_and_a_dismissal_is_for_good() {
    let [first, second, new] = [1, 2, 3].map(puzzle);
    let mut ledger = with_mistakes(&[&first, &second]);
    assert_eq!(
        due_ids(&ledger, day(0.0)),
        [first.id.as_str(), second.id.as_str()]
    );
    attempt(&mut ledger, &first, Solved, day(1.0));
    attempt(&mut ledger, &new, Failed, day(2.0));
    attempt(&mut ledger, &first, Failed, day(3.0));
    assert_eq!(
        due_ids(&ledger, day(3.0)),
        [second.id.as_str(), new.id.as_str(), first.id.as_str()]
    );
    attempt(&mut ledger, &new, Dismissed, day(4.0));
    attempt(&mut ledger, &new, Failed, day(5.0));
    attempt(&mut ledger, &first, Solved, day(5.0));
    assert_eq!(
        due_ids(&ledger, day(6.0)),
        [second.id.as_str(), first.id.as_str()]
    );
}

#[test]
fn a_mistake_solved_in_the_evening_is_due_from_the_next_midnight() {
    let mistake = puzzle(1);
    let mut ledger = with_mistakes(&[&mistake]);
    attempt(&mut ledger, &mistake, Solved, day(0.9));
    assert!(due_ids(&ledger, day(0.99)).is_empty());
    assert_eq!(due_ids(&ledger, day(1.0)), [mistake.id.as_str()]);
    attempt(&mut ledger, &mistake, Solved, day(1.3));
    assert!(due_ids(&ledger, day(3.99)).is_empty());
    assert_eq!(due_ids(&ledger, day(4.0)), [mistake.id.as_str()]);
}

#[test]
fn a_failure_under_a_clock_that_was_ahead_keeps_its_rating_and_can_be_cleared() {
    for ahead in [0.04, 400.0] {
        let mistake = puzzle(1);
        let mut ledger = Ledger::default();
        attempt(&mut ledger, &mistake, Failed, day(0.5 + ahead));
        let rating = ledger.rating(GAME);
        assert_eq!(due_ids(&ledger, day(0.5)), [mistake.id.as_str()]);
        attempt(&mut ledger, &mistake, Solved, day(0.5));
        assert_eq!(ledger.rating(GAME), rating);
        assert!(due_ids(&ledger, day(0.9)).is_empty());
        assert_eq!(due_ids(&ledger, day(1.0)), [mistake.id.as_str()]);
    }
}

#[test]
fn a_game_or_a_success_in_the_future_does_not_hold_a_mistake_up() {
    let mistake = puzzle(1);
    let mut ledger = with_mistakes(&[&mistake]);
    attempt(&mut ledger, &mistake, Solved, day(-300.0));
    assert!(due_ids(&ledger, day(-299.5)).is_empty());

    attempt(&mut ledger, &mistake, Solved, day(400.0));
    attempt(&mut ledger, &puzzle(2), Solved, day(1.0));
    assert!(due_ids(&ledger, day(3.5)).is_empty());
    assert_eq!(due_ids(&ledger, day(4.0)), [mistake.id.as_str()]);
    attempt(&mut ledger, &mistake, Solved, day(4.0));
    assert!(due_ids(&ledger, day(10.5)).is_empty());
    assert_eq!(due_ids(&ledger, day(11.0)), [mistake.id.as_str()]);
}

#[test]
fn the_median_of_two_times_lies_between_them() {
    let timed = |ms| Attempt {
        ms,
        ..Attempt::new(&puzzle(1), Solved, day(0.0))
    };
    let mut ledger = Ledger::default();
    ledger.add_attempts(vec![timed(1000).into(), timed(9000).into()]);
    assert_eq!(
        topic_records(&ledger, GAME, TOPICS)[0].median_ms,
        Some(5000)
    );
}

#[test]
fn a_mistake_in_a_game_makes_its_topic_the_weakest() {
    assert!(weakest(&topic_records(&Ledger::default(), GAME, TOPICS)).is_none());
    let records = topic_records(&with_mistakes(&[&puzzle(1)]), GAME, TOPICS);
    let weakest = weakest(&records).unwrap();
    assert_eq!(
        (weakest.topic.name, weakest.missed, weakest.tried),
        ("easy", 1, 0)
    );
}

#[test]
fn recent_games_are_set_against_all_earlier_ones() {
    let series = |values: &[f64]| {
        let reading = |&value| Reading {
            finished: day(0.0),
            value,
        };
        Series(values.iter().map(reading).collect())
    };
    assert_eq!(series(&[]).recent_mean(), None);
    assert_eq!(series(&[4.0]).change(), None);
    assert_eq!(series(&[9.0, 4.0, 2.0]).change(), Some(-6.0));
    let long = series(&[[10.0; 20], [20.0; 20], [5.0; 20]].concat());
    assert_eq!(
        (long.recent_mean(), long.change()),
        (Some(5.0), Some(-10.0))
    );
    assert_eq!(series(&[0.0, 3.0, 6.0]).trend(9), [1.5, 3.0, 4.5]);
}
