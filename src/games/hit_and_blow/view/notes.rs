//! What each side has jotted down: of each digit, and of each digit in each place.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;

use crate::games::hit_and_blow::code::LONGEST;
use crate::games::hit_and_blow::engine::claim::Claim;
use crate::model::position::Seat;

/// A digit in the secret as a whole, or in one place of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subject {
    pub place: Option<u8>,
    pub digit: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    Out,
    In,
}

/// The player's notes on digits, which are stored as words. `12` crosses those digits out, `+5` marks
/// one as in, and `3:12` and `3:+5` say the same of the third place. The second seat's follow a `/`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes([BTreeMap<Subject, Note>; 2]);

impl Notes {
    /// Passes over whatever it cannot read.
    pub fn read(text: &str) -> Self {
        let mut notes = Self::default();
        for (own, words) in notes.0.iter_mut().zip(text.split('/')) {
            own.extend(words.split(' ').flat_map(read_word));
        }
        notes
    }

    /// The notes that say what these claims do.
    pub fn of_claims(seat: Seat, claims: &[Claim]) -> Self {
        let mut notes = Self::default();
        notes.0[seat.index()].extend(claims.iter().map(|claim| {
            let subject = Subject {
                place: claim.place(),
                digit: claim.digit(),
            };
            (subject, if claim.holds() { Note::In } else { Note::Out })
        }));
        notes
    }

    pub fn on(&self, seat: Seat, subject: Subject) -> Option<Note> {
        self.0[seat.index()].get(&subject).copied()
    }

    /// The digit that is marked as standing in a place.
    pub fn digit_at(&self, seat: Seat, place: u8) -> Option<u8> {
        let mut notes = self.0[seat.index()].iter();
        let found =
            notes.find(|&(subject, &note)| subject.place == Some(place) && note == Note::In);
        found.map(|(subject, _)| subject.digit)
    }

    /// Turns a note from no note to out, to in, and back to none. A place has only one digit that is
    /// in.
    pub fn cycle(&mut self, seat: Seat, subject: Subject) {
        let own = &mut self.0[seat.index()];
        let next = match own.remove(&subject) {
            None => Note::Out,
            Some(Note::Out) => Note::In,
            Some(Note::In) => return,
        };
        if next == Note::In && subject.place.is_some() {
            own.retain(|other, note| other.place != subject.place || *note == Note::Out);
        }
        own.insert(subject, next);
    }
}

fn read_word(word: &str) -> Vec<(Subject, Note)> {
    let (place, digits) = match word.split_once(':') {
        None => (None, word),
        Some((number, digits)) => match number.parse::<u8>() {
            Ok(number @ 1..=LONGEST) => (Some(number - 1), digits),
            _ => return Vec::new(),
        },
    };
    let note = if digits.starts_with('+') {
        Note::In
    } else {
        Note::Out
    };
    let digits = digits.chars().filter_map(|symbol| symbol.to_digit(10));
    let subjects = digits.map(|digit| Subject {
        place,
        digit: digit as u8,
    });
    subjects.map(|subject| (subject, note)).collect()
}

fn write_words(notes: &BTreeMap<Subject, Note>) -> String {
    let mut words = BTreeMap::<String, String>::new();
    for (subject, &note) in notes {
        let place = subject
            .place
            .map_or(String::new(), |place| format!("{}:", place + 1));
        let sign = if note == Note::In { "+" } else { "" };
        let digits = words.entry(place + sign).or_default();
        digits.push(char::from(b'0' + subject.digit));
    }
    words
        .into_iter()
        .map(|(start, digits)| start + &digits)
        .join(" ")
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut seats = self.0.iter().map(write_words);
        f.write_str(seats.join("/").trim_end_matches('/'))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{mangled, seeded};

    const CLEAN: &str = "12 +5 3:+7 3:04/9";

    #[test]
    fn notes_read_back_and_a_place_holds_one_digit() {
        let mut notes = Notes::read(CLEAN);
        assert_eq!(notes.digit_at(Seat::First, 2), Some(7));
        notes.cycle(
            Seat::First,
            Subject {
                place: Some(2),
                digit: 4,
            },
        );
        notes.cycle(
            Seat::First,
            Subject {
                place: None,
                digit: 5,
            },
        );
        assert_eq!(notes.to_string(), "12 3:0 3:+4/9");
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn mangled_notes_read_back(bytes in mangled(CLEAN)) {
            let notes = Notes::read(&String::from_utf8_lossy(&bytes));
            prop_assert_eq!(Notes::read(&notes.to_string()), notes);
        }
    }
}
