//! A position on screen.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::rules::Rules;
use crate::config::keymap::Action;
use crate::model::message::Message;
use crate::screen::{Animation, Context, SMALLEST_WINDOW};
use crate::ui::canvas::Canvas;
use crate::ui::game_layout::{Fact, GameLayout};

pub type Move<V> = <<V as View>::Rules as Rules>::Move;

/// Draws a game's board. It holds the cursor, marks and scrolling, and never the position.
pub trait View: Default + 'static {
    type Rules: Rules;
    /// Whether a review is clearer on the position before a move than on the one after.
    const REVIEWS_BEFORE: bool = false;

    /// How much of `room` the board takes.
    fn size(state: &Self::Rules, room: Size) -> Size;

    fn smallest_window(_state: &Self::Rules) -> Size {
        SMALLEST_WINDOW
    }

    /// `elapsed` is the time since the last move, while its animation runs.
    fn draw(
        &mut self,
        state: &Self::Rules,
        canvas: &mut Canvas,
        area: Rect,
        elapsed: Option<Duration>,
    );

    /// Brings the move just made into view, clears old marks, and says how long it animates.
    fn follow(&mut self, state: &Self::Rules, made: &Move<Self>) -> Duration;

    /// Marks a reviewed move, and a better one.
    fn point_out(&mut self, made: &Move<Self>, better: Option<&Move<Self>>);

    /// Looks around a board that does not fit.
    fn scroll(&mut self, _state: &Self::Rules, _action: Action) {}

    /// The result in a word or two.
    fn headline(state: &Self::Rules) -> Option<Message>;

    /// For the result, besides the time.
    fn facts(state: &Self::Rules, ms: u64) -> Vec<Fact>;

    /// How the game went, without giving its solution away.
    fn share(_state: &Self::Rules) -> Option<Message> {
        None
    }
}

pub struct Scene<V: View> {
    pub state: V::Rules,
    pub view: V,
    pub animation: Animation,
}

impl<V: View> Scene<V> {
    pub fn new(state: V::Rules, last: Option<&str>) -> Self {
        let mut scene = Self {
            state,
            view: V::default(),
            animation: Animation::default(),
        };
        scene.follow(last);
        scene
    }

    /// Turns the view to the last move, given in its notation, without an animation.
    pub fn follow(&mut self, last: Option<&str>) {
        self.animation = Animation::default();
        if let Some(made) = last.and_then(|text| text.parse().ok()) {
            self.view.follow(&self.state, &made);
        }
    }

    pub fn play(&mut self, made: &Move<V>, cx: &Context) -> Result<(), Message> {
        self.state.play(made)?;
        self.animation = cx.animate(self.view.follow(&self.state, made));
        Ok(())
    }

    pub fn stage(&self, canvas: &mut Canvas, area: Rect) -> GameLayout {
        GameLayout::new(canvas, area, |room| V::size(&self.state, room))
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.view.draw(
            &self.state,
            canvas,
            area,
            self.animation.elapsed(canvas.now),
        );
    }
}
