//! What the arguments ask for, sorted by how much of the program each command needs.

use std::io::{self, IsTerminal};

use clap::ArgMatches;

use super::args::own_options;
use crate::config::Config;
use crate::console::options::with_options;
use crate::games::GAMES;
use crate::model::message::{Message, msg};
use crate::model::record::Record;
use crate::play::AnyGame;

pub enum Request<'a> {
    Standalone(Standalone<'a>),
    Configured(Configured<'a>),
    /// The editor comes first, whatever state the config is in, and then the check.
    ConfigEdit,
}

/// A command that reads no config, and so works even when that is broken.
pub enum Standalone<'a> {
    Completions(&'a ArgMatches),
    Manual,
    ConfigPath,
    ConfigInit,
    ConfigTheme(&'a ArgMatches),
}

/// A command that needs the config.
pub enum Configured<'a> {
    Interactive(Interactive<'a>),
    Printing(Printing<'a>),
}

impl Configured<'_> {
    /// Whether it may be run under a name that is new. Any other only looks at what a player has.
    pub fn stores_games(&self) -> bool {
        match self {
            Self::Interactive(command) => !matches!(command, Interactive::Replay(_)),
            Self::Printing(command) => matches!(command, Printing::Import(_)),
        }
    }
}

/// A command that takes the screen.
pub enum Interactive<'a> {
    Menu,
    Replay(&'a ArgMatches),
    Train(&'a ArgMatches),
    Rush(&'a ArgMatches),
    Challenge(&'a ArgMatches),
    Host(&'a ArgMatches),
    Join(&'a ArgMatches),
    Play(&'static dyn AnyGame, &'a ArgMatches),
    Study(GameCommand<'a>),
    ReviewMoves(GameCommand<'a>),
}

/// A command that prints its answer and ends.
pub enum Printing<'a> {
    Game(GameCommand<'a>),
    ConfigShow,
    ConfigCheck,
    Players(&'a ArgMatches),
    Remove(&'a ArgMatches),
    Restore(&'a ArgMatches),
    History(&'a ArgMatches),
    Today(&'a ArgMatches),
    Share(&'a ArgMatches),
    Medals(&'a ArgMatches),
    Runs(&'a ArgMatches),
    Scores(&'a ArgMatches),
    Puzzles(&'a ArgMatches),
    Progress(&'a ArgMatches),
    Export(&'a ArgMatches),
    Review(&'a ArgMatches),
    ReviewMoves(GameCommand<'a>),
    Import(&'a ArgMatches),
}

/// One of a game's own commands, as in `c4 solve`.
pub struct GameCommand<'a> {
    pub game: &'static dyn AnyGame,
    /// What came between the game's name and the command's.
    pub game_options: &'a ArgMatches,
    pub name: &'a str,
    pub options: &'a ArgMatches,
}

impl GameCommand<'_> {
    /// The record of the moves that a `study` or a `review` is given, with both sides as people.
    pub fn record_of_moves(&self, config: &Config) -> Result<Record, Message> {
        self.check_options()?;
        let configured = config.in_place_of(self.game.default_settings());
        let settings = with_options(configured, self.options)?;
        self.game.study(&settings, Some(self.options))
    }

    /// An option before the command's name would be ignored in silence.
    pub fn check_options(&self) -> Result<(), Message> {
        match own_options(self.game_options).next() {
            Some(misplaced) => Err(msg!(
                "option-before-command",
                option = misplaced.replace('_', "-"),
                command = self.name
            )),
            None => Ok(()),
        }
    }
}

impl<'a> Request<'a> {
    /// The names are those of [`super::args::command`], which has refused all others.
    pub fn of(matches: &'a ArgMatches) -> Self {
        let Some((name, options)) = matches.subcommand() else {
            return Self::interactive(Interactive::Menu);
        };
        if let Ok(game) = GAMES.named(name) {
            return Self::of_game(game, options);
        }
        match name {
            "completions" => Self::Standalone(Standalone::Completions(options)),
            "man" => Self::Standalone(Standalone::Manual),
            "config" => Self::of_config(options),
            "replay" => Self::interactive(Interactive::Replay(options)),
            "train" => Self::interactive(Interactive::Train(options)),
            "host" => Self::interactive(Interactive::Host(options)),
            "join" => Self::interactive(Interactive::Join(options)),
            "puzzles" => Self::printing(Printing::Puzzles(options)),
            "progress" => Self::printing(Printing::Progress(options)),
            "players" => Self::printing(Printing::Players(options)),
            "remove" => Self::printing(Printing::Remove(options)),
            "restore" => Self::printing(Printing::Restore(options)),
            "today" => Self::printing(Printing::Today(options)),
            "medals" => Self::printing(Printing::Medals(options)),
            "runs" => Self::printing(Printing::Runs(options)),
            "rush" => Self::interactive(Interactive::Rush(options)),
            "share" => Self::printing(Printing::Share(options)),
            "challenge" => Self::interactive(Interactive::Challenge(options)),
            "history" => Self::printing(Printing::History(options)),
            "scores" => Self::printing(Printing::Scores(options)),
            "import" => Self::printing(Printing::Import(options)),
            "export" => Self::printing(Printing::Export(options)),
            "review" => Self::printing(Printing::Review(options)),
            _ => unreachable!("the command {name} is defined but not dispatched"),
        }
    }

    fn of_game(game: &'static dyn AnyGame, game_options: &'a ArgMatches) -> Self {
        let Some((name, options)) = game_options.subcommand() else {
            return Self::interactive(Interactive::Play(game, game_options));
        };
        let command = GameCommand {
            game,
            game_options,
            name,
            options,
        };
        match name {
            "study" => Self::interactive(Interactive::Study(command)),
            "review" if io::stdout().is_terminal() && !options.get_flag("json") => {
                Self::interactive(Interactive::ReviewMoves(command))
            }
            "review" => Self::printing(Printing::ReviewMoves(command)),
            _ => Self::printing(Printing::Game(command)),
        }
    }

    fn of_config(matches: &'a ArgMatches) -> Self {
        match matches.subcommand() {
            Some(("path", _)) => Self::Standalone(Standalone::ConfigPath),
            Some(("init", _)) => Self::Standalone(Standalone::ConfigInit),
            Some(("theme", options)) => Self::Standalone(Standalone::ConfigTheme(options)),
            Some(("edit", _)) => Self::ConfigEdit,
            Some(("show", _)) => Self::printing(Printing::ConfigShow),
            Some(("check", _)) => Self::printing(Printing::ConfigCheck),
            _ => unreachable!("a command of config is defined but not dispatched"),
        }
    }

    fn interactive(command: Interactive<'a>) -> Self {
        Self::Configured(Configured::Interactive(command))
    }

    fn printing(command: Printing<'a>) -> Self {
        Self::Configured(Configured::Printing(command))
    }
}
