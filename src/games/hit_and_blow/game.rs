//! The parts of Hit & Blow, and what is said of a finished game.

use clap::{ArgMatches, Command};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::coach::HitAndBlowCoach;
use super::code::Turn;
use super::moves::Move;
use super::notation::parse_code;
use super::position::{PLAYER, Scoresheet, moves_for_the_friend};
use super::settings::{CLASSIC, LEVELS, MODE, Mode, OPPONENT, Opponent, Settings};
use super::variant::Variant;
use super::view::SheetView;
use super::{commands, sharing};
use crate::console::options::{names_option, option};
use crate::console::{Console, Failure};
use crate::model::line::{Line, TimedLine};
use crate::model::medal::Limit::{AnyWin, Tries};
use crate::model::medal::MedalRule;
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Seat, Status};
use crate::model::record::Record;
use crate::model::seating::{Computer, Seating};
use crate::play::{
    Contest, Example, Game, GameInfo, GameReport, Occasion, Opening, Presets, Secrets, Shared,
    Start, Terms,
};
use crate::support::random::{Random, Seed};
use crate::ui::game_layout::Fact;

pub struct HitAndBlow;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    /// The computer's secret. In reverse, and between two people, it is not used.
    pub secret: String,
    /// The seed for the computer's guesses.
    seed: Seed,
    /// Whether a friend on another machine guesses first, if the game is against one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    friend_starts: Option<bool>,
    /// Against that friend, a win needs no look at their secret. In games of release 1.2.0 it did.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    wins_at_once: bool,
}

impl Setup {
    fn seat_against_a_friend(&self) -> Option<Seat> {
        Some(Seat::BOTH[usize::from(self.friend_starts?)])
    }
}

impl Game for HitAndBlow {
    const INFO: GameInfo = GameInfo {
        alias: Some("hb"),
        about: "Play Hit & Blow, or use its solver",
        example: Some(Example {
            arguments: "hb --daily",
            effect: "Play today's secret",
        }),

        ..GameInfo::new(
            "hit-and-blow",
            include_str!("../../../assets/locales/en/hit-and-blow.ftl"),
            include_str!("../../../assets/locales/ja/hit-and-blow.ftl"),
        )
    };
    const PRESETS: Presets<Settings> = Presets {
        levels: LEVELS,
        rising_levels: 3,
        daily: Some(&CLASSIC),
        medals: &[
            (
                "three",
                &MedalRule::for_rows([Tries(10), Tries(8), Tries(6)]),
            ),
            (
                "classic",
                &MedalRule::for_rows([Tries(10), Tries(8), Tries(6)]),
            ),
            (
                "mastermind",
                &MedalRule::for_rows([Tries(8), Tries(6), Tries(5)]),
            ),
            ("duel", &MedalRule::for_rows([AnyWin; 3])),
            ("numeron", &MedalRule::for_rows([AnyWin; 3])),
        ],
    };

    const CONTEST: Option<Contest<Self>> = Some(Contest::Turns {
        tell: moves_for_the_friend,
        awaits_proof: Scoresheet::awaits_a_secret,
    });

    type Settings = Settings;
    type Setup = Setup;
    type Variant = Variant;
    type Position = Scoresheet;
    type Coach = HitAndBlowCoach;
    type View = SheetView;

    fn set_up(settings: &Settings, start: Start) -> Setup {
        let Seed(seed) = Seed::given_or_fresh(start.seed);
        Setup {
            secret: settings.space.draw(&mut Random::new(seed)).to_string(),
            // The computer's first guess must not give away how its own secret was drawn.
            seed: Seed(!seed),
            friend_starts: None,
            wins_at_once: false,
        }
    }

    fn adapt(opening: &mut Opening<Self>, occasion: Occasion<Self>) -> Result<(), Message> {
        match occasion {
            Occasion::Command(matches) => apply_options(matches, opening)?,
            Occasion::Picture => make_picture(opening)?,
            Occasion::Invitation => opening.settings.play_a_person(),
            Occasion::Friend { starts, .. } => {
                opening.setup.friend_starts = Some(starts == Some(false));
                opening.setup.wins_at_once = true;
            }
            Occasion::Daily { .. } | Occasion::Study(_) => {}
        }
        Ok(())
    }

    fn position(settings: &Settings, setup: &Setup) -> Result<Scoresheet, Message> {
        let secret = parse_code(settings.space, &setup.secret)?;
        let sheet = Scoresheet::new(*settings, secret);
        match setup.seat_against_a_friend() {
            Some(seat) if settings.has_two_people() => {
                Ok(sheet.against_friend(seat, setup.wins_at_once))
            }
            Some(_) => Err(msg!("record-setup")),
            None => Ok(sheet),
        }
    }

    fn variant(settings: &Settings, _: &Setup) -> Variant {
        Variant(*settings)
    }

    fn terms(settings: &Settings, setup: &Setup) -> Terms {
        Terms {
            seating: match settings.mode {
                Mode::Solo => Seating::ALONE,
                _ if settings.has_two_people() => Seating::TWO_PEOPLE,
                _ => Seating::against_computer(PLAYER),
            },
            computer: Computer {
                seed: setup.seed,
                rating: None,
            },
            unranked: (settings.mode == Mode::Reverse).then(|| msg!("unranked-reverse")),
            seat_against_a_friend: setup.seat_against_a_friend().unwrap_or(PLAYER),
        }
    }

    fn coach(Variant(settings): &Variant, seating: Seating, secrets: Secrets) -> HitAndBlowCoach {
        let mut coach = HitAndBlowCoach::new(settings, seating);
        coach.secrets = secrets;
        coach
    }

    /// The rows, as `solve` takes them. Two people have a line each.
    fn plain(line: &Line<Scoresheet>) -> String {
        let game = line.end();
        let rows_of = |seat| game.side(seat).rows.iter().join(" ");
        if game.settings.has_two_people() {
            Seat::BOTH.map(rows_of).join("\n")
        } else {
            rows_of(game.counted_seat())
        }
    }

    fn report(game: &Scoresheet, seating: Seating, _: &Record) -> GameReport {
        let mode = game.settings.mode;
        let headline = match game.status() {
            _ if mode.is_duel() => None,
            Status::ToMove(_) => None,
            Status::Won(_) => Some(msg!("hb-found")),
            Status::Lost | Status::Drawn => Some(msg!("hb-out-of-tries")),
        };
        let tries = game.moves_counted();
        // Two people's tries are on the sheet, where it is plain whose they are.
        let facts = (!seating.has_two_people()).then(|| Fact::new("fact-tries", tries));

        GameReport {
            headline,
            cause: if seating.has_friend() {
                cause_against_a_friend(game, seating)
            } else {
                cause(game)
            },
            facts: facts.into_iter().collect(),

            ..GameReport::default()
        }
    }

    fn share(opening: &Opening<Self>, game: &TimedLine<Scoresheet>, _: bool) -> Shared {
        sharing::share(&game.line.end(), &opening.setup.secret)
    }

    fn unpack(puzzle: &[u8]) -> Option<Opening<Self>> {
        let (settings, secret) = sharing::unpack(puzzle)?;
        let setup = Setup {
            secret,
            seed: Seed::given_or_fresh(None),
            friend_starts: None,
            wins_at_once: false,
        };
        Some(Opening {
            settings,
            setup,
            moves: Vec::new(),
            is_chosen: true,
        })
    }

    fn command(command: Command) -> Command {
        command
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
}

/// What ended a game, or for one that was given up, the secrets.
fn cause(game: &Scoresheet) -> Option<Message> {
    let secret_of = |seat| Some(game.secret_of(seat)?.to_string());
    let rival = game.side(PLAYER.other());
    Some(match game.status() {
        Status::Lost if game.is_reverse() => msg!("hb-end-unfound"),
        Status::Drawn if rival.has_found() => msg!("hb-end-both-found", tries = rival.guesses),
        Status::Won(_) if game.settings.has_two_people() => return None,
        _ if game.settings.has_two_people() => {
            msg!(
                "hb-end-secrets",
                first = secret_of(PLAYER)?,
                second = secret_of(PLAYER.other())?
            )
        }
        Status::Won(seat) if seat != PLAYER => {
            msg!(
                "hb-end-outraced",
                tries = rival.guesses,
                secret = secret_of(seat)?
            )
        }
        _ => msg!("hb-end-secret", secret = secret_of(PLAYER.other())?),
    })
}

fn cause_against_a_friend(game: &Scoresheet, seating: Seating) -> Option<Message> {
    let friend = game.player().other();
    let name = seating.name_of(friend);
    match game.status() {
        Status::ToMove(_) => None,
        _ if game.has_friend_lied() => Some(msg!("hb-end-lied", name = name)),
        Status::Won(seat) if seat == friend => Some(msg!(
            "hb-end-friend-found",
            name = name,
            tries = game.side(friend).guesses
        )),
        Status::Won(_) => Some(msg!("hb-end-you-found", tries = game.moves_counted())),
        _ => cause(game),
    }
}

fn apply_options(matches: &ArgMatches, opening: &mut Opening<HitAndBlow>) -> Result<(), Message> {
    let settings = &mut opening.settings;
    let asks_for_a_person = matches.contains_id(OPPONENT) && settings.opponent == Opponent::Human;
    if asks_for_a_person && !settings.mode.is_duel() {
        if matches.contains_id(MODE) {
            return Err(msg!("hb-two-people-need-a-duel"));
        }
        settings.mode = Mode::Duel;
    }
    let Some(text) = matches.get_one::<String>("secret") else {
        return Ok(());
    };
    if opening.settings.mode == Mode::Reverse {
        return Err(msg!("hb-secret-in-reverse"));
    }
    if opening.settings.has_two_people() {
        return Err(msg!("hb-secret-for-two"));
    }
    opening.setup.secret = parse_code(opening.settings.space, text)?.to_string();
    opening.is_chosen = true;
    Ok(())
}

/// A picture is always of a solo game, since it has no room for two sides.
fn make_picture(opening: &mut Opening<HitAndBlow>) -> Result<(), Message> {
    let settings = Settings {
        mode: Mode::Solo,
        max_guesses: 0,
        ..opening.settings
    };
    *opening = Opening::new(settings, Start::seeded(5));
    let secret = parse_code(settings.space, &opening.setup.secret)?;
    let mut random = Random::new(2);
    let guesses = (0..20).map(|_| settings.space.draw(&mut random));
    let wrong = guesses.filter(|&guess| !Turn::against(secret, guess).is_win());
    opening.moves = wrong.take(4).map(Move::Guess).collect();
    Ok(())
}
