//! Upper bounds on the mover's score that need no search.
//!
//! The opponent pairs up the empty cells and always answers in the other cell of a pair. Most
//! pairs are vertical, and the opponent *claims* the upper cell. Playable cells left over are
//! *loose* and pair with each other. If the mover can make no four from the cells that remain,
//! the mover cannot win. The pairs only come out even on boards of even height.

use super::position::Position;
use super::shape::{Bits, Shape, fours};

/// Stands for "nothing proved".
pub const NO_BOUND: i32 = 99;

/// The most that the mover can score. The mover must have no win in one.
#[inline(always)]
pub fn upper_bound<S: Shape>(position: &Position<S>) -> i32 {
    let shape = position.shape;
    if shape.height() % 2 == 1 {
        return NO_BOUND;
    }
    let buried = position.empty_cells() & !position.playable();
    let even = buried & !shape.odd_rows();
    if position.room % 2 == 0 {
        return bound_with_claims(position, even);
    }
    // With the second player to move, one cell is over. A threat of the opponent on an odd row
    // takes it out of play: in that column the opponent claims the odd cells up to the threat.
    for threat in (position.their_threats & buried & shape.odd_rows()).cells() {
        let column = shape.column(shape.column_of(threat));
        let bound = bound_with_claims(position, even ^ (buried & column));
        if bound != NO_BOUND {
            return bound;
        }
    }
    NO_BOUND
}

#[inline(always)]
fn bound_with_claims<S: Shape>(position: &Position<S>, claimed: S::Bits) -> i32 {
    let shape = position.shape;
    // The game ends on a claimed threat, so the cells above it stay empty.
    let unreached = shape.above(position.their_threats & claimed);
    let theirs = position.theirs() | claimed;
    let own = shape.all() & !theirs & !unreached;
    let (mut own_fours, mut their_fours) = (fours(own, 1), S::Bits::ZERO);
    for step in shape.slants() {
        let starts = fours(theirs, step);
        their_fours |= starts;
        // A four above a parallel one of the opponent would be finished too late.
        own_fours |= fours(own, step) & !shape.above(starts);
    }
    if own_fours.any() {
        NO_BOUND
    } else if their_fours.any() {
        -1 - unreached.count() / 2
    } else {
        0
    }
}
