//! EVF, the open format of Meta Minesweeper, in its versions 0 to 4.
//!
//! It is not left to ms_toollib, which loses its place at the board and metric events of version 4,
//! and cannot read the dates of the older files that it converted itself.

use jiff::Timestamp;

use super::dates;
use super::recording::{Claim, Conventions, MouseEvent, Recording, cell_at, is_practice_mode};
use crate::games::minesweeper::grid::Grid;
use crate::games::minesweeper::layout::Layout;
use crate::games::minesweeper::settings::checked_grid;
use crate::model::message::{Message, msg};

pub const NAME: &str = "EVF (Meta)";
pub const NEWEST_VERSION: u8 = 4;

/// Bits of the byte that sums the game up.
const WON: u8 = 0x80;
const CONVERTED: u8 = 0x08;
/// A bit of the settings. The specification has it mean "off", but the programs set it for "on".
const QUESTION_MARKS: u8 = 0x80;
/// The events of the mouse by their codes, from 1.
const MOUSE_EVENTS: [&str; 12] = [
    "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m",
];
/// What a converted file calls the two programs that keep no time zone.
const ARBITER: &str = "Arbiter";
const CLONE: &str = "0.97 beta";
/// A count since 1970 is one of microseconds from here on, and one of seconds below.
const LEAST_MICROSECONDS: u64 = 1_000_000_000_000;

pub fn read(bytes: &[u8]) -> Result<Recording, Message> {
    let file = &mut Reader(bytes);
    let version = file.byte()?;
    let summary = file.byte()?;
    let settings = if version >= 3 { file.byte()? } else { 0 };
    let (height, width, mines) = (file.byte()?, file.byte()?, file.length()?);
    let side = file.byte()?;
    let mode = u16::from_be_bytes(file.array()?);
    let _bbbv = file.take(2)?;
    let (ms, origin) = match version {
        4 => (file.number(4)?, Origin::read(file, summary)?),
        _ => (file.number(3)?, Origin::read_old(file, version)?),
    };
    let layout = read_layout(file, width.into(), height.into(), mines)?;
    let grid = layout.grid;
    let window = Window { grid, side };
    Ok(Recording {
        program: origin.program(),
        layout,
        events: match version {
            4 => read_events(file, window)?,
            _ => read_old_events(file, window)?,
        },
        conventions: Conventions {
            question_marks: settings & QUESTION_MARKS != 0,
            left_click_chords: false,
        },
        started: origin.started,
        ms: Some(ms),
        rough_ms: None,
        claim: Some(Claim::won_or_not(summary & WON != 0)),
        is_practice: is_practice_mode(mode),
    })
}

/// The board has a bit for each cell, row by row.
fn read_layout(
    file: &mut Reader,
    width: usize,
    height: usize,
    mines: usize,
) -> Result<Layout, Message> {
    let bits = file.take((width * height).div_ceil(8))?;
    let is_mine = |index: usize| bits[index / 8] & (0x80 >> (index % 8)) != 0;
    if (0..width * height).filter(|&index| is_mine(index)).count() != mines {
        return Err(damaged());
    }
    let grid = checked_grid(width, height, mines)?;
    let mined = grid
        .cells()
        .enumerate()
        .filter(|&(index, _)| is_mine(index));
    Ok(Layout::new(grid, mined.map(|(_, cell)| cell)))
}

fn damaged() -> Message {
    msg!("ms-replay-damaged", format = NAME)
}

/// In which program the game was played, and when. What is said of the player is passed over.
struct Origin {
    software: String,
    started: Option<Timestamp>,
}

impl Origin {
    fn read(file: &mut Reader, summary: u8) -> Result<Self, Message> {
        let _country = file.take(2)?;
        let start = file.number(8)?;
        let _end = file.take(8)?;
        let software = file.text()?;
        if summary & CONVERTED != 0 {
            let _converter_and_encoding = file.texts(2)?;
        }
        let _names = file.texts(3)?;
        let _device = file.counted_bytes()?;
        let started = time_of(start, &software);
        Ok(Self { software, started })
    }

    fn read_old(file: &mut Reader, version: u8) -> Result<Self, Message> {
        let software = file.text()?;
        let _names = file.texts(3)?;
        let start = file.text()?;
        let _end_and_country = file.texts(2)?;
        if version >= 2 {
            let _device = file.text()?;
        }
        let started = match start.parse() {
            Ok(0) => None,
            Ok(count @ LEAST_MICROSECONDS..) => time_of(count, &software),
            _ => dates::from_text(&start),
        };
        Ok(Self { software, started })
    }

    fn program(&self) -> String {
        match &*self.software {
            CLONE => "Clone",
            name if name.is_empty() || name.starts_with('元') => "Meta",
            name => name,
        }
        .into()
    }
}

/// A file that was converted from AVF or MVF has the player's local time in the place of UTC.
fn time_of(microseconds: u64, software: &str) -> Option<Timestamp> {
    let time = dates::from_microseconds(microseconds)?;
    match software {
        ARBITER | CLONE => dates::as_local(time),
        _ => Some(time),
    }
}

/// The board as it was shown, with cells that are `side` pixels wide.
#[derive(Clone, Copy)]
struct Window {
    grid: Grid,
    side: u8,
}

impl Window {
    fn event(self, code: u8, ms: u64, [x, y]: [u16; 2]) -> Result<MouseEvent, Message> {
        let name = MOUSE_EVENTS.get(usize::from(code).wrapping_sub(1));
        let at = cell_at(self.grid, self.side.into(), x.into(), y.into());
        name.and_then(|name| MouseEvent::new(ms as f64 / 1000.0, name, at))
            .ok_or_else(damaged)
    }
}

/// In version 4, each time and each position is counted from the one before.
fn read_events(file: &mut Reader, window: Window) -> Result<Vec<MouseEvent>, Message> {
    const END: u8 = 0;
    const NUMBER_METRIC: u8 = 200;
    const TEXT_METRIC: u8 = 201;
    const PAUSE: u8 = 255;

    let metrics = file.length()?;
    let _metric_names = file.texts(metrics)?;
    let mut events = Vec::new();
    let mut ms = 0;
    let mut pointer = [0u16; 2];
    loop {
        let code = file.byte()?;
        if code == END {
            let _checksum = file.counted_bytes()?;
            return Ok(events);
        }
        ms += file.number(if code == PAUSE { 2 } else { 1 })?;
        // Only the mouse matters here, since our own rules tell the rest.
        match code {
            1..=80 => {
                for pixels in &mut pointer {
                    *pixels = pixels.wrapping_add_signed(i16::from_be_bytes(file.array()?));
                }
                events.push(window.event(code, ms, pointer)?);
            }
            81..=99 | PAUSE => {}
            100..=199 => {
                let _changed_cell = file.take(2)?;
            }
            NUMBER_METRIC => {
                let _index_and_value = file.take(2 + 8)?;
            }
            TEXT_METRIC => {
                let _index_and_value = (file.take(2)?, file.text()?);
            }
            _ => return Err(damaged()),
        }
    }
}

fn read_old_events(file: &mut Reader, window: Window) -> Result<Vec<MouseEvent>, Message> {
    const END_BEFORE_CHECKSUM: u8 = 0;
    const END: u8 = 255;

    let mut events = Vec::new();
    loop {
        match file.byte()? {
            END => return Ok(events),
            END_BEFORE_CHECKSUM => {
                let _checksum = file.take(32)?;
                return Ok(events);
            }
            code => {
                let ms = file.number(3)?;
                let pointer = [file.array()?, file.array()?].map(u16::from_be_bytes);
                events.push(window.event(code, ms, pointer)?);
            }
        }
    }
}

/// The bytes that are still to be read. Numbers are big-endian, and a zero ends each text.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], Message> {
        self.0
            .split_off(..count)
            .ok_or_else(|| msg!("ms-replay-cut", format = NAME))
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Message> {
        self.take(N)?.try_into().map_err(|_| damaged())
    }

    fn byte(&mut self) -> Result<u8, Message> {
        self.array().map(u8::from_be_bytes)
    }

    fn length(&mut self) -> Result<usize, Message> {
        Ok(u16::from_be_bytes(self.array()?).into())
    }

    /// A number of `count` bytes.
    fn number(&mut self, count: usize) -> Result<u64, Message> {
        let bytes = self.take(count)?.iter();
        Ok(bytes.fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    /// The bytes that follow their own length.
    fn counted_bytes(&mut self) -> Result<&'a [u8], Message> {
        let count = self.length()?;
        self.take(count)
    }

    fn text(&mut self) -> Result<String, Message> {
        let length = self.0.iter().take_while(|&&byte| byte != 0).count();
        let with_zero = self.take(length + 1)?;
        Ok(String::from_utf8_lossy(&with_zero[..length]).into())
    }

    fn texts(&mut self, count: usize) -> Result<Vec<String>, Message> {
        (0..count).map(|_| self.text()).collect()
    }
}
