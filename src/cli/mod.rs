//! Reads the arguments and the config, and runs the command that they ask for.

mod args;
mod configure;
mod editor;
mod friend;
mod import;
mod lists;
mod manual;
mod medals;
mod play;
mod players;
mod progress;
mod puzzles;
mod record;
mod removal;
mod request;
mod runs;
mod share;
mod today;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ArgMatches;

use self::request::{Configured, GameCommand, Printing, Request, Standalone};
use crate::config::schema::Settings;
use crate::config::ui::UiSettings;
use crate::config::{self, Config, Edit, Paths, Table};
use crate::console::{Console, Failure, complain};
use crate::games::GAMES;
use crate::model::message::{Message, printable_lines};
use crate::model::name::Name;
use crate::store::{Player, Players, RosterChange};
use crate::support::disk;
use crate::ui::text::{Catalogue, Language};
use crate::ui::{Surroundings, Ui};

/// Returns the exit status.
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
    disk::survive_size_limits();
    let mut invocation = Invocation::new(&matches);
    let ended = match Request::of(&matches) {
        Request::Standalone(command) => invocation.run_standalone(command),
        Request::Configured(command) => invocation.run_configured(command),
        Request::ConfigEdit => configure::edit(invocation.config_path(), invocation.language)
            .and_then(|()| invocation.run_configured(Configured::Printing(Printing::ConfigCheck))),
    };
    let Err(failure) = ended else {
        return 0;
    };
    if let Failure::Input(message) | Failure::Other(message) = &failure {
        let text = Catalogue::new(invocation.language, &GAMES.texts());
        complain(&text, message.clone());
    }
    failure.status()
}

/// One run of the program: what its arguments and its environment say.
struct Invocation<'a> {
    matches: &'a ArgMatches,
    paths: Paths,
    surroundings: Surroundings,
    /// The language of a failure. The config has a say in it too, once that has been read.
    language: Language,
}

impl<'a> Invocation<'a> {
    fn new(matches: &'a ArgMatches) -> Self {
        let surroundings = Surroundings::detect(matches.contains_id("theme"));
        let language = match matches.get_one::<String>("lang") {
            Some(tag) => Language::from_tag(tag),
            None => surroundings.language,
        };
        Self {
            matches,
            paths: Paths::find(),
            surroundings,
            language,
        }
    }

    fn run_standalone(&self, command: Standalone) -> Result<(), Failure> {
        match command {
            Standalone::Completions(options) => manual::print_completions(options),
            Standalone::Manual => manual::print_page(),
            Standalone::ConfigPath => configure::print_path(self.config_path()),
            Standalone::ConfigInit => configure::init(self.config_path(), self.language),
            Standalone::ConfigTheme(options) => configure::print_theme(options),
        }
    }

    fn run_configured(&mut self, command: Configured) -> Result<(), Failure> {
        let mut config = self.load_config()?;
        let options = self.setting_options()?;
        options.iter().for_each(|option| config.set(option));
        self.language = self.surroundings.language_for(&config);
        let ui = Ui::new(&config, self.surroundings, &GAMES.texts())?;
        for warning in &config.warnings {
            complain(&ui.text, warning.clone());
        }
        let mut players = Players::read(&self.paths.data);
        let player = match self.matches.get_one::<String>("player") {
            None => players.current(),
            Some(text) => {
                let name = Name::parse(text)?;
                match players.named(name) {
                    Err(_) if command.stores_games() => players.newcomer(name),
                    known => known?,
                }
            }
        };
        match command {
            Configured::Interactive(command) => {
                play::run(command, config, options, ui, players, player)
            }
            Configured::Printing(command) => {
                run_printing(command, &config, &ui.text, &mut players, &player)
            }
        }
    }

    fn config_path(&self) -> &Path {
        let chosen = self.matches.get_one::<PathBuf>("config");
        chosen.unwrap_or(&self.paths.config)
    }

    fn load_config(&self) -> Result<Config, Message> {
        let load = if self.matches.contains_id("config") {
            config::load_named
        } else {
            config::load
        };
        load(self.config_path(), &GAMES.default_settings())
    }

    /// The settings that the options of every command give, which beat the config file's.
    fn setting_options(&self) -> Result<Vec<Edit>, Message> {
        let text_of = |id| self.matches.get_one::<String>(id).map(String::as_str);
        let ascii = self.matches.get_flag("ascii").then_some("true");
        let given = [
            ("language", text_of("lang")),
            ("theme", text_of("theme")),
            ("ascii", ascii),
        ];
        let defaults = Table::new(UiSettings::default());
        let mut edits = Vec::new();
        for (key, text) in given {
            if let Some((setting, text)) = defaults.setting(key).zip(text) {
                let table = UiSettings::TABLE;
                let value = setting.parse(text)?;
                edits.push(Edit::Value { table, key, value });
            }
        }
        Ok(edits)
    }
}

fn run_printing(
    command: Printing,
    config: &Config,
    text: &Catalogue,
    players: &mut Players,
    player: &Player,
) -> Result<(), Failure> {
    let mut store = players.store(player);
    let mut console = Console {
        config,
        text,
        out: BufWriter::new(io::stdout()),
    };
    let ended = match command {
        Printing::Game(command) => run_game_command(command, &mut console),
        Printing::ConfigShow => configure::show(config),
        Printing::ConfigCheck => configure::check(&mut console),
        Printing::Players(options) => players::run(players, player, options, &mut console),
        Printing::Remove(options) => removal::remove(players, options, &mut console),
        Printing::Restore(options) => removal::restore(players, options, &mut console),
        Printing::Today(options) => today::run(&mut store, players, options, &mut console),
        Printing::Medals(options) => medals::run(&mut store, player, options, &mut console),
        Printing::Runs(options) => runs::run(&mut store, options, &mut console),
        Printing::Share(options) => share::run(&mut store, players, player, options, &mut console),
        Printing::History(options) => lists::history(&mut store, options, &mut console),
        Printing::Scores(options) => {
            lists::scores(&mut store, players, player, options, &mut console)
        }
        Printing::Puzzles(options) => puzzles::run(&mut store, options, &mut console),
        Printing::Progress(options) => progress::run(&mut store, options, &mut console),
        Printing::Import(options) => import::run(&mut store, options, &mut console),
        Printing::ReviewMoves(command) => record::review_moves(&command, &mut console),
        Printing::Export(options) => record::export(&mut store, players, options, &mut console),
        Printing::Review(options) => record::review(&mut store, players, options, &mut console),
    };
    if players.is_newcomer(player) && players.has_stored_anything(player) {
        players
            .apply(RosterChange::Add(player.clone()))
            .map_err(Failure::Other)?;
    }
    for report in store
        .take_reports()
        .into_iter()
        .chain(players.take_reports())
    {
        complain(text, report);
    }
    console.out.flush()?;
    ended
}

fn run_game_command(command: GameCommand, console: &mut Console) -> Result<(), Failure> {
    command.check_options()?;
    command.game.run(command.name, command.options, console)
}
