//! Compares names as people write them, and suggests the one that was meant.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::model::message::{Message, excerpt, msg};

pub const BUILT_IN_THEMES: [&str; 6] = [
    "dark",
    "light",
    "high-contrast",
    "colour-blind",
    "mono",
    "terminal",
];

/// The form in which names are compared: without case or width, and with `_` for `-`.
pub fn fold(name: &str) -> String {
    let narrow: String = if name.is_ascii() {
        name.into()
    } else {
        name.nfkc().collect()
    };
    narrow.to_lowercase().trim().replace(['-', ' '], "_")
}

/// The nearest of `known` to a name that is none of them, if any is near.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LEAST_LIKENESS: f64 = 0.6;
    let name = fold(&excerpt(name));
    let likeness = |other: &str| strsim::jaro_winkler(&name, &fold(other));
    known
        .into_iter()
        .filter(|other| likeness(other) > LEAST_LIKENESS)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// What is allowed, for [`bad_value`].
pub fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> Message {
    msg!("allowed-choice", names = names.into_iter().join(", "))
}

pub fn bad_value(key: &str, value: &str, allowed: Message) -> Message {
    let value = excerpt(value);
    msg!("bad-value", key = key, value = value, allowed = allowed)
}

/// The spelling of a built-in theme, or else the name as it is.
pub fn canonical_theme(name: &str) -> &str {
    let folded = fold(name).replace("color", "colour");
    let built_in = BUILT_IN_THEMES
        .into_iter()
        .find(|known| fold(known) == folded);
    built_in.unwrap_or(name.trim())
}
