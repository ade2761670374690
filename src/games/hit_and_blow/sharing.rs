//! A secret and its clues for a friend: as squares, in a challenge, and as rows that turn over.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::code::{Clue, Space};
use super::position::Scoresheet;
use super::settings::{Mode, Settings};
use crate::model::challenge::Challenger;
use crate::model::square::Square;
use crate::play::Shared;
use crate::ui::canvas::{Canvas, take_left};
use crate::ui::format;
use crate::ui::game_layout::GameLayout;
use crate::ui::theme::Role;

const TAG: u8 = b'h';
const MOST_ROWS: usize = 8;
/// A pace has the clues of so many tries at most, each in a byte: sixteen for a hit, and one for a blow.
const MOST_CLUES: usize = 40;
const HIT: u8 = 16;
/// The panel shows so many of the challenger's tries.
const TRIES_IN_VIEW: usize = 5;

/// The secret of a challenge. The order of these fields is released.
#[derive(Serialize, Deserialize)]
struct PackedSecret {
    tag: u8,
    length: u8,
    symbols: u8,
    repeats: bool,
    max_guesses: u16,
    secret: String,
}

fn squares(clue: Clue, length: u8) -> Vec<Square> {
    let square = |place| match place {
        _ if place < clue.hits => Square::Green,
        _ if place < clue.hits + clue.blows => Square::Yellow,
        _ => Square::Black,
    };
    (0..length).map(square).collect()
}

/// A long game's picture has its first tries and its last ones.
pub fn share(game: &Scoresheet, secret: &str) -> Shared {
    let Settings {
        space: Space {
            length,
            symbols,
            repeats,
        },
        max_guesses,
        mode,
        ..
    } = game.settings;
    let clues = game
        .side(game.counted_seat())
        .turns()
        .map(|turn| turn.clue)
        .collect_vec();
    let left_out = MOST_ROWS / 2..clues.len().saturating_sub(MOST_ROWS / 2);
    let pictured = clues
        .iter()
        .enumerate()
        .filter(|(index, _)| !left_out.contains(index));
    let packed = PackedSecret {
        tag: TAG,
        length,
        symbols,
        repeats,
        max_guesses,
        secret: secret.into(),
    };
    Shared {
        picture: pictured.map(|(_, &clue)| squares(clue, length)).collect(),
        puzzle: if mode == Mode::Solo {
            postcard::to_allocvec(&packed).ok()
        } else {
            None
        },
        pace: clues
            .iter()
            .take(MOST_CLUES)
            .map(|clue| HIT * clue.hits + clue.blows)
            .collect(),
    }
}

/// The settings and the secret, which have yet to be checked as those of any record are.
pub fn unpack(puzzle: &[u8]) -> Option<(Settings, String)> {
    let PackedSecret {
        tag,
        length,
        symbols,
        repeats,
        max_guesses,
        secret,
    } = postcard::from_bytes(puzzle).ok()?;
    let settings = Settings {
        space: Space {
            length,
            symbols,
            repeats,
        },
        max_guesses,
        ..Settings::default()
    };
    (tag == TAG).then_some((settings, secret))
}

/// Draws the challenger's clue for each of the `tries` that the player has made, and the next face down.
pub fn draw_challenger(
    challenger: &Challenger,
    tries: usize,
    length: u8,
    canvas: &mut Canvas,
    layout: &mut GameLayout,
) {
    layout.skip_row();
    let heading = layout.next_row();
    canvas.left(
        heading,
        &format::shorten(&canvas.say(challenger.label()), heading.width),
        Role::Warn,
    );
    let shown = challenger.pace.len().min(tries + 1);
    for (index, &packed) in challenger
        .pace
        .iter()
        .enumerate()
        .take(shown)
        .skip(shown.saturating_sub(TRIES_IN_VIEW))
    {
        let mut row = layout.next_row();
        canvas.run(&mut row, &format!("{:>2}  ", index + 1), Role::Dim);
        let step = if row.width >= 2 * u16::from(length) {
            2
        } else {
            1
        };
        for square in squares(
            Clue {
                hits: packed / HIT,
                blows: packed % HIT,
            },
            length,
        ) {
            let (sign, role) = match square {
                _ if index == tries => ("?", Role::Dim),
                Square::Green => ("●", Role::Good),
                Square::Yellow => ("○", Role::Warn),
                _ => ("·", Role::Dim),
            };
            canvas.left(take_left(&mut row, step), sign, role);
        }
    }
    layout.skip_row();
}
