//! The one place where keys become actions.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_normalization::UnicodeNormalization;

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
}

impl Action {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|action| action.name() == name)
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

/// A key in the one form that all terminals and input methods agree on. A shifted letter is
/// its capital.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    modifiers: KeyModifiers,
}

impl Key {
    pub const INTERRUPT: Self = Self { code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL };
    pub const SUSPEND: Self = Self { code: KeyCode::Char('z'), modifiers: KeyModifiers::CONTROL };

    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        let KeyCode::Char(symbol) = code else { return Self { code, modifiers } };
        let symbol = std::iter::once(symbol).nfkc().next().unwrap_or(symbol);
        let symbol = if modifiers.contains(KeyModifiers::SHIFT) { symbol.to_ascii_uppercase() } else { symbol };
        match (symbol, modifiers - KeyModifiers::SHIFT) {
            ('h', KeyModifiers::CONTROL) => Self::new(KeyCode::Backspace, KeyModifiers::NONE),
            ('j' | 'm', KeyModifiers::CONTROL) => Self::new(KeyCode::Enter, KeyModifiers::NONE),
            (symbol, modifiers) => Self { code: KeyCode::Char(symbol), modifiers },
        }
    }

    /// A key that can be bound, from its name in the config file.
    pub fn named(name: &str) -> Option<Self> {
        let key = match name.chars().collect::<Vec<_>>()[..] {
            // A letter alone keeps its case, which crokey would drop.
            [symbol] if !symbol.is_control() => Self::new(KeyCode::Char(symbol), KeyModifiers::NONE),
            _ => {
                let name = name.to_lowercase().replace("escape", "esc").replace("return", "enter");
                let name = ["ctrl", "alt", "shift"]
                    .iter()
                    .fold(name, |name, m| name.replace(&format!("{m}+"), &format!("{m}-")));
                let parsed = crokey::parse(&name).ok().filter(|keys| keys.is_ansi_compatible())?;
                Self::new(*parsed.codes.first(), parsed.modifiers)
            }
        };
        (key != Self::INTERRUPT && key != Self::SUSPEND).then_some(key)
    }

    /// The character that the key types, if it types one.
    pub fn symbol(self) -> Option<char> {
        self.code.as_char().filter(|_| self.modifiers.is_empty())
    }

    /// As the footer and the help show it.
    pub fn label(self) -> String {
        match (self.code, self.modifiers.is_empty()) {
            (KeyCode::Up, true) => "↑".into(),
            (KeyCode::Down, true) => "↓".into(),
            (KeyCode::Left, true) => "←".into(),
            (KeyCode::Right, true) => "→".into(),
            _ => self.to_string(),
        }
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        Self::new(event.code, event.modifiers)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let capital = self.code.as_char().is_some_and(char::is_uppercase) && !self.modifiers.is_empty();
        let modifiers = if capital { self.modifiers | KeyModifiers::SHIFT } else { self.modifiers };
        let names = [
            (KeyModifiers::CONTROL, "Ctrl-"),
            (KeyModifiers::ALT, "Alt-"),
            (KeyModifiers::SUPER, "Cmd-"),
            (KeyModifiers::SHIFT, "Shift-"),
        ];
        for (_, name) in names.iter().filter(|name| modifiers.contains(name.0)) {
            f.write_str(name)?;
        }
        match self.code {
            KeyCode::Char(' ') => f.write_str("Space"),
            KeyCode::Char('-') if !modifiers.is_empty() => f.write_str("Minus"),
            KeyCode::Char(symbol) => write!(f, "{symbol}"),
            KeyCode::F(number) => write!(f, "F{number}"),
            code => write!(f, "{code:?}"),
        }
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
        msg!(id, key = self.key.to_string(), action = self.action.name(), other = self.other.name())
    }
}

/// The keys of each action, in the order of [`Action::ALL`].
#[derive(Clone, Debug)]
pub struct Keymap(Vec<Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        let keys = |action: &Action| action.default_keys().iter().filter_map(|name| Key::named(name)).collect();
        Self(Action::ALL.iter().map(keys).collect())
    }
}

impl Keymap {
    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[action as usize]
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        Action::ALL.iter().copied().find(|&action| self.keys(action).contains(&key))
    }

    pub fn bind(&mut self, action: Action, keys: Vec<Key>) {
        self.0[action as usize] = keys;
    }

    /// Applies the player's bindings. Returns the cases where a minor action lost its last key.
    pub fn rebind(&mut self, given: Vec<(Action, Vec<Key>)>) -> Result<Vec<Clash>, Clash> {
        let mut displaced = Vec::new();
        given.iter().for_each(|(action, keys)| self.bind(*action, keys.clone()));
        // Bindings that differ from the defaults come first, so that the blame falls on one of them.
        let mut changed: Vec<_> = given.iter().collect();
        changed.sort_by_key(|(action, keys)| *keys == Self::default().keys(*action));
        for (action, key) in changed.iter().flat_map(|(action, keys)| keys.iter().map(|&key| (*action, key))) {
            for &other in Action::ALL.iter().filter(|&&other| other != action) {
                if !self.keys(other).contains(&key) {
                    continue;
                }
                let clash = Clash { action, other, key };
                if !other.is_minor() || given.iter().any(|binding| binding.0 == other) {
                    return Err(clash);
                }
                self.0[other as usize].retain(|&kept| kept != key);
                displaced.extend(self.keys(other).is_empty().then_some(clash));
            }
        }
        Ok(displaced)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(code: KeyCode, modifiers: KeyModifiers) -> Option<Action> {
        Keymap::default().action(KeyEvent::new(code, modifiers).into())
    }

    #[test]
    fn keys_are_normalised_with_their_modifiers() {
        assert_eq!(pressed(KeyCode::Char('f'), KeyModifiers::NONE), Some(Action::Flag));
        assert_eq!(pressed(KeyCode::Char('f'), KeyModifiers::CONTROL), None);
        assert_eq!(pressed(KeyCode::Char('H'), KeyModifiers::SHIFT), Some(Action::JumpLeft));
        assert_eq!(pressed(KeyCode::Char('?'), KeyModifiers::SHIFT), Some(Action::Help));
        assert_eq!(pressed(KeyCode::Char('h'), KeyModifiers::CONTROL), Some(Action::Delete));
        assert_eq!(pressed(KeyCode::Char('\u{3000}'), KeyModifiers::NONE), Some(Action::Select));
        assert_eq!(pressed(KeyCode::Char('ｆ'), KeyModifiers::NONE), Some(Action::Flag));
    }

    #[test]
    fn a_key_reads_back_from_its_name() {
        for name in
            ["G", "g", "Space", "Ctrl-f", "Alt-Shift-G", "F5", "PageUp", "-", "+", "Ctrl-Minus", "Shift-Up", "é"]
        {
            assert_eq!(Key::named(name).unwrap().to_string(), name);
        }
        assert_eq!(Key::named("ctrl+F"), Key::named("Ctrl-f"));
        assert_eq!(Key::named("shift-g"), Key::named("G"));
        assert_eq!(["", "ctrl-c", "ctrl-z", "a-b", "hyper"].map(Key::named), [None; 5]);
    }

    #[test]
    fn no_default_key_is_lost_or_shared() {
        let keymap = Keymap::default();
        for &action in Action::ALL {
            assert_eq!(keymap.keys(action).len(), action.default_keys().len());
            assert!(keymap.keys(action).iter().all(|&key| keymap.action(key) == Some(action)));
        }
    }
}
