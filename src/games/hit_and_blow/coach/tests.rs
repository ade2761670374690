//! Verdicts, their reasons, and the guess that a game is remembered by.

use itertools::Itertools;

use super::comment::MoveComment;
use super::misfit::Misfit;
use super::move_eval::Advantage;
use super::review::{Judge, REVIEW_WORK, review};
use crate::games::hit_and_blow::code::{Code, Space, Turn};
use crate::games::hit_and_blow::engine::race::Urgency;
use crate::games::hit_and_blow::engine::walk::every_code;
use crate::games::hit_and_blow::moves::Move;
use crate::games::hit_and_blow::position::Scoresheet;
use crate::games::hit_and_blow::settings::{Mode, Opponent, Settings};
use crate::model::explanation::Explanation;
use crate::model::judgement::Verdict::{self, Best, Blunder, Good, Unknown};
use crate::model::line::Line;
use crate::model::position::{Position, Seat};
use crate::model::seating::Seating;
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::testing::say;

const ALONE: Seating = Seating::ALONE;

fn line(mode: Mode, max_guesses: u16, secret: &str, moves: &str) -> Line<Scoresheet> {
    let settings = Settings {
        mode,
        max_guesses,
        ..Settings::default()
    };
    Line {
        given: 0,
        start: Scoresheet::new(settings, secret.parse().unwrap()),
        moves: moves.split(' ').map(|made| made.parse().unwrap()).collect(),
    }
}

fn last_verdict(line: &Line<Scoresheet>) -> Verdict {
    let last = review(line, ALONE, REVIEW_WORK, &Stop::never())
        .last()
        .unwrap();
    last.comment.verdict()
}

#[test]
fn a_winning_guess_is_never_faulted() {
    let game = line(Mode::Solo, 0, "3689", "g0123 g4567 g8901 g8926 g3689");
    assert_eq!(last_verdict(&game), Good);
}

#[test]
fn a_last_guess_is_best_if_it_fits_and_otherwise_a_blunder() {
    let ending_with = |guess| line(Mode::Solo, 3, "0675", &format!("g0123 g4567 g{guess}"));
    assert_eq!(last_verdict(&ending_with("0456")), Best);
    assert_eq!(last_verdict(&ending_with("5671")), Blunder);
}

#[test]
fn only_the_guesses_that_count_are_reviewed() {
    let indices = |line: Line<Scoresheet>| {
        let stop = Stop::never();
        let reviewed = review(&line, ALONE, REVIEW_WORK, &stop).map(|reviewed| reviewed.index);
        reviewed.collect::<Vec<_>>()
    };
    let duel = line(Mode::Duel, 0, "3689", "s0123 g0123 g4567 g3689 g0123");
    assert_eq!(indices(duel), [1, 3]);
    let corrected = line(Mode::Reverse, 0, "3689", "g0123 c1:0,0 g0456 c1:1,0 c2:4,0");
    assert_eq!(indices(corrected), [1, 4]);
}

#[test]
fn the_plainest_fault_weighs_most() {
    let deciding = |line| {
        let stop = Stop::never();
        let weighed = review(&line, ALONE, REVIEW_WORK, &stop)
            .filter_map(|it| Some((it.index, it.comment.eval()?.weight()?)));
        Some(weighed.max_by(|a, b| a.1.total_cmp(&b.1))?.0)
    };
    let wasted = "g1250 g0521 g3467";
    assert_eq!(
        deciding(line(Mode::Solo, 0, "3689", &format!("{wasted} g3689"))),
        Some(1)
    );
    assert_eq!(
        deciding(line(Mode::Solo, 4, "3689", &format!("{wasted} g3681"))),
        Some(3)
    );
    assert_eq!(deciding(line(Mode::Solo, 0, "3689", "g3689")), None);
}

#[test]
fn a_guess_is_not_faulted_for_going_against_a_clue_when_the_better_one_does_too() {
    let game = line(Mode::Solo, 0, "2603", "g0123 g4567");
    let stop = Stop::never();
    let comment = review(&game, ALONE, REVIEW_WORK, &stop)
        .last()
        .unwrap()
        .comment;
    assert_eq!(comment.verdict(), Verdict::Mistake);
    let said = say(comment.sentence().message);
    assert!(said.contains("0245 is better"), "{said}");
    assert!(!said.contains("goes against"), "{said}");
    assert_eq!(comment.marks().broken, None);
}

#[test]
fn what_a_note_says_of_a_guess_is_so() {
    let space = Space {
        length: 3,
        symbols: 6,
        repeats: false,
    };
    let mut random = Random::new(7);
    for max_guesses in [0, 0, 4, 5].repeat(8) {
        let settings = Settings {
            space,
            max_guesses,
            ..Settings::default()
        };
        let secret = space.draw(&mut random);
        let guesses = (0..4).map(|_| space.draw(&mut random));
        let game = Line {
            given: 0,
            start: Scoresheet::new(settings, secret),
            moves: guesses
                .filter(|&guess| guess != secret)
                .map(Move::Guess)
                .collect(),
        };
        let mut secrets = every_code(space);
        for reviewed in review(&game, ALONE, REVIEW_WORK, &Stop::never()) {
            let comment = reviewed.comment;
            let eval = comment.eval().unwrap();
            let guess = comment.turn.guess;
            let groups = |guess: Code| secrets.iter().counts_by(|secret| secret.clue(guess));
            let largest = |guess| groups(guess).into_values().max().unwrap() as u64;
            assert_eq!(eval.misfit.is_none(), secrets.contains(&guess));
            if let Some(misfit) = eval.misfit {
                assert!(!game.end().rows()[misfit.row()].allows(guess));
            }
            let better = comment.marks().better;
            assert_eq!(better.is_none(), comment.verdict() == Best);
            let is_better_a_misfit = better.is_some_and(|better| !secrets.contains(&better));
            let is_mentioned = eval.misfit.is_some() && !is_better_a_misfit;
            assert_eq!(comment.marks().broken.is_some(), is_mentioned);
            assert_eq!(comment.goal().is_some(), comment.verdict().is_error());
            match eval.advantage() {
                Advantage::SmallerGroups { own, best } => {
                    assert_eq!([own, best], [guess, better.unwrap()].map(largest));
                }
                Advantage::MoreGroups { own, best } => {
                    assert_eq!(
                        [own, best],
                        [guess, better.unwrap()].map(|code| groups(code).len())
                    );
                }
                Advantage::CanWin => assert!(secrets.contains(&better.unwrap())),
                Advantage::Later => {}
            }
            secrets.retain(|&secret| comment.turn.allows(secret));
        }
    }
}

/// The last guess is the secret.
fn verdicts(symbols: u8, guesses: &str, work: u64) -> Vec<Verdict> {
    let read = |guess: &str| guess.parse::<Code>().unwrap();
    let secret = read(guesses.rsplit(' ').next().unwrap());
    let mut settings = Settings::default();
    settings.space.length = secret.length();
    settings.space.symbols = symbols;
    let stop = Stop::never();
    let mut judge = Judge::new(settings, work, &stop);
    let mut earlier = Vec::new();
    let mut verdicts = Vec::new();
    for guess in guesses.split(' ') {
        let turn = Turn::against(secret, read(guess));
        let comment = MoveComment {
            seating: ALONE,
            seat: Seat::First,
            row: earlier.len(),
            turn,
            items: Vec::new(),
            judged: judge.judge(Seat::First, &earlier, turn, Urgency::NoHurry),
        };
        verdicts.push(comment.verdict());
        earlier.push(turn.into());
    }
    verdicts
}

#[test]
fn past_the_budget_what_needs_a_search_is_unknown() {
    let game = "123 123 145 654";
    assert!(!verdicts(6, game, REVIEW_WORK).contains(&Unknown));
    assert_eq!(verdicts(6, game, 0)[..3], [Best, Blunder, Unknown]);
}

#[test]
fn past_the_budget_what_needs_a_large_survey_is_unknown() {
    let game = "012345 012345 106789";
    assert_eq!(verdicts(10, game, 0), [Unknown, Unknown, Good]);
}

#[test]
fn a_review_of_numeron_judges_both_people_by_what_items_told() {
    let settings = Settings {
        space: Space::THREE,
        mode: Mode::Numeron,
        opponent: Opponent::Human,
        ..Settings::default()
    };
    let moves = "s368 s507 slash g123 g012 g570 shuffle750 g345 g123 g012 g507 g345 g750";
    let game = Line {
        given: 0,
        start: Scoresheet::new(settings, "012".parse().unwrap()),
        moves: moves.split(' ').map(|made| made.parse().unwrap()).collect(),
    };
    assert!(game.end().status().is_over());
    let stop = Stop::never();
    let remarks =
        review(&game, Seating::TWO_PEOPLE, REVIEW_WORK, &stop).map(|reviewed| reviewed.comment);
    let (first, second): (Vec<_>, Vec<_>) =
        remarks.partition(|comment| comment.seat == Seat::First);
    assert_eq!([first.len(), second.len()], [5, 4]);
    let appraisals = first
        .iter()
        .map(|comment| comment.eval().unwrap())
        .collect_vec();
    // Three pairs of digits differ by 7, with six digits between them, in six orders.
    assert_eq!(appraisals[0].secrets, 3 * 6 * 6);
    assert!(matches!(
        appraisals[0].misfit,
        Some(Misfit::Item { row: 0, .. })
    ));
    // The shuffle leaves every order of 0, 5 and 7, though 570 had ruled some of them out.
    assert_eq!(appraisals[2].secrets, 6);
    assert!(matches!(
        appraisals[2].misfit,
        Some(Misfit::Defence { row: 3, .. })
    ));
    assert_eq!(first[2].verdict(), Blunder);
    assert_eq!(appraisals[3].misfit, None);
}

#[test]
fn a_defence_is_advised_only_when_the_other_side_is_about_to_find_the_secret() {
    let settings = Settings {
        space: Space::THREE,
        mode: Mode::Numeron,
        opponent: Opponent::Human,
        ..Settings::default()
    };
    let advice = |moves: &str| {
        let game = Line {
            given: 0,
            start: Scoresheet::new(settings, "012".parse().unwrap()),
            moves: moves.split(' ').map(|made| made.parse().unwrap()).collect(),
        };
        super::items::defence_due(&game.end(), "hb-hint-defend").map(say)
    };
    assert_eq!(advice("s368 s507 g123 g012"), None);
    let said = advice("s368 s507 g123 g386").unwrap();
    assert!(said.contains("down to 3: use Shuffle or Change"), "{said}");
}
