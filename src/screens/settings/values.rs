//! A settings page for one table: a row for each field, and for a game one that starts it.

use ratatui::layout::Rect;
use serde_json::Value;

use super::Page;
use crate::config::keymap::Action;
use crate::config::schema::{Field, Kind, Section, plain};
use crate::config::{Config, Edit};
use crate::games::{self, GAMES, Game};
use crate::model::message::{Message, msg};
use crate::model::record::Values;
use crate::screen::{Context, Effect, Go, Input};
use crate::screens::preview::Preview;
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, take_right};
use crate::ui::controls::{Control, SIDEWAYS, SIDEWAYS_JUMPS};
use crate::ui::game_layout::Note;
use crate::ui::list::{cycle, draw_dial};
use crate::ui::theme::{self, Role, Theme};

const DIAL_WIDTH: u16 = 20;
const JUMP: i32 = 10;

pub struct ValuesPage {
    section: &'static Section,
    game: Option<&'static dyn Game>,
    values: Values,
    themes: Vec<String>,
    /// A number that is being typed, and not yet applied.
    typed: Option<i64>,
}

impl ValuesPage {
    pub fn new(
        section: &'static Section,
        game: Option<&'static dyn Game>,
        config: &Config,
        ui: &Ui,
    ) -> Self {
        let folder = config.themes_folder();
        let mut themes = if game.is_none() {
            theme::names(&folder)
        } else {
            Vec::new()
        };
        themes.retain(|name| Theme::load(name, &folder, ui.surroundings.depth).is_ok());
        Self {
            section,
            game,
            values: config.values(section),
            themes,
            typed: None,
        }
    }

    fn step(&mut self, field: &Field, step: i32, cx: &mut Context) {
        let value = &self.values[field.key];
        let among = |names: &[&str]| {
            let index = names.iter().position(|&name| value == name).unwrap_or(0);
            names
                .get(cycle(index, step.signum(), names.len()))
                .map_or(value.clone(), |&name| name.into())
        };
        let stepped = match field.kind {
            Kind::Number { .. } => (value.as_i64().unwrap_or(0) + i64::from(step)).into(),
            Kind::Switch => (value != true).into(),
            Kind::Choice(names) => among(names),
            Kind::Theme => among(&self.themes.iter().map(String::as_str).collect::<Vec<_>>()),
        };
        self.set(field, stepped, cx);
    }

    /// Numbers are kept in range, the changed one first, so that the table is always valid.
    fn set(&mut self, field: &Field, value: Value, cx: &mut Context) {
        let before = self.values.clone();
        self.values.insert(field.key.into(), value);
        for field in [field].into_iter().chain(self.section.fields) {
            if let Some((number, (min, max))) = self.values[field.key]
                .as_i64()
                .zip(field.range(&self.values))
            {
                self.values
                    .insert(field.key.into(), number.clamp(min, max).into());
            }
        }
        let changed = self
            .section
            .fields
            .iter()
            .filter(|field| self.values[field.key] != before[field.key]);
        let edit = |field: &Field| Edit::Value {
            table: self.section.name,
            key: field.key,
            value: self.values[field.key].clone(),
        };
        let edits: Vec<_> = changed.map(edit).collect();
        if !edits.is_empty() {
            cx.ask(Effect::Configure(edits));
        }
    }

    fn start(&self, cx: &mut Context) {
        if let Some(game) = self.game {
            cx.go(Go::Start {
                game: game.profile().name.into(),
                rules: self.values.clone(),
            });
        }
    }
}

impl Page for ValuesPage {
    fn title(&self) -> Message {
        self.game.map_or(msg!("settings-display"), |game| {
            games::title(game.profile().name)
        })
    }

    fn rows(&self) -> usize {
        self.section.fields.len() + usize::from(self.game.is_some())
    }

    fn controls(&self, row: usize) -> Vec<Control> {
        let select = Control::main(
            &[Action::Select],
            if self.game.is_some() {
                "key-play"
            } else {
                "key-change"
            },
        );
        let change = Control::main(SIDEWAYS, "key-change");
        match self.section.fields.get(row).map(|field| &field.kind) {
            Some(Kind::Number { .. }) => vec![
                change,
                Control::digits(0, 9, "key-type"),
                select,
                Control::extra(SIDEWAYS_JUMPS, "key-by-ten"),
                Control::extra(&[Action::Delete], "key-delete"),
            ],
            Some(_) => vec![
                change,
                Control {
                    in_footer: self.game.is_some(),
                    ..select
                },
            ],
            None => vec![select],
        }
    }

    fn handle(&mut self, row: usize, input: Input, cx: &mut Context) {
        let Some(field) = self.section.fields.get(row) else {
            if input == Input::Action(Action::Select) {
                self.start(cx);
            }
            return;
        };
        let typed = self.typed.take();
        match (&input, typed) {
            (&Input::Digit(digit), _) => {
                self.typed = Some(typed.unwrap_or(0) % 10_000 * 10 + i64::from(digit))
            }
            (Input::Action(Action::Delete), _) => {
                self.typed = typed
                    .or(self.values[field.key].as_i64())
                    .map(|number| number / 10)
            }
            (_, Some(number)) => self.set(field, number.into(), cx),
            _ => {}
        }
        match input {
            Input::Action(Action::Select) if typed.is_some() => {}
            Input::Action(Action::Select) if self.game.is_some() => self.start(cx),
            Input::Action(Action::Select) => self.step(field, 1, cx),
            Input::Action(action)
                if let Some(motion) = action.motion()
                    && motion.dy == 0 =>
            {
                self.step(
                    field,
                    if motion.is_jump {
                        motion.dx * JUMP
                    } else {
                        motion.dx
                    },
                    cx,
                );
            }
            _ => {}
        }
    }

    fn draw_row(&self, row: usize, chosen: bool, canvas: &mut Canvas, mut area: Rect) {
        let Some(field) = self.section.fields.get(row) else {
            canvas.left(
                area,
                &format!("▶ {}", canvas.say("settings-play")),
                (!chosen).then_some(Role::Good),
            );
            return;
        };
        let id = format!("choice-{}", plain(&self.values[field.key]));
        let value = match self.typed.filter(|_| chosen) {
            Some(number) => format!("{number}_"),
            None if canvas.ui.text.has(&id) => canvas.say(msg!(id)),
            None => plain(&self.values[field.key]),
        };
        let dial = take_right(&mut area, DIAL_WIDTH);
        canvas.left(
            area,
            &canvas.say(msg!(format!("field-{}", field.key))),
            None,
        );
        if chosen {
            draw_dial(canvas, dial, &value, None);
        } else {
            canvas.centre(dial, &value, Role::Accent);
        }
    }

    fn explain(&self, row: usize) -> Note {
        let message = match self.section.fields.get(row) {
            Some(field) => {
                let (min, max) = field.range(&self.values).unwrap_or_default();
                msg!(
                    format!("explain-{}-{}", self.section.name, field.key),
                    min = min,
                    max = max
                )
            }
            None => msg!("settings-play-note"),
        };
        Note::new(message, Role::Dim)
    }

    fn show_picture(&self, picture: &mut Preview, cx: &Context) {
        match self.game {
            Some(game) => picture.show(game, self.values.clone(), cx),
            None => picture.show(GAMES[0], GAMES[0].profile().settings.defaults(), cx),
        }
    }
}
