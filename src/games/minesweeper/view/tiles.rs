//! Draws the part of a board that is in view, with cells as large as the room allows.

use ratatui::layout::{Margin, Position, Rect, Size};

use super::super::grid::{Grid, Point};
use super::glyphs::glyph;
use crate::ui::canvas::{Canvas, Target, width};
use crate::ui::list::scroll_to;
use crate::ui::sprite;
use crate::ui::theme::Role;

/// The sizes of a tile, largest first.
const TILES: [(u16, u16); 5] = [(9, 4), (7, 3), (5, 2), (4, 2), (2, 1)];

/// How one cell looks.
#[derive(Clone, Copy)]
pub struct Look {
    pub paper: Role,
    /// The paper's own ink, if none.
    pub ink: Option<Role>,
    pub face: Face,
    pub is_cursor: bool,
}

impl Look {
    pub fn new(paper: Role, face: Face) -> Self {
        Self {
            paper,
            ink: None,
            face,
            is_cursor: false,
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

pub struct Tiles {
    tile: Size,
    shown: Size,
    grid: Grid,
}

impl Tiles {
    pub fn fit(grid: Grid, room: Size) -> Self {
        let inside = Size::new(room.width.saturating_sub(2), room.height.saturating_sub(2));
        let fits = |&(width, height): &(u16, u16)| {
            width * u16::from(grid.width) <= inside.width
                && height * u16::from(grid.height) <= inside.height
        };
        let tile = Size::from(
            TILES
                .into_iter()
                .find(fits)
                .unwrap_or(TILES[TILES.len() - 1]),
        );
        let shown = Size::new(
            (inside.width / tile.width).min(grid.width.into()),
            (inside.height / tile.height).min(grid.height.into()),
        );
        Self { tile, shown, grid }
    }

    /// With the frame.
    pub fn size(&self) -> Size {
        Size::new(
            self.shown.width * self.tile.width + 2,
            self.shown.height * self.tile.height + 2,
        )
    }

    pub fn are_small(&self) -> bool {
        self.tile.height == 1
    }

    /// How many columns and rows are in view.
    pub fn shown(&self) -> Point {
        (self.shown.width as u8, self.shown.height as u8)
    }

    /// The top left cell in view, moved as little as brings `focus` and a margin in.
    pub fn scroll(&self, corner: Point, focus: Point, margin: usize) -> Point {
        let axis = |first: u8, focus: u8, shown: u16, total: u8| {
            scroll_to(
                first.into(),
                focus.into(),
                margin,
                shown.into(),
                total.into(),
            ) as u8
        };
        (
            axis(corner.0, focus.0, self.shown.width, self.grid.width),
            axis(corner.1, focus.1, self.shown.height, self.grid.height),
        )
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        at: Position,
        corner: Point,
        look: impl Fn(Point) -> (Look, Target),
    ) {
        let area = Rect::from((at, self.size()));
        let (inside, smooth) = (
            area.inner(Margin::new(1, 1)),
            canvas.ui.has_pixels() && canvas.ui.theme.shaded,
        );
        // A tile of even height is drawn half a row up, which puts its text in its middle.
        let raised = smooth && self.tile.height.is_multiple_of(2);
        let edge = canvas.style(Role::Frame).fg.unwrap_or_default();
        let outline = if smooth {
            draw_edge(canvas, area, raised)
        } else {
            area
        };
        if !smooth {
            canvas.frame(area, "");
        }
        for column in 0..self.shown.width {
            let (x, mut above) = (inside.x + column * self.tile.width, edge);
            for row in 0..self.shown.height {
                let (look, target) = look((corner.0 + column as u8, corner.1 + row as u8));
                let tile = Rect::from((
                    Position::new(x, inside.y + row * self.tile.height),
                    self.tile,
                ));
                canvas.target(tile, target);
                self.draw_tile(canvas, tile, look, smooth);
                if raised {
                    let paper = canvas.paper(look.paper);
                    canvas.band(
                        Rect {
                            y: tile.y - 1,
                            height: 1,
                            ..tile
                        },
                        above,
                        paper,
                    );
                    canvas.band(
                        Rect {
                            y: tile.bottom() - 1,
                            height: 1,
                            ..tile
                        },
                        paper,
                        edge,
                    );
                    above = paper;
                }
            }
        }
        let (right, bottom) = (
            outline.right().saturating_sub(1),
            outline.bottom().saturating_sub(1),
        );
        let (middle_x, middle_y) = (area.x + area.width / 2, area.y + area.height / 2);
        let arrows = [
            (corner.0 > 0, area.x, middle_y, "◀"),
            (
                u16::from(corner.0) + self.shown.width < self.grid.width.into(),
                right,
                middle_y,
                "▶",
            ),
            (corner.1 > 0, middle_x, area.y, "▲"),
            (
                u16::from(corner.1) + self.shown.height < self.grid.height.into(),
                middle_x,
                bottom,
                "▼",
            ),
        ];
        for (_, x, y, arrow) in arrows.into_iter().filter(|arrow| arrow.0) {
            canvas.left(Rect::new(x, y, 1, 1), arrow, Role::Selected);
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas, tile: Rect, look: Look, smooth: bool) {
        // Without shades of grey, a texture tells a hidden cell from a blank one.
        let textured = look.face == Face::Hidden && !canvas.ui.theme.shaded && !look.is_cursor;
        canvas.fill(tile, look.paper);
        if textured {
            canvas.tile(
                Rect {
                    width: tile.width - 1,
                    height: (tile.height - 1).max(1),
                    ..tile
                },
                if tile.width > 2 { "░" } else { "■" },
                look.paper,
            );
        }
        if let Face::Symbol(symbol) = look.face
            && let Some(glyph) = glyph(symbol)
            && smooth
            && tile.height >= 4
        {
            let ink = canvas
                .style(look.ink.unwrap_or(look.paper))
                .fg
                .unwrap_or_default();
            let paper = canvas.paper(look.paper);
            return sprite::draw(canvas, Rect { height: 3, ..tile }, glyph, ink, paper);
        }
        let text = match look.face {
            Face::Hidden | Face::Blank => String::new(),
            Face::Symbol(symbol) => symbol.into(),
            Face::Percent(percent) if tile.width > 2 => format!("{percent}%"),
            Face::Percent(percent) => format!("{percent:02}"),
        };
        let text = match width(&text) {
            _ if !look.is_cursor => text,
            0 if tile.width == 2 => "[]".into(),
            used if used + 2 <= tile.width => format!("[{text:1}]"),
            _ => text,
        };
        canvas.centre(
            Rect {
                y: tile.y + (tile.height - 1) / 2,
                height: 1,
                ..tile
            },
            &text,
            look.ink,
        );
    }
}

/// Draws a frame one pixel thick, and returns the cells that it reaches.
fn draw_edge(canvas: &mut Canvas, mut area: Rect, raised: bool) -> Rect {
    let (edge, page) = (
        canvas.style(Role::Frame).fg.unwrap_or_default(),
        canvas.paper(Role::Page),
    );
    area.height -= u16::from(raised);
    canvas.band(area, edge, edge);
    if !raised {
        canvas.band(Rect { height: 1, ..area }, page, edge);
        canvas.band(
            Rect {
                y: area.bottom() - 1,
                height: 1,
                ..area
            },
            edge,
            page,
        );
    }
    area
}
