//! Other programs' replays: a board and what the mouse did on it, which is played by our rules.

mod avf;
mod binary;
mod dates;
mod evf;
mod mouse;
mod rawvf;
mod recording;
mod rmv;
#[cfg(test)]
mod tests;

use self::mouse::Played;
use self::recording::{Claim, Conventions, Recording};
use super::game::Minesweeper;
use super::layout::Layout;
use super::settings::Settings;
use super::setup::Setup;
use crate::model::message::{Message, msg, printable};
use crate::model::position::{Position, Status};
use crate::model::record::{Assistance, MAX_MOVES, TimedMove};
use crate::play::{ForeignGame, ReplayFormats};
use crate::play::{Opening, record_of};

pub const FORMATS: ReplayFormats = ReplayFormats {
    endings: &["avf", "evf", "rmv", "mvf", "rawvf"],
    read: |bytes| Some(read(bytes)?.and_then(game_of)),
};

/// Programs round times in their own ways, so ours may differ from a file's by this much.
const TIME_TOLERANCE_MS: u64 = 1100;
const LONGEST_PROGRAM_NAME: usize = 40;

fn read(bytes: &[u8]) -> Option<Result<Recording, Message>> {
    rawvf::read(bytes).or_else(|| binary::read(bytes))
}

/// The board of a binary replay. It gives `None` for any other file.
pub fn board(bytes: &[u8]) -> Option<Result<Layout, Message>> {
    Some(binary::read(bytes)?.map(|recording| recording.layout))
}

/// Why our play is not the game that the file tells of, if it is not.
fn disagreement(recording: &Recording, played: &Played) -> Option<Message> {
    let status = played.field.status();
    let is_won = matches!(status, Status::Won(_));
    let ms = played.moves.last().map_or(0, |(ms, _)| *ms);
    let stated_ms = recording.ms.or(recording.rough_ms);
    let is_on_time = stated_ms.is_none_or(|stated| stated.abs_diff(ms) <= TIME_TOLERANCE_MS);
    // A game that was given up has no last click to check, but its events run to its end.
    let last_event_ms = recording.events.last().map_or(0, |it| it.ms.max(0) as u64);
    let was_given_up = recording.claim == Some(Claim::NotWon)
        && stated_ms.is_some_and(|stated| stated <= last_event_ms + TIME_TOLERANCE_MS);
    match recording.claim {
        _ if played.field.clicks() == 0 => Some(msg!("ms-replay-no-moves")),
        Some(Claim::Won) if !is_won => Some(msg!("ms-replay-not-won")),
        Some(Claim::Lost | Claim::NotWon) if is_won => Some(msg!("ms-replay-not-lost")),
        _ if !status.is_over() && !was_given_up => Some(msg!("ms-replay-no-end")),
        _ if status.is_over() && !is_on_time => Some(msg!("ms-replay-other-time")),
        _ if played.moves.len() > MAX_MOVES => Some(msg!("ms-replay-too-long", most = MAX_MOVES)),
        _ => None,
    }
}

/// Not every format says whether question marks or chords with one button were on. So what the file
/// states is tried first, and then the other ways.
fn play(recording: &Recording) -> Result<(Played, Conventions), Message> {
    let stated = recording.conventions;
    let mut first_disagreement = None;
    for (other_marks, other_chords) in [(false, false), (true, false), (false, true), (true, true)]
    {
        let conventions = Conventions {
            question_marks: stated.question_marks != other_marks,
            left_click_chords: stated.left_click_chords != other_chords,
        };
        let played = mouse::play(recording, conventions);
        match disagreement(recording, &played) {
            None => return Ok((played, conventions)),
            Some(problem) => first_disagreement = first_disagreement.or(Some(problem)),
        }
    }
    Err(first_disagreement.unwrap_or(msg!("ms-replay-no-end")))
}

fn game_of(recording: Recording) -> Result<ForeignGame, Message> {
    let (played, conventions) = play(&recording)?;
    let layout = &recording.layout;
    let mut settings = Settings::default();
    settings.resize(layout.grid, layout.mines());
    settings.question_marks = conventions.question_marks;
    let opening = Opening::<Minesweeper> {
        settings,
        setup: Setup {
            imported: true,
            ..Setup::of_board(layout)
        },
        moves: Vec::new(),
        is_chosen: false,
    };
    let mut record = record_of(opening, None);
    if recording.is_practice {
        record.help.insert(Assistance::Given);
    }
    record.ms = recording
        .ms
        .or(played.moves.last().map(|(ms, _)| *ms))
        .unwrap_or(0);
    let timed = |&(ms, made): &(u64, _)| TimedMove::new(ms.min(record.ms), made);
    record.moves = played.moves.iter().map(timed).collect();
    record.refused = played.clicks.saturating_sub(played.field.moves_counted());
    record.pointer = played.pointer;
    record.source = Some(
        printable(&recording.program)
            .chars()
            .take(LONGEST_PROGRAM_NAME)
            .collect(),
    );
    let length = jiff::SignedDuration::from_millis(record.ms as i64);
    let finished = recording
        .started
        .and_then(|start| start.checked_add(length).ok());
    Ok(ForeignGame { record, finished })
}
