//! Turns events into input for the top screen: keys into actions, and clicks into targets.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_normalization::UnicodeNormalization;

use super::App;
use crate::config::keymap::{Action, Key};
use crate::screen::{Button, Input};
use crate::ui::controls::{Control, Keys};
use crate::ui::target::Target;

/// Two clicks in one place within this time are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Click(Position, Button),
    Wheel(Action),
    Paste(String),
}

/// Counts up whenever another screen comes to the top.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScreenId(u64);

impl ScreenId {
    pub fn advance(&mut self) {
        self.0 += 1;
    }
}

/// What could be clicked when a screen was drawn.
#[derive(Default)]
pub struct Frame {
    pub screen: ScreenId,
    pub area: Rect,
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
}

impl Frame {
    fn hit(&self, position: Position) -> Option<Hit> {
        let (_, target) = self
            .targets
            .iter()
            .rfind(|(area, _)| area.contains(position))?;
        Some(Hit {
            screen: self.screen,
            target: target.clone(),
        })
    }
}

/// What lies under the pointer.
#[derive(Clone, PartialEq)]
struct Hit {
    screen: ScreenId,
    target: Target,
}

struct Click {
    time: Instant,
    position: Position,
    button: Button,
    hit: Hit,
}

impl Click {
    /// Whether `next` is the second half of a double click, and has met something else.
    fn is_missed_by(&self, next: &Self) -> bool {
        // A hand may slip into the next cell between the two.
        let is_near = self.position.x.abs_diff(next.position.x) <= 1
            && self.position.y.abs_diff(next.position.y) <= 1;
        let has_changed = self.hit.screen != next.hit.screen
            || (self.position == next.position && self.hit != next.hit);
        next.time < self.time + DOUBLE_CLICK && self.button == next.button && is_near && has_changed
    }
}

#[derive(Default)]
pub struct Pointer {
    /// The frame that the player sees.
    shown: Frame,
    /// The app has acted since that frame was drawn.
    outdated: bool,
    last_click: Option<Click>,
}

impl Pointer {
    pub fn show(&mut self, frame: Frame) {
        self.shown = frame;
        self.outdated = false;
    }

    pub fn outdate(&mut self) {
        self.outdated = true;
    }
}

impl App {
    /// The key that came after an Esc, if `event` is an Alt-key that is bound to nothing.
    pub(super) fn key_after_esc(&self, event: &Event) -> Option<Key> {
        match *event {
            Event::Key(key) if !self.top().wants_key() && self.ui.keymap.pressed(key).is_none() => {
                key.after_esc()
            }
            _ => None,
        }
    }

    pub(super) fn interpret(
        &mut self,
        event: Event,
        controls: &[Control],
        now: Instant,
    ) -> Option<Input> {
        let is_offered = |action: &Action| {
            *action == Action::Redraw
                || controls
                    .iter()
                    .any(|control| control.actions().contains(action))
        };
        let takes_digits = controls
            .iter()
            .any(|control| matches!(control.keys, Keys::Digits(..)));
        match event {
            Event::Key(Key::INTERRUPT) => Some(Input::Action(Action::Quit)),
            Event::Key(key) if self.top().wants_key() => Some(Input::Key(key)),
            Event::Key(key) => {
                let digit = key
                    .symbol()
                    .and_then(digit)
                    .filter(|_| takes_digits)
                    .map(Input::Digit);
                let action = self
                    .ui
                    .keymap
                    .pressed(key)
                    .filter(is_offered)
                    .map(Input::Action);
                Some(digit.or(action).unwrap_or(Input::Key(key)))
            }
            Event::Paste(text) => {
                takes_digits.then(|| Input::Paste(text.nfkc().filter_map(digit).collect()))
            }
            _ if !self.ui.mouse => None,
            Event::Wheel(action) => Some(action).filter(is_offered).map(Input::Action),
            Event::Click(position, button) => match self.clicked_target(position, button, now)? {
                Target::Action(action) => (button == Button::Left).then_some(Input::Action(action)),
                Target::Item(item) => Some(Input::Click(item, button)),
            },
        }
    }

    /// A click acts on what the player saw under the pointer, and only if that is still there.
    fn clicked_target(
        &mut self,
        position: Position,
        button: Button,
        now: Instant,
    ) -> Option<Target> {
        let hit = self.pointer.shown.hit(position)?;
        if self.pointer.outdated {
            let mut unseen = Buffer::empty(self.pointer.shown.area);
            if self.render(&mut unseen, now).hit(position)? != hit {
                return None;
            }
        }
        let click = Click {
            time: now,
            position,
            button,
            hit,
        };
        if self
            .pointer
            .last_click
            .as_ref()
            .is_some_and(|last| last.is_missed_by(&click))
        {
            return None;
        }
        Some(self.pointer.last_click.insert(click).hit.target.clone())
    }
}

fn digit(symbol: char) -> Option<u8> {
    symbol.to_digit(10).map(|digit| digit as u8)
}
