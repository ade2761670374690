//! Themes: a style for each role, fitted to the terminal's colours.

mod paint;
mod role;
#[cfg(test)]
mod tests;

use std::path::Path;

use ratatui::style::{Color, Modifier, Style};
use rustc_hash::FxHashMap;

use self::paint::{Paint, Paints};
pub use self::role::Role;
use super::colour::{Depth, Rgb, fit_ink, fit_paper, rgb_of};
use crate::config::file::read_text;
use crate::config::names::{BUILT_IN_THEMES, bad_value, canonical_theme, fold, one_of};
use crate::model::message::Message;
use crate::support::disk;

const DARK: &str = include_str!("../../../assets/themes/dark.toml");
const MONO: &str = include_str!("../../../assets/themes/mono.toml");
/// The built-in themes' files, in the order of [`BUILT_IN_THEMES`]. Each has every role, and so says
/// which roles there are.
const SOURCES: [&str; BUILT_IN_THEMES.len()] = [
    DARK,
    include_str!("../../../assets/themes/light.toml"),
    include_str!("../../../assets/themes/high-contrast.toml"),
    include_str!("../../../assets/themes/colour-blind.toml"),
    MONO,
    include_str!("../../../assets/themes/terminal.toml"),
];

/// How far a faded style goes towards the colour of the page.
const INK_FADE: f32 = 0.4;
const PAPER_FADE: f32 = 0.5;
/// How far a lit colour goes towards the ink of the page: the first of these that the terminal shows.
const LIGHTS: [f32; 3] = [0.14, 0.25, 0.4];

#[derive(Clone, Debug)]
pub struct Theme {
    /// The styles, by the name of their role.
    styles: FxHashMap<String, Style>,
    /// What the styles were made from.
    paints: Paints,
    depth: Depth,
    /// Shades of one colour can be told apart.
    pub shaded: bool,
    /// The theme sets colours, and the terminal shows them.
    pub coloured: bool,
}

/// The built-in themes, then the player's own.
pub fn names(folder: &Path) -> Vec<String> {
    let mut own = Vec::new();
    for entry in disk::entries(folder) {
        if let Some(file) = entry.file_name().to_str()
            && let Some(name) = file.strip_suffix(".toml")
            && !BUILT_IN_THEMES.contains(&name)
        {
            own.push(name.to_owned());
        }
    }
    own.sort();
    let built_in = BUILT_IN_THEMES.map(String::from);
    built_in.into_iter().chain(own).collect()
}

/// The file of a built-in theme.
pub fn built_in(name: &str) -> Result<&'static str, Message> {
    source(canonical_theme(name)).ok_or_else(|| bad_value("theme", name, one_of(BUILT_IN_THEMES)))
}

fn source(name: &str) -> Option<&'static str> {
    let index = BUILT_IN_THEMES.iter().position(|&known| known == name)?;
    Some(SOURCES[index])
}

impl Theme {
    /// A file in `folder` takes the place of a built-in theme of the same name.
    pub fn load(name: &str, folder: &Path, depth: Depth) -> Result<Self, Message> {
        let wanted = fold(name.trim_end_matches(".toml"));
        let names = names(folder);
        let Some(name) = names.iter().find(|known| fold(known) == wanted) else {
            let allowed = one_of(names.iter().map(String::as_str));
            return Err(bad_value("theme", name, allowed));
        };
        let path = folder.join(format!("{name}.toml"));
        let mut paints = paint::read_built_in(source(name).unwrap_or(DARK), &path)?;
        // A player's file needs only the roles that it changes.
        if let Some(text) = read_text(&path)? {
            let own = paint::read_changes(&text, &path, &paints)?;
            paints.extend(own);
        }
        if depth == Depth::None {
            paints = paint::read_built_in(MONO, &path)?;
        }
        Ok(Self::fit(paints, depth))
    }

    fn fit(paints: Paints, depth: Depth) -> Self {
        let page = paints.get(Role::Page.name()).and_then(|page| page.paper);
        let styles = paints
            .iter()
            .map(|(role, &paint)| (role.clone(), style_of(paint, page, depth)));
        Self {
            styles: styles.collect(),
            shaded: page.is_some() && depth != Depth::Sixteen,
            coloured: page.is_some()
                || paints
                    .get(Role::Page.name())
                    .is_some_and(|page| page.own_paper.is_some()),
            paints,
            depth,
        }
    }

    pub fn style(&self, role: Role) -> Style {
        self.style_named(role.name())
    }

    pub fn style_named(&self, role: &str) -> Style {
        let style = self.styles.get(role);
        debug_assert!(style.is_some(), "the themes have no {role}");
        style.copied().unwrap_or_default()
    }

    /// Whether the pieces of the two seats have letters as well as colours.
    pub fn has_letters(&self) -> bool {
        !self.coloured || self.style(Role::Letters) != Style::new()
    }

    /// A colour of the frame, as it is under the pointer.
    pub fn lit(&self, colour: Color) -> Color {
        let ink = self.paints.get(Role::Page.name()).and_then(|page| page.ink);
        let Some((rgb, ink)) = rgb_of(colour).zip(ink) else {
            return colour;
        };
        let mut lights = LIGHTS
            .iter()
            .map(|&share| fit_paper(rgb.towards(ink, share), self.depth));
        lights.find(|&lit| lit != colour).unwrap_or(colour)
    }

    /// A colour that glows with a brightness from 0 to 1. One that the terminal chooses stays as it is.
    pub fn glowing(&self, colour: Color, brightness: f32) -> Color {
        const WHITE: Rgb = Rgb {
            red: 255,
            green: 255,
            blue: 255,
        };
        match rgb_of(colour) {
            Some(rgb) if self.shaded => {
                fit_paper(rgb.towards(WHITE, 0.55 * brightness), self.depth)
            }
            _ => colour,
        }
    }

    /// The style of something that stands back, so that an explanation's marks stand out.
    pub fn faded_style(&self, role: Role) -> Style {
        let page = self
            .paints
            .get(Role::Page.name())
            .and_then(|page| page.paper);
        let (Some(page), Some(paint), true) = (page, self.paints.get(role.name()), self.shaded)
        else {
            let plain = self.style(role).remove_modifier(Modifier::BOLD);
            return plain.add_modifier(Modifier::DIM);
        };
        let faded = Paint {
            ink: paint.ink.map(|ink| ink.towards(page, INK_FADE)),
            paper: paint.paper.map(|paper| paper.towards(page, PAPER_FADE)),
            modifier: paint.modifier - Modifier::BOLD,
            ..*paint
        };
        style_of(faded, Some(page), self.depth)
    }
}

fn style_of(paint: Paint, page: Option<Rgb>, depth: Depth) -> Style {
    let beneath = paint.paper.or(page).unwrap_or(Rgb::BLACK);
    let fg = paint
        .ink
        .map(|ink| fit_ink(ink, beneath, depth))
        .or(paint.own_ink);
    let bg = paint
        .paper
        .map(|paper| fit_paper(paper, depth))
        .or(paint.own_paper);
    let mut modifier = paint.modifier;
    // Terminals show the first eight colours brighter in bold, which turns black to grey.
    if matches!(fg, Some(Color::Indexed(..8))) {
        modifier.remove(Modifier::BOLD);
    }
    let style = Style::new().add_modifier(modifier);
    Style { fg, bg, ..style }
}
