//! Turns what the mouse did into moves, and counts the clicks as other programs count them.

use super::recording::{Button, Conventions, Gesture, MouseEvent, Recording};
use crate::games::minesweeper::grid::Point;
use crate::games::minesweeper::moves::{Click, Move};
use crate::games::minesweeper::position::{Cover, Minefield};
use crate::model::position::Position;
use crate::model::record::PointerStop;

pub struct Played {
    /// The position at the end.
    pub field: Minefield,
    /// The moves, each with its time since the first cell was opened.
    pub moves: Vec<(u64, Move)>,
    /// All the clicks, with those that did nothing.
    pub clicks: u32,
    pub pointer: Vec<PointerStop>,
}

/// Which of the left and right buttons are down, and what releasing them will do.
#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Up,
    Left,
    /// The left button is down with Shift.
    Shifted,
    /// The left button is still down after a chord, and its release does nothing.
    LeftAfterChord,
    /// A right click that flagged nothing is no click of its own if a chord comes of it.
    Right {
        was_idle: bool,
    },
    Both {
        was_idle: bool,
    },
}

struct Player {
    played: Played,
    conventions: Conventions,
    hand: Hand,
    is_middle_down: bool,
    /// The file's time when the first cell was opened.
    start_ms: Option<i32>,
    /// The game's own time, which never runs backwards.
    ms: u64,
}

pub fn play(recording: &Recording, conventions: Conventions) -> Played {
    let mut field = Minefield::new(recording.layout.clone(), recording.layout.mines(), None);
    field.flood_keeps_flags = true;
    if conventions.question_marks {
        field.allow_question_marks();
    }
    let mut player = Player {
        played: Played {
            field,
            moves: Vec::new(),
            clicks: 0,
            pointer: Vec::new(),
        },
        conventions,
        hand: Hand::Up,
        is_middle_down: false,
        start_ms: None,
        ms: 0,
    };
    for &event in &recording.events {
        if player.played.field.status().is_over() {
            break;
        }
        player.follow(event);
    }
    player.played
}

impl Player {
    fn follow(&mut self, MouseEvent { ms, gesture, at }: MouseEvent) {
        let since_start = self.start_ms.map_or(0, |start| ms.saturating_sub(start));
        self.ms = self.ms.max(since_start.max(0) as u64);
        self.act(gesture, at);
        let played = &mut self.played;
        if played.field.clicks() == 0 {
            // Before the first cell is open, clicks count only while a flag stands.
            if played.field.mines_left() == played.field.mines as i64 {
                played.clicks = 0;
            }
            return;
        }
        self.start_ms.get_or_insert(ms);
        if let Some(Point { x, y }) = at
            && played
                .pointer
                .last()
                .is_none_or(|last| (last.1, last.2) != (x, y))
        {
            played.pointer.push(PointerStop(self.ms as u32, x, y));
        }
    }

    fn act(&mut self, gesture: Gesture, at: Option<Point>) {
        use Button::{Left, Middle, Right};
        self.hand = match (gesture, self.hand) {
            (Gesture::Toggle(button), _) if self.is_down(button) => {
                return self.act(Gesture::Release(button), at);
            }
            (Gesture::Toggle(button), _) => return self.act(Gesture::Press(button), at),
            (Gesture::EarlyFlag, hand) => {
                self.click(Click::Flag, at);
                hand
            }
            (Gesture::Press(Middle), hand) => {
                self.is_middle_down = true;
                hand
            }
            (Gesture::Release(Middle), hand) => {
                self.is_middle_down = false;
                self.chord(at, false);
                hand
            }

            (Gesture::Press(Left), Hand::Up) => Hand::Left,
            (Gesture::PressWithShift, Hand::Up) => Hand::Shifted,
            (Gesture::Press(Right), Hand::Up) => Hand::Right {
                was_idle: !self.click(Click::Flag, at),
            },
            (
                Gesture::Press(Left) | Gesture::PressWithShift | Gesture::PressBoth,
                Hand::Right { was_idle },
            ) => Hand::Both { was_idle },
            (
                Gesture::Press(Right) | Gesture::PressBoth,
                Hand::Up | Hand::Left | Hand::Shifted | Hand::LeftAfterChord,
            ) => Hand::Both { was_idle: false },

            (Gesture::Release(Left), Hand::Left) => {
                let field = &self.played.field;
                let is_number =
                    at.is_some_and(|at| field.cover[field.grid.nearest(at)] == Cover::Open);
                let is_chord = is_number && self.conventions.left_click_chords;
                self.click(if is_chord { Click::Chord } else { Click::Open }, at);
                Hand::Up
            }
            (Gesture::Release(Left), Hand::Shifted) => {
                self.chord(at, false);
                Hand::Up
            }
            (Gesture::Release(Left), Hand::Both { was_idle }) => {
                self.chord(at, was_idle);
                Hand::Right { was_idle: false }
            }
            (Gesture::Release(Right), Hand::Both { was_idle }) => {
                self.chord(at, was_idle);
                Hand::LeftAfterChord
            }
            (Gesture::Release(Left), Hand::LeftAfterChord)
            | (Gesture::Release(Right), Hand::Right { .. }) => Hand::Up,
            (_, hand) => hand,
        };
    }

    fn is_down(&self, button: Button) -> bool {
        match button {
            Button::Left => !matches!(self.hand, Hand::Up | Hand::Right { .. }),
            Button::Right => matches!(self.hand, Hand::Right { .. } | Hand::Both { .. }),
            Button::Middle => self.is_middle_down,
        }
    }

    /// A chord off the board is no click at all.
    fn chord(&mut self, at: Option<Point>, began_with_idle_click: bool) {
        self.played.clicks = self
            .played
            .clicks
            .saturating_sub(began_with_idle_click.into());
        if at.is_some() {
            self.click(Click::Chord, at);
        }
    }

    /// Counts a click, and says whether it was a move.
    fn click(&mut self, click: Click, at: Option<Point>) -> bool {
        let played = &mut self.played;
        played.clicks += 1;
        let made = at.map(|at| Move { click, at });
        let made = made.filter(|made| played.field.play(made).is_ok());
        played.moves.extend(made.map(|made| (self.ms, made)));
        made.is_some()
    }
}
