//! Hit & Blow.

mod chips;
mod coach;
mod code;
mod commands;
mod deduction;
mod engine;
mod game;
mod item_notation;
mod marks;
mod moves;
mod notation;
mod position;
mod puzzles;
mod roles;
mod screen;
mod settings;
mod variant;
mod view;
mod wording;

use std::marker::PhantomData;

use clap::{ArgMatches, Command};

use self::code::Turn;
pub use self::game::HitAndBlow;
use self::moves::Move;
use self::notation::parse_code;
use self::settings::{CLASSIC, LEVELS, MODE, Mode, OPPONENT, Opponent, Settings};
use crate::config::schema::Preset;
use crate::console::options::{names_option, option};
use crate::console::{Console, Failure};
use crate::model::message::{Message, msg};
use crate::play::puzzles::{AnyPuzzles, PuzzlesOf};
use crate::play::{Example, Listing, Opening, Session, Start};
use crate::screen::Screen;
use crate::support::random::Random;
use crate::ui::text::Texts;

impl Listing for HitAndBlow {
    const ALIAS: &str = "hb";
    const TEXTS: Texts = Texts {
        english: include_str!("../../../assets/locales/en/hit-and-blow.ftl"),
        japanese: include_str!("../../../assets/locales/ja/hit-and-blow.ftl"),
    };
    const EXAMPLE: Example = Example {
        arguments: "hb --daily",
        effect: "Play today's secret",
    };
    const LEVELS: &[Preset<Settings>] = LEVELS;
    const RISING_LEVELS: usize = 3;
    const DAILY: Option<&Preset<Settings>> = Some(&CLASSIC);
    const PUZZLES: Option<&dyn AnyPuzzles> = Some(&PuzzlesOf::<Self>(PhantomData));

    fn command(command: Command) -> Command {
        command
            .about("Play Hit & Blow, or use its solver")
            .after_help(
                "Examples:\n  puzzlebox hb --preset mastermind\n  \
                 puzzlebox hb --mode duel --opponent perfect\n  \
                 puzzlebox hb --mode numeron --preset three --opponent human --names North,South",
            )
            .arg(option("secret", "DIGITS", "The secret to be found"))
            .arg(names_option())
            .subcommands(commands::all())
    }

    fn run(name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
        commands::run(name, matches, console)
    }

    fn apply_options(matches: &ArgMatches, opening: &mut Opening<Self>) -> Result<bool, Message> {
        let settings = &mut opening.settings;
        let asks_for_a_person =
            matches.contains_id(OPPONENT) && settings.opponent == Opponent::Human;
        if asks_for_a_person && !settings.mode.is_duel() {
            if matches.contains_id(MODE) {
                return Err(msg!("hb-two-people-need-a-duel"));
            }
            settings.mode = Mode::Duel;
        }
        let Some(text) = matches.get_one::<String>("secret") else {
            return Ok(false);
        };
        if opening.settings.mode == Mode::Reverse {
            return Err(msg!("hb-secret-in-reverse"));
        }
        if opening.settings.has_two_people() {
            return Err(msg!("hb-secret-for-two"));
        }
        opening.setup.secret = parse_code(opening.settings.space, text)?.to_string();
        Ok(true)
    }

    /// Always solo, since a picture has no room for two sides.
    fn sample(mut settings: Settings) -> Result<Opening<Self>, Message> {
        settings.mode = Mode::Solo;
        settings.max_guesses = 0;
        let mut opening = Opening::<Self>::new(settings, Start::seeded(5));
        let secret = parse_code(settings.space, &opening.setup.secret)?;
        let mut random = Random::new(2);
        let guesses = (0..20).map(|_| settings.space.draw(&mut random));
        let wrong = guesses.filter(|&guess| !Turn::against(secret, guess).is_win());
        opening.moves = wrong.take(4).map(Move::Guess).collect();
        Ok(opening)
    }

    fn screen(session: Session<Self>) -> Box<dyn Screen> {
        Box::new(screen::HitAndBlowScreen(session))
    }
}
