//! Connect Four.

mod coach;
mod commands;
mod engine;
mod game;
mod hint_json;
mod marks;
mod notation;
mod position;
mod puzzles;
mod roles;
mod screen;
mod settings;
mod solver_line;
mod variant;
mod view;

use std::marker::PhantomData;

use clap::{ArgMatches, Command};

pub use self::game::ConnectFour;
use self::settings::{LEVELS, Opponent, PERFECT, Settings};
use crate::config::schema::Preset;
use crate::console::options::{names_option, option};
use crate::console::{Console, Failure};
use crate::model::message::Message;
use crate::play::puzzles::{AnyPuzzles, PuzzlesOf};
use crate::play::{Example, Listing, Opening, Session, Start};
use crate::screen::Screen;
use crate::ui::text::Texts;

impl Listing for ConnectFour {
    const ALIAS: &str = "c4";
    const TEXTS: Texts = Texts {
        english: include_str!("../../../assets/locales/en/connect-four.ftl"),
        japanese: include_str!("../../../assets/locales/ja/connect-four.ftl"),
    };
    const EXAMPLE: Example = Example {
        arguments: "c4 --opponent perfect",
        effect: "Take on the solver",
    };
    const LEVELS: &[Preset<Settings>] = LEVELS;
    const RISING_LEVELS: usize = 4;
    const DAILY: Option<&Preset<Settings>> = Some(&PERFECT);
    const PUZZLES: Option<&dyn AnyPuzzles> = Some(&PuzzlesOf::<Self>(PhantomData));

    fn command(command: Command) -> Command {
        let about = "Start after these moves, such as 4453, 4,4,5,3, ddec or a link with pos=4453";
        command
            .about("Play Connect Four, or use its solver")
            .after_help(
                "Examples:\n  puzzlebox c4 --opponent perfect\n  \
                 puzzlebox c4 --opponent human --width 9 --height 7",
            )
            .arg(option("moves", "COLUMNS", about))
            .arg(names_option())
            .arg(settings::option(
                "Fix the adaptive opponent's rating, 400 to 2400, for an unranked game",
            ))
            .subcommands(commands::all())
    }

    fn run(name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
        commands::run(name, matches, console)
    }

    fn apply_options(matches: &ArgMatches, opening: &mut Opening<Self>) -> Result<bool, Message> {
        let fixed_rating = settings::given(matches, opening.settings.opponent)?;
        opening.setup.rating = fixed_rating.or(opening.setup.rating);
        let Some(moves) = matches.get_one::<String>("moves") else {
            return Ok(fixed_rating.is_some());
        };
        let board = notation::read_unfinished(opening.settings.size(), moves.trim())?;
        opening.moves = board.moves().to_vec();
        Ok(true)
    }

    fn set_up_daily(seed: u64, opening: &mut Opening<Self>) {
        opening.moves = engine::daily::position(seed).moves().to_vec();
    }

    fn set_up_study(
        matches: Option<&ArgMatches>,
        opening: &mut Opening<Self>,
    ) -> Result<(), Message> {
        opening.settings.opponent = Opponent::Human;
        if let Some(moves) = matches.and_then(|matches| matches.get_one::<String>("moves")) {
            let board = notation::read(opening.settings.size(), moves.trim())?;
            opening.moves = board.moves().to_vec();
        }
        Ok(())
    }

    fn sample(settings: Settings) -> Result<Opening<Self>, Message> {
        const STEPS_FROM_THE_CENTRE: [usize; 9] = [0, 0, 1, 2, 2, 3, 1, 0, 3];
        let columns = settings.size().centre_first();
        Ok(Opening {
            moves: STEPS_FROM_THE_CENTRE.map(|rank| columns[rank]).into(),
            ..Opening::new(settings, Start::seeded(0))
        })
    }

    fn screen(session: Session<Self>) -> Box<dyn Screen> {
        Box::new(screen::ConnectFourScreen(session))
    }
}
