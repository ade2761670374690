//! Fits a theme's colours to what the terminal can show.

mod depth;
pub(super) mod indexed;
mod rgb;
mod sixteen;

use ratatui::style::Color;

pub use self::depth::Depth;
pub use self::rgb::Rgb;

/// A colour as a background.
pub fn fit_paper(paper: Rgb, depth: Depth) -> Color {
    match depth {
        Depth::None => Color::Reset,
        Depth::Sixteen => Color::Indexed(sixteen::paper(paper)),
        Depth::Indexed => Color::Indexed(indexed::nearest(paper).index),
        Depth::True => Color::Rgb(paper.red, paper.green, paper.blue),
    }
}

/// A colour as text on `paper`. Only with sixteen colours does the paper matter.
pub fn fit_ink(ink: Rgb, paper: Rgb, depth: Depth) -> Color {
    match depth {
        Depth::Sixteen => Color::Indexed(sixteen::ink(ink, paper)),
        _ => fit_paper(ink, depth),
    }
}

/// The red, green and blue of a colour. It gives `None` for a colour that the terminal chooses.
pub fn rgb_of(colour: Color) -> Option<Rgb> {
    match colour {
        Color::Rgb(red, green, blue) => Some(Rgb { red, green, blue }),
        Color::Indexed(index) => indexed::colour_at(index),
        _ => None,
    }
}
