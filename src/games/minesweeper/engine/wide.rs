//! Counts of layouts, which outgrow `f64` on any board of more than a thousand cells.

use std::ops::{Add, Mul};

/// 2^256
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// `mantissa × STEP^exponent`, with a mantissa of zero or from 1 up to `STEP`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Wide {
    exponent: i32,
    mantissa: f64,
}

impl Wide {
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
        while mantissa >= STEP {
            (mantissa, exponent) = (mantissa / STEP, exponent + 1);
        }
        while mantissa < 1.0 {
            (mantissa, exponent) = (mantissa * STEP, exponent - 1);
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
        (self.mantissa / other.mantissa * STEP.powi((self.exponent - other.exponent).clamp(-4, 4)))
            .max(f64::MIN_POSITIVE)
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::scaled(
            self.mantissa * other.mantissa,
            self.exponent + other.exponent,
        )
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.exponent >= other.exponent {
            (self, other)
        } else {
            (other, self)
        };
        match large.exponent - small.exponent {
            0 => Self::scaled(large.mantissa + small.mantissa, large.exponent),
            1 => Self::scaled(large.mantissa + small.mantissa / STEP, large.exponent),
            _ => large,
        }
    }
}

impl std::iter::Sum for Wide {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
