//! The settings in force, and the file that they come from.

pub mod key;
pub mod keymap;
mod paths;
mod read;
pub mod schema;
#[cfg(test)]
mod tests;
mod write;

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

pub use paths::Paths;
use serde_json::Value;

use self::schema::{Field, Kind, Section};
use crate::config::keymap::{Action, Key, Keymap};
use crate::model::message::{Message, msg};
use crate::model::record::Values;
use crate::support::text;

pub const EXAMPLE: &str = include_str!("../../config.example.toml");
const MAX_BYTES: usize = 1 << 20;
const KEYS: &str = "keys";

const fn switch(key: &'static str, default: &'static str) -> Field {
    Field {
        key,
        aliases: &[],
        kind: Kind::Switch,
        default,
        about: "",
    }
}

pub static UI: Section = Section {
    name: "ui",
    fields: &[
        Field {
            key: "theme",
            aliases: &[],
            kind: Kind::Theme,
            default: "dark",
            about: "",
        },
        Field {
            key: "language",
            aliases: &["lang"],
            kind: Kind::Choice(&["auto", "en", "ja"]),
            default: "auto",
            about: "",
        },
        switch("ascii", "false"),
        switch("mouse", "true"),
        switch("animation", "true"),
    ],
    presets: &[],
};

pub struct Table {
    pub section: &'static Section,
    pub values: Values,
}

pub struct Config {
    pub path: PathBuf,
    /// [`UI`] first, then one for each game.
    pub tables: Vec<Table>,
    pub keymap: Keymap,
    pub warnings: Vec<Message>,
    /// The line of the file that gave each setting, by table and key.
    lines: HashMap<(&'static str, &'static str), usize>,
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
    pub fn defaults(path: &Path, games: &[&'static Section]) -> Self {
        let table = |&section: &&'static Section| Table {
            section,
            values: section.defaults(),
        };
        let tables = [&UI].iter().chain(games).map(table).collect();
        Self {
            path: path.into(),
            tables,
            keymap: Keymap::default(),
            warnings: Vec::new(),
            lines: HashMap::new(),
        }
    }

    /// A missing file gives the defaults.
    pub fn load(path: &Path, games: &[&'static Section]) -> Result<Self, Message> {
        let mut config = Self::defaults(path, games);
        if let Some(text) = read_text(path)? {
            read::apply(&mut config, &text)?;
        }
        Ok(config)
    }

    pub fn values(&self, section: &Section) -> Values {
        let table = self
            .tables
            .iter()
            .find(|table| table.section.name == section.name);
        table.map_or_else(|| section.defaults(), |table| table.values.clone())
    }

    pub fn ui(&self, key: &str) -> &Value {
        &self.tables[0].values[key]
    }

    pub fn themes_folder(&self) -> PathBuf {
        self.path.with_file_name("themes")
    }

    /// Changes a setting for this run alone.
    pub fn set(&mut self, edit: &Edit) {
        match edit {
            Edit::Keys(action, keys) => self.keymap.bind(*action, keys.clone()),
            Edit::Value { table, key, value } => {
                self.lines.remove(&(*table, *key));
                for table in self
                    .tables
                    .iter_mut()
                    .filter(|other| other.section.name == *table)
                {
                    table.values.insert((*key).into(), value.clone());
                }
            }
        }
    }

    /// Writes changed settings to the file, which otherwise stays as the player left it. Returns
    /// where a copy was kept, if the file was not UTF-8.
    pub fn save(&self, edits: &[Edit]) -> Result<Option<PathBuf>, Message> {
        write::save(self, edits).map_err(|cause| msg!("settings-not-saved", cause = cause))
    }

    /// Says where in the file a setting stands, if it came from there.
    pub fn locate(&self, table: &'static str, key: &'static str, problem: Message) -> Message {
        match self.lines.get(&(table, key)) {
            Some(&line) => at_line(&self.path, line, problem),
            None => problem,
        }
    }

    pub fn to_toml(&self) -> String {
        let line =
            |key: &str, value: Option<toml::Value>| value.map(|value| format!("{key} = {value}\n"));
        let mut text = String::new();
        for Table { section, values } in &self.tables {
            text += &format!("[{}]\n", section.name);
            text.extend(
                section
                    .fields
                    .iter()
                    .filter_map(|f| line(f.key, toml::Value::try_from(&values[f.key]).ok())),
            );
            text.push('\n');
        }
        text += &format!("[{KEYS}]\n");
        for &action in Action::ALL {
            let names: Vec<_> = self
                .keymap
                .keys(action)
                .iter()
                .map(Key::to_string)
                .collect();
            text.extend(line(action.name(), Some(names.into())));
        }
        text
    }
}

pub fn at_line(path: &Path, line: usize, problem: Message) -> Message {
    msg!("at-line", file = path, line = line, problem = problem)
}

/// The line, from 1, that holds a byte of `text`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

/// A small text file that the player edits, or `None` if there is none.
pub fn read_text(path: &Path) -> Result<Option<String>, Message> {
    Ok(read_bytes(path)?.map(|bytes| text::decode(&bytes)))
}

fn read_bytes(path: &Path) -> Result<Option<Vec<u8>>, Message> {
    match File::open(path).and_then(|file| text::read_up_to(file, MAX_BYTES)) {
        Ok(Some(bytes)) => Ok(Some(bytes)),
        Ok(None) => Err(msg!("file-too-large", file = path, mib = MAX_BYTES >> 20)),
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            Ok(None)
        }
        Err(error) => Err(msg!("file-unreadable", file = path, cause = &error)),
    }
}
