//! Where the config and the data live.

use std::env;
use std::path::PathBuf;

use directories::{BaseDirs, ProjectDirs};

pub struct Paths {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Paths {
    pub fn find() -> Self {
        let within = |home: PathBuf| Self {
            config: home.join("config.toml"),
            data: home,
        };
        if let Some(home) = env::var_os("PUZZLEBOX_HOME").filter(|home| !home.is_empty()) {
            return within(home.into());
        }
        let Some(folders) = ProjectDirs::from("", "", "puzzlebox") else {
            return within(".puzzlebox".into());
        };
        // People who work in a terminal on macOS tend to keep their settings as on Linux.
        let dotfile = cfg!(target_os = "macos")
            .then(BaseDirs::new)
            .flatten()
            .map(|base| base.home_dir().join(".config/puzzlebox/config.toml"))
            .filter(|path| path.exists());
        Self {
            config: dotfile.unwrap_or(folders.config_dir().join("config.toml")),
            data: folders.data_dir().into(),
        }
    }
}
