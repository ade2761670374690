//! RAWVF: a replay as text, with a header, the board, and a line for each event.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::fmt::strtime::BrokenDownTime;

use super::super::boards;
use super::super::grid::{Grid, Point};
use super::recording::{Conventions, MouseEvent, Recording, cell_at};
use crate::model::message::{Message, excerpt, msg};
use crate::support::text::decode;
use crate::support::zone;

/// The width of a cell in pixels, unless the header gives another.
const SQUARE_SIZE: u32 = 16;
/// The ways in which programs write a date without a time zone.
const DATE_FORMATS: [&str; 3] = [
    "%d.%m.%Y.%H:%M:%S",
    "%d.%m.%Y %H:%M:%S",
    "%Y/%m/%d %H:%M:%S",
];

/// It gives `None` for a file that is not RAWVF.
pub fn read(bytes: &[u8]) -> Option<Result<Recording, Message>> {
    let text = decode(bytes);
    boards::rawvf::is_meant(&text).then(|| read_text(&text))
}

fn read_text(text: &str) -> Result<Recording, Message> {
    let layout = boards::rawvf::read(text)?.only()?;
    let opens_events = |line: &str| line.trim().eq_ignore_ascii_case("events:");
    let field = |name: &str| {
        let mut fields = text
            .lines()
            .take_while(|line| !opens_events(line))
            .filter_map(|line| line.split_once(':'));
        let (_, value) = fields.find(|(key, _)| key.trim().eq_ignore_ascii_case(name))?;
        Some(value.trim())
    };
    let is_on = |name| field(name).is_some_and(|value| value.eq_ignore_ascii_case("on"));
    let side = field("SquareSize")
        .and_then(|size| size.parse().ok())
        .unwrap_or(SQUARE_SIZE);
    let mut recording = Recording {
        program: field("Program")
            .filter(|name| !name.is_empty())
            .map_or("RAWVF", short_name)
            .into(),
        events: Vec::new(),
        conventions: Conventions {
            question_marks: is_on("Marks"),
            left_click_chords: is_on("SuperClick"),
        },
        started: field("Timestamp").and_then(time_of),
        ms: None,
        is_won: field("Status").and_then(outcome_of),
        layout,
    };
    let lines = (1usize..)
        .zip(text.lines())
        .skip_while(|(_, line)| !opens_events(line));
    for (number, line) in lines.skip(1) {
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

fn outcome_of(word: &str) -> Option<bool> {
    match &*word.to_ascii_lowercase() {
        "won" | "win" => Some(true),
        "lost" | "loss" | "blast" | "boom" => Some(false),
        _ => None,
    }
}

fn time_of(text: &str) -> Option<Timestamp> {
    if let Ok(seconds) = text.parse() {
        return Timestamp::from_second(seconds).ok();
    }
    let local = || {
        let by_format = |format| {
            BrokenDownTime::parse_prefix(format, text)
                .ok()?
                .0
                .to_datetime()
                .ok()
        };
        let time: DateTime = text
            .parse()
            .ok()
            .or_else(|| DATE_FORMATS.into_iter().find_map(by_format))?;
        zone::local().to_timestamp(time).ok()
    };
    text.parse().ok().or_else(local)
}

/// Takes in a line such as `1.25 lc 3 4 (40 56)`. A line about the board, such as `number1 3 4`, says
/// nothing that our rules do not. It gives `None` for an event of the mouse that cannot be read.
fn read_event(line: &str, side: u32, recording: &mut Recording) -> Option<()> {
    let mut words = line.split_whitespace().peekable();
    let time = words.next_if(|word| !word.starts_with(|it: char| it.is_ascii_alphabetic()));
    let code = words.next().unwrap_or_default();
    recording.is_won = recording.is_won.or(outcome_of(code));
    if MouseEvent::new(0.0, code, None).is_none() {
        return Some(());
    }
    let seconds = time?.replace(',', ".").parse().ok()?;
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
