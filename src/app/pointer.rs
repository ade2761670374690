//! Remembers what could be clicked and what was, so that a click acts on what the player saw.

use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};

use super::state::ScreenId;
use crate::screen::Button;
use crate::ui::target::Target;

/// Two clicks in one place within this time are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// What could be clicked when a screen was drawn.
#[derive(Default)]
pub struct ClickMap {
    pub screen: ScreenId,
    pub area: Rect,
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
}

impl ClickMap {
    pub fn hit(&self, position: Position) -> Option<Hit> {
        let mut targets = self.targets.iter();
        let (_, target) = targets.rfind(|(area, _)| area.contains(position))?;
        Some(Hit {
            screen: self.screen,
            target: target.clone(),
        })
    }
}

/// What lies under the pointer.
#[derive(Clone, PartialEq)]
pub struct Hit {
    screen: ScreenId,
    target: Target,
}

pub struct Click {
    pub time: Instant,
    pub position: Position,
    pub button: Button,
    pub hit: Hit,
}

impl Click {
    /// Whether this is the second half of a double click.
    fn repeats(&self, first: &Self) -> bool {
        // A hand may slip into the next cell between the two.
        let is_near = self.position.x.abs_diff(first.position.x) <= 1
            && self.position.y.abs_diff(first.position.y) <= 1;
        is_near && self.button == first.button && self.time < first.time + DOUBLE_CLICK
    }

    /// Whether something else has come under the pointer since an earlier click.
    fn finds_a_change_since(&self, earlier: &Self) -> bool {
        let is_same_place = self.position == earlier.position;
        self.hit.screen != earlier.hit.screen || (is_same_place && self.hit != earlier.hit)
    }
}

#[derive(Default)]
pub struct Pointer {
    shown: ClickMap,
    is_outdated: bool,
    last_click: Option<Click>,
}

impl Pointer {
    /// Called with each frame that is drawn for the player.
    pub fn show(&mut self, click_map: ClickMap) {
        self.shown = click_map;
        self.is_outdated = false;
    }

    /// The map of the frame that the player sees.
    pub fn shown(&self) -> &ClickMap {
        &self.shown
    }

    pub fn mark_outdated(&mut self) {
        self.is_outdated = true;
    }

    /// Whether the app has acted since the last frame was drawn.
    pub fn is_outdated(&self) -> bool {
        self.is_outdated
    }

    /// The click's target. The second half of a double click has none if the first half changed
    /// what is there, as by opening another screen.
    pub fn accept(&mut self, click: Click) -> Option<Target> {
        if let Some(last) = &self.last_click
            && click.repeats(last)
            && click.finds_a_change_since(last)
        {
            return None;
        }
        let target = click.hit.target.clone();
        self.last_click = Some(click);
        Some(target)
    }
}
