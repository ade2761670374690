//! What the sheet shows: the secrets, and each side's guesses with their clues.

use std::iter::repeat_n;

use ratatui::layout::{Rect, Size};

use super::super::code::{Code, Turn};
use super::super::marks::Marks;
use super::super::position::{Awaited, Scoresheet};
use super::draw_form;
use super::form::{Focus, Form, Item};
use super::sheet::{Peg, Sheet};
use super::side::{Side, side_count, sides};
use crate::model::position::Position;
use crate::ui::canvas::{Canvas, Target, take_bottom, take_top};
use crate::ui::list::{mark_more, scroll_to};
use crate::ui::theme::Role;

/// All that the look of the sheet depends on.
pub struct Painter<'a> {
    pub game: &'a Scoresheet,
    pub marks: &'a Marks,
    pub form: Option<&'a Form>,
    pub sheet: Sheet,
    /// How much of the newest clue has appeared.
    pub clue_marks_shown: u8,
}

pub fn sheet_for(game: &Scoresheet, room: Size) -> Sheet {
    Sheet::fit(game.space, side_count(game), room)
}

impl Painter<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rows_scrolled_back: &mut usize) {
        let mut body = canvas.frame(area, "");
        let secrets = take_top(&mut body, self.sheet.pitch.height);
        canvas.rule(take_top(&mut body, 1));
        if let Some(form) = self.form {
            draw_form::strip(form, self.game, canvas, take_bottom(&mut body, 1));
            canvas.rule(take_bottom(&mut body, 1));
        }
        let sides = sides(self.game);
        for (number, side) in (0..).zip(&sides) {
            let row = self.sheet.side_area(secrets, number);
            self.draw_secret(side, canvas, row);
            if sides.len() > 1 {
                let name = canvas.say(if side.is_yours { "you" } else { "computer" });
                let top_edge = Rect { y: area.y, ..row };
                canvas.left(top_edge, &format!(" {name} "), Role::Accent);
            }
        }
        self.draw_rows(&sides, canvas, body, rows_scrolled_back);
    }

    fn draw_secret(&self, side: &Side, canvas: &mut Canvas, row: Rect) {
        let is_being_chosen = !side.is_yours && self.game.awaited() == Awaited::OwnSecret;
        if is_being_chosen && let Some(form) = self.form {
            return draw_form::code(form, self.sheet, canvas, row);
        }
        match side.secret {
            Some(secret) => self.draw_code(secret, canvas, row),
            None => self.draw_row_of(Peg::Covered, canvas, row),
        }
        if self.sheet.has_words() {
            let label = if side.is_yours {
                "hb-the-secret"
            } else {
                "hb-your-secret"
            };
            let line = self.sheet.clue_areas(row).whole();
            canvas.left(line, &canvas.say(label), Role::Dim);
        }
    }

    fn row_limit(&self) -> usize {
        self.game.settings.limit().unwrap_or(usize::MAX)
    }

    /// The guesses made, and a row for the next one or for a better one.
    fn rows_in_use(&self) -> usize {
        let made = self.game.turns().len();
        let has_next = !self.game.status().is_over() && made < self.row_limit();
        made + usize::from(has_next || self.marks.better.is_some())
    }

    fn draw_rows(
        &self,
        sides: &[Side],
        canvas: &mut Canvas,
        mut body: Rect,
        rows_scrolled_back: &mut usize,
    ) {
        let used = self.rows_in_use();
        let row_height = self.sheet.pitch.height;
        // Small pegs get a blank line between their rows, for as long as all the rows fit.
        let has_gaps = row_height == 1 && 2 * used <= usize::from(body.height) + 1;
        let gap = u16::from(has_gaps);
        let shown = usize::from((body.height + gap) / (row_height + gap));

        let hidden = used.saturating_sub(shown);
        *rows_scrolled_back = hidden.min(*rows_scrolled_back);
        let mut first = hidden - *rows_scrolled_back;
        if let Some(Focus::Choosing(index) | Focus::Correcting(index)) = self.focus() {
            first = scroll_to(first, index, 1, shown, used);
        }
        mark_more(canvas, body, first > 0, first + shown < used);

        let end = (first + shown).min(self.row_limit().max(used));
        for index in first..end {
            let row = take_top(&mut body, row_height);
            take_top(&mut body, gap);
            self.draw_number(index, canvas, row);
            for (number, side) in (0..).zip(sides) {
                self.draw_row(side, index, canvas, self.sheet.side_area(row, number));
            }
        }
    }

    fn draw_number(&self, index: usize, canvas: &mut Canvas, row: Rect) {
        // The better guess stands in for the one above it, and is no try of its own.
        if self.marks.better.is_some() && index == self.game.turns().len() {
            return;
        }
        let number = index + 1;
        let role = if number == self.rows_in_use() {
            Role::Accent
        } else {
            Role::Dim
        };
        let last_digits = (number % 100).to_string();
        canvas.right(self.sheet.number_area(row), &last_digits, role);
    }

    fn draw_row(&self, side: &Side, index: usize, canvas: &mut Canvas, row: Rect) {
        if let Some(turn) = side.turns.get(index) {
            return self.draw_turn(side, index, *turn, canvas, row);
        }
        let is_next = index == side.turns.len();
        let is_awaited = is_next && !self.game.status().is_over();
        let is_coached = side.is_yours != self.game.is_reverse();
        match (self.game.awaited(), self.form, self.marks.better) {
            (Awaited::Guess, Some(form), _) if is_awaited && side.is_yours => {
                draw_form::code(form, self.sheet, canvas, row);
            }
            (Awaited::ClueFor(guess), form, _) if is_awaited => {
                self.draw_code(guess, canvas, row);
                if let Some(form) = form.filter(|form| form.focus == Focus::Entry) {
                    draw_form::clue(form, self.sheet, canvas, row);
                }
            }
            (_, _, Some(better)) if is_next && is_coached => {
                self.draw_code(better, canvas, row);
                let words = self.sheet.clue_areas(row).words;
                canvas.left(words, &canvas.say("hb-was-better"), Role::Good);
            }
            _ => self.draw_row_of(Peg::Unused, canvas, row),
        }
    }

    fn draw_turn(&self, side: &Side, index: usize, turn: Turn, canvas: &mut Canvas, row: Rect) {
        self.draw_code(turn.guess, canvas, row);
        canvas.target(row, Target::item(Item::Row(index)));
        if let Some(form) = self.form
            && form.focus == Focus::Correcting(index)
        {
            return draw_form::clue(form, self.sheet, canvas, row);
        }
        let role = if self.focus() == Some(Focus::Choosing(index)) {
            let mut pointer = self.sheet.clue_areas(row).words;
            pointer.x = pointer.x.saturating_sub(1);
            canvas.left(pointer, "▶", Role::Accent);
            Some(Role::Cursor)
        } else if self.form.is_some() && self.marks.conflict.contains(&index) {
            Some(Role::Alert)
        } else {
            turn.is_win().then_some(Role::Good)
        };
        let you_guessed_last = self.game.yours.len() > self.game.theirs.len();
        let is_newest = index + 1 == side.turns.len() && side.is_yours == you_guessed_last;
        let marks_shown = if is_newest {
            self.clue_marks_shown
        } else {
            u8::MAX
        };
        self.sheet
            .draw_clue(canvas, row, turn.clue, marks_shown, role);
    }

    fn draw_code(&self, code: Code, canvas: &mut Canvas, row: Rect) {
        let pegs = code.digits().map(Peg::Digit);
        self.sheet.draw_pegs(canvas, row, pegs, None);
    }

    fn draw_row_of(&self, peg: Peg, canvas: &mut Canvas, row: Rect) {
        let pegs = repeat_n(peg, self.game.space.length.into());
        self.sheet.draw_pegs(canvas, row, pegs, None);
    }

    fn focus(&self) -> Option<Focus> {
        self.form.map(|form| form.focus)
    }
}
