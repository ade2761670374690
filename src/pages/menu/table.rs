//! Draws the menu's rows in groups, with their labels, dials and figures in columns.

use ratatui::layout::{Margin, Rect, Size};

use super::row::{Figure, Purpose, Row};
use crate::config::keymap::Action;
use crate::model::message::{Message, msg};
use crate::ui::canvas::{Canvas, Target, centred, take_left, take_right, take_top, width};
use crate::ui::list::{DIAL_ARROWS_WIDTH, ListRow};
use crate::ui::medals;
use crate::ui::theme::Role;

/// A row, or an arrow of its dial. A click chooses the row, and then does the action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub row: usize,
    pub action: Action,
}

/// The blank lines of the table.
struct Spacing {
    between_groups: u16,
    between_rows: u16,
}
impl Spacing {
    /// The roomiest first.
    const ALL: [Self; 3] = [Self::new(1, 1), Self::new(1, 0), Self::new(0, 0)];

    const fn new(between_groups: u16, between_rows: u16) -> Self {
        Self {
            between_groups,
            between_rows,
        }
    }

    fn height(&self, groups: &[&[Row]]) -> u16 {
        let height_of =
            |group: &&[Row]| group.len() as u16 * (1 + self.between_rows) + self.between_groups;
        let with_last_gap: u16 = groups.iter().map(height_of).sum();
        with_last_gap.saturating_sub(self.between_rows + self.between_groups)
    }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, rows: &[Row], chosen: usize) {
    take_left(&mut area, 1);
    let columns = Columns::new(canvas, area.inner(Margin::new(1, 0)), rows);
    let groups: Vec<&[Row]> = rows.chunk_by(Row::is_in_group_of).collect();
    let [roomier @ .., tightest] = Spacing::ALL;
    let fits = |spacing: &Spacing| spacing.height(&groups) <= area.height;
    let spacing = roomier.into_iter().find(fits).unwrap_or(tightest);

    let mut area = centred(area, Size::new(area.width, spacing.height(&groups)));
    let mut indices = 0..;
    for group in groups {
        for (row, index) in group.iter().zip(&mut indices) {
            let line = ListRow {
                index,
                area: take_top(&mut area, 1),
                is_chosen: index == chosen,
            };
            draw_row(canvas, row, line, &columns);
            take_top(&mut area, spacing.between_rows);
        }
        take_top(&mut area, spacing.between_groups);
    }
}

struct Columns {
    /// The whole width: a row without a dial may have a longer label than those with one.
    label: Rect,
    dial: Rect,
    stars: Rect,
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
        let mut figure = area;
        take_left(&mut figure, widest_label + 1);
        let dial = take_left(&mut figure, widest_choice + DIAL_ARROWS_WIDTH);
        let stars = take_left(&mut figure, medals::STARS_WIDTH + 1);
        Self {
            label: area,
            dial,
            stars,
            figure,
        }
    }
}

fn target(line: ListRow, action: Action) -> Target {
    let row = line.index;
    Target::item(Part { row, action })
}

fn draw_row(canvas: &mut Canvas, row: &Row, line: ListRow, columns: &Columns) {
    canvas.target(line.area, target(line, Action::Select));
    if line.is_chosen {
        canvas.choose(line.area);
    }
    let label_role = match row.purpose {
        Purpose::Continue => line.ink(Role::Warn),
        _ => None,
    };
    let label = canvas.say(row.label.clone());
    canvas.left(line.cell(columns.label), &label, label_role);
    draw_dial(canvas, row, line, line.cell(columns.dial));
    if let Some(standing) = row.choice().medals {
        let mut cell = line.cell(columns.stars);
        take_left(&mut cell, 1);
        medals::draw_stars(canvas, cell, standing.medal, line.is_chosen);
    }
    if let Some(figure) = fitting_figure(canvas, row, columns.figure.width.saturating_sub(1)) {
        canvas.right(line.cell(columns.figure), &figure, line.ink(Role::Dim));
    }
}

/// Draws a row's dial. Its arrows show on the chosen row, and on the one under the pointer.
fn draw_dial(canvas: &mut Canvas, row: &Row, line: ListRow, mut dial: Rect) {
    let Some(choice) = row.choice().label.clone() else {
        return;
    };
    let left = take_left(&mut dial, DIAL_ARROWS_WIDTH / 2);
    let right = take_right(&mut dial, DIAL_ARROWS_WIDTH / 2);
    canvas.left(dial, &canvas.say(choice), line.ink(Role::Dim));
    let pointed = canvas
        .pointed
        .as_ref()
        .and_then(|pointed| pointed.item::<Part>());
    let is_pointed_at = pointed.is_some_and(|part| part.row == line.index);
    if row.has_alternatives() && (line.is_chosen || is_pointed_at) {
        for (area, arrow, action) in [(left, "‹ ", Action::Left), (right, " ›", Action::Right)]
        {
            canvas.left(area, arrow, None);
            canvas.target(area, target(line, action));
        }
    }
}

/// A best score or a rating is called so if there is room. A figure that does not fit is left out
/// and not cut short, since the description has it too.
fn fitting_figure(canvas: &Canvas, row: &Row, room: u16) -> Option<String> {
    let figure = row.choice().figure.as_ref()?;
    let bare = figure.say(&canvas.ui.text);
    let named = match figure {
        Figure::Best(_) | Figure::BestRun { .. } => {
            canvas.say(msg!("menu-figure-best", figure = &bare))
        }
        Figure::Rating(_) => canvas.say(msg!("menu-figure-rating", figure = &bare)),
        Figure::Clock { .. } | Figure::Streak { .. } | Figure::Day(_) => bare.clone(),
    };
    [named, bare].into_iter().find(|text| width(text) <= room)
}
