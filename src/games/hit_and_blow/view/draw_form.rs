//! Draws what the player fills in: the row being entered, a clue, and the strip of digits.

use ratatui::layout::{Rect, Size};

use super::super::position::Scoresheet;
use super::super::roles;
use super::form::{Focus, Form, Item, typable_digits};
use super::sheet::{Peg, Sheet};
use crate::config::keymap::Action;
use crate::ui::canvas::{Canvas, Target, centred, take_left};
use crate::ui::theme::Role;

/// From this width on, the two counts of a clue have spaces round them.
const ROOMY_CLUE: u16 = 22;
/// A digit of the strip, with a space or a sign on each side.
const DIGIT_WIDTH: u16 = 3;

pub fn code(form: &Form, sheet: Sheet, canvas: &mut Canvas, row: Rect) {
    let slots = &form.entry.slots;
    let pegs = slots.iter().map(|slot| slot.map_or(Peg::Blank, Peg::Digit));
    let cursor = (form.focus == Focus::Entry).then(|| form.entry.cursor());
    let places = sheet.draw_pegs(canvas, row, pegs, cursor);
    for (slot, place) in places.into_iter().enumerate() {
        canvas.target(place, Target::item(Item::Slot(slot)));
    }
    if !slots.contains(&None) {
        let label = format!("▶ {}", canvas.say("key-submit"));
        let button = canvas.left(sheet.clue_areas(row).words, &label, Role::Accent);
        canvas.target(button, Target::Action(Action::Select));
    }
}

pub fn clue(form: &Form, sheet: Sheet, canvas: &mut Canvas, row: Rect) {
    let mut line = sheet.clue_areas(row).whole();
    let space = if line.width >= ROOMY_CLUE { " " } else { "" };
    for (slot, label) in ["hb-hits", "hb-blows"].into_iter().enumerate() {
        canvas.run(&mut line, &format!("{}{space}", canvas.say(label)), None);
        let count = form.entry.slots[slot].map_or("_".into(), |count| count.to_string());
        let role = if slot == form.entry.cursor() {
            Role::Cursor
        } else {
            Role::Tile
        };
        let field = canvas.run(&mut line, &format!("{space}{count}{space}"), role);
        canvas.target(field, Target::item(Item::Slot(slot)));
        take_left(&mut line, 1);
    }
    if form.entry.slots[0].is_some() {
        let button = canvas.left(line, "▶", Role::Accent);
        canvas.target(button, Target::Action(Action::Select));
    }
}

pub fn strip(form: &Form, game: &Scoresheet, canvas: &mut Canvas, area: Rect) {
    let digits = typable_digits(game);
    let has_gaps = (DIGIT_WIDTH + 1) * u16::from(game.space.symbols) <= area.width;
    let gap = u16::from(has_gaps);
    let width = (DIGIT_WIDTH + gap) * digits.len() as u16 - gap;
    let mut line = centred(area, Size::new(width, 1));
    for digit in digits {
        let is_crossed_out = form.crossed_out.contains(&digit);
        let has_cursor = form.focus == Focus::Strip(digit);
        let text = if is_crossed_out {
            format!("-{digit}-")
        } else if has_cursor {
            format!("[{digit}]")
        } else {
            format!(" {digit} ")
        };
        let role = if has_cursor {
            Role::Cursor
        } else if is_crossed_out {
            Role::Frame
        } else if game.is_reverse() {
            Role::Tile
        } else {
            roles::peg(digit)
        };
        let place = canvas.run(&mut line, &text, role);
        canvas.target(place, Target::item(Item::Digit(digit)));
        take_left(&mut line, gap);
    }
}
