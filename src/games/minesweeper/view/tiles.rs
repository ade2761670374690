//! Draws the part of a board that is in view, with cells as large as the room allows.

use ratatui::layout::{Margin, Position, Rect, Size};

use crate::games::minesweeper::grid::{Grid, Point};
use crate::ui::canvas::{Canvas, Target, centred, width};
use crate::ui::list::scroll_to;
use crate::ui::sprite::{self, Glyph};
use crate::ui::target::{Clickable, Hotspot};
use crate::ui::theme::Role;

const SMALLEST_TILE: Size = Size::new(2, 1);
/// The sizes of tiles above the smallest, the largest first.
const LARGER_TILES: [Size; 5] = [
    Size::new(9, 4),
    Size::new(7, 3),
    Size::new(5, 2),
    Size::new(4, 2),
    Size::new(3, 1),
];
/// What the frame takes of the width, and of the height.
const FRAME: u16 = 2;

/// How one cell looks.
#[derive(Clone, Copy)]
pub struct Look {
    pub paper: Role,
    /// The paper's own ink, if none.
    pub ink: Option<Role>,
    pub face: Face,
    /// Follows the face, to tell it from others like it.
    pub tag: Option<char>,
    pub is_cursor: bool,
    /// It has no part in the explanation on show.
    pub is_faded: bool,
}

impl Look {
    pub fn new(paper: Role, face: Face) -> Self {
        Self {
            paper,
            ink: None,
            face,
            tag: None,
            is_cursor: false,
            is_faded: false,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Hidden,
    Blank,
    Symbol(char),
    Percent(u8),
}

/// How much of a board is in view, in cells.
#[derive(Clone, Copy)]
pub struct Extent {
    pub columns: u8,
    pub rows: u8,
}

impl Extent {
    pub fn square(side: u8) -> Self {
        Self {
            columns: side,
            rows: side,
        }
    }
}

/// How the tiles and the frame are drawn.
#[derive(Clone, Copy, PartialEq)]
enum Finish {
    /// Tiles are drawn with text alone.
    Plain,
    /// Tiles are drawn with half blocks as pixels.
    Smooth,
    /// Smooth, and half a row up, which puts the text of a tile of even height in its middle.
    Raised,
}

pub struct Tiles {
    tile: Size,
    page: Extent,
    grid: Grid,
}

impl Tiles {
    pub fn fit(grid: Grid, room: Size) -> Self {
        let width = room.width.saturating_sub(FRAME);
        let height = room.height.saturating_sub(FRAME);
        let fits = |tile: &Size| {
            tile.width * u16::from(grid.width) <= width
                && tile.height * u16::from(grid.height) <= height
        };
        let tile = LARGER_TILES.into_iter().find(fits).unwrap_or(SMALLEST_TILE);
        let page = Extent {
            columns: (width / tile.width).min(grid.width.into()) as u8,
            rows: (height / tile.height).min(grid.height.into()) as u8,
        };
        Self { tile, page, grid }
    }

    /// The size of the whole board with its frame, whether or not all of it is in view.
    pub fn whole_size(&self) -> Size {
        self.framed(self.grid.width, self.grid.height)
    }

    fn framed(&self, columns: u8, rows: u8) -> Size {
        Size {
            width: u16::from(columns) * self.tile.width + FRAME,
            height: u16::from(rows) * self.tile.height + FRAME,
        }
    }

    pub fn are_small(&self) -> bool {
        self.tile.height == SMALLEST_TILE.height
    }

    pub fn page(&self) -> Extent {
        self.page
    }

    /// The top left cell in view, moved as little as brings `focus` and a margin in.
    pub fn scroll(&self, corner: Point, focus: Point, margin: usize) -> Point {
        let along = |first: u8, focus: u8, shown: u8, total: u8| {
            scroll_to(
                first.into(),
                focus.into(),
                margin,
                shown.into(),
                total.into(),
            ) as u8
        };
        Point {
            x: along(corner.x, focus.x, self.page.columns, self.grid.width),
            y: along(corner.y, focus.y, self.page.rows, self.grid.height),
        }
    }

    /// `corner` is the top left cell in view.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        at: Position,
        corner: Point,
        look_at: impl Fn(Point) -> Look,
    ) {
        let area = Rect::from((at, self.framed(self.page.columns, self.page.rows)));
        let inside = area.inner(Margin::new(1, 1));
        let finish = self.finish(canvas);
        let outline = draw_frame(canvas, area, finish);
        let edge = canvas.ink(Role::Frame);
        let size = self.tile;
        let tile_at = move |column: u8, row: u8| {
            let (x, y) = (
                inside.x + u16::from(column) * size.width,
                inside.y + u16::from(row) * size.height,
            );
            (
                Point {
                    x: corner.x + column,
                    y: corner.y + row,
                },
                Rect::new(x, y, size.width, size.height),
            )
        };
        let hotspot_at = Box::new(move |at: Position| {
            let (point, area) = tile_at(
                ((at.x - inside.x) / size.width) as u8,
                ((at.y - inside.y) / size.height) as u8,
            );
            Hotspot {
                area,
                target: Target::item(point),
                is_raised: finish == Finish::Raised,
            }
        });
        canvas.hotspots.push(Clickable::Tiles {
            area: inside,
            hotspot_at,
        });

        // A raised tile shares its first and its last row with the tiles above and below it.
        let mut papers_above = vec![edge; self.page.columns.into()];
        for row in 0..self.page.rows {
            for (column, above) in (0..self.page.columns).zip(&mut papers_above) {
                let (point, tile) = tile_at(column, row);
                let look = look_at(point);
                canvas.is_faded = look.is_faded;
                draw_tile(canvas, tile, look, finish);
                if look.is_cursor {
                    canvas.focus_on(centred(tile, Size::new(1, 1)));
                }
                if finish == Finish::Raised {
                    let paper = canvas.paper(look.paper);
                    canvas.band(row_at(tile, tile.y - 1), *above, paper);
                    if row + 1 == self.page.rows {
                        canvas.band(row_at(tile, tile.bottom() - 1), paper, edge);
                    }
                    *above = paper;
                }
            }
        }
        canvas.is_faded = false;
        self.draw_arrows(canvas, area, outline, corner);
    }

    fn finish(&self, canvas: &Canvas) -> Finish {
        if !(canvas.ui.has_pixels() && canvas.ui.theme.shaded) {
            Finish::Plain
        } else if self.tile.height.is_multiple_of(2) {
            Finish::Raised
        } else {
            Finish::Smooth
        }
    }

    /// Puts an arrow on each side of the frame beyond which the board goes on.
    fn draw_arrows(&self, canvas: &mut Canvas, area: Rect, outline: Rect, corner: Point) {
        let middle_x = area.x + area.width / 2;
        let middle_y = area.y + area.height / 2;
        let mut draw = |x, y, arrow: &str| {
            canvas.left(Rect::new(x, y, 1, 1), arrow, Role::Selected);
        };
        if corner.x > 0 {
            draw(area.x, middle_y, "◀");
        }
        if corner.x.saturating_add(self.page.columns) < self.grid.width {
            draw(outline.right().saturating_sub(1), middle_y, "▶");
        }
        if corner.y > 0 {
            draw(middle_x, area.y, "▲");
        }
        if corner.y.saturating_add(self.page.rows) < self.grid.height {
            draw(middle_x, outline.bottom().saturating_sub(1), "▼");
        }
    }
}

/// One row, as wide as `area`.
fn row_at(area: Rect, y: u16) -> Rect {
    Rect::new(area.x, y, area.width, 1)
}

/// Returns the part of `area` that the frame reaches. Unless plain, it is one pixel thick.
fn draw_frame(canvas: &mut Canvas, mut area: Rect, finish: Finish) -> Rect {
    let edge = canvas.ink(Role::Frame);
    let draw_sides = |canvas: &mut Canvas, area: Rect| {
        for x in [area.x, area.right() - 1] {
            canvas.band(
                Rect {
                    x,
                    width: 1,
                    ..area
                },
                edge,
                edge,
            );
        }
    };
    match finish {
        Finish::Plain => {
            canvas.frame(area, "");
        }
        Finish::Smooth => {
            let outside = canvas.paper(Role::Page);
            draw_sides(canvas, area);
            canvas.band(row_at(area, area.y), outside, edge);
            canvas.band(row_at(area, area.bottom() - 1), edge, outside);
        }
        Finish::Raised => {
            area.height -= 1;
            draw_sides(canvas, area);
        }
    }
    area
}

fn draw_tile(canvas: &mut Canvas, tile: Rect, look: Look, finish: Finish) {
    let height = tile.height - u16::from(finish == Finish::Raised);
    canvas.fill(Rect { height, ..tile }, look.paper);
    // Without shades of grey, a texture tells a hidden cell from a blank one.
    if look.face == Face::Hidden && !canvas.ui.theme.shaded && !look.is_cursor {
        if tile.height > SMALLEST_TILE.height {
            let short_of_edges = Rect::new(tile.x, tile.y, tile.width - 1, tile.height - 1);
            canvas.tile(short_of_edges, "░", look.paper);
        } else {
            canvas.centre(tile, "■", look.paper);
        }
    }
    if let Face::Symbol(symbol) = look.face
        && let Some(glyph) = glyph(symbol)
        && finish != Finish::Plain
        && tile.height > sprite::ROWS
    {
        let area = Rect::new(tile.x, tile.y, tile.width, sprite::ROWS);
        let ink = canvas.ink(look.ink.unwrap_or(look.paper));
        let paper = canvas.paper(look.paper);
        sprite::draw(canvas, area, glyph, ink, paper);
        if let Some(tag) = look.tag {
            let foot = Rect::new(tile.right() - 2, area.bottom() - 1, 1, 1);
            canvas.left(foot, &tag.to_string(), look.paper);
        }
    } else if look.is_cursor || !matches!(look.face, Face::Hidden | Face::Blank) {
        let middle = row_at(tile, tile.y + (tile.height - 1) / 2);
        canvas.centre(middle, &label(look, tile.width), look.ink);
    }
}

/// The text of a tile, with the cursor's brackets if there is room for them.
fn label(look: Look, tile_width: u16) -> String {
    let is_narrow = tile_width == SMALLEST_TILE.width;
    let text = match look.face {
        Face::Hidden | Face::Blank => String::new(),
        Face::Symbol(symbol) => [symbol].into_iter().chain(look.tag).collect(),
        Face::Percent(percent) => format!("{percent}%"),
    };
    if !look.is_cursor {
        text
    } else if is_narrow && text.is_empty() {
        "[]".into()
    } else if width(&text) + width("[]") <= tile_width {
        format!("[{text:1}]")
    } else if look.paper != Role::Cursor && width(&text) < tile_width {
        format!("▶{text}")
    } else {
        text
    }
}

pub fn glyph(symbol: char) -> Option<Glyph> {
    Some(match symbol {
        '?' => ["###", "  #", " ##", "   ", " # "],
        '!' => [" # ", " # ", " # ", "   ", " # "],
        '⚑' => [" ##  ", " ####", " ##  ", " #   ", "###  "],
        '*' => ["# # #", " ### ", "#####", " ### ", "# # #"],
        '%' => ["##  #", "## # ", "  #  ", " # ##", "#  ##"],
        '○' => ["     ", " ### ", "#   #", " ### ", "     "],
        'M' => ["#   #", "## ##", "# # #", "#   #", "#   #"],
        'X' => ["#   #", " # # ", "  #  ", " # # ", "#   #"],
        '✓' => ["     ", "    #", "   # ", "# #  ", " #   "],
        _ => return sprite::digit(symbol),
    })
}
