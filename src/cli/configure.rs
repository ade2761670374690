//! The `config` commands.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use clap::ArgMatches;

use crate::command::{Console, Failure};
use crate::config::EXAMPLE;
use crate::model::message::{msg, printable_lines};
use crate::ui::text::Catalogue;
use crate::ui::theme;

/// A script gets the exact text, and a terminal only what is safe to show.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout();
    let text = if out.is_terminal() {
        &printable_lines(text)
    } else {
        text
    };
    Ok(out.write_all(text.as_bytes())?)
}

pub fn init(path: &Path, text: &Catalogue) -> Result<(), Failure> {
    let failure = |error: io::Error| Failure::writing(path, &error);
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(failure)?;
    let mut file = File::create_new(path).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Failure::Other(msg!("config-exists", file = path)),
        _ => failure(error),
    })?;
    // Half a file would be refused at the next start, and would stop this command too.
    file.write_all(EXAMPLE.as_bytes())
        .inspect_err(|_| drop(fs::remove_file(path)))
        .map_err(failure)?;
    Ok(writeln!(
        io::stdout(),
        "{}",
        text.say(msg!("file-written", file = path))
    )?)
}

/// A config with an error has stopped the program before this.
pub fn confirm(console: &mut Console) -> Result<(), Failure> {
    let file = &*console.config.path;
    Ok(console.say(if file.exists() {
        msg!("config-fine", file = file)
    } else {
        msg!("config-absent", file = file)
    })?)
}

pub fn print_theme(matches: &ArgMatches) -> Result<(), Failure> {
    let name = matches.get_one::<String>("name").map_or("", String::as_str);
    Ok(write!(io::stdout(), "{}", theme::built_in(name)?)?)
}
