//! Lays the menu out: the logo above, the rows beside the picture, a description below.

use ratatui::layout::{Alignment, Margin, Rect, Size};

use super::Menu;
use super::rows::{Choice, Row, Subject};
use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::screens::logo;
use crate::ui::canvas::{
    Canvas, Target, centred, take_bottom, take_left, take_right, take_top, width,
};
use crate::ui::list::{RowIndex, draw_dial};
use crate::ui::theme::Role;

const LIST_WIDTH: u16 = 47;
const SMALL_PICTURE: Size = Size::new(31, 14);
const LARGE_PICTURE: Size = Size::new(60, 25);

pub fn menu(menu: &mut Menu, canvas: &mut Canvas, area: Rect) {
    let roomy = area.width >= 120 && area.height >= 38;
    let picture = if roomy { LARGE_PICTURE } else { SMALL_PICTURE };
    let (gap, list_width) = if roomy {
        (4, LIST_WIDTH + 6)
    } else {
        (1, LIST_WIDTH)
    };
    let has_picture =
        area.width >= list_width + gap + picture.width && area.height >= picture.height + 5;
    let body = match has_picture {
        true => Size::new(list_width + gap + picture.width, picture.height),
        false => Size::new(LIST_WIDTH + 6, menu.rows.len() as u16 + 2),
    };
    let description = if area.width < 80 { 3 } else { 2 };
    let margin = (area
        .height
        .saturating_sub(body.height + logo::HEIGHT + description)
        / 3)
    .min(2);
    let mut area = centred(
        area,
        Size::new(
            area.width,
            logo::HEIGHT + body.height + description + 3 * margin,
        ),
    );
    take_top(&mut area, margin);
    logo::draw(canvas, take_top(&mut area, logo::HEIGHT));
    take_top(&mut area, margin);
    draw_description(
        menu,
        canvas,
        take_bottom(&mut area, description).inner(Margin::new(1, 0)),
    );
    take_bottom(&mut area, margin);
    let mut body = centred(area, body);
    if has_picture {
        let picture = take_right(&mut body, picture.width);
        match menu.row().filter(|row| row.subject == Subject::Continue) {
            Some(row) => draw_paused(row.choice(), canvas, picture),
            None => menu.picture.draw(canvas, picture),
        }
        take_right(&mut body, gap);
    }
    let inside = canvas.frame(body, "");
    draw_rows(menu, canvas, inside);
}

/// An unfinished game keeps its board hidden, since its clock is stopped.
fn draw_paused(game: &Choice, canvas: &mut Canvas, area: Rect) {
    let inside = canvas.frame(area, "");
    let mut lines = centred(inside, Size::new(inside.width, 6));
    let say = |message: &Option<Message>| {
        message
            .clone()
            .map(|message| canvas.say(message))
            .unwrap_or_default()
    };
    let clock = game.figure.as_ref().map(|clock| clock.say(&canvas.ui.text));
    let paused = format!("\n{} {}", canvas.say("paused"), clock.unwrap_or_default());
    for (text, role) in [
        (say(&game.label), Role::Accent),
        (say(&game.detail), Role::Page),
        (paused, Role::Dim),
    ] {
        canvas.paragraph(&mut lines, &text, role, Alignment::Center);
    }
}

fn draw_rows(menu: &Menu, canvas: &mut Canvas, area: Rect) {
    let count = menu.rows.len() as u16;
    let group = |row: &Row| std::mem::discriminant(&row.subject);
    let breaks = menu
        .rows
        .windows(2)
        .filter(|pair| group(&pair[0]) != group(&pair[1]))
        .count() as u16;
    let pitch = if area.height >= 2 * count + breaks {
        2
    } else {
        1
    };
    let gap = u16::from(area.height >= count + breaks);
    let mut area = centred(
        area,
        Size::new(area.width, (count - 1) * pitch + 1 + breaks * gap),
    );
    let dials = || menu.rows.iter().filter(|row| row.choice().label.is_some());
    let widest = |labels: Vec<&Message>| {
        labels
            .into_iter()
            .map(|label| width(&canvas.say(label.clone())))
            .max()
            .unwrap_or(0)
    };
    let columns = [
        widest(dials().map(|row| &row.label).collect()) + 1,
        widest(
            dials()
                .flat_map(|row| &row.choices)
                .filter_map(|choice| choice.label.as_ref())
                .collect(),
        ) + 4,
    ];
    for (index, row) in menu.rows.iter().enumerate() {
        if index > 0 {
            take_top(
                &mut area,
                pitch - 1
                    + if group(row) != group(&menu.rows[index - 1]) {
                        gap
                    } else {
                        0
                    },
            );
        }
        let line = take_top(&mut area, 1);
        canvas.target(line, Target::item(RowIndex(index)));
        draw_row(row, canvas, line, columns, index == menu.list.chosen);
    }
}

fn draw_row(
    row: &Row,
    canvas: &mut Canvas,
    area: Rect,
    [label_width, dial_width]: [u16; 2],
    chosen: bool,
) {
    if chosen {
        canvas.fill(area, Role::Selected);
    }
    let ink = |role| (!chosen).then_some(role);
    let mut line = area.inner(Margin::new(1, 0));
    let label = canvas.say(row.label.clone());
    canvas.left(
        line,
        &label,
        ink(Role::Accent).filter(|_| row.subject == Subject::Continue),
    );
    take_left(&mut line, label_width);
    let choice = row.choice();
    if let Some(label) = &choice.label {
        let (dial, label) = (take_left(&mut line, dial_width), canvas.say(label.clone()));
        if chosen && row.choices.len() > 1 {
            draw_dial(canvas, dial, &label, None);
        } else {
            canvas.centre(dial, &label, ink(Role::Dim));
        }
    }
    let Some(figure) = choice
        .figure
        .as_ref()
        .map(|figure| figure.say(&canvas.ui.text))
    else {
        return;
    };
    let starred = matches!(row.subject, Subject::Game(_)).then(|| format!("★ {figure}"));
    // A figure that does not fit is in the description, and must not be shown cut short.
    if let Some(text) = starred
        .into_iter()
        .chain([figure])
        .find(|text| width(text) <= line.width)
    {
        canvas.right(line, &text, ink(Role::Good));
    }
}

fn draw_description(menu: &Menu, canvas: &mut Canvas, mut area: Rect) {
    let Some(row) = menu.row() else { return };
    if menu.asked_to_discard {
        let warning = canvas.say(msg!("confirm-discard", key = canvas.ui.key(Action::Delete)));
        return canvas.paragraph(&mut area, &warning, Role::Warn, Alignment::Center);
    }
    let choice = row.choice();
    let variant = choice
        .detail
        .clone()
        .map(|detail| canvas.say(detail))
        .unwrap_or_default();
    let first = match (row.subject, &choice.figure) {
        _ if variant.is_empty() => variant,
        (Subject::Continue, _) => canvas.say(msg!(
            "menu-unfinished",
            variant = variant,
            number = row.chosen + 1,
            count = row.choices.len()
        )),
        (Subject::Game(_), Some(best)) => canvas.say(msg!(
            "menu-best",
            variant = variant,
            best = best.say(&canvas.ui.text)
        )),
        _ => variant,
    };
    canvas.centre(take_top(&mut area, 1), &first, None);
    canvas.paragraph(
        &mut area,
        &canvas.say(choice.about.clone()),
        Role::Dim,
        Alignment::Center,
    );
}
