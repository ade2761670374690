//! The one place where keys become actions.

pub use super::key::Key;
use crate::message::{Message, msg};

macro_rules! actions {
    ($($action:ident $name:literal [$($key:literal),*],)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Action {
            $($action,)*
        }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$action,)*];

            /// Its key in `[keys]`.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }

            fn default_keys(self) -> &'static [&'static str] {
                [$(&[$($key),*] as &[&str],)*][self as usize]
            }
        }
    };
}

actions! {
    Up "up" ["Up", "k"],
    Down "down" ["Down", "j"],
    Left "left" ["Left", "h"],
    Right "right" ["Right", "l"],
    JumpUp "jump_up" ["PageUp", "K"],
    JumpDown "jump_down" ["PageDown", "J"],
    JumpLeft "jump_left" ["Home", "H"],
    JumpRight "jump_right" ["End", "L"],
    Select "select" ["Enter", "Space"],
    Flag "flag" ["f"],
    Delete "delete" ["Backspace", "Delete"],
    Undo "undo" ["u"],
    Hint "hint" ["i"],
    Analysis "analysis" ["a"],
    NewGame "new_game" ["n"],
    Pause "pause" ["p"],
    Help "help" ["?"],
    Back "back" ["Esc"],
    Quit "quit" ["q"],
    Review "review" ["r"],
    Replay "replay" ["w"],
    NextMistake "next_mistake" ["m"],
    PlayOn "play_on" ["g"],
    Customise "customise" ["c"],
    Faster "faster" ["+", "="],
    Slower "slower" ["-"],
    Redraw "redraw" ["Ctrl-l"],
}

impl Action {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|action| action.name() == name)
    }

    /// A minor action gives up a default key that the player wants for something else, so that a
    /// new one never breaks an existing config.
    fn is_minor(self) -> bool {
        self > Self::Quit
    }

    /// The direction of a step or a jump, and whether it is a jump.
    pub fn motion(self) -> Option<(i32, i32, bool)> {
        let (dx, dy) = match self {
            Self::Up | Self::JumpUp => (0, -1),
            Self::Down | Self::JumpDown => (0, 1),
            Self::Left | Self::JumpLeft => (-1, 0),
            Self::Right | Self::JumpRight => (1, 0),
            _ => return None,
        };
        Some((dx, dy, self > Self::Right))
    }
}

/// `action` was given a key that `other` has.
#[derive(Debug)]
pub struct Clash {
    pub action: Action,
    other: Action,
    key: Key,
}

impl Clash {
    pub fn message(&self, id: &'static str) -> Message {
        msg!(
            id,
            key = self.key.to_string(),
            action = self.action.name(),
            other = self.other.name()
        )
    }
}

/// The keys of each action, in the order of [`Action::ALL`].
#[derive(Clone, Debug)]
pub struct Keymap(Vec<Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        let keys = |action: &Action| {
            action
                .default_keys()
                .iter()
                .filter_map(|name| Key::named(name))
                .collect()
        };
        Self(Action::ALL.iter().map(keys).collect())
    }
}

impl Keymap {
    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[action as usize]
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        Action::ALL
            .iter()
            .copied()
            .find(|&action| self.keys(action).contains(&key))
    }

    /// What a key does when it is pressed: a capital that is not bound acts as the small letter.
    pub fn pressed(&self, key: Key) -> Option<Action> {
        self.action(key).or_else(|| self.action(key.to_lowercase()))
    }

    pub fn bind(&mut self, action: Action, keys: Vec<Key>) {
        self.0[action as usize] = keys;
    }

    /// Applies the player's bindings. Returns the cases where a minor action lost its last key.
    pub fn rebind(&mut self, given: Vec<(Action, Vec<Key>)>) -> Result<Vec<Clash>, Clash> {
        let mut displaced = Vec::new();
        given
            .iter()
            .for_each(|(action, keys)| self.bind(*action, keys.clone()));
        // Bindings that differ from the defaults come first, so that the blame falls on one of them.
        let mut changed: Vec<_> = given.iter().collect();
        changed.sort_by_key(|(action, keys)| *keys == Self::default().keys(*action));
        for (action, key) in changed
            .iter()
            .flat_map(|(action, keys)| keys.iter().map(|&key| (*action, key)))
        {
            for &other in Action::ALL.iter().filter(|&&other| other != action) {
                if !self.keys(other).contains(&key) {
                    continue;
                }
                let clash = Clash { action, other, key };
                if !other.is_minor() || given.iter().any(|binding| binding.0 == other) {
                    return Err(clash);
                }
                self.0[other as usize].retain(|&kept| kept != key);
                // Nobody misses the redraw, and a config that has long used its key was never at fault.
                if self.keys(other).is_empty() && other != Action::Redraw {
                    displaced.push(clash);
                }
            }
        }
        Ok(displaced)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_key_is_lost_or_shared() {
        let keymap = Keymap::default();
        for &action in Action::ALL {
            assert_eq!(keymap.keys(action).len(), action.default_keys().len());
            assert!(
                keymap
                    .keys(action)
                    .iter()
                    .all(|&key| keymap.action(key) == Some(action))
            );
        }
    }
}
