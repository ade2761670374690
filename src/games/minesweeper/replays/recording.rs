//! What every format of replay comes down to.

use jiff::Timestamp;

use crate::games::minesweeper::grid::{Grid, Point};
use crate::games::minesweeper::layout::Layout;

pub struct Recording {
    /// The name of the program that made it.
    pub program: String,
    pub layout: Layout,
    pub events: Vec<MouseEvent>,
    pub conventions: Conventions,
    pub started: Option<Timestamp>,
    /// The game's time, if the file states it.
    pub ms: Option<u64>,
    /// A time that only checks ours, since the programs that write it do not count alike.
    pub rough_ms: Option<u64>,
    /// How the game ended, if the file states that.
    pub claim: Option<Claim>,
    /// The player knew the board, or its mines could move.
    pub is_practice: bool,
}

/// What a file says about the end of its game.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    Won,
    Lost,
    /// The game was lost or given up, which the binary formats do not tell apart.
    NotWon,
}

impl Claim {
    pub fn won_or_not(is_won: bool) -> Self {
        if is_won { Self::Won } else { Self::NotWon }
    }
}

/// `mode` is numbered as in EVF, which ms_toollib follows for RMV and MVF.
pub fn is_practice_mode(mode: u16) -> bool {
    // In these the board has been seen before, or can be seen.
    const UPK: u16 = 1;
    const CHEAT: u16 = 2;
    // In Meta's modes 7 to 10, a mine moves away from a guess.
    matches!(mode, UPK | CHEAT | 7..=10)
}

/// The options of a program that change what a click does.
#[derive(Clone, Copy, Default)]
pub struct Conventions {
    pub question_marks: bool,
    /// A left click on a number is a chord.
    pub left_click_chords: bool,
}

#[derive(Clone, Copy)]
pub struct MouseEvent {
    /// The time, which may start below zero, before the first click.
    pub ms: i32,
    pub gesture: Gesture,
    /// The cell under the pointer, which is `None` off the board.
    pub at: Option<Point>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Move,
    Press(Button),
    Release(Button),
    /// The button goes down if it is up, and up if it is down.
    Toggle(Button),
    PressBoth,
    /// The left button goes down with Shift, which makes its release a chord.
    PressWithShift,
    /// A flag that was placed before the recording began.
    EarlyFlag,
}

impl MouseEvent {
    /// `code` is the event's name in RAWVF, which ms_toollib uses too. It gives `None` for any other.
    pub fn new(seconds: f64, code: &str, at: Option<Point>) -> Option<Self> {
        let gesture = match code {
            "mv" => Gesture::Move,
            "lc" => Gesture::Press(Button::Left),
            "rc" => Gesture::Press(Button::Right),
            "mc" => Gesture::Press(Button::Middle),
            "lr" => Gesture::Release(Button::Left),
            "rr" => Gesture::Release(Button::Right),
            "mr" => Gesture::Release(Button::Middle),
            "l" => Gesture::Toggle(Button::Left),
            "r" => Gesture::Toggle(Button::Right),
            "m" => Gesture::Toggle(Button::Middle),
            "cc" => Gesture::PressBoth,
            "sc" => Gesture::PressWithShift,
            "pf" => Gesture::EarlyFlag,
            _ => return None,
        };
        let ms = (seconds * 1000.0).round() as i32;
        Some(Self { ms, gesture, at })
    }
}

/// The cell at a position in pixels, on a board whose cells are `side` pixels wide.
pub fn cell_at(grid: Grid, side: u32, x: i64, y: i64) -> Option<Point> {
    let index = |pixels: i64| u8::try_from(pixels.checked_div_euclid(side.into())?).ok();
    let point = Point {
        x: index(x)?,
        y: index(y)?,
    };
    grid.cell(point).map(|_| point)
}
