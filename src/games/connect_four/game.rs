//! The parts of Connect Four, and who plays which side.

use serde::{Deserialize, Serialize};

use super::coach::ConnectFourCoach;
use super::engine::adaptive::RATINGS;
use super::engine::daily;
use super::position::{Board, Column};
use super::settings::{self, First, Opponent, Settings};
use super::variant::Variant;
use super::view::BoardView;
use crate::model::line::Line;
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Seat};
use crate::model::rating::FIRST_RATING;
use crate::model::record::{RankBy, Record};
use crate::model::seating::{Computer, Seating};
use crate::play::{Game, GameReport, Start};
use crate::support::random::Seed;
use crate::ui::game_layout::Fact;

pub struct ConnectFour;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    computer_starts: bool,
    /// For the computer's choices among equals.
    seed: Seed,
    /// What the adaptive opponent plays at; no other has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rating: Option<u16>,
}

impl Game for ConnectFour {
    const NAME: &str = "connect-four";
    const RANK_BY: RankBy = RankBy::Moves;
    const HIDES_NOTHING: bool = true;

    type Settings = Settings;
    type Setup = Setup;
    type Variant = Variant;
    type Position = Board;
    type Coach = ConnectFourCoach;
    type View = BoardView;

    fn set_up(settings: &Settings, start: Start) -> Setup {
        let within_reach = start.strength.clamp(*RATINGS.start(), *RATINGS.end());
        Setup {
            computer_starts: match settings.first {
                First::You => false,
                First::Opponent => true,
                First::Alternate => start.round % 2 == 1,
            },
            seed: Seed::given_or_fresh(start.seed),
            rating: (settings.opponent == Opponent::Adaptive).then_some(within_reach),
        }
    }

    fn position(settings: &Settings, setup: &Setup) -> Result<Board, Message> {
        settings::check(setup.rating.unwrap_or(FIRST_RATING))?;
        Ok(Board::new(settings.size()))
    }

    fn variant(settings: &Settings, _: &Setup) -> Variant {
        Variant {
            size: settings.size(),
            opponent: settings.opponent,
        }
    }

    fn seating(settings: &Settings, setup: &Setup) -> Seating {
        if settings.opponent == Opponent::Human {
            return Seating::TWO_PEOPLE;
        }
        let player = if setup.computer_starts {
            Seat::Second
        } else {
            Seat::First
        };
        Seating::against_computer(player)
    }

    fn computer(setup: &Setup) -> Computer {
        Computer {
            seed: setup.seed,
            rating: setup.rating,
        }
    }

    fn coach(variant: &Variant, seating: Seating) -> ConnectFourCoach {
        ConnectFourCoach::new(variant, seating)
    }

    fn plain(line: &Line<Board>) -> String {
        line.moves.iter().map(Column::to_string).collect()
    }

    fn report(board: &Board, _: Seating, _: &Record) -> GameReport {
        let since_the_opening = board.moves().len().saturating_sub(daily::DISCS);
        let turns = since_the_opening.div_ceil(2);
        GameReport {
            headline: None,
            cause: None,
            facts: vec![Fact::new("fact-discs", board.moves_counted())],
            share: Some(msg!("c4-share", turns = turns, fewest = daily::TURNS)),
        }
    }
}
