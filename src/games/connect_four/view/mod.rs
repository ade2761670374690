//! What the rack shows: the discs, one falling, the cursor, and the engine's marks.

mod animation;
mod disc;
mod outlooks;
mod paint;
mod rack;
mod signs;

use std::time::Duration;

use ratatui::layout::{self, Alignment, Rect, Size};

use self::disc::{Disc, DrawnDisc};
use self::rack::Rack;
use super::coach::{ConnectFourCoach, wording};
use super::engine::analysis::Outlook;
use super::marks::{Marks, Sign};
use super::position::{Board, Column, Slot};
use super::roles;
use crate::config::keymap::{Action, Motion, Reach};
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::{Message, msg};
use crate::model::position::Seat;
use crate::play::{Badge, Cue, Intent, Situation, View, ViewStyle};
use crate::screen::Input;
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, Target, centred, seat_sign, take_top};
use crate::ui::controls::{Control, SIDEWAYS, SIDEWAYS_JUMPS};
use crate::ui::game_layout::GameLayout;
use crate::ui::target::Pointed;
use crate::ui::theme::Role;

/// What is left of the panel for the list of moves, with the blank row above it.
const ROWS_FOR_MOVES: u16 = 6;

/// What a number and a sign take with a space round each.
const SIGNED_NUMBER_WIDTH: u16 = 5;

pub struct BoardView {
    /// The column that is chosen. Only a game in play has one.
    cursor: Option<Column>,
    /// The column under the pointer, if the mouse was used after the keys.
    pointed: Option<Column>,
    /// The analysis also shows each side's rows and threats.
    shades_rows: bool,
}

/// The outlooks are for the player's own move.
fn shows_outlooks(situation: &Situation<BoardView>) -> bool {
    situation.is_analysing && !situation.is_opponents_turn
}

impl BoardView {
    fn steer(&mut self, motion: Motion, board: &Board) {
        let last = i32::from(board.size().width()) - 1;
        let step = if motion.reach == Reach::Jump { last } else { 1 };
        if let Some(Column(index)) = &mut self.cursor {
            *index = (i32::from(*index) + motion.dx * step).clamp(0, last) as u8;
        }
    }

    /// The column over which the next disc waits.
    fn proposal(&self, situation: &Situation<Self>, elapsed: Option<Duration>) -> Option<Column> {
        let board = situation.position;
        let is_falling = animation::height(board, elapsed).is_some();
        let can_drop = !(situation.is_opponents_turn || is_falling || board.is_over());
        if can_drop { self.cursor } else { None }
    }

    fn discs(
        &self,
        situation: &Situation<Self>,
        rack: Rack,
        elapsed: Option<Duration>,
    ) -> Vec<DrawnDisc> {
        let board = situation.position;
        let marks = situation.marks;
        let mut discs = animation::discs(board, rack, elapsed);
        discs.extend(signs::ghosts(board, marks, rack));
        signs::fade_the_rest(&mut discs, marks, rack);
        let Some(column) = self.proposal(situation, elapsed) else {
            return discs;
        };
        let seat = board.to_move();
        let landing = board.landing(column);
        // Among the coach's ghosts, the cursor's would pass for one of them.
        if landing.row < board.size().height() && marks.ghosts.is_empty() {
            discs.push(rack.place(Disc::Ghost(seat), landing));
        }
        // The outlooks are written on the shelf.
        if !shows_outlooks(situation) && rack.can_hold_a_disc() {
            let row = rack.shelf_row();
            discs.push(rack.place(Disc::Plain(seat), Slot { column, row }));
        }
        discs
    }

    /// A move that the coach speaks of has its sign beside the number, as in the sentence.
    fn draw_number(&self, column: Column, marks: &Marks, area: Rect, canvas: &mut Canvas) {
        let sign = signs::of_column(marks, column);
        let role = if self.cursor == Some(column) {
            Role::Cursor
        } else {
            sign.map_or(roles::RACK, Sign::role)
        };
        let label = match sign {
            Some(sign) if area.width >= SIGNED_NUMBER_WIDTH => {
                format!(" {column}{}", sign.padded_face())
            }
            Some(sign) => format!("{column}{}", sign.face()),
            None if area.width > 2 => format!(" {column} "),
            None => column.to_string(),
        };
        canvas.centre(area, &label, role);
        if self.cursor == Some(column) {
            canvas.focus_on(centred(area, Size::new(1, 1)));
        }
    }
}

/// Stands for the next disc on a shelf that is too low for it.
fn draw_arrow(seat: Seat, row: Rect, canvas: &mut Canvas) {
    let disc = Disc::Plain(seat);
    let middle = if disc.has_letter(canvas) {
        disc.letter()
    } else {
        "▼"
    };
    canvas.centre(row, &format!("▼{middle}▼"), roles::threat(seat));
}

const fn badge(seat: Seat) -> Badge {
    Badge {
        letter: seat_sign(seat),
        role: roles::disc(seat),
    }
}

impl View for BoardView {
    type Coach = ConnectFourCoach;

    const STYLE: ViewStyle = ViewStyle {
        walk_label: "key-show-line",
        badges: Some([badge(Seat::First), badge(Seat::Second)]),
        ..ViewStyle::PLAIN
    };

    fn new(_: &Board) -> Self {
        Self {
            cursor: None,
            pointed: None,
            shades_rows: false,
        }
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
        if self.shades_rows && situation.is_analysing {
            let mut shading = signs::rows_and_threats(situation.position);
            let is_taken = |slot| situation.marks.signs.iter().any(|mark| mark.slot == slot);
            shading.signs.retain(|mark| !is_taken(mark.slot));
            signs::draw(&shading, rack, canvas);
        }
        signs::draw(situation.marks, rack, canvas);
        for column in size.columns() {
            self.draw_number(column, situation.marks, rack.under(column), canvas);
            canvas.target(rack.column(column), Target::item(column));
        }
        if shows_outlooks(situation) {
            outlooks::draw(situation.position, situation.overlay, rack, canvas);
        } else if !rack.can_hold_a_disc()
            && let Some(column) = self.proposal(situation, elapsed)
        {
            draw_arrow(situation.position.to_move(), rack.over(column), canvas);
        }
        self.pointed = canvas.pointed.as_ref().and_then(Pointed::item);
    }

    fn draw_panel(
        &self,
        situation: &Situation<Self>,
        canvas: &mut Canvas,
        layout: &mut GameLayout,
    ) {
        let asides = &situation.marks.asides;
        if asides.is_empty() && shows_outlooks(situation) {
            layout.caption(canvas, wording::outlook_key("c4-key-short"), Role::Dim);
            if self.cursor.is_some() {
                let id = if self.shades_rows {
                    "c4-shading-key"
                } else {
                    "c4-shading-offer"
                };
                layout.caption(
                    canvas,
                    msg!(id, key = canvas.ui.key(Action::Peek)),
                    Role::Dim,
                );
            }
        }
        // Only a review, which has no cursor, cannot do without its list.
        let rows_kept = if self.cursor.is_some() {
            0
        } else {
            ROWS_FOR_MOVES
        };
        for (index, aside) in asides.iter().enumerate() {
            let gap = u16::from(index > 0);
            let rows = gap + canvas.rows_for(aside, layout.panel.width);
            if rows + rows_kept <= layout.panel.height {
                take_top(&mut layout.panel, gap);
                canvas.marked_paragraph(&mut layout.panel, aside, None, Alignment::Left);
            }
        }
    }

    fn cursor(&self) -> Option<Column> {
        self.cursor
    }

    fn under_cursor(&self, board: &Board) -> Option<[Message; 2]> {
        let column = self.cursor?;
        Some([
            msg!("c4-under-column", column = column.number()),
            msg!("moves-connect-four", count = board.landing(column).row),
        ])
    }

    fn controls(&self, board: &Board) -> Vec<Control> {
        let last_digit = board.size().width() % 10;
        vec![
            Control::main(SIDEWAYS, "key-column"),
            Control::main(&[Action::Select], "key-drop"),
            Control::main(&[Action::Hint], "key-hint"),
            Control::main(&[Action::Explain], "key-explain"),
            Control::main(&[Action::Analysis], "key-analysis"),
            Control::extra(&[Action::Peek], "key-shade"),
            Control::digits(1, last_digit, "key-drop-there").in_footer_if(false),
            Control::extra(SIDEWAYS_JUMPS, "key-jump"),
        ]
    }

    fn interpret(&mut self, input: &Input, situation: &Situation<Self>) -> Intent<Column> {
        let pointed = self.pointed.take();
        match input {
            Input::Action(Action::Explain) if self.cursor.is_some() => {
                self.cursor = pointed.or(self.cursor);
                Intent::Pass
            }
            Input::Action(Action::Peek) if !situation.is_analysing => {
                Intent::Refuse(msg!("c4-shading-needs-analysis"))
            }
            Input::Action(Action::Peek) => {
                self.shades_rows = !self.shades_rows;
                Intent::Steer
            }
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

    fn prompt(&self, situation: &Situation<Self>, _: &Ui) -> Option<Sentence> {
        let mut outlooks = situation.overlay.into_iter().flatten();
        let message = if outlooks.any(|it| matches!(it.1, Outlook::Estimated { .. })) {
            wording::outlook_key("c4-estimate-key")
        } else {
            wording::outlook_key("c4-analysis-key")
        };
        shows_outlooks(situation).then(|| Tone::Quiet.says(message))
    }

    fn follow(&mut self, board: &Board, _: &Column) -> Duration {
        animation::length(board)
    }

    fn aim(&mut self, board: &Board, cue: Cue<Self>) {
        match cue {
            Cue::TakeCursor { .. } => self.cursor = board.size().centre_first().first().copied(),
            Cue::Explanation(marks) if self.cursor.is_some() => {
                self.cursor = marks.suggested.or(self.cursor)
            }
            _ => {}
        }
    }
}
