//! What can be clicked, and what a click on it means.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

use ratatui::layout::{Position, Rect};

use crate::config::keymap::Action;

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// A click does the same as the action's key.
    Action(Action),
    /// Comes to the screen as a click on this item.
    Item(Item),
}

impl Target {
    pub fn item(value: impl Value) -> Self {
        Self::Item(Item(Rc::new(value)))
    }

    /// Whether the two are the same action, or items of one type.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Item(item), Self::Item(other)) => {
                item.as_any().type_id() == other.as_any().type_id()
            }
            _ => self == other,
        }
    }
}

/// A target with its place on the screen.
#[derive(Clone)]
pub struct Hotspot {
    pub area: Rect,
    pub target: Target,
    /// It is drawn in pixels, half a row above its area.
    pub is_raised: bool,
}

/// Something on the screen that can be clicked.
pub enum Clickable {
    One(Hotspot),
    /// Hundreds of tiles, whose hotspots are made only when the pointer is on one.
    Tiles {
        area: Rect,
        hotspot_at: Box<dyn Fn(Position) -> Hotspot>,
    },
}

impl Clickable {
    pub fn hotspot_at(&self, position: Position) -> Option<Hotspot> {
        match self {
            Self::One(hotspot) => hotspot.area.contains(position).then(|| hotspot.clone()),
            Self::Tiles { area, hotspot_at } => {
                area.contains(position).then(|| hotspot_at(position))
            }
        }
    }
}

/// The target under the pointer.
#[derive(Clone, PartialEq)]
pub struct Pointed {
    pub target: Target,
    pub press: Option<Press>,
}

impl Pointed {
    /// The item that is pointed at, if it is of this type.
    pub fn item<T: Value + Copy>(&self) -> Option<T> {
        match &self.target {
            Target::Item(item) => item.get(),
            Target::Action(_) => None,
        }
    }
}

/// What is being held down.
#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    Single,
    /// Both buttons are down, or the middle one.
    Chord,
}

/// Something that a screen has drawn, as a value of that screen's own type: a cell, a column, a
/// row. No screen can take another's item for one of its own.
#[derive(Clone, Debug)]
pub struct Item(Rc<dyn Value>);

impl Item {
    /// The value, if it is of this type.
    pub fn get<T: Value + Copy>(&self) -> Option<T> {
        self.as_any().downcast_ref().copied()
    }

    fn as_any(&self) -> &dyn Any {
        &*self.0
    }
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

/// Any type that can be compared.
pub trait Value: Any + Debug {
    /// Whether `other` is of the same type and equal. Asked to see if a target is still in place.
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + PartialEq> Value for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
