//! The settings page that binds keys to actions.

use itertools::Itertools;

use super::Section;
use crate::config::Edit;
use crate::config::keymap::{Action, Key, Keymap};
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::{Message, msg};
use crate::screen::{Context, Effect, Input};
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;
use crate::ui::list::ListRow;
use crate::ui::theme::Role;

#[derive(Default)]
pub struct KeysSection {
    /// The next key is to be bound to the chosen action, or unbound from it.
    is_listening: bool,
    /// Why the last key could not be.
    refusal: Option<Message>,
}

fn label(action: Action) -> Message {
    msg!(format!("action-{}", action.name()))
}

/// The action's keys with `key` added, or taken out if it was among them.
fn toggle(keymap: &Keymap, action: Action, key: Key) -> Result<Vec<Key>, Message> {
    let mut keys = keymap.keys(action).to_vec();
    match keymap.action(key) {
        Some(owner) if owner != action => {
            let owner = label(owner);
            return Err(msg!(
                "settings-key-taken",
                key = key.label(),
                action = owner
            ));
        }
        Some(_) if keys.len() == 1 => return Err(msg!("settings-key-last")),
        Some(_) => keys.retain(|&kept| kept != key),
        None if key.can_be_bound() => keys.push(key),
        None => return Err(msg!("settings-key-unusable")),
    }
    Ok(keys)
}

impl Section for KeysSection {
    fn title(&self) -> Message {
        msg!("help-keys")
    }

    fn row_count(&self) -> usize {
        Action::ALL.len()
    }

    fn controls(&self, _row: usize) -> Vec<Control> {
        vec![Control::main(&[Action::Select], "key-bind")]
    }

    fn handle(&mut self, row: usize, input: Input, cx: &mut Context) {
        let action = Action::ALL[row];
        let was_listening = self.is_listening;
        self.is_listening = input == Input::Action(Action::Select);
        self.refusal = None;
        if was_listening
            && let Input::Key(key) = input
            && key != Key::ESC
        {
            match toggle(&cx.ui.keymap, action, key) {
                Ok(keys) => cx.ask(Effect::Configure(vec![Edit::Keys(action, keys)])),
                Err(refusal) => self.refusal = Some(refusal),
            }
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: ListRow) {
        let action = Action::ALL[row.index];
        let names = if row.is_chosen && self.is_listening {
            "...".into()
        } else {
            let keys = canvas.ui.keymap.keys(action);
            keys.iter().map(|key| key.label()).join(" ")
        };
        canvas.left(row.area, &canvas.say(label(action)), None);
        canvas.right(row.area, &names, row.ink(Role::Accent));
    }

    fn explain(&self, _row: usize) -> Sentence {
        match &self.refusal {
            Some(refusal) => Tone::Warning.says(refusal.clone()),
            None if self.is_listening => Tone::Request.says("settings-key-press"),
            None => Tone::Quiet.says("settings-keys"),
        }
    }

    fn wants_key(&self) -> bool {
        self.is_listening
    }
}
