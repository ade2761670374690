//! What a click means.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

use crate::config::keymap::Action;

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// The same as the action's key.
    Action(Action),
    /// Comes to the screen as a click on this item.
    Item(Item),
}

impl Target {
    pub fn item(value: impl Value) -> Self {
        Self::Item(Item(Rc::new(value)))
    }
}

/// Something that a screen has drawn, as a value of that screen's own type: a cell, a column, a
/// row. No screen can take another's item for one of its own.
#[derive(Clone, Debug)]
pub struct Item(Rc<dyn Value>);

impl Item {
    /// The value, if it is of this type.
    pub fn get<T: Value + Copy>(&self) -> Option<T> {
        let value: &dyn Any = &*self.0;
        value.downcast_ref().copied()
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
