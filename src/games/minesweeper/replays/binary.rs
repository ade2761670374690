//! The binary replays: those of Arbiter, Viennasweeper and Clone, which ms_toollib reads, and EVF.

use std::panic::UnwindSafe;

use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, ErrReadVideoReason, Event, MvfVideo, RmvVideo};

use super::recording::{Claim, Conventions, MouseEvent, Recording, cell_at, is_practice_mode};
use super::{avf, dates, evf, rmv};
use crate::games::minesweeper::grid::Point;
use crate::games::minesweeper::layout::Layout;
use crate::games::minesweeper::settings::checked_grid;
use crate::model::message::{Message, msg};
use crate::support::panics::catch_quietly;

/// This is over half an hour of Arbiter. The library takes about forty times as much memory.
const MAX_BYTES: usize = 4 << 20;
const NEWEST_RMV: usize = 2;
/// The last digit of the year in "Minesweeper Clone 2004-2005" tells version 0.97.
const CLONE_YEAR_DIGIT: usize = 27;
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
        match *bytes {
            [b'*', b'r', b'm', b'v', ..] => Some(Self::Rmv),
            [0x11, b'M', ..] => Some(Self::Mvf),
            [_, _, _, _, _, 3..=6, ..] if avf::dates_at(bytes).is_some() => Some(Self::Avf),
            [0..=8, flags, _, _, _, _, _, _, ..] if flags & 0b111 == 0 => Some(Self::Evf),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Avf => "AVF (Arbiter)",
            Self::Evf => evf::NAME,
            Self::Rmv => "RMV (Viennasweeper)",
            Self::Mvf => "MVF (Clone)",
        }
    }

    fn is_readable_version(self, bytes: &[u8]) -> bool {
        match self {
            Self::Avf => true,
            Self::Evf => bytes[0] <= evf::NEWEST_VERSION,
            Self::Rmv => rmv::version(bytes).is_none_or(|version| version <= NEWEST_RMV),
            Self::Mvf => bytes
                .get(CLONE_YEAR_DIGIT)
                .is_none_or(|&digit| digit == b'5'),
        }
    }

    fn read(self, bytes: &[u8]) -> Result<Recording, Message> {
        macro_rules! read_as {
            ($kind:ident, $bytes:expr) => {
                self.read_by_library(|| {
                    let mut video = $kind::new($bytes, "");
                    video.parse().map(|()| video.data)
                })
            };
        }
        match self {
            Self::Avf if avf::has_absurd_year(bytes) => Err(msg!("ms-replay-year")),
            Self::Avf => match read_as!(AvfVideo, bytes.to_vec()) {
                Err(_) if avf::has_shift_click(bytes) => Err(msg!("ms-replay-shift")),
                read => read,
            },
            Self::Evf => evf::read(bytes),
            Self::Mvf => read_as!(MvfVideo, bytes.to_vec()),
            Self::Rmv => {
                let mut nameless = bytes.to_vec();
                rmv::blank_out_player(&mut nameless);
                let mut recording = read_as!(RmvVideo, nameless)?;
                recording.conventions.question_marks = rmv::has_question_marks(bytes) == Some(true);
                Ok(recording)
            }
        }
    }

    /// The library panics at many a damaged file.
    fn read_by_library(
        self,
        parse: impl FnOnce() -> Result<Video, ErrReadVideoReason> + UnwindSafe,
    ) -> Result<Recording, Message> {
        match catch_quietly(parse) {
            Some(Ok(video)) => recording_of(video, self),
            Some(Err(ErrReadVideoReason::FileIsTooShort)) => {
                Err(msg!("ms-replay-cut", format = self.name()))
            }
            _ => Err(msg!("ms-replay-damaged", format = self.name())),
        }
    }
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
        format.read(bytes)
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
    let started = dates::from_microseconds(video.start_time);
    Ok(Recording {
        layout: Layout::new(grid, grid.cells().filter(is_mine)),
        events: events.collect(),
        conventions: Conventions {
            question_marks: video.use_question,
            left_click_chords: false,
        },
        started: match format {
            // These hold the player's local time, which the library takes for UTC.
            Format::Avf | Format::Mvf => started.and_then(dates::as_local),
            _ => started,
        },
        ms: Some(video.game_dynamic_params.rtime_ms.into()),
        rough_ms: None,
        claim: (format != Format::Avf).then_some(Claim::won_or_not(video.is_completed)),
        is_practice: is_practice_mode(video.mode),
        program: match format {
            Format::Mvf => "Clone".into(),
            _ => video.software,
        },
    })
}
