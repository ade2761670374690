//! Where the parts of the rack go: a shelf on top for the next disc, then the slots between two
//! walls, then a base with the numbers of the columns.

use ratatui::layout::{Rect, Size};

use super::disc::{Disc, DrawnDisc};
use crate::games::connect_four::position::{self, Column, Slot};
use crate::ui::blocks::EIGHTHS;

const SMALLEST_SLOT: Size = Size::new(2, 1);
/// The sizes that a slot can have, in cells, the largest first.
const SLOT_SIZES: [Size; 8] = [
    Size::new(13, 6),
    Size::new(11, 5),
    Size::new(9, 4),
    Size::new(7, 3),
    Size::new(5, 2),
    Size::new(4, 2),
    Size::new(4, 1),
    SMALLEST_SLOT,
];
const WALL_WIDTH: u16 = 1;
const BASE_HEIGHT: u16 = 1;
/// The height of a shelf that has no room to be as high as a slot.
const LOW_SHELF_HEIGHT: u16 = 1;

#[derive(Clone, Copy)]
pub struct Rack {
    pub area: Rect,
    pub board_size: position::Size,
    pub slot_size: Size,
    shelf_height: u16,
}

impl Rack {
    /// The largest rack that fits, at the top left of `room`.
    pub fn fit(board_size: position::Size, room: Rect) -> Self {
        let columns = u16::from(board_size.width());
        let rows = u16::from(board_size.height());
        let width = |slot: Size| slot.width * columns + 2 * WALL_WIDTH;
        let height = |slot: Size, shelf_height| shelf_height + slot.height * rows + BASE_HEIGHT;
        let fits = |&slot: &Size| {
            width(slot) <= room.width && height(slot, LOW_SHELF_HEIGHT) <= room.height
        };
        let slot_size = SLOT_SIZES.into_iter().find(fits).unwrap_or(SMALLEST_SLOT);
        let shelf_height = if height(slot_size, slot_size.height) <= room.height {
            slot_size.height
        } else {
            LOW_SHELF_HEIGHT
        };
        let area = Rect {
            width: width(slot_size),
            height: height(slot_size, shelf_height),
            ..room
        };
        Self {
            area,
            board_size,
            slot_size,
            shelf_height,
        }
    }

    /// The whole height of a column, from the shelf to the base.
    pub fn column(self, column: Column) -> Rect {
        Rect {
            x: self.area.x + WALL_WIDTH + u16::from(column.index()) * self.slot_size.width,
            width: self.slot_size.width,
            ..self.area
        }
    }

    /// The row just over a column.
    pub fn over(self, column: Column) -> Rect {
        Rect {
            y: self.slots().y - 1,
            height: 1,
            ..self.column(column)
        }
    }

    /// A column's part of the base.
    pub fn under(self, column: Column) -> Rect {
        self.column(column).intersection(self.base())
    }

    pub fn base(self) -> Rect {
        Rect {
            y: self.area.bottom() - BASE_HEIGHT,
            height: BASE_HEIGHT,
            ..self.area
        }
    }

    /// All the slots, with the walls.
    pub fn slots(self) -> Rect {
        Rect {
            y: self.area.y + self.shelf_height,
            height: self.area.height - self.shelf_height - BASE_HEIGHT,
            ..self.area
        }
    }

    pub fn walls(self) -> [Rect; 2] {
        let left = Rect {
            width: WALL_WIDTH,
            ..self.slots()
        };
        let right = Rect {
            x: self.area.right() - WALL_WIDTH,
            ..left
        };
        [left, right]
    }

    /// The height of a slot in eighths of a row.
    pub fn pitch(self) -> i32 {
        EIGHTHS * i32::from(self.slot_size.height)
    }

    /// Whether the shelf is high enough for a whole disc.
    pub fn can_hold_a_disc(self) -> bool {
        self.shelf_height == self.slot_size.height
    }

    /// The shelf counts as the row above the highest.
    pub fn shelf_row(self) -> u8 {
        self.board_size.height()
    }

    /// How many eighths of a row of text a row of slots is below the highest. The shelf's depth is negative.
    pub fn depth(self, row: u8) -> i32 {
        let highest_row = i32::from(self.board_size.height()) - 1;
        (highest_row - i32::from(row)) * self.pitch()
    }

    /// The depth of each row of slots.
    pub fn depths(self) -> impl Iterator<Item = i32> {
        (0..self.board_size.height()).map(move |row| self.depth(row))
    }

    /// The row of a slot that has its disc's letter.
    pub fn middle(self, slot: Slot) -> Rect {
        let slots_above = u16::from(self.board_size.height() - 1 - slot.row);
        Rect {
            y: self.slots().y + slots_above * self.slot_size.height + self.slot_size.height / 2,
            height: 1,
            ..self.column(slot.column)
        }
    }

    /// A disc at rest.
    pub fn place(self, disc: Disc, slot: Slot) -> DrawnDisc {
        DrawnDisc {
            disc,
            column: slot.column,
            depth: self.depth(slot.row),
            is_faded: false,
        }
    }
}
