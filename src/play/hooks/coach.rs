//! What a game's engine is asked, and how it answers.

use crate::model::explanation::Explained;
use crate::model::judgement::Judgement;
use crate::model::line::TimedLine;
use crate::model::message::Message;
use crate::model::position::Position;
use crate::model::seating::Computer;
use crate::support::stop::Stop;

type Move<C> = <<C as Coach>::Position as Position>::Move;

/// A judgement that still has its game's explanation.
pub type Judged<Marks> = Judgement<Explained<Marks>>;

/// Takes an explanation to the screen.
pub type Show<'a, Marks> = &'a mut dyn FnMut(Explained<Marks>);

/// The engine of one game, made once for that game and shared by all the questions about it.
///
/// Each `seen` is a position [as one seat sees it](Position::seen_by). Every method with a [`Stop`] runs on another thread. It has a budget of work of its own, and
/// returns early once the flag is raised; whatever it then answers is thrown away.
pub trait Coach: Send + Sync + 'static {
    type Position: Position;
    /// What its explanations put on the board. The default is nothing.
    type Marks: Default + 'static;
    /// What the analysis shows.
    type Overlay: Send + 'static;

    /// Weighs a question before it is asked, so that a player who gets no help keeps a ranked game.
    /// `about` is the move to explain, and is `None` for a hint or the analysis.
    fn worth_of_help(&self, _seen: &Self::Position, _about: Option<&Move<Self>>) -> HelpWorth {
        HelpWorth::Something
    }

    /// The hint, when the player asks for one. `cursor` is the move that the player is looking at.
    /// Every call of `show` replaces the last, so the move can be named before its reasons are known.
    fn advise(
        &self,
        seen: Self::Position,
        cursor: Option<Move<Self>>,
        stop: &Stop,
        show: Show<Self::Marks>,
    );

    /// What there is to say of one move, which the player points at and has not made. It need not
    /// be legal. `show` works as it does for a hint.
    fn explain(
        &self,
        _seen: Self::Position,
        _about: Move<Self>,
        _: &Stop,
        _show: Show<Self::Marks>,
    ) {
    }

    /// The analysis, for each position while it is on. Every call of `show` replaces the last, so
    /// a slow one can be shown as it grows.
    fn overlay(&self, _seen: Self::Position, _stop: &Stop, _show: &mut dyn FnMut(Self::Overlay)) {}

    /// Whether the analysis still holds after a move that tells the player nothing.
    fn keeps_overlay(_made: &Move<Self>) -> bool {
        false
    }

    /// The computer's move, whenever it is in the seat that is to move.
    fn reply(
        &self,
        _seen: Self::Position,
        _: Computer,
        _: &Stop,
    ) -> Option<Reply<Move<Self>, Self::Marks>> {
        None
    }

    /// Judges the moves of a game for a review, and passes over those that call for no judgement.
    /// The whole review has one budget, and past it the verdict is `Unknown`. In any order, a move
    /// may be reported again, with a judgement that takes the place of the first.
    fn judge(
        &self,
        game: &TimedLine<Self::Position>,
        order: ReviewOrder,
        stop: &Stop,
        report: &mut dyn FnMut(Judged<Self::Marks>),
    );

    /// What decided a finished game. Asked by the result screen, and by a review as it opens.
    fn takeaway(&self, _: &TimedLine<Self::Position>, _: &Stop) -> Option<Takeaway<Self::Marks>> {
        None
    }
}

/// What an answer of the coach could give the player.
#[derive(PartialEq)]
pub enum HelpWorth {
    /// This game has no hints and no analysis, for this reason.
    Unavailable(Message),
    /// The answer could only repeat the rules, or what is in view.
    Nothing,
    Something,
}

/// Whether the coach must keep what one side hides from the other.
#[derive(Clone, Copy, PartialEq)]
pub enum Secrets {
    /// Two people are playing and both see the screen, so no answer may give a secret away.
    Kept,
    Open,
}

/// The one thing to learn from a game.
pub struct Takeaway<Marks> {
    /// The index of the move that decided the game, where the review opens.
    pub index: Option<usize>,
    /// What to say of it. Its marks go on the final position.
    pub explanation: Explained<Marks>,
}

pub enum Reply<Move, Marks> {
    Move(Move),
    /// What the player has told the computer leaves it no move, until the player puts that right.
    Stuck(Explained<Marks>),
}

/// The order in which a review needs its judgements.
#[derive(Clone, Copy, PartialEq)]
pub enum ReviewOrder {
    /// They are printed as they come.
    FirstToLast,
    /// The screen sorts them, so the engine's quickest order will do.
    Any,
}
