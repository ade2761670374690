//! The splits of one guess or of two, side by side: a bar for each clue, the longest first.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::games::hit_and_blow::chips;
use crate::games::hit_and_blow::code::Clue;
use crate::games::hit_and_blow::engine::splits::{Group, Splits};
use crate::games::hit_and_blow::marks::Marks;
use crate::games::hit_and_blow::settings::Mode;
use crate::model::message::msg;
use crate::ui::canvas::{Canvas, take_left, take_top, width};
use crate::ui::theme::Role;

struct Column<'a> {
    splits: &'a Splits,
    heading: Role,
    bars: Role,
    /// Before the guess, so that the two can be told apart without colour.
    sign: &'static str,
    received: Option<Clue>,
}

fn columns(marks: &Marks) -> Vec<Column<'_>> {
    let own = marks.own_splits.as_ref().map(|splits| Column {
        splits,
        heading: chips::OWN,
        bars: Role::Accent,
        sign: " ",
        received: marks.received,
    });
    let advised = marks.advised_splits.as_ref().map(|splits| Column {
        splits,
        heading: chips::ADVISED,
        bars: Role::Good,
        sign: "✓",
        received: None,
    });
    own.into_iter().chain(advised).collect()
}

/// The height of the chart, with a line for every group.
pub fn height(marks: &Marks) -> u16 {
    let columns = columns(marks);
    let groups = columns.iter().map(|column| column.splits.groups.len());
    1 + groups.max().unwrap_or(0) as u16
}

pub fn draw(marks: &Marks, mode: Mode, canvas: &mut Canvas, area: Rect) {
    let columns = columns(marks);
    let largest = columns.iter().map(|column| column.splits.largest());
    let scale = largest.max().unwrap_or(1);
    let areas = Layout::horizontal(vec![Constraint::Fill(1); columns.len()]).split(area);
    for (column, &area) in columns.iter().zip(areas.iter()) {
        column.draw(scale, mode, canvas, area);
    }
}

impl Column<'_> {
    /// A group of `scale` secrets gets the longest bar that fits.
    fn draw(&self, scale: u64, mode: Mode, canvas: &mut Canvas, mut area: Rect) {
        let mut heading = take_top(&mut area, 1);
        canvas.run(&mut heading, self.sign, self.bars);
        canvas.run(&mut heading, &self.splits.guess.to_string(), self.heading);
        let count = self.splits.groups.len();
        let groups = canvas.say(msg!("hb-groups", count = count));
        canvas.left(heading, &format!(" {groups}"), Role::Dim);

        let shown = self.groups_for(area.height.into());
        for &group in &shown {
            self.draw_bar(group, scale, mode, canvas, take_top(&mut area, 1));
        }
        if shown.len() < count {
            let more = canvas.say(msg!("hb-more", count = count - shown.len()));
            canvas.left(area, &format!(" {more}"), Role::Dim);
        }
    }

    /// The largest that fit above a line for the rest, and among them the one that came about.
    fn groups_for(&self, lines: usize) -> Vec<Group> {
        let all = &self.splits.groups;
        if all.len() <= lines {
            return all.clone();
        }
        let (shown, rest) = all.split_at(lines.saturating_sub(1));
        let mut shown = shown.to_vec();
        let received = rest.iter().find(|group| Some(group.clue) == self.received);
        if let (Some(&received), [_, .., last]) = (received, &mut shown[..]) {
            *last = received;
        }
        shown
    }

    fn draw_bar(&self, group: Group, scale: u64, mode: Mode, canvas: &mut Canvas, mut line: Rect) {
        let is_received = Some(group.clue) == self.received;
        canvas.run(&mut line, if is_received { "▶" } else { " " }, Role::Accent);
        let Clue { hits, blows } = group.clue;
        let role = if is_received { self.heading } else { Role::Dim };
        let letter = if mode == Mode::Numeron { 'E' } else { 'H' };
        canvas.run(&mut line, &format!("{hits}{letter}{blows}B"), role);
        let figure = take_left(&mut line, width(&scale.to_string()) + 1);
        canvas.right(figure, &group.secrets.to_string(), None);
        take_left(&mut line, 1);
        let room = u64::from(line.width.saturating_sub(1));
        // A few secrets get a square each, so that they can be counted.
        let length = (group.secrets * room).div_ceil(scale).min(group.secrets);
        canvas.left(line, &"■".repeat(length as usize), self.bars);
    }
}
