//! A game in play, with its tries in the panel.

use ratatui::layout::Rect;

use super::game::HitAndBlow;
use super::sharing::draw_challenger;
use crate::play::{Extras, GameScreen, Session};
use crate::ui::canvas::Canvas;
use crate::ui::game_layout::{Fact, GameLayout};

pub struct HitAndBlowScreen(pub Session<HitAndBlow>);

impl GameScreen for HitAndBlowScreen {
    type Game = HitAndBlow;

    fn session(&self) -> &Session<HitAndBlow> {
        &self.0
    }

    fn session_mut(&mut self) -> &mut Session<HitAndBlow> {
        &mut self.0
    }

    fn draw_with_extras(&mut self, canvas: &mut Canvas, area: Rect) {
        let game = self.0.position();
        let used = game.side(game.coached_seat()).guesses;
        let tries = match self.0.settings().limit() {
            Some(limit) => format!("{used}/{limit}"),
            None => used.to_string(),
        };
        let (challenger, length) = (self.0.challenger().cloned(), game.space.length);
        let draw_status = |canvas: &mut Canvas, layout: &mut GameLayout| {
            if let Some(challenger) = &challenger {
                draw_challenger(challenger, used, length, canvas, layout);
            }
        };
        let extras = Extras {
            status: Some(&draw_status),
            counter: Some(Fact::new("fact-tries", tries)),
            ..Extras::default()
        };
        self.0.draw_with(canvas, area, extras);
    }
}
