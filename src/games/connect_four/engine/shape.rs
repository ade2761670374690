//! Bitboard geometry.
//!
//! A column takes `height + 1` bits, lowest cell first. The spare bit on top stays empty, so
//! that a line shifted off one column never lands in the next.

use super::bits::Bits;

/// The shift that steps up a column.
pub const UP: u32 = 1;

/// A board size, and the masks and line arithmetic that follow from it.
pub trait Shape: Copy + Send + Sync + 'static {
    type Bits: Bits;

    fn width(self) -> u32;
    fn height(self) -> u32;
    /// The lowest cell of every column.
    fn bottom(self) -> Self::Bits;
    /// Every cell of the board, without the spare bits.
    fn all(self) -> Self::Bits;
    /// The lower row of each pair, when the rows are paired from the top. On an even height these are
    /// rows 1, 3, 5 and so on.
    fn lower_rows(self) -> Self::Bits;

    /// How many cells there are.
    #[inline(always)]
    fn area(self) -> i32 {
        (self.width() * self.height()) as i32
    }

    /// The cells of a column, counted from 0 at the left.
    #[inline(always)]
    fn column(self, index: u32) -> Self::Bits {
        let leftmost = (Self::Bits::ONE << self.height()) - Self::Bits::ONE;
        leftmost << (index * self.stride())
    }

    /// The cells of the left half, with those of a middle column.
    #[inline(always)]
    fn left_half(self) -> Self::Bits {
        self.all()
            & ((Self::Bits::ONE << (self.width().div_ceil(2) * self.stride())) - Self::Bits::ONE)
    }

    /// The index of the column that `cell` is in.
    #[inline(always)]
    fn column_of(self, cell: Self::Bits) -> u32 {
        cell.first_index() / self.stride()
    }

    /// The bits that a column takes, and so the shift that steps along a row.
    #[inline(always)]
    fn stride(self) -> u32 {
        self.height() + 1
    }

    /// The shifts that step along a row and the two diagonals.
    #[inline(always)]
    fn slants(self) -> [u32; 3] {
        [self.stride(), self.height(), self.height() + 2]
    }

    /// The cells, taken or not, that would complete a four with `discs`.
    #[inline(always)]
    fn completions(self, discs: Self::Bits) -> Self::Bits {
        // In a column, a four can only be completed from above.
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
        0b0000001_0000001_0000001_0000001_0000001_0000001_0000001
    }
    #[inline(always)]
    fn all(self) -> u64 {
        self.bottom() * 0b11_1111
    }
    #[inline(always)]
    fn lower_rows(self) -> u64 {
        self.bottom() * 0b01_0101
    }
}

/// The shape of any size that fits in `B`.
#[derive(Clone, Copy, Debug)]
pub struct Custom<B> {
    width: u32,
    height: u32,
    bottom: B,
    all: B,
    lower_rows: B,
}

impl<B: Bits> Custom<B> {
    pub fn new(width: u32, height: u32) -> Self {
        let mut bottom = B::ZERO;
        for column in 0..width {
            bottom |= B::ONE << (column * (height + 1));
        }
        let mut all = B::ZERO;
        let mut lower_rows = B::ZERO;
        for row in 1..=height {
            let cells = bottom << (row - 1);
            all |= cells;
            if (height - row) % 2 == 1 {
                lower_rows |= cells;
            }
        }
        Self {
            width,
            height,
            bottom,
            all,
            lower_rows,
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
    fn lower_rows(self) -> B {
        self.lower_rows
    }
}
