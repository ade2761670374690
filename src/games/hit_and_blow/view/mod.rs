//! The score sheet on screen.

mod chart;
mod coach_pane;
mod draw;
mod entry;
mod form;
mod item_list;
mod lights;
mod notes;
mod panel;
mod peg;
mod place_notes;
mod prompt;
mod sheet;

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use self::coach_pane::CoachPane;
use self::draw::Painter;
use self::form::{Focus, InputForm};
use self::lights::Lights;
use self::notes::Notes;
use self::sheet::Sheet;
use super::coach::HitAndBlowCoach;
use super::moves::Move;
use super::position::{Awaited, Scoresheet};
use super::sealed::SealedMove;
use super::wording::verbatim;
use crate::config::keymap::Action;
use crate::model::explanation::Sentence;
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Seat};
use crate::play::{Cue, Intent, MoveLabel, Situation, View, ViewStyle};
use crate::screen::{Input, SMALLEST_WINDOW};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{ARROWS, Control, JUMPS};
use crate::ui::game_layout::{BESIDE_THE_BOARD, GameLayout};

/// The marks of a clue appear one by one, this far apart.
const MARKING: Duration = Duration::from_millis(70);
/// When a game ends, the pegs of its secrets then turn over, this far apart.
const TURNING: Duration = Duration::from_millis(160);
const ROWS_IN_A_PAGE: isize = 5;

pub struct SheetView {
    /// A game in play has one, and a review while it is explored.
    form: Option<InputForm>,
    rows_scrolled_back: usize,
    is_reviewing: bool,
}

impl SheetView {
    /// The notes of a walk-through, unless the player is at their own.
    fn shown_notes(&self, situation: &Situation<Self>) -> Notes {
        match &self.form {
            Some(form)
                if situation.marks.notes.is_empty() || matches!(form.focus, Focus::Notes(_)) =>
            {
                form.notes.clone()
            }
            _ => Notes::of_claims(situation.position.coached_seat(), &situation.marks.notes),
        }
    }
}

fn marking_time(game: &Scoresheet) -> Duration {
    MARKING * u32::from(game.space.length.min(5) + 1)
}

impl View for SheetView {
    type Coach = HitAndBlowCoach;

    const STYLE: ViewStyle = ViewStyle {
        sentence_rows: 3,
        arrows_only_steer: false,
        ..ViewStyle::PLAIN
    };

    fn new(_: &Scoresheet) -> Self {
        Self {
            form: None,
            rows_scrolled_back: 0,
            is_reviewing: false,
        }
    }

    fn size(game: &Scoresheet, room: Size) -> Size {
        Sheet::fit(game, room).size(room)
    }

    fn smallest_window(game: &Scoresheet) -> Size {
        let needed = Sheet::narrowest(game) + BESIDE_THE_BOARD;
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
        let since_marking =
            elapsed.map(|time| time.saturating_sub(marking_time(situation.position)));
        let painter = Painter {
            is_finished: situation.is_revealed || situation.position.status().is_over(),
            pegs_turned: since_marking.map_or(u8::MAX, |time| time.div_duration_f32(TURNING) as u8),
            game: situation.position,
            notes: self.shown_notes(situation),
            seating: situation.seating,
            marks: situation.marks,
            form: self.form.as_ref(),
            lights: Lights::of(situation, self.form.as_ref()),
            coach_pane: CoachPane::of(situation, self.form.as_ref()),
            sheet: Sheet::fit(situation.position, area.as_size()),
            clue_marks_shown: elapsed.map_or(u8::MAX, |time| time.div_duration_f32(MARKING) as u8),
        };
        let is_at_rest = painter.is_finished && elapsed.is_none() && !self.is_reviewing;
        let area = if is_at_rest {
            painter.without_empty_rows(area)
        } else {
            area
        };
        painter.draw(canvas, area, &mut self.rows_scrolled_back);
    }

    fn draw_panel(
        &self,
        situation: &Situation<Self>,
        canvas: &mut Canvas,
        layout: &mut GameLayout,
    ) {
        let game = situation.position;
        let form = if !self.is_reviewing && !game.is_reverse() {
            self.form.as_ref()
        } else {
            None
        };
        let is_noting = form.is_some_and(
            |form| matches!(form.focus, Focus::Notes(subject) if subject.place.is_some()),
        );
        if let Some(form) = form
            && game.has_items()
            && !is_noting
        {
            item_list::draw(game, form, canvas, layout);
        }
        let has_room = layout.panel.height >= place_notes::rows_needed(game);
        match (situation.overlay, form) {
            (Some(analysis), _) if !is_noting => {
                panel::draw(analysis, game.space, self.is_reviewing, canvas, layout);
            }
            (_, Some(form)) if is_noting || has_room => {
                if !has_room {
                    layout.start_afresh(canvas);
                }
                place_notes::draw(game, form, &self.shown_notes(situation), canvas, layout)
            }
            _ => {}
        }
    }

    /// Two people's guesses are counted together, and the second's stand to the right.
    fn label(before: &Scoresheet, made: &Move) -> Option<MoveLabel> {
        let guess = before.guess_counted(*made)?;
        let seat = before.coached_seat();
        let mut earlier = before.side(seat).guesses;
        let mut indent = "";
        if before.has_two_people() {
            earlier += before.side(seat.other()).guesses;
            indent = if seat == Seat::Second { "  " } else { "" };
        }
        Some(MoveLabel {
            number: earlier as u32 + 1,
            text: verbatim(format!("{indent}{guess}")),
        })
    }

    fn cursor(&self) -> Option<Move> {
        self.form.as_ref()?.guess().map(Move::Guess)
    }

    fn under_cursor(&self, _: &Scoresheet) -> Option<[Message; 2]> {
        let form = self
            .form
            .as_ref()
            .filter(|form| form.focus == Focus::Entry)?;
        let place = form.entry.cursor();
        let content = match form.entry.slots.get(place)? {
            None => msg!("hb-under-empty"),
            Some(_) if form.holds_a_secret() => msg!("hb-under-typed"),
            Some(digit) => verbatim(digit.to_string()),
        };
        Some([
            msg!(
                "hb-under-place",
                place = place + 1,
                length = form.entry.slots.len()
            ),
            content,
        ])
    }

    fn controls(&self, game: &Scoresheet) -> Vec<Control> {
        let (first, last) = form::typable_digits(game).into_inner();
        let flag_label = if game.is_reverse() {
            "key-correct"
        } else {
            "key-cross"
        };
        let is_guessing = !game.is_reverse() && game.awaited() != Awaited::OwnSecret;
        let mut controls = vec![
            Control::digits(first, last, "key-type"),
            Control::main(&[Action::Select], "key-submit"),
        ];
        if let Some(form) = self.form.as_ref()
            && game.is_reverse()
        {
            controls.push(Control::letters(form.clue_letters()));
        }
        if game.has_two_people() {
            controls.push(Control::main(&[Action::Peek], "key-peek").in_footer_if(!is_guessing));
        }
        if game.settings.mode.is_duel() {
            let has_items = game.has_items() && is_guessing;
            controls.push(Control::main(&[Action::Next], "key-items").in_footer_if(has_items));
        }
        controls.extend([
            Control::main(&[Action::Flag], flag_label).in_footer_if(game.is_reverse()),
            Control::main(&[Action::Hint], "key-hint").in_footer_if(is_guessing),
            Control::main(&[Action::Explain], "key-explain").in_footer_if(is_guessing),
            Control::main(&[Action::Analysis], "key-analysis").in_footer_if(is_guessing),
            Control::extra(ARROWS, "key-dial"),
            Control::extra(&[Action::Delete], "key-delete"),
            Control::extra(JUMPS, "key-scroll"),
        ]);
        controls
    }

    fn interpret(&mut self, input: &Input, situation: &Situation<Self>) -> Intent<Move> {
        if let Input::Action(action @ (Action::JumpUp | Action::JumpDown)) = *input {
            self.aim(situation.position, Cue::Scroll(action));
            return Intent::Steer;
        }
        let is_explain = *input == Input::Action(Action::Explain);
        let is_stuck = !situation.marks.conflict.is_empty();
        match &mut self.form {
            // With nothing typed, a review explains the move that was made.
            Some(form) if self.is_reviewing && form.is_blank() && is_explain => Intent::Pass,
            // A review asks about guesses, and nothing else may be tried in it.
            Some(_) if self.is_reviewing && *input == Input::Action(Action::Next) => Intent::Steer,
            Some(form) => form.interpret(input, situation.position, is_stuck),
            None => Intent::Pass,
        }
    }

    fn prompt(&self, situation: &Situation<Self>, ui: &Ui) -> Option<Sentence> {
        let form = self.form.as_ref()?;
        let judged = prompt::finding(situation, form);
        Some(judged.unwrap_or_else(|| prompt::instruction(situation, form, ui)))
    }

    fn follow(&mut self, game: &Scoresheet, made: &Move) -> Duration {
        self.rows_scrolled_back = 0;
        if let Some(form) = &mut self.form {
            form.follow(game);
        }
        match made {
            _ if game.status().is_over() => {
                marking_time(game) + TURNING * u32::from(game.space.length.min(5) + 1)
            }
            Move::Guess(_) if game.guess_without_clue().is_some() => Duration::ZERO,
            Move::Guess(_) | Move::Sealed(SealedMove::Clue(_)) if !game.is_reverse() => {
                marking_time(game)
            }
            _ => Duration::ZERO,
        }
    }

    fn aim(&mut self, game: &Scoresheet, cue: Cue<Self>) {
        match cue {
            Cue::Pointer(..) => {}
            Cue::TakeCursor { notes } => {
                self.form = Some(InputForm::new(game, Notes::read(notes)));
            }
            Cue::Rewound => {
                self.rows_scrolled_back = 0;
                if let Some(form) = &mut self.form {
                    form.clear(game);
                }
            }
            Cue::NextMove(_) => self.is_reviewing = true,
            Cue::Explanation(marks) => {
                if let Some(form) = &mut self.form {
                    form.attend(marks);
                }
            }
            Cue::Scroll(action) => {
                let pages_down = action.motion().map_or(0, |motion| motion.dy as isize);
                let rows_back = -ROWS_IN_A_PAGE * pages_down;
                self.rows_scrolled_back = self.rows_scrolled_back.saturating_add_signed(rows_back);
            }
        }
    }
}
