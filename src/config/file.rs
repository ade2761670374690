//! Where the config and the data live, and reading a small text file that the player edits.

use std::env;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};

use crate::model::message::{Message, msg};
use crate::support::{disk, text};

const MAX_BYTES: usize = 1 << 20;

/// Reads a file as text. It gives `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>, Message> {
    Ok(read_bytes(path)?.map(|bytes| text::decode(&bytes)))
}

/// Reads a plain file. A pipe in its place is an error, since it could keep us waiting for ever.
pub fn read_bytes(path: &Path) -> Result<Option<Vec<u8>>, Message> {
    read_opened(disk::open(path), path)
}

/// Reads a file that the player has named, which may be a pipe or a device such as `/dev/null`.
pub fn read_named(path: &Path) -> Result<String, Message> {
    let bytes = read_opened(File::open(path), path)?;
    Ok(text::decode(
        &bytes.ok_or_else(|| msg!("config-missing", file = path))?,
    ))
}

fn read_opened(file: io::Result<File>, path: &Path) -> Result<Option<Vec<u8>>, Message> {
    match file.and_then(|file| text::read_up_to(file, MAX_BYTES)) {
        Ok(Some(bytes)) => Ok(Some(bytes)),
        Ok(None) => Err(msg!("file-too-large", file = path, mib = MAX_BYTES >> 20)),
        Err(error) if disk::is_missing(&error) => Ok(None),
        Err(error) => Err(msg!("file-unreadable", file = path, cause = &error)),
    }
}

pub fn at_line(path: &Path, line: usize, problem: Message) -> Message {
    msg!("at-line", file = path, line = line, problem = problem)
}

/// The line, from 1, that holds a byte of `text`.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
}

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
