//! What the threads of one test have in common, so that they search different moves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bits::Bits;
use crate::support::stop::Stop;

const INDEX_BITS: u32 = 10;
const UNCLAIMED: u64 = 0;

pub struct Team {
    /// Raised by the first thread to finish.
    pub done: Stop,
    /// Hashes of the positions being searched right now. A clash only costs time.
    claims: [AtomicU64; 1 << INDEX_BITS],
}

/// Tells the other threads that one position is being searched.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    slot: &'a AtomicU64,
    hash: u64,
}

impl Team {
    pub fn new() -> Self {
        Self {
            done: Stop::default(),
            claims: std::array::from_fn(|_| AtomicU64::new(UNCLAIMED)),
        }
    }

    /// The claim on the position with this key, whether or not any thread has taken it.
    #[inline(always)]
    pub fn claim<B: Bits>(&self, key: B) -> Claim<'_> {
        let hash = (key.scramble() >> (B::BITS - u64::BITS)).low_word();
        let index = (hash >> (u64::BITS - INDEX_BITS)) as usize;
        let slot = &self.claims[index];
        Claim { slot, hash }
    }
}

impl Claim<'_> {
    #[inline(always)]
    pub fn is_taken(self) -> bool {
        self.slot.load(Relaxed) == self.hash
    }

    #[inline(always)]
    pub fn take(self) {
        self.slot.store(self.hash, Relaxed);
    }

    #[inline(always)]
    pub fn release(self) {
        self.slot.store(UNCLAIMED, Relaxed);
    }
}
