//! Draws the rack and its discs: round ones made of block characters, or blocks of letters without colour.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};
use ratatui::text::Span;

use super::disc::{Disc, DrawnDisc};
use super::rack::Rack;
use crate::games::connect_four::position::Column;
use crate::games::connect_four::roles;
use crate::ui::blocks::{self, Circle, EIGHTHS};
use crate::ui::canvas::width;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::theme::Role;

/// The radius of a hole, as a share of the most that its slot has room for.
const HOLE: f32 = 0.86;
/// A slot wider than this has a gap on both sides of its block of letters.
const NARROW_SLOT_WIDTH: u16 = 4;

pub fn draw(rack: Rack, discs: &[DrawnDisc], canvas: &mut Canvas) {
    canvas.fill(rack.slots(), roles::RACK);
    canvas.fill(rack.base(), roles::RACK);
    for column in rack.board_size.columns() {
        let own_discs = discs.iter().filter(|drawn| drawn.column == column);
        let painter = ColumnPainter {
            rack,
            column,
            discs: own_discs.copied().collect(),
        };
        match rack.slot_size.height {
            2.. if canvas.ui.has_pixels() => painter.draw_round(canvas),
            _ => painter.draw_letters(canvas),
        }
    }
}

fn with_fading<T>(canvas: &mut Canvas, is_faded: bool, draw: impl FnOnce(&mut Canvas) -> T) -> T {
    let was_faded = canvas.is_faded;
    canvas.is_faded |= is_faded;
    let drawn = draw(canvas);
    canvas.is_faded = was_faded;
    drawn
}

fn colour_of(drawn: &DrawnDisc, canvas: &mut Canvas) -> Color {
    let own = with_fading(canvas, drawn.is_faded, |canvas| {
        canvas.paper(drawn.disc.fill(canvas))
    });
    match drawn.disc {
        Disc::Winning(_, glow) => canvas.ui.theme.glowing(own, glow),
        _ => own,
    }
}

struct ColumnPainter {
    rack: Rack,
    column: Column,
    discs: Vec<DrawnDisc>,
}

impl ColumnPainter {
    fn area(&self) -> Rect {
        self.rack.column(self.column)
    }

    /// The slot at this depth, which need not be that of a row.
    fn circle(&self, depth: i32) -> Circle {
        let size = self.rack.slot_size;
        let highest = Rect {
            y: self.rack.slots().y,
            height: size.height,
            ..self.area()
        };
        let circle = Circle::centred(
            highest,
            HOLE * f32::from(size.width.min(2 * size.height)) / 2.0,
        );
        Circle {
            y: circle.y + 2.0 * depth as f32 / EIGHTHS as f32,
            ..circle
        }
    }

    fn draw_round(&self, canvas: &mut Canvas) {
        let slots = self.rack.slots();
        let (rack, page) = (canvas.paper(roles::RACK), canvas.paper(Role::Page));
        let discs = Vec::from_iter(
            self.discs
                .iter()
                .map(|drawn| (self.circle(drawn.depth), colour_of(drawn, canvas))),
        );
        let mut parts = Vec::new();
        for cell in (Rect {
            height: slots.bottom() - self.area().y,
            ..self.area()
        })
        .positions()
        {
            // Below the shelf, a disc shows only through the holes.
            let rows_down = cell
                .y
                .checked_sub(slots.y)
                .map(|y| y / self.rack.slot_size.height);
            let mut free = rows_down.map_or(blocks::ALL, |rows| {
                self.circle(i32::from(rows) * self.rack.pitch())
                    .points_in(cell)
            });
            parts.clear();
            parts.push((rack, !free));
            for &(circle, colour) in discs.iter().filter(|(circle, _)| {
                (circle.y - 2.0 * f32::from(cell.y) - 1.0).abs() < circle.radius + 1.0
            }) {
                let points = circle.points_in(cell) & free;
                parts.push((colour, points));
                free &= !points;
            }
            parts.push((page, free));
            blocks::draw(canvas, cell, &parts);
        }
        self.discs
            .iter()
            .filter(|drawn| drawn.depth >= 0 && drawn.depth % self.rack.pitch() == 0)
            .for_each(|drawn| self.draw_label(drawn, canvas));
    }

    /// A small disc has no room for signs round its letter.
    fn draw_label(&self, drawn: &DrawnDisc, canvas: &mut Canvas) {
        let size = self.rack.slot_size;
        let y = self.rack.slots().y + (drawn.depth / EIGHTHS) as u16 + size.height / 2;
        // A sign would stand off the centre of a slot of even width, where only a letter is worth that.
        if size.width.is_multiple_of(2) && !drawn.disc.has_letter(canvas) {
            return;
        }
        let label = drawn
            .disc
            .label(if size.height > 2 { size.width } else { 1 }, canvas);
        let mut style = with_fading(canvas, drawn.is_faded, |canvas| {
            canvas.style(drawn.disc.role())
        })
        .bg(colour_of(drawn, canvas));
        if drawn.disc.fill(canvas) == Role::Page {
            style = canvas.style(Role::Dim).bg(canvas.paper(Role::Page));
        }
        if size.height == 2
            && drawn.disc.has_letter(canvas)
            && matches!(drawn.disc, Disc::Last(_) | Disc::Winning(..))
        {
            style = style.add_modifier(Modifier::UNDERLINED);
        }
        let place = centred(
            Rect {
                y,
                height: 1,
                ..self.area()
            },
            Size::new(width(&label), 1),
        );
        canvas.widget(
            Span::styled(label, style.remove_modifier(Modifier::REVERSED)),
            place,
        );
    }

    fn draw_letters(&self, canvas: &mut Canvas) {
        for depth in self.rack.depths() {
            let hole = self.block(depth);
            canvas.fill(hole, Role::Page);
            canvas.centre(centred(hole, Size::new(1, 1)), "·", Role::Dim);
        }
        let size = self.block_size();
        for &DrawnDisc {
            disc,
            depth,
            is_faded,
            ..
        } in &self.discs
        {
            // Without round discs to glow, the four blink.
            let disc = match disc {
                Disc::Winning(seat, glow) if glow > 0.5 => Disc::Plain(seat),
                _ => disc,
            };
            let block = self.block(depth);
            let is_winning = matches!(disc, Disc::Winning(..));
            let pattern = match disc {
                _ if is_winning => "★",
                _ if disc.is_ghost() || size.height == 1 || !disc.has_letter(canvas) => " ",
                _ => disc.letter(),
            };
            let ink = (is_winning && !canvas.ui.theme.coloured).then_some(roles::WINNING);
            with_fading(canvas, is_faded, |canvas| {
                canvas.tile(block, pattern, ink.unwrap_or(disc.fill(canvas)));
            });
            let middle = centred(block, Size::new(size.width, 1));
            canvas.centre(middle, &disc.label(size.width, canvas), ink);
        }
        if !canvas.ui.theme.coloured {
            for wall in self.rack.walls() {
                canvas.tile(wall, "│", Role::Frame);
            }
        }
    }

    /// A block of letters is smaller than its slot, so that it does not touch its neighbours.
    fn block_size(&self) -> Size {
        let slot = self.rack.slot_size;
        let gaps = if slot.width > NARROW_SLOT_WIDTH { 2 } else { 1 };
        Size::new(slot.width - gaps, (slot.height - 1).max(1))
    }

    /// Where the block of letters at this depth goes. A low shelf cuts off its top.
    fn block(&self, depth: i32) -> Rect {
        let slot = self.rack.slot_size;
        let size = self.block_size();
        let highest_bottom = i32::from(self.rack.slots().y + slot.height);
        let bottom = highest_bottom + depth.div_euclid(EIGHTHS);
        let top = (bottom - i32::from(size.height)).max(self.rack.area.y.into());
        let x = self.area().x + (slot.width - size.width) / 2;
        Rect::new(x, top as u16, size.width, (bottom - top).max(0) as u16)
    }
}
