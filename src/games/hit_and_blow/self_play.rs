//! The computer against itself, to measure its levels.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::code::{Evidence, Space};
use super::engine::numeron;
use super::engine::opponent::{self, Level};
use super::moves::Move;
use super::position::Scoresheet;
use super::settings::{Mode, Opponent, Settings};
use crate::games::hit_and_blow::engine::race::Urgency;
use crate::model::position::{Position, Seat, Status};
use crate::support::random::Random;
use crate::support::stop::Stop;

#[derive(Clone, Copy, Debug)]
pub struct Player {
    level: Level,
    uses_items: bool,
    /// Without this it plays as release 1.1.0 did.
    heeds_race: bool,
}

pub const EASY: Player = with_items(Level::Easy);
const MEDIUM: Player = with_items(Level::Medium);
pub const TOP: Player = with_items(Level::Perfect);
const TOP_WITHOUT_ITEMS: Player = Player {
    uses_items: false,
    ..TOP
};
const TOP_BLIND_TO_THE_RACE: Player = Player {
    heeds_race: false,
    ..TOP
};
pub const LADDER: [[Player; 2]; 3] = [[MEDIUM, EASY], [TOP, MEDIUM], [TOP, TOP_WITHOUT_ITEMS]];

const fn with_items(level: Level) -> Player {
    Player {
        level,
        uses_items: true,
        heeds_race: true,
    }
}

fn space_of(length: u8) -> Space {
    Space {
        length,
        ..Space::THREE
    }
}

/// Plays a game, and returns it at its end, and the longest that a move took.
pub fn play(mode: Mode, space: Space, players: [Player; 2], seed: u64) -> (Scoresheet, Duration) {
    let settings = Settings {
        space,
        mode,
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
        let stop = Stop::never();
        let urgency = if player.heeds_race {
            game.urgency(&stop)
        } else {
            Urgency::NoHurry
        };
        let made = match knowledge.own_secret {
            None => Some(Move::Secret(space.draw(&mut random))),
            Some(_) if mode == Mode::Numeron => {
                numeron::choose(player.level, space, &knowledge, urgency, !seed)
            }
            Some(_) => {
                let turns = Evidence::as_turns(&knowledge.rows).unwrap_or_default();
                opponent::choose(
                    player.level,
                    space,
                    &turns,
                    urgency.limit(None),
                    !seed ^ seat as u64,
                    &stop,
                )
                .map(Move::Guess)
            }
        };
        slowest = slowest.max(start.elapsed());
        if made.is_none_or(|made| game.play(&made).is_err()) {
            break;
        }
    }
    (game, slowest)
}

/// The share of the points that the first of `players` takes, with half for a draw. The two start in
/// turn, against the same secrets.
pub fn score(mode: Mode, space: Space, [player, other]: [Player; 2], games: u64) -> f64 {
    let points = |game: u64| {
        let (players, seat) = match game % 2 {
            0 => ([player, other], Seat::First),
            _ => ([other, player], Seat::Second),
        };
        match play(mode, space, players, game / 2).0.status() {
            Status::Won(winner) => f64::from(u8::from(winner == seat)),
            _ => 0.5,
        }
    };
    (0..games).map(points).sum::<f64>() / games as f64
}

pub fn print_scores(out: &mut dyn Write) -> io::Result<()> {
    for (mode, space) in [
        (Mode::Duel, Space::THREE),
        (Mode::Duel, Space::CLASSIC),
        (Mode::Numeron, Space::THREE),
    ] {
        let percent = 100.0 * score(mode, space, [TOP, TOP_BLIND_TO_THE_RACE], 2000);
        writeln!(
            out,
            "{mode:?}, {} digits, 2000 games: counting the race takes {percent:.1}%",
            space.length
        )?;
    }
    for (length, games) in [(3, 2000), (4, 600), (5, 200)] {
        let space = space_of(length);
        let scores = LADDER.map(|players| {
            format!(
                "{:.0}%",
                100.0 * score(Mode::Numeron, space, players, games)
            )
        });
        let slowest = (0..20)
            .map(|seed| play(Mode::Numeron, space, [TOP, TOP], seed).1)
            .max();
        writeln!(
            out,
            "{length} digits, {games} games: {scores:?}; slowest move {slowest:?}"
        )?;
    }
    Ok(())
}
