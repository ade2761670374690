//! Rush: its clock, its lives, and what a run leaves behind.

use super::*;
use crate::model::puzzle::Puzzle;
use crate::play::puzzles::Ladder;
use crate::support::stop::Stop;
use crate::training::{Course, PuzzleSource};

const GAME: &str = "connect-four";

fn puzzles(course: &Course, seed: u64) -> impl Iterator<Item = Puzzle> + use<> {
    let mut ladder = Ladder::new(GAMES, course, seed);
    std::iter::from_fn(move || ladder.climb(&Stop::never()))
}

fn content(puzzle: &Puzzle) -> serde_json::Value {
    serde_json::from_str(puzzle.content.get()).unwrap()
}

impl Player {
    fn in_a_seeded_run() -> Self {
        let mut player = Self::new("[ui]\ntheme = \"mono\"");
        player.go(Go::Rush(Course::of(GAME, PuzzleSource::Seeded(4))));
        player
    }

    /// Answers the next puzzles of a run of Connect Four at once: `+` rightly, and `-` wrongly.
    fn answer(&mut self, seed: u64, skipped: usize, answers: &str) -> &mut Self {
        let course = Course::of(GAME, PuzzleSource::New);
        for (puzzle, answer) in puzzles(&course, seed).skip(skipped).zip(answers.chars()) {
            let content = content(&puzzle);
            let right = content["answers"][0].to_string();
            let has_room =
                |column: &&str| content["moves"].as_str().unwrap().matches(column).count() < 6;
            let wrong = ["1", "2", "6", "7"]
                .into_iter()
                .filter(has_room)
                .find(|&it| it != right);
            self.hurry(if answer == '+' {
                &right
            } else {
                wrong.unwrap()
            })
            .wait(0);
        }
        self
    }

    /// Plays a ranked run of Connect Four that solves so many, and ends it.
    fn run_and_solve(&mut self, count: usize) -> &mut Self {
        self.go(Go::Rush(Course::of(GAME, PuzzleSource::New)));
        // The seed is not known until the first answer has been stored.
        self.at.wall += jiff::SignedDuration::from_secs(1);
        self.hurry("1").wait(0);
        if self.screen().contains("Wrong") {
            self.keys("Enter");
        }
        let run = self.app.store.runs().pop().unwrap();
        self.answer(run.seed.0, 1, &"+".repeat(count - run.solved()))
            .keys("Esc")
    }
}

#[test]
fn the_clock_starts_with_the_first_answer_and_gains_five_seconds_for_five_in_a_row() {
    let mut player = Player::in_a_seeded_run();
    player
        .wait(500_000)
        .answer(4, 0, "++++")
        .wait(179_000)
        .answer(4, 4, "+")
        .sees("+5 s");
    player
        .wait(5_999)
        .sees("Lives")
        .wait(1)
        .sees("5 solved, 0 missed");
    // A key that was meant for the last puzzle starts no new run.
    player.hurry("Enter").sees("5 solved, 0 missed");
}

#[test]
fn a_miss_stops_the_clock_but_the_help_does_not() {
    let mut player = Player::in_a_seeded_run();
    player
        .answer(4, 0, "+-")
        .wait(900_000)
        .sees("Wrong")
        .keys("Enter")
        .sees("Lives");
    player
        .keys("?")
        .wait(180_000)
        .keys("Esc")
        .sees("1 solved, 1 missed");
}

#[test]
fn the_third_miss_ends_a_run_and_the_result_explains_each() {
    let mut player = Player::in_a_seeded_run();
    player.answer(4, 0, "++");
    looks::snapshot("rush", player.wait(1000));
    for done in 2..5 {
        player.answer(4, done, "-").keys("Enter");
    }
    looks::snapshot("rush_result", &mut player);
    let first = player.screen();
    assert_ne!(player.keys("Down").screen(), first);
    for (width, height) in [(60, 18), (61, 21), (120, 30), (160, 48), (300, 90)] {
        player.window = Size::new(width, height);
        player.wait(0).sees("2 solved, 3 missed");
    }
    assert!(player.history().is_empty() && player.app.ledger.attempts().is_empty());
}

#[test]
fn a_run_has_no_help_and_a_bouncing_enter_costs_no_life() {
    let mut player = Player::in_a_seeded_run();
    let before = player.screen();
    assert_eq!(player.keys("i e a v u p").screen(), before);
    player.answer(4, 0, "+").hurry("Enter").wait(0);
    assert_eq!(player.app.store.runs()[0].answers, [true]);
}

#[test]
fn a_ranked_run_earns_a_medal_and_stays_its_players_when_they_are_named() {
    let mut player = Player::new("");
    player
        .run_and_solve(10)
        .sees("Bronze medal!")
        .sees("Silver: solve 20");
    player.keys("c N Enter Esc");
    let mut player = player.restart();
    assert_eq!(player.app.players.all().len(), 1);
    player
        .wait(0)
        .wait(0)
        .keys("@title-rush Right Right")
        .sees("★·· best 10");
    player
        .keys("@title-scores Enter Up Enter")
        .sees("N 10 solved");
    player
        .keys("Delete Delete")
        .sees("No run yet")
        .keys("u")
        .sees("N 10 solved");
}

#[test]
fn every_ladder_rises_in_puzzles_of_one_move_that_can_be_posed() {
    for game in GAMES.all_puzzles() {
        let made: Vec<_> = puzzles(&Course::of(game.game(), PuzzleSource::New), 9)
            .take(45)
            .collect();
        let sums: Vec<u32> = made
            .chunks(9)
            .map(|part| part.iter().map(|it| u32::from(it.rating)).sum())
            .collect();
        assert!(sums.is_sorted(), "{}: {sums:?}", game.game());
        for puzzle in &made {
            assert!(game.drill(puzzle).is_ok() && content(puzzle)["goal"] != "play-out");
        }
    }
    let mixed: Vec<_> = puzzles(&Course::default(), 1)
        .take(4)
        .map(|it| it.game)
        .collect();
    assert_eq!(mixed, ["minesweeper", GAME, "hit-and-blow", "minesweeper"]);
}
