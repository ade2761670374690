//! The manual page and the completion scripts, both made from the command line's definition.

use std::io::{self, Write};

use clap::{ArgMatches, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args;
use crate::console::Failure;

// The requests of roff, the language of manual pages.
const HEADING: &str = ".SH";
const PARAGRAPH: &str = ".PP";
const APOSTROPHE_DEFINITION: &str = ".ds Aq";

pub fn print_completions(matches: &ArgMatches) -> Result<(), Failure> {
    // Into memory first, since the generator panics if it cannot write.
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("shell") {
        clap_complete::generate(shell, &mut args::command(), "puzzlebox", &mut script);
    }
    Ok(io::stdout().write_all(&script)?)
}

/// One page for the program, with a section for each command.
pub fn print_page() -> Result<(), Failure> {
    let mut page = Vec::new();
    // A list of the commands would refer to pages of their own, which do not exist.
    let without_commands = args::command().mut_subcommands(|command| command.hide(true));
    Man::new(without_commands).render(&mut page)?;

    // The options that every command takes have been described once, above.
    let mut program = args::command()
        .mut_args(|arg| arg.global(false))
        .disable_help_subcommand(true)
        .disable_help_flag(true);
    program.build();
    for command in program.get_subcommands() {
        write_section(command, &mut page)?;
    }
    Ok(io::stdout().write_all(&page)?)
}

/// Writes the section of a command, and then those of its own commands.
fn write_section(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let title = command.get_bin_name().unwrap_or_default().to_uppercase();
    writeln!(page, "{HEADING} \"{title}\"")?;

    let man = Man::new(command.clone());
    let mut parts = Vec::new();
    man.render_description_section(&mut parts)?;
    man.render_synopsis_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    // Each part is rendered to stand alone, with a heading and definitions of its own.
    for line in String::from_utf8_lossy(&parts).lines() {
        if line.starts_with(HEADING) {
            writeln!(page, "{PARAGRAPH}")?;
        } else if !line.contains(APOSTROPHE_DEFINITION) {
            writeln!(page, "{line}")?;
        }
    }

    for inner in command.get_subcommands() {
        write_section(inner, page)?;
    }
    Ok(())
}
