//! A game at one moment, whatever the game.

use std::fmt::Display;
use std::str::FromStr;

use super::message::Message;

/// A place at the table. Who sits there is for the [seating](super::seating) to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The seat's index for an array in the order of [`Self::BOTH`].
    pub const fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Seat),
    Won(Seat),
    /// The game is over, with nobody the winner: a mine was hit, or the tries ran out.
    Lost,
    Drawn,
}

impl Status {
    pub fn is_over(self) -> bool {
        !matches!(self, Self::ToMove(_))
    }
}

/// The state of a game, changed only by legal moves. It knows nothing of the terminal, of files
/// or of the clock, and stands without a record.
pub trait Position: Clone + Send + 'static {
    /// Printed into records and parsed from them, so a released notation never changes.
    type Move: Clone + PartialEq + Display + FromStr + Send + 'static;

    /// Makes a move, while the game is not over. An illegal one leaves the position as it was, and its
    /// error tells the player why.
    fn play(&mut self, made: &Self::Move) -> Result<(), Message>;

    /// Whose turn it is, or how the game ended. It is asked after every move, so it should be cheap.
    fn status(&self) -> Status;

    /// The position without what is hidden from `seat`: the mines, or the other side's secret. Once
    /// the game is over, nothing is. Views, hints and the computer get only this, so they can neither
    /// leak nor cheat. No move is ever played on it.
    fn seen_by(&self, _seat: Seat) -> Self {
        self.clone()
    }

    /// The moves that a result counts, which need not be all that were made.
    fn moves_counted(&self) -> u32;
}
