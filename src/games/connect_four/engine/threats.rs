//! Threats: the empty slots that would complete a four. None of this takes a search.

use crate::games::connect_four::position::{Board, Column, Four, Size, Slot};
use crate::model::position::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    pub slot: Slot,
    pub owner: Seat,
    /// A four that it would complete.
    pub four: Four,
}

impl Threat {
    /// Whether a disc can land there now.
    pub fn is_live(self, board: &Board) -> bool {
        board.landing(self.slot.column) == self.slot
    }

    /// As a board fills up, the first player tends to get the odd rows and the second the even
    /// ones. `None` on a board of odd height, which has no such rule.
    pub fn has_its_owners_row(self, size: Size) -> Option<bool> {
        let favoured = Seat::BOTH[usize::from(self.slot.row % 2)];
        size.height()
            .is_multiple_of(2)
            .then_some(favoured == self.owner)
    }
}

/// What the live threats of one side amount to.
#[derive(Clone, Debug, PartialEq)]
pub enum Pressure {
    /// Two or more live threats.
    Fork(Vec<Threat>),
    /// A live threat, and another directly above it.
    Stack([Threat; 2]),
    /// One live threat, which can be blocked.
    Force(Threat),
}

/// One side's threats, each slot once, from the left.
pub fn of(board: &Board, owner: Seat) -> Vec<Threat> {
    let threat_in = |four: Four| {
        let mut missing = four
            .into_iter()
            .filter(|&slot| board.disc(slot) != Some(owner));
        let slot = missing.next()?;
        let is_threat = missing.next().is_none() && board.disc(slot).is_none();
        is_threat.then_some(Threat { slot, owner, four })
    };
    let mut threats: Vec<_> = board.size().fours().filter_map(threat_in).collect();
    threats.sort_by_key(|threat| threat.slot);
    threats.dedup_by_key(|threat| threat.slot);
    threats
}

pub fn live(board: &Board, owner: Seat) -> Vec<Threat> {
    let mut threats = of(board, owner);
    threats.retain(|threat| threat.is_live(board));
    threats
}

pub fn at(board: &Board, owner: Seat, slot: Slot) -> Option<Threat> {
    of(board, owner)
        .into_iter()
        .find(|threat| threat.slot == slot)
}

pub fn pressure(board: &Board, owner: Seat) -> Option<Pressure> {
    let live = live(board, owner);
    match live[..] {
        [] => None,
        [lower] => Some(match at(board, owner, lower.slot.above()) {
            Some(upper) => Pressure::Stack([lower, upper]),
            None => Pressure::Force(lower),
        }),
        _ => Some(Pressure::Fork(live)),
    }
}

/// The fours through the column's next slot that hold no disc of the mover's opponent.
pub fn open_fours(board: &Board, column: Column) -> Vec<Four> {
    let landing = board.landing(column);
    let other = Some(board.to_move().other());
    let is_open = |four: &Four| four.iter().all(|&slot| board.disc(slot) != other);
    let through_it = board.size().fours().filter(|four| four.contains(&landing));
    through_it.filter(is_open).collect()
}
