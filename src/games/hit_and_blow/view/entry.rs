//! The row that the player is filling in, by typing or with the arrows.

use std::ops::RangeInclusive;

use crate::config::keymap::Action;
use crate::ui::list::cycle;

#[derive(Clone)]
pub struct Entry {
    pub slots: Vec<Option<u8>>,
    /// Where the next digit goes, which is past the end once the last has been typed.
    next: usize,
    values: RangeInclusive<u8>,
    /// A full row that was suggested, explained or refused gives way to whatever is typed next.
    pub replaceable: bool,
}

impl Entry {
    pub fn new(length: u8, values: RangeInclusive<u8>) -> Self {
        Self {
            slots: vec![None; length.into()],
            next: 0,
            values,
            replaceable: false,
        }
    }

    pub fn cursor(&self) -> usize {
        self.next.min(self.slots.len() - 1)
    }

    pub fn point_at(&mut self, slot: usize) {
        self.next = slot.min(self.slots.len() - 1);
    }

    /// Says whether there was room.
    pub fn type_digit(&mut self, digit: u8) -> bool {
        if std::mem::take(&mut self.replaceable) && self.next == self.slots.len() {
            self.slots.fill(None);
            self.next = 0;
        }
        let Some(slot) = self.slots.get_mut(self.next) else {
            return false;
        };
        *slot = Some(digit);
        self.next += 1;
        true
    }

    pub fn fill(&mut self, digits: impl Iterator<Item = u8>) {
        self.slots = digits.map(Some).collect();
        self.next = self.slots.len();
        self.replaceable = true;
    }

    pub fn edit(&mut self, action: Action) {
        let cursor = self.cursor();
        self.point_at(match action {
            Action::Left => cursor.saturating_sub(1),
            Action::Right => cursor + 1,
            Action::JumpLeft => 0,
            Action::JumpRight => usize::MAX,
            Action::Delete if self.slots[cursor].is_none() => cursor.saturating_sub(1),
            _ => cursor,
        });
        let lowest = *self.values.start();
        let value = self.slots[self.next];
        self.slots[self.next] = match action {
            Action::Up => Some(value.map_or(lowest, |value| self.dial(value, 1))),
            Action::Down => Some(self.dial(value.unwrap_or(lowest), -1)),
            Action::Delete => None,
            _ => value,
        };
    }

    /// The next value up or down, going round at the ends.
    fn dial(&self, value: u8, step: i32) -> u8 {
        let lowest = *self.values.start();
        lowest + cycle((value - lowest).into(), step, self.values.len()) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_dialling_and_deleting() {
        let mut entry = Entry::new(3, 1..=6);
        assert_eq!(
            [4, 5, 6, 1].map(|digit| entry.type_digit(digit)),
            [true, true, true, false]
        );
        for action in [Action::Up, Action::Left, Action::Down] {
            entry.edit(action);
        }
        assert_eq!(entry.slots, [Some(4), Some(4), Some(1)]);
        for action in [
            Action::JumpRight,
            Action::Delete,
            Action::Delete,
            Action::Down,
        ] {
            entry.edit(action);
        }
        assert_eq!(entry.slots, [Some(4), Some(6), None]);
    }
}
