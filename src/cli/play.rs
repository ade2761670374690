//! The commands that take the screen.

use std::io::{self, Write};

use clap::ArgMatches;
use clap::parser::ValueSource;

use super::results;
use crate::app::App;
use crate::command::options::with_options;
use crate::command::{Failure, complain};
use crate::config::Config;
use crate::games::GAMES;
use crate::model::message::Message;
use crate::play::Start;
use crate::screen::{Effect, Go, Watch};
use crate::store::Store;
use crate::terminal;
use crate::ui::Ui;

/// What the program shows first.
pub struct FirstScreen {
    /// A kind of game to resume, if one is unfinished.
    resume: Option<&'static str>,
    otherwise: Go,
}

/// The options given to a command, other than those that every command takes.
pub fn own_options(matches: &ArgMatches) -> impl Iterator<Item = &str> {
    let given = |id: &&str| matches.value_source(id) == Some(ValueSource::CommandLine);
    matches
        .ids()
        .map(clap::Id::as_str)
        .filter(|id| !["config", "lang", "theme", "ascii"].contains(id))
        .filter(given)
}

pub fn first_screen(
    name: &str,
    matches: &ArgMatches,
    config: &Config,
    store: &mut Store,
) -> Result<FirstScreen, Message> {
    let just = |go| {
        Ok(FirstScreen {
            resume: None,
            otherwise: go,
        })
    };
    if name == "replay" {
        return just(Go::Watch(
            Watch::Replay,
            results::load(store, matches)?.into(),
        ));
    }
    let Ok(game) = GAMES.named(name) else {
        return just(Go::Back);
    };
    if own_options(matches).any(|option| option == "daily") {
        return just(Go::Daily(game.name()));
    }
    let settings = with_options(config.in_place_of(game.default_settings()), matches)?;
    let start = Start {
        seed: matches.get_one("seed").copied(),
        round: store.known_scores().played(name),
    };
    let record = game.start_with_options(&settings, start, matches)?;
    Ok(FirstScreen {
        resume: own_options(matches).next().is_none().then_some(game.name()),
        otherwise: Go::Play(record.into()),
    })
}

pub fn run(first_screen: FirstScreen, config: Config, ui: Ui, store: Store) -> Result<(), Failure> {
    terminal::check()?;
    let mut app = App::new(GAMES, config, ui, store);
    if !first_screen
        .resume
        .is_some_and(|game| app.resume_newest(game))
    {
        app.carry_out(Effect::Go(first_screen.otherwise), terminal::moment());
    }
    let ended = terminal::run(&mut app);
    let unsaved = app.save_on_leaving();
    let (shares, warnings) = app.parting_words();
    warnings
        .into_iter()
        .chain(unsaved)
        .for_each(|warning| complain(&app.ui().text, warning));
    for share in shares {
        let _ = writeln!(io::stdout(), "{}", app.ui().text.say(share.clone()));
    }
    ended
}
