//! A figure that shows whether a player is getting better.

use super::record::{Figures, Outcome, Summary};

/// A figure of a player's games, which is shown as its mean over the recent ones against that of those
/// before.
pub struct Gauge {
    /// The id of its name, which has up to 13 columns.
    pub label: &'static str,
    pub unit: Unit,
    pub better: Better,
    /// Reads the figure off a game. It is `None` for a game that it does not apply to, such as a lost
    /// one for the time of a win.
    pub of: fn(&Measured) -> Option<f64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Milliseconds,
    /// A share from 0 to 100.
    Percent,
    Number {
        decimals: usize,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Better {
    Lower,
    Higher,
}

/// A ranked game, as a gauge sees it.
pub struct Measured<'a> {
    pub summary: &'a Summary,
    /// What examining the game found, once that has been done.
    pub examined: Option<&'a Figures>,
}

impl Measured<'_> {
    pub fn is_won(&self) -> bool {
        self.summary.outcome == Outcome::Won
    }

    /// Looks up one of the figures of its result, or else of its examination.
    pub fn figure(&self, name: &str) -> Option<f64> {
        let of_result = self.summary.figures.get(name);
        let figure = of_result.or_else(|| self.examined?.get(name))?;
        Some((*figure).into())
    }
}
