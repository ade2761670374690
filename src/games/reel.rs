//! A record that can be wound to any move and shown, whichever game it is of.

use std::time::Instant;

use jiff::Timestamp;
use ratatui::layout::{Rect, Size};

use super::review::Remark;
use super::rules::{self, Rules};
use super::scene::{Scene, View};
use crate::config::keymap::Action;
use crate::model::message::Message;
use crate::model::record::{Ending, Record};
use crate::screen::{Animation, Context};
use crate::ui::canvas::{Canvas, centred};
use crate::ui::game_layout::{Fact, GameLayout};

/// What there is to say of a record's last position.
pub struct Account {
    pub headline: Option<Message>,
    pub facts: Vec<Fact>,
    pub share: Option<Message>,
    pub unranked: Option<Message>,
    /// How many moves an undo would leave.
    pub undo_point: Option<usize>,
}

/// It starts at the end of its record.
pub trait Reel {
    fn record(&self) -> &Record;
    fn account(&self) -> Account;
    /// The result that the record gets if it ends where the reel stands.
    fn ending(&self, finished: Timestamp) -> Ending;
    fn smallest_window(&self) -> Size;

    /// Shows the position after `count` moves.
    fn seek(&mut self, count: usize);
    /// The same, with the last of them animated.
    fn play_to(&mut self, count: usize, cx: &Context);
    /// Shows the position that a remark is about, with its marks.
    fn show(&mut self, remark: &Remark);
    fn scroll(&mut self, action: Action);
    fn finish_animation(&mut self);
    fn next_frame(&self, now: Instant) -> Option<Instant>;

    /// Draws the board, with an empty panel beside it.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> GameLayout;
    /// Draws the board alone, and not to be clicked.
    fn draw_picture(&mut self, canvas: &mut Canvas, area: Rect);
}

pub fn open<V: View>(mut record: Record) -> Result<Box<dyn Reel>, Message> {
    let state = rules::validate(&record)?;
    record.variant = rules::variant(&state, &record);
    let scene = Scene::<V>::new(state, record.moves.last().map(|timed| &*timed.text));
    Ok(Box::new(Wound {
        count: record.moves.len(),
        record,
        scene,
    }))
}

struct Wound<V: View> {
    record: Record,
    scene: Scene<V>,
    count: usize,
}

impl<V: View> Wound<V> {
    fn notation(&self, index: Option<usize>) -> Option<String> {
        Some(self.record.moves.get(index?)?.text.clone())
    }

    fn without_targets<T>(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas) -> T) -> T {
        let before = canvas.targets.len();
        let drawn = draw(canvas);
        canvas.targets.truncate(before);
        drawn
    }
}

impl<V: View> Reel for Wound<V> {
    fn record(&self) -> &Record {
        &self.record
    }

    fn account(&self) -> Account {
        let replayed = (self.count < self.record.moves.len())
            .then(|| rules::validate(&self.record).ok())
            .flatten();
        let last = replayed.as_ref().unwrap_or(&self.scene.state);
        Account {
            headline: V::headline(last),
            facts: V::facts(last, self.record.ms),
            share: V::share(last),
            unranked: rules::unranked(last, &self.record),
            undo_point: rules::undo_point::<V::Rules>(&self.record),
        }
    }

    fn ending(&self, finished: Timestamp) -> Ending {
        rules::ending(&self.scene.state, &self.record, finished)
    }

    fn smallest_window(&self) -> Size {
        V::smallest_window(&self.scene.state)
    }

    fn seek(&mut self, count: usize) {
        let count = count.min(self.record.moves.len());
        if count != self.count
            && let Ok(state) = rules::replay(&self.record, count, |_, _, _| {})
        {
            (self.scene.state, self.count) = (state, count);
        }
        if count == 0 {
            self.scene.view = V::default();
        }
        self.scene
            .follow(self.notation(count.checked_sub(1)).as_deref());
    }

    fn play_to(&mut self, count: usize, cx: &Context) {
        self.seek(count.saturating_sub(1));
        let made = self
            .notation(count.checked_sub(1))
            .and_then(|text| text.parse::<<V::Rules as Rules>::Move>().ok());
        if made.is_some_and(|made| self.scene.play(&made, cx).is_ok()) {
            self.count = count;
        }
    }

    fn show(&mut self, remark: &Remark) {
        self.seek(remark.index + usize::from(!V::REVIEWS_BEFORE));
        if let Some(made) = self
            .notation(Some(remark.index))
            .and_then(|text| text.parse().ok())
        {
            let better = remark.better.as_ref().and_then(|text| text.parse().ok());
            self.scene.view.point_out(&made, better.as_ref());
        }
    }

    fn scroll(&mut self, action: Action) {
        self.scene.view.scroll(&self.scene.state, action);
    }

    fn finish_animation(&mut self) {
        self.scene.animation = Animation::default();
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.scene.animation.next_frame(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> GameLayout {
        let stage = self.scene.stage(canvas, area);
        Self::without_targets(canvas, |canvas| self.scene.draw(canvas, stage.board));
        stage
    }

    fn draw_picture(&mut self, canvas: &mut Canvas, area: Rect) {
        let board = centred(area, V::size(&self.scene.state, area.as_size()));
        Self::without_targets(canvas, |canvas| self.scene.draw(canvas, board));
    }
}
