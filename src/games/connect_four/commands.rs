//! `solve`, `move` and `make-book`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use clap::{Arg, ArgMatches, Command, value_parser};
use strum::VariantArray;

use super::board::{Board, Size};
use super::engine::{Effort, Options, Solver, book_maker, opponent};
use super::notation;
use super::settings::{Opponent, Settings};
use super::solver_line::SolverLine;
use crate::command::options::{Suggest, file_arg, flag, option, seed_option, setting_options};
use crate::command::{Console, Failure, complain};
use crate::config::Table;
use crate::config::names::{bad_value, one_of};
use crate::model::message::{excerpt, msg};
use crate::support::random::{Random, Seed};
use crate::support::stop::Stop;
use crate::support::text::LineReader;

/// No game has more than 100 moves, and the rest of a line is ignored.
const LONGEST_LINE: usize = 1024;
const FULL_COLUMN: i32 = -1000;

fn level_names() -> Vec<&'static str> {
    let opponents = Opponent::VARIANTS.iter();
    let computers = opponents.filter(|opponent| opponent.level().is_some());
    computers.map(|opponent| opponent.name()).collect()
}

pub fn all() -> [Command; 3] {
    let size = || {
        setting_options(&Table::new(Settings::default()), |key| {
            ["width", "height"].contains(&key)
        })
    };
    let threads = option("threads", "N", "Threads to use [default: all cores]")
        .value_parser(value_parser!(u16).range(1..=256));
    let level: Arg =
        option("opponent", "LEVEL", "Who chooses").value_parser(Suggest(level_names()));
    [
        Command::new("solve")
            .about("Read a line of moves, print its exact score, and so on")
            .after_help("Example:\n  echo 4453 | puzzlebox connect-four solve --analyze")
            .args(size())
            .args([
                flag(
                    "analyze",
                    "Print a score for each column, -1000 for a full one",
                )
                .short('a'),
                flag("weak", "Print only -1, 0 or 1").short('w'),
                flag(
                    "no-book",
                    "Search even the positions that are in the opening book",
                ),
                threads,
                flag("stats", "Add the nodes searched and the microseconds taken"),
            ]),
        Command::new("move")
            .about("Read a line of moves, print the computer's reply, and so on")
            .after_help("Example:\n  echo 4453 | puzzlebox connect-four move --opponent hard")
            .args(size())
            .args([level, seed_option()]),
        Command::new("make-book")
            .about("Compute the 7x6 opening book; a stopped run resumes from FILE.work")
            .arg(file_arg("Where to write the book").required(true)),
    ]
}

pub fn run(name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let threads = matches.try_get_one::<u16>("threads").ok().flatten();
    let options = Options {
        threads: threads.map_or(Options::default().threads, |&count| count.into()),
        ..Options::default()
    };
    let settings: Settings = console.settings(matches)?;
    let size = settings.size();
    let stop = Stop::never();
    match (name, settings.opponent.level()) {
        ("solve", _) => {
            let solver = Solver::new(
                size,
                Options {
                    book: !matches.get_flag("no-book"),
                    ..options
                },
            );
            answer_lines(size, console, |board| solve(board, &solver, matches))
        }
        ("move", Some(level)) => {
            let solver = Solver::new(size, options);
            let mut random = Random::new(Seed::given_or_fresh(matches.get_one("seed").copied()).0);
            answer_lines(size, console, |board| {
                Some(opponent::choose(level, board, &solver, &mut random, &stop)?.to_string())
            })
        }
        ("move", None) => Err(bad_value("opponent", "human", one_of(level_names())).into()),
        _ => matches.get_one::<PathBuf>("file").map_or(Ok(()), |path| {
            console.make_file(path, |work_file| {
                book_maker::make(&|questions, work| work_file.answer_all(questions, work))
            })
        }),
    }
}

fn solve(board: &Board, solver: &Solver, matches: &ArgMatches) -> Option<String> {
    let (stop, start) = (Stop::never(), Instant::now());
    let mut effort = Effort::unlimited(&stop);
    let mut value = |board: &Board| match matches.get_flag("weak") {
        true => solver.outcome(board, &mut effort),
        false => solver.score(board, &mut effort).map(|score| score.0),
    };
    let values: Vec<_> = if matches.get_flag("analyze") {
        let children = board.size().columns().map(|column| board.with(column));
        children
            .map(|child| child.map_or(Some(FULL_COLUMN), |child| Some(-value(&child)?)))
            .collect::<Option<_>>()?
    } else {
        vec![value(board)?]
    };
    let mut words: Vec<_> = values.iter().map(i32::to_string).collect();
    if matches.get_flag("stats") {
        words.extend([
            effort.nodes.to_string(),
            start.elapsed().as_micros().to_string(),
        ]);
    }
    Some(words.join(" "))
}

/// Answers each line as it comes, so that another program can hold a conversation.
fn answer_lines(
    size: Size,
    console: &mut Console,
    mut answer: impl FnMut(&Board) -> Option<String>,
) -> Result<(), Failure> {
    let unreadable = |error: io::Error| msg!("file-unreadable", file = "stdin", cause = &error);
    let mut input = LineReader::new(io::stdin().lock(), LONGEST_LINE);
    let mut ended = Ok(());
    for number in 1usize.. {
        let Some(read) = input.next_line().map_err(unreadable)? else {
            break;
        };
        let report = |problem| {
            complain(
                console.text,
                msg!("at-line", file = "stdin", line = number, problem = problem),
            )
        };
        let line = SolverLine::split(&read.text);
        if line.ignores_moves(size) {
            report(msg!(
                "c4-ignored-moves",
                ignored = excerpt(line.ignored.trim())
            ));
        }
        let moves_are_cut = read.is_cut && (line.moves.is_empty() || line.ignored.is_empty());
        let board = if moves_are_cut {
            Err(msg!("c4-line-too-long", most = LONGEST_LINE))
        } else {
            notation::read_unfinished(size, line.moves)
        };
        match board {
            Ok(board) => {
                writeln!(
                    console.out,
                    "{} {}",
                    board.notation(),
                    answer(&board).unwrap_or_default()
                )?;
                console.out.flush()?;
            }
            Err(problem) => {
                report(problem);
                ended = Err(Failure::Reported);
            }
        }
    }
    ended
}
