//! Follows the pointer and its buttons, so that a click acts on what the player saw.

use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};

use super::state::ScreenId;
use crate::screen::MouseButton;
use crate::ui::target::{Clickable, Hotspot, Pointed, Press, Target};

/// Two clicks in one place within this time are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// What could be clicked when a screen was drawn.
#[derive(Default)]
pub struct ClickMap {
    pub screen: ScreenId,
    pub area: Rect,
    /// Later ones lie on top.
    pub hotspots: Vec<Clickable>,
}

impl ClickMap {
    fn hotspot(&self, position: Position) -> Option<Hotspot> {
        self.hotspots
            .iter()
            .rev()
            .find_map(|it| it.hotspot_at(position))
    }

    pub fn hit(&self, position: Position) -> Option<Hit> {
        Some(Hit {
            screen: self.screen,
            target: self.hotspot(position)?.target,
        })
    }
}

/// What lies under the pointer.
#[derive(Clone, PartialEq)]
pub struct Hit {
    screen: ScreenId,
    target: Target,
}

/// A button that is down. The left and the right one together count as the middle one.
struct Hold {
    button: MouseButton,
    is_pair: bool,
    /// What it went down on.
    hit: Option<Hit>,
}

impl Hold {
    /// The button of a pair that is still down after `release`. It makes no click when it comes
    /// up, but the other one chords with it again.
    fn remainder(&self, release: Gesture) -> Option<Self> {
        let button = match release {
            Gesture::ReleaseRight => MouseButton::Left,
            _ => MouseButton::Right,
        };
        self.is_pair.then_some(Self {
            button,
            is_pair: false,
            hit: None,
        })
    }

    /// A press may slide from cell to cell, but not onto something else.
    fn reaches(&self, hit: &Hit) -> bool {
        let is_alike =
            |first: &Hit| first.screen == hit.screen && first.target.is_like(&hit.target);
        self.hit.as_ref().is_some_and(is_alike)
    }
}

pub struct Click {
    pub time: Instant,
    pub position: Position,
    pub button: MouseButton,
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
    /// Where the pointer is. It is `None` while the player is at the keys.
    position: Option<Position>,
    hold: Option<Hold>,
    /// What the frame on show has lit or sunk.
    shown_pointed: Option<Pointed>,
    last_click: Option<Click>,
}

impl Pointer {
    /// Takes note of what can be clicked in a frame that is drawn for the player.
    pub fn show(&mut self, click_map: ClickMap) {
        self.shown = click_map;
        self.shown_pointed = self.pointed(self.shown.screen);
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

    /// A pointer that was left on the board is not lit while the player uses the keys.
    pub fn rest(&mut self) {
        self.position.take_if(|_| self.hold.is_none());
    }

    /// Nothing is lit or held until the mouse is used again.
    pub fn forget(&mut self) {
        self.position = None;
        self.hold = None;
    }

    /// Says which button has made a click, if one has. The right one acts as it goes down, as
    /// Minesweeper players expect, and the others as they come up.
    pub fn follow(&mut self, position: Position, gesture: Gesture) -> Option<MouseButton> {
        self.position = Some(position);
        let hit = self.shown.hit(position);
        match gesture {
            Gesture::Press(pressed) => {
                let is_pair = self
                    .hold
                    .as_ref()
                    .is_some_and(|hold| hold.button != pressed);
                let button = if is_pair {
                    MouseButton::Middle
                } else {
                    pressed
                };
                self.hold = Some(Hold {
                    button,
                    is_pair,
                    hit,
                });
                (button == MouseButton::Right).then_some(button)
            }
            Gesture::Release | Gesture::ReleaseRight => {
                let hold = self.hold.take()?;
                self.hold = hold.remainder(gesture);
                (hold.button != MouseButton::Right && hold.reaches(&hit?)).then_some(hold.button)
            }
            Gesture::Drag => None,
            // The release may have come while another window had the mouse.
            Gesture::Hover => {
                self.hold = None;
                None
            }
        }
    }

    /// What the pointer is on, if the frame on show is one of `screen`.
    pub fn pointed(&self, screen: ScreenId) -> Option<Pointed> {
        let hit = self
            .shown
            .hit(self.position?)
            .filter(|hit| hit.screen == screen)?;
        let hold = self.hold.as_ref().filter(|hold| hold.reaches(&hit));
        let press = hold.and_then(|hold| match hold.button {
            MouseButton::Left => Some(Press::Single),
            MouseButton::Middle => Some(Press::Chord),
            MouseButton::Right => None,
        });
        let target = hit.target;
        Some(Pointed { target, press })
    }

    /// Whether the pointer has reached another target since the frame on show, or pressed one.
    pub fn has_moved_on(&self) -> bool {
        self.pointed(self.shown.screen) != self.shown_pointed
    }

    /// What to light in a new frame.
    pub fn hovered(&self, click_map: &ClickMap) -> Option<Hotspot> {
        click_map.hotspot(self.position?)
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A left click with Shift, Alt or Ctrl counts as the right button, for trackpads.
    Press(MouseButton),
    /// Any release that is not known to be the right button's. Not every terminal says whose it is.
    Release,
    ReleaseRight,
    Drag,
    /// A motion with no button down.
    Hover,
}
