//! The bottom row, which names the main keys.

use ratatui::layout::Rect;

use crate::config::keymap::Action;
use crate::ui::canvas::{Canvas, Target, take_left, width};
use crate::ui::controls::Control;
use crate::ui::theme::Role;

/// Columns between two entries.
const GAP: u16 = 2;
/// The last entries, help and the way out, stay when the others do not all fit.
const ALWAYS_SHOWN: usize = 2;
/// However wide the window is. The help has the rest.
const MOST_ENTRIES: usize = 8;

struct Entry {
    keys: String,
    /// What the keys do, with the space that parts it from the keys.
    label: String,
    actions: &'static [Action],
}

impl Entry {
    fn of(control: &Control, canvas: &Canvas) -> Option<Self> {
        Some(Self {
            keys: control.key_names(canvas.ui).into_iter().next()?,
            label: format!(" {}", canvas.say(control.label)),
            actions: control.actions(),
        })
    }

    fn width(&self) -> u16 {
        width(&self.keys) + width(&self.label)
    }
}

fn total_width(entries: &[Entry]) -> u16 {
    let with_gaps: u16 = entries.iter().map(|entry| entry.width() + GAP).sum();
    with_gaps.saturating_sub(GAP)
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, controls: &[Control]) {
    let mut entries: Vec<_> = controls
        .iter()
        .filter(|control| control.in_footer)
        .filter_map(|control| Entry::of(control, canvas))
        .collect();
    let is_too_long =
        |entries: &[Entry]| total_width(entries) + GAP > area.width || entries.len() > MOST_ENTRIES;
    while is_too_long(&entries) && entries.len() > ALWAYS_SHOWN {
        entries.remove(entries.len() - ALWAYS_SHOWN - 1);
    }
    canvas.fill(area, Role::Bar);
    let margin = area.width.saturating_sub(total_width(&entries)) / 2;
    take_left(&mut area, margin);
    for entry in entries {
        let keys = canvas.run(&mut area, &entry.keys, Role::Accent);
        let label = canvas.run(&mut area, &entry.label, None);
        if let &[action] = entry.actions {
            canvas.target(keys.union(label), Target::Action(action));
        } else if entry.actions.len() == usize::from(keys.width) {
            for (&action, arrow) in entry.actions.iter().zip(keys.columns()) {
                canvas.target(arrow, Target::Action(action));
            }
        }
        take_left(&mut area, GAP);
    }
}
