//! The command line. Each game adds its own part.

use clap::{Arg, Command, value_parser};
use clap_complete::Shell;

use crate::command::options::{
    Suggest, flag, json_flag, option, path_option, seed_option, setting_options,
};
use crate::games::GAMES;
use crate::play::{AnyGame, Example};

const ENVIRONMENT_AND_STATUS: &str = "\
Environment:
  PUZZLEBOX_HOME   Keep the config and all data in this folder
  NO_COLOR         Use no colour

Exit status: 0 on success, 2 for bad arguments, config or input, 1 for any other failure.";

fn after_help() -> String {
    let example = |arguments, effect| Example { arguments, effect };
    let mut examples = vec![example("", "Open the menu")];
    examples.extend(GAMES.games().map(AnyGame::example));
    examples.push(example("scores", "List the high scores"));
    let mut text = String::from("Examples:\n");
    for Example { arguments, effect } in examples {
        text += &format!("  puzzlebox {arguments:27} {effect}\n");
    }
    format!("{text}\n{ENVIRONMENT_AND_STATUS}")
}

pub fn command() -> Command {
    let record = || {
        Arg::new("record")
            .value_name("ID|FILE")
            .help("A game's id from the history, or an exported record [default: stdin]")
    };
    let everywhere = [
        path_option("config", "Read the settings from this file"),
        option("lang", "LANG", "The language of the screens")
            .value_parser(Suggest(vec!["en", "ja"])),
        option(
            "theme",
            "NAME",
            "dark, light, high-contrast, colour-blind, mono, or a theme of your own",
        ),
        flag("ascii", "Draw with ASCII characters only"),
    ];
    let config = Command::new("config")
        .about("Find, create, check or show the settings")
        .subcommand_required(true)
        .subcommands([
            Command::new("path").about("Print where the config file is"),
            Command::new("init")
                .about("Write a config file with the defaults, unless there is one"),
            Command::new("check").about("Report what is wrong with the config file"),
            Command::new("show").about("Print the settings in force, as TOML"),
            Command::new("theme")
                .about("Print a built-in theme, to copy and change")
                .arg(Arg::new("name").value_name("NAME").required(true)),
        ]);
    Command::new("puzzlebox")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(after_help())
        .args(everywhere.map(|arg| arg.global(true).help_heading("Options for every command")))
        .subcommands(GAMES.games().map(game_command))
        .subcommands([
            Command::new("scores")
                .about("List the best ten games of each variant")
                .arg(json_flag()),
            Command::new("history")
                .about("List every finished game, oldest first")
                .arg(json_flag()),
            Command::new("replay")
                .about("Watch a finished game")
                .arg(record()),
            Command::new("review")
                .about("Print the engine's verdict on each move of a game")
                .args([record(), json_flag()]),
            Command::new("export")
                .about("Print a game's whole record, which replay and review read on any machine")
                .arg(
                    Arg::new("record")
                        .value_name("ID")
                        .required(true)
                        .help("A game's id from the history"),
                ),
            config,
            Command::new("completions")
                .about("Print a completion script for a shell")
                .arg(
                    Arg::new("shell")
                        .value_name("SHELL")
                        .required(true)
                        .value_parser(value_parser!(Shell)),
                ),
            Command::new("man").about("Print the manual page, as roff"),
        ])
}

fn game_command(game: &dyn AnyGame) -> Command {
    let options = setting_options(&game.default_settings(), |_| true);
    let command = game.command(
        Command::new(game.name())
            .visible_alias(game.alias())
            .args(options)
            .arg(seed_option()),
    );
    let others: Vec<_> = command
        .get_arguments()
        .map(|arg| arg.get_id().clone())
        .collect();
    let daily =
        flag("daily", "Play today's puzzle, the same for everyone").conflicts_with_all(others);
    command.args(game.daily_settings().map(|_| daily))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_command_line_is_well_formed() {
        super::command().debug_assert();
    }
}
