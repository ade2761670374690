//! Measures the ladder by self-play.

use super::super::super::board::{Board, Column, Size};
use super::super::opponent::{self, Level};
use super::super::solver::{MEBIBYTE, Options, Solver};
use super::choose_with_sight;
use crate::model::position::Seat;
use crate::support::random::Random;
use crate::support::stop::Stop;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Sighted(f64),
    Level(Level),
}

/// Plays seeded games on 7x6. One thread makes them the same on every machine.
pub struct Arena {
    solver: Solver,
    random: Random,
}

impl Arena {
    pub fn new(seed: u64) -> Self {
        let options = Options {
            uses_book: true,
            threads: 1,
            table_bytes: 16 * MEBIBYTE,
        };
        Self {
            solver: Solver::new(Size::STANDARD, options),
            random: Random::new(seed),
        }
    }

    pub fn choose(&mut self, player: Player, board: &Board) -> Column {
        let Self { solver, random } = self;
        let stop = Stop::never();
        let column = match player {
            Player::Sighted(sight) => choose_with_sight(sight, board, solver, random, &stop),
            Player::Level(level) => opponent::choose(level, board, solver, random, &stop),
        };
        column.unwrap()
    }

    pub fn play(&mut self, first: Player, second: Player) -> Board {
        let mut board = Board::new(Size::STANDARD);
        while !board.is_over() {
            let is_firsts_turn = board.to_move() == Seat::First;
            let column = self.choose(if is_firsts_turn { first } else { second }, &board);
            board.drop_disc(column).unwrap();
        }
        board
    }

    /// The share of the points that `player` takes. The two start in turn.
    pub fn score(&mut self, player: Player, other: Player, games: usize) -> f64 {
        let mut points = 0.0;
        for seat in Seat::BOTH.into_iter().cycle().take(games) {
            let end = match seat {
                Seat::First => self.play(player, other),
                Seat::Second => self.play(other, player),
            };
            points += match end.winner() {
                Some(winner) if winner == seat => 1.0,
                Some(_) => 0.0,
                None => 0.5,
            };
        }
        points / games as f64
    }
}

/// Elo's difference in rating for a score: 200 points for 76%.
fn lead(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

#[test]
#[ignore = "a measurement, not a check"]
fn measure_the_ladder() {
    let mut arena = Arena::new(0);
    for pair in super::ladder::LADDER.windows(2) {
        let (lower, upper) = (pair[0].sight, pair[1].sight);
        let score = arena.score(Player::Sighted(upper), Player::Sighted(lower), 200);
        println!("{upper} leads {lower} by {:.0}", lead(score));
    }
}
