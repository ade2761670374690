//! The settings that this run of the program goes by.

use std::path::{Path, PathBuf};

use super::file::at_line;
use super::keymap::{Action, Key, Keymap};
use super::schema::{Settings, Value};
use super::table::Table;
use super::ui::UiSettings;
use crate::model::message::Message;

/// The name of the table that binds keys.
pub const KEYS: &str = "keys";

#[derive(Clone)]
pub struct Config {
    pub path: PathBuf,
    /// `[ui]` first, then one for each game.
    pub tables: Vec<Table>,
    pub keymap: Keymap,
    pub warnings: Vec<Message>,
    /// Further warnings for `config check` alone, of settings that the others leave without effect.
    /// The settings screen can bring that about, so the menu does not complain of it.
    pub dormant: Vec<Message>,
    /// The lines with a preset of which every value is given beside it.
    pub(super) overridden_presets: Vec<usize>,
    /// The line of the file that names the theme, which is found to be missing only later.
    pub(super) theme_line: Option<usize>,
}

/// A change made on the settings screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Value {
        table: &'static str,
        key: &'static str,
        value: Value,
    },
    Keys(Action, Vec<Key>),
}

impl Config {
    /// `games` are the default settings of each game.
    pub fn defaults(path: &Path, games: &[Table]) -> Self {
        let ui = Table::new(UiSettings::default());
        Self {
            path: path.into(),
            tables: [&[ui], games].concat(),
            keymap: Keymap::default(),
            warnings: Vec::new(),
            dormant: Vec::new(),
            overridden_presets: Vec::new(),
            theme_line: None,
        }
    }

    pub fn get<S: Settings>(&self) -> S {
        self.in_place_of(Table::new(S::default())).get()
    }

    /// The table that is in force, given its defaults.
    pub fn in_place_of(&self, defaults: Table) -> Table {
        let mut tables = self.tables.iter();
        let found = tables.find(|table| table.name() == defaults.name());
        found.cloned().unwrap_or(defaults)
    }

    pub fn themes_folder(&self) -> PathBuf {
        self.path.with_file_name("themes")
    }

    /// Changes a setting for this run alone.
    pub fn set(&mut self, edit: &Edit) {
        match edit {
            Edit::Keys(action, keys) => self.keymap.bind(*action, keys.clone()),
            Edit::Value { table, key, value } => {
                let mut tables = self.tables.iter_mut();
                if let Some(changed) = tables.find(|other| other.name() == *table) {
                    *changed = changed.with_nearest(key, value.clone());
                }
                if *key == "theme" {
                    self.theme_line = None;
                }
            }
        }
    }

    /// Says where in the file the theme is named, if it came from there.
    pub fn blame_theme(&self, problem: Message) -> Message {
        match self.theme_line {
            Some(line) => at_line(&self.path, line, problem),
            None => problem,
        }
    }

    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        for table in &self.tables {
            text += &format!("[{}]\n", table.name());
            for setting in table.settings() {
                text += &format!("{} = {}\n", setting.key, toml_value(&setting.value));
            }
            text.push('\n');
        }
        text += &format!("[{KEYS}]\n");
        for &action in Action::ALL {
            let keys = toml_keys(self.keymap.keys(action));
            text += &format!("{} = {keys}\n", action.name());
        }
        text
    }
}

pub(super) fn toml_value(value: &Value) -> toml_edit::Value {
    match value {
        Value::Number(number) => (*number).into(),
        Value::Switch(is_on) => (*is_on).into(),
        Value::Name(name) => name.into(),
    }
}

pub(super) fn toml_keys(keys: &[Key]) -> toml_edit::Value {
    keys.iter().map(Key::to_string).collect()
}
