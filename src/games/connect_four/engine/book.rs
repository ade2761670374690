//! The 7×6 opening book, embedded and searched in place.
//!
//! It is a sorted list of five-byte big-endian entries: a 34-bit key, then the score plus 32.

use std::collections::BTreeMap;

use super::score::Score;
use crate::games::connect_four::position::{Board, Column, Size, Slot};
use crate::model::position::Seat;

/// Every position with this many discs or fewer is in the book.
pub const FULL_DEPTH: usize = 8;
/// The most discs that a key can hold.
pub const MAX_DEPTH: usize = 15;

const ENTRY_BYTES: usize = 5;
/// The leading bytes of a `u64` that an entry leaves out.
const UNUSED_BYTES: usize = size_of::<u64>() - ENTRY_BYTES;
const SCORE_BITS: u32 = 6;
const SCORE_OFFSET: i32 = 32;

static BOOK: &[u8] = include_bytes!("../../../../assets/engines/connect-four.book");

struct Entry {
    key: u64,
    score: Score,
}

impl Entry {
    fn decode(bytes: &[u8; ENTRY_BYTES]) -> Self {
        let mut padded = [0; size_of::<u64>()];
        padded[UNUSED_BYTES..].copy_from_slice(bytes);
        let bits = u64::from_be_bytes(padded);
        let stored_score = bits % (1 << SCORE_BITS);
        Self {
            key: bits >> SCORE_BITS,
            score: Score(stored_score as i32 - SCORE_OFFSET),
        }
    }

    fn append_to(&self, bytes: &mut Vec<u8>) {
        let stored_score = (self.score.value() + SCORE_OFFSET) as u64;
        let bits = self.key << SCORE_BITS | stored_score;
        bytes.extend(&bits.to_be_bytes()[UNUSED_BYTES..]);
    }
}

/// A key that is the same for a position and its mirror image, and different for all others.
pub fn key(board: &Board) -> u64 {
    let from_the_left = read_in_base_three(board, Size::STANDARD.columns());
    let from_the_right = read_in_base_three(board, Size::STANDARD.columns().rev());
    from_the_left.min(from_the_right)
}

/// The digits are 2 for a disc of the first player, 1 for one of the second, and 0 between columns.
fn read_in_base_three(board: &Board, columns: impl Iterator<Item = Column>) -> u64 {
    let mut number = 0;
    for column in columns {
        number *= 3;
        for row in 0..board.filled(column) {
            let is_first_players = board.disc(Slot { column, row }) == Some(Seat::First);
            number = number * 3 + 1 + u64::from(is_first_players);
        }
    }
    number
}

pub fn look_up(board: &Board) -> Option<Score> {
    if board.size() != Size::STANDARD || board.moves().len() > MAX_DEPTH {
        return None;
    }
    let (entries, _) = BOOK.as_chunks();
    let found = entries.binary_search_by_key(&key(board), |bytes| Entry::decode(bytes).key);
    Some(Entry::decode(&entries[found.ok()?]).score)
}

/// The bytes of a book with these scores, by their keys.
pub fn encode(scores: &BTreeMap<u64, Score>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (&key, &score) in scores {
        Entry { key, score }.append_to(&mut bytes);
    }
    bytes
}
