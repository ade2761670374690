//! What an engine has found out, kept as data until it is shown.

use std::sync::Arc;

use super::message::Message;

/// A finding that can be put to the player. The sentence and the marks on the board are both made
/// from the same data, so the one never claims what the other does not show.
///
/// `Marks` is the game's own type, which its view knows how to draw.
pub trait Explanation<Marks>: Send + Sync {
    /// What is said under the board, or printed by a command.
    fn sentence(&self) -> Sentence;

    /// What is marked on the board. The marks stay until the position changes.
    fn marks(&self) -> Marks;

    /// The step of the reasoning with this index, from 0: the next line of a proof, or the next disc of
    /// best play. There is none after the last.
    fn step(&self, _index: usize) -> Option<Explained<Marks>> {
        None
    }
}

/// Any of a game's explanations.
pub type Explained<Marks> = Arc<dyn Explanation<Marks>>;

/// A sentence without marks.
impl<Marks: Default> Explanation<Marks> for Sentence {
    fn sentence(&self) -> Sentence {
        self.clone()
    }

    fn marks(&self) -> Marks {
        Marks::default()
    }
}

/// Something said under the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub message: Message,
    pub tone: Tone,
}

/// What kind of news a sentence brings. The theme gives each a style.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    /// It can go unread.
    Quiet,
    Good,
    Warning,
    /// The program is waiting for something.
    Request,
}

impl Tone {
    pub fn says(self, message: impl Into<Message>) -> Sentence {
        Sentence {
            message: message.into(),
            tone: self,
        }
    }
}
