//! What the settings screen needs of each of its pages.

use crate::model::explanation::Sentence;
use crate::model::message::Message;
use crate::pages::preview;
use crate::screen::{Context, Input};
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;
use crate::ui::list::ListRow;

/// Some rows of settings. The screen keeps track of which row is chosen, and passes its index.
pub trait Section {
    /// The text on its tab.
    fn title(&self) -> Message;

    /// At least one.
    fn row_count(&self) -> usize;

    /// The keys that work while `row` is chosen, other than up and down.
    fn controls(&self, row: usize) -> Vec<Control>;

    /// Gets every input while `row` is chosen, even one that is about to leave it.
    fn handle(&mut self, row: usize, input: Input, cx: &mut Context);

    /// Called for each row in view. The chosen one is highlighted already.
    fn draw_row(&self, canvas: &mut Canvas, row: ListRow);

    /// What to say under the list while `row` is chosen.
    fn explain(&self, row: usize) -> Sentence;

    /// What to show beside the list. Asked before each draw; `None` leaves the last in place.
    fn picture(&self) -> Option<preview::Subject> {
        None
    }

    /// Whether the next key should come as [`Input::Key`], whatever it is bound to.
    fn wants_key(&self) -> bool {
        false
    }
}
