//! The 7×6 opening book, embedded and searched in place.
//!
//! It is a sorted list of five-byte big-endian entries: a 34-bit key, then the score plus 32.

use std::collections::BTreeMap;

use super::super::board::{Board, Column, Size};
use super::score::Score;
use crate::model::position::Seat;

/// Every position with this many discs or fewer is in the book.
pub const FULL_DEPTH: usize = 8;
/// The most discs that a key can hold.
pub const MAX_DEPTH: usize = 15;

const ENTRY: usize = 5;
const SCORE_BITS: u32 = 6;
const SCORE_OFFSET: i32 = 32;

static BOOK: &[u8] = include_bytes!("../../../../assets/engines/connect-four.book");

/// The same for a position and its mirror image, and different for all others. The columns are
/// read in base three: 1 or 2 for each disc, and 0 between columns.
pub fn key(board: &Board) -> u64 {
    let read = |key: u64, column: Column| {
        let discs = (0..board.filled(column))
            .map(|row| 1 + u64::from(board.disc((column, row)) == Some(Seat::First)));
        discs.fold(key * 3, |key, disc| key * 3 + disc)
    };
    let columns = (0..Size::STANDARD.width()).map(Column);
    columns
        .clone()
        .fold(0, read)
        .min(columns.rev().fold(0, read))
}

pub fn look_up(board: &Board) -> Option<Score> {
    if board.size() != Size::STANDARD || board.moves().len() > MAX_DEPTH {
        return None;
    }
    let entries = BOOK.as_chunks().0;
    let index = entries
        .binary_search_by_key(&key(board), |entry| decode(entry).0)
        .ok()?;
    Some(decode(&entries[index]).1)
}

fn decode(entry: &[u8; ENTRY]) -> (u64, Score) {
    let bits = entry
        .iter()
        .fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    (
        bits >> SCORE_BITS,
        Score((bits % (1 << SCORE_BITS)) as i32 - SCORE_OFFSET),
    )
}

pub fn encode(scores: &BTreeMap<u64, Score>) -> Vec<u8> {
    let entry = |(key, score): (&u64, &Score)| key << SCORE_BITS | (score.0 + SCORE_OFFSET) as u64;
    scores
        .iter()
        .map(entry)
        .flat_map(|bits| bits.to_be_bytes().into_iter().skip(8 - ENTRY))
        .collect()
}
