//! A small picture of a game with given settings, for the menu and the settings screen.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::config::Table;
use crate::model::record::Record;
use crate::play::{AnyGame, Playback};
use crate::screen::Context;
use crate::ui::canvas::Canvas;

/// What a picture is of.
#[derive(Clone)]
pub struct Subject {
    pub game: &'static dyn AnyGame,
    pub settings: Table,
}

#[derive(Default)]
pub struct Preview {
    /// The settings that are pictured, which also say which game it is.
    settings: Option<Table>,
    playback: Option<Box<dyn Playback>>,
}

impl Preview {
    /// A change of subject plays the sample's last move, and then rests.
    pub fn show(&mut self, Subject { game, settings }: Subject, cx: &Context) {
        if self.settings.as_ref() == Some(&settings) {
            return;
        }
        let sample = game.sample(&settings);
        self.playback = sample.and_then(|record| game.playback(record)).ok();
        let is_a_change = self.settings.replace(settings).is_some();
        if is_a_change && let Some(playback) = &mut self.playback {
            playback.play_to_the_end(cx);
        }
    }

    /// Shows a game as it stands.
    pub fn show_position(&mut self, game: &dyn AnyGame, record: &Record) {
        if self.playback.as_ref().is_none_or(|shown| {
            shown.record().id != record.id || shown.record().moves != record.moves
        }) {
            self.settings = None;
            self.playback = game.playback(record.clone()).ok();
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.playback.as_ref()?.board().next_frame(now)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        if let Some(playback) = &mut self.playback {
            playback.board_mut().draw_picture(canvas, area);
        }
    }
}
