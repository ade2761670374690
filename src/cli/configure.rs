//! The `config` commands.

use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::Command;

use clap::ArgMatches;

use crate::config::{Config, EXAMPLE};
use crate::console::{Console, Failure, complain};
use crate::model::message::{Message, msg, printable_lines};
use crate::support::disk;
use crate::ui::text::{Catalogue, Language};
use crate::ui::theme;

/// The editors to try, in this order, where the player has named none.
const USUAL_EDITORS: &[&str] = if cfg!(windows) {
    &["notepad"]
} else {
    &["nano", "editor", "vi"]
};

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
    let editors = editors()?;
    if !path.exists() {
        init(&disk::follow_links(path), language)?;
    }
    let mut problem = msg!("editor-none", file = path);
    for (program, arguments) in editors.iter().filter_map(|words| words.split_first()) {
        match Command::new(program).args(arguments).arg(path).status() {
            Ok(status) if status.success() => return Ok(()),
            Ok(status) => {
                problem = msg!(
                    "editor-failed",
                    editor = program,
                    status = status.to_string()
                );
                break;
            }
            Err(error) => {
                problem = msg!(
                    "editor-missing",
                    editor = program,
                    cause = &error,
                    file = path
                );
            }
        }
    }
    Err(Failure::Other(problem))
}

/// The commands to try, each as its words: the one that the player has named, or the usual ones.
fn editors() -> Result<Vec<Vec<String>>, Message> {
    let named = ["VISUAL", "EDITOR"].into_iter().find_map(|variable| {
        let command = env::var(variable).ok()?;
        (!command.trim().is_empty()).then_some((variable, command))
    });
    let Some((variable, command)) = named else {
        return Ok(USUAL_EDITORS
            .iter()
            .map(|&name| vec![name.into()])
            .collect());
    };
    // A bare path may have spaces, and on Windows backslashes, which are not a shell's.
    if Path::new(&command).is_file() {
        return Ok(vec![vec![command]]);
    }
    let escaped = if cfg!(windows) {
        command.replace('\\', "/")
    } else {
        command
    };
    let words = shell_words::split(&escaped);
    Ok(vec![words.map_err(|_| {
        msg!("editor-unquoted", variable = variable)
    })?])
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
