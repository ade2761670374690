//! A game in play, with its tries in the panel.

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::game::HitAndBlow;
use crate::play::{Extras, Session};
use crate::screen::{Context, Heading, Input, Screen};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;
use crate::ui::game_layout::Fact;

pub struct HitAndBlowScreen(pub Session<HitAndBlow>);

impl Screen for HitAndBlowScreen {
    fn heading(&self, ui: &Ui) -> Heading {
        self.0.heading(ui)
    }

    fn controls(&self) -> Vec<Control> {
        self.0.controls()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.0.handle(input, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.tick(cx);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.0.deadline(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let game = self.0.position();
        let used = game.side(game.coached_seat()).guesses;
        let tries = match self.0.settings().limit() {
            Some(limit) => format!("{used}/{limit}"),
            None => used.to_string(),
        };
        let extras = Extras {
            counter: Some(Fact::new("fact-tries", tries)),
            ..Extras::default()
        };
        self.0.draw_with(canvas, area, extras);
    }

    fn smallest_window(&self) -> Size {
        self.0.smallest_window()
    }
}
