//! The commands that take the screen.

use std::io::{self, Write};

use clap::ArgMatches;

use super::args::own_options;
use super::request::Interactive;
use super::{friend, puzzles, record, share, today};
use crate::app::App;
use crate::config::{Config, Edit};
use crate::console::options::with_options;
use crate::console::{Failure, complain};
use crate::games::GAMES;
use crate::model::invitation::Invitation;
use crate::model::message::Message;
use crate::play::{AnyGame, Start};
use crate::screen::{Effect, Go, Hosting, Watch};
use crate::store::{Player, Players, Store};
use crate::terminal;
use crate::ui::Ui;

pub fn run(
    command: Interactive,
    config: Config,
    options: Vec<Edit>,
    ui: Ui,
    players: Players,
    player: Player,
) -> Result<(), Failure> {
    // A mistake in the arguments is reported even where there is no terminal.
    let first_screen = first_screen(&command, &config, &mut players.store(&player), &players)?;
    terminal::check()?;

    let mut app = App::new(GAMES, config, options, ui, players, player);
    match first_screen {
        FirstScreen::Go(_)
            if game_to_resume(&command).is_some_and(|game| app.resume_newest(game)) => {}
        FirstScreen::Go(go) => app.carry_out(Effect::Go(go), terminal::moment()),
        FirstScreen::Host(hosting) => app
            .host(hosting, terminal::moment())
            .map_err(Failure::Other)?,
        FirstScreen::Join(invitation) => app
            .join(invitation, terminal::moment())
            .map_err(Failure::Other)?,
    }

    app.greet_newcomer();
    let ended = terminal::run(&mut app);
    leave(&mut app);
    app.failure
        .take()
        .map_or(ended, |problem| Err(Failure::Other(problem)))
}

/// A failure to host or to join ends the program, where any other is only shown.
enum FirstScreen {
    Go(Go),
    Host(Hosting),
    Join(Invitation),
}

/// A game that is named without any options goes on from where it was left, if it is unfinished.
fn game_to_resume(command: &Interactive) -> Option<&'static str> {
    match command {
        Interactive::Play(game, options) if own_options(options).next().is_none() => {
            Some(game.name())
        }
        _ => None,
    }
}

/// What the program shows first, unless a game is resumed.
fn first_screen(
    command: &Interactive,
    config: &Config,
    store: &mut Store,
    players: &Players,
) -> Result<FirstScreen, Message> {
    Ok(FirstScreen::Go(match *command {
        Interactive::Menu => Go::Back,
        Interactive::Replay(options) => {
            Go::Watch(Watch::Replay, record::load(store, players, options)?.into())
        }
        Interactive::Train(options) => Go::Train(puzzles::course(options)?),
        Interactive::Rush(options) => Go::Rush(puzzles::course(options)?),
        Interactive::Challenge(options) => Go::Challenge(share::challenge(options)?.into()),
        Interactive::Host(options) => {
            return friend::hosting(options, config).map(FirstScreen::Host);
        }
        Interactive::Join(options) => return friend::invitation(options).map(FirstScreen::Join),
        Interactive::Study(ref command) => Go::Study(command.record_of_moves(config)?.into()),
        Interactive::ReviewMoves(ref command) => {
            Go::Watch(Watch::Review, command.record_of_moves(config)?.into())
        }
        Interactive::Play(game, options) => new_game(game, options, config, store)?,
    }))
}

fn new_game(
    game: &dyn AnyGame,
    options: &ArgMatches,
    config: &Config,
    store: &mut Store,
) -> Result<Go, Message> {
    if own_options(options).any(|option| ["daily", "date"].contains(&option)) {
        return Ok(Go::Daily(game.name(), today::date(options)?));
    }
    let configured = config.in_place_of(game.default_settings());
    let settings = with_options(configured, options)?;
    let start = Start {
        seed: options.get_one("seed").copied(),
        ..Start::next(game.name(), &store.known_scores())
    };
    let record = game.start_with_options(&settings, start, options)?;
    Ok(Go::Play(record.into()))
}

/// Saves what is left to save, and prints what the player should still see in the shell.
fn leave(app: &mut App) {
    let unsaved = app.save_on_leaving();
    let text = &app.ui().text;
    for warning in app.parting_warnings().iter().cloned().chain(unsaved) {
        complain(text, warning);
    }
    for words in app.parting_words() {
        let _ = writeln!(io::stdout(), "{words}");
    }
}
