//! What the rack shows: the discs, one falling, the cursor, and the engine's marks.

mod rack;

use std::time::Duration;

use ratatui::layout::{self, Rect, Size};

use self::rack::{Disc, Rack};
use super::board::{Board, Column};
use super::engine::advice::Prospect;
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
use crate::ui::canvas::{Canvas, Target, width};
use crate::ui::controls::{Control, SIDEWAYS, SIDEWAYS_JUMPS};
use crate::ui::theme::Role;

/// The time of a fall to the bottom of a standard rack.
const FALL: Duration = Duration::from_millis(250);
/// The winning discs light up one by one, this far apart.
const LIGHTING: Duration = Duration::from_millis(110);

pub struct BoardView {
    /// Only a game in play has one.
    cursor: Option<Column>,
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
    situation.is_analysing && !situation.is_computers_turn()
}

/// A fall speeds up, so its time grows with the root of its length.
fn fall_time(board: &Board) -> Duration {
    let rows = board
        .last_slot()
        .map_or(0, |(_, row)| board.size().height() - row);
    FALL.mul_f32((f32::from(rows) / 6.0).sqrt())
}

impl BoardView {
    fn steer(&mut self, motion: Motion, board: &Board) {
        let last = i32::from(board.size().width()) - 1;
        let step = if motion.is_jump { last } else { 1 };
        if let Some(Column(index)) = &mut self.cursor {
            *index = (i32::from(*index) + motion.dx * step).clamp(0, last) as u8;
        }
    }

    fn discs(
        &self,
        situation: &Situation<Self>,
        rack: Rack,
        elapsed: Option<Duration>,
    ) -> Vec<(Column, i32, Disc)> {
        let board = situation.position;
        let shelf = board.size().height();
        let falling = elapsed.filter(|&elapsed| elapsed < fall_time(board));
        let mut winning = board.winning_slots().to_vec();
        winning.sort();
        if let Some(elapsed) = elapsed {
            winning.truncate(
                elapsed
                    .saturating_sub(fall_time(board))
                    .div_duration_f32(LIGHTING) as usize,
            );
        }
        let mut discs = Vec::new();
        for slot in board
            .size()
            .columns()
            .flat_map(|column| (0..board.filled(column)).map(move |row| (column, row)))
        {
            let (Some(side), last) = (board.disc(slot), Some(slot) == board.last_slot()) else {
                continue;
            };
            discs.push(match falling.filter(|_| last) {
                Some(elapsed) => {
                    let share = elapsed.div_duration_f32(fall_time(board)).powf(1.7);
                    let (from, to) = (rack.depth(shelf), rack.depth(slot.1));
                    (
                        slot.0,
                        from + 1 + ((to - from - 1) as f32 * share) as i32,
                        Disc::Plain(side),
                    )
                }
                None if winning.contains(&slot) => rack.at(slot, Disc::Winning(side)),
                None => rack.at(
                    slot,
                    if last {
                        Disc::Last(side)
                    } else {
                        Disc::Plain(side)
                    },
                ),
            });
        }
        // In play the ghost is the next disc; in a review it is the one that should have been.
        let ghost = match self.cursor {
            Some(_) if situation.is_computers_turn() || falling.is_some() => None,
            Some(cursor) => Some((cursor, board.to_move())),
            None => situation
                .marks
                .better
                .map(|better| (better, board.to_move().other())),
        };
        if let Some((column, side)) = ghost {
            let landing = Some((column, board.filled(column))).filter(|slot| slot.1 < shelf);
            discs.extend(landing.map(|slot| rack.at(slot, Disc::Ghost(side))));
            discs.extend(
                (!shows_outlooks(situation)).then(|| rack.at((column, shelf), Disc::Plain(side))),
            );
        }
        discs
    }

    fn draw_outlooks(situation: &Situation<Self>, rack: Rack, canvas: &mut Canvas) {
        let answers = situation
            .overlay
            .map_or(&[][..], |overlay| &overlay.columns);
        for column in situation.position.open_columns() {
            let area = rack.over(column);
            let (long, short, role) = match answers
                .iter()
                .find(|answer| answer.column == column)
                .map(|answer| answer.prospect)
            {
                Some(Some(Prospect::Win(turns))) => (
                    msg!("c4-over-win", turns = turns),
                    format!("+{turns}"),
                    Role::Good,
                ),
                Some(Some(Prospect::Loss(turns))) => (
                    msg!("c4-over-loss", turns = turns),
                    format!("-{turns}"),
                    Role::Bad,
                ),
                Some(Some(Prospect::Draw)) => (msg!("c4-over-draw"), "=".into(), Role::Warn),
                Some(None) => (msg!("verbatim", text = "?"), "?".into(), Role::Dim),
                None => (msg!("verbatim", text = "..."), "..".into(), Role::Dim),
            };
            // Neighbours must not touch, and all columns use words or none does.
            let long = canvas.say(long);
            let long = if width(&long) < area.width {
                long
            } else {
                long.replace(' ', "")
            };
            canvas.centre(area, if area.width >= 7 { &long } else { &short }, role);
        }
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
        Rack::fit(board.size(), room).size()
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
        rack.draw(canvas, &self.discs(situation, rack, elapsed));
        for column in size.columns() {
            let role = if situation.marks.better == Some(column) {
                Role::Success
            } else if self.cursor == Some(column) {
                Role::Cursor
            } else {
                roles::RACK
            };
            let base = rack.under(column);
            let padding = if base.width > 2 { " " } else { "" };
            canvas.centre(base, &format!("{padding}{column}{padding}"), role);
            canvas.target(rack.column(column), Target::item(column));
        }
        if shows_outlooks(situation) {
            Self::draw_outlooks(situation, rack, canvas);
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
        fall_time(board) + LIGHTING * board.winning_slots().len() as u32
    }

    fn attend(&mut self, marks: &Marks) {
        if self.cursor.is_some() {
            self.cursor = marks.better.or(self.cursor);
        }
    }
}
