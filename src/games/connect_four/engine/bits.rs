//! A set of cells as the bits of an integer, so that one search serves two sizes of integer.

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use portable_atomic::AtomicU128;

/// A set of cells: `u64` where the board fits, `u128` otherwise.
pub trait Bits:
    Copy
    + Debug
    + Ord
    + Send
    + Sync
    + 'static
    + From<u16>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;
    const BITS: u32;
    /// The atomic of the same size, for which all-zero bytes mean zero.
    type Atomic: Sync;

    /// How many cells are in the set.
    fn count(self) -> i32;
    /// The number of the lowest cell's bit.
    fn first_index(self) -> u32;
    /// The lowest cell alone.
    fn first(self) -> Self;
    /// The lowest 64 bits.
    fn low_word(self) -> u64;
    /// A one-to-one scramble whose top bits depend on every bit.
    fn scramble(self) -> Self;
    /// Reads an entry of the table, which another thread may be writing.
    fn load(slot: &Self::Atomic) -> Self;
    /// Writes an entry of the table, all at once.
    fn store(self, slot: &Self::Atomic);

    #[inline(always)]
    fn has_any(self) -> bool {
        self != Self::ZERO
    }

    #[inline(always)]
    fn has_several(self) -> bool {
        self != self.first()
    }

    /// Each cell of the set, alone.
    #[inline(always)]
    fn cells(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = self.first();
            self = self ^ cell;
            cell.has_any().then_some(cell)
        })
    }
}

macro_rules! bits {
    ($int:ty, $atomic:ty, $multiplier:expr) => {
        impl Bits for $int {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const BITS: u32 = <$int>::BITS;
            type Atomic = $atomic;

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }
            #[inline(always)]
            fn first_index(self) -> u32 {
                self.trailing_zeros()
            }
            #[inline(always)]
            fn first(self) -> Self {
                self & self.wrapping_neg()
            }
            #[inline(always)]
            fn low_word(self) -> u64 {
                self as u64
            }
            #[inline(always)]
            fn scramble(self) -> Self {
                self.wrapping_mul($multiplier)
            }
            #[inline(always)]
            fn load(slot: &Self::Atomic) -> Self {
                slot.load(Relaxed)
            }
            #[inline(always)]
            fn store(self, slot: &Self::Atomic) {
                slot.store(self, Relaxed);
            }
        }
    };
}

// Multiplying by an odd number loses no bits, which makes the scramble one-to-one.
bits!(u64, AtomicU64, 0x9E37_79B9_7F4A_7C15);
bits!(u128, AtomicU128, 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835);
