//! What can be said of a secret's digits and places, and the notes that such claims add up to.

use crate::games::hit_and_blow::code::{Code, DigitSet, Space};

/// The places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Out(u8),
    In(u8),
    At { place: u8, digit: u8 },
    NotAt { place: u8, digit: u8 },
}

impl Claim {
    /// Every claim that these rules allow, those about digits before those about places.
    pub fn all(space: Space) -> Vec<Self> {
        let mut claims: Vec<_> = space.digits().map(Self::Out).collect();
        claims.extend(space.digits().map(Self::In));
        for place in 0..space.length {
            claims.extend(space.digits().map(|digit| Self::At { place, digit }));
            claims.extend(space.digits().map(|digit| Self::NotAt { place, digit }));
        }
        claims
    }

    pub fn digit(self) -> u8 {
        match self {
            Self::Out(digit)
            | Self::In(digit)
            | Self::At { digit, .. }
            | Self::NotAt { digit, .. } => digit,
        }
    }

    pub fn place(self) -> Option<u8> {
        match self {
            Self::At { place, .. } | Self::NotAt { place, .. } => Some(place),
            Self::Out(_) | Self::In(_) => None,
        }
    }

    /// Whether it says that the digit is there, and not that it is missing.
    pub fn holds(self) -> bool {
        matches!(self, Self::In(_) | Self::At { .. })
    }

    /// Whether it is worth knowing by itself. That a digit is not in some place only leads to more.
    pub fn is_a_goal(self) -> bool {
        !matches!(self, Self::NotAt { .. })
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Out(digit) => Self::In(digit),
            Self::In(digit) => Self::Out(digit),
            Self::At { place, digit } => Self::NotAt { place, digit },
            Self::NotAt { place, digit } => Self::At { place, digit },
        }
    }

    pub fn is_true_of(self, code: Code) -> bool {
        let is_there = match self.place() {
            Some(place) => code.digit(place) == self.digit(),
            None => code.count(self.digit()) > 0,
        };
        is_there == self.holds()
    }
}

/// Some claims as a person would note them, with what is plain to see from them.
pub struct Grid {
    pub present: DigitSet,
    pub absent: DigitSet,
    /// For each place, the digits that have not been ruled out.
    pub possible: Vec<DigitSet>,
    /// For each place, the digit that is claimed to stand there.
    pub placed: Vec<Option<u8>>,
}

impl Grid {
    pub fn of(space: Space, claims: &[Claim]) -> Self {
        let places = usize::from(space.length);
        let mut grid = Self {
            present: DigitSet::default(),
            absent: DigitSet::default(),
            possible: vec![space.digits().collect(); places],
            placed: vec![None; places],
        };
        for &claim in claims {
            let digit = claim.digit();
            match claim {
                Claim::In(_) => grid.present.insert(digit),
                Claim::Out(_) => {
                    grid.absent.insert(digit);
                    grid.possible.iter_mut().for_each(|set| set.remove(digit));
                }
                Claim::NotAt { place, .. } => grid.possible[usize::from(place)].remove(digit),
                Claim::At { place, .. } => {
                    grid.present.insert(digit);
                    grid.placed[usize::from(place)] = Some(digit);
                    for (other, set) in (0..).zip(&mut grid.possible) {
                        if other == place {
                            *set = set.among(DigitSet::from_iter([digit]));
                        } else if !space.repeats {
                            set.remove(digit);
                        }
                    }
                }
            }
        }
        grid
    }

    /// Those of `digits` that are known to be neither in nor out.
    pub fn undecided(&self, digits: DigitSet) -> DigitSet {
        digits.without(self.present).without(self.absent)
    }

    pub fn allows(&self, place: u8, digit: u8) -> bool {
        self.possible[usize::from(place)].contains(digit)
    }
}
