//! Reads the styles of a theme file.

use ratatui::style::Color;
use std::collections::BTreeMap;
use std::path::Path;

use ratatui::style::Modifier;
use toml::Spanned;

use crate::config::file::{at_line, line_at};
use crate::config::names::{bad_value, fold};
use crate::model::message::{Message, excerpt, msg};
use crate::ui::colour::Rgb;

/// A style as a theme file gives it. Without a paper it is drawn on whatever lies beneath.
#[derive(Clone, Copy, Debug, Default)]
pub struct Paint {
    pub ink: Option<Rgb>,
    pub paper: Option<Rgb>,
    /// One of the terminal's own colours, in place of the ink or the paper.
    pub own_ink: Option<Color>,
    pub own_paper: Option<Color>,
    pub modifier: Modifier,
}

/// Paints, by the name of their role.
pub type Paints = BTreeMap<String, Paint>;

/// A built-in theme says which roles there are.
pub fn read_built_in(text: &str, path: &Path) -> Result<Paints, Message> {
    read(text, path, |_| true)
}

/// A player's file may name only the roles that `base` has.
pub fn read_changes(text: &str, path: &Path, base: &Paints) -> Result<Paints, Message> {
    read(text, path, |role| base.contains_key(role))
}

fn read(text: &str, path: &Path, is_role: impl Fn(&str) -> bool) -> Result<Paints, Message> {
    let located = |offset, problem| at_line(path, line_at(text, offset), problem);
    let entries: BTreeMap<String, Spanned<String>> = toml::from_str(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        located(offset, msg!("verbatim", text = excerpt(error.message())))
    })?;
    let mut paints = Paints::new();
    for (key, value) in entries {
        let offset = value.span().start;
        let role = fold(&key);
        if !is_role(&role) {
            return Err(located(
                offset,
                msg!("theme-unknown-role", key = excerpt(&key)),
            ));
        }
        let refusal = || bad_value(&key, value.get_ref(), msg!("allowed-style"));
        let paint = parse_paint(value.get_ref()).ok_or_else(|| located(offset, refusal()))?;
        paints.insert(role, paint);
    }
    Ok(paints)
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
            "on" => (paint.paper, paint.own_paper) = parse_colour(words.next()?)?,
            _ => (paint.ink, paint.own_ink) = parse_colour(word)?,
        }
    }
    Some(paint)
}

/// Reads `#rrggbb`, or the name of one of the terminal's own colours.
fn parse_colour(word: &str) -> Option<(Option<Rgb>, Option<Color>)> {
    const NAMES: [&str; 8] = [
        "black", "red", "green", "yellow", "blue", "magenta", "cyan", "white",
    ];
    let word = word.to_ascii_lowercase();
    let (name, first) = word
        .strip_prefix("bright-")
        .map_or((&*word, 0), |name| (name, 8));
    Some(match NAMES.iter().position(|&known| known == name) {
        Some(index) => (None, Some(Color::Indexed(first + index as u8))),
        None if word == "default" => (None, Some(Color::Reset)),
        None => (Some(Rgb::parse(&word)?), None),
    })
}
