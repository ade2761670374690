//! The `puzzles` command, and the options that it shares with `train` and `rush`.

use std::collections::HashSet;
use std::io::Write;

use clap::{Arg, ArgMatches, Command, value_parser};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::config::names::{bad_value, fold, one_of};
use crate::console::options::{Suggest, flag, json_flag, option, seed_option};
use crate::console::{Console, Failure, complain};
use crate::games::GAMES;
use crate::model::message::{Message, msg};
use crate::model::puzzle::Puzzle;
use crate::model::record::Id;
use crate::model::run::MIXED;
use crate::play::puzzles::{AnyPuzzles, Backlog, Ladder};
use crate::store::Store;
use crate::support::random::Seed;
use crate::support::stop::Stop;
use crate::support::work_file::progress_bar;
use crate::training::{Course, Ledger, PuzzleSource, due};

const MOST_PUZZLES: u64 = 100_000;

/// A line of JSON. Scripts rely on these names.
#[derive(Serialize)]
struct ListedPuzzle<'a> {
    id: &'a Id,
    game: &'a str,
    topic: &'a str,
    rating: u16,
    #[serde(flatten)]
    content: Map<String, Value>,
}

pub fn commands() -> [Command; 3] {
    let games = Suggest(GAMES.all_puzzles().map(|puzzles| puzzles.game()).collect());
    let game = Arg::new("game").value_name("GAME").value_parser(games);
    let choices = [
        option("topic", "NAME", "Only puzzles of this topic"),
        flag(
            "mistakes",
            "Your own mistakes that are due, in place of new puzzles",
        ),
        seed_option(),
    ];
    let count = option(
        "count",
        "N",
        "How many [default: 1, or every mistake that is due]",
    );
    let [topic, _, seed] = choices.clone();
    let rush = flag(
        "rush",
        "The puzzles of a run of Rush, in order. GAME may then be mixed",
    );
    [
        Command::new("rush")
            .about("Solve as many puzzles as you can in three minutes, with three lives")
            .args([
                game.clone().help("[default: the games take turns]"),
                topic,
                seed,
            ]),
        Command::new("train")
            .about("Solve puzzles near your rating, or your own mistakes")
            .arg(game.clone().help("[default: the one trained last]"))
            .args(choices.clone()),
        Command::new("puzzles")
            .about("Print puzzles with their answers")
            .after_help("Example:\n  puzzlebox puzzles minesweeper --topic 1-2-1 --count 5")
            .arg(game.required(true))
            .args(choices)
            .args([
                count.value_parser(value_parser!(u64).range(1..=MOST_PUZZLES)),
                rush.conflicts_with("mistakes"),
                json_flag(),
            ]),
    ]
}

/// Without a game, a topic says which game is meant.
pub fn course(matches: &ArgMatches) -> Result<Course, Message> {
    let named = matches
        .get_one::<String>("game")
        .filter(|name| fold(name) != MIXED)
        .map(|name| game_named(name))
        .transpose()?;
    let mut course = Course {
        game: named.map(|puzzles| puzzles.game()),
        topic: None,
        source: match matches.get_one("seed") {
            _ if matches!(matches.try_get_one("mistakes"), Ok(Some(true))) => {
                PuzzleSource::DueMistakes
            }
            Some(&seed) => PuzzleSource::Seeded(seed),
            None => PuzzleSource::New,
        },
    };
    if let Some(name) = matches.get_one::<String>("topic") {
        let has_topic = |puzzles: &&dyn AnyPuzzles| puzzles.topic(name).is_ok();
        let puzzles = named.or_else(|| GAMES.all_puzzles().find(has_topic));
        let puzzles = puzzles.ok_or_else(|| {
            let topics = GAMES.all_puzzles().flat_map(AnyPuzzles::topics);
            bad_value("topic", name, one_of(topics.map(|topic| topic.name)))
        })?;
        course.game = Some(puzzles.game());
        course.topic = Some(puzzles.topic(name)?);
    }
    Ok(course)
}

fn game_named(name: &str) -> Result<&'static dyn AnyPuzzles, Message> {
    let mut games = GAMES.iter();
    let game = games.find(|game| {
        [game.name(), game.info().alias.unwrap_or(game.name())]
            .map(fold)
            .contains(&fold(name))
    });
    let known = || one_of(GAMES.all_puzzles().map(|puzzles| puzzles.game()));
    let puzzles = game.and_then(|game| game.puzzles());
    puzzles.ok_or_else(|| bad_value("game", name, known()))
}

pub fn run(store: &mut Store, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let course = course(matches)?;
    let count = matches.get_one::<u64>("count").copied();
    if matches.get_flag("rush") {
        let Seed(seed) = Seed::given_or_fresh(matches.get_one("seed").copied());
        let mut ladder = Ladder::new(GAMES, &course, seed);
        for puzzle in (0..count.unwrap_or(1)).map_while(|_| ladder.climb(&Stop::never())) {
            print(&puzzle, matches, console)?;
        }
        return Ok(());
    }
    let puzzles = game_named(course.game.unwrap_or(MIXED))?;
    let mut ledger = Ledger::default();
    ledger.read(store);
    if course.is_of_mistakes() {
        let backlog = Backlog::of_game(GAMES, course.game, store, &ledger);
        work_off(backlog, store, &mut ledger);
        let mut printed = 0;
        let due = due(&ledger, &course, Timestamp::now(), &TimeZone::system());
        for puzzle in due.into_iter().filter_map(|mistake| mistake.puzzle()) {
            if Some(printed) == count {
                break;
            }
            printed += u64::from(print(&puzzle, matches, console)?);
        }
        if printed == 0 && !matches.get_flag("json") {
            console.say(GAMES.none_due(&course))?;
        }
        return Ok(());
    }
    let mut spent = HashSet::new();
    for ahead in 0..count.unwrap_or(1) {
        let order = course.order(puzzles.game(), puzzles.topics(), &ledger, ahead);
        if let Some(puzzle) = order.and_then(|order| puzzles.fill(order, &spent, &Stop::never())) {
            print(&puzzle, matches, console)?;
            spent.insert(puzzle.id);
        }
    }
    Ok(())
}

/// Each game's findings are stored at once, so that an interrupted run has not been in vain.
pub fn work_off(backlog: Backlog, store: &mut Store, ledger: &mut Ledger) {
    let bar = progress_bar(backlog.games.len() as u64);
    backlog.work_off(&Stop::never(), &mut |findings| {
        bar.inc(1);
        if let Some(findings) = findings {
            store.add_findings(&findings);
            ledger.add_findings(findings);
        }
    });
}

/// Says whether it could. A stored puzzle that is damaged is reported, and the rest go on.
fn print(puzzle: &Puzzle, matches: &ArgMatches, console: &mut Console) -> Result<bool, Failure> {
    match GAMES.print_puzzle(puzzle) {
        Err(problem) => {
            complain(console.text, problem);
            return Ok(false);
        }
        Ok(_) if matches.get_flag("json") => console.json(&ListedPuzzle {
            id: &puzzle.id,
            game: &puzzle.game,
            topic: &puzzle.topic,
            rating: puzzle.rating,
            content: serde_json::from_str(puzzle.content.get()).unwrap_or_default(),
        })?,
        Ok(lines) => {
            console.say(msg!(
                "puzzles-heading",
                topic = &puzzle.topic,
                rating = puzzle.rating
            ))?;
            writeln!(console.out, "{}\n", lines.trim_end())?;
        }
    }
    console.out.flush()?;
    Ok(true)
}
