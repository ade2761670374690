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

    /// Why a search under this flag has given up.
    pub fn why_unfinished(&self) -> Unfinished {
        if self.is_raised() {
            Unfinished::Stopped
        } else {
            Unfinished::TooLarge
        }
    }
}

/// Why an engine has no answer to a question that has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unfinished {
    /// Nobody is waiting for the answer any more.
    Stopped,
    /// It would take more work than is allowed, so an estimate is the best to be had.
    TooLarge,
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
