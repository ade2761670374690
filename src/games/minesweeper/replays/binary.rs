//! The replays of Arbiter, Meta, Viennasweeper and Clone, which ms_toollib reads.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, ErrReadVideoReason, Event, EvfVideo, MvfVideo, RmvVideo};

use super::super::grid::Point;
use super::super::layout::Layout;
use super::super::settings::checked_grid;
use super::recording::{Conventions, MouseEvent, Recording, cell_at};
use crate::model::message::{Message, msg};
use crate::support::panics::catch_quietly;
use crate::support::zone;

/// This is over half an hour of Arbiter. The library takes about forty times as much memory.
const MAX_BYTES: usize = 4 << 20;
const NEWEST_EVF: u8 = 4;
const NEWEST_RMV: u16 = 2;
/// The last digit of the year in "Minesweeper Clone 2004-2005" tells version 0.97.
const CLONE_YEAR_DIGIT: usize = 27;
/// The largest custom board of Arbiter has its mines, and then its dates, within this many bytes.
const AVF_HEADER_BYTES: usize = 140_000;
const MINE: i32 = -1;

type Video = BaseVideo<Vec<Vec<i32>>>;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Avf,
    Evf,
    Rmv,
    Mvf,
}

impl Format {
    /// AVF and EVF have no signature, and are told by the shape of their headers.
    fn of(bytes: &[u8]) -> Option<Self> {
        let opens_dates = |three: &[u8]| matches!(three, [b'[', b'0'..=b'3', b'|']);
        let has_dates = || bytes.windows(3).take(AVF_HEADER_BYTES).any(opens_dates);
        match *bytes {
            [b'*', b'r', b'm', b'v', ..] => Some(Self::Rmv),
            [0x11, b'M', ..] => Some(Self::Mvf),
            [_, _, _, _, _, 3..=6, ..] if has_dates() => Some(Self::Avf),
            [0..=8, flags, _, _, _, _, _, _, ..] if flags & 0b111 == 0 => Some(Self::Evf),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Avf => "AVF (Arbiter)",
            Self::Evf => "EVF (Meta)",
            Self::Rmv => "RMV (Viennasweeper)",
            Self::Mvf => "MVF (Clone)",
        }
    }

    fn is_readable_version(self, bytes: &[u8]) -> bool {
        match self {
            Self::Avf => true,
            Self::Evf => bytes[0] <= NEWEST_EVF,
            Self::Rmv => number_at(bytes, 4).is_none_or(|version| version <= NEWEST_RMV.into()),
            Self::Mvf => bytes
                .get(CLONE_YEAR_DIGIT)
                .is_none_or(|&digit| digit == b'5'),
        }
    }

    fn parse(self, mut bytes: Vec<u8>) -> Result<Video, ErrReadVideoReason> {
        macro_rules! parse_as {
            ($kind:ident) => {{
                let mut video = $kind::new(bytes, "");
                video.parse().map(|()| video.data)
            }};
        }
        match self {
            Self::Avf => parse_as!(AvfVideo),
            Self::Evf => parse_as!(EvfVideo),
            Self::Mvf => parse_as!(MvfVideo),
            Self::Rmv => {
                blank_out_player(&mut bytes);
                parse_as!(RmvVideo)
            }
        }
    }
}

fn number_at(bytes: &[u8], offset: usize) -> Option<usize> {
    Some(u16::from_be_bytes(*bytes.get(offset..)?.first_chunk()?).into())
}

/// The library refuses an RMV whose player's name is not UTF-8, and we do not keep the name.
fn blank_out_player(bytes: &mut [u8]) -> Option<()> {
    // The lengths of the sections before the player's stand in a header of 28 or 30 bytes.
    let before = match number_at(bytes, 4)? {
        1 => 28 + number_at(bytes, 10)?,
        _ => 30,
    };
    let count_at = before + number_at(bytes, 12)?;
    let mut offset = count_at + 2;
    for _ in 0..number_at(bytes, count_at)? {
        let end = offset + 1 + usize::from(*bytes.get(offset)?);
        bytes.get_mut(offset + 1..end)?.fill(b'_');
        offset = end;
    }
    Some(())
}

/// It gives `None` for a file in none of the four formats.
pub fn read(bytes: &[u8]) -> Option<Result<Recording, Message>> {
    let format = Format::of(bytes)?;
    let name = format.name();
    Some(if !format.is_readable_version(bytes) {
        Err(msg!("ms-replay-version", format = name))
    } else if bytes.len() > MAX_BYTES {
        Err(msg!("ms-replay-too-large", mib = MAX_BYTES >> 20))
    } else {
        match catch_quietly(|| format.parse(bytes.to_vec())) {
            Some(Ok(video)) => recording_of(video, format),
            Some(Err(ErrReadVideoReason::FileIsTooShort)) => {
                Err(msg!("ms-replay-cut", format = name))
            }
            _ => Err(msg!("ms-replay-damaged", format = name)),
        }
    })
}

fn recording_of(video: Video, format: Format) -> Result<Recording, Message> {
    let mines = video
        .board
        .iter()
        .flatten()
        .filter(|&&cell| cell == MINE)
        .count();
    if mines != video.mine_num {
        return Err(msg!("ms-replay-damaged", format = format.name()));
    }
    let grid = checked_grid(video.width, video.height, mines)?;
    let is_mine = |&cell: &_| {
        let Point { x, y } = grid.point(cell);
        video.board[usize::from(y)][usize::from(x)] == MINE
    };
    let side = video.cell_pixel_size.into();
    let events = video
        .video_action_state_recorder
        .iter()
        .filter_map(|it| match &it.event {
            Some(Event::Mouse(mouse)) => MouseEvent::new(
                it.time,
                &mouse.mouse,
                cell_at(grid, side, mouse.x.into(), mouse.y.into()),
            ),
            _ => None,
        });
    Ok(Recording {
        layout: Layout::new(grid, grid.cells().filter(is_mine)),
        events: events.collect(),
        conventions: Conventions {
            question_marks: video.use_question,
            left_click_chords: false,
        },
        started: start_of(&video, format),
        ms: Some(video.game_dynamic_params.rtime_ms.into()),
        is_won: (format != Format::Avf).then_some(video.is_completed),
        program: match format {
            Format::Mvf => "Clone".into(),
            Format::Evf if video.software.is_empty() || video.software.starts_with('元') => {
                "Meta".into()
            }
            _ => video.software,
        },
    })
}

fn start_of(video: &Video, format: Format) -> Option<Timestamp> {
    let microseconds = i64::try_from(video.start_time).ok().filter(|&it| it > 0)?;
    let start = Timestamp::from_microsecond(microseconds).ok()?;
    match format {
        Format::Evf | Format::Rmv => Some(start),
        // These hold the player's local time, which the library takes for UTC.
        Format::Avf | Format::Mvf => zone::local()
            .to_timestamp(start.to_zoned_datetime(TimeZone::UTC).datetime())
            .ok(),
    }
}
