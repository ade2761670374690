//! The score sheet on screen.

mod draw;
mod draw_form;
mod entry;
mod form;
mod prompt;
mod sheet;
mod side;

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use self::draw::{Painter, sheet_for};
use self::form::Form;
use self::sheet::Sheet;
use self::side::side_count;
use super::engine::survey::Survey;
use super::marks::Marks;
use super::moves::Move;
use super::position::Scoresheet;
use crate::config::keymap::Action;
use crate::model::explanation::Sentence;
use crate::play::{Intent, Situation, View};
use crate::screen::{Input, SMALLEST_WINDOW};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{ARROWS, Control, JUMPS};
use crate::ui::game_layout::{BESIDE_THE_BOARD, Fact, GameLayout};
use crate::ui::theme::Role;

/// The marks of a clue appear one by one, this far apart.
const MARKING: Duration = Duration::from_millis(70);
const ROWS_IN_A_PAGE: isize = 5;

pub struct SheetView {
    /// Only a game in play has one.
    form: Option<Form>,
    rows_scrolled_back: usize,
}

impl View for SheetView {
    type Position = Scoresheet;
    type Marks = Marks;
    type Overlay = Survey;

    fn new(_: &Scoresheet) -> Self {
        Self {
            form: None,
            rows_scrolled_back: 0,
        }
    }

    fn size(game: &Scoresheet, room: Size) -> Size {
        sheet_for(game, room).size()
    }

    fn smallest_window(game: &Scoresheet) -> Size {
        let needed = Sheet::narrowest(game.space, side_count(game)) + BESIDE_THE_BOARD;
        let width = needed.clamp(SMALLEST_WINDOW.width, 80);
        Size::new(width, SMALLEST_WINDOW.height)
    }

    fn draw(
        &mut self,
        situation: &Situation<Self>,
        canvas: &mut Canvas,
        area: Rect,
        elapsed: Option<Duration>,
    ) {
        let painter = Painter {
            game: situation.position,
            marks: situation.marks,
            form: self.form.as_ref(),
            sheet: sheet_for(situation.position, area.as_size()),
            clue_marks_shown: elapsed.map_or(u8::MAX, |time| time.div_duration_f32(MARKING) as u8),
        };
        painter.draw(canvas, area, &mut self.rows_scrolled_back);
    }

    /// The count, and a row for each place with the digits that can stand there.
    fn draw_panel(
        &self,
        situation: &Situation<Self>,
        canvas: &mut Canvas,
        layout: &mut GameLayout,
    ) {
        let game = situation.position;
        let Some(survey) = situation.overlay else {
            return;
        };
        layout.facts(canvas, [Fact::new("fact-secrets", survey.count)]);
        canvas.left(layout.next_row(), &canvas.say("hb-by-place"), Role::Dim);
        for (place, possible) in (1..).zip(&survey.possible) {
            let symbol = |digit: u8| {
                if possible.contains(digit) {
                    char::from(b'0' + digit)
                } else {
                    '·'
                }
            };
            let digits: String = game.space.digits().map(symbol).collect();
            let is_certain = possible.count() == 1;
            let mut row = layout.next_row();
            canvas.run(&mut row, &format!("#{place:<3}"), Role::Dim);
            canvas.right(row, &digits, is_certain.then_some(Role::Good));
        }
    }

    fn take_cursor(&mut self, game: &Scoresheet, notes: &str) {
        self.form = Some(Form::new(game, notes));
    }

    fn controls(&self, game: &Scoresheet) -> Vec<Control> {
        let (first, last) = form::typable_digits(game).into_inner();
        let flag_label = if game.is_reverse() {
            "key-correct"
        } else {
            "key-cross"
        };
        let mut controls = vec![
            Control::digits(first, last, "key-type"),
            Control::main(&[Action::Select], "key-submit"),
            Control::main(&[Action::Flag], flag_label),
            Control::extra(ARROWS, "key-dial"),
            Control::extra(&[Action::Delete], "key-delete"),
            Control::extra(JUMPS, "key-scroll"),
        ];
        if !game.is_reverse() {
            controls.push(Control::main(&[Action::Hint], "key-hint"));
            controls.push(Control::main(&[Action::Analysis], "key-analysis"));
        }
        controls
    }

    fn interpret(&mut self, input: &Input, situation: &Situation<Self>) -> Intent<Move> {
        if let Input::Action(action @ (Action::JumpUp | Action::JumpDown)) = *input {
            self.scroll(situation.position, action);
            return Intent::Steer;
        }
        let is_stuck = !situation.marks.conflict.is_empty();
        match &mut self.form {
            Some(form) => form.interpret(input, situation.position, is_stuck),
            None => Intent::Pass,
        }
    }

    fn prompt(&self, situation: &Situation<Self>, ui: &Ui) -> Option<Sentence> {
        let form = self.form.as_ref()?;
        let game = situation.position;
        let warning = prompt::contradiction(game, form).filter(|_| situation.is_analysing);
        Some(warning.unwrap_or_else(|| prompt::instruction(game, form, ui)))
    }

    fn follow(&mut self, game: &Scoresheet, made: &Move) -> Duration {
        self.rewind(game);
        match made {
            Move::Guess(_) if !game.is_reverse() => {
                MARKING * u32::from(game.space.length.min(5) + 1)
            }
            _ => Duration::ZERO,
        }
    }

    fn rewind(&mut self, game: &Scoresheet) {
        self.rows_scrolled_back = 0;
        if let Some(form) = &mut self.form {
            form.clear(game);
        }
    }

    fn attend(&mut self, marks: &Marks) {
        if let Some(form) = &mut self.form {
            form.attend(marks);
        }
    }

    fn scroll(&mut self, _: &Scoresheet, action: Action) {
        let pages_down = action.motion().map_or(0, |motion| motion.dy as isize);
        let rows_back = -ROWS_IN_A_PAGE * pages_down;
        self.rows_scrolled_back = self.rows_scrolled_back.saturating_add_signed(rows_back);
    }
}
