//! Minesweeper.

mod boards;
mod coach;
mod commands;
mod engine;
mod game;
mod grid;
mod layout;
mod marks;
mod mine_file;
mod moves;
mod position;
mod puzzles;
mod roles;
mod sample;
mod screen;
mod settings;
mod setup;
mod variant;
mod view;

use std::marker::PhantomData;

use clap::{ArgMatches, Command};

pub use self::game::Minesweeper;
use self::settings::{INTERMEDIATE, Settings};
use self::setup::Setup;
use crate::config::schema::{Preset, Settings as _};
use crate::console::options::path_option;
use crate::console::{Console, Failure};
use crate::model::gauge::Gauge;
use crate::model::message::Message;
use crate::play::puzzles::{AnyPuzzles, PuzzlesOf};
use crate::play::{Example, Listing, Opening, Session};
use crate::screen::Screen;
use crate::ui::text::Texts;

impl Listing for Minesweeper {
    const ALIAS: &str = "mines";
    const TEXTS: Texts = Texts {
        english: include_str!("../../../assets/locales/en/minesweeper.ftl"),
        japanese: include_str!("../../../assets/locales/ja/minesweeper.ftl"),
    };
    const EXAMPLE: Example = Example {
        arguments: "mines --preset expert",
        effect: "Go straight to an expert board",
    };
    const LEVELS: &[Preset<Settings>] = Settings::PRESETS;
    const RISING_LEVELS: usize = 3;
    const FURTHER_RANKINGS: &[Gauge] = game::FURTHER_RANKINGS;
    const DAILY: Option<&Preset<Settings>> = Some(&INTERMEDIATE);
    const PUZZLES: Option<&dyn AnyPuzzles> = Some(&PuzzlesOf::<Self>(PhantomData));

    fn command(command: Command) -> Command {
        let board = path_option("board", "Play this board: a grid of * and ., MBF or RAWVF");
        command
            .about("Play Minesweeper, or use its engine")
            .after_help(
                "Examples:\n  puzzlebox mines --preset expert\n  \
                 puzzlebox mines --width 20 --height 12 --bombs 45",
            )
            .arg(board.conflicts_with_all([
                "preset", "width", "height", "mines", "deal", "logic", "seed",
            ]))
            .subcommands(commands::all())
    }

    fn run(name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
        commands::run(name, matches, console)
    }

    fn apply_options(matches: &ArgMatches, opening: &mut Opening<Self>) -> Result<bool, Message> {
        let Some(path) = matches.get_one("board") else {
            return Ok(false);
        };
        let layout = commands::read_board(Some(path))?;
        opening.settings.resize(layout.grid, layout.mines());
        opening.setup = Setup::of_board(&layout);
        Ok(true)
    }

    fn keep_preferences(own: &Settings, daily: &mut Settings) {
        daily.question_marks = own.question_marks;
    }

    fn sample(settings: Settings) -> Result<Opening<Self>, Message> {
        sample::sample(settings)
    }

    fn screen(session: Session<Self>) -> Box<dyn Screen> {
        Box::new(screen::MinesweeperScreen::new(session))
    }
}
