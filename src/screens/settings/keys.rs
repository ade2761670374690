//! The settings page that binds keys to actions.

use ratatui::layout::Rect;

use super::page::Page;
use crate::config::Edit;
use crate::config::keymap::{Action, Key};
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::{Message, msg};
use crate::screen::{Context, Effect, Input};
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;
use crate::ui::theme::Role;

#[derive(Default)]
pub struct KeysPage {
    listening: bool,
    refusal: Option<Message>,
}

fn label(action: Action) -> Message {
    msg!(format!("action-{}", action.name()))
}

/// The action's keys with `key` added, or taken out if it was among them.
fn toggle(action: Action, key: Key, cx: &Context) -> Result<Vec<Key>, Message> {
    let mut keys = cx.ui.keymap.keys(action).to_vec();
    match cx.ui.keymap.action(key) {
        Some(other) if other != action => {
            return Err(msg!(
                "settings-key-taken",
                key = key.label(),
                action = label(other)
            ));
        }
        Some(_) if keys.len() == 1 => return Err(msg!("settings-key-last")),
        Some(_) => keys.retain(|&kept| kept != key),
        None if key.can_be_bound() => keys.push(key),
        None => return Err(msg!("settings-key-unusable")),
    }
    Ok(keys)
}

impl Page for KeysPage {
    fn title(&self) -> Message {
        msg!("help-keys")
    }

    fn rows(&self) -> usize {
        Action::ALL.len()
    }

    fn controls(&self, _row: usize) -> Vec<Control> {
        vec![Control::main(&[Action::Select], "key-bind")]
    }

    fn handle(&mut self, row: usize, input: Input, cx: &mut Context) {
        let (action, listening) = (Action::ALL[row], std::mem::take(&mut self.listening));
        self.refusal = None;
        match input {
            Input::Key(key) if listening && key != Key::ESC => match toggle(action, key, cx) {
                Ok(keys) => cx.ask(Effect::Configure(vec![Edit::Keys(action, keys)])),
                Err(refusal) => self.refusal = Some(refusal),
            },
            _ => self.listening = input == Input::Action(Action::Select),
        }
    }

    fn draw_row(&self, row: usize, chosen: bool, canvas: &mut Canvas, area: Rect) {
        let action = Action::ALL[row];
        let keys: Vec<_> = canvas
            .ui
            .keymap
            .keys(action)
            .iter()
            .map(|key| key.label())
            .collect();
        let keys = if chosen && self.listening {
            "...".into()
        } else {
            keys.join(" ")
        };
        canvas.left(area, &canvas.say(label(action)), None);
        canvas.right(area, &keys, (!chosen).then_some(Role::Accent));
    }

    fn explain(&self, _row: usize) -> Sentence {
        match &self.refusal {
            Some(refusal) => Tone::Warning.says(refusal.clone()),
            None if self.listening => Tone::Request.says("settings-key-press"),
            None => Tone::Quiet.says("settings-keys"),
        }
    }

    fn wants_key(&self) -> bool {
        self.listening
    }
}
