//! A screen lists its actions once; the list decides what keys do, and fills the footer and help.

use super::Ui;
use crate::config::keymap::Action;

pub const ARROWS: &[Action] = &[Action::Left, Action::Up, Action::Down, Action::Right];
pub const SIDEWAYS: &[Action] = &[Action::Left, Action::Right];
pub const UPRIGHT: &[Action] = &[Action::Up, Action::Down];
pub const JUMPS: &[Action] = &[
    Action::JumpLeft,
    Action::JumpUp,
    Action::JumpDown,
    Action::JumpRight,
];
pub const STRIDES: &[Action] = &[
    Action::StrideLeft,
    Action::StrideUp,
    Action::StrideDown,
    Action::StrideRight,
];
pub const SIDEWAYS_JUMPS: &[Action] = &[Action::JumpLeft, Action::JumpRight];

#[derive(Clone, Debug)]
pub enum Keys {
    Actions(&'static [Action]),
    /// The digit keys, shown as this range.
    Digits {
        first: u8,
        last: u8,
    },
    /// These characters come as themselves, in either case, whatever they are bound to.
    Letters(&'static str),
}

/// Some keys that belong together, such as the arrows, and what they do.
#[derive(Clone, Debug)]
pub struct Control {
    pub keys: Keys,
    /// The id of the text that says what the keys do.
    pub label: &'static str,
    pub in_footer: bool,
}

impl Control {
    /// A control that is shown in the footer, where there is room, and in the help.
    pub const fn main(actions: &'static [Action], label: &'static str) -> Self {
        Self {
            keys: Keys::Actions(actions),
            label,
            in_footer: true,
        }
    }

    /// A control that is shown in the help alone.
    pub const fn extra(actions: &'static [Action], label: &'static str) -> Self {
        Self {
            keys: Keys::Actions(actions),
            label,
            in_footer: false,
        }
    }

    pub const fn digits(first: u8, last: u8, label: &'static str) -> Self {
        Self {
            keys: Keys::Digits { first, last },
            label,
            in_footer: true,
        }
    }

    /// A control that is shown nowhere, since what is being typed says what the letters are for.
    pub const fn letters(letters: &'static str) -> Self {
        Self {
            keys: Keys::Letters(letters),
            label: "key-type",
            in_footer: false,
        }
    }

    pub fn takes_letter(&self, letter: char) -> bool {
        matches!(self.keys, Keys::Letters(letters) if letters.contains(letter.to_ascii_lowercase()))
    }

    pub fn in_footer_if(self, in_footer: bool) -> Self {
        Self { in_footer, ..self }
    }

    pub fn actions(&self) -> &'static [Action] {
        match self.keys {
            Keys::Actions(actions) => actions,
            Keys::Digits { .. } | Keys::Letters(_) => &[],
        }
    }

    pub fn is_for_digits(&self) -> bool {
        matches!(self.keys, Keys::Digits { .. })
    }

    /// The keys in force: every action's first key together, then their second keys, and so on.
    pub fn key_names(&self, ui: &Ui) -> Vec<String> {
        match self.keys {
            Keys::Digits { first, last } => vec![format!("{first}-{last}")],
            Keys::Letters(_) => Vec::new(),
            Keys::Actions(actions) => (0..)
                .map_while(|rank| name_together(actions, rank, ui))
                .collect(),
        }
    }
}

/// One key of each action that has so many, as `hjkl` or `Home/End`.
fn name_together(actions: &[Action], rank: usize, ui: &Ui) -> Option<String> {
    let labels: Vec<String> = actions
        .iter()
        .filter_map(|&action| ui.keymap.keys(action).get(rank))
        .map(|key| key.label())
        .collect();
    // A modifier that they all have is named once, as in `Shift-←↑↓→`.
    let is_shared = |modifier: &&str| labels.iter().all(|label| label.starts_with(modifier));
    let modifier = ["Shift-", "Ctrl-", "Alt-"]
        .into_iter()
        .find(is_shared)
        .unwrap_or("");
    let bare: Vec<_> = labels
        .iter()
        .map(|label| &label[modifier.len()..])
        .collect();
    (!labels.is_empty()).then(|| format!("{modifier}{}", join(&bare)))
}

fn join(labels: &[&str]) -> String {
    let needs_slashes = labels.iter().any(|label| is_word_or_punctuation(label));
    labels.join(if needs_slashes { "/" } else { "" })
}

fn is_word_or_punctuation(label: &str) -> bool {
    label.chars().count() != 1 || label.chars().any(|symbol| symbol.is_ascii_punctuation())
}
