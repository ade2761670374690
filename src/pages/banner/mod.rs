//! The large words over a result, and how they celebrate.

mod confetti;

use std::time::Duration;

use ratatui::layout::Rect;

use super::logo;
use crate::model::medal::Medal;
use crate::model::message::{Message, msg};
use crate::screen::Animation;
use crate::ui::canvas::Canvas;
use crate::ui::lettering::{Lettering, spaced};
use crate::ui::medals;
use crate::ui::theme::Role;

/// The share of a celebration in which the letters appear.
const LETTERS_APPEAR: f32 = 0.3;
/// How often the colours run through the letters of a record or a medal.
const COLOUR_STEPS: f32 = 14.0;

/// How a result feels.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Medal(Medal),
    Record,
    Win,
    Draw,
    Loss,
}

impl Mood {
    pub fn is_a_win(self) -> bool {
        !matches!(self, Self::Draw | Self::Loss)
    }

    fn is_a_feat(self) -> bool {
        matches!(self, Self::Medal(_) | Self::Record)
    }

    pub fn ink(self) -> Role {
        match self {
            Self::Medal(medal) => medals::role(medal),
            Self::Record => Role::Warn,
            Self::Win => Role::Good,
            Self::Draw => Role::Accent,
            Self::Loss => Role::Bad,
        }
    }

    pub fn highlight(self) -> Role {
        match self {
            Self::Medal(_) | Self::Record => Role::Cursor,
            Self::Win => Role::Success,
            Self::Draw => Role::Selected,
            Self::Loss => Role::Alert,
        }
    }

    pub fn celebration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Medal(_) => 2000,
            Self::Record => 1500,
            Self::Win => 900,
            Self::Draw | Self::Loss => 0,
        })
    }

    /// The id of the banner's words, unless the result has better ones.
    pub fn words(self) -> &'static str {
        match self {
            Self::Medal(Medal::Bronze) => "banner-bronze",
            Self::Medal(Medal::Silver) => "banner-silver",
            Self::Medal(Medal::Gold) => "banner-gold",
            Self::Record => "banner-record",
            Self::Win => "banner-won",
            Self::Draw => "banner-draw",
            Self::Loss => "banner-lost",
        }
    }
}

pub struct Banner<'a> {
    pub words: &'a str,
    pub mood: Mood,
    pub celebration: &'a Animation,
}

impl Banner<'_> {
    /// Draws the words in `rows`, as large as they fit. Confetti falls on whatever is blank of `page`, so
    /// all else is drawn first.
    pub fn draw(&self, canvas: &mut Canvas, rows: Rect, page: Rect) {
        let Self { words, mood, .. } = *self;
        let elapsed = self.celebration.elapsed(canvas.now);
        let done = elapsed.map(|time| time.div_duration_f32(mood.celebration()));
        let ink = |index: usize| match done {
            Some(done) if index as f32 > words.len() as f32 * done / LETTERS_APPEAR => None,
            Some(done) if mood.is_a_feat() => {
                Some(logo::colour(index + (COLOUR_STEPS * (1.0 - done)) as usize))
            }
            _ => Some(mood.ink()),
        };
        let written = match Lettering::fit(words, rows.as_size(), canvas.ui.ascii) {
            Some(lettering) => lettering.draw(canvas, rows, ink),
            None => canvas.centre(rows, &format!("  {}  ", spaced(words)), mood.highlight()),
        };
        if mood.is_a_win() {
            let spacing = if mood.is_a_feat() { 4 } else { 12 };
            match done {
                Some(done) => confetti::draw_falling(canvas, page, 4 * spacing, done),
                None => confetti::draw_resting(canvas, rows, written, spacing),
            }
        }
    }
}

/// Says in plain words that a medal has been earned.
pub fn medal_news(medal: Medal) -> Message {
    msg!(
        "result-medal",
        stars = medals::stars(Some(medal)),
        medal = medal.label()
    )
}
