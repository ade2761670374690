//! Draws what the player fills in: the row being entered, a clue, and the strip of digits.

use std::iter::repeat_n;

use ratatui::layout::{Margin, Rect, Size};

use crate::config::keymap::Action;
use crate::games::hit_and_blow::position::Scoresheet;
use crate::games::hit_and_blow::roles;
use crate::games::hit_and_blow::view::form::{Focus, InputForm, Part, typable_digits};
use crate::games::hit_and_blow::view::notes::{Note, Notes, Subject};
use crate::games::hit_and_blow::view::peg::Peg;
use crate::games::hit_and_blow::view::sheet::Sheet;
use crate::ui::canvas::{Canvas, Target, centred, take_left};
use crate::ui::theme::Role;

/// From this width on, the two counts of a clue have spaces round them.
const ROOMY_CLUE: u16 = 22;
/// A digit of the strip, with a space or a sign on each side.
const DIGIT_WIDTH: u16 = 3;

pub fn code(form: &InputForm, is_masked: bool, sheet: Sheet, canvas: &mut Canvas, row: Rect) {
    let slots = &form.entry.slots;
    let pegs = slots.iter().map(|&slot| match slot {
        None => Peg::Blank,
        Some(_) if is_masked => Peg::Masked,
        Some(digit) => Peg::Digit(digit),
    });
    let has_focus = matches!(form.focus, Focus::Entry | Focus::Defending(_));
    draw_slots(
        pegs,
        has_focus.then(|| form.entry.cursor()),
        sheet,
        canvas,
        row,
    );
    if has_focus && !slots.contains(&None) {
        let label = format!("▶ {}", canvas.say("key-submit"));
        let button = canvas.left(sheet.clue_areas(row).words, &label, Role::Accent);
        canvas.target(button, Target::Action(Action::Select));
    }
}

/// A covered secret, of which one place is to be picked.
pub fn places(chosen: u8, length: u8, sheet: Sheet, canvas: &mut Canvas, row: Rect) {
    let pegs = repeat_n(Peg::Covered, length.into());
    draw_slots(pegs, Some(chosen.into()), sheet, canvas, row);
}

fn draw_slots(
    pegs: impl Iterator<Item = Peg>,
    cursor: Option<usize>,
    sheet: Sheet,
    canvas: &mut Canvas,
    row: Rect,
) {
    let places = sheet.draw_pegs(canvas, row, pegs, cursor);
    for (slot, place) in places.into_iter().enumerate() {
        canvas.target(place, Target::item(Part::Slot(slot)));
    }
}

pub fn clue(form: &InputForm, sheet: Sheet, canvas: &mut Canvas, row: Rect) {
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
        if role == Role::Cursor {
            canvas.focus_on(field);
        }
        canvas.target(field, Target::item(Part::Slot(slot)));
        take_left(&mut line, 1);
    }
    if form.entry.slots[0].is_some() {
        let button = canvas.left(line, "▶", Role::Accent);
        canvas.target(button, Target::Action(Action::Select));
    }
}

pub fn strip(form: &InputForm, notes: &Notes, game: &Scoresheet, canvas: &mut Canvas, area: Rect) {
    let digits = typable_digits(game);
    let has_gaps = (DIGIT_WIDTH + 1) * u16::from(game.space.symbols) <= area.width;
    let gap = u16::from(has_gaps);
    let width = (DIGIT_WIDTH + gap) * digits.len() as u16 - gap;
    let mut line = centred(area, Size::new(width, 1));
    for digit in digits {
        let subject = Subject { place: None, digit };
        let note = notes.on(game.coached_seat(), subject);
        let has_cursor = [Focus::Notes(subject), Focus::Aiming(digit)].contains(&form.focus);
        let text = match note {
            Some(Note::Out) => format!("-{digit}-"),
            Some(Note::In) => format!("+{digit}+"),
            None if has_cursor => format!("[{digit}]"),
            None => format!(" {digit} "),
        };
        let role = match note {
            _ if has_cursor => roles::CURSOR,
            _ if game.is_reverse() => Role::Tile,
            Some(Note::Out) => Role::Frame,
            _ => roles::peg(digit),
        };
        let place = take_left(&mut line, DIGIT_WIDTH);
        if has_gaps || note.is_some() || has_cursor {
            canvas.left(place, &text, role);
        } else {
            let middle = place.inner(Margin::new(1, 0));
            canvas.fill_with_half_margins(middle, role);
            canvas.left(middle, text.trim(), role);
        }
        if has_cursor {
            canvas.focus_on(place.inner(Margin::new(1, 0)));
        }
        canvas.target(place, Target::item(Part::Digit(digit)));
        take_left(&mut line, gap);
    }
}
