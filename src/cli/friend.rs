//! The `host` and `join` commands.
use std::net::SocketAddr;

use clap::{Arg, ArgMatches, Command, value_parser};
use itertools::Itertools;

use crate::config::Config;
use crate::console::options::{option, seed_option, setting_options, with_options};
use crate::games::GAMES;
use crate::model::invitation::Invitation;
use crate::model::message::{Message, msg};
use crate::play::AnyGame;
use crate::screen::Hosting;

pub fn commands() -> [Command; 2] {
    let listen = option(
        "listen",
        "ADDRESS:PORT",
        "Where to listen; port 0 is any [default: 0.0.0.0:7117, or a free port]",
    );
    let game_command = |game: &dyn AnyGame| {
        Command::new(game.name())
            .visible_aliases(game.info().alias)
            .about(format!("Host a game of {}", game.name()))
            .args(setting_options(&game.default_settings(), |_| true))
            .arg(seed_option())
    };
    let invitation = Arg::new("invitation")
        .value_name("ADDRESS:PORT/CODE")
        .num_args(1..)
        .required(true)
        .help("What the host's screen shows");
    [
        Command::new("host")
            .about("Invite a friend on another machine to a game")
            .arg(listen.value_parser(value_parser!(SocketAddr)).global(true))
            .subcommand_value_name("GAME")
            .subcommand_help_heading("Games")
            .subcommand_required(true)
            .subcommands(GAMES.iter().map(game_command)),
        Command::new("join")
            .about("Join a game that a friend is hosting")
            .arg(invitation),
    ]
}

/// An option that a game with a friend would ignore is refused.
pub fn hosting(matches: &ArgMatches, config: &Config) -> Result<Hosting, Message> {
    let (name, options) = matches.subcommand().unwrap_or(("", matches));
    let game = GAMES.named(name)?;
    let asked = with_options(config.in_place_of(game.default_settings()), options)?;
    let settings = game
        .for_a_friend(&asked)
        .ok_or_else(|| msg!("record-unknown-game", game = name))?;
    for (asked, used) in asked.settings().iter().zip(settings.settings()) {
        if asked.value != used.value && options.contains_id(asked.key) {
            let option = asked.key.replace('_', "-");
            return Err(msg!(
                "host-option",
                option = option,
                asked = asked.value.to_string(),
                used = used.value.to_string()
            ));
        }
    }
    Ok(Hosting {
        game: game.name(),
        settings,
        seed: options.get_one("seed").copied(),
        listen: options.get_one("listen").copied(),
    })
}

pub fn invitation(matches: &ArgMatches) -> Result<Invitation, Message> {
    Invitation::read(
        &matches
            .get_many::<String>("invitation")
            .into_iter()
            .flatten()
            .join(" "),
    )
}
