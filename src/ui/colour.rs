//! Fits a theme's colours to what the terminal can show.

use std::collections::HashMap;

use ratatui::style::Color;
use termprofile::{DetectorSettings, TermProfile, TermVars};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    /// What the terminal can show, whether or not the player wants colour.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        // The detector gets these two alone, or it would guess from a build server's variables.
        // Windows sets no TERM.
        let term = variable("TERM")
            .filter(|term| !term.is_empty())
            .unwrap_or("xterm-256color".into());
        let colorterm = variable("COLORTERM").unwrap_or_default();
        let source = HashMap::from([("TERM", term.as_str()), ("COLORTERM", colorterm.as_str())]);
        let mut variables = TermVars::from_source(
            &source,
            &std::io::stdout(),
            DetectorSettings::new().enable_tmux_info(false),
        );
        variables.meta.is_terminal = true;
        // GNU screen passes COLORTERM on from the terminal outside it, and garbles true colour.
        let offers_true_colour =
            matches!(colorterm.as_str(), "truecolor" | "24bit") && variable("STY").is_none();
        match TermProfile::detect_with_vars(variables) {
            TermProfile::NoTty | TermProfile::NoColor => Self::None,
            TermProfile::Ansi16 => Self::Sixteen,
            TermProfile::TrueColor if offers_true_colour => Self::True,
            TermProfile::Ansi256 | TermProfile::TrueColor => Self::Indexed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

impl Rgb {
    /// From `#rrggbb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text
            .strip_prefix('#')
            .filter(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()))?;
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self([red, green, blue]))
    }

    /// Relative luminance, as WCAG defines it.
    pub fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|level| match f64::from(level) / 255.0 {
            share if share <= 0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    pub fn is_dark(self) -> bool {
        self.luminance() < 0.18
    }

    /// The nearest of the 240 colours that do not depend on the terminal's own palette.
    pub fn indexed(self) -> (u8, Self) {
        let steps = self.0.map(|level| {
            (0..6u8)
                .min_by_key(|&step| CUBE_LEVELS[usize::from(step)].abs_diff(level))
                .unwrap_or(0)
        });
        let cube = (
            16 + 36 * steps[0] + 6 * steps[1] + steps[2],
            Self(steps.map(|step| CUBE_LEVELS[usize::from(step)])),
        );
        let mean = self.0.iter().map(|&level| u32::from(level)).sum::<u32>() / 3;
        let step = (mean.saturating_sub(3) / 10).min(23) as u8;
        let grey = (232 + step, Self([8 + 10 * step; 3]));
        let distance = |other: Self| {
            (0..3)
                .map(|i| u32::from(self.0[i].abs_diff(other.0[i])).pow(2))
                .sum::<u32>()
        };
        if distance(grey.1) < distance(cube.1) {
            grey
        } else {
            cube
        }
    }

    /// The one of the first eight terminal colours with this hue, or `None` for a grey.
    fn hue(self) -> Option<u8> {
        let (low, high) = (self.0.into_iter().min()?, self.0.into_iter().max()?);
        let lit = |channel: usize| u8::from(self.0[channel] - low >= (high - low) / 2) << channel;
        (high - low >= 60).then(|| lit(0) | lit(1) | lit(2))
    }

    /// Of the sixteen, as a background.
    fn basic_paper(self) -> u8 {
        match (self.hue(), self.luminance()) {
            (Some(hue), light) => hue + if light > 0.5 { 8 } else { 0 },
            (None, ..0.18) => 0,
            (None, ..0.7) => 7,
            (None, _) => 15,
        }
    }

    /// Of the sixteen, as text on `paper`. The nearest colour often cannot be read there, so the
    /// hue is kept and the brightness chosen against the paper.
    fn basic_ink(self, paper: Self) -> u8 {
        match (
            self.hue().filter(|_| paper.hue().is_none()),
            paper.is_dark(),
        ) {
            // Even bright blue is hard to read on black.
            (Some(4), true) => 14,
            (Some(hue), true) => hue + 8,
            (Some(hue), false) => hue,
            (None, true) => {
                if self.luminance() > 0.6 {
                    15
                } else {
                    7
                }
            }
            (None, false) => 0,
        }
    }

    /// As a background, or as text on `paper`.
    pub fn fit(self, depth: Depth, paper: Option<Self>) -> Color {
        match depth {
            Depth::None => Color::Reset,
            Depth::Sixteen => {
                Color::Indexed(paper.map_or(self.basic_paper(), |paper| self.basic_ink(paper)))
            }
            Depth::Indexed => Color::Indexed(self.indexed().0),
            Depth::True => Color::Rgb(self.0[0], self.0[1], self.0[2]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn depth_follows_the_environment() {
        let cases: [(&[(&str, &str)], Depth); 10] = [
            (&[], Depth::Indexed),
            (&[("TERM", "xterm-256color")], Depth::Indexed),
            (
                &[("TERM", "xterm-256color"), ("COLORTERM", "truecolor")],
                Depth::True,
            ),
            (&[("TERM", "linux")], Depth::Sixteen),
            (&[("TERM", "xterm-16color")], Depth::Sixteen),
            (&[("TERM", "dumb")], Depth::None),
            (&[("TERM", "xterm-kitty")], Depth::Indexed),
            (
                &[
                    ("TERM", "screen.xterm-256color"),
                    ("COLORTERM", "truecolor"),
                ],
                Depth::Indexed,
            ),
            (
                &[
                    ("TERM", "xterm-256color"),
                    ("COLORTERM", "truecolor"),
                    ("STY", "1.pts-0"),
                ],
                Depth::Indexed,
            ),
            (
                &[("TERM", "xterm-256color"), ("CI", "true")],
                Depth::Indexed,
            ),
        ];
        for (variables, depth) in cases {
            let variable = |name: &str| {
                variables
                    .iter()
                    .find(|pair| pair.0 == name)
                    .map(|pair| pair.1.to_owned())
            };
            assert_eq!(Depth::detect(variable), depth, "{variables:?}");
        }
    }

    #[test]
    fn palette_colours_map_to_themselves() {
        for (hex, index) in [
            ("#000000", 16),
            ("#ff8700", 208),
            ("#1c1c1c", 234),
            ("#eeeeee", 255),
        ] {
            let colour = Rgb::parse(hex).unwrap();
            assert_eq!(colour.indexed(), (index, colour));
        }
    }
}
