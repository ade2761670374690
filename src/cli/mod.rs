//! Reads the arguments and the config, and runs the command that they ask for.

mod args;
mod configure;
mod play;
mod results;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::ArgMatches;

use crate::command::{Console, Failure, complain};
use crate::config::schema::Settings;
use crate::config::ui::UiSettings;
use crate::config::{self, Config, Edit, Paths, Table};
use crate::games::GAMES;
use crate::model::message::{Message, msg, printable_lines};
use crate::store::Store;
use crate::ui::text::{Catalogue, Language};
use crate::ui::{Surroundings, Ui};

pub fn run() -> u8 {
    let matches = match args::command().try_get_matches() {
        Ok(matches) => matches,
        // The message quotes the argument, which may hold anything.
        Err(error) if error.use_stderr() => {
            let _ = write!(io::stderr(), "{}", printable_lines(&error.to_string()));
            return Failure::Reported.status();
        }
        Err(help) => help.exit(),
    };
    let surroundings = Surroundings::detect(matches.contains_id("theme"));
    // Until the config has been read, only the option and the locale can choose.
    let mut language = matches
        .get_one::<String>("lang")
        .map_or(surroundings.language, |tag| Language::from_tag(tag));
    let Err(failure) = dispatch(&matches, surroundings, &mut language) else {
        return 0;
    };
    if let Failure::Input(message) | Failure::Other(message) = &failure {
        complain(&Catalogue::new(language, &GAMES.texts()), message.clone());
    }
    failure.status()
}

fn dispatch(
    matches: &ArgMatches,
    surroundings: Surroundings,
    language: &mut Language,
) -> Result<(), Failure> {
    let paths = Paths::find();
    let chosen = matches.get_one::<PathBuf>("config");
    let path = chosen.unwrap_or(&paths.config);
    let (name, rest) = matches.subcommand().unwrap_or(("", matches));
    // These must work even when the config is broken.
    match (name, rest.subcommand()) {
        ("completions", _) => return completions(rest),
        ("man", _) => return manual(),
        ("config", Some(("path", _))) => return configure::print(&format!("{}\n", path.display())),
        ("config", Some(("init", _))) => {
            return configure::init(path, &Catalogue::new(*language, &[]));
        }
        ("config", Some(("theme", theme))) => return configure::print_theme(theme),
        _ if chosen.is_some_and(|path| !path.exists()) => {
            return Err(msg!("config-missing", file = &**path).into());
        }
        _ => {}
    }

    let mut config = config::load(path, &GAMES.default_settings())?;
    apply_options(&mut config, matches)?;
    *language = surroundings.language_for(&config);
    let ui = Ui::new(&config, surroundings, &GAMES.texts())?;
    config
        .warnings
        .iter()
        .for_each(|warning| complain(&ui.text, warning.clone()));
    let mut store = Store::new(&paths.data);
    let game = GAMES.named(name).ok();
    if name.is_empty() || name == "replay" || (game.is_some() && rest.subcommand().is_none()) {
        let first_screen = play::first_screen(name, rest, &config, &mut store)?;
        return play::run(first_screen, config, ui, store);
    }

    let mut console = Console {
        config: &config,
        text: &ui.text,
        out: BufWriter::new(io::stdout()),
    };
    let ended = match (name, game.zip(rest.subcommand())) {
        (_, Some((game, (command, options)))) => match play::own_options(rest).next() {
            Some(option) => Err(msg!(
                "option-before-command",
                option = option.replace('_', "-"),
                command = command
            )
            .into()),
            None => game.run(command, options, &mut console),
        },
        ("config", _) if rest.subcommand_name() == Some("show") => {
            configure::print(&config.to_toml())
        }
        ("config", _) => configure::confirm(&mut console),
        ("history", _) => results::history(&mut store, rest, &mut console),
        ("scores", _) => results::scores(&mut store, rest, &mut console),
        ("export", _) => results::export(&mut store, rest, &mut console),
        _ => results::review(&mut store, rest, &mut console),
    };
    store
        .take_reports()
        .into_iter()
        .for_each(|report| complain(&ui.text, report));
    console.out.flush()?;
    ended
}

fn apply_options(config: &mut Config, matches: &ArgMatches) -> Result<(), Message> {
    let text = |name| matches.get_one::<String>(name).map(String::as_str);
    for (key, given) in [
        ("language", text("lang")),
        ("theme", text("theme")),
        ("ascii", matches.get_flag("ascii").then_some("true")),
    ] {
        if let Some(given) = given
            && let Some(setting) = Table::new(UiSettings::default()).setting(key)
        {
            config.set(&Edit::Value {
                table: UiSettings::TABLE,
                key,
                value: setting.parse(given)?,
            });
        }
    }
    Ok(())
}

fn completions(matches: &ArgMatches) -> Result<(), Failure> {
    // Into memory first, since the generator panics if it cannot write.
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<clap_complete::Shell>("shell") {
        clap_complete::generate(shell, &mut args::command(), "puzzlebox", &mut script);
    }
    Ok(io::stdout().write_all(&script)?)
}

/// One page for the program, with a section for each command.
fn manual() -> Result<(), Failure> {
    fn section(command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
        let (man, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        man.render_description_section(&mut text)?;
        man.render_synopsis_section(&mut text)?;
        man.render_options_section(&mut text)?;
        writeln!(
            page,
            ".SH \"{}\"",
            command.get_bin_name().unwrap_or_default().to_uppercase()
        )?;
        for line in String::from_utf8_lossy(&text)
            .lines()
            .filter(|line| !line.contains(".ds Aq"))
        {
            writeln!(
                page,
                "{}",
                if line.starts_with(".SH") { ".PP" } else { line }
            )?;
        }
        command
            .get_subcommands()
            .try_for_each(|inner| section(inner, page))
    }
    let mut page = Vec::new();
    clap_mangen::Man::new(args::command().mut_subcommands(|command| command.hide(true)))
        .render(&mut page)?;
    let mut commands = args::command()
        .mut_args(|arg| arg.global(false))
        .disable_help_subcommand(true)
        .disable_help_flag(true);
    commands.build();
    commands
        .get_subcommands()
        .try_for_each(|command| section(command, &mut page))?;
    Ok(io::stdout().write_all(&page)?)
}
