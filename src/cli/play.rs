//! The commands that take the screen.

use std::io::{self, Write};

use clap::ArgMatches;
use clap::parser::ValueSource;

use super::results;
use crate::app::App;
use crate::command::{Failure, complain, settings_from};
use crate::config::Config;
use crate::games::{self, Start};
use crate::model::message::Message;
use crate::model::record::Help;
use crate::screen::{Effect, Go, Watch};
use crate::store::Store;
use crate::terminal;
use crate::ui::Ui;

/// What the program shows first.
pub struct Opening {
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

pub fn opening(
    name: &str,
    matches: &ArgMatches,
    config: &Config,
    store: &mut Store,
) -> Result<Opening, Message> {
    let just = |go| {
        Ok(Opening {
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
    let Ok(game) = games::named(name) else {
        return just(Go::Back);
    };
    let profile = game.profile();
    if own_options(matches).any(|option| option == "daily") {
        return just(Go::Daily(profile.name));
    }
    let rules = settings_from(profile.settings, config.values(profile.settings), matches)?;
    let seed = matches.get_one("seed").copied();
    let mut record = game.start(
        rules,
        Start {
            seed,
            round: store.known_scores().played(name),
        },
    )?;
    if game.apply_options(matches, &mut record)? || seed.is_some() {
        record.help.insert(Help::Given);
    }
    Ok(Opening {
        resume: own_options(matches)
            .next()
            .is_none()
            .then_some(profile.name),
        otherwise: Go::Play(record.into()),
    })
}

pub fn run(opening: Opening, config: Config, ui: Ui, store: Store) -> Result<(), Failure> {
    terminal::check()?;
    let mut app = App::new(config, ui, store);
    if !opening.resume.is_some_and(|game| app.resume_newest(game)) {
        app.carry_out(Effect::Go(opening.otherwise), terminal::moment());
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
