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
use crate::play::{Game, Report, Start};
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

    fn on_giving_up(game: &Scoresheet) -> Option<Message> {
        let secret_of = |seat| Some(game.secret_of(seat)?.to_string());
        let secret = secret_of(PLAYER.other())?;
        Some(if game.settings.has_two_people() {
            msg!(
                "hb-gave-up-both",
                first = secret_of(PLAYER)?,
                second = secret
            )
        } else if game.settings.mode.is_duel() {
            msg!("hb-gave-up-duel", secret = secret)
        } else {
            msg!("hb-gave-up", secret = secret)
        })
    }

    fn report(game: &Scoresheet, _: Seating, _: &Record) -> Report {
        let mode = game.settings.mode;
        let headline = match game.status() {
            _ if mode.is_duel() => None,
            Status::ToMove(_) => None,
            Status::Won(_) => Some(msg!("hb-found")),
            Status::Lost | Status::Drawn => Some(msg!("hb-out-of-tries")),
        };
        let tries = game.moves_counted();
        let mut facts = Vec::new();
        // Two people's tries and secrets are on the sheet, where it is plain whose they are.
        if !game.settings.has_two_people() {
            let secret = game.visible_secret_of(game.counted_seat().other());
            facts.push(Fact::new("fact-tries", tries));
            facts.extend(secret.map(|secret| Fact::new("fact-secret", secret)));
        }
        let clues = game.side(PLAYER).turns().map(|turn| turn.clue);
        let mut clues = clues.map(|clue| format!("{}H{}B", clue.hits, clue.blows));
        Report {
            headline,
            facts,
            share: Some(msg!("hb-share", tries = tries, clues = clues.join(" "))),
        }
    }
}
