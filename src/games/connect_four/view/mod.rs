//! What the rack shows: the discs, one falling, the cursor, and the engine's marks.

mod animation;
mod disc;
mod outlooks;
mod paint;
mod rack;

use std::time::Duration;

use ratatui::layout::{self, Rect, Size};

use self::disc::{Disc, DrawnDisc};
use self::rack::Rack;
use super::board::{Board, Column, Slot};
use super::engine::is_solvable;
use super::marks::{Marks, Overlay};
use super::roles;
use crate::config::keymap::{Action, Motion};
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::msg;
use crate::model::position::Seat;
use crate::play::{Badge, Intent, Situation, View};
use crate::screen::Input;
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, Target};
use crate::ui::controls::{Control, SIDEWAYS, SIDEWAYS_JUMPS};
use crate::ui::theme::Role;

pub struct BoardView {
    /// Only a game in play has one.
    cursor: Option<Column>,
}

/// A move that is shown but not made: a disc on the shelf, and its ghost where it would land.
struct Proposal {
    column: Column,
    seat: Seat,
}

pub fn badge(seat: Seat) -> Badge {
    let disc = Disc::Plain(seat);
    Badge {
        letter: disc.letter(),
        role: disc.role(),
    }
}

/// The outlooks are for the player's own move.
fn shows_outlooks(situation: &Situation<BoardView>) -> bool {
    situation.is_analysing && !situation.is_computers_turn
}

impl BoardView {
    fn steer(&mut self, motion: Motion, board: &Board) {
        let last = i32::from(board.size().width()) - 1;
        let step = if motion.is_jump { last } else { 1 };
        if let Some(Column(index)) = &mut self.cursor {
            *index = (i32::from(*index) + motion.dx * step).clamp(0, last) as u8;
        }
    }

    /// In play the next disc, and in a review the one that should have been played.
    fn proposal(&self, situation: &Situation<Self>, elapsed: Option<Duration>) -> Option<Proposal> {
        let board = situation.position;
        let is_falling = animation::share_fallen(board, elapsed).is_some();
        match self.cursor {
            Some(_) if situation.is_computers_turn || is_falling => None,
            Some(column) => Some(Proposal {
                column,
                seat: board.to_move(),
            }),
            None => Some(Proposal {
                column: situation.marks.better?,
                seat: board.to_move(),
            }),
        }
    }

    fn discs(
        &self,
        situation: &Situation<Self>,
        rack: Rack,
        elapsed: Option<Duration>,
    ) -> Vec<DrawnDisc> {
        let board = situation.position;
        let mut discs = animation::discs(board, rack, elapsed);
        let Some(Proposal { column, seat }) = self.proposal(situation, elapsed) else {
            return discs;
        };
        let row = board.filled(column);
        if row < board.size().height() {
            discs.push(rack.place(Disc::Ghost(seat), Slot { column, row }));
        }
        // The outlooks are written on the shelf.
        if !shows_outlooks(situation) {
            let row = rack.shelf_row();
            discs.push(rack.place(Disc::Plain(seat), Slot { column, row }));
        }
        discs
    }

    fn draw_number(&self, column: Column, marks: &Marks, area: Rect, canvas: &mut Canvas) {
        let role = if marks.better == Some(column) {
            Role::Success
        } else if self.cursor == Some(column) {
            Role::Cursor
        } else {
            roles::RACK
        };
        let padding = if area.width > 2 { " " } else { "" };
        canvas.centre(area, &format!("{padding}{column}{padding}"), role);
    }
}

impl View for BoardView {
    type Position = Board;
    type Marks = Marks;
    type Overlay = Overlay;

    fn new(_: &Board) -> Self {
        Self { cursor: None }
    }

    fn size(board: &Board, room: Size) -> Size {
        let room = Rect::from((layout::Position::ORIGIN, room));
        Rack::fit(board.size(), room).area.as_size()
    }

    fn draw(
        &mut self,
        situation: &Situation<Self>,
        canvas: &mut Canvas,
        area: Rect,
        elapsed: Option<Duration>,
    ) {
        let size = situation.position.size();
        let rack = Rack::fit(size, area);
        paint::draw(rack, &self.discs(situation, rack, elapsed), canvas);
        for column in size.columns() {
            self.draw_number(column, situation.marks, rack.under(column), canvas);
            canvas.target(rack.column(column), Target::item(column));
        }
        if shows_outlooks(situation) {
            outlooks::draw(situation.position, situation.overlay, rack, canvas);
        }
    }

    fn badge(seat: Seat) -> Option<Badge> {
        Some(badge(seat))
    }

    fn take_cursor(&mut self, board: &Board, _notes: &str) {
        self.cursor = board.size().centre_first().first().copied();
    }

    fn controls(&self, board: &Board) -> Vec<Control> {
        let last_digit = board.size().width() % 10;
        vec![
            Control::main(SIDEWAYS, "key-column"),
            Control::main(&[Action::Select], "key-drop"),
            Control::main(&[Action::Hint], "key-hint"),
            Control::main(&[Action::Analysis], "key-analysis"),
            Control::digits(1, last_digit, "key-drop-there").in_footer_if(false),
            Control::extra(SIDEWAYS_JUMPS, "key-jump"),
        ]
    }

    fn interpret(&mut self, input: &Input, situation: &Situation<Self>) -> Intent<Column> {
        match input {
            Input::Digit(digit) => Intent::Play(Column::from_digit(*digit)),
            Input::Action(Action::Select) => self.cursor.map_or(Intent::Pass, Intent::Play),
            Input::Action(action) if let Some(motion) = action.motion() => {
                self.steer(motion, situation.position);
                Intent::Steer
            }
            _ if let Some(column) = input.clicked() => {
                self.cursor = Some(column);
                Intent::Play(column)
            }
            _ => Intent::Pass,
        }
    }

    fn is_steering(input: &Input) -> bool {
        matches!(input, Input::Action(action) if action.motion().is_some())
    }

    fn prompt(&self, situation: &Situation<Self>, _: &Ui) -> Option<Sentence> {
        let key = msg!("c4-analysis-key");
        let message = if is_solvable(situation.position.size()) {
            key
        } else {
            msg!("c4-analysis-limit", key = key)
        };
        shows_outlooks(situation).then(|| Tone::Quiet.says(message))
    }

    fn follow(&mut self, board: &Board, _: &Column) -> Duration {
        animation::length(board)
    }

    fn attend(&mut self, marks: &Marks) {
        if self.cursor.is_some() {
            self.cursor = marks.better.or(self.cursor);
        }
    }
}
