//! What the sheet shows: the secrets, and each side's guesses with their clues.

use std::iter::repeat_n;

use ratatui::layout::{Rect, Size};

use super::super::chips;
use super::super::code::{Code, Turn};
use super::super::marks::Marks;
use super::super::position::{Awaited, Scoresheet};
use super::draw_form;
use super::drawer::Drawer;
use super::form::{Focus, Form, Item};
use super::lights::Lights;
use super::sheet::{Peg, Sheet};
use super::side::{Side, side_count, sides};
use crate::model::position::Position;
use crate::ui::canvas::{Canvas, Target, take_bottom, take_top};
use crate::ui::list::{mark_more, scroll_to};
use crate::ui::theme::Role;

/// The rows scroll to leave the drawer this many lines, for as long as some of them stay in view.
const SHORTEST_DRAWER: u16 = 4;
const FEWEST_ROWS: u16 = 3;

/// All that the look of the sheet depends on.
pub struct Painter<'a> {
    pub game: &'a Scoresheet,
    pub marks: &'a Marks,
    pub form: Option<&'a Form>,
    pub lights: Lights,
    pub drawer: Option<Drawer<'a>>,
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
        self.draw_drawer(canvas, &mut body);
        self.draw_rows(&sides, canvas, body, rows_scrolled_back);
    }

    /// It takes the lines under the rows that are in use.
    fn draw_drawer(&self, canvas: &mut Canvas, body: &mut Rect) {
        let Some(drawer) = &self.drawer else { return };
        let row_height = self.sheet.pitch.height;
        if body.height < SHORTEST_DRAWER + FEWEST_ROWS * row_height {
            return;
        }
        let rows = u16::try_from(self.rows_in_use()).unwrap_or(u16::MAX);
        let spare = body.height.saturating_sub(rows.saturating_mul(row_height));
        let height = drawer.height().min(spare.max(SHORTEST_DRAWER));
        drawer.draw(self.game.space.length, canvas, take_bottom(body, height));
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

    /// The guesses made, and a row each for the next one and for a better one.
    fn rows_in_use(&self) -> usize {
        let made = self.game.turns().len();
        let has_next = !self.game.status().is_over() && made < self.row_limit();
        made + usize::from(has_next) + usize::from(self.better().is_some())
    }

    /// In a review, the turn that came next, until the player types another guess in its place.
    fn played(&self) -> Option<Turn> {
        let is_typing = self.form.is_some_and(|form| !form.is_blank());
        self.marks.played.filter(|_| !is_typing)
    }

    /// What stands under the next row: a review's better guess, or a puzzle's answer.
    fn better(&self) -> Option<Code> {
        let answer = self.marks.answer.filter(|_| !self.is_answer_typed());
        self.played().and(self.marks.better).or(answer)
    }

    fn is_answer_typed(&self) -> bool {
        let typed = self.form.and_then(Form::guess);
        typed.is_some() && typed == self.marks.answer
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
                canvas.is_faded = self.stands_back(side, index);
                self.draw_row(side, index, canvas, self.sheet.side_area(row, number));
                canvas.is_faded = false;
            }
        }
    }

    fn is_coached(&self, side: &Side) -> bool {
        side.is_yours != self.game.is_reverse()
    }

    fn stands_back(&self, side: &Side, index: usize) -> bool {
        let is_lit = self.is_coached(side) && self.lights.role(index).is_some();
        self.lights.fades_the_rest && index < side.turns.len() && !is_lit
    }

    fn draw_number(&self, index: usize, canvas: &mut Canvas, row: Rect) {
        let next = self.game.turns().len();
        if let Some(role) = self.lights.role(index) {
            canvas.left(self.sheet.margin_area(row), &chips::row_face(index), role);
            return;
        }
        // The better guess stands in for the one above it, and is no try of its own.
        if self.better().is_some() && index > next {
            return;
        }
        let number = index + 1;
        let role = if number == self.rows_in_use().min(next + 1) {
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
        let rows_ahead = index - side.turns.len();
        match (rows_ahead, self.better()) {
            _ if !self.is_coached(side) => self.draw_row_of(Peg::Unused, canvas, row),
            (0, _) if !self.game.status().is_over() => self.draw_next(canvas, row),
            (1, Some(answer)) if self.marks.answer.is_some() => {
                self.draw_advised(answer, "hb-fits", canvas, row);
            }
            (1, Some(better)) => self.draw_advised(better, "hb-was-better", canvas, row),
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
                    draw_form::clue(form, self.sheet, canvas, row);
                }
            }
            (Awaited::Guess, Some(form)) => {
                draw_form::code(form, self.sheet, canvas, row);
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
        } else if self.lights.fades_the_rest && !canvas.is_faded {
            self.lights.role(index)
        } else if canvas.is_faded {
            Some(Role::Page)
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
