//! A gauge over the games of one variant: how it stands, and which way it is going.

use jiff::Timestamp;

use crate::model::gauge::{Gauge, Measured};

/// How many games count as recent, once there are twice as many.
const RECENT_GAMES: usize = 20;
/// Fewer games than this show only luck when they are set against each other.
const LEAST_GAMES_FOR_A_TREND: usize = 10;
/// The trend at a game is the mean of this share of all games, on each side of it.
const TREND_REACH: usize = 6;

pub struct Reading {
    pub finished: Timestamp,
    pub value: f64,
}

/// The readings of the games that a gauge applies to, oldest first.
pub struct Series(pub Vec<Reading>);

impl Series {
    pub fn of(gauge: &Gauge, games: &[Measured]) -> Self {
        let read = |game: &Measured| {
            let value = (gauge.of)(game)?;
            let finished = game.summary.finished;
            value.is_finite().then_some(Reading { finished, value })
        };
        Self(games.iter().filter_map(read).collect())
    }

    /// Whether there are games enough to say which way the gauge is going.
    pub fn has_trend(&self) -> bool {
        self.0.len() >= LEAST_GAMES_FOR_A_TREND
    }

    pub fn overall_mean(&self) -> Option<f64> {
        mean(&self.0)
    }

    /// With few games, the later half of them are the recent ones.
    pub fn recent_count(&self) -> usize {
        self.0.len().div_ceil(2).min(RECENT_GAMES)
    }

    pub fn recent_mean(&self) -> Option<f64> {
        mean(&self.0[self.0.len() - self.recent_count()..])
    }

    /// The change from the mean of all the earlier games to that of the recent ones.
    pub fn change(&self) -> Option<f64> {
        let earlier = mean(&self.0[..self.0.len() - self.recent_count()])?;
        Some(self.recent_mean()? - earlier)
    }

    /// A moving mean, for each of the last `count` readings.
    pub fn trend(&self, count: usize) -> Vec<f64> {
        let shown = &self.0[self.0.len().saturating_sub(count)..];
        let reach = shown.len().div_ceil(TREND_REACH);
        let around = |index: usize| {
            let end = (index + reach + 1).min(shown.len());
            mean(&shown[index.saturating_sub(reach)..end])
        };
        (0..shown.len()).filter_map(around).collect()
    }
}

fn mean(readings: &[Reading]) -> Option<f64> {
    let sum: f64 = readings.iter().map(|reading| reading.value).sum();
    (!readings.is_empty()).then(|| sum / readings.len() as f64)
}
