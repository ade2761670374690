//! The one place where keys become actions.

use strum::{EnumString, IntoStaticStr, VariantArray};

pub use super::key::Key;
use crate::model::message::{Message, msg};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    JumpUp,
    JumpDown,
    JumpLeft,
    JumpRight,
    Select,
    Flag,
    Delete,
    Undo,
    Hint,
    Analysis,
    NewGame,
    Pause,
    Help,
    Back,
    Quit,
    Review,
    Replay,
    NextMistake,
    PlayOn,
    Customise,
    Faster,
    Slower,
    Redraw,
    Explain,
    Walk,
    Redo,
    Explore,
    Train,
    Dismiss,
    Next,
    Peek,
    Previous,
    StrideUp,
    StrideDown,
    StrideLeft,
    StrideRight,
    Retry,
    /// A new game at once, with no question.
    Restart,
}

/// A way to move a cursor. `dx` grows to the right and `dy` downwards; one of them is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub dx: i32,
    pub dy: i32,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Step,
    /// A few steps.
    Stride,
    /// The cursor goes to the edge, or by a page.
    Jump,
}

impl Action {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The action's key in `[keys]`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    pub(super) fn default_keys(self) -> Vec<Key> {
        let names = self.default_key_names().iter();
        names.filter_map(|name| Key::named(name)).collect()
    }

    fn default_key_names(self) -> &'static [&'static str] {
        match self {
            Self::Up => &["Up", "k"],
            Self::Down => &["Down", "j"],
            Self::Left => &["Left", "h"],
            Self::Right => &["Right", "l"],
            Self::JumpUp => &["PageUp", "K"],
            Self::JumpDown => &["PageDown", "J"],
            Self::JumpLeft => &["Home", "H"],
            Self::JumpRight => &["End", "L"],
            Self::Select => &["Enter", "Space"],
            Self::Flag => &["f"],
            Self::Delete => &["Backspace", "Delete"],
            Self::Undo => &["u"],
            Self::Hint => &["i"],
            Self::Analysis => &["a"],
            Self::NewGame => &["n"],
            Self::Pause => &["p"],
            Self::Help => &["?"],
            Self::Back => &["Esc"],
            Self::Quit => &["q"],
            Self::Review => &["r"],
            Self::Replay => &["w"],
            Self::NextMistake => &["m"],
            Self::PlayOn => &["g"],
            Self::Customise => &["c"],
            Self::Faster => &["+", "="],
            Self::Slower => &["-"],
            Self::Redraw => &["Ctrl-l"],
            Self::Explain => &["e"],
            Self::Walk => &["v"],
            Self::Redo => &["y"],
            Self::Explore => &["x"],
            Self::Train => &["t"],
            Self::Dismiss => &["d"],
            Self::Next => &["Tab"],
            Self::Peek => &["s"],
            Self::Previous => &["Shift-Tab"],
            Self::StrideUp => &["Shift-Up", "Ctrl-Up"],
            Self::StrideDown => &["Shift-Down", "Ctrl-Down"],
            Self::StrideLeft => &["Shift-Left", "Ctrl-Left"],
            Self::StrideRight => &["Shift-Right", "Ctrl-Right"],
            Self::Retry => &["b"],
            Self::Restart => &["F2"],
        }
    }

    /// Whether it gives up a default key that the player wants for something else. Every new
    /// action does, so that it never breaks an existing config.
    fn yields_its_keys(self) -> bool {
        use Action::*;
        let is_essential = matches!(
            self,
            Select | Flag | Delete | Undo | Hint | Analysis | NewGame | Pause | Help | Back | Quit
        );
        let is_an_old_motion = self.motion().is_some() && !self.yields_in_silence();
        !is_essential && !is_an_old_motion
    }

    /// Whether it came after the first release, whose configs must not start to give warnings. That
    /// release's actions are listed, so that a new one needs no entry.
    fn yields_in_silence(self) -> bool {
        use Action::*;
        !matches!(
            self,
            Up | Down
                | Left
                | Right
                | JumpUp
                | JumpDown
                | JumpLeft
                | JumpRight
                | Select
                | Flag
                | Delete
                | Undo
                | Hint
                | Analysis
                | NewGame
                | Pause
                | Help
                | Back
                | Quit
                | Review
                | Replay
                | NextMistake
                | PlayOn
                | Customise
                | Faster
                | Slower
        )
    }

    pub fn motion(self) -> Option<Motion> {
        use Action::*;
        let (dx, dy) = match self {
            Up | StrideUp | JumpUp => (0, -1),
            Down | StrideDown | JumpDown => (0, 1),
            Left | StrideLeft | JumpLeft => (-1, 0),
            Right | StrideRight | JumpRight => (1, 0),
            _ => return None,
        };
        let reach = match self {
            Up | Down | Left | Right => Reach::Step,
            JumpUp | JumpDown | JumpLeft | JumpRight => Reach::Jump,
            _ => Reach::Stride,
        };
        Some(Motion { dx, dy, reach })
    }
}

/// `action` was given a key that `other` has.
#[derive(Debug, PartialEq)]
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

#[derive(Clone, Debug)]
pub struct Keymap {
    /// Each action's keys, in the order of [`Action::ALL`].
    keys_by_action: Vec<Vec<Key>>,
}

impl Default for Keymap {
    fn default() -> Self {
        let keys_by_action = Action::ALL.iter().map(|action| action.default_keys());
        Self {
            keys_by_action: keys_by_action.collect(),
        }
    }
}

impl Keymap {
    pub fn keys(&self, action: Action) -> &[Key] {
        &self.keys_by_action[action as usize]
    }

    /// The action that exactly this key is bound to.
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

    /// What an Alt-key that is not bound does in place of the key that it
    /// [stands for](Key::stands_for). If that key is not bound either, it keeps its default.
    pub fn implied(&self, key: Key) -> Option<Action> {
        let meant = key.stands_for()?;
        self.action(meant).or_else(|| Self::default().action(meant))
    }

    pub fn bind(&mut self, action: Action, keys: Vec<Key>) {
        self.keys_by_action[action as usize] = keys;
    }

    /// Applies the player's bindings. Returns the cases where another action lost its last key,
    /// and fails if one that cannot give up a key would have to.
    pub fn rebind(&mut self, mut given: Vec<(Action, Vec<Key>)>) -> Result<Vec<Clash>, Clash> {
        for (action, keys) in &given {
            self.bind(*action, keys.clone());
        }
        let given_actions: Vec<Action> = given.iter().map(|&(action, _)| action).collect();
        // Those that differ from the defaults come first, so that a clash is blamed on one of them.
        given.sort_by_key(|(action, keys)| *keys == action.default_keys());

        let mut displaced = Vec::new();
        for (action, keys) in given {
            for clash in self.clashes(action, &keys) {
                let other = clash.other;
                if !other.yields_its_keys() || given_actions.contains(&other) {
                    return Err(clash);
                }
                self.keys_by_action[other as usize].retain(|&kept| kept != clash.key);
                if self.keys(other).is_empty() && !other.yields_in_silence() {
                    displaced.push(clash);
                }
            }
        }
        Ok(displaced)
    }

    /// The other actions that have any of `keys`.
    fn clashes(&self, action: Action, keys: &[Key]) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for &key in keys {
            for &other in Action::ALL {
                let clash = Clash { action, other, key };
                let is_shared = other != action && self.keys(other).contains(&key);
                // A key may be listed twice.
                if is_shared && !clashes.contains(&clash) {
                    clashes.push(clash);
                }
            }
        }
        clashes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_default_key_is_lost_or_shared() {
        let keymap = Keymap::default();
        for &action in Action::ALL {
            let keys = keymap.keys(action);
            assert_eq!(keys.len(), action.default_key_names().len());
            for &key in keys {
                assert_eq!(keymap.action(key), Some(action));
            }
        }
    }
}
