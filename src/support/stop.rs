//! What makes a running engine give up: a flag, and a budget of work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Shared between an engine and whoever waits for its answer.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A flag that nobody else holds, so the work runs to its end.
    pub fn never() -> Self {
        Self::default()
    }

    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The work that is left, in an engine's own units. Counting work, and not time, gives the same
/// answer on every machine.
#[derive(Debug)]
pub struct Budget {
    left: u64,
}

impl Budget {
    pub fn new(work: u64) -> Self {
        Self { left: work }
    }

    pub fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    pub fn spend(&mut self, work: u64) {
        self.left = self.left.saturating_sub(work);
    }
}
