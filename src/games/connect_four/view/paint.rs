//! Draws the rack and its discs: round ones made of pixels, or blocks of letters without them.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::disc::{Disc, DrawnDisc};
use super::rack::{PIXELS_PER_CELL, Rack};
use crate::games::connect_four::position::Column;
use crate::games::connect_four::roles;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::sprite::in_disc;
use crate::ui::theme::Role;

/// A disc three pixels high looks round only with its corners cut by quarter blocks.
const SMALL_DISC_TOP: &str = "▗▄▖";
const SMALL_DISC_BOTTOM: &str = "▜█▛";
const SMALL_DISC_WIDTH: u16 = 3;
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
            3.. if canvas.ui.has_pixels() => painter.draw_large(canvas),
            2 if canvas.ui.has_pixels() => painter.draw_small(canvas),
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

fn paper_of(disc: Disc, is_faded: bool, canvas: &mut Canvas) -> Color {
    with_fading(canvas, is_faded, |canvas| canvas.paper(disc.fill(canvas)))
}

/// A large ghost is a ring, so that it cannot be taken for a faded disc.
fn is_on_rim(slot: Size, x: u16, y: i32) -> bool {
    let beside = [(x.saturating_sub(1), y), (x + 1, y), (x, y - 1), (x, y + 1)];
    beside.into_iter().any(|(x, y)| !in_disc(slot, x, y))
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

    fn draw_large(&self, canvas: &mut Canvas) {
        let area = self.area();
        let slots = self.rack.slots();
        let above_base = Rect {
            height: slots.bottom() - area.y,
            ..area
        };
        for cell in above_base.positions() {
            let x = cell.x - area.x;
            let depth = PIXELS_PER_CELL * (i32::from(cell.y) - i32::from(slots.y));
            let upper = self.pixel(x, depth, canvas);
            let lower = self.pixel(x, depth + 1, canvas);
            canvas.pixels(cell, upper, lower);
        }
        for &DrawnDisc {
            disc,
            depth,
            is_faded,
            ..
        } in &self.discs
        {
            let is_in_a_slot = depth >= 0 && depth % self.rack.pitch() == 0;
            if is_in_a_slot && !disc.is_ghost() {
                let top = slots.y + (depth / PIXELS_PER_CELL) as u16;
                let y = top + self.rack.slot_size.height / 2;
                let middle = Rect {
                    y,
                    height: 1,
                    ..area
                };
                with_fading(canvas, is_faded, |canvas| {
                    canvas.centre(middle, &disc.label(area.width, canvas), disc.role())
                });
            }
        }
    }

    /// The rack is lit round a winning disc, which keeps its own colour.
    fn rack_at(&self, depth: i32) -> Role {
        let is_round = |drawn: &DrawnDisc| (0..self.rack.pitch()).contains(&(depth - drawn.depth));
        let mut winners = self
            .discs
            .iter()
            .filter(|drawn| matches!(drawn.disc, Disc::Winning(_)));
        if winners.any(is_round) {
            roles::WINNING
        } else {
            roles::RACK
        }
    }

    /// What shows at one pixel of the column.
    fn pixel(&self, x: u16, depth: i32, canvas: &mut Canvas) -> Color {
        let slot_size = self.rack.slot_size;
        let pitch = self.rack.pitch();
        // Below the shelf, a disc shows only through the holes.
        if depth >= 0 && !in_disc(slot_size, x, depth % pitch) {
            return canvas.paper(self.rack_at(depth));
        }
        for drawn in &self.discs {
            let y = depth - drawn.depth;
            if !(0..pitch).contains(&y) || !in_disc(slot_size, x, y) {
                continue;
            }
            match drawn.disc {
                Disc::Ghost(seat) if is_on_rim(slot_size, x, y) => {
                    return canvas.paper(roles::disc(seat));
                }
                Disc::Ghost(_) => {}
                disc => return paper_of(disc, drawn.is_faded, canvas),
            }
        }
        canvas.paper(Role::Page)
    }

    fn draw_small(&self, canvas: &mut Canvas) {
        for depth in self.rack.depths() {
            self.draw_small_circle(depth, canvas.paper(Role::Page), canvas);
        }
        for &DrawnDisc {
            disc,
            depth,
            is_faded,
            ..
        } in &self.discs
        {
            self.draw_small_circle(depth, paper_of(disc, is_faded, canvas), canvas);
            // There is no room for signs round the letter.
            let style = with_fading(canvas, is_faded, |canvas| canvas.style(disc.role()));
            let letter = match disc {
                Disc::Plain(_) | Disc::Ghost(_) if !disc.has_letter(canvas) => continue,
                _ if !disc.has_letter(canvas) => Span::styled(disc.label(1, canvas), style),
                Disc::Winning(_) => Span::styled("*", style),
                Disc::Last(_) => {
                    Span::styled(disc.letter(), style.add_modifier(Modifier::UNDERLINED))
                }
                Disc::Plain(_) | Disc::Ghost(_) => Span::styled(disc.letter(), style),
            };
            let [_, bottom] = self.small_circle_rows(depth);
            let middle = Rect {
                x: bottom.x + 1,
                width: 1,
                ..bottom
            };
            canvas.widget(letter, middle);
        }
    }

    fn draw_small_circle(&self, depth: i32, fill: Color, canvas: &mut Canvas) {
        let is_on_shelf = depth < 0;
        let behind = if is_on_shelf {
            Role::Page
        } else {
            self.rack_at(depth)
        };
        let style = Style::new().fg(fill).bg(canvas.paper(behind));
        let [top, bottom] = self.small_circle_rows(depth);
        canvas.widget(Span::styled(SMALL_DISC_TOP, style), top);
        canvas.widget(Span::styled(SMALL_DISC_BOTTOM, style), bottom);
    }

    /// A small disc falls a whole slot at a time.
    fn small_circle_rows(&self, depth: i32) -> [Rect; 2] {
        let slot_size = self.rack.slot_size;
        let slots_down = depth.div_euclid(self.rack.pitch()) as i16;
        let cells_down = slots_down * slot_size.height as i16;
        let top = self.rack.slots().y.saturating_add_signed(cells_down);
        let x = self.area().x + (slot_size.width - SMALL_DISC_WIDTH) / 2;
        [top, top + 1].map(|y| Rect::new(x, y, SMALL_DISC_WIDTH, 1).intersection(self.rack.area))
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
            let block = self.block(depth);
            let is_winning = matches!(disc, Disc::Winning(_));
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
        let bottom = highest_bottom + depth.div_euclid(PIXELS_PER_CELL);
        let top = (bottom - i32::from(size.height)).max(self.rack.area.y.into());
        let x = self.area().x + (slot.width - size.width) / 2;
        Rect::new(x, top as u16, size.width, (bottom - top).max(0) as u16)
    }
}
