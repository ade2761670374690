//! A colour as a theme file gives it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
}

/// Black and white text have about the same contrast on a colour of this luminance.
const MID_LUMINANCE: f64 = 0.18;

impl Rgb {
    pub const BLACK: Self = Self::from_channels([0; 3]);

    pub const fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self { red, green, blue }
    }

    pub fn channels(self) -> [u8; 3] {
        [self.red, self.green, self.blue]
    }

    /// Reads a colour as in `#rrggbb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?;
        if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self { red, green, blue })
    }

    /// Relative luminance, as WCAG defines it: 0 for black, 1 for white.
    pub fn luminance(self) -> f64 {
        let [red, green, blue] = self.channels().map(linear_light);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// A mix with `share` of `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |own, theirs| (f32::from(own) * (1.0 - share) + f32::from(theirs) * share) as u8;
        Self {
            red: mix(self.red, other.red),
            green: mix(self.green, other.green),
            blue: mix(self.blue, other.blue),
        }
    }

    pub fn is_dark(self) -> bool {
        self.luminance() < MID_LUMINANCE
    }
}

/// Undoes the gamma curve of sRGB.
fn linear_light(level: u8) -> f64 {
    let share = f64::from(level) / 255.0;
    if share <= 0.04045 {
        share / 12.92
    } else {
        ((share + 0.055) / 1.055).powf(2.4)
    }
}
