//! Keeps the settings in force and the config file in step, in both directions.

use super::App;
use crate::config::file::read_bytes;
use crate::config::schema::Settings as _;
use crate::config::ui::UiSettings;
use crate::config::{self, Config, Edit, Table};
use crate::model::format::json_line;
use crate::model::message::{Message, msg};
use crate::model::record::Id;
use crate::play::AnyGame;
use crate::support::disk;
use crate::ui::Ui;
use std::path::PathBuf;

/// How the settings in force differ from the config file, and what that held when it was last read.
pub struct ConfigFile {
    content: Vec<FileContent>,
    /// The settings that options on the command line gave, which beat the file's.
    options: Vec<Edit>,
    /// The changes on the settings page that the file has refused so far.
    pub unsaved: Vec<Edit>,
}

impl ConfigFile {
    pub fn new(config: &Config, options: Vec<Edit>) -> Self {
        Self {
            content: read_config_and_themes(config),
            options,
            unsaved: Vec::new(),
        }
    }
}

/// A file with its bytes, or with why they cannot be read.
type FileContent = (PathBuf, Result<Option<Vec<u8>>, Message>);

/// All the themes count, since the config may name one that did not exist a moment ago.
fn read_config_and_themes(config: &Config) -> Vec<FileContent> {
    let themes = disk::entries(&config.themes_folder()).map(|entry| entry.path());
    let themes = themes.filter(|path| path.extension().is_some_and(|it| it == "toml"));
    let paths = themes.chain([config.path.clone()]);
    paths
        .map(|path| (path.clone(), read_bytes(&path)))
        .collect()
}

impl App {
    /// A game's table in the config.
    pub(super) fn configured(&self, game: &dyn AnyGame) -> Table {
        self.config.in_place_of(game.default_settings())
    }

    /// What a game that begins now has as its [`Record::config`](crate::model::record::Record::config).
    pub(super) fn config_hash(&self, game: &dyn AnyGame) -> Option<Id> {
        let table = Some(self.configured(game)).filter(|it| *it != game.default_settings())?;
        Some(Id::of_bytes(json_line(&table.to_stored()).into_iter()))
    }

    /// Reads the config again if it or a theme has changed, and says whether one had. If it is now bad,
    /// the old settings stay and the player is told why.
    pub(super) fn reload_config(&mut self) -> bool {
        let content = read_config_and_themes(&self.config);
        if content == self.config_file.content {
            return false;
        }
        self.config_file.content = content;
        let warnings = match self.load_config() {
            Ok(()) => self.config.warnings.clone(),
            Err(problem) => {
                let warning = msg!("settings-not-reloaded", problem = problem);
                self.alerts.notify(warning.clone());
                vec![warning]
            }
        };
        self.alerts.set_config_warnings(warnings);
        true
    }

    fn load_config(&mut self) -> Result<(), Message> {
        let mut config = config::load(&self.config.path, &self.game_list.default_settings())?;
        let ConfigFile {
            options, unsaved, ..
        } = &self.config_file;
        options
            .iter()
            .chain(unsaved)
            .for_each(|edit| config.set(edit));
        self.ui = Ui::new(&config, self.ui.surroundings, &self.game_list.texts())?;
        self.config = config;
        Ok(())
    }

    /// The edits apply to this run even if the file cannot be written.
    pub(super) fn configure(&mut self, edits: &[Edit]) -> Result<(), Message> {
        for edit in edits {
            self.config.set(edit);
            let options = &mut self.config_file.options;
            options.retain(|option| ui_key(option) != ui_key(edit));
        }
        if edits
            .iter()
            .any(|edit| matches!(edit, Edit::Keys(..)) || ui_key(edit).is_some())
        {
            self.ui = Ui::new(&self.config, self.ui.surroundings, &self.game_list.texts())?;
        }
        self.save_settings(edits)
    }

    /// Writes these edits, after any that the file refused before. If it refuses, all are kept.
    pub(super) fn save_settings(&mut self, new: &[Edit]) -> Result<(), Message> {
        let mut edits = std::mem::take(&mut self.config_file.unsaved);
        edits.extend_from_slice(new);
        if edits.is_empty() {
            return Ok(());
        }
        match config::save(
            &self.config.path,
            &self.game_list.default_settings(),
            &edits,
        ) {
            Ok(None) => {}
            Ok(Some(backup)) => self.alerts.notify(msg!("config-now-utf8", copy = &*backup)),
            Err(cause) => {
                self.config_file.unsaved = edits;
                return Err(msg!("settings-not-saved", cause = cause));
            }
        }
        Ok(())
    }
}

/// The key that an edit sets in the `[ui]` table, if it is of that table.
fn ui_key(edit: &Edit) -> Option<&str> {
    match edit {
        Edit::Value { table, key, .. } if *table == UiSettings::TABLE => Some(key),
        _ => None,
    }
}
