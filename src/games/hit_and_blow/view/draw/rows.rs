//! Each side's rows: its guesses with their clues, what items told, and the row to come.

use ratatui::layout::Rect;

use super::{Painter, form};
use crate::games::hit_and_blow::chips;
use crate::games::hit_and_blow::code::{Code, Evidence, Turn};
use crate::games::hit_and_blow::position::Awaited;
use crate::games::hit_and_blow::view::form::{Focus, InputForm, Part};
use crate::games::hit_and_blow::view::peg::{Peg, middle_line};
use crate::games::hit_and_blow::wording::told;
use crate::model::position::Seat;
use crate::ui::canvas::{Canvas, Target, take_top};
use crate::ui::list::{mark_more, scroll_to};
use crate::ui::theme::Role;

impl Painter<'_> {
    /// Whose rows the marks and the form belong to.
    fn coached(&self) -> Seat {
        self.marks.seat.unwrap_or(self.game.coached_seat())
    }

    fn rows_of(&self, seat: Seat) -> &[Evidence] {
        &self.game.side(seat).rows
    }

    /// The most rows that a seat can fill, with those of its items, which are no guesses.
    fn row_limit(&self, seat: Seat) -> usize {
        let left = self.game.guesses_left(seat);
        left.map_or(usize::MAX, |left| self.rows_of(seat).len() + left)
    }

    /// The rows filled, and one each for the next guess and for a better one.
    fn rows_in_use(&self, seat: Seat) -> usize {
        let filled = self.rows_of(seat).len();
        let has_next = !self.is_finished && filled < self.row_limit(seat);
        let has_better = seat == self.coached() && self.better().is_some();
        filled + usize::from(has_next) + usize::from(has_better)
    }

    pub(super) fn most_rows_in_use(&self) -> usize {
        let seats = self.game.guessing_seats().iter();
        seats.map(|&seat| self.rows_in_use(seat)).max().unwrap_or(0)
    }

    /// In a review, the turn that came next, until the player types another guess in its place.
    fn played(&self) -> Option<Turn> {
        let is_typing = self.form.is_some_and(|form| !form.is_blank());
        if is_typing { None } else { self.marks.played }
    }

    /// What stands under the next row: a review's better guess, or a puzzle's answer.
    fn better(&self) -> Option<Code> {
        let answer = if self.is_answer_typed() {
            None
        } else {
            self.marks.answer
        };
        self.played().and(self.marks.better).or(answer)
    }

    fn is_answer_typed(&self) -> bool {
        let typed = self.form.and_then(InputForm::guess);
        typed.is_some() && typed == self.marks.answer
    }

    pub(super) fn draw_rows(
        &self,
        canvas: &mut Canvas,
        body: Rect,
        rows_scrolled_back: &mut usize,
    ) {
        let most_used = self.most_rows_in_use();
        let row_height = self.sheet.pitch.height;
        // Small pegs get a blank line between their rows, for as long as all the rows fit.
        let has_gaps = row_height == 1 && 2 * most_used <= usize::from(body.height) + 1;
        let gap = u16::from(has_gaps);
        let shown = usize::from((body.height + gap) / (row_height + gap));
        *rows_scrolled_back = most_used.saturating_sub(shown).min(*rows_scrolled_back);

        for (seat, mut half) in self.sheet.halves(body) {
            let used = self.rows_in_use(seat);
            let mut first = used.saturating_sub(shown + *rows_scrolled_back);
            if let Some(Focus::Choosing(index) | Focus::Correcting(index)) = self.focus() {
                first = scroll_to(first, index, 1, shown, used);
            }
            mark_more(canvas, half, first > 0, first + shown < used);
            let last = if self.is_finished {
                used
            } else {
                self.row_limit(seat).max(used)
            };
            let end = (first + shown).min(last);
            for index in first..end {
                let row = take_top(&mut half, row_height);
                take_top(&mut half, gap);
                self.draw_number(seat, index, canvas, row);
                canvas.is_faded = self.stands_back(seat, index);
                self.draw_row(seat, index, canvas, self.sheet.after_margin(row));
                canvas.is_faded = false;
            }
        }
    }

    fn light(&self, seat: Seat, index: usize) -> Option<Role> {
        if seat == self.coached() {
            self.lights.role(index)
        } else {
            None
        }
    }

    fn stands_back(&self, seat: Seat, index: usize) -> bool {
        let is_filled = index < self.rows_of(seat).len();
        self.lights.fades_the_rest && is_filled && self.light(seat, index).is_none()
    }

    fn draw_number(&self, seat: Seat, index: usize, canvas: &mut Canvas, row: Rect) {
        if let Some(role) = self.light(seat, index) {
            canvas.left(self.sheet.margin_area(row), &chips::row_face(index), role);
            return;
        }
        let next = self.rows_of(seat).len();
        // The better guess stands in for the one above it, and is no try of its own.
        if seat == self.coached() && self.better().is_some() && index > next {
            return;
        }
        let number = index + 1;
        let is_current = seat == self.coached() && number == self.rows_in_use(seat).min(next + 1);
        let role = if is_current { Role::Accent } else { Role::Dim };
        let last_digits = (number % 100).to_string();
        canvas.right(self.sheet.number_area(row), &last_digits, role);
    }

    fn draw_row(&self, seat: Seat, index: usize, canvas: &mut Canvas, row: Rect) {
        let rows = self.rows_of(seat);
        match rows.get(index) {
            Some(&Evidence::Turn(turn)) => self.draw_turn(seat, index, turn, canvas, row),
            Some(&item) => self.draw_item(item, self.light(seat, index), canvas, row),
            None if seat == self.coached() => self.draw_ahead(index - rows.len(), canvas, row),
            None => self.draw_row_of(Peg::Unused, canvas, row),
        }
    }

    fn draw_item(&self, item: Evidence, light: Option<Role>, canvas: &mut Canvas, row: Rect) {
        let role = if item.is_defence() {
            Role::Warn
        } else {
            Role::Accent
        };
        let light = if self.lights.fades_the_rest {
            light
        } else {
            None
        };
        let line = self.sheet.text_area(middle_line(row));
        canvas.left(line, &canvas.say(told(item)), light.unwrap_or(role));
    }

    fn draw_ahead(&self, rows_ahead: usize, canvas: &mut Canvas, row: Rect) {
        match (rows_ahead, self.better()) {
            (0, _) if !self.is_finished => self.draw_next(canvas, row),
            (1, Some(answer)) if self.marks.answer.is_some() => {
                self.draw_advised(answer, "hb-fits", canvas, row);
            }
            (1, Some(better)) => self.draw_advised(
                better,
                if self.game.settings.mode.is_duel() {
                    "hb-instead"
                } else {
                    "hb-was-better"
                },
                canvas,
                row,
            ),
            _ => self.draw_row_of(Peg::Unused, canvas, row),
        }
    }

    /// The row that is to be filled: by the player, or in a review by what the coach speaks of.
    fn draw_next(&self, canvas: &mut Canvas, row: Rect) {
        if let Some(turn) = self.played() {
            self.draw_code(turn.guess, canvas, row);
            let role = Some(chips::OWN);
            return self.sheet.draw_clue(canvas, row, turn.clue, u8::MAX, role);
        }
        match (self.game.awaited(), self.form) {
            (Awaited::ClueFor(guess), form) => {
                self.draw_code(guess, canvas, row);
                if let Some(form) = form.filter(|form| form.focus == Focus::Entry) {
                    form::clue(form, self.sheet, canvas, row);
                }
            }
            _ if let Some(guess) = self.game.guess_without_clue() => {
                self.draw_code(guess, canvas, row)
            }
            (Awaited::Reply, Some(form)) if !form.is_blank() => {
                form::code(form, false, self.sheet, canvas, row)
            }
            (Awaited::Guess, Some(form)) if !form.holds_a_secret() => {
                form::code(form, false, self.sheet, canvas, row);
                if self.is_answer_typed() {
                    self.draw_tick("hb-fits", canvas, row);
                }
            }
            _ if let Some(guess) = self.marks.explained => self.draw_code(guess, canvas, row),
            _ if let Some(guess) = self.marks.suggested => {
                self.draw_advised(guess, "hb-suggested", canvas, row);
            }
            _ => self.draw_row_of(Peg::Unused, canvas, row),
        }
    }

    fn draw_advised(&self, guess: Code, label: &'static str, canvas: &mut Canvas, row: Rect) {
        self.draw_code(guess, canvas, row);
        self.draw_tick(label, canvas, row);
    }

    fn draw_tick(&self, label: &'static str, canvas: &mut Canvas, row: Rect) {
        let words = self.sheet.clue_areas(row).words;
        canvas.left(words, &format!("✓ {}", canvas.say(label)), chips::ADVISED);
    }

    fn draw_turn(&self, seat: Seat, index: usize, turn: Turn, canvas: &mut Canvas, row: Rect) {
        self.draw_code(turn.guess, canvas, row);
        if self.game.is_reverse() {
            canvas.target(row, Target::item(Part::Row(index)));
        }
        if let Some(form) = self.form
            && form.focus == Focus::Correcting(index)
        {
            return form::clue(form, self.sheet, canvas, row);
        }
        let role = if self.focus() == Some(Focus::Choosing(index)) {
            let mut pointer = self.sheet.clue_areas(row).words;
            pointer.x = pointer.x.saturating_sub(1);
            canvas.left(pointer, "▶", Role::Accent);
            canvas.focus_on(pointer);
            Some(Role::Selected)
        } else if self.form.is_some() && self.marks.conflict.contains(&index) {
            Some(Role::Alert)
        } else if self.lights.fades_the_rest && !canvas.is_faded {
            self.lights.role(index)
        } else if canvas.is_faded {
            Some(Role::Page)
        } else {
            turn.is_win().then_some(Role::Good)
        };
        let is_newest =
            index + 1 == self.rows_of(seat).len() && self.game.last_guesser == Some(seat);
        let marks_shown = if is_newest {
            self.clue_marks_shown
        } else {
            u8::MAX
        };
        self.sheet
            .draw_clue(canvas, row, turn.clue, marks_shown, role);
    }
}
