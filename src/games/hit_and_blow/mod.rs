//! Hit & Blow.

mod coach;
mod code;
mod commands;
mod engine;
mod entry;
mod notation;
mod review;
mod rules;
mod screen;
mod settings;
mod sheet;
mod view;

use clap::{ArgMatches, Command};

use self::code::Turn;
use self::rules::{Match, Move, Setup, parse_code};
use self::settings::{CLASSIC, LEVELS, Mode, SECTION, Settings};
use super::reel::{self, Reel};
use super::review::Remark;
use super::rules::validate;
use super::session::Session;
use super::{Game, Profile, Start};
use crate::command::{Console, Failure, option};
use crate::model::message::{Message, msg};
use crate::model::record::{Record, Values};
use crate::screen::Screen;
use crate::store::Scoreboard;
use crate::support::random::{Random, Seed};
use crate::support::stop::Stop;

pub struct HitAndBlow;

static PROFILE: Profile = Profile {
    name: "hit-and-blow",
    alias: "hb",
    settings: &SECTION,
    levels: LEVELS,
    daily: Some(&CLASSIC),
};

impl Game for HitAndBlow {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn command(&self, command: Command) -> Command {
        command
            .about("Play Hit & Blow, or use its solver")
            .after_help("Examples:\n  puzzlebox hb --preset mastermind\n  puzzlebox hb --mode duel --opponent perfect")
            .arg(option("secret", "DIGITS", "The secret to be found"))
            .subcommands(commands::all())
    }

    fn run(&self, name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
        commands::run(name, matches, console)
    }

    fn start(&self, rules: Values, start: Start) -> Result<Record, Message> {
        let seed = Seed::given_or_fresh(start.seed);
        let secret = Settings::read(&rules)?
            .space()
            .draw(&mut Random::new(seed.0))
            .to_string();
        // The computer's first guess must not give away how its own secret was drawn.
        Ok(Record::new(
            PROFILE.name,
            rules,
            &Setup {
                secret,
                seed: Seed(!seed.0),
            },
        ))
    }

    fn apply_options(&self, matches: &ArgMatches, record: &mut Record) -> Result<bool, Message> {
        let Some(text) = matches.get_one::<String>("secret") else {
            return Ok(false);
        };
        let game: Match = validate(record)?;
        if game.settings.mode == Mode::Reverse {
            return Err(msg!("hb-secret-in-reverse"));
        }
        let setup = Setup {
            secret: parse_code(game.space, text)?.to_string(),
            seed: game.seed,
        };
        *record = Record::new(PROFILE.name, record.rules.clone(), &setup);
        Ok(true)
    }

    /// Always solo, since a picture has no room for two sides.
    fn sample(&self, mut rules: Values) -> Result<Record, Message> {
        rules.extend([
            ("mode".into(), "solo".into()),
            ("max_guesses".into(), 0.into()),
        ]);
        let record = self.start(
            rules,
            Start {
                seed: Some(5),
                round: 0,
            },
        )?;
        let (game, mut random) = (validate::<Match>(&record)?, Random::new(2));
        let guesses = (0..20)
            .map(|_| game.space.draw(&mut random))
            .filter(|&guess| !Turn::against(game.secret, guess).is_win());
        Ok(record.with_moves(guesses.take(4).map(Move::Guess)))
    }

    fn screen(&self, record: Record, scores: &Scoreboard) -> Result<Box<dyn Screen>, Message> {
        Ok(Box::new(screen::Play::new(Session::open(record, scores)?)))
    }

    fn reel(&self, record: Record) -> Result<Box<dyn Reel>, Message> {
        reel::open::<view::SheetView>(record)
    }

    fn review(
        &self,
        record: &Record,
        stop: &Stop,
        remark: &mut dyn FnMut(Remark),
    ) -> Result<(), Message> {
        review::review(record, stop, remark)
    }

    fn moral(&self, record: &Record, stop: &Stop) -> Option<Message> {
        review::moral(&validate(record).ok()?, stop)
    }
}
