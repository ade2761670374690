//! What is worked out from the history.

use super::*;

#[test]
fn only_the_ten_best_ranked_wins_are_scores() {
    let mut games: Vec<_> = (1..=12)
        .rev()
        .map(|ms| ended(Outcome::Won, ms).summary().unwrap())
        .collect();
    games[11].ranked = false;
    games[10].outcome = Outcome::Lost;
    let times: Vec<_> = Scoreboard::of(&games)
        .best("game", "any")
        .iter()
        .map(|game| game.ms)
        .collect();
    assert_eq!(times, Vec::from_iter(3..=12));
    let [statistics] = &statistics_of(games)[..] else {
        panic!("all the games are of one variant")
    };
    assert_eq!(statistics.played, 11);
    assert_eq!(statistics.practice, 1);
    assert_eq!(statistics.won, 10);
    assert_eq!(statistics.streak, 0);
    assert_eq!(statistics.longest_streak, 10);
}

fn game(outcome: Outcome) -> Summary {
    ended(outcome, 1).summary().unwrap()
}

#[test]
fn help_ends_a_streak_but_practice_and_false_starts_do_not() {
    let streak_around = |middle: Summary| {
        let games = vec![game(Outcome::Won), middle, game(Outcome::Won)];
        statistics_of(games)[0].streak
    };
    let practice = Summary {
        ranked: false,
        ..game(Outcome::Lost)
    };
    assert_eq!(streak_around(practice.clone()), 2);
    assert_eq!(
        streak_around(Summary {
            helped: true,
            ..practice
        }),
        1
    );
    let given_up = |moves| Summary {
        moves,
        ..game(Outcome::Abandoned)
    };
    assert_eq!(streak_around(given_up(3)), 2);
    assert_eq!(streak_around(given_up(4)), 1);
}

#[test]
fn only_a_ranked_game_against_an_adaptive_opponent_moves_the_strength() {
    let adaptive = |outcome| Summary {
        opponent_rating: Some(1000),
        ..game(outcome)
    };
    let after = |game: Summary| Scoreboard::of(&[game]).strength("game");
    assert!(after(adaptive(Outcome::Won)) > 1000);
    assert!(after(adaptive(Outcome::Lost)) < 1000);
    assert_eq!(after(adaptive(Outcome::Abandoned)), 1000);
    assert_eq!(
        after(Summary {
            ranked: false,
            ..adaptive(Outcome::Won)
        }),
        1000
    );
    assert_eq!(after(game(Outcome::Won)), 1000);
}

#[test]
fn a_streak_counts_days_won_in_a_row() {
    let day = |day, outcome| Summary {
        daily: Some(date(2026, 3, day)),
        ..ended(outcome, 1).summary().unwrap()
    };
    let scores = Scoreboard::of(&[
        day(1, Outcome::Won),
        day(3, Outcome::Won),
        day(4, Outcome::Won),
        day(6, Outcome::Lost),
    ]);
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|day| scores.dailies("game").streak(date(2026, 3, day)).days),
        [1, 1, 1, 2, 2, 0]
    );
}

fn statistics_of(games: Vec<Summary>) -> Vec<Statistics> {
    let mut all = Vec::new();
    games
        .into_iter()
        .for_each(|game| Statistics::add(&mut all, game));
    all
}
