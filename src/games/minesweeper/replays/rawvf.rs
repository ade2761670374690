//! RAWVF: a replay as text, with a header, the board, and a line for each event.

use super::dates;
use super::recording::{Claim, Conventions, MouseEvent, Recording, cell_at};
use crate::games::minesweeper::boards;
use crate::games::minesweeper::grid::{Grid, Point};
use crate::model::message::{Message, excerpt, msg};
use crate::support::text::decode;

/// The width of a cell in pixels, unless the header gives another.
const SQUARE_SIZE: u32 = 16;
/// A mode with one of these words shows the board, or moves a mine away from a guess.
const PRACTICE_MODES: [&str; 6] = [
    "upk",
    "cheat",
    "lucky",
    "guessable",
    "weak solvable",
    "to be solvable",
];

/// It gives `None` for a file that is not RAWVF.
pub fn read(bytes: &[u8]) -> Option<Result<Recording, Message>> {
    let text = decode(bytes);
    boards::rawvf::is_meant(&text).then(|| read_text(&text))
}

fn read_text(text: &str) -> Result<Recording, Message> {
    let layout = boards::rawvf::read(text)?.only()?;
    // Early revisions have no `Events:` line. The rows of the board then pass for events that say nothing.
    let line_of = |heading: &str| {
        let mut lines = text.lines();
        lines.position(|line| line.trim().eq_ignore_ascii_case(heading))
    };
    let header_lines = line_of("events:").or_else(|| line_of("board:"));
    let header_lines = header_lines.unwrap_or(0);
    let field = |name: &str| {
        let header = text.lines().take(header_lines);
        let mut fields = header.filter_map(|line| line.split_once(':'));
        let (_, value) = fields.find(|(key, _)| key.trim().eq_ignore_ascii_case(name))?;
        Some(value.trim())
    };
    let is_on = |name| field(name).is_some_and(|value| value.eq_ignore_ascii_case("on"));
    let side = field("SquareSize")
        .and_then(|size| size.parse().ok())
        .unwrap_or(SQUARE_SIZE);
    let mode = field("Mode").unwrap_or_default().to_ascii_lowercase();
    let mut recording = Recording {
        program: field("Program")
            .filter(|name| !name.is_empty())
            .map_or("RAWVF", short_name)
            .into(),
        events: Vec::new(),
        conventions: Conventions {
            question_marks: is_on("Marks") || is_on("QuestionMarks"),
            left_click_chords: is_on("SuperClick"),
        },
        started: field("Timestamp").and_then(dates::from_text),
        ms: None,
        rough_ms: field("Time").and_then(seconds_of).and_then(ms_of),
        claim: field("Status").and_then(claim_of),
        is_practice: PRACTICE_MODES.iter().any(|word| mode.contains(word)),
        layout,
    };
    for (number, line) in (1usize..).zip(text.lines()).skip(header_lines + 1) {
        read_event(&line.to_ascii_lowercase(), side, &mut recording).ok_or_else(|| {
            msg!(
                "ms-replay-bad-event",
                number = number,
                text = excerpt(line.trim())
            )
        })?;
    }
    Ok(recording)
}

/// The names of most programs begin with the game's.
fn short_name(program: &str) -> &str {
    program
        .strip_prefix("Minesweeper ")
        .filter(|rest| rest.len() > 1)
        .unwrap_or(program)
}

fn claim_of(word: &str) -> Option<Claim> {
    match &*word.to_ascii_lowercase() {
        "won" | "win" => Some(Claim::Won),
        "lost" | "loss" | "blast" | "boom" => Some(Claim::Lost),
        _ => None,
    }
}

fn seconds_of(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok()
}

/// A converter that does not know the game's time writes zero.
fn ms_of(seconds: f64) -> Option<u64> {
    (seconds > 0.0).then_some((seconds * 1000.0).round() as u64)
}

/// Takes in a line such as `1.25 lc 3 4 (40 56)`. A line about the board, such as `number1 3 4`, says
/// nothing that our rules do not. It gives `None` for an event of the mouse that cannot be read.
fn read_event(line: &str, side: u32, recording: &mut Recording) -> Option<()> {
    let mut words = line.split_whitespace().peekable();
    let time = words.next_if(|word| !word.starts_with(|it: char| it.is_ascii_alphabetic()));
    let code = words.next().unwrap_or_default();
    recording.claim = recording.claim.or(claim_of(code));
    if MouseEvent::new(0.0, code, None).is_none() {
        return Some(());
    }
    let seconds = seconds_of(time?)?;
    let at = position(line.split_once(code)?.1, recording.layout.grid, side)?;
    recording.events.extend(MouseEvent::new(seconds, code, at));
    Some(())
}

/// The cell at the pixels in brackets, or without those, at the column and row from 1.
fn position(text: &str, grid: Grid, side: u32) -> Option<Option<Point>> {
    let pair = |text: &str| {
        let mut numbers = text
            .split([' ', '\t', ',', ')'])
            .filter(|word| !word.is_empty());
        let mut next = || numbers.next()?.parse::<i32>().ok().map(i64::from);
        next().zip(next())
    };
    let (cell, pixels) = text.split_once('(').unwrap_or((text, ""));
    match (pair(pixels), pair(cell)) {
        (Some((x, y)), _) => Some(cell_at(grid, side, x, y)),
        (None, Some((column, row))) => Some(cell_at(grid, 1, column - 1, row - 1)),
        (None, None) => None,
    }
}
