//! Counts of layouts, which outgrow `f64` on any board of more than a thousand cells.

use std::ops::{Add, Mul};

/// 2^256, written as the bits of an `f64`, whose exponent has a bias of 1023.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);
/// This power of the base is out of the range of `f64`, as is its inverse.
const OUT_OF_RANGE: i32 = 4;

/// `mantissa × BASE^exponent`, with a mantissa of zero or from 1 up to `BASE`.
/// The exponent comes first, so that the derived order is that of the values.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct BigFloat {
    exponent: i32,
    mantissa: f64,
}

impl BigFloat {
    /// Zero, whose exponent is below any other, with room to add two of them.
    pub const ZERO: Self = Self {
        exponent: i32::MIN / 4,
        mantissa: 0.0,
    };
    pub const ONE: Self = Self {
        exponent: 0,
        mantissa: 1.0,
    };

    /// `value` must be finite.
    pub fn new(value: f64) -> Self {
        Self::scaled(value, 0)
    }

    fn scaled(mut mantissa: f64, mut exponent: i32) -> Self {
        if mantissa == 0.0 {
            return Self::ZERO;
        }
        while mantissa >= BASE {
            mantissa /= BASE;
            exponent += 1;
        }
        while mantissa < 1.0 {
            mantissa *= BASE;
            exponent -= 1;
        }
        Self { exponent, mantissa }
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// The quotient, which is zero only if `self` is.
    pub fn over(self, other: Self) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        let exponent = (self.exponent - other.exponent).clamp(-OUT_OF_RANGE, OUT_OF_RANGE);
        let quotient = self.mantissa / other.mantissa * BASE.powi(exponent);
        quotient.max(f64::MIN_POSITIVE)
    }
}

impl Mul for BigFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let mantissa = self.mantissa * other.mantissa;
        Self::scaled(mantissa, self.exponent + other.exponent)
    }
}

impl Add for BigFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let mut large = self;
        let mut small = other;
        if large.exponent < small.exponent {
            std::mem::swap(&mut large, &mut small);
        }
        match large.exponent - small.exponent {
            0 => Self::scaled(large.mantissa + small.mantissa, large.exponent),
            1 => Self::scaled(large.mantissa + small.mantissa / BASE, large.exponent),
            _ => large,
        }
    }
}

impl std::iter::Sum for BigFloat {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
