//! The parts of Hit & Blow, and what is said of a finished game.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::coach::HitAndBlowCoach;
use super::notation::parse_code;
use super::position::{PLAYER, Scoresheet};
use super::settings::{Mode, Settings};
use super::variant::Variant;
use super::view::SheetView;
use crate::model::line::Line;
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Seat, Status};
use crate::model::record::{RankBy, Record};
use crate::model::seating::{Computer, Seating};
use crate::play::{Game, GameReport, Start};
use crate::support::random::{Random, Seed};
use crate::ui::game_layout::Fact;

pub struct HitAndBlow;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    /// The computer's. In reverse, and between two people, it is not used.
    pub secret: String,
    /// For the computer's guesses.
    seed: Seed,
}

impl Game for HitAndBlow {
    const NAME: &str = "hit-and-blow";
    const RANK_BY: RankBy = RankBy::Moves;

    type Settings = Settings;
    type Setup = Setup;
    type Variant = Variant;
    type Position = Scoresheet;
    type Coach = HitAndBlowCoach;
    type View = SheetView;

    fn set_up(settings: &Settings, start: Start) -> Setup {
        let Seed(seed) = Seed::given_or_fresh(start.seed);
        Setup {
            secret: settings.space.draw(&mut Random::new(seed)).to_string(),
            // The computer's first guess must not give away how its own secret was drawn.
            seed: Seed(!seed),
        }
    }

    fn position(settings: &Settings, setup: &Setup) -> Result<Scoresheet, Message> {
        let secret = parse_code(settings.space, &setup.secret)?;
        Ok(Scoresheet::new(*settings, secret))
    }

    fn variant(settings: &Settings, _: &Setup) -> Variant {
        Variant(*settings)
    }

    fn seating(settings: &Settings, _: &Setup) -> Seating {
        match settings.mode {
            Mode::Solo => Seating::ALONE,
            _ if settings.has_two_people() => Seating::TWO_PEOPLE,
            _ => Seating::against_computer(PLAYER),
        }
    }

    fn computer(setup: &Setup) -> Computer {
        Computer {
            seed: setup.seed,
            rating: None,
        }
    }

    fn coach(Variant(settings): &Variant, seating: Seating) -> HitAndBlowCoach {
        HitAndBlowCoach::new(settings, seating)
    }

    fn unranked(game: &Scoresheet) -> Option<Message> {
        (game.settings.mode == Mode::Reverse).then(|| msg!("unranked-reverse"))
    }

    /// The rows, as `solve` takes them. Two people have a line each.
    fn plain(line: &Line<Scoresheet>) -> String {
        let game = line.end();
        let rows_of = |seat| game.side(seat).rows.iter().join(" ");
        if game.settings.has_two_people() {
            Seat::BOTH.map(rows_of).join("\n")
        } else {
            rows_of(game.counted_seat())
        }
    }

    fn report(game: &Scoresheet, seating: Seating, _: &Record) -> GameReport {
        let mode = game.settings.mode;
        let headline = match game.status() {
            _ if mode.is_duel() => None,
            Status::ToMove(_) => None,
            Status::Won(_) => Some(msg!("hb-found")),
            Status::Lost | Status::Drawn => Some(msg!("hb-out-of-tries")),
        };
        let tries = game.moves_counted();
        // Two people's tries are on the sheet, where it is plain whose they are.
        let facts = (!seating.has_two_people()).then(|| Fact::new("fact-tries", tries));
        let clues = game.side(PLAYER).turns().map(|turn| turn.clue);
        let mut clues = clues.map(|clue| {
            let misses = game.space.length - clue.shared();
            let marks = [("#", clue.hits), ("o", clue.blows), (".", misses)];
            marks
                .map(|(mark, count)| mark.repeat(count.into()))
                .concat()
        });
        GameReport {
            headline,
            cause: cause(game),
            facts: facts.into_iter().collect(),
            share: Some(msg!("hb-share", tries = tries, clues = clues.join(" "))),
        }
    }
}

/// What ended a game, or for one that was given up, the secrets.
fn cause(game: &Scoresheet) -> Option<Message> {
    let secret_of = |seat| Some(game.secret_of(seat)?.to_string());
    let rival = game.side(PLAYER.other());
    Some(match game.status() {
        Status::Lost if game.is_reverse() => msg!("hb-end-unfound"),
        Status::Drawn if rival.has_found() => msg!("hb-end-both-found", tries = rival.guesses),
        Status::Won(_) if game.settings.has_two_people() => return None,
        _ if game.settings.has_two_people() => {
            msg!(
                "hb-end-secrets",
                first = secret_of(PLAYER)?,
                second = secret_of(PLAYER.other())?
            )
        }
        Status::Won(seat) if seat != PLAYER => {
            msg!(
                "hb-end-outraced",
                tries = rival.guesses,
                secret = secret_of(seat)?
            )
        }
        _ => msg!("hb-end-secret", secret = secret_of(PLAYER.other())?),
    })
}
