//! The score sheet on screen.

mod chart;
mod draw;
mod draw_form;
mod drawer;
mod entry;
mod form;
mod lights;
mod panel;
mod prompt;
mod sheet;
mod side;

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use self::draw::{Painter, sheet_for};
use self::drawer::Drawer;
use self::form::Form;
use self::lights::Lights;
use self::sheet::Sheet;
use self::side::side_count;
use super::marks::{Analysis, Marks};
use super::moves::Move;
use super::position::Scoresheet;
use super::wording::verbatim;
use crate::config::keymap::Action;
use crate::model::explanation::Sentence;
use crate::model::position::Position;
use crate::play::{Intent, MoveLabel, Situation, View};
use crate::screen::{Input, SMALLEST_WINDOW};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{ARROWS, Control, JUMPS};
use crate::ui::game_layout::{BESIDE_THE_BOARD, GameLayout};

/// The marks of a clue appear one by one, this far apart.
const MARKING: Duration = Duration::from_millis(70);
const ROWS_IN_A_PAGE: isize = 5;

pub struct SheetView {
    /// A game in play has one, and a review while it is explored.
    form: Option<Form>,
    rows_scrolled_back: usize,
    is_reviewing: bool,
}

impl View for SheetView {
    type Position = Scoresheet;
    type Marks = Marks;
    type Overlay = Analysis;

    const SENTENCE_ROWS: u16 = 3;

    fn new(_: &Scoresheet) -> Self {
        Self {
            form: None,
            rows_scrolled_back: 0,
            is_reviewing: false,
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
            lights: Lights::of(situation, self.form.as_ref()),
            drawer: Drawer::of(situation, self.form.as_ref()),
            sheet: sheet_for(situation.position, area.as_size()),
            clue_marks_shown: elapsed.map_or(u8::MAX, |time| time.div_duration_f32(MARKING) as u8),
        };
        painter.draw(canvas, area, &mut self.rows_scrolled_back);
    }

    fn draw_panel(
        &self,
        situation: &Situation<Self>,
        canvas: &mut Canvas,
        layout: &mut GameLayout,
    ) {
        if let Some(analysis) = situation.overlay {
            let space = situation.position.space;
            panel::draw(&analysis.survey, space, self.is_reviewing, canvas, layout);
        }
    }

    fn label(before: &Scoresheet, made: &Move) -> Option<MoveLabel> {
        Some(MoveLabel {
            number: before.moves_counted() + 1,
            text: verbatim(before.guess_counted(*made)?),
        })
    }

    fn take_cursor(&mut self, game: &Scoresheet, notes: &str) {
        self.form = Some(Form::new(game, notes));
    }

    fn cursor(&self) -> Option<Move> {
        self.form.as_ref()?.guess().map(Move::Guess)
    }

    fn controls(&self, game: &Scoresheet) -> Vec<Control> {
        let (first, last) = form::typable_digits(game).into_inner();
        let flag_label = if game.is_reverse() {
            "key-correct"
        } else {
            "key-cross"
        };
        vec![
            Control::digits(first, last, "key-type"),
            Control::main(&[Action::Select], "key-submit"),
            Control::main(&[Action::Hint], "key-hint").in_footer_if(!game.is_reverse()),
            Control::main(&[Action::Explain], "key-explain").in_footer_if(!game.is_reverse()),
            Control::main(&[Action::Analysis], "key-analysis").in_footer_if(!game.is_reverse()),
            Control::main(&[Action::Flag], flag_label),
            Control::extra(ARROWS, "key-dial"),
            Control::extra(&[Action::Delete], "key-delete"),
            Control::extra(JUMPS, "key-scroll"),
        ]
    }

    fn interpret(&mut self, input: &Input, situation: &Situation<Self>) -> Intent<Move> {
        if let Input::Action(action @ (Action::JumpUp | Action::JumpDown)) = *input {
            self.scroll(situation.position, action);
            return Intent::Steer;
        }
        let is_explain = *input == Input::Action(Action::Explain);
        let is_stuck = !situation.marks.conflict.is_empty();
        match &mut self.form {
            // With nothing typed, a review explains the move that was made.
            Some(form) if self.is_reviewing && form.is_blank() && is_explain => Intent::Pass,
            Some(form) => form.interpret(input, situation.position, is_stuck),
            None => Intent::Pass,
        }
    }

    fn prompt(&self, situation: &Situation<Self>, ui: &Ui) -> Option<Sentence> {
        let form = self.form.as_ref()?;
        let game = situation.position;
        let finding = prompt::finding(situation, form);
        Some(finding.unwrap_or_else(|| prompt::instruction(game, form, ui)))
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

    fn point_at(&mut self, _: &Scoresheet, _: &Move) {
        self.is_reviewing = true;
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
