//! Connect Four.

mod board;
mod commands;
mod engine;
mod notation;
mod rack;
mod review;
mod rules;
mod screen;
mod settings;
mod solver_line;
mod view;

use clap::{ArgMatches, Command};

use self::rules::Setup;
use self::settings::{First, LEVELS, SECTION, Settings};
use super::reel::{self, Reel};
use super::review::Remark;
use super::rules::validate;
use super::session::Session;
use super::{Game, Profile, Start};
use crate::command::{Console, Failure, option};
use crate::model::message::Message;
use crate::model::record::{Record, Values};
use crate::screen::Screen;
use crate::store::Scoreboard;
use crate::support::random::Seed;
use crate::support::stop::Stop;

pub struct ConnectFour;

static PROFILE: Profile = Profile {
    name: "connect-four",
    alias: "c4",
    settings: &SECTION,
    levels: LEVELS,
    daily: None,
};

impl Game for ConnectFour {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn command(&self, command: Command) -> Command {
        command
            .about("Play Connect Four, or use its solver")
            .after_help(
                "Examples:\n  puzzlebox c4 --opponent perfect\n  puzzlebox c4 --opponent human --width 9 --height 7",
            )
            .arg(option(
                "moves",
                "COLUMNS",
                "Start after these moves, such as 4453, 4,4,5,3, ddec or a link with pos=4453",
            ))
            .subcommands(commands::all())
    }

    fn run(&self, name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
        commands::run(name, matches, console)
    }

    fn start(&self, rules: Values, start: Start) -> Result<Record, Message> {
        let first = Settings::read(&rules)?.first;
        let computer_starts =
            first == First::Opponent || (first == First::Alternate && start.round % 2 == 1);
        Ok(Record::new(
            PROFILE.name,
            rules,
            &Setup {
                computer_starts,
                seed: Seed::given_or_fresh(start.seed),
            },
        ))
    }

    fn apply_options(&self, matches: &ArgMatches, record: &mut Record) -> Result<bool, Message> {
        let Some(moves) = matches.get_one::<String>("moves") else {
            return Ok(false);
        };
        let board =
            notation::read_unfinished(Settings::read(&record.rules)?.size()?, moves.trim())?;
        *record = record.clone().with_moves(board.moves());
        Ok(true)
    }

    fn sample(&self, rules: Values) -> Result<Record, Message> {
        let columns = Settings::read(&rules)?.size()?.centre_first();
        let moves = [0, 0, 1, 2, 2, 3, 1, 0, 3].map(|rank| columns[rank]);
        Ok(self.start(rules, Start::default())?.with_moves(moves))
    }

    fn screen(&self, record: Record, scores: &Scoreboard) -> Result<Box<dyn Screen>, Message> {
        Ok(Box::new(screen::Play::new(Session::open(record, scores)?)))
    }

    fn reel(&self, record: Record) -> Result<Box<dyn Reel>, Message> {
        reel::open::<view::BoardView>(record)
    }

    fn review(
        &self,
        record: &Record,
        stop: &Stop,
        remark: &mut dyn FnMut(Remark),
    ) -> Result<(), Message> {
        validate(record).map(|game| review::review(&game, stop, remark))
    }

    fn review_in_order(
        &self,
        record: &Record,
        stop: &Stop,
        remark: &mut dyn FnMut(Remark),
    ) -> Result<(), Message> {
        validate(record).map(|game| review::review_in_order(&game, stop, remark))
    }

    fn moral(&self, record: &Record, stop: &Stop) -> Option<Message> {
        review::moral(&validate(record).ok()?, stop)
    }
}
