//! The digits 0 to 9, and sets of them.

/// How many different digits there are.
pub const DIGITS: u8 = 10;
/// The most places that a code has.
pub const LONGEST: u8 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DigitSet {
    bits: u16,
}

impl DigitSet {
    pub fn contains(self, digit: u8) -> bool {
        self.bits & (1 << digit) != 0
    }

    pub fn count(self) -> u32 {
        self.bits.count_ones()
    }

    pub fn lowest(self) -> Option<u8> {
        (self.bits != 0).then_some(self.bits.trailing_zeros() as u8)
    }

    pub fn insert(&mut self, digit: u8) {
        self.bits |= 1 << digit;
    }

    pub fn remove(&mut self, digit: u8) {
        self.bits &= !(1 << digit);
    }

    /// From the lowest up.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..DIGITS).filter(move |&digit| self.contains(digit))
    }

    pub fn among(self, other: Self) -> Self {
        let bits = self.bits & other.bits;
        Self { bits }
    }

    pub fn without(self, other: Self) -> Self {
        let bits = self.bits & !other.bits;
        Self { bits }
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        let mut set = Self::default();
        for digit in digits {
            set.insert(digit);
        }
        set
    }
}
