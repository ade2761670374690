//! A settings page for one table: a row for each setting, and for a game one that starts it.

use super::Section;
use crate::config::keymap::{Action, Reach};
use crate::config::schema::{Kind, Setting, Value};
use crate::config::ui::UiSettings;
use crate::config::{Config, Edit, Table};
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::{Message, msg};
use crate::pages::preview;
use crate::play::{AnyGame, GameList};
use crate::screen::{Context, Effect, Go, Input};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, take_right};
use crate::ui::controls::{Control, SIDEWAYS, SIDEWAYS_JUMPS};
use crate::ui::list::{ListRow, cycle, draw_dial};
use crate::ui::theme::{self, Role, Theme};

const DIAL_WIDTH: u16 = 20;
/// How far a jump key changes a number.
const JUMP: i32 = 10;
/// A number that is being typed keeps its last five digits.
const TYPED_LIMIT: i64 = 100_000;

pub struct ValuesSection {
    table: Table,
    owner: Owner,
    /// A number that is being typed, and not yet applied.
    typed: Option<i64>,
}

/// Whose settings they are.
enum Owner {
    Ui {
        /// The names of the themes that load.
        themes: Vec<String>,
        picture: Option<preview::Subject>,
    },
    Game(&'static dyn AnyGame),
}

impl ValuesSection {
    pub fn of_ui(game_list: GameList, config: &Config, ui: &Ui) -> Self {
        let folder = config.themes_folder();
        let mut themes = theme::names(&folder);
        themes.retain(|name| Theme::load(name, &folder, ui.surroundings.depth).is_ok());
        let picture = game_list.iter().next().map(|game| preview::Subject {
            game,
            settings: game.default_settings(),
        });
        Self {
            table: Table::new(config.get::<UiSettings>()),
            owner: Owner::Ui { themes, picture },
            typed: None,
        }
    }

    pub fn of_game(game: &'static dyn AnyGame, config: &Config) -> Self {
        Self {
            table: config.in_place_of(game.default_settings()),
            owner: Owner::Game(game),
            typed: None,
        }
    }

    fn is_of_a_game(&self) -> bool {
        matches!(self.owner, Owner::Game(_))
    }

    /// The setting on a row. It gives `None` for the row that starts the game.
    fn setting(&self, row: usize) -> Option<Setting> {
        self.table.settings().into_iter().nth(row)
    }

    /// The names that a setting can have.
    fn names<'a>(&'a self, setting: &'a Setting) -> Vec<&'a str> {
        match (&setting.kind, &self.owner) {
            (Kind::Choice(names), _) => names.clone(),
            (Kind::Theme, Owner::Ui { themes, .. }) => themes.iter().map(String::as_str).collect(),
            _ => Vec::new(),
        }
    }

    fn step(&mut self, setting: &Setting, step: i32, cx: &mut Context) {
        let stepped = match &setting.value {
            Value::Number(number) => Value::Number(number + i64::from(step)),
            Value::Switch(is_on) => Value::Switch(!is_on),
            Value::Name(name) => {
                let names = self.names(setting);
                let index = names.iter().position(|known| known == name).unwrap_or(0);
                let next = names.get(cycle(index, step.signum(), names.len()));
                Value::Name(next.map_or(name.clone(), |&next| next.into()))
            }
        };
        self.set(setting.key, stepped, cx);
    }

    /// Saves every setting that this changes, which may be more than one.
    fn set(&mut self, key: &str, value: Value, cx: &mut Context) {
        let before = self.table.settings();
        self.table = self.table.with_nearest(key, value);
        let mut edits = Vec::new();
        for (old, Setting { key, value, .. }) in before.iter().zip(self.table.settings()) {
            if value != old.value {
                let table = self.table.name();
                edits.push(Edit::Value { table, key, value });
            }
        }
        if !edits.is_empty() {
            cx.ask(Effect::Configure(edits));
        }
    }

    /// Digits and Delete change the number that is being typed, and anything else applies it.
    fn edit_number(&mut self, setting: &Setting, input: &Input, cx: &mut Context) {
        let Value::Number(current) = setting.value else {
            return;
        };
        let typed = self.typed.take();
        match *input {
            Input::Digit(digit) => {
                let appended = 10 * typed.unwrap_or(0) + i64::from(digit);
                self.typed = Some(appended % TYPED_LIMIT);
            }
            Input::Action(Action::Delete) => self.typed = Some(typed.unwrap_or(current) / 10),
            _ if let Some(typed) = typed => self.set(setting.key, Value::Number(typed), cx),
            _ => {}
        }
    }

    /// On a game's page this starts the game, and on the other it changes the setting.
    fn select(&mut self, row: usize, cx: &mut Context) {
        if let Owner::Game(game) = self.owner {
            let settings = self.table.clone();
            cx.go(Go::Start {
                game: game.name(),
                settings,
            });
        } else if let Some(setting) = self.setting(row) {
            self.step(&setting, 1, cx);
        }
    }
}

impl Section for ValuesSection {
    fn title(&self) -> Message {
        match self.owner {
            Owner::Ui { .. } => msg!("settings-display"),
            Owner::Game(game) => msg!(format!("game-{}", game.name())),
        }
    }

    fn row_count(&self) -> usize {
        self.table.settings().len() + usize::from(self.is_of_a_game())
    }

    fn controls(&self, row: usize) -> Vec<Control> {
        let select_label = if self.is_of_a_game() {
            "key-play"
        } else {
            "key-change"
        };
        let select = Control::main(&[Action::Select], select_label);
        let change = Control::main(SIDEWAYS, "key-change");
        match self.setting(row).map(|setting| setting.kind) {
            Some(Kind::Number { .. }) => vec![
                change,
                Control::digits(0, 9, "key-type"),
                select,
                Control::extra(SIDEWAYS_JUMPS, "key-by-ten"),
                Control::extra(&[Action::Delete], "key-delete"),
            ],
            Some(_) => vec![change, select.in_footer_if(self.is_of_a_game())],
            None => vec![select],
        }
    }

    fn handle(&mut self, row: usize, input: Input, cx: &mut Context) {
        let was_typing = self.typed.is_some();
        if let Some(setting) = self.setting(row) {
            self.edit_number(&setting, &input, cx);
        }
        let Input::Action(action) = input else { return };
        if action == Action::Select {
            // Enter after typing a number only applies it.
            if !was_typing {
                self.select(row, cx);
            }
        } else if let Some(motion) = action.motion()
            && motion.dy == 0
            && let Some(setting) = self.setting(row)
        {
            let length = if motion.reach == Reach::Jump { JUMP } else { 1 };
            self.step(&setting, motion.dx * length, cx);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: ListRow) {
        let mut area = row.area;
        let Some(setting) = self.setting(row.index) else {
            let label = format!("▶ {}", canvas.say("settings-play"));
            canvas.left(area, &label, row.ink(Role::Good));
            return;
        };
        // A game may have its own name for a value that others have too.
        let ids = [
            format!("choice-{}-{}", self.table.name(), setting.value),
            format!("choice-{}", setting.value),
        ];
        let id = ids.into_iter().find(|id| canvas.ui.text.has(id));
        let value = match self.typed {
            Some(number) if row.is_chosen => format!("{number}_"),
            _ if let Some(id) = id => canvas.say(msg!(id)),
            _ => setting.value.to_string(),
        };
        let dial = take_right(&mut area, DIAL_WIDTH);
        let label = canvas.say(msg!(format!("field-{}", setting.key)));
        canvas.left(area, &label, None);
        if row.is_chosen {
            draw_dial(canvas, dial, &value, None);
        } else {
            canvas.centre(dial, &value, Role::Accent);
        }
    }

    fn explain(&self, row: usize) -> Sentence {
        let Some(setting) = self.setting(row) else {
            return Tone::Quiet.says("settings-play-note");
        };
        let id = format!("explain-{}-{}", self.table.name(), setting.key);
        Tone::Quiet.says(match setting.range() {
            Some(range) => msg!(id, min = *range.start(), max = *range.end()),
            None => msg!(id),
        })
    }

    fn picture(&self) -> Option<preview::Subject> {
        match &self.owner {
            Owner::Ui { picture, .. } => picture.clone(),
            &Owner::Game(game) => Some(preview::Subject {
                game,
                settings: self.table.clone(),
            }),
        }
    }
}
