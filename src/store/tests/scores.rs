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
    let [statistics] = &Statistics::of(games)[..] else {
        panic!("all the games are of one variant")
    };
    assert_eq!(statistics.played(), 12);
    assert_eq!(statistics.won, 11);
    assert_eq!(statistics.streak, 1);
    assert_eq!(statistics.longest_streak, 10);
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
        [1, 2, 3, 4, 5, 6].map(|day| scores.streak("game", date(2026, 3, day))),
        [1, 1, 1, 2, 2, 0]
    );
}
