//! The player's notes by place, in the panel: a row of all the digits for each place.

use ratatui::layout::Rect;

use super::form::{Focus, InputForm, Part};
use super::notes::{Note, Notes, Subject};
use crate::config::keymap::Action;
use crate::games::hit_and_blow::position::Scoresheet;
use crate::games::hit_and_blow::roles;
use crate::model::message::msg;
use crate::ui::canvas::{Canvas, Target, take_left, take_right, width};
use crate::ui::game_layout::GameLayout;
use crate::ui::theme::Role;

pub fn rows_needed(game: &Scoresheet) -> u16 {
    u16::from(game.space.length) + 1
}

pub fn draw(
    game: &Scoresheet,
    form: &InputForm,
    notes: &Notes,
    canvas: &mut Canvas,
    layout: &mut GameLayout,
) {
    let heading = layout.next_row();
    canvas.left(heading, &canvas.say("hb-notes"), Role::Accent);
    canvas.right(heading, &canvas.ui.key(Action::Flag), Role::Dim);
    canvas.target(heading, Target::Action(Action::Flag));

    let symbols = u16::from(game.space.symbols);
    let label = canvas.say(msg!("hb-place", place = game.space.length));
    let room = heading.width.saturating_sub(width(&label) + 1);
    let pitch = (room / symbols).clamp(1, 3);
    for place in 0..game.space.length {
        let mut row = layout.next_row();
        canvas.left(
            row,
            &canvas.say(msg!("hb-place", place = place + 1)),
            Role::Dim,
        );
        let mut digits = take_right(&mut row, symbols * pitch);
        for digit in game.space.digits() {
            let subject = Subject {
                place: Some(place),
                digit,
            };
            draw_digit(
                subject,
                game,
                form,
                notes,
                canvas,
                take_left(&mut digits, pitch),
            );
        }
    }
}

fn draw_digit(
    subject: Subject,
    game: &Scoresheet,
    form: &InputForm,
    notes: &Notes,
    canvas: &mut Canvas,
    area: Rect,
) {
    let seat = game.coached_seat();
    let anywhere = notes.on(
        seat,
        Subject {
            place: None,
            ..subject
        },
    );
    let is_taken = subject
        .place
        .is_some_and(|place| notes.digit_at(seat, place).is_some());
    let digit = subject.digit.to_string();
    let (text, role) = match notes.on(seat, subject) {
        Some(Note::In) => (&digit[..], Some(roles::peg(subject.digit))),
        Some(Note::Out) => ("-", Some(Role::Frame)),
        None if is_taken || anywhere == Some(Note::Out) => ("·", Some(Role::Frame)),
        None => (&digit[..], anywhere.map(|_| Role::Good)),
    };
    let has_cursor = form.focus == Focus::Notes(subject);
    canvas.right(
        area,
        text,
        if has_cursor {
            Some(Role::Selected)
        } else {
            role
        },
    );
    if has_cursor {
        canvas.focus_on(Rect {
            x: area.right().saturating_sub(1),
            width: 1,
            ..area
        });
    }
    canvas.target(area, Target::item(Part::Note(subject)));
}
