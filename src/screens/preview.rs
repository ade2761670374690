//! A small picture of a game with given settings, for the menu and the settings screen.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::games::Game;
use crate::games::reel::Reel;
use crate::model::record::Values;
use crate::screen::Context;
use crate::ui::canvas::Canvas;

#[derive(Default)]
pub struct Preview {
    subject: Option<(&'static str, Values)>,
    reel: Option<Box<dyn Reel>>,
}

impl Preview {
    /// A change of subject plays the sample's last move, and then rests.
    pub fn show(&mut self, game: &dyn Game, rules: Values, cx: &Context) {
        let subject = Some((game.profile().name, rules.clone()));
        if subject != self.subject {
            self.reel = game.sample(rules).and_then(|record| game.reel(record)).ok();
            if let (Some(reel), Some(_)) = (&mut self.reel, &self.subject) {
                reel.play_to(reel.record().moves.len(), cx);
            }
            self.subject = subject;
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.reel.as_ref()?.next_frame(now)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        if let Some(reel) = &mut self.reel {
            reel.draw_picture(canvas, area);
        }
    }
}
