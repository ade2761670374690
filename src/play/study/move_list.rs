//! The moves in the panel, with their verdicts.

use itertools::izip;
use ratatui::layout::{Constraint, Layout, Rect};

use crate::model::judgement::{Judgement, Verdict};
use crate::model::line::Line;
use crate::model::position::{Position, Seat, Status};
use crate::model::seating::Seating;
use crate::play::hooks::view::{Badge, MoveLabel, PositionOf, View};
use crate::ui::canvas::{Canvas, Target, take_left, take_top, width};
use crate::ui::list::{mark_more, scroll_to};
use crate::ui::theme::Role;

/// A click on a listed move, by its index in the line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveIndex(pub usize);

/// A move that a review stops at.
pub struct Entry {
    pub index: usize,
    pub seat: Seat,
    label: MoveLabel,
}

/// What follows a move in the list.
pub struct Sign {
    text: String,
    role: Role,
}

impl Sign {
    /// Errors have the signs that chess gives them.
    pub fn of<Reason>(judgement: &Judgement<Reason>) -> Self {
        let (text, role) = match (judgement.verdict, judgement.long_pause_ms) {
            (Verdict::Blunder, _) => ("??".into(), Role::Bad),
            (Verdict::Mistake, _) => ("?".into(), Role::Warn),
            (_, Some(ms)) => (format!("{}s", (ms / 1000).min(99)), Role::Accent),
            (Verdict::Best, _) => ("✓".into(), Role::Good),
            (Verdict::Good, _) => ("·".into(), Role::Good),
            (Verdict::Forced, _) => ("%".into(), Role::Dim),
            (Verdict::Unknown, _) => ("-".into(), Role::Dim),
        };
        Self { text, role }
    }
}

#[derive(Default)]
pub struct MoveList {
    pub entries: Vec<Entry>,
    /// Two seats that take turns have a column each, under their badges.
    column_badges: Option<[Badge; 2]>,
    first_row_in_view: usize,
}

impl MoveList {
    pub fn list<V: View>(&mut self, line: &Line<PositionOf<V>>) {
        self.entries.clear();
        line.walk(|step| {
            if let Status::ToMove(seat) = step.before.status()
                && let Some(label) = V::label(step.before, step.made)
            {
                let index = step.index;
                self.entries.push(Entry { index, seat, label });
            }
        });
        let mut turns = self.entries.iter().zip(Seat::BOTH.iter().cycle());
        let alternates = turns.all(|(entry, &seat)| entry.seat == seat);
        self.column_badges = if alternates { V::STYLE.badges } else { None };
    }

    /// The last listed move before the one at `index`.
    pub fn before(&self, index: usize) -> Option<usize> {
        let mut indices = self.entries.iter().map(|entry| entry.index);
        indices.rfind(|&other| other < index)
    }

    /// The first listed move after the one at `index`.
    pub fn after(&self, index: usize) -> Option<usize> {
        let mut indices = self.entries.iter().map(|entry| entry.index);
        indices.find(|&other| other > index)
    }

    /// `current` is the index of the move to light.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        mut area: Rect,
        seating: Seating,
        current: Option<usize>,
        sign: impl Fn(usize) -> Option<Sign>,
    ) {
        let per_row = self.column_badges.map_or(1, |badges| badges.len());
        let last_number = self.entries.last().map_or(0, |entry| entry.label.number);
        let number_width = width(&format!("{last_number}.")).max(3);
        let mut moves_area = area;
        let numbers = take_left(&mut moves_area, number_width);
        let columns = Layout::horizontal(vec![Constraint::Fill(1); per_row]).split(moves_area);
        if let Some(badges) = self.column_badges {
            let header = take_top(&mut area, 1);
            for (seat, badge, &column) in izip!(Seat::BOTH, badges, columns.iter()) {
                let mut cell = header.intersection(column);
                take_left(&mut cell, 1);
                let name = canvas.say(seating.name_of(seat));
                let heading = if width(&name) <= cell.width {
                    &name
                } else {
                    badge.letter
                };
                canvas.left(cell, heading, badge.role);
            }
        }

        let rows = self.entries.len().div_ceil(per_row);
        let shown = usize::from(area.height);
        let is_earlier = |entry: &Entry| current.is_none_or(|index| entry.index < index);
        let focus = self.entries.partition_point(is_earlier) / per_row;
        let first = scroll_to(self.first_row_in_view, focus, 2, shown, rows);
        self.first_row_in_view = first;
        mark_more(canvas, area, first > 0, first + shown < rows);

        for (entries, row) in self.entries.chunks(per_row).skip(first).zip(area.rows()) {
            let number = format!("{}.", entries[0].label.number);
            canvas.right(row.intersection(numbers), &number, Role::Dim);
            for (entry, &column) in entries.iter().zip(columns.iter()) {
                let is_current = current == Some(entry.index);
                let cell = row.intersection(column);
                draw_entry(entry, sign(entry.index), is_current, canvas, cell);
            }
        }
    }
}

fn draw_entry(
    entry: &Entry,
    sign: Option<Sign>,
    is_current: bool,
    canvas: &mut Canvas,
    area: Rect,
) {
    canvas.target(area, Target::item(MoveIndex(entry.index)));
    let mut line = area;
    canvas.run(&mut line, if is_current { "▶" } else { " " }, Role::Accent);
    if is_current {
        canvas.choose(line);
    }
    let text = format!("{} ", canvas.say(entry.label.text.clone()));
    canvas.run(&mut line, &text, None);
    if let Some(Sign { text, role }) = sign {
        canvas.left(line, &text, (!is_current).then_some(role));
    }
}
