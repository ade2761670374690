//! What can be asked of a controller without knowing its game: showing it, and going through it.

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::{Controller, Mode};
use crate::config::keymap::Action;
use crate::model::explanation::{Sentence, Tone};
use crate::play::hooks::game::Game;
use crate::play::hooks::view::{Cue, View};
use crate::screen::{Animation, Context};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::game_layout::GameLayout;
use crate::ui::list::Viewport;
use crate::ui::theme::Role;

pub trait AnyController {
    /// What to say under the board: a refusal, or else the coach's sentence.
    fn sentence(&self) -> Option<Sentence>;
    fn prompt(&self, ui: &Ui) -> Option<Sentence>;
    /// How much of `room` the board takes, or would need if it has to scroll.
    fn board_size(&self, room: Size) -> Size;
    fn smallest_window(&self) -> Size;
    /// Lays out `area`, and draws the empty panel.
    fn lay_out(&self, canvas: &mut Canvas, area: Rect) -> GameLayout;
    fn draw_board(&mut self, canvas: &mut Canvas, area: Rect);
    /// Adds the coach's part of the panel.
    fn draw_panel(&self, canvas: &mut Canvas, layout: &mut GameLayout);
    /// Adds to the panel what is under the cursor.
    fn describe_cursor(&self, canvas: &mut Canvas, layout: &mut GameLayout);
    fn finish_animation(&mut self);
    fn next_frame(&self, now: Instant) -> Option<Instant>;
    /// Goes to the position after `depth` moves, and brings the last of them into view.
    fn seek(&mut self, depth: usize);
    /// Goes there with the last of them animated.
    fn play_to(&mut self, depth: usize, cx: &Context);
    /// Shows all that is hidden, for a game that was given up.
    fn reveal(&mut self);
    fn scroll(&mut self, action: Action);
    fn scroll_to(&mut self, viewport: Viewport);
    fn show_pointer(&mut self, x: u8, y: u8);

    /// Draws the board, with an empty panel beside it.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> GameLayout {
        let layout = self.lay_out(canvas, area);
        self.draw_board(canvas, layout.board);
        layout
    }

    /// Draws the board alone, in the middle of `area`.
    fn draw_picture(&mut self, canvas: &mut Canvas, area: Rect) {
        self.draw_board(canvas, centred(area, self.board_size(area.as_size())));
    }
}

impl<G: Game> AnyController for Controller<G> {
    fn sentence(&self) -> Option<Sentence> {
        let warning = self
            .refusal
            .clone()
            .map(|reason| Tone::Warning.says(reason));
        warning.or_else(|| self.coach_tasks.sentence())
    }

    fn prompt(&self, ui: &Ui) -> Option<Sentence> {
        self.view.prompt(&situation!(self), ui)
    }

    fn board_size(&self, room: Size) -> Size {
        G::View::size(&self.seen, room)
    }

    fn smallest_window(&self) -> Size {
        G::View::smallest_window(&self.seen)
    }

    fn lay_out(&self, canvas: &mut Canvas, area: Rect) -> GameLayout {
        GameLayout::new(canvas, area, G::View::STYLE.sentence_rows, |room| {
            self.board_size(room)
        })
    }

    fn draw_board(&mut self, canvas: &mut Canvas, area: Rect) {
        let (hotspots_before, focus_before) = (canvas.hotspots.len(), canvas.focus);
        let elapsed = self.animation.elapsed(canvas.now);
        let situation = situation!(self);
        self.view.draw(&situation, canvas, area, elapsed);
        if self.mode == Mode::Watch {
            canvas.hotspots.truncate(hotspots_before);
            canvas.focus = focus_before;
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        self.view.draw_panel(&situation!(self), canvas, layout);
    }

    fn describe_cursor(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        if let Some([place, content]) = self.view.under_cursor(&self.seen) {
            let row = layout.next_row();
            canvas.left(row, &canvas.say(place), Role::Dim);
            // The rows below must not move with the length of the words.
            let row = if row.width >= 21 {
                row
            } else {
                layout.next_row()
            };
            canvas.right(row, &canvas.say(content), Role::Dim);
        }
    }

    fn finish_animation(&mut self) {
        self.animation = Animation::default();
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.animation.next_frame(now)
    }

    fn seek(&mut self, depth: usize) {
        self.rewind(depth);
        if let Some(last) = self.tree.played().last() {
            self.view.follow(&self.seen, last);
        } else if !self.has_cursor {
            self.view = G::View::new(&self.seen);
        }
    }

    fn play_to(&mut self, depth: usize, cx: &Context) {
        self.seek(depth.saturating_sub(1));
        if depth > 0 {
            self.step_forward(cx);
            self.events.clear();
        }
    }

    fn reveal(&mut self) {
        self.seen = self.position.clone();
        self.is_revealed = true;
    }

    fn scroll(&mut self, action: Action) {
        self.view.aim(&self.seen, Cue::Scroll(action));
    }

    fn scroll_to(&mut self, viewport: Viewport) {
        self.viewport = viewport;
    }

    fn show_pointer(&mut self, x: u8, y: u8) {
        self.view.aim(&self.seen, Cue::Pointer(x, y));
    }
}
