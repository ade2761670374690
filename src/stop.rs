//! The flag that tells a running engine to give up.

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
