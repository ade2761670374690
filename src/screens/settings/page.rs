//! What the settings screen needs of each of its pages.

use ratatui::layout::Rect;

use crate::model::explanation::Sentence;
use crate::model::message::Message;
use crate::screen::{Context, Input};
use crate::screens::preview;
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;

/// Some rows of settings.
pub trait Page {
    fn title(&self) -> Message;
    fn rows(&self) -> usize;
    fn controls(&self, row: usize) -> Vec<Control>;
    /// Gets every input while `row` is chosen, even one that is about to leave it.
    fn handle(&mut self, row: usize, input: Input, cx: &mut Context);
    fn draw_row(&self, row: usize, chosen: bool, canvas: &mut Canvas, area: Rect);
    fn explain(&self, row: usize) -> Sentence;

    /// `None` leaves the last picture in place.
    fn picture(&self) -> Option<preview::Subject> {
        None
    }

    fn wants_key(&self) -> bool {
        false
    }
}
