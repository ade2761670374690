//! Themes: a style for each role, read from a TOML file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use ratatui::style::{Color, Modifier, Style};
use toml::Spanned;

use super::colour::{Depth, Rgb};
use crate::config::schema::{fold, one_of};
use crate::config::{at_line, line_at, read_text};
use crate::model::message::{Message, excerpt, msg};

const BUILT_IN: [(&str, &str); 5] = [
    ("dark", include_str!("../../assets/themes/dark.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    (
        "high-contrast",
        include_str!("../../assets/themes/high-contrast.toml"),
    ),
    (
        "colour-blind",
        include_str!("../../assets/themes/colour-blind.toml"),
    ),
    ("mono", include_str!("../../assets/themes/mono.toml")),
];

macro_rules! roles {
    ($($role:ident $name:literal)*) => {
        /// What a piece of the screen is for. `assets/themes/dark.toml` explains each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Role {
            $($role,)*
        }

        const ROLE_NAMES: &[&str] = &[$($name,)*];
    };
}

roles! {
    Page "page" Panel "panel" Bar "bar" Selected "selected" Alert "alert" Success "success"
    Dim "dim" Accent "accent" Good "good" Bad "bad" Warn "warn" Frame "frame"
    Floor "floor" Tile "tile" TileAlt "tile_alt" Cursor "cursor" Flag "flag" Mine "mine" Proof "proof"
    OddsLow "odds_low" OddsLowAlt "odds_low_alt" OddsHigh "odds_high" OddsHighAlt "odds_high_alt"
    Number1 "number1" Number2 "number2" Number3 "number3" Number4 "number4"
    Number5 "number5" Number6 "number6" Number7 "number7" Number8 "number8"
    Rack "rack" Disc1 "disc1" Disc2 "disc2" Ghost1 "ghost1" Ghost2 "ghost2" Winning "winning"
    Peg0 "peg0" Peg1 "peg1" Peg2 "peg2" Peg3 "peg3" Peg4 "peg4"
    Peg5 "peg5" Peg6 "peg6" Peg7 "peg7" Peg8 "peg8" Peg9 "peg9"
}

impl Role {
    pub const NUMBERS: [Self; 8] = [
        Self::Number1,
        Self::Number2,
        Self::Number3,
        Self::Number4,
        Self::Number5,
        Self::Number6,
        Self::Number7,
        Self::Number8,
    ];
    pub const PEGS: [Self; 10] = [
        Self::Peg0,
        Self::Peg1,
        Self::Peg2,
        Self::Peg3,
        Self::Peg4,
        Self::Peg5,
        Self::Peg6,
        Self::Peg7,
        Self::Peg8,
        Self::Peg9,
    ];
}

/// A style as a theme file gives it. Without a paper it is drawn on whatever lies beneath.
#[derive(Clone, Copy, Debug, Default)]
struct Paint {
    ink: Option<Rgb>,
    paper: Option<Rgb>,
    modifier: Modifier,
}

#[derive(Clone, Debug)]
pub struct Theme {
    styles: Vec<Style>,
    /// Shades of one colour can be told apart.
    pub shaded: bool,
    pub coloured: bool,
}

/// The spelling of a built-in theme, or else the name as it is.
pub fn canonical_name(name: &str) -> String {
    let folded = fold(name).replace("color", "colour");
    BUILT_IN
        .iter()
        .map(|theme| theme.0)
        .find(|known| fold(known) == folded)
        .unwrap_or(name.trim())
        .into()
}

/// The built-in themes, then the player's own.
pub fn names(folder: &Path) -> Vec<String> {
    let stem = |entry: fs::DirEntry| {
        Some(
            entry
                .file_name()
                .to_str()?
                .strip_suffix(".toml")?
                .to_owned(),
        )
    };
    let mut own: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(stem)
        .collect();
    own.retain(|name| source(name).is_none());
    own.sort();
    BUILT_IN
        .iter()
        .map(|theme| theme.0.into())
        .chain(own)
        .collect()
}

/// The file of a built-in theme.
pub fn built_in(name: &str) -> Result<&'static str, Message> {
    source(&canonical_name(name)).ok_or_else(|| unknown(name, BUILT_IN.map(|theme| theme.0)))
}

fn unknown<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    msg!(
        "bad-value",
        key = "theme",
        value = excerpt(name),
        allowed = one_of(known)
    )
}

fn source(name: &str) -> Option<&'static str> {
    BUILT_IN
        .iter()
        .find(|theme| theme.0 == name)
        .map(|theme| theme.1)
}

impl Theme {
    /// A file in `folder` takes the place of a built-in theme of the same name.
    pub fn load(name: &str, folder: &Path, depth: Depth) -> Result<Self, Message> {
        let wanted = fold(name.trim_end_matches(".toml"));
        let names = names(folder);
        let Some(name) = names.iter().find(|known| fold(known) == wanted) else {
            return Err(unknown(name, names.iter().map(String::as_str)));
        };
        let path = folder.join(format!("{name}.toml"));
        let mut paints = vec![Paint::default(); ROLE_NAMES.len()];
        // A player's file needs only the roles that it changes.
        read(source(name).unwrap_or(BUILT_IN[0].1), &path, &mut paints)?;
        if let Some(text) = read_text(&path)? {
            read(&text, &path, &mut paints)?;
        }
        if depth == Depth::None {
            read(BUILT_IN[4].1, &path, &mut paints)?;
        }
        Ok(Self::fit(&paints, depth))
    }

    fn fit(paints: &[Paint], depth: Depth) -> Self {
        let page = paints[Role::Page as usize].paper;
        let style = |paint: &Paint| {
            let fg = paint
                .ink
                .map(|ink| ink.fit(depth, paint.paper.or(page).or(Some(Rgb([0; 3])))));
            // Terminals show the first eight colours brighter in bold, which turns black to grey.
            let dropped = if matches!(fg, Some(Color::Indexed(..8))) {
                Modifier::BOLD
            } else {
                Modifier::empty()
            };
            Style {
                fg,
                bg: paint.paper.map(|paper| paper.fit(depth, None)),
                ..Style::new().add_modifier(paint.modifier - dropped)
            }
        };
        let coloured = page.is_some();
        Self {
            styles: paints.iter().map(style).collect(),
            shaded: coloured && depth != Depth::Sixteen,
            coloured,
        }
    }

    pub fn style(&self, role: Role) -> Style {
        self.styles[role as usize]
    }
}

fn read(text: &str, path: &Path, paints: &mut [Paint]) -> Result<(), Message> {
    let at = |offset, problem| at_line(path, line_at(text, offset), problem);
    let entries: BTreeMap<String, Spanned<String>> = toml::from_str(text).map_err(|error| {
        at(
            error.span().map_or(0, |span| span.start),
            msg!("verbatim", text = excerpt(error.message())),
        )
    })?;
    for (key, value) in entries {
        let refuse = |problem| at(value.span().start, problem);
        let folded = fold(&key);
        let role = ROLE_NAMES.iter().position(|name| *name == folded);
        let role = role.ok_or_else(|| refuse(msg!("theme-unknown-role", key = excerpt(&key))))?;
        paints[role] = parse_paint(value.get_ref()).ok_or_else(|| {
            refuse(msg!(
                "bad-value",
                key = &key,
                value = excerpt(value.get_ref()),
                allowed = msg!("allowed-style")
            ))
        })?;
    }
    Ok(())
}

/// Reads words such as `bold #ffffff on #000000`.
fn parse_paint(text: &str) -> Option<Paint> {
    let mut paint = Paint::default();
    let mut words = text.split_whitespace();
    while let Some(word) = words.next() {
        match word.to_ascii_lowercase().as_str() {
            "bold" => paint.modifier |= Modifier::BOLD,
            "faint" => paint.modifier |= Modifier::DIM,
            "underline" => paint.modifier |= Modifier::UNDERLINED,
            "reverse" => paint.modifier |= Modifier::REVERSED,
            "on" => paint.paper = Some(Rgb::parse(words.next()?)?),
            _ => paint.ink = Some(Rgb::parse(word)?),
        }
    }
    Some(paint)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Rgb, b: Rgb) -> f64 {
        let (a, b) = (a.luminance() + 0.05, b.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// The roles that text of this role is drawn on.
    fn beneath(role: &str) -> &'static [Role] {
        match role {
            // Lines, not text.
            "frame" => &[],
            _ if role.starts_with("number") => &[Role::Floor],
            _ => &[Role::Page, Role::Panel, Role::Bar, Role::Floor],
        }
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half_in_true_and_256_colours() {
        let mut failures = Vec::new();
        for (theme, text) in &BUILT_IN[..4] {
            let mut paints = vec![Paint::default(); ROLE_NAMES.len()];
            read(text, Path::new(theme), &mut paints).unwrap();
            for (role, paint) in ROLE_NAMES.iter().zip(&paints) {
                let ink = paint.ink.unwrap_or_else(|| panic!("{theme} has no {role}"));
                let below = || {
                    beneath(role)
                        .iter()
                        .map(|&role| paints[role as usize].paper.unwrap())
                        .collect()
                };
                for paper in paint.paper.map_or_else(below, |paper| vec![paper]) {
                    let least =
                        contrast(ink, paper).min(contrast(ink.indexed().1, paper.indexed().1));
                    failures.extend((least < 4.5).then(|| format!("{theme} {role} {least:.2}")));
                }
            }
        }
        assert_eq!(failures, Vec::<String>::new());
    }

    #[test]
    fn without_colour_no_theme_sets_one() {
        for (name, _) in BUILT_IN {
            let theme = Theme::load(name, Path::new("none"), Depth::None).unwrap();
            assert!(
                theme
                    .styles
                    .iter()
                    .all(|style| style.fg.is_none() && style.bg.is_none()),
                "{name}"
            );
            assert!(
                theme
                    .style(Role::Cursor)
                    .add_modifier
                    .contains(Modifier::REVERSED)
            );
        }
    }

    #[test]
    fn sixteen_colours_keep_text_and_the_two_discs_apart() {
        for (name, _) in &BUILT_IN[..4] {
            let theme = Theme::load(name, Path::new("none"), Depth::Sixteen).unwrap();
            assert!(
                theme
                    .styles
                    .iter()
                    .all(|style| style.fg != style.bg.or(theme.style(Role::Page).bg)),
                "{name}"
            );
            let papers =
                [Role::Disc1, Role::Disc2, Role::Rack, Role::Page].map(|role| theme.style(role).bg);
            assert!(
                (0..4).all(|a| (0..a).all(|b| papers[a] != papers[b])),
                "{name}: {papers:?}"
            );
        }
    }

    #[test]
    fn a_players_theme_changes_only_what_it_names_and_its_errors_have_lines() {
        let folder = tempfile::tempdir().unwrap();
        let load = |text: &str| {
            fs::write(folder.path().join("Mine.toml"), text).unwrap();
            Theme::load("mine", folder.path(), Depth::True)
        };
        let dark = Theme::load("dark", folder.path(), Depth::True).unwrap();
        let own = load("accent = \"#010203\"\n").unwrap();
        assert_eq!(
            own.style(Role::Accent),
            Style::new().fg(Color::Rgb(1, 2, 3))
        );
        assert_eq!(own.style(Role::Page), dark.style(Role::Page));
        assert!(
            crate::testing::say(load("\naccent = \"pink\"\n").unwrap_err())
                .contains("Mine.toml:2: accent")
        );
    }
}
