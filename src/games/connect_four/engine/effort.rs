//! How much work a question to the solver may take, counted in nodes.

use crate::games::connect_four::position::Size;
use crate::support::stop::Stop;

pub const UNLIMITED: u64 = u64::MAX;
/// The nodes for a reply, which take about a quarter of a second.
const REPLY_NODES: u64 = 800_000;
/// A few seconds.
pub const STUDY_NODES: u64 = 12_000_000;
/// The most cells that the solver keeps up with when it has no book.
const SOLVABLE_AREA: usize = 30;

/// Whether the solver keeps up with a game of this size from its first move.
pub fn is_solvable(size: Size) -> bool {
    size == Size::STANDARD || size.area() <= SOLVABLE_AREA
}

/// How long a question may be worked on, and how much it has taken.
pub struct Effort<'a> {
    pub(super) stop: &'a Stop,
    /// Nodes left to each thread.
    allowance: u64,
    /// Nodes searched so far, by all threads.
    pub nodes: u64,
}

impl<'a> Effort<'a> {
    pub fn unlimited(stop: &'a Stop) -> Self {
        Self::up_to(UNLIMITED, stop)
    }

    pub(super) fn up_to(allowance: u64, stop: &'a Stop) -> Self {
        Self {
            stop,
            allowance,
            nodes: 0,
        }
    }

    /// The effort for an answer that the player is waiting for.
    pub fn for_a_reply(size: Size, stop: &'a Stop) -> Self {
        Self::unless_solvable(REPLY_NODES, size, stop)
    }

    /// The effort for answers that are shown as they come.
    pub(super) fn for_a_study(size: Size, stop: &'a Stop) -> Self {
        Self::unless_solvable(STUDY_NODES, size, stop)
    }

    fn unless_solvable(allowance: u64, size: Size, stop: &'a Stop) -> Self {
        if is_solvable(size) {
            Self::unlimited(stop)
        } else {
            Self::up_to(allowance, stop)
        }
    }

    pub(super) fn allowance(&self) -> u64 {
        self.allowance
    }

    pub(super) fn spend(&mut self, nodes: u64) {
        self.nodes += nodes;
        self.allowance = self.allowance.saturating_sub(nodes);
    }
}
