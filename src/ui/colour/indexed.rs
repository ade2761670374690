//! The nearest colour in the palette of 256.
//!
//! The first sixteen depend on the terminal's own theme, and are never chosen. The others are a
//! cube of 6x6x6 colours and a ramp of greys. Distance is plain and unweighted: a weighted one, as
//! in anstyle-lossy, turns the light theme's grey tiles lilac and a brown disc olive.

use super::rgb::Rgb;

const FIRST_OF_CUBE: u8 = 16;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const CUBE_SIDE: u8 = CUBE_LEVELS.len() as u8;

const FIRST_GREY: u8 = 232;
const GREY_COUNT: u8 = 24;
const DARKEST_GREY: u8 = 8;
const GREY_STEP: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaletteEntry {
    pub index: u8,
    pub colour: Rgb,
}

pub fn nearest(colour: Rgb) -> PaletteEntry {
    let in_cube = nearest_in_cube(colour);
    let grey = nearest_grey(colour);
    if squared_distance(colour, grey.colour) < squared_distance(colour, in_cube.colour) {
        grey
    } else {
        in_cube
    }
}

/// The colour that an index of the 256 stands for. It gives `None` for the first sixteen.
pub fn colour_at(index: u8) -> Option<Rgb> {
    if let Some(step) = index.checked_sub(FIRST_GREY) {
        return Some(Rgb::from_channels([DARKEST_GREY + GREY_STEP * step; 3]));
    }
    let place = index.checked_sub(FIRST_OF_CUBE)?;
    let level = |weight: u8| CUBE_LEVELS[usize::from(place / weight % CUBE_SIDE)];
    Some(Rgb::from_channels(
        [CUBE_SIDE * CUBE_SIDE, CUBE_SIDE, 1].map(level),
    ))
}

fn nearest_in_cube(colour: Rgb) -> PaletteEntry {
    let level_at = |step: u8| CUBE_LEVELS[usize::from(step)];
    let nearest_step = |level: u8| {
        let step = (0..CUBE_SIDE).min_by_key(|&step| level_at(step).abs_diff(level));
        step.unwrap_or(0)
    };
    let [red, green, blue] = colour.channels().map(nearest_step);
    PaletteEntry {
        index: FIRST_OF_CUBE + (red * CUBE_SIDE + green) * CUBE_SIDE + blue,
        colour: Rgb::from_channels([red, green, blue].map(level_at)),
    }
}

fn nearest_grey(colour: Rgb) -> PaletteEntry {
    let sum: u16 = colour.channels().into_iter().map(u16::from).sum();
    let mean = (sum / 3) as u8;
    // Measuring from half a step below the darkest grey rounds to the nearest.
    let step = mean.saturating_sub(DARKEST_GREY - GREY_STEP / 2) / GREY_STEP;
    let step = step.min(GREY_COUNT - 1);
    PaletteEntry {
        index: FIRST_GREY + step,
        colour: Rgb::from_channels([DARKEST_GREY + GREY_STEP * step; 3]),
    }
}

fn squared_distance(from: Rgb, to: Rgb) -> u32 {
    let pairs = from.channels().into_iter().zip(to.channels());
    pairs
        .map(|(from, to)| u32::from(from.abs_diff(to)).pow(2))
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn palette_colours_map_to_themselves() {
        for (hex, index) in [
            ("#000000", 16),
            ("#ff8700", 208),
            ("#1c1c1c", 234),
            ("#eeeeee", 255),
        ] {
            let colour = Rgb::parse(hex).unwrap();
            assert_eq!(nearest(colour), PaletteEntry { index, colour });
            assert_eq!(colour_at(index), Some(colour));
        }
    }
}
