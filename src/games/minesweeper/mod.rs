//! Minesweeper.

mod boards;
mod commands;
mod engine;
mod grid;
mod layout;
mod positions;
mod review;
mod rules;
mod screen;
mod settings;
mod tiles;
mod view;

use clap::{ArgMatches, Command};

use self::engine::dealer::{self, Deal};
use self::rules::{Act, Move, Setup};
use self::settings::{PRESETS, SECTION, Settings, sized};
use super::reel::{self, Reel};
use super::review::Remark;
use super::session::Session;
use super::{Game, Profile, Start};
use crate::command::{Console, Failure, path_option};
use crate::model::message::Message;
use crate::model::record::{Record, Values};
use crate::screen::Screen;
use crate::store::Scoreboard;
use crate::support::random::{Random, Seed};
use crate::support::stop::Stop;

pub struct Minesweeper;

static PROFILE: Profile = Profile {
    name: "minesweeper",
    alias: "mines",
    settings: &SECTION,
    levels: PRESETS,
    daily: Some(&PRESETS[1]),
};

impl Game for Minesweeper {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn command(&self, command: Command) -> Command {
        let board = path_option("board", "Play this board: a grid of * and ., MBF or RAWVF");
        command
            .about("Play Minesweeper, or use its engine")
            .after_help(
                "Examples:\n  puzzlebox mines --preset expert\n  puzzlebox mines --width 20 --height 12 --bombs 45",
            )
            .arg(board.conflicts_with_all(["preset", "width", "height", "mines", "deal", "seed"]))
            .subcommands(commands::all())
    }

    fn run(&self, name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
        commands::run(name, matches, console)
    }

    fn start(&self, rules: Values, start: Start) -> Result<Record, Message> {
        let settings = Settings::read(&rules)?;
        let centre = start
            .seed
            .map(|_| settings.grid().point(settings.grid().centre()));
        let setup = Setup {
            seed: Seed::given_or_fresh(start.seed),
            start: centre,
            deal: Some(settings.deal),
            rows: Vec::new(),
        };
        Ok(Record::new(PROFILE.name, rules, &setup))
    }

    fn apply_options(&self, matches: &ArgMatches, record: &mut Record) -> Result<bool, Message> {
        let Some(path) = matches.get_one("board") else {
            return Ok(false);
        };
        let layout = commands::read_board(Some(path))?;
        record.rules.extend(sized(
            layout.grid.width.into(),
            layout.grid.height.into(),
            layout.mines(),
        ));
        *record = Record::new(
            PROFILE.name,
            record.rules.clone(),
            &Setup {
                seed: Seed(0),
                start: None,
                deal: None,
                rows: layout.rows(),
            },
        );
        Ok(true)
    }

    /// A board of the same density, cut down to what a picture can show.
    fn sample(&self, rules: Values) -> Result<Record, Message> {
        let settings = Settings::read(&rules)?;
        let grid = grid::Grid {
            width: settings.grid().width.min(14),
            height: settings.grid().height.min(11),
        };
        let mines = (settings.mines * grid.area() / settings.grid().area()).max(1);
        let dealt = dealer::deal_or_weaker(
            grid,
            mines,
            Deal::Opening,
            grid.centre(),
            &mut Random::new(3),
            &Stop::never(),
        );
        let rows = dealt.map(|dealt| dealt.0.rows()).unwrap_or_default();
        let setup = Setup {
            seed: Seed(0),
            start: None,
            deal: None,
            rows,
        };
        let record = Record::new(
            PROFILE.name,
            sized(grid.width.into(), grid.height.into(), mines),
            &setup,
        );
        let open = Move(Act::Open, grid.point(grid.centre()));
        let mut logic =
            super::rules::validate::<rules::Field>(&record.clone().with_moves([open]))?.seen();
        logic.deduce();
        let flags = grid
            .cells()
            .filter(|&cell| logic.known(cell) == engine::Known::Mine)
            .take(6);
        Ok(record.with_moves(
            flags
                .map(|cell| Move(Act::Flag, grid.point(cell)))
                .chain([open]),
        ))
    }

    fn screen(&self, record: Record, scores: &Scoreboard) -> Result<Box<dyn Screen>, Message> {
        Ok(Box::new(screen::Play::new(Session::open(record, scores)?)))
    }

    fn reel(&self, record: Record) -> Result<Box<dyn Reel>, Message> {
        reel::open::<view::FieldView>(record)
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
        review::moral(record, stop)
    }
}
