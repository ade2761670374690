//! What the controller lends to its view to be drawn.

use ratatui::layout::{Rect, Size};

use super::Controller;
use crate::model::explanation::{Sentence, Tone};
use crate::play::game::Game;
use crate::play::view::View;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::game_layout::GameLayout;

impl<G: Game> Controller<G> {
    /// What to say under the board: a refusal, or else the coach's sentence.
    pub fn sentence(&self) -> Option<Sentence> {
        let refusal = self.refusal.clone();
        let warning = refusal.map(|reason| Tone::Warning.says(reason));
        warning.or_else(|| self.coach_tasks.sentence())
    }

    pub fn prompt(&self, ui: &Ui) -> Option<Sentence> {
        let situation = situation!(self);
        self.view.prompt(&situation, ui)
    }

    pub fn board_size(&self, room: Size) -> Size {
        G::View::size(&self.seen, room)
    }

    pub fn smallest_window(&self) -> Size {
        G::View::smallest_window(&self.seen)
    }

    /// Lays out `area`, and draws the empty panel.
    pub fn lay_out(&self, canvas: &mut Canvas, area: Rect) -> GameLayout {
        GameLayout::new(canvas, area, G::View::STYLE.sentence_rows, |room| {
            self.board_size(room)
        })
    }

    pub fn draw_board(&mut self, canvas: &mut Canvas, area: Rect) {
        let situation = situation!(self);
        let elapsed = self.animation.elapsed(canvas.now);
        self.view.draw(&situation, canvas, area, elapsed);
    }

    pub fn draw_panel(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        let situation = situation!(self);
        self.view.draw_panel(&situation, canvas, layout);
    }
}
