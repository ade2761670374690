//! How strong a player is, by Glicko-2.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// Where a newcomer starts.
pub const FIRST_RATING: u16 = 1000;
const FIRST_DEVIATION: f64 = 250.0;
/// The rating of a puzzle or of the computer is an estimate, too.
const OPPONENT_DEVIATION: f64 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    value: f64,
    deviation: f64,
    volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self {
            value: FIRST_RATING.into(),
            deviation: FIRST_DEVIATION,
            volatility: Glicko2Rating::new().volatility,
        }
    }
}

impl Rating {
    pub fn points(self) -> u16 {
        self.value.round() as u16
    }

    /// Each puzzle or game is a rating period of its own.
    pub fn after(self, opponent: u16, outcome: Outcomes) -> Self {
        let player = Glicko2Rating {
            rating: self.value,
            deviation: self.deviation,
            volatility: self.volatility,
        };
        let opponent = Glicko2Rating {
            rating: opponent.into(),
            deviation: OPPONENT_DEVIATION,
            ..Glicko2Rating::new()
        };
        let (player, _) = glicko2(&player, &opponent, &outcome, &Glicko2Config::new());
        Self {
            value: player.rating,
            deviation: player.deviation,
            volatility: player.volatility,
        }
    }
}
