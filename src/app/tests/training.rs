//! The trainer, the lessons and the progress, tried on Hit & Blow.

use std::fs;

use jiff::SignedDuration;
use serde_json::Value;

use super::Player;
use super::looks::{Sight, snapshot, snapshots_of};
use crate::games::GAMES;
use crate::model::puzzle::Puzzle;
use crate::model::record::Outcome;
use crate::model::training::{Attempt, AttemptResult};
use crate::play::Start;
use crate::screen::{Effect, Go};
use crate::support::stop::Stop;
use crate::training::{Course, PuzzleSource, topic_records};

const GAME: &str = "hit-and-blow";
/// Its last guess, `0132`, goes against the clue to `0123`.
const SHORT_GAME: &str = "[hit_and_blow]\nmax_guesses = 3\n";

pub const TOUR: &[Sight] = &[
    Sight {
        name: "progress_of_a_newcomer",
        game: None,
        config: "",
        keys: "@menu-own-games Right Enter",
    },
    Sight {
        name: "lesson",
        game: None,
        config: "",
        keys: "@menu-own-games Right Enter Left t",
    },
    Sight {
        name: "no_mistake_due",
        game: None,
        config: "",
        keys: "@title-train Left Enter",
    },
    Sight {
        name: "first_puzzle",
        game: None,
        config: "",
        keys: "t",
    },
];

#[test]
fn snapshots() {
    snapshots_of(TOUR);
}

impl Player {
    fn train(&mut self, source: PuzzleSource) -> &mut Self {
        self.go(Go::Train(Course::of(GAME, source)));
        self
    }

    /// The next rated puzzle, as a script would be told it.
    fn coming_puzzle(&self) -> Value {
        let puzzles = GAMES.puzzles(GAME).unwrap();
        let order = Course::default().order(GAME, puzzles.topics(), &self.app.ledger, 0);
        let puzzle = puzzles.fill(order.unwrap(), &Default::default(), &Stop::never());
        serde_json::from_str(puzzle.unwrap().content.get()).unwrap()
    }

    fn solve(&mut self, puzzle: &Value) -> &mut Self {
        self.at.wall += SignedDuration::from_secs(1);
        self.enter(puzzle["answers"][0].as_str().unwrap())
            .sees("Right")
    }

    /// Answers a puzzle wrongly, with the guess of one of its clues.
    fn fail(&mut self, puzzle: &Value) -> &mut Self {
        self.at.wall += SignedDuration::from_secs(1);
        let (guess, _) = puzzle["clues"][0]
            .as_str()
            .unwrap()
            .split_once('=')
            .unwrap();
        self.enter(guess).sees("Wrong")
    }

    fn due(&self) -> usize {
        let course = Course::default();
        GAMES
            .due_mistakes(&course, &self.app.ledger, self.at.wall)
            .len()
    }
}

#[test]
fn the_rating_follows_each_answer_and_leaving_skips_no_puzzle() {
    let mut player = Player::new("");
    let first = player.coming_puzzle();
    player
        .train(PuzzleSource::New)
        .sees("Rating 1000")
        .solve(&first);
    let raised = player.app.ledger.rating(GAME);
    player.sees(&format!("Rating {raised}"));
    player.sees(&format!("▲ {}", raised - 1000));
    let second = player.coming_puzzle();
    player.keys("Enter").sees("Puzzle");

    let mut player = player.restart();
    player.wait(0).wait(0).sees(&raised.to_string());
    player.train(PuzzleSource::New).fail(&second);
    assert!(player.app.ledger.rating(GAME) < raised);
    assert_eq!(player.history(), []);
}

#[test]
fn a_hint_leaves_the_rating_alone() {
    let mut player = Player::new("");
    player
        .train(PuzzleSource::New)
        .keys("i Enter")
        .sees("Right")
        .sees("Solved 0/1");
    assert_eq!(player.app.ledger.rating(GAME), 1000);
}

#[test]
fn a_hint_is_stored_before_it_is_worked_out() {
    let mut player = Player::new("");
    player.train(PuzzleSource::New).hurry("i");
    let stored = crate::store::Store::new(player.home.path()).new_attempts();
    let results = Vec::from_iter(stored.iter().map(|attempt| attempt.result));
    assert_eq!(results, [AttemptResult::Hinted]);
}

#[test]
fn a_wrong_answer_after_a_hint_is_one_try_and_a_mistake() {
    let mut player = Player::new("");
    let puzzle = player.coming_puzzle();
    player.train(PuzzleSource::New).keys("i");
    player.keys(&"Backspace ".repeat(4)).fail(&puzzle);
    let topics = GAMES.puzzles(GAME).unwrap().topics();
    let records = topic_records(&player.app.ledger, GAME, topics);
    assert_eq!(records.iter().map(|it| it.tried).sum::<usize>(), 1);
    assert_eq!((player.due(), player.app.ledger.rating(GAME)), (1, 1000));
}

#[test]
fn a_mistake_that_cannot_be_posed_is_not_due() {
    let mut player = Player::new("");
    let puzzle = Puzzle::new(GAME, "fit", 1000, &"no position");
    let attempt = Attempt::new(&puzzle, AttemptResult::Failed, player.at.wall);
    player.app.add_attempt(attempt);
    assert_eq!(player.due(), 0);
    player.train(PuzzleSource::DueMistakes);
    player.sees("No mistake is due in Hit & Blow.");
}

#[test]
fn a_failed_puzzle_comes_back_until_it_is_solved_or_dismissed() {
    let mut player = Player::new("");
    let puzzle = player.coming_puzzle();
    player.train(PuzzleSource::New).fail(&puzzle).keys("Esc");
    let rating = player.app.ledger.rating(GAME);
    player
        .train(PuzzleSource::DueMistakes)
        .sees("Due 1")
        .fail(&puzzle);
    player
        .keys("Enter")
        .solve(&puzzle)
        .keys("Enter")
        .sees("You solved 1 of 2");
    assert_eq!((player.due(), player.app.ledger.rating(GAME)), (0, rating));

    player.at.wall += SignedDuration::from_hours(25);
    player.wait(0).sees("Due 1").keys("d").sees("That is all");
    assert_eq!(player.due(), 0);
}

#[test]
fn a_result_offers_its_mistake_and_the_game_is_examined_once() {
    let mut player = Player::playing(GAME, SHORT_GAME);
    player
        .enter("0123")
        .enter("4567")
        .enter("0132")
        .sees("Practise t");
    player.keys("t").sees("My mistakes").sees("Due 1");
    player.keys("Esc").sees("Play again");

    let mut player = player.restart();
    player.app.carry_out(Effect::Go(Go::Progress), player.at);
    assert_eq!(player.app.ledger.backlog, 0);
    player.wait(0).sees("1 of your mistakes is due");
}

#[test]
fn a_search_that_was_cut_short_is_taken_up_again() {
    let mut player = Player::playing(GAME, SHORT_GAME);
    player
        .enter("0123")
        .enter("4567")
        .hurry("0 1 3 2 Enter n")
        .wait(0);
    assert_eq!(player.app.ledger.all_findings().len(), 0);
    player
        .keys("Esc")
        .train(PuzzleSource::DueMistakes)
        .sees("Due 1");
}

#[test]
fn an_attempt_that_the_disk_refuses_is_reported_and_stored_later() {
    let mut player = Player::new("");
    let block = player.home.path().join("attempts");
    fs::write(&block, "").unwrap();
    let puzzle = player.coming_puzzle();
    player
        .train(PuzzleSource::New)
        .solve(&puzzle)
        .sees("not saved");
    fs::remove_file(block).unwrap();
    assert!(!player.wait(1000).screen().contains("not saved"));
    let mut player = player.restart();
    assert_eq!(player.wait(0).wait(0).app.ledger.attempts().len(), 1);
}

/// A player who has won a game after each of these numbers of wrong guesses.
fn winner_after(misses: &[usize]) -> Player {
    let mut player = Player::new("[ui]\ntheme = \"mono\"\nascii = true\n");
    let game = GAMES.named(GAME).unwrap();
    for (seed, &misses) in (0..).zip(misses) {
        let record = game.start(&game.default_settings(), Start::seeded(seed));
        let secret = record.setup["secret"].as_str().unwrap().to_owned();
        player.go(Go::Play(record.into()));
        for guess in &["0123", "4567", "8901", "2345"][..misses] {
            player.enter(guess);
        }
        player.enter(&secret);
        player.at.wall += SignedDuration::from_secs(1);
    }
    assert!(
        player
            .history()
            .iter()
            .all(|game| game.outcome == Outcome::Won)
    );
    player.keys("Esc").go(Go::Progress);
    player
}

#[test]
fn progress_takes_few_games_together_and_shows_no_trend() {
    let screen = winner_after(&[4, 1]).sees("3.5").sees("last 2").screen();
    assert!(
        !screen.contains("v 3.0") && !screen.contains("trend"),
        "{screen}"
    );
}

#[test]
fn progress_sets_recent_games_against_earlier_ones() {
    let mut player = winner_after(&[4, 3, 4, 4, 3, 2, 2, 1, 2, 1]);
    player.sees("2.6").sees("v 2.0").sees("last 5");
    snapshot("progress", &mut player);
    player
        .keys("Enter")
        .sees("Train Hit & Blow")
        .keys("Esc")
        .sees("What to practise");
}
