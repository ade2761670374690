//! The style that a terminal is writing in, and the escape sequence (SGR) that changes it.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

const RESET: &str = "0;";
const MODIFIERS: [(Modifier, &str); 4] = [
    (Modifier::BOLD, "1;"),
    (Modifier::DIM, "2;"),
    (Modifier::UNDERLINED, "4;"),
    (Modifier::REVERSED, "7;"),
];

/// The parameters that set either the foreground or the background.
struct ColourCodes {
    /// The first of the eight basic colours.
    basic: u8,
    /// The first of the eight bright ones.
    bright: u8,
    /// Comes before an index, or red, green and blue.
    extended: u8,
    default: u8,
}

const FOREGROUND: ColourCodes = ColourCodes {
    basic: 30,
    bright: 90,
    extended: 38,
    default: 39,
};
const BACKGROUND: ColourCodes = ColourCodes {
    basic: 40,
    bright: 100,
    extended: 48,
    default: 49,
};

/// The default is the terminal's after a reset.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl Pen {
    /// Writes to `out` what it takes to draw `cell` after `current`, if that is known, and returns
    /// the new pen. Sending only what differs halves the bytes of a checkered board.
    pub fn change(current: Option<Self>, cell: &Cell, out: &mut String) -> Self {
        // Modifiers are switched off by a reset, which takes the colours with it.
        let kept = current.filter(|pen| pen.modifier == cell.modifier && !pen.leaves_bold(cell));
        let old = kept.unwrap_or_default();
        let mut new = Self {
            foreground: cell.fg,
            background: cell.bg,
            modifier: cell.modifier,
        };
        if !shows_foreground(cell) {
            new.foreground = old.foreground;
        }
        if kept == Some(new) {
            return new;
        }

        out.push_str("\x1b[");
        if kept.is_none() {
            reset_to(new.modifier, out);
        }
        if new.foreground != old.foreground {
            FOREGROUND.write(new.foreground, out);
        }
        if new.background != old.background {
            BACKGROUND.write(new.background, out);
        }
        // Every parameter ends in a semicolon, which the last must not have.
        out.pop();
        out.push('m');
        new
    }

    /// The Linux console draws a bright colour as bold, which stays on when the colour changes.
    fn leaves_bold(self, next: &Cell) -> bool {
        let is_bright = |colour| matches!(colour, Color::Indexed(8..16));
        is_bright(self.foreground) && !is_bright(next.fg) && shows_foreground(next)
    }
}

fn shows_foreground(cell: &Cell) -> bool {
    let visible_on_a_space = Modifier::UNDERLINED | Modifier::REVERSED;
    cell.symbol() != " " || cell.modifier.intersects(visible_on_a_space)
}

fn reset_to(wanted: Modifier, out: &mut String) {
    out.push_str(RESET);
    for (modifier, parameter) in MODIFIERS {
        if wanted.contains(modifier) {
            out.push_str(parameter);
        }
    }
}

impl ColourCodes {
    fn write(&self, colour: Color, out: &mut String) {
        let extended = self.extended;
        let parameters: &[u8] = match colour {
            Color::Indexed(index @ 0..8) => &[self.basic + index],
            Color::Indexed(index @ 8..16) => &[self.bright + (index - 8)],
            Color::Indexed(index) => &[extended, 5, index],
            Color::Rgb(red, green, blue) => &[extended, 2, red, green, blue],
            _ => &[self.default],
        };
        out.extend(parameters.iter().map(|number| format!("{number};")));
    }
}
