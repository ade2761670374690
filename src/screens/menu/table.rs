//! Draws the menu's rows in groups, with their labels, dials and figures in columns.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::row::{Figure, Purpose, Row};
use crate::model::message::Message;
use crate::ui::canvas::{Canvas, Target, centred, take_top, width};
use crate::ui::list::{DIAL_ARROWS_WIDTH, ListRow, RowIndex, draw_dial};
use crate::ui::theme::Role;

pub fn draw(canvas: &mut Canvas, area: Rect, rows: &[Row], chosen: usize) {
    let columns = Columns::new(canvas, area.inner(Margin::new(1, 0)), rows);
    for (index, area) in space_out(area, rows).into_iter().enumerate() {
        let line = ListRow {
            index,
            area,
            is_chosen: index == chosen,
        };
        canvas.target(area, Target::item(RowIndex(index)));
        draw_row(canvas, &rows[index], line, &columns);
    }
}

/// The line of each row. As far as there is room, a blank line parts the groups, and then another
/// parts all rows.
fn space_out(area: Rect, rows: &[Row]) -> Vec<Rect> {
    let groups: Vec<&[Row]> = rows.chunk_by(Row::is_in_group_of).collect();
    let row_count = rows.len() as u16;
    let breaks = (groups.len() as u16).saturating_sub(1);
    let group_gap = u16::from(area.height >= row_count + breaks);
    let row_gap = u16::from(area.height >= 2 * row_count + breaks);
    let height = row_count + row_count.saturating_sub(1) * row_gap + breaks * group_gap;

    let mut area = centred(area, Size::new(area.width, height));
    let mut lines = Vec::new();
    for group in groups {
        for _ in group {
            lines.push(take_top(&mut area, 1));
            take_top(&mut area, row_gap);
        }
        take_top(&mut area, group_gap);
    }
    lines
}

struct Columns {
    /// The whole width: a row without a dial may have a longer label than those with one.
    label: Rect,
    dial: Rect,
    figure: Rect,
}

impl Columns {
    /// A dial is as wide as the widest choice of any, so that turning it moves nothing.
    fn new(canvas: &Canvas, area: Rect, rows: &[Row]) -> Self {
        let width_of = |label: &Message| width(&canvas.say(label.clone()));
        let mut widest_label = 0;
        let mut widest_choice = 0;
        for row in rows {
            for choice in row
                .choices
                .iter()
                .filter_map(|choice| choice.label.as_ref())
            {
                widest_choice = widest_choice.max(width_of(choice));
            }
            if row.choice().label.is_some() {
                widest_label = widest_label.max(width_of(&row.label));
            }
        }
        let layout = Layout::horizontal([
            Length(widest_label + 1),
            Length(widest_choice + DIAL_ARROWS_WIDTH),
            Fill(1),
        ]);
        let [_label, dial, figure] = layout.areas(area);
        Self {
            label: area,
            dial,
            figure,
        }
    }
}

fn draw_row(canvas: &mut Canvas, row: &Row, line: ListRow, columns: &Columns) {
    if line.is_chosen {
        canvas.fill(line.area, Role::Selected);
    }
    let label_role = match row.purpose {
        Purpose::Continue => line.ink(Role::Accent),
        _ => None,
    };
    let label = canvas.say(row.label.clone());
    canvas.left(line.cell(columns.label), &label, label_role);

    if let Some(choice) = row.choice().label.clone() {
        let choice = canvas.say(choice);
        let dial = line.cell(columns.dial);
        if line.is_chosen && row.has_alternatives() {
            draw_dial(canvas, dial, &choice, None);
        } else {
            canvas.centre(dial, &choice, line.ink(Role::Dim));
        }
    }
    if let Some(figure) = fitting_figure(canvas, row, columns.figure.width) {
        canvas.right(line.cell(columns.figure), &figure, line.ink(Role::Good));
    }
}

/// A best score has a star if there is room. A figure that does not fit is left out and not cut
/// short, since the description has it too.
fn fitting_figure(canvas: &Canvas, row: &Row, room: u16) -> Option<String> {
    let figure = row.choice().figure.as_ref()?;
    let is_best = matches!(figure, Figure::Best(_));
    let figure = figure.say(&canvas.ui.text);
    let starred = format!("★ {figure}");
    if is_best && width(&starred) <= room {
        Some(starred)
    } else {
        (width(&figure) <= room).then_some(figure)
    }
}
