//! The parts of Connect Four, and who plays which side.

use clap::{ArgMatches, Command};
use serde::{Deserialize, Serialize};

use super::coach::ConnectFourCoach;
use super::engine::adaptive::RATINGS;
use super::engine::daily;
use super::position::{Board, Column, Slot};
use super::settings::{self, First, LEVELS, Opponent, PERFECT, Settings};
use super::variant::Variant;
use super::view::BoardView;
use super::{commands, notation};
use crate::console::options::{names_option, option};
use crate::console::{Console, Failure};
use crate::model::line::{Line, TimedLine};
use crate::model::medal::Limit::AnyWin;
use crate::model::medal::{Medal, MedalRule};
use crate::model::message::Message;
use crate::model::position::{Position, Seat};
use crate::model::rating::FIRST_RATING;
use crate::model::record::Record;
use crate::model::seating::{Computer, Seating};
use crate::model::square::Square;
use crate::play::{
    Contest, Example, Game, GameInfo, GameReport, Occasion, Opening, Presets, Secrets, Shared,
    Start, Terms,
};
use crate::support::random::Seed;
use crate::ui::game_layout::Fact;

pub struct ConnectFour;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    #[serde(rename = "computer_starts")]
    opponent_starts: bool,
    /// The seed for the computer's choices among equals.
    seed: Seed,
    /// What the adaptive opponent plays at; no other has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rating: Option<u16>,
}

impl Game for ConnectFour {
    const INFO: GameInfo = GameInfo {
        alias: Some("c4"),
        about: "Play Connect Four, or use its solver",
        example: Some(Example {
            arguments: "c4 --opponent perfect",
            effect: "Take on the solver",
        }),
        hides_nothing: true,

        ..GameInfo::new(
            "connect-four",
            include_str!("../../../assets/locales/en/connect-four.ftl"),
            include_str!("../../../assets/locales/ja/connect-four.ftl"),
        )
    };
    const PRESETS: Presets<Settings> = Presets {
        levels: LEVELS,
        rising_levels: 4,
        daily: Some(&PERFECT),
        medals: &[
            ("easy", &MedalRule::for_rows([AnyWin; 3])),
            ("medium", &MedalRule::for_rows([AnyWin; 3])),
            ("hard", &MedalRule::for_rows([AnyWin; 3])),
            ("perfect", &[MedalRule::new(Medal::Gold, 1, AnyWin)]),
        ],
    };

    const CONTEST: Option<Contest<Self>> = Some(Contest::Turns {
        tell: |line, seat, _| {
            line.moves
                .iter()
                .copied()
                .skip(seat.index())
                .step_by(2)
                .collect()
        },
        awaits_proof: |_| false,
    });

    type Settings = Settings;
    type Setup = Setup;
    type Variant = Variant;
    type Position = Board;
    type Coach = ConnectFourCoach;
    type View = BoardView;

    fn set_up(settings: &Settings, start: Start) -> Setup {
        let within_reach = start.strength.clamp(*RATINGS.start(), *RATINGS.end());
        Setup {
            opponent_starts: match settings.first {
                First::You => false,
                First::Opponent => true,
                First::Alternate => start.round % 2 == 1,
            },
            seed: Seed::given_or_fresh(start.seed),
            rating: (settings.opponent == Opponent::Adaptive).then_some(within_reach),
        }
    }

    fn adapt(opening: &mut Opening<Self>, occasion: Occasion<Self>) -> Result<(), Message> {
        const PICTURE_STEPS_FROM_THE_CENTRE: [usize; 9] = [0, 0, 1, 2, 2, 3, 1, 0, 3];
        let size = opening.settings.size();
        match occasion {
            Occasion::Command(matches) => {
                let fixed_rating = settings::given_rating(matches, opening.settings.opponent)?;
                opening.setup.rating = fixed_rating.or(opening.setup.rating);
                let moves = matches.get_one::<String>("moves");
                if let Some(moves) = moves {
                    opening.moves = notation::read_unfinished(size, moves.trim())?
                        .moves()
                        .to_vec();
                }
                opening.is_chosen |= moves.is_some() || fixed_rating.is_some();
            }
            Occasion::Daily { seed, .. } => opening.moves = daily::position(seed).moves().to_vec(),
            Occasion::Study(matches) => {
                opening.settings.opponent = Opponent::Human;
                if let Some(moves) = matches.and_then(|matches| matches.get_one::<String>("moves"))
                {
                    opening.moves = notation::read(size, moves.trim())?.moves().to_vec();
                }
            }
            Occasion::Invitation => opening.settings.opponent = Opponent::Human,
            Occasion::Friend { starts, .. } => {
                opening.setup.opponent_starts =
                    starts.map_or(opening.setup.opponent_starts, |it| !it);
                opening.setup.rating = None;
            }
            Occasion::Picture => {
                let columns = size.centre_first();
                opening.moves = PICTURE_STEPS_FROM_THE_CENTRE
                    .map(|rank| columns[rank])
                    .into();
            }
        }
        Ok(())
    }

    fn position(settings: &Settings, setup: &Setup) -> Result<Board, Message> {
        settings::check_rating(setup.rating.unwrap_or(FIRST_RATING))?;
        Ok(Board::new(settings.size()))
    }

    fn variant(settings: &Settings, _: &Setup) -> Variant {
        Variant {
            size: settings.size(),
            opponent: settings.opponent,
        }
    }

    fn terms(settings: &Settings, setup: &Setup) -> Terms {
        let seat = if setup.opponent_starts {
            Seat::Second
        } else {
            Seat::First
        };
        let seating = match settings.opponent {
            Opponent::Human => Seating::TWO_PEOPLE,
            _ => Seating::against_computer(seat),
        };
        Terms {
            computer: Computer {
                seed: setup.seed,
                rating: setup.rating,
            },
            seat_against_a_friend: seat,
            ..Terms::new(seating)
        }
    }

    fn coach(variant: &Variant, seating: Seating, _: Secrets) -> ConnectFourCoach {
        ConnectFourCoach::new(variant, seating)
    }

    fn plain(line: &Line<Board>) -> String {
        line.moves.iter().map(Column::to_string).collect()
    }

    fn report(board: &Board, _: Seating, _: &Record) -> GameReport {
        GameReport {
            facts: vec![Fact::new("fact-discs", board.moves_counted())],

            ..GameReport::default()
        }
    }

    /// The picture is the final board. That would give a daily away, so its picture only counts the turns.
    fn share(_: &Opening<Self>, game: &TimedLine<Board>, is_daily: bool) -> Shared {
        let board = game.line.end();
        let size = board.size();
        let picture = if is_daily {
            let turns = board.moves().len().saturating_sub(daily::DISCS).div_ceil(2);
            // The turns beyond the quickest win are yellow, and a game that was not won ends in red.
            let mut squares = Vec::from_iter((0..turns).map(|turn| {
                if turn < daily::TURNS as usize {
                    Square::Green
                } else {
                    Square::Yellow
                }
            }));
            if board.winner() != Some(Seat::BOTH[daily::DISCS % 2]) {
                squares.fill(Square::Black);
                squares.push(Square::Red);
            }
            vec![squares]
        } else {
            let square = |slot| {
                board.disc(slot).map_or(Square::Black, |seat| {
                    [Square::Red, Square::Yellow][seat.index()]
                })
            };
            let row_of = |row| {
                size.columns()
                    .map(|column| square(Slot { column, row }))
                    .collect()
            };
            (0..size.height()).rev().map(row_of).collect()
        };
        Shared {
            picture,
            ..Shared::default()
        }
    }

    fn command(command: Command) -> Command {
        let about = "Start after these moves, such as 4453, 4,4,5,3, ddec or a link with pos=4453";
        command
            .after_help(
                "Examples:\n  puzzlebox c4 --opponent perfect\n  \
                 puzzlebox c4 --opponent human --width 9 --height 7",
            )
            .arg(option("moves", "COLUMNS", about))
            .arg(names_option())
            .arg(settings::rating_option(
                "Fix the adaptive opponent's rating, 400 to 2400, for an unranked game",
            ))
            .subcommands(commands::all())
    }

    fn run(name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
        commands::run(name, matches, console)
    }
}
