//! A screen lists its actions once; the list decides what keys do, and fills the footer and help.

use ratatui::layout::Rect;

use super::Ui;
use super::canvas::{Canvas, Target, take_left, width};
use super::theme::Role;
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
pub const SIDEWAYS_JUMPS: &[Action] = &[Action::JumpLeft, Action::JumpRight];

#[derive(Clone, Debug)]
pub enum Keys {
    Actions(&'static [Action]),
    /// The digit keys, shown as this range.
    Digits(u8, u8),
}

#[derive(Clone, Debug)]
pub struct Control {
    pub keys: Keys,
    pub label: &'static str,
    pub in_footer: bool,
}

impl Control {
    /// Shown in the footer, where there is room, and in the help.
    pub const fn main(actions: &'static [Action], label: &'static str) -> Self {
        Self {
            keys: Keys::Actions(actions),
            label,
            in_footer: true,
        }
    }

    /// Shown in the help alone.
    pub const fn extra(actions: &'static [Action], label: &'static str) -> Self {
        Self {
            keys: Keys::Actions(actions),
            label,
            in_footer: false,
        }
    }

    pub const fn digits(first: u8, last: u8, label: &'static str) -> Self {
        Self {
            keys: Keys::Digits(first, last),
            label,
            in_footer: true,
        }
    }

    pub fn in_footer_if(self, in_footer: bool) -> Self {
        Self { in_footer, ..self }
    }

    pub fn actions(&self) -> &'static [Action] {
        match self.keys {
            Keys::Actions(actions) => actions,
            Keys::Digits(..) => &[],
        }
    }

    /// The keys in force: every action's first key together, then their second keys, and so on.
    pub fn key_names(&self, ui: &Ui) -> Vec<String> {
        if let Keys::Digits(first, last) = self.keys {
            return vec![format!("{first}-{last}")];
        }
        let together = |rank: usize| {
            let keys = self
                .actions()
                .iter()
                .filter_map(|&action| ui.keymap.keys(action).get(rank));
            let labels: Vec<_> = keys.map(|key| key.label()).collect();
            let short = labels.iter().all(|label| {
                label.chars().count() == 1 && label.chars().all(|c| !c.is_ascii_punctuation())
            });
            Some(labels.join(if short { "" } else { "/" })).filter(|names| !names.is_empty())
        };
        (0..).map_while(together).collect()
    }
}

/// The last two controls, help and the way out, stay when the others do not all fit.
pub fn draw_footer(canvas: &mut Canvas, mut area: Rect, controls: &[Control]) {
    let entry = |control: &Control| {
        Some((
            control.key_names(canvas.ui).into_iter().next()?,
            canvas.say(control.label),
            control.actions(),
        ))
    };
    let mut entries: Vec<_> = controls
        .iter()
        .filter(|control| control.in_footer)
        .filter_map(entry)
        .collect();
    let needed = |entries: &[(String, String, _)]| {
        entries
            .iter()
            .map(|(keys, label, _)| width(keys) + width(label) + 3)
            .sum::<u16>()
    };
    while needed(&entries) > area.width + 1 && entries.len() > 2 {
        entries.remove(entries.len() - 3);
    }
    canvas.fill(area, Role::Bar);
    let margin = (area.width + 2).saturating_sub(needed(&entries)) / 2;
    take_left(&mut area, margin);
    for (keys, label, actions) in entries {
        let used = canvas.run(&mut area, &keys, Role::Accent).union(canvas.run(
            &mut area,
            &format!(" {label}"),
            None,
        ));
        if let &[action] = actions {
            canvas.target(used, Target::Action(action));
        }
        take_left(&mut area, 2);
    }
}
