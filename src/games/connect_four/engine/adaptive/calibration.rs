//! Measures the ladder by self-play.

use std::io::{self, Write};

use itertools::Itertools;

use super::{LADDER, RATINGS, choose_with_sight};
use crate::games::connect_four::engine::opponent::{self, Level};
use crate::games::connect_four::engine::solver::{MEBIBYTE, Options, Solver};
use crate::games::connect_four::position::{Board, Column, Size};
use crate::model::position::Seat;
use crate::support::random::Random;
use crate::support::stop::Stop;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Sighted(f64),
    Level(Level),
}

impl Player {
    pub fn rated(rating: u16) -> Self {
        Self::Level(Level::Adaptive { rating })
    }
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

    pub fn choose(&mut self, player: Player, board: &Board) -> Option<Column> {
        let Self { solver, random } = self;
        let stop = Stop::never();
        match player {
            Player::Sighted(sight) => choose_with_sight(sight, board, solver, random, &stop),
            Player::Level(level) => opponent::choose(level, board, solver, random, &stop),
        }
    }

    pub fn play(&mut self, first: Player, second: Player) -> Board {
        let mut board = Board::new(Size::STANDARD);
        while let Some(column) = self.choose([first, second][board.to_move().index()], &board)
            && board.drop_disc(column).is_ok()
        {}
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

/// The games to play at a sight, which are fewer where they are slow.
fn games_at(sight: f64) -> usize {
    match sight {
        ..5.0 => 4000,
        ..12.0 => 1200,
        _ => 400,
    }
}

/// Each rung plays the one below. Their leads are added up, and scaled to span [`RATINGS`].
pub fn print_ladder(out: &mut dyn Write) -> io::Result<()> {
    let mut arena = Arena::new(0);
    let mut span = 0.0;
    let mut heights = vec![span];
    for (lower, upper) in LADDER.iter().map(|rung| rung.sight).tuple_windows() {
        let games = games_at(upper);
        span += lead(arena.score(Player::Sighted(upper), Player::Sighted(lower), games));
        heights.push(span);
    }
    let lowest = f64::from(*RATINGS.start());
    let scale = (f64::from(*RATINGS.end()) - lowest) / span;
    writeln!(
        out,
        "The leads add up to {span:.0}, and are multiplied by {scale:.2}."
    )?;
    for (rung, height) in LADDER.iter().zip(heights) {
        let sight = rung.sight;
        let rating = (lowest + scale * height).round();
        writeln!(out, "    Rung {{ sight: {sight:?}, rating: {rating:?} }},")?;
    }
    Ok(())
}

/// Plays other games than those that set the ladder, between the ratings that a player meets.
pub fn print_scores(out: &mut dyn Write) -> io::Result<()> {
    const GAMES: usize = 200;
    let mut arena = Arena::new(1);
    for (lower, upper) in RATINGS.step_by(200).tuple_windows() {
        let score = arena.score(Player::rated(upper), Player::rated(lower), GAMES);
        writeln!(out, "{upper} takes {:.0}% from {lower}", 100.0 * score)?;
    }
    let mut place = |level: Level, near: u16| {
        let score = arena.score(Player::Level(level), Player::rated(near), GAMES);
        writeln!(
            out,
            "{level:?} plays at {:.0}",
            f64::from(near) + lead(score)
        )
    };
    place(Level::Random, 400)?;
    place(Level::Easy, 1000)?;
    place(Level::Medium, 1400)?;
    place(Level::Hard, 1700)
}
