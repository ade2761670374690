//! What the sheet shows. This file has its frame and the secrets.

mod form;
mod rows;

use std::iter::repeat_n;

use crate::games::hit_and_blow::settings::Mode;
use ratatui::layout::{Margin, Rect, Size};

use super::coach_pane::CoachPane;
use super::form::{Focus, InputForm};
use super::lights::Lights;
use super::notes::Notes;
use super::peg::Peg;
use super::sheet::Sheet;
use crate::games::hit_and_blow::code::Code;
use crate::games::hit_and_blow::marks::Marks;
use crate::games::hit_and_blow::position::{PLAYER, Scoresheet};
use crate::games::hit_and_blow::wording::owner;
use crate::model::message::msg;
use crate::model::position::Seat;
use crate::model::seating::Seating;
use crate::ui::canvas::{Canvas, centred, take_bottom, take_top};
use crate::ui::theme::Role;

/// The rows scroll to leave the coach pane this many lines, for as long as some of them stay in view.
const SHORTEST_COACH_PANE: u16 = 4;
const FEWEST_ROWS: u16 = 3;

/// All that the look of the sheet depends on.
pub struct Painter<'a> {
    pub game: &'a Scoresheet,
    pub seating: Seating,
    pub marks: &'a Marks,
    pub form: Option<&'a InputForm>,
    pub notes: Notes,
    pub lights: Lights,
    pub coach_pane: Option<CoachPane<'a>>,
    pub sheet: Sheet,
    /// How much of the newest clue has appeared.
    pub clue_marks_shown: u8,
    /// The game is over or was given up, so no row is to come and every secret is shown.
    pub is_finished: bool,
    /// How many pegs of those secrets have turned over.
    pub pegs_turned: u8,
}

impl Painter<'_> {
    /// How much of `area` the rows of a finished game need, with the secrets and the frame.
    pub fn without_empty_rows(&self, area: Rect) -> Rect {
        let pitch = self.sheet.pitch.height;
        let rows = u16::try_from(self.most_rows_in_use()).unwrap_or(u16::MAX);
        let gap = u16::from(pitch == 1);
        let height = rows
            .saturating_mul(pitch + gap)
            .saturating_add(pitch + 3 - gap);
        centred(area, Size::new(area.width, height))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rows_scrolled_back: &mut usize) {
        let mut body = canvas.frame(area, "");
        let top_edge = Rect {
            y: area.y,
            height: 1,
            ..body
        };
        let secrets = take_top(&mut body, self.sheet.pitch.height);
        let rule = take_top(&mut body, 1);
        canvas.rule(rule);
        if let Some(form) = self.form {
            form::strip(
                form,
                &self.notes,
                self.game,
                canvas,
                take_bottom(&mut body, 1),
            );
            canvas.rule(take_bottom(&mut body, 1));
        }
        self.draw_coach_pane(canvas, &mut body);
        if self.game.settings.mode.is_duel() {
            let divider = self.sheet.divider(top_edge.union(body));
            draw_divider(canvas, divider, rule);
            self.draw_titles(canvas, top_edge, rule);
        }
        for (seat, half) in self.sheet.halves(secrets) {
            self.draw_secret(seat.other(), canvas, self.sheet.after_margin(half));
        }
        self.draw_rows(canvas, body, rows_scrolled_back);
    }

    /// Draws the coach's pane on the lines under the rows that are in use.
    fn draw_coach_pane(&self, canvas: &mut Canvas, body: &mut Rect) {
        let Some(coach_pane) = &self.coach_pane else {
            return;
        };
        let row_height = self.sheet.pitch.height;
        if body.height < SHORTEST_COACH_PANE + FEWEST_ROWS * row_height {
            return;
        }
        let rows = u16::try_from(self.most_rows_in_use()).unwrap_or(u16::MAX);
        let spare = body.height.saturating_sub(rows.saturating_mul(row_height));
        let height = coach_pane.height().min(spare.max(SHORTEST_COACH_PANE));
        coach_pane.draw(&self.game.settings, canvas, take_bottom(body, height));
    }

    /// Whose secret is at the top of each half, and whose guesses go against it.
    fn draw_titles(&self, canvas: &mut Canvas, top_edge: Rect, rule: Rect) {
        let mover = (!self.is_finished).then(|| self.game.to_move());
        let secret_at_hand = match self.form {
            Some(form) if form.holds_a_secret() => mover,
            Some(form) if matches!(form.focus, Focus::Picking(_)) => mover.map(Seat::other),
            _ => mover.and(self.game.side_without_a_secret()),
        };
        let mut draw = |id: &'static str, seat: Seat, is_active: bool, half: Rect| {
            let title = canvas.say(msg!(id, owner = owner(self.seating, seat)));
            let (sign, role) = if is_active {
                ("▶ ", Role::Accent)
            } else {
                ("", Role::Dim)
            };
            canvas.left(
                half.inner(Margin::new(1, 0)),
                &format!(" {sign}{title} "),
                role,
            );
        };
        for (seat, half) in self.sheet.halves(top_edge) {
            let is_active = secret_at_hand == Some(seat.other());
            draw("hb-whose-secret", seat.other(), is_active, half);
        }
        for (seat, half) in self.sheet.halves(rule) {
            let is_active = secret_at_hand.is_none() && mover == Some(seat);
            let id = match self.game.settings.mode {
                Mode::Numeron => "hb-whose-calls",
                _ => "hb-whose-guesses",
            };
            draw(id, seat, is_active, half);
        }
    }

    fn draw_secret(&self, keeper: Seat, canvas: &mut Canvas, row: Rect) {
        let is_keepers_turn = self.game.to_move() == keeper;
        match (self.form, self.focus(), self.game.visible_secret_of(keeper)) {
            (Some(form), ..) if form.holds_a_secret() && is_keepers_turn => {
                let is_masked = self.seating.has_two_people() && !form.is_peeking;
                form::code(form, is_masked, self.sheet, canvas, row);
            }
            (_, Some(Focus::Picking(place)), _) if !is_keepers_turn => {
                form::places(place, self.game.space.length, self.sheet, canvas, row);
            }
            _ if let Some(secret) = self.game.secret_of(keeper)
                && self.is_finished =>
            {
                let was_in_view = keeper == self.game.player() && !self.seating.has_two_people();
                let pegs = (0..).zip(secret.digits()).map(|(place, digit)| {
                    if was_in_view || place < self.pegs_turned {
                        Peg::Digit(digit)
                    } else {
                        Peg::Covered
                    }
                });
                self.sheet.draw_pegs(canvas, row, pegs, None);
            }
            (.., Some(secret)) => self.draw_code(secret, canvas, row),
            (Some(_), _, None) if keeper != self.game.coached_seat() => {
                let pencilled = |place| self.notes.digit_at(keeper.other(), place);
                let pegs = (0..self.game.space.length).map(pencilled);
                let pegs = pegs.map(|digit| digit.map_or(Peg::Covered, Peg::Pencilled));
                self.sheet.draw_pegs(canvas, row, pegs, None);
            }
            (.., None) => self.draw_row_of(Peg::Covered, canvas, row),
        }
        if self.sheet.has_words() && !self.game.settings.mode.is_duel() {
            let label = if keeper == PLAYER {
                "hb-your-secret"
            } else {
                "hb-the-secret"
            };
            let line = self.sheet.clue_areas(row).whole();
            canvas.left(line, &canvas.say(label), Role::Dim);
        }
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

/// Draws the line between the halves of a duel. It starts on the top edge, crosses `rule`, and joins
/// the line under it unless a title is there.
fn draw_divider(canvas: &mut Canvas, divider: Rect, rule: Rect) {
    let at_row = |y| Rect {
        y,
        height: 1,
        ..divider
    };
    canvas.tile(divider, "│", Role::Frame);
    canvas.tile(at_row(divider.y), "┬", Role::Frame);
    canvas.tile(divider.intersection(rule), "┼", Role::Frame);
    if canvas.symbol_at(at_row(divider.bottom()).as_position()) == "─" {
        canvas.tile(at_row(divider.bottom()), "┴", Role::Frame);
    }
}
