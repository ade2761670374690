//! What a screen is handed when it may act: the time, the player with their training and scores, and a queue
//! for its requests.

use std::ops::Range;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::effect::{Effect, Go};
use super::task::Task;
use crate::model::contact::Contact;
use crate::model::import::ImportProgress;
use crate::store::{HighScores, Player, Players, RushScores, Scoreboard};
use crate::support::stop::Stop;
use crate::training::Ledger;
use crate::ui::Ui;

/// The time, as an argument.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Instant,
    pub wall: Timestamp,
}

pub struct Context<'a> {
    pub now: Instant,
    pub wall: Timestamp,
    pub ui: &'a Ui,
    pub ledger: &'a Ledger,
    /// Who is playing.
    pub player: &'a Player,
    pub players: &'a Players,
    pub high_scores: &'a HighScores,
    pub rush_scores: &'a RushScores,
    /// The latest import.
    pub import: &'a ImportProgress,
    /// The other machine, during a match over a network.
    pub friend: Option<&'a Contact>,
    pub effects: Vec<Effect>,
}

impl Context<'_> {
    pub fn own_scores(&self) -> &Scoreboard {
        self.high_scores
            .scoreboard_of(self.player)
            .unwrap_or(Scoreboard::EMPTY)
    }

    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn go(&mut self, go: Go) {
        self.ask(Effect::Go(go));
    }

    /// Runs an engine off the UI thread, for one answer.
    pub fn run<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Task<T> {
        self.stream(|stop, answer| answer(work(stop)))
    }

    /// Runs an engine that gives its answers one by one.
    pub fn stream<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Stop, &mut dyn FnMut(T)) + Send + 'static,
    ) -> Task<T> {
        let (task, job) = Task::new(work);
        self.ask(Effect::Run(job));
        task
    }

    /// An animation from now, unless the player has turned them off.
    pub fn animate(&self, length: Duration) -> Animation {
        if self.ui.animation {
            Animation::new(self.now, length)
        } else {
            Animation::default()
        }
    }
}

const FRAME: Duration = Duration::from_millis(16);

/// The default is one that is over.
#[derive(Clone, Debug, Default)]
pub struct Animation(Option<Range<Instant>>);

impl Animation {
    pub(super) fn new(start: Instant, length: Duration) -> Self {
        Self(Some(start..start + length))
    }

    /// How long it has run, while it runs.
    pub fn elapsed(&self, now: Instant) -> Option<Duration> {
        Some(now.saturating_duration_since(self.running(now)?.start))
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        Some(self.running(now)?.end.min(now + FRAME))
    }

    fn running(&self, now: Instant) -> Option<&Range<Instant>> {
        self.0.as_ref().filter(|span| now < span.end)
    }
}
