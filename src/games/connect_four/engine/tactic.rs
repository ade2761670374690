//! What one move does to the threats on the board, as a player can see without looking ahead.

use serde::Serialize;

use super::threats::{self, Pressure, Threat};
use crate::games::connect_four::position::{Board, Column};

/// A move has the first that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motif {
    /// It completes a four.
    Win,
    /// It faces two live threats.
    TooLate,
    /// It fills the other side's live threat.
    Block,
    /// It leaves two live threats.
    Fork,
    /// It leaves a live threat with another directly above.
    Stack,
    /// It leaves one live threat.
    Force,
    /// It makes a threat that is not live yet.
    Threat,
    Quiet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tactic {
    pub motif: Motif,
    /// The threats that the motif speaks of.
    pub threats: Vec<Threat>,
}

impl Tactic {
    pub fn of(board: &Board, column: Column) -> Self {
        let mover = board.to_move();
        let landing = board.landing(column);
        if let Some(own) = threats::at(board, mover, landing) {
            return Self::new(Motif::Win, [own]);
        }
        let faced = threats::live(board, mover.other());
        match faced[..] {
            [_, _, ..] => Self::new(Motif::TooLate, faced),
            [threat] if threat.slot == landing => Self::new(Motif::Block, faced),
            _ => Self::of_attack(board, column),
        }
    }

    /// What the move does for the mover's own threats, even if it is a block.
    pub fn of_attack(board: &Board, column: Column) -> Self {
        let Ok(child) = board.with(column) else {
            return Self::new(Motif::Quiet, []);
        };
        let mover = board.to_move();
        match threats::pressure(&child, mover) {
            Some(Pressure::Fork(live)) => Self::new(Motif::Fork, live),
            Some(Pressure::Stack(both)) => Self::new(Motif::Stack, both),
            Some(Pressure::Force(live)) => Self::new(Motif::Force, [live]),
            None => {
                let mut made = threats::of(&child, mover);
                made.retain(|threat| threats::at(board, mover, threat.slot).is_none());
                let motif = if made.is_empty() {
                    Motif::Quiet
                } else {
                    Motif::Threat
                };
                Self::new(motif, made)
            }
        }
    }

    fn new(motif: Motif, threats: impl Into<Vec<Threat>>) -> Self {
        let threats = threats.into();
        Self { motif, threats }
    }
}

/// An error about a win in one, which the player could have seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    MissedWin(Threat),
    MissedBlock(Threat),
    /// The disc went directly under this threat of the other side, and need not have.
    OpenedThreat(Threat),
}

impl Slip {
    pub fn of(board: &Board, column: Column) -> Option<Self> {
        let child = board
            .with(column)
            .ok()
            .filter(|child| child.winner().is_none())?;
        let mover = board.to_move();
        if let Some(&own) = threats::live(board, mover).first() {
            return Some(Self::MissedWin(own));
        }
        let allowed = *threats::live(&child, mover.other()).first()?;
        if doom(board).is_some() {
            return None;
        }
        Some(match threats::live(board, mover.other()).first() {
            Some(&ignored) => Self::MissedBlock(ignored),
            None => Self::OpenedThreat(allowed),
        })
    }
}

/// Why the other side wins with its next disc, whatever the mover does.
#[derive(Clone, Debug, PartialEq)]
pub enum Doom {
    Fork(Vec<Threat>),
    Stack([Threat; 2]),
    /// No threat is live, and every free column lies under one of these.
    Zugzwang(Vec<Threat>),
}

/// Finds why every move loses at once. It gives `None` if the game is over, or the mover has a move
/// that does not lose at once.
pub fn doom(board: &Board) -> Option<Doom> {
    let mover = board.to_move();
    if board.is_over() || !threats::live(board, mover).is_empty() {
        return None;
    }
    match threats::pressure(board, mover.other()) {
        Some(Pressure::Fork(live)) => Some(Doom::Fork(live)),
        Some(Pressure::Stack(both)) => Some(Doom::Stack(both)),
        Some(Pressure::Force(_)) => None,
        None => {
            let over = |column| threats::at(board, mover.other(), board.landing(column).above());
            let overhead: Option<_> = board.open_columns().into_iter().map(over).collect();
            overhead.map(Doom::Zugzwang)
        }
    }
}
