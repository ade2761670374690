//! The subcommands `study`, `hint`, `solve`, and `move`, and for developers `make-book` and `self-play`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use clap::{Arg, ArgMatches, Command, value_parser};
use strum::VariantArray;

use super::engine::adaptive::calibration;
use super::engine::suggestion::{self, Suggestion};
use super::engine::{Effort, Options, Solver, book_maker, opponent};
use super::hint_json::HintJson;
use super::position::{Board, Size};
use super::settings::{self, Opponent, Settings};
use super::solver_line::SolverLine;
use super::{coach, notation};
use crate::config::Table;
use crate::config::names::{bad_value, one_of};
use crate::console::options::{
    Suggest, file_arg, flag, json_flag, option, seed_option, setting_options,
};
use crate::console::{Console, Failure, complain};
use crate::model::message::{excerpt, msg};
use crate::model::rating::FIRST_RATING;
use crate::model::seating::Seating;
use crate::support::random::{Random, Seed};
use crate::support::stop::Stop;
use crate::support::text::LineReader;

/// No game has more than 100 moves, and the rest of a line is ignored.
const LONGEST_LINE: usize = 1024;
/// What `--analyze` prints in place of the score of a full column.
const FULL_COLUMN: i32 = -1000;

fn level_names() -> Vec<&'static str> {
    let opponents = Opponent::VARIANTS.iter();
    let computers = opponents.filter(|opponent| **opponent != Opponent::Human);
    computers.map(|opponent| opponent.name()).collect()
}

pub fn all() -> [Command; 7] {
    [
        study_command(),
        review_command(),
        hint_command(),
        solve_command(),
        move_command(),
        make_book_command(),
        self_play_command(),
    ]
}

fn size_options() -> Vec<Arg> {
    let table = Table::new(Settings::default());
    setting_options(&table, |key| ["width", "height"].contains(&key))
}

/// The `study` command, which takes the screen and so is run by the shared layer.
fn study_command() -> Command {
    let moves = Arg::new("moves").value_name("MOVES");
    Command::new("study")
        .about("Try moves for both sides, with the coach at hand")
        .after_help("Example:\n  puzzlebox connect-four study 4453")
        .args(size_options())
        .arg(moves.help("Start after these moves, such as 4453 or ddec"))
}

/// The `review` command, which the shared layer runs too.
fn review_command() -> Command {
    let moves = Arg::new("moves").value_name("MOVES").required(true);
    Command::new("review")
        .about("Review a game that was played elsewhere, for both sides")
        .after_help("Example:\n  puzzlebox connect-four review 44556")
        .args(size_options())
        .args([
            moves.help("The game's moves, such as 4453, ddec or d1 d2 e1 c1"),
            json_flag(),
        ])
}

fn hint_command() -> Command {
    Command::new("hint")
        .about("Read a line of moves, print the best column and the reasons for it, and so on")
        .after_help("Example:\n  echo 4453 | puzzlebox connect-four hint")
        .args(size_options())
        .arg(json_flag())
}

fn solve_command() -> Command {
    let analyze = "Print a score for each column, -1000 for a full one";
    let no_book = "Search even the positions that are in the opening book";
    let threads = option("threads", "N", "Threads to use [default: all cores]");
    Command::new("solve")
        .about("Read a line of moves, print its exact score, and so on")
        .after_help("Example:\n  echo 4453 | puzzlebox connect-four solve --analyze")
        .args(size_options())
        .args([
            flag("analyze", analyze).short('a'),
            flag("weak", "Print only -1, 0 or 1").short('w'),
            flag("no-book", no_book),
            threads.value_parser(value_parser!(u16).range(1..=256)),
            flag("stats", "Add the nodes searched and the microseconds taken"),
        ])
}

fn move_command() -> Command {
    let level = option("opponent", "LEVEL", "Who chooses").value_parser(Suggest(level_names()));
    Command::new("move")
        .about("Read a line of moves, print the computer's reply, and so on")
        .after_help("Example:\n  echo 4453 | puzzlebox connect-four move --opponent hard")
        .args(size_options())
        .args([
            level,
            settings::rating_option("The adaptive opponent's rating, 400 to 2400 [default: 1000]"),
            seed_option(),
        ])
}

fn make_book_command() -> Command {
    Command::new("make-book")
        .hide(true)
        .about("Compute the 7x6 opening book; a stopped run resumes from FILE.work")
        .arg(file_arg("Where to write the book").required(true))
}

fn self_play_command() -> Command {
    Command::new("self-play")
        .hide(true)
        .about("Let the opponents play each other, and print their scores")
        .arg(flag("ladder", "Print the adaptive opponent's ladder anew"))
}

pub fn run(name: &str, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let settings: Settings = console.settings(matches)?;
    match name {
        "hint" => run_hint(settings.size(), matches, console),
        "solve" => run_solve(settings.size(), matches, console),
        "move" => run_move(&settings, matches, console),
        "self-play" if matches.get_flag("ladder") => {
            Ok(calibration::print_ladder(&mut console.out)?)
        }
        "self-play" => Ok(calibration::print_scores(&mut console.out)?),
        _ => run_make_book(matches, console),
    }
}

fn run_hint(size: Size, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let solver = Solver::new(size, Options::default());
    let stop = Stop::never();
    for_each_board(size, console, |board, console| {
        let Some(best) = suggestion::best_move(board, &solver, &stop) else {
            return Ok(());
        };
        let suggestion = Suggestion::about(best, &solver, &stop);
        let comment = coach::hint(&suggestion, Seating::TWO_PEOPLE);
        let text = console.text.say(comment.in_full());
        if matches.get_flag("json") {
            console.json(&HintJson::new(&suggestion, text))
        } else {
            writeln!(console.out, "{} {text}", board.notation())
        }
    })
}

fn run_solve(size: Size, matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let mut options = Options {
        uses_book: !matches.get_flag("no-book"),
        ..Options::default()
    };
    if let Some(&threads) = matches.get_one::<u16>("threads") {
        options.threads = threads.into();
    }
    let solver = Solver::new(size, options);
    answer_lines(size, console, |board| solve(board, &solver, matches))
}

fn run_move(
    settings: &Settings,
    matches: &ArgMatches,
    console: &mut Console,
) -> Result<(), Failure> {
    let rating = settings::given_rating(matches, settings.opponent)?.unwrap_or(FIRST_RATING);
    let Some(level) = settings.opponent.level(rating) else {
        return Err(bad_value("opponent", "human", one_of(level_names())).into());
    };
    let solver = Solver::new(settings.size(), Options::default());
    let Seed(seed) = Seed::given_or_fresh(matches.get_one("seed").copied());
    let mut random = Random::new(seed);
    answer_lines(settings.size(), console, |board| {
        let column = opponent::choose(level, board, &solver, &mut random, &Stop::never())?;
        Some(column.to_string())
    })
}

fn run_make_book(matches: &ArgMatches, console: &mut Console) -> Result<(), Failure> {
    let Some(path) = matches.get_one::<PathBuf>("file") else {
        return Ok(());
    };
    console.make_file(path, |work_file| {
        book_maker::make(&|questions, work| work_file.answer_all(questions, work))
    })
}

/// What `solve` prints after the moves of one line.
fn solve(board: &Board, solver: &Solver, matches: &ArgMatches) -> Option<String> {
    let stop = Stop::never();
    let start = Instant::now();
    let mut effort = Effort::unlimited(&stop);
    let mut value_of = |board: &Board| {
        if matches.get_flag("weak") {
            solver.outcome(board, &mut effort)
        } else {
            solver.score(board, &mut effort).map(|score| score.value())
        }
    };
    let mut words = Vec::new();
    if matches.get_flag("analyze") {
        for column in board.size().columns() {
            let value = match board.with(column) {
                Ok(child) => -value_of(&child).ok()?,
                Err(_) => FULL_COLUMN,
            };
            words.push(value.to_string());
        }
    } else {
        words.push(value_of(board).ok()?.to_string());
    }
    if matches.get_flag("stats") {
        words.push(effort.nodes.to_string());
        words.push(start.elapsed().as_micros().to_string());
    }
    Some(words.join(" "))
}

/// Prints the moves of each line with their answer.
fn answer_lines(
    size: Size,
    console: &mut Console,
    mut answer: impl FnMut(&Board) -> Option<String>,
) -> Result<(), Failure> {
    for_each_board(size, console, |board, console| {
        let answer = answer(board).unwrap_or_default();
        writeln!(console.out, "{} {answer}", board.notation())
    })
}

/// Answers each line as it comes, so that another program can hold a conversation.
fn for_each_board(
    size: Size,
    console: &mut Console,
    mut print_answer: impl FnMut(&Board, &mut Console) -> io::Result<()>,
) -> Result<(), Failure> {
    let unreadable = |error: io::Error| msg!("file-unreadable", file = "stdin", cause = &error);
    console.announce_wait("c4-awaited-moves");
    let mut input = LineReader::new(io::stdin().lock(), LONGEST_LINE);
    let mut outcome = Ok(());
    for number in 1usize.. {
        let Some(read) = input.next_line().map_err(unreadable)? else {
            break;
        };
        let report = |problem| {
            let located = msg!("at-line", file = "stdin", line = number, problem = problem);
            complain(console.text, located);
        };
        let line = SolverLine::split(&read.text);
        if line.ignores_moves(size) {
            let ignored = excerpt(line.ignored.trim());
            report(msg!("c4-ignored-moves", ignored = ignored));
        }
        let are_moves_cut = read.is_cut && (line.moves.is_empty() || line.ignored.is_empty());
        let board = if are_moves_cut {
            Err(msg!("c4-line-too-long", most = LONGEST_LINE))
        } else {
            notation::read_unfinished(size, line.moves)
        };
        match board {
            Ok(board) => {
                print_answer(&board, console)?;
                console.out.flush()?;
            }
            Err(problem) => {
                report(problem);
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}
