//! What has to be known about an AVF besides what ms_toollib reads of it.

use itertools::Itertools;

/// The largest custom board of Arbiter has its mines, and then its dates, within this many bytes.
const HEADER_BYTES: usize = 140_000;
const LAST_YEAR: u64 = 9999;
const EVENT_BYTES: usize = 8;
const SHIFT_CLICK: u8 = 11;

/// Where the dates begin, as in `[0|17.4.2018.19:45:57:5503|17.19:46:00:5576|B28T4.07]`.
pub fn dates_at(bytes: &[u8]) -> Option<usize> {
    let opens_dates = |three: &[u8]| matches!(three, [b'[', b'0'..=b'3', b'|']);
    bytes.windows(3).take(HEADER_BYTES).position(opens_dates)
}

/// The library counts one year at a time from 1970 to that of the game, so a large one hangs it. The
/// whole file is searched, since damage may lead the library to other dates than we find.
pub fn has_absurd_year(bytes: &[u8]) -> bool {
    let number = |text: &[u8]| str::from_utf8(text).ok()?.parse::<u64>().ok();
    let pieces = bytes.split(|&byte| byte == b'.');
    pieces.tuple_windows().any(|(month, year)| {
        number(month).is_some() && number(year).is_some_and(|year| year > LAST_YEAR)
    })
}

/// Whether the left button goes down with Shift, at which the library panics.
pub fn has_shift_click(bytes: &[u8]) -> bool {
    let events = events(bytes).unwrap_or_default().chunks_exact(EVENT_BYTES);
    // An event's seconds count from 1, and are in its third and seventh bytes. Zero ends the list.
    events
        .take_while(|event| event[2] != 0 || event[6] != 0)
        .any(|event| event[0] == SHIFT_CLICK)
}

/// Padding follows the dates, so the first event is told by its lying in the first second.
fn events(bytes: &[u8]) -> Option<&[u8]> {
    let dates = &bytes[dates_at(bytes)?..];
    let rest = &dates[dates.iter().position(|&byte| byte == b']')? + 1..];
    let is_first_event = |three: &[u8]| matches!(three, [_, 0 | 1, 1]);
    Some(&rest[rest.windows(3).position(is_first_event)?..])
}
