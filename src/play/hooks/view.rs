//! What a game supplies to be seen and steered.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::coach::Coach;
use crate::config::keymap::Action;
use crate::model::explanation::Sentence;
use crate::model::message::{Message, msg};
use crate::model::position::Position;
use crate::model::seating::Seating;
use crate::screen::{Input, SMALLEST_WINDOW};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;
use crate::ui::game_layout::GameLayout;
use crate::ui::list::Viewport;
use crate::ui::theme::Role;

pub type PositionOf<V> = <<V as View>::Coach as Coach>::Position;
type Move<V> = <PositionOf<V> as Position>::Move;
type Marks<V> = <<V as View>::Coach as Coach>::Marks;
type Overlay<V> = <<V as View>::Coach as Coach>::Overlay;

/// Draws a position, and turns input into moves. It owns the cursor, the scrolling and what is
/// half entered; the position and the marks are lent to it, and it never makes a move itself.
pub trait View: Sized + 'static {
    /// The coach whose positions, marks and analysis it draws.
    type Coach: Coach;

    const STYLE: ViewStyle = ViewStyle::PLAIN;

    /// A view for watching, without a cursor.
    fn new(position: &PositionOf<Self>) -> Self;

    /// How much of `room` the board takes. Asked before every draw.
    fn size(position: &PositionOf<Self>, room: Size) -> Size;

    /// In a smaller window, the player is asked to enlarge it.
    fn smallest_window(_position: &PositionOf<Self>) -> Size {
        SMALLEST_WINDOW
    }

    /// Draws the board in an area of its [size](Self::size), with a target on all that can be
    /// clicked. `elapsed` is the time since the last move, for as long as that is animated.
    fn draw(
        &mut self,
        situation: &Situation<Self>,
        canvas: &mut Canvas,
        area: Rect,
        elapsed: Option<Duration>,
    );

    /// Draws the part of the analysis or of an explanation that belongs in the panel. It takes rows
    /// from the top of what is left, and a review lists its moves in the rest.
    fn draw_panel(&self, _situation: &Situation<Self>, _canvas: &mut Canvas, _: &mut GameLayout) {}

    /// How a review lists a move. `None` for one that it passes over, such as a flag.
    fn label(before: &PositionOf<Self>, made: &Move<Self>) -> Option<MoveLabel> {
        Some(MoveLabel {
            number: before.moves_counted() + 1,
            text: msg!("verbatim", text = made.to_string()),
        })
    }

    /// The move under the cursor, to be explained, or for a hint to be near it.
    fn cursor(&self) -> Option<Move<Self>> {
        None
    }

    /// Says where the cursor is and what is there, in up to 13 and 7 columns, for someone who cannot see it.
    fn under_cursor(&self, _position: &PositionOf<Self>) -> Option<[Message; 2]> {
        None
    }

    /// The board's own keys, with hint, explain and analysis if it has them. Only these reach `interpret`.
    fn controls(&self, position: &PositionOf<Self>) -> Vec<Control>;

    /// Says what an input means. Called only when a person may move, except for
    /// [arrows](ViewStyle::arrows_only_steer): anything else waits until the computer has moved.
    fn interpret(&mut self, input: &Input, situation: &Situation<Self>) -> Intent<Move<Self>>;

    /// What to say under the board when the coach has nothing to say.
    fn prompt(&self, _situation: &Situation<Self>, _ui: &Ui) -> Option<Sentence> {
        None
    }

    /// Brings a move that has just been made into view, and says for how long it is animated.
    fn follow(&mut self, _position: &PositionOf<Self>, _made: &Move<Self>) -> Duration {
        Duration::ZERO
    }

    /// Moves the cursor or the scrolling, when something other than the player's input calls for it.
    fn aim(&mut self, _position: &PositionOf<Self>, _cue: Cue<Self>) {}
}

/// How the shared layer frames a view.
pub struct ViewStyle {
    /// The rows that the game's sentences need at 80 columns.
    pub sentence_rows: u16,
    /// The id of the footer's words for walking through an explanation.
    pub walk_label: &'static str,
    /// What stands for each seat in the list of moves, and in the graph of who was winning.
    pub badges: Option<[Badge; 2]>,
    /// The arrows only move the cursor, and so need not wait for the computer.
    pub arrows_only_steer: bool,
}

impl ViewStyle {
    pub const PLAIN: Self = Self {
        sentence_rows: 2,
        walk_label: "key-walk",
        badges: None,
        arrows_only_steer: true,
    };
}

/// A reason for a view to move its cursor, or to scroll.
pub enum Cue<'a, V: View> {
    /// The player is to make moves, or to explore a review. `notes` are those last given in an
    /// [`Intent::Note`], when a game is resumed.
    TakeCursor { notes: &'a str },
    /// There was an undo or a jump, so whatever was entered for the old position is void.
    Rewound,
    /// A review is about this move, which was made next from the position.
    NextMove(&'a Move<V>),
    /// An explanation with these marks has appeared.
    Explanation(&'a Marks<V>),
    /// The player is looking around a finished board that does not fit.
    Scroll(Action),
    /// In a replay, the mouse has come to the cell in this column and row.
    Pointer(u8, u8),
}

/// All that a view is lent.
pub struct Situation<'a, V: View> {
    /// The position [as it is seen](Position::seen_by) from the seat at the keys.
    pub position: &'a PositionOf<V>,
    pub seating: Seating,
    /// The board waits for the computer or a friend, which it never does in a review.
    pub is_opponents_turn: bool,
    /// The game was given up, so `position` has what was hidden, and that is to be shown.
    pub is_revealed: bool,
    pub marks: &'a Marks<V>,
    /// The analysis is switched on, though its overlay may not have come yet.
    pub is_analysing: bool,
    pub overlay: Option<&'a Overlay<V>>,
    pub viewport: &'a Viewport,
}

/// A move in the list of a review.
pub struct MoveLabel {
    /// The move's number as the player counts them, from 1.
    pub number: u32,
    /// Up to 8 columns, or 4 in a game whose two seats have [badges](ViewStyle::badges).
    pub text: Message,
}

/// What the player meant by an input.
pub enum Intent<Move> {
    /// It is not the board's business: a hint, say.
    Pass,
    /// Only the cursor moved, and the coach's sentence still applies.
    Steer,
    /// The player has moved on, and the coach's sentence gives way to the prompt.
    Dismiss,
    Play(Move),
    /// Several moves for one key. They are made only in play.
    PlayEach(Vec<Move>),
    /// A move that must wait for the game's screen to prepare the position, as by dealing.
    Hold(Move),
    /// It makes no sense, for this reason.
    Refuse(Message),
    /// It does nothing for this reason, and yet counts as a click.
    Waste(Message),
    /// It does nothing, and counts as a click without a word.
    Idle,
    /// The idle click before it was only the first half of this input, and so does not count.
    SecondHalf(Box<Self>),
    /// The player's own jottings now read like this, and are to be saved.
    Note(String),
}

/// A letter in a colour.
#[derive(Clone, Copy)]
pub struct Badge {
    pub letter: &'static str,
    pub role: Role,
}
