//! Draws the rack and its discs: round ones made of pixels, or blocks of letters without them.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::super::board::{self, Column, Slot};
use super::super::roles;
use crate::model::position::Seat;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::sprite::in_disc;
use crate::ui::theme::Role;

/// The sizes of a slot in cells, largest first.
const SLOTS: [(u16, u16); 8] = [
    (13, 6),
    (11, 5),
    (9, 4),
    (7, 3),
    (5, 2),
    (4, 2),
    (4, 1),
    (2, 1),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Disc {
    Plain(Seat),
    Last(Seat),
    Winning(Seat),
    /// Where a disc would land.
    Ghost(Seat),
}

impl Disc {
    pub fn role(self) -> Role {
        match self {
            Self::Plain(seat) | Self::Last(seat) => roles::disc(seat),
            Self::Winning(_) => roles::WINNING,
            Self::Ghost(seat) => roles::ghost(seat),
        }
    }

    /// Without shades, a ghost that was filled in would pass for a disc.
    fn fill(self, canvas: &Canvas) -> Role {
        if matches!(self, Self::Ghost(_)) && !canvas.ui.theme.shaded {
            Role::Page
        } else {
            self.role()
        }
    }

    pub fn letter(self) -> &'static str {
        match self {
            Self::Plain(side) | Self::Last(side) | Self::Winning(side) => ["X", "O"][side as usize],
            Self::Ghost(side) => ["x", "o"][side as usize],
        }
    }

    fn label(self, room: u16) -> String {
        match self {
            Self::Last(_) if room >= 3 => format!("[{}]", self.letter()),
            Self::Winning(_) if room >= 3 => format!("*{}*", self.letter()),
            _ => self.letter().into(),
        }
    }
}

/// Where everything goes: a shelf on top, the slots, and a base with the numbers of the columns.
#[derive(Clone, Copy)]
pub struct Rack {
    area: Rect,
    size: board::Size,
    slot: Size,
    shelf_height: u16,
}

impl Rack {
    /// The largest rack that fits, at the top left of `room`.
    pub fn fit(size: board::Size, room: Rect) -> Self {
        let (columns, rows) = (u16::from(size.width()), u16::from(size.height()));
        let fits = |&(width, height): &(u16, u16)| {
            width * columns + 2 <= room.width && height * rows + 2 <= room.height
        };
        let slot = Size::from(
            SLOTS
                .into_iter()
                .find(fits)
                .unwrap_or(SLOTS[SLOTS.len() - 1]),
        );
        let shelf_height = if slot.height * (rows + 1) < room.height {
            slot.height
        } else {
            1
        };
        let area = Rect::new(
            room.x,
            room.y,
            slot.width * columns + 2,
            shelf_height + slot.height * rows + 1,
        );
        Self {
            area,
            size,
            slot,
            shelf_height,
        }
    }

    pub fn size(self) -> Size {
        self.area.as_size()
    }

    /// The whole height of a column, from the shelf to the base.
    pub fn column(self, column: Column) -> Rect {
        Rect {
            x: self.area.x + 1 + u16::from(column.0) * self.slot.width,
            width: self.slot.width,
            ..self.area
        }
    }

    /// The row just over a column.
    pub fn over(self, column: Column) -> Rect {
        Rect {
            y: self.area.y + self.shelf_height - 1,
            height: 1,
            ..self.column(column)
        }
    }

    pub fn under(self, column: Column) -> Rect {
        Rect {
            y: self.area.bottom() - 1,
            height: 1,
            ..self.column(column)
        }
    }

    fn slots(self) -> Rect {
        Rect {
            y: self.area.y + self.shelf_height,
            height: self.area.height - self.shelf_height - 1,
            ..self.area
        }
    }

    /// How far the top of a slot is below the top of the rack, in half cells. The row above the
    /// highest is the shelf.
    pub fn depth(self, row: u8) -> i32 {
        (i32::from(self.size.height()) - 1 - i32::from(row)) * 2 * i32::from(self.slot.height)
    }

    /// Draws `discs`, each at a [depth](Self::depth) in its column.
    pub fn draw(self, canvas: &mut Canvas, discs: &[(Column, i32, Disc)]) {
        canvas.fill(self.slots(), roles::RACK);
        canvas.fill(
            Rect {
                y: self.area.bottom() - 1,
                height: 1,
                ..self.area
            },
            roles::RACK,
        );
        for column in self.size.columns() {
            let own: Vec<_> = discs
                .iter()
                .filter(|disc| disc.0 == column)
                .map(|disc| (disc.1, disc.2))
                .collect();
            match self.slot.height {
                3.. if canvas.ui.has_pixels() => self.draw_pixels(canvas, column, &own),
                2 if canvas.ui.has_pixels() => self.draw_small(canvas, column, &own),
                _ => self.draw_letters(canvas, column, &own),
            }
        }
    }

    fn draw_pixels(self, canvas: &mut Canvas, column: Column, discs: &[(i32, Disc)]) {
        let (area, top, pitch) = (
            self.column(column),
            i32::from(self.slots().y),
            2 * i32::from(self.slot.height),
        );
        for at in (Rect {
            height: area.height - 1,
            ..area
        })
        .positions()
        {
            let [upper, lower] = [0, 1].map(|half| {
                let (x, y) = (at.x - area.x, 2 * (i32::from(at.y) - top) + half);
                let disc = discs.iter().find(|(depth, _)| {
                    (0..pitch).contains(&(y - depth)) && in_disc(self.slot, x, y - depth)
                });
                // Below the shelf, a disc shows only through the holes.
                let hidden = y >= 0 && !in_disc(self.slot, x, y % pitch);
                canvas.paper(if hidden {
                    roles::RACK
                } else {
                    disc.map_or(Role::Page, |disc| disc.1.fill(canvas))
                })
            });
            canvas.pixels(at, upper, lower);
        }
        for &(depth, disc) in discs
            .iter()
            .filter(|disc| disc.0 >= 0 && disc.0 % pitch == 0)
        {
            let row = Rect {
                y: (top + depth / 2) as u16 + self.slot.height / 2,
                height: 1,
                ..area
            };
            canvas.centre(row, &disc.label(area.width), disc.role());
        }
    }

    /// Discs three pixels high look round only with their corners cut by quarter blocks.
    fn draw_small(self, canvas: &mut Canvas, column: Column, discs: &[(i32, Disc)]) {
        let holes = (0..self.size.height()).map(|row| (self.depth(row), None));
        for (depth, disc) in holes.chain(discs.iter().map(|&(depth, disc)| (depth, Some(disc)))) {
            let top = self
                .slots()
                .y
                .saturating_add_signed(2 * depth.div_euclid(4) as i16);
            let ink = canvas.paper(disc.map_or(Role::Page, |disc| disc.fill(canvas)));
            let style = Style::new().fg(ink).bg(canvas.paper(if depth < 0 {
                Role::Page
            } else {
                roles::RACK
            }));
            let row = |down| {
                Rect::new(
                    self.column(column).x + (self.slot.width - 3) / 2,
                    top + down,
                    3,
                    1,
                )
                .intersection(self.area)
            };
            canvas.widget(Span::styled("▗▄▖", style), row(0));
            canvas.widget(Span::styled("▜█▛", style), row(1));
            if let Some(disc) = disc {
                let middle = Rect {
                    x: row(1).x + 1,
                    width: 1,
                    ..row(1)
                };
                let letter = if matches!(disc, Disc::Winning(_)) {
                    "*"
                } else {
                    disc.letter()
                };
                // There is no room for brackets round the last disc.
                let mark = if matches!(disc, Disc::Last(_)) {
                    Modifier::UNDERLINED
                } else {
                    Modifier::empty()
                };
                canvas.widget(
                    Span::styled(letter, canvas.style(disc.role()).add_modifier(mark)),
                    middle,
                );
            }
        }
    }

    fn draw_letters(self, canvas: &mut Canvas, column: Column, discs: &[(i32, Disc)]) {
        let size = Size::new(
            if self.slot.width > 4 {
                self.slot.width - 2
            } else {
                self.slot.width - 1
            },
            (self.slot.height - 1).max(1),
        );
        let place = |depth: i32| {
            let y =
                i32::from(self.slots().y + self.slot.height - size.height) + depth.div_euclid(2);
            let (top, bottom) = (y.max(self.area.y.into()), y + i32::from(size.height));
            Rect::new(
                self.column(column).x + (self.slot.width - size.width) / 2,
                top as u16,
                size.width,
                (bottom - top).max(0) as u16,
            )
        };
        for hole in (0..self.size.height()).map(|row| place(self.depth(row))) {
            canvas.fill(hole, Role::Page);
            canvas.centre(centred(hole, Size::new(1, 1)), "·", Role::Dim);
        }
        for &(depth, disc) in discs {
            let ghost = matches!(disc, Disc::Ghost(_));
            canvas.tile(
                place(depth),
                if ghost || size.height == 1 {
                    " "
                } else {
                    disc.letter()
                },
                disc.fill(canvas),
            );
            canvas.centre(
                centred(place(depth), Size::new(size.width, 1)),
                &disc.label(size.width),
                None,
            );
        }
        if !canvas.ui.theme.coloured {
            for x in [self.area.x, self.area.right() - 1] {
                canvas.tile(
                    Rect {
                        x,
                        width: 1,
                        ..self.slots()
                    },
                    "│",
                    Role::Frame,
                );
            }
        }
    }

    pub fn at(self, (column, row): Slot, disc: Disc) -> (Column, i32, Disc) {
        (column, self.depth(row), disc)
    }
}
