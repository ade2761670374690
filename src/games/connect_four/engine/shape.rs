//! Bitboard geometry.
//!
//! A column takes `height + 1` bits, lowest cell first. The spare bit on top stays empty, so
//! that a line shifted off one column never lands in the next.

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
    type Slot: Sync;

    fn count(self) -> i32;
    fn first_index(self) -> u32;
    /// The lowest cell alone.
    fn first(self) -> Self;
    fn low_word(self) -> u64;
    /// A one-to-one scramble whose top bits depend on every bit.
    fn scramble(self) -> Self;
    fn load(slot: &Self::Slot) -> Self;
    fn store(self, slot: &Self::Slot);

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    #[inline(always)]
    fn several(self) -> bool {
        self != self.first()
    }

    /// Each cell of the set, alone.
    #[inline(always)]
    fn cells(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = self.first();
            self = self ^ cell;
            cell.any().then_some(cell)
        })
    }
}

macro_rules! bits {
    ($int:ty, $slot:ty, $odd:expr) => {
        impl Bits for $int {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const BITS: u32 = <$int>::BITS;
            type Slot = $slot;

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
                self.wrapping_mul($odd)
            }
            #[inline(always)]
            fn load(slot: &Self::Slot) -> Self {
                slot.load(Relaxed)
            }
            #[inline(always)]
            fn store(self, slot: &Self::Slot) {
                slot.store(self, Relaxed);
            }
        }
    };
}

bits!(u64, AtomicU64, 0x9E37_79B9_7F4A_7C15);
bits!(u128, AtomicU128, 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835);

/// A board size, and the masks and line arithmetic that follow from it.
pub trait Shape: Copy + Send + Sync + 'static {
    type Bits: Bits;

    fn width(self) -> u32;
    fn height(self) -> u32;
    /// The lowest cell of every column.
    fn bottom(self) -> Self::Bits;
    fn all(self) -> Self::Bits;
    /// Rows 1, 3, 5 and so on, counted from the bottom.
    fn odd_rows(self) -> Self::Bits;

    #[inline(always)]
    fn area(self) -> i32 {
        (self.width() * self.height()) as i32
    }

    #[inline(always)]
    fn column(self, index: u32) -> Self::Bits {
        ((Self::Bits::ONE << self.height()) - Self::Bits::ONE) << (index * (self.height() + 1))
    }

    #[inline(always)]
    fn column_of(self, cell: Self::Bits) -> u32 {
        cell.first_index() / (self.height() + 1)
    }

    /// The shifts that step along a row and the two diagonals.
    #[inline(always)]
    fn slants(self) -> [u32; 3] {
        [self.height() + 1, self.height(), self.height() + 2]
    }

    /// The cells, taken or not, that would complete a four with `discs`.
    #[inline(always)]
    fn completions(self, discs: Self::Bits) -> Self::Bits {
        let mut found = (discs << 1) & (discs << 2) & (discs << 3);
        for step in self.slants() {
            let behind = (discs << step) & (discs << (2 * step));
            let ahead = (discs >> step) & (discs >> (2 * step));
            found |= behind & ((discs << (3 * step)) | (discs >> step));
            found |= ahead & ((discs >> (3 * step)) | (discs << step));
        }
        found & self.all()
    }

    /// Every cell that has one of `cells` somewhere below it.
    #[inline(always)]
    fn above(self, cells: Self::Bits) -> Self::Bits {
        // Subtracting the bottom bit borrows up to each column's lowest cell and no further.
        let capped = cells | (self.bottom() << self.height());
        !(capped ^ (capped - self.bottom())) & self.all()
    }
}

/// The first cell of each four, in the direction `step`, that lies wholly within `cells`.
#[inline(always)]
pub fn fours<B: Bits>(cells: B, step: u32) -> B {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// 7×6, with every mask and shift a constant.
#[derive(Clone, Copy, Debug)]
pub struct Standard;

impl Shape for Standard {
    type Bits = u64;

    #[inline(always)]
    fn width(self) -> u32 {
        7
    }
    #[inline(always)]
    fn height(self) -> u32 {
        6
    }
    #[inline(always)]
    fn bottom(self) -> u64 {
        ((1 << 49) - 1) / 0b111_1111
    }
    #[inline(always)]
    fn all(self) -> u64 {
        self.bottom() * 0b11_1111
    }
    #[inline(always)]
    fn odd_rows(self) -> u64 {
        self.bottom() * 0b01_0101
    }
}

/// Any size that fits in `B`.
#[derive(Clone, Copy, Debug)]
pub struct Custom<B> {
    width: u32,
    height: u32,
    bottom: B,
    all: B,
    odd_rows: B,
}

impl<B: Bits> Custom<B> {
    pub fn new(width: u32, height: u32) -> Self {
        let bottom = (0..width).fold(B::ZERO, |row, x| row | B::ONE << (x * (height + 1)));
        let rows = |step| {
            (0..height)
                .step_by(step)
                .fold(B::ZERO, |all, y| all | bottom << y)
        };
        Self {
            width,
            height,
            bottom,
            all: rows(1),
            odd_rows: rows(2),
        }
    }
}

impl<B: Bits> Shape for Custom<B> {
    type Bits = B;

    #[inline(always)]
    fn width(self) -> u32 {
        self.width
    }
    #[inline(always)]
    fn height(self) -> u32 {
        self.height
    }
    #[inline(always)]
    fn bottom(self) -> B {
        self.bottom
    }
    #[inline(always)]
    fn all(self) -> B {
        self.all
    }
    #[inline(always)]
    fn odd_rows(self) -> B {
        self.odd_rows
    }
}
