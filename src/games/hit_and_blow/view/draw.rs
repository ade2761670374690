//! What the sheet shows: the secrets, each side's guesses, the row being entered, and the strip.

use ratatui::layout::{Rect, Size};

use super::super::code::{Code, Turn};
use super::super::marks::Marks;
use super::super::position::{Awaited, COMPUTER, PLAYER, Scoresheet};
use super::super::roles;
use super::super::settings::Mode;
use super::form::{Focus, Form, Item, typable_digits};
use super::sheet::{MARGIN, Peg, Sheet};
use crate::config::keymap::Action;
use crate::model::position::Position;
use crate::ui::canvas::{Canvas, Target, centred, take_bottom, take_left, take_top};
use crate::ui::list::{mark_more, scroll_to};
use crate::ui::theme::Role;

/// All that the look of the sheet depends on.
pub struct Painter<'a> {
    pub game: &'a Scoresheet,
    pub marks: &'a Marks,
    pub form: Option<&'a Form>,
    /// How much of the newest clue has appeared.
    pub clue_marks_shown: u8,
}

/// One player's half of the sheet.
struct Side<'a> {
    is_yours: bool,
    turns: &'a [Turn],
    /// The secret that is being sought, if it may be shown.
    secret: Option<Code>,
}

fn sides(game: &Scoresheet) -> Vec<Side<'_>> {
    let yours = Side {
        is_yours: true,
        turns: &game.yours,
        secret: game.visible_secret_sought_by(PLAYER),
    };
    let theirs = Side {
        is_yours: false,
        turns: &game.theirs,
        secret: game.visible_secret_sought_by(COMPUTER),
    };
    match game.settings.mode {
        Mode::Solo => vec![yours],
        Mode::Duel => vec![yours, theirs],
        Mode::Reverse => vec![theirs],
    }
}

pub fn sheet_for(game: &Scoresheet, room: Size) -> Sheet {
    Sheet::fit(game.space, side_count(game), room)
}

pub fn side_count(game: &Scoresheet) -> u16 {
    sides(game).len() as u16
}

fn pegs(code: Code) -> impl Iterator<Item = Peg> {
    code.digits().map(Peg::Digit)
}

impl Painter<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rows_scrolled_back: &mut usize) {
        let game = self.game;
        let (sheet, sides) = (sheet_for(game, area.as_size()), sides(game));
        let mut body = canvas.frame(area, "");
        let top = take_top(&mut body, sheet.pitch.height);
        canvas.rule(take_top(&mut body, 1));
        if let Some(form) = self.form {
            Self::draw_strip(form, game, canvas, take_bottom(&mut body, 1));
            canvas.rule(take_bottom(&mut body, 1));
        }
        let limit = game.settings.limit().unwrap_or(usize::MAX);
        let used = (game.turns().len()
            + usize::from(!game.status().is_over() || self.marks.better.is_some()))
        .min(limit.saturating_add(self.marks.better.iter().len()));
        // Small pegs get a blank line between their rows, for as long as all the rows fit.
        let step = if sheet.pitch.height == 1 && 2 * used <= usize::from(body.height) + 1 {
            2
        } else {
            sheet.pitch.height
        };
        let shown = usize::from((body.height + step - sheet.pitch.height) / step);
        *rows_scrolled_back = (*rows_scrolled_back).min(used.saturating_sub(shown));
        let mut first = used.saturating_sub(shown) - *rows_scrolled_back;
        if let Some(&Form {
            focus: Focus::Choosing(index) | Focus::Correcting(index),
            ..
        }) = self.form
        {
            first = scroll_to(first, index, 1, shown, used);
        }
        mark_more(canvas, body, first > 0, first + shown < used);

        let marks = self.clue_marks_shown;
        let indent = (body.width + 1)
            .saturating_sub(MARGIN + sides.len() as u16 * (sheet.side_width() + 1))
            / 2;
        let column = |row: Rect, side: u16| {
            Rect {
                x: row.x + indent + MARGIN + side * (sheet.side_width() + 1),
                width: sheet.side_width(),
                ..row
            }
            .intersection(row)
        };
        for (number, side) in (0..).zip(&sides) {
            self.draw_secret(game, side, sheet, canvas, column(top, number));
            if sides.len() > 1 {
                let name = format!(
                    " {} ",
                    canvas.say(if side.is_yours { "you" } else { "computer" })
                );
                canvas.left(
                    column(Rect { height: 1, ..area }, number),
                    &name,
                    Role::Accent,
                );
            }
        }
        for index in (first..first + shown).take_while(|&index| index < limit.max(used)) {
            let row = Rect {
                height: sheet.pitch.height,
                ..take_top(&mut body, step)
            };
            let margin = centred(
                Rect {
                    x: row.x + indent,
                    width: MARGIN - 1,
                    ..row
                },
                Size::new(MARGIN, 1),
            );
            // The better guess stands in for the one above it, and is no try of its own.
            if self.marks.better.is_none() || index != game.turns().len() {
                canvas.right(
                    margin,
                    &((index + 1) % 100).to_string(),
                    if index + 1 == used {
                        Role::Accent
                    } else {
                        Role::Dim
                    },
                );
            }
            (0..).zip(&sides).for_each(|(number, side)| {
                self.draw_row(
                    game,
                    (side, index),
                    sheet,
                    canvas,
                    column(row, number),
                    marks,
                )
            });
        }
    }

    fn draw_entry(form: &Form, sheet: Sheet, canvas: &mut Canvas, area: Rect) {
        let slots = form
            .entry
            .slots
            .iter()
            .map(|slot| slot.map_or(Peg::Blank, Peg::Digit));
        let places = sheet.draw_pegs(
            canvas,
            area,
            slots,
            (form.focus == Focus::Entry).then(|| form.entry.cursor()),
        );
        places
            .into_iter()
            .enumerate()
            .for_each(|(slot, place)| canvas.target(place, Target::item(Item::Slot(slot))));
        if !form.entry.slots.contains(&None) {
            let button = canvas.left(
                sheet.clue_areas(area).1,
                &format!("▶ {}", canvas.say("key-submit")),
                Role::Accent,
            );
            canvas.target(button, Target::Action(Action::Select));
        }
    }

    fn draw_clue_entry(form: &Form, sheet: Sheet, canvas: &mut Canvas, row: Rect) {
        let (marks, words) = sheet.clue_areas(row);
        let mut line = Rect {
            x: marks.x,
            width: marks.width + words.width,
            ..words
        };
        let roomy = line.width >= 22;
        for (slot, label) in ["hb-hits", "hb-blows"].into_iter().enumerate() {
            canvas.run(
                &mut line,
                &format!("{}{}", canvas.say(label), if roomy { " " } else { "" }),
                None,
            );
            let value = form.entry.slots[slot].map_or("_".into(), |value| value.to_string());
            let role = if slot == form.entry.cursor() {
                Role::Cursor
            } else {
                Role::Tile
            };
            let field = canvas.run(
                &mut line,
                &if roomy { format!(" {value} ") } else { value },
                role,
            );
            canvas.target(field, Target::item(Item::Slot(slot)));
            take_left(&mut line, 1);
        }
        if form.entry.slots[0].is_some() {
            let button = canvas.left(line, "▶", Role::Accent);
            canvas.target(button, Target::Action(Action::Select));
        }
    }

    fn draw_secret(
        &self,
        game: &Scoresheet,
        side: &Side,
        sheet: Sheet,
        canvas: &mut Canvas,
        row: Rect,
    ) {
        if let Some(form) = self
            .form
            .filter(|_| !side.is_yours && game.awaited() == Awaited::OwnSecret)
        {
            return Self::draw_entry(form, sheet, canvas, row);
        }
        let covered = std::iter::repeat_n(Peg::Covered, game.space.length.into());
        sheet.draw_pegs(
            canvas,
            row,
            side.secret
                .map_or(covered.collect(), |code| pegs(code).collect::<Vec<_>>())
                .into_iter(),
            None,
        );
        if sheet.has_words() {
            let (marks, words) = sheet.clue_areas(row);
            let label = canvas.say(if side.is_yours {
                "hb-the-secret"
            } else {
                "hb-your-secret"
            });
            canvas.left(marks.union(words), &label, Role::Dim);
        }
    }

    /// `marks` is how much of the newest clue has appeared.
    fn draw_row(
        &self,
        game: &Scoresheet,
        (side, index): (&Side, usize),
        sheet: Sheet,
        canvas: &mut Canvas,
        row: Rect,
        marks: u8,
    ) {
        let (form, is_next) = (
            self.form,
            index == side.turns.len() && !game.status().is_over(),
        );
        match (side.turns.get(index), game.awaited(), form) {
            (Some(turn), ..) => {
                sheet.draw_pegs(canvas, row, pegs(turn.guess), None);
                canvas.target(row, Target::item(Item::Row(index)));
                if let Some(form) = form.filter(|form| form.focus == Focus::Correcting(index)) {
                    return Self::draw_clue_entry(form, sheet, canvas, row);
                }
                let newest = index + 1 == side.turns.len()
                    && side.is_yours == (game.yours.len() > game.theirs.len());
                let role = match form {
                    Some(form) if form.focus == Focus::Choosing(index) => Some(Role::Cursor),
                    Some(_) if self.marks.conflict.contains(&index) => Some(Role::Alert),
                    _ => turn.is_win().then_some(Role::Good),
                };
                if role == Some(Role::Cursor) {
                    let words = sheet.clue_areas(row).1;
                    canvas.left(
                        Rect {
                            x: words.x.saturating_sub(1),
                            ..words
                        },
                        "▶",
                        Role::Accent,
                    );
                }
                sheet.draw_clue(
                    canvas,
                    row,
                    turn.clue,
                    if newest { marks } else { u8::MAX },
                    role,
                );
            }
            (None, Awaited::Guess, Some(form)) if is_next && side.is_yours => {
                Self::draw_entry(form, sheet, canvas, row)
            }
            (None, Awaited::ClueFor(guess), _) if is_next => {
                sheet.draw_pegs(canvas, row, pegs(guess), None);
                form.filter(|form| form.focus == Focus::Entry)
                    .into_iter()
                    .for_each(|form| Self::draw_clue_entry(form, sheet, canvas, row));
            }
            _ => match self
                .marks
                .better
                .filter(|_| index == side.turns.len() && std::ptr::eq(side.turns, game.turns()))
            {
                Some(better) => {
                    sheet.draw_pegs(canvas, row, pegs(better), None);
                    canvas.left(
                        sheet.clue_areas(row).1,
                        &canvas.say("hb-was-better"),
                        Role::Good,
                    );
                }
                None => drop(sheet.draw_pegs(
                    canvas,
                    row,
                    std::iter::repeat_n(Peg::Unused, game.space.length.into()),
                    None,
                )),
            },
        }
    }

    fn draw_strip(form: &Form, game: &Scoresheet, canvas: &mut Canvas, area: Rect) {
        let (symbols, reverse) = (
            u16::from(game.space.symbols),
            game.settings.mode == Mode::Reverse,
        );
        let digits = typable_digits(game);
        let pitch = if 4 * symbols <= area.width { 4 } else { 3 };
        let mut line = centred(
            area,
            Size::new(pitch * digits.len() as u16 - (pitch - 3), 1),
        );
        for digit in digits {
            let (place, crossed) = (
                Rect {
                    width: 3,
                    ..take_left(&mut line, pitch)
                },
                form.crossed_out.contains(&digit),
            );
            let (text, role) = match (form.focus == Focus::Strip(digit), crossed) {
                (true, true) => (format!("-{digit}-"), Role::Cursor),
                (true, false) => (format!("[{digit}]"), Role::Cursor),
                (false, true) => (format!("-{digit}-"), Role::Frame),
                (false, false) => (
                    format!(" {digit} "),
                    if reverse {
                        Role::Tile
                    } else {
                        roles::peg(digit)
                    },
                ),
            };
            canvas.left(place, &text, role);
            canvas.target(place, Target::item(Item::Digit(digit)));
        }
    }
}
