//! How a game appears in the arcade: on the menu, on the command line, and on screen.

use clap::{ArgMatches, Command};

use super::game::{Game, Move, Start};
use super::puzzles::AnyPuzzles;
use super::session::Session;
use crate::config::schema::Preset;
use crate::console::{Console, Failure};
use crate::model::gauge::Gauge;
use crate::model::message::Message;
use crate::screen::Screen;
use crate::ui::text::Texts;

pub trait Listing: Game {
    /// A short name for its command.
    const ALIAS: &str;
    /// Its messages. They include `game-NAME`, `rules-NAME` and `moves-NAME`, and `level-LEVEL`,
    /// `about-NAME-LEVEL`, `field-KEY` and `explain-TABLE-KEY` for each level and setting.
    const TEXTS: Texts;
    /// Its line in `puzzlebox --help`.
    const EXAMPLE: Example;
    /// What left and right choose from on its row of the menu.
    const LEVELS: &[Preset<Self::Settings>] = &[];
    /// How many of the first levels rise in difficulty, so that winning one earns the next.
    const RISING_LEVELS: usize = 0;
    /// What its wins are ranked by in further views of the high scores.
    const FURTHER_RANKINGS: &[Gauge] = &[];
    /// The rules of its daily puzzle, as changes to the defaults.
    const DAILY: Option<&Preset<Self::Settings>> = None;

    /// `Some(&PuzzlesOf::<Self>(PhantomData))` for a game that can be trained.
    const PUZZLES: Option<&dyn AnyPuzzles> = None;

    /// Adds a description, its own options and its engine's commands to a command that has an
    /// option for each setting already.
    fn command(command: Command) -> Command {
        command
    }

    /// Runs one of the commands that [`Self::command`] added.
    fn run(_name: &str, _matches: &ArgMatches, _console: &mut Console) -> Result<(), Failure> {
        Ok(())
    }

    /// Puts the board, secret or moves that its own options give into a new game, and says whether
    /// there were any. Such a game is unranked.
    fn apply_options(_matches: &ArgMatches, _opening: &mut Opening<Self>) -> Result<bool, Message> {
        Ok(false)
    }

    /// Copies those of the player's own settings that do not change the daily puzzle.
    fn keep_preferences(_own: &Self::Settings, _daily: &mut Self::Settings) {}

    /// For a daily that starts from a position: makes its opening moves. What a seed gives is fixed
    /// for good.
    fn set_up_daily(_seed: u64, _opening: &mut Opening<Self>) {}

    /// For a game with a study board: seats two people, and makes any moves that the options of
    /// its `study` command give.
    fn set_up_study(_matches: Option<&ArgMatches>, _: &mut Opening<Self>) -> Result<(), Message> {
        Ok(())
    }

    /// A small game in progress, as a picture for the menu and the settings. It should be the same
    /// each time, and its last move is animated.
    fn sample(settings: Self::Settings) -> Result<Opening<Self>, Message> {
        Ok(Opening::new(settings, Start::seeded(0)))
    }

    /// The screen for a game in play. A session is one already; a game wraps it to add to the
    /// panel, or to deal.
    fn screen(session: Session<Self>) -> Box<dyn Screen> {
        Box::new(session)
    }
}

pub struct Example {
    /// What follows `puzzlebox`.
    pub arguments: &'static str,
    pub effect: &'static str,
}

/// A game that is about to be recorded.
pub struct Opening<G: Game> {
    pub settings: G::Settings,
    pub setup: G::Setup,
    /// Made before the clock starts.
    pub moves: Vec<Move<G>>,
}

impl<G: Game> Opening<G> {
    pub fn new(settings: G::Settings, start: Start) -> Self {
        Self {
            setup: G::set_up(&settings, start),
            settings,
            moves: Vec::new(),
        }
    }
}
