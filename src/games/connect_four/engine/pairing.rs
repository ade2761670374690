//! Upper bounds on the mover's score that need no search.
//!
//! The opponent pairs up the empty cells and always answers in the other cell of a pair. Most
//! pairs are vertical, and the opponent *claims* the upper cell. Playable cells left over are
//! *loose* and pair with each other. If the mover can make no four from the cells that remain,
//! the mover cannot win. The rows are paired from the top, so that this holds on any height.
//!
//! More pairing rules than these were tried, and gained too little to keep.

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::shape::{Shape, UP, fours};

/// The most that the mover can score, if a pairing proves it. The mover must have no win in one.
#[inline(always)]
pub fn upper_bound<S: Shape>(position: &Bitboard<S>) -> Option<i32> {
    let shape = position.shape;

    let buried = position.empty_cells() & !position.playable();
    let buried_upper = buried & !shape.lower_rows();
    if position.empty_count % 2 == 0 {
        return bound_with_claims(position, buried_upper);
    }
    // Otherwise one cell is left over. A threat of the opponent on a lower row takes it out of play: in
    // that column the opponent claims the lower rows' cells, up to the threat.
    for threat in (position.their_threats & buried & shape.lower_rows()).cells() {
        let column = shape.column(shape.column_of(threat));
        let bound = bound_with_claims(position, buried_upper ^ (buried & column));
        if bound.is_some() {
            return bound;
        }
    }
    None
}

/// The bound if the opponent gets the `claimed` cells, and the mover all the other empty ones.
#[inline(always)]
fn bound_with_claims<S: Shape>(position: &Bitboard<S>, claimed: S::Bits) -> Option<i32> {
    let shape = position.shape;
    // The game ends on a claimed threat, so the cells above it stay empty.
    let unreached = shape.above(position.their_threats & claimed);
    let theirs = position.theirs() | claimed;
    let own = shape.all() & !theirs & !unreached;
    let mut own_fours = fours(own, UP);
    let mut their_fours = S::Bits::ZERO;
    for step in shape.slants() {
        let starts = fours(theirs, step);
        their_fours |= starts;
        // A four above a parallel one of the opponent would be finished too late.
        own_fours |= fours(own, step) & !shape.above(starts);
    }
    if own_fours.has_any() {
        None
    } else if their_fours.has_any() {
        Some(-1 - unreached.count() / 2)
    } else {
        Some(0)
    }
}
