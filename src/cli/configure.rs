//! The `config` commands.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use clap::ArgMatches;

use super::editor;
use crate::config::{Config, EXAMPLE};
use crate::console::{Console, Failure, complain};
use crate::model::message::{msg, printable_lines};
use crate::support::disk;
use crate::ui::text::{Catalogue, Language};
use crate::ui::theme;

pub fn print_path(path: &Path) -> Result<(), Failure> {
    print(&format!("{}\n", path.display()))
}

pub fn show(config: &Config) -> Result<(), Failure> {
    print(&config.to_toml())
}

pub fn init(path: &Path, language: Language) -> Result<(), Failure> {
    let failure = |error: io::Error| Failure::writing(path, &error);
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(failure)?;
    }
    let mut file = File::create_new(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::Other(msg!("config-exists", file = path)),
        _ => failure(error),
    })?;
    if let Err(error) = file.write_all(EXAMPLE.as_bytes()) {
        // Half a file would be refused at the next start, and would stop this command too.
        let _ = fs::remove_file(path);
        return Err(failure(error));
    }
    let report = Catalogue::new(language, &[]).say(msg!("file-written", file = path));
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// Opens the file in the player's editor, and waits. It is not read, so that a bad one can be mended.
pub fn edit(path: &Path, language: Language) -> Result<(), Failure> {
    if !path.exists() {
        init(&disk::follow_links(path), language)?;
    }
    editor::edit(path).map_err(Failure::Other)
}

/// A config with an error stops the program before this, and its warnings have been printed.
pub fn check(console: &mut Console) -> Result<(), Failure> {
    let file = &*console.config.path;
    for warning in &console.config.dormant {
        complain(console.text, warning.clone());
    }
    let report = match console.config.warnings.len() + console.config.dormant.len() {
        _ if !file.exists() => msg!("config-absent", file = file),
        0 => msg!("config-fine", file = file),
        count => msg!("config-has-warnings", file = file, count = count),
    };
    Ok(console.say(report)?)
}

pub fn print_theme(matches: &ArgMatches) -> Result<(), Failure> {
    let name = matches.get_one::<String>("name").map_or("", String::as_str);
    let theme = theme::built_in(name)?;
    Ok(write!(io::stdout(), "{theme}")?)
}

/// A script gets the exact text, and a terminal only what is safe to show.
fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout();
    if out.is_terminal() {
        out.write_all(printable_lines(text).as_bytes())?;
    } else {
        out.write_all(text.as_bytes())?;
    }
    Ok(())
}
