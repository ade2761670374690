//! The digits that each side has crossed out.

use std::fmt;

use itertools::Itertools;

use super::super::code::DigitSet;
use crate::model::position::Seat;

/// Stored as those digits, with a `/` before the second seat's if it has any.
#[derive(Default)]
pub struct Notes {
    crossed_out: [DigitSet; 2],
}

impl Notes {
    pub fn read(text: &str) -> Self {
        let mut notes = Self::default();
        for (crossed_out, part) in notes.crossed_out.iter_mut().zip(text.split('/')) {
            let digits = part.chars().filter_map(|symbol| symbol.to_digit(10));
            *crossed_out = digits.map(|digit| digit as u8).collect();
        }
        notes
    }

    pub fn is_crossed_out(&self, seat: Seat, digit: u8) -> bool {
        self.crossed_out[seat.index()].contains(digit)
    }

    pub fn toggle(&mut self, seat: Seat, digit: u8) {
        let crossed_out = &mut self.crossed_out[seat.index()];
        if crossed_out.contains(digit) {
            crossed_out.remove(digit);
        } else {
            crossed_out.insert(digit);
        }
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = self.crossed_out.map(|digits| digits.digits().join(""));
        f.write_str(parts.join("/").trim_end_matches('/'))
    }
}
