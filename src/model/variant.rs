//! What makes two games comparable.

use std::fmt::Display;
use std::str::FromStr;

use super::message::{Message, msg};

const DAILY_SUFFIX: &str = " daily";

/// A game's size and rules. Games of one variant share a high-score table.
///
/// Its `Display` is the `variant` of records and of the history, which scripts rely on, and its
/// `FromStr` reads that back.
pub trait Variant: Display + FromStr {
    /// How screens name it, in the player's language.
    fn label(&self) -> Message;

    /// Whether two people play it, so that it has no place among the player's own figures.
    fn has_two_people(&self) -> bool {
        false
    }
}

/// The text that is stored. A daily has a table of its own.
pub fn to_stored(variant: &impl Variant, is_daily: bool) -> String {
    let suffix = if is_daily { DAILY_SUFFIX } else { "" };
    format!("{variant}{suffix}")
}

/// A variant that this release does not know is shown as it is stored.
pub fn label_of_stored<V: Variant>(stored: &str) -> Message {
    let of_daily = stored.strip_suffix(DAILY_SUFFIX);
    match of_daily.unwrap_or(stored).parse::<V>() {
        Ok(variant) if of_daily.is_some() => msg!("variant-daily", variant = variant.label()),
        Ok(variant) => variant.label(),
        Err(_) => msg!("verbatim", text = stored),
    }
}
