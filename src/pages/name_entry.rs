//! The page on which a player's name is typed.

use ratatui::layout::{Rect, Size};

use crate::config::keymap::{Action, Key};
use crate::model::message::msg;
use crate::model::name::{NAME_COLUMNS, Name};
use crate::screen::{Context, Effect, Go, Heading, Input, Naming, Screen};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, take_top};
use crate::ui::controls::Control;
use crate::ui::text_field::TextField;
use crate::ui::theme::Role;

const BOX: Size = Size::new(56, 9);

pub struct NameEntry {
    naming: Naming,
    typed: String,
}

impl NameEntry {
    pub fn new(naming: Naming) -> Self {
        let typed = match &naming {
            Naming::NewPlayer => String::new(),
            Naming::Renaming(player) => player.name.map(String::from).unwrap_or_default(),
        };
        Self { naming, typed }
    }

    /// Takes as much of `text` as a name has room for.
    fn type_text(&mut self, text: &str) {
        for symbol in text.chars() {
            let longer = format!("{}{symbol}", self.typed);
            let is_one_space =
                symbol == ' ' && !self.typed.is_empty() && !self.typed.ends_with(' ');
            if is_one_space || String::from(Name::from(longer.clone())) == longer {
                self.typed = longer;
            }
        }
    }

    fn submit(&self, cx: &mut Context) {
        match Name::parse(&self.typed) {
            Ok(name) => cx.ask(Effect::GiveName(self.naming.clone(), name)),
            Err(_) if self.typed.is_empty() => cx.go(Go::Back),
            Err(problem) => cx.ask(Effect::Announce(problem)),
        }
    }
}

impl Screen for NameEntry {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-players", "help-players")
    }

    fn controls(&self) -> Vec<Control> {
        vec![Control::main(&[Action::Select], "key-done")]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let is = |key: Key, name: &str| Some(key) == Key::named(name);
        match input {
            Input::Text(text) => self.type_text(&text),
            Input::Action(Action::Select) => self.submit(cx),
            Input::Key(key) if is(key, "Enter") => self.submit(cx),
            Input::Key(key) if is(key, "Backspace") => drop(self.typed.pop()),
            Input::Key(Key::ESC) => cx.go(Go::Back),
            Input::Key(key) => self.type_text(&String::from_iter(key.symbol())),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let (question, note) = match &self.naming {
            Naming::NewPlayer => (msg!("name-new"), "name-new-note"),
            Naming::Renaming(player) if player.name.is_none() => {
                (msg!("name-own"), "name-own-note")
            }
            Naming::Renaming(player) => {
                (msg!("name-other", name = player.label()), "name-other-note")
            }
        };
        let mut inside = canvas.frame(centred(area, BOX), "");
        take_top(&mut inside, 1);
        canvas.centre(
            take_top(&mut inside, 2),
            &canvas.say(question),
            Role::Accent,
        );
        let row = take_top(&mut inside, 1);
        let field = TextField {
            text: self.typed.clone(),
        };
        field.draw(canvas, centred(row, Size::new(NAME_COLUMNS as u16 + 4, 1)));
        take_top(&mut inside, 1);
        canvas.centre(inside, &canvas.say(note), Role::Dim);
    }

    fn wants_key(&self) -> bool {
        true
    }
}
