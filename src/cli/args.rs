//! The command line. Each game adds its own part.

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use super::{friend, import, medals, players, puzzles, removal, runs, share, today};
use crate::console::options::{
    Suggest, flag, json_flag, option, path_option, seed_option, setting_options,
};
use crate::games::GAMES;
use crate::play::{AnyGame, Example};

const ENVIRONMENT_AND_STATUS: &str = "\
Environment:
  PUZZLEBOX_HOME   Keep the config and all data in this folder
  NO_COLOR         Use no colour

Exit status: 0 on success, 2 for bad arguments, config or input, 1 for any other failure.";

pub fn command() -> Command {
    let global = |arg: Arg| arg.global(true).help_heading("Options for every command");
    Command::new("puzzlebox")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(after_help())
        .args(global_options().map(global))
        .subcommands(GAMES.iter().map(game_command))
        .subcommands([today::command(), medals::command(), runs::command()])
        .subcommands(share::commands())
        .subcommands(friend::commands())
        .subcommands(puzzles::commands())
        .subcommands(finished_game_commands())
        .subcommand(import::command())
        .subcommand(players::command())
        .subcommands(removal::commands())
        .subcommand(config_command())
        .subcommands(manual_commands())
}

/// The options given to a command, other than those that every command takes.
pub fn own_options(matches: &ArgMatches) -> impl Iterator<Item = &str> {
    let global = global_options();
    let is_own = move |id: &&str| global.iter().all(|option| option.get_id() != id);
    let is_given = |id: &&str| matches.value_source(id) == Some(ValueSource::CommandLine);
    let ids = matches.ids().map(clap::Id::as_str);
    ids.filter(is_own).filter(is_given)
}

fn after_help() -> String {
    let example = |arguments, effect| Example { arguments, effect };
    let mut examples = vec![example("", "Open the menu")];
    examples.extend(GAMES.iter().filter_map(|game| game.info().example));
    examples.push(example("host c4", "Invite a friend on another machine"));
    examples.push(example("rush", "Solve all that you can in three minutes"));
    examples.push(example("train", "Solve puzzles"));
    examples.push(example("scores", "List the high scores"));
    let mut text = String::from("Examples:\n");
    for Example { arguments, effect } in examples {
        text += &format!("  puzzlebox {arguments:27} {effect}\n");
    }
    format!("{text}\n{ENVIRONMENT_AND_STATUS}")
}

fn global_options() -> [Arg; 5] {
    let languages = Suggest(vec!["en", "ja"]);
    let themes = "dark, light, high-contrast, colour-blind, mono, terminal, or a theme of your own";
    [
        path_option("config", "Read the settings from this file"),
        option(
            "player",
            "NAME",
            "Play as this player, or look at their games",
        ),
        option("lang", "LANG", "The language of the screens").value_parser(languages),
        option("theme", "NAME", themes),
        flag("ascii", "Draw with ASCII characters only"),
    ]
}

fn game_command(game: &dyn AnyGame) -> Command {
    let common = Command::new(game.name())
        .visible_aliases(game.info().alias)
        .about(game.info().about)
        .args(setting_options(&game.default_settings(), |_| true))
        .arg(seed_option());
    let command = game.command(common);
    if game.daily_settings().is_none() {
        return command;
    }
    let game_options = command.get_arguments().map(|arg| arg.get_id().clone());
    let daily = flag("daily", "Play today's puzzle, the same for everyone");
    let date = today::date_option("Play the daily puzzle of an earlier day, as practice");
    let game_options = Vec::from_iter(game_options);
    command.args([daily, date].map(|arg| arg.conflicts_with_all(&game_options)))
}

fn finished_game_commands() -> [Command; 6] {
    let id_or_file = Arg::new("record")
        .value_name("ID|FILE")
        .help("A game's id from the history, an exported record, or another program's replay [default: stdin, or at a terminal the last game]");
    let id = Arg::new("record")
        .value_name("ID")
        .required(true)
        .help("A game's id from the history");
    [
        Command::new("progress")
            .about("Print your ratings, your topics and your figures for each game")
            .arg(json_flag()),
        Command::new("scores")
            .about("List the best ten games of each level")
            .arg(json_flag()),
        Command::new("history")
            .about("List every finished game, oldest first")
            .arg(json_flag()),
        Command::new("replay")
            .about("Watch a finished game")
            .arg(id_or_file.clone()),
        Command::new("review")
            .about("Print the engine's verdict on each move of a game")
            .args([id_or_file, json_flag()]),
        Command::new("export")
            .about("Print a game's whole record, which replay and review read on any machine")
            .args([
                id,
                flag("plain", "Print only the grid, the columns or the clues"),
            ]),
    ]
}

fn config_command() -> Command {
    let commands = [
        Command::new("path").about("Print where the config file is"),
        Command::new("init").about("Write a config file with the defaults, unless there is one"),
        Command::new("edit").about("Open the config file in your editor, and then check it"),
        Command::new("check").about("Report what is wrong with the config file"),
        Command::new("show").about("Print the settings in force, as TOML"),
        Command::new("theme")
            .about("Print a built-in theme, to copy and change")
            .arg(Arg::new("name").value_name("NAME").required(true)),
    ];
    Command::new("config")
        .about("Edit, find, check or show the settings")
        .subcommand_required(true)
        .subcommands(commands)
}

fn manual_commands() -> [Command; 2] {
    let shell = Arg::new("shell")
        .value_name("SHELL")
        .required(true)
        .value_parser(value_parser!(Shell));
    [
        Command::new("completions")
            .about("Print a completion script for a shell")
            .arg(shell),
        Command::new("man").about("Print the manual page, as roff"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_line_is_well_formed() {
        command().debug_assert();
    }

    /// The words that give an argument, with a value that its parser takes.
    fn words_for(arg: &Arg) -> Vec<String> {
        let name = arg.get_long().map(|long| format!("--{long}"));
        let is_switch = !arg.get_action().takes_values() || arg.is_require_equals_set();
        let names = arg.get_possible_values();
        let value = match (names.first(), arg.get_id().as_str()) {
            (Some(first), _) => first.get_name(),
            (None, "listen") => "127.0.0.1:0",
            (None, "start" | "at") => "1,1",
            (None, "rating") => "1000",
            (None, "date") => "2026-01-01",
            (None, _) => "1",
        };
        name.into_iter()
            .chain((!is_switch).then(|| value.into()))
            .collect()
    }

    /// A command line for each option of `command` and of the commands under it.
    fn lines_with_each_option(command: &Command, before: &[String]) -> Vec<Vec<String>> {
        let required = command.get_arguments().filter(|arg| arg.is_required_set());
        let bare = [before.to_vec(), required.flat_map(words_for).collect()].concat();
        let mut lines = Vec::new();
        if !command.is_subcommand_required_set() {
            let optional = command
                .get_arguments()
                .filter(|arg| !arg.is_required_set() && !arg.is_global_set());
            lines.extend(optional.map(|arg| [bare.clone(), words_for(arg)].concat()));
            lines.push(bare);
        }
        for inner in command.get_subcommands() {
            lines.extend(lines_with_each_option(
                inner,
                &[before, &[inner.get_name().into()]].concat(),
            ));
        }
        lines
    }

    #[test]
    fn every_option_of_every_command_goes_with_each_common_one() {
        let lines = lines_with_each_option(&command(), &[]);
        assert!(lines.contains(&vec!["hit-and-blow".into(), "--daily".into()]));
        let mut program = command().no_binary_name(true);
        for line in lines {
            for common in global_options().iter().map(words_for) {
                for words in [[&line[..], &common].concat(), [&common[..], &line].concat()] {
                    let parsed = program.try_get_matches_from_mut(&words);
                    assert!(parsed.is_ok(), "{words:?}: {parsed:?}");
                }
            }
        }
    }
}
