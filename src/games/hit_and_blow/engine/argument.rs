//! The small sums by which a person reads one clue, or the rules, against their notes.

use super::claim::{Claim, Grid};
use crate::games::hit_and_blow::code::{DigitSet, Space, Turn};

/// Something that can be counted. A clue's *right* digits are its hits and its blows together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counted {
    /// The digits of the secret.
    Digits,
    /// The places in which this digit can stand.
    PlacesOf(u8),
    /// The digits that can stand in this place.
    DigitsAt(u8),
    Right(Turn),
    Hits(Turn),
    Blows(Turn),
    /// The digits of the secret that a guess does not have.
    Missing(Turn),
}

/// A count that must come to `wanted`, of which some parts are sure and others still open.
#[derive(Clone, Debug)]
pub struct Sum {
    pub counted: Counted,
    pub wanted: usize,
    pub sure: Vec<Claim>,
    /// Each part counts if its claim is true.
    pub open: Vec<Claim>,
}

/// What a sum comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The sure parts are enough, so no open one counts.
    Full,
    /// It takes every open part.
    Needed,
    TooMany,
    TooFew,
}

impl Sum {
    /// `None` where repeated digits make the count more than a sum of parts.
    pub fn of(counted: Counted, space: Space, grid: &Grid) -> Option<Self> {
        let mut sum = Self {
            counted,
            wanted: 1,
            sure: Vec::new(),
            open: Vec::new(),
        };
        let every: DigitSet = space.digits().collect();
        let digits_of = |turn: Turn| DigitSet::from_iter(turn.guess.digits());
        match counted {
            Counted::Digits if !space.repeats => sum.add_digits(space.length, every, grid),
            Counted::PlacesOf(digit) if grid.present.contains(digit) => {
                sum.add_places((0..space.length).map(|place| (place, digit)), grid);
            }
            Counted::DigitsAt(place) => {
                sum.add_places(space.digits().map(|digit| (place, digit)), grid)
            }
            Counted::Right(turn) => {
                let is_repeated =
                    |digit| turn.guess.count(digit) > 1 && !grid.absent.contains(digit);
                if turn.clue.shared() > 0 && turn.guess.digits().any(is_repeated) {
                    return None;
                }
                sum.add_digits(turn.clue.shared(), digits_of(turn), grid);
            }
            Counted::Hits(turn) => {
                sum.wanted = turn.clue.hits.into();
                sum.add_places((0..).zip(turn.guess.digits()), grid);
            }
            Counted::Blows(turn) if !space.repeats => sum.add_blows(turn, grid),
            Counted::Missing(turn) if !space.repeats => {
                sum.add_digits(
                    space.length - turn.clue.shared(),
                    every.without(digits_of(turn)),
                    grid,
                );
            }
            _ => return None,
        }
        // With repeats, a digit that has one place may have another too.
        let is_a_minimum = space.repeats && matches!(counted, Counted::PlacesOf(_));
        (!is_a_minimum || sum.sure.is_empty()).then_some(sum)
    }

    fn add_digits(&mut self, wanted: u8, digits: DigitSet, grid: &Grid) {
        self.wanted = wanted.into();
        self.sure
            .extend(digits.among(grid.present).digits().map(Claim::In));
        self.open
            .extend(grid.undecided(digits).digits().map(Claim::In));
    }

    fn add_places(&mut self, pegs: impl Iterator<Item = (u8, u8)>, grid: &Grid) {
        for (place, digit) in pegs {
            if grid.placed[usize::from(place)] == Some(digit) {
                self.sure.push(Claim::At { place, digit });
            } else if grid.allows(place, digit) {
                self.open.push(Claim::At { place, digit });
            }
        }
    }

    /// A digit is a blow if it is in, and is not where the guess has it. One of which neither is known
    /// is an open part too, but no single claim says that it is no blow.
    fn add_blows(&mut self, turn: Turn, grid: &Grid) {
        self.wanted = turn.clue.blows.into();
        for (place, digit) in (0..).zip(turn.guess.digits()) {
            let is_hit = grid.placed[usize::from(place)] == Some(digit);
            match (grid.present.contains(digit), grid.allows(place, digit)) {
                _ if is_hit || grid.absent.contains(digit) => {}
                (true, false) => self.sure.push(Claim::In(digit)),
                (true, true) => self.open.push(Claim::NotAt { place, digit }),
                (false, _) => self.open.push(Claim::In(digit)),
            }
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let most = self.sure.len() + self.open.len();
        match self.wanted {
            wanted if self.sure.len() > wanted => Some(Outcome::TooMany),
            wanted if most < wanted => Some(Outcome::TooFew),
            wanted if self.sure.len() == wanted => Some(Outcome::Full),
            wanted if most == wanted => Some(Outcome::Needed),
            _ => None,
        }
    }

    /// What follows from the sum, or `None` if it cannot be met.
    pub fn claims(&self, grid: &Grid) -> Option<Vec<Claim>> {
        let could_be_a_hit = |claim: &Claim| match (self.counted, *claim) {
            (Counted::Blows(turn), Claim::In(digit)) => (0..)
                .zip(turn.guess.digits())
                .any(|(place, own)| own == digit && grid.allows(place, digit)),
            _ => false,
        };
        let open = self.open.iter().copied();
        match self.outcome() {
            Some(Outcome::TooMany | Outcome::TooFew) => None,
            Some(Outcome::Full) => Some(
                open.filter(|it| !could_be_a_hit(it))
                    .map(Claim::opposite)
                    .collect(),
            ),
            Some(Outcome::Needed) => Some(open.collect()),
            None => Some(Vec::new()),
        }
    }
}
