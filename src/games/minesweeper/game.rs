//! The parts of Minesweeper, and what is said of a finished game.

use clap::{ArgMatches, Command};
use serde::Deserialize;

use super::coach::MinesweeperCoach;
use super::engine::dealer::Deal;
use super::moves::{Click, Move};
use super::position::{Cover, Minefield};
use super::settings::{INTERMEDIATE, Settings};
use super::setup::Setup;
use super::variant::Variant;
use super::view::MinefieldView;
use super::{commands, sample, sharing};
use crate::config::schema::Settings as _;
use crate::console::options::path_option;
use crate::console::{Console, Failure};
use crate::model::friend::{Decision, Remote, label_of};
use crate::model::gauge::{Better, Gauge, Measured, Unit};
use crate::model::line::{Line, TimedLine};
use crate::model::medal::Limit::Seconds;
use crate::model::medal::MedalRule;
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Status};
use crate::model::record::{Figures, RankBy, Record};
use crate::model::seating::Seating;
use crate::play::{
    Contest, Example, Game, GameInfo, GameReport, Occasion, Opening, Presets, Secrets, Shared,
    Start, Terms,
};
use crate::support::random::Seed;
use crate::ui::format;
use crate::ui::game_layout::Fact;

/// The figures of a history line.
pub const BBBV: &str = "bbbv";
pub const CLICKS: &str = "clicks";
const FLAGS: &str = "flags";
/// A rate over less time than this means nothing.
const SHORTEST_RATED_MS: u64 = 100;

const FURTHER_RANKINGS: &[Gauge] = &[
    Gauge {
        label: "ranking-no-flags",
        unit: Unit::Milliseconds,
        better: Better::Lower,
        of: |game| (game.figure(FLAGS)? == 0.0).then_some(game.summary.ms as f64),
    },
    SPEED,
];

const HISTORY_ORDERS: &[Gauge] = &[
    TIME,
    Gauge {
        label: "fact-3bv",
        unit: Unit::Number { decimals: 0 },
        better: Better::Higher,
        of: |game| game.figure(BBBV),
    },
    SPEED,
    EFFICIENCY,
];

pub const TIME: Gauge = Gauge {
    label: "ms-gauge-time",
    unit: Unit::Milliseconds,
    better: Better::Lower,
    of: |game| game.is_won().then_some(game.summary.ms as f64),
};

pub const EFFICIENCY: Gauge = Gauge {
    label: "fact-efficiency",
    unit: Unit::Percent,
    better: Better::Higher,
    of: efficiency,
};

/// A game whose wasted clicks were not counted has none, since it would flatter the past.
fn efficiency(game: &Measured) -> Option<f64> {
    let clicks = game.figure(CLICKS)?;
    let bbbv = game.figure(BBBV)?;
    (game.is_won() && clicks > 0.0).then(|| 100.0 * bbbv / clicks)
}

/// The 3BV that a win cleared in a second.
pub const SPEED: Gauge = Gauge {
    label: "fact-3bv-rate",
    unit: Unit::Number { decimals: 2 },
    better: Better::Higher,
    of: |game| {
        let ms = game.summary.ms;
        let bbbv = game.figure(BBBV)?;
        (game.is_won() && ms >= SHORTEST_RATED_MS).then(|| 1000.0 * bbbv / ms as f64)
    },
};

pub struct Minesweeper;

impl Game for Minesweeper {
    const INFO: GameInfo = GameInfo {
        alias: Some("mines"),
        about: "Play Minesweeper, or use its engine",
        example: Some(Example {
            arguments: "mines --preset expert",
            effect: "Go straight to an expert board",
        }),
        rank_by: RankBy::Time,
        further_rankings: FURTHER_RANKINGS,
        history_orders: HISTORY_ORDERS,

        ..GameInfo::new(
            "minesweeper",
            include_str!("../../../assets/locales/en/minesweeper.ftl"),
            include_str!("../../../assets/locales/ja/minesweeper.ftl"),
        )
    };
    const PRESETS: Presets<Settings> = Presets {
        levels: Settings::PRESETS,
        rising_levels: 3,
        daily: Some(&INTERMEDIATE),
        medals: &[
            (
                "beginner",
                &MedalRule::for_one_win([Seconds(90), Seconds(40), Seconds(15)]),
            ),
            (
                "intermediate",
                &MedalRule::for_one_win([Seconds(300), Seconds(150), Seconds(70)]),
            ),
            (
                "expert",
                &MedalRule::for_one_win([Seconds(900), Seconds(400), Seconds(180)]),
            ),
        ],
    };

    const CONTEST: Option<Contest<Self>> = Some(Contest::Race {
        first_move: |field| Some(Move::open(field.grid.point(field.start_cell()?))),
        percent_done: Minefield::percent_cleared,
    });

    type Settings = Settings;
    type Setup = Setup;
    type Variant = Variant;
    type Position = Minefield;
    type Coach = MinesweeperCoach;
    type View = MinefieldView;

    fn set_up(settings: &Settings, start: Start) -> Setup {
        let grid = settings.grid();
        Setup {
            seed: Seed::given_or_fresh(start.seed),
            start: start.seed.map(|_| grid.point(grid.centre())),
            deal: Some(settings.deal),
            logic: settings.logic(),
            imported: false,
            rows: Vec::new(),
        }
    }

    fn adapt(opening: &mut Opening<Self>, occasion: Occasion<Self>) -> Result<(), Message> {
        match occasion {
            Occasion::Command(matches) if let Some(path) = matches.get_one("board") => {
                let layout = commands::read_board(Some(path))?;
                opening.settings.resize(layout.grid, layout.mines());
                opening.setup = Setup::of_board(&layout);
                opening.is_chosen = true;
            }
            Occasion::Daily { own, .. } => opening.settings.question_marks = own.question_marks,
            Occasion::Invitation => opening.settings.deal = Deal::NoGuess,
            Occasion::Friend { stop, .. } => opening.setup.make_a_race(&opening.settings, stop)?,
            Occasion::Picture => {
                (opening.setup, opening.moves) = sample::sample(&mut opening.settings)?
            }
            Occasion::Command(_) | Occasion::Study(_) => {}
        }
        Ok(())
    }

    fn position(settings: &Settings, setup: &Setup) -> Result<Minefield, Message> {
        let layout = setup.layout(settings)?;
        let mut field = Minefield::new(layout, settings.mines(), setup.start);
        field.flood_keeps_flags = setup.imported;
        if settings.question_marks {
            field.allow_question_marks();
        }
        Ok(field)
    }

    fn variant(settings: &Settings, setup: &Setup) -> Variant {
        Variant {
            grid: settings.grid(),
            mines: settings.mines(),
            deal: setup.deal,
            logic: setup.logic,
            is_imported: setup.imported,
        }
    }

    fn terms(_: &Settings, setup: &Setup) -> Terms {
        Terms {
            unranked: setup.imported.then(|| msg!("unranked-imported")),
            ..Terms::new(Seating::ALONE)
        }
    }

    fn coach(variant: &Variant, _: Seating, _: Secrets) -> MinesweeperCoach {
        MinesweeperCoach { deal: variant.deal }
    }

    fn plain(line: &Line<Minefield>) -> String {
        line.start.layout.rows().join("\n")
    }

    fn report(field: &Minefield, _: Seating, record: &Record) -> GameReport {
        let headline = match field.status() {
            Status::ToMove(_) => None,
            Status::Won(_) => Some(msg!("ms-won")),
            Status::Lost | Status::Drawn => Some(msg!("ms-lost")),
        };
        let is_won = matches!(field.status(), Status::Won(_));
        GameReport {
            headline,
            cause: record
                .remote
                .as_ref()
                .and_then(|remote| friends_race(remote, field)),
            figures: Figures::from([
                (BBBV.into(), bbbv(field)),
                (CLICKS.into(), clicks(field, record.refused)),
                (FLAGS.into(), field.flags_placed()),
            ]),
            unranked: (is_won && field.clicks() == 1).then(|| msg!("unranked-first-click")),
            setup_for_retry: setup_for_retry(field, record),
            facts: Vec::from_iter(
                (!is_won)
                    .then(|| Fact::new("fact-cleared", format!("{}%", field.percent_cleared()))),
            ),
            expert_facts: facts(field, record),
        }
    }

    fn share(opening: &Opening<Self>, game: &TimedLine<Minefield>, _: bool) -> Shared {
        sharing::share(&opening.setup, game)
    }

    fn unpack(puzzle: &[u8]) -> Option<Opening<Self>> {
        let (settings, setup) = sharing::unpack(puzzle)?;
        Some(Opening {
            settings,
            setup,
            moves: Vec::new(),
            is_chosen: true,
        })
    }

    fn command(command: Command) -> Command {
        let board = path_option(
            "board",
            "Play this board: a grid of * and ., MBF or a replay",
        );
        command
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
}

/// How the friend's side of a race went. A player who hit a mine is told of that instead.
fn friends_race(remote: &Remote, field: &Minefield) -> Option<Message> {
    let name = label_of(remote.name);
    match remote.decision? {
        Decision::Finished { ms } => Some(msg!(
            "ms-race-cleared",
            name = name,
            time = format::time(ms)
        )),
        Decision::Failed { ms } => Some(msg!("ms-race-mine", name = name, time = format::time(ms))),
        Decision::Stopped { percent } if field.status() != Status::Lost => {
            Some(msg!("ms-race-behind", name = name, percent = percent))
        }
        _ => None,
    }
}

/// The 3BV of the whole board, or 0 until it has been dealt.
pub fn bbbv(field: &Minefield) -> u32 {
    field.layout.clicks(|_| field.is_dealt()).total() as u32
}

/// All the player's clicks, with those that did nothing.
fn clicks(field: &Minefield, refused: u32) -> u32 {
    field.moves_counted().saturating_add(refused)
}

/// The 3BV, how quickly and how thriftily it was cleared, and how long all of it would have taken.
fn facts(field: &Minefield, record: &Record) -> Vec<Fact> {
    let ms = record.ms;
    let is_open = |cell| field.cover[cell] == Cover::Open;
    let total = field.layout.clicks(|_| true).total();
    let cleared = field.layout.clicks(is_open).total();
    let bbbv = if cleared == total {
        total.to_string()
    } else {
        format!("{cleared}/{total}")
    };
    let rate = if ms < SHORTEST_RATED_MS {
        "-".into()
    } else {
        format!("{:.2}", 1000.0 * cleared as f64 / ms as f64)
    };
    let efficiency = 100 * cleared / clicks(field, record.refused).max(1) as usize;
    let mut facts = Vec::new();
    if (1..total).contains(&cleared) && ms >= SHORTEST_RATED_MS {
        let at_that_pace = ms * total as u64 / cleared as u64;
        facts.push(Fact::new("fact-estimate", format::clock(at_that_pace)));
    }
    facts.extend([
        Fact::new("fact-3bv", bbbv),
        Fact::new("fact-3bv-rate", rate),
        Fact::new("fact-efficiency", format!("{efficiency}%")),
    ]);
    facts
}

/// A second try begins where the first did, since no other cell is sure to be safe.
fn setup_for_retry(field: &Minefield, record: &Record) -> Option<serde_json::Value> {
    let mut moves = record
        .moves
        .iter()
        .filter_map(|timed| timed.text.parse::<Move>().ok());
    let first = moves.find(|made| made.click == Click::Open)?;
    let is_safe = !field.layout.is_mine(field.grid.nearest(first.at));
    let setup = Setup {
        start: is_safe.then_some(first.at),
        ..Setup::deserialize(&record.setup).ok()?
    };
    serde_json::to_value(setup).ok()
}
