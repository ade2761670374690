//! The computer against itself, to measure its levels.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::code::Space;
use super::engine::numeron;
use super::engine::opponent::Level;
use super::moves::Move;
use super::position::Scoresheet;
use super::settings::{Mode, Opponent, Settings};
use crate::model::position::{Position, Seat, Status};
use crate::support::random::Random;

#[derive(Clone, Copy, Debug)]
pub struct Player {
    level: Level,
    uses_items: bool,
}

pub const EASY: Player = with_items(Level::Easy);
const MEDIUM: Player = with_items(Level::Medium);
pub const TOP: Player = with_items(Level::Perfect);
const TOP_WITHOUT_ITEMS: Player = Player {
    uses_items: false,
    ..TOP
};
pub const LADDER: [[Player; 2]; 3] = [[MEDIUM, EASY], [TOP, MEDIUM], [TOP, TOP_WITHOUT_ITEMS]];

const fn with_items(level: Level) -> Player {
    Player {
        level,
        uses_items: true,
    }
}

fn space_of(length: u8) -> Space {
    Space {
        length,
        ..Space::THREE
    }
}

/// Plays a game, and returns it at its end, and the longest that a move took.
pub fn play(space: Space, players: [Player; 2], seed: u64) -> (Scoresheet, Duration) {
    let settings = Settings {
        space,
        mode: Mode::Numeron,
        opponent: Opponent::Human,
        ..Settings::default()
    };
    let mut random = Random::new(seed);
    let mut game = Scoresheet::new(settings, space.draw(&mut random));
    let mut slowest = Duration::ZERO;
    while let Status::ToMove(seat) = game.status() {
        let player = players[seat.index()];
        let mut knowledge = game.seen().mover;
        knowledge.items.retain(|_| player.uses_items);
        let start = Instant::now();
        let made = match knowledge.own_secret {
            None => Some(Move::Secret(space.draw(&mut random))),
            Some(_) => numeron::choose(player.level, space, &knowledge, !seed),
        };
        slowest = slowest.max(start.elapsed());
        if made.is_none_or(|made| game.play(&made).is_err()) {
            break;
        }
    }
    (game, slowest)
}

/// The share of games that the first of `players` wins. The two start in turn.
pub fn score(space: Space, [player, other]: [Player; 2], games: u64) -> f64 {
    let wins = |&seed: &u64| {
        let (players, seat) = match seed % 2 {
            0 => ([player, other], Seat::First),
            _ => ([other, player], Seat::Second),
        };
        play(space, players, seed).0.status() == Status::Won(seat)
    };
    (0..games).filter(wins).count() as f64 / games as f64
}

pub fn print_scores(out: &mut dyn Write) -> io::Result<()> {
    for (length, games) in [(3, 2000), (4, 600), (5, 200)] {
        let space = space_of(length);
        let scores = LADDER.map(|players| format!("{:.0}%", 100.0 * score(space, players, games)));
        let slowest = (0..20).map(|seed| play(space, [TOP, TOP], seed).1).max();
        writeln!(
            out,
            "{length} digits, {games} games: {scores:?}; slowest move {slowest:?}"
        )?;
    }
    Ok(())
}
