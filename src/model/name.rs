//! A person's name, and the id of a player, which stays the same whatever they are called.

use std::fmt;

use arrayvec::ArrayString;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::message::{Message, excerpt, msg, printable};
use super::record::Id;

/// The most columns that a name may take.
pub const NAME_COLUMNS: usize = 32;
/// Accents take no column, and so need a limit of their own.
const NAME_BYTES: usize = 192;

/// A person's name, which is within its limits and has no control characters, wherever it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Name(ArrayString<NAME_BYTES>);

impl Name {
    /// Reads a name that someone has typed. One that is too long or shows nothing is refused.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let name = Self::from(text.to_owned());
        if name.is_blank() {
            return Err(msg!("player-name-empty", text = excerpt(text)));
        }
        if name.as_str() != printable(text).trim() {
            return Err(msg!(
                "player-name-long",
                text = excerpt(text),
                columns = NAME_COLUMNS
            ));
        }
        Ok(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether there is nothing to see in it.
    pub fn is_blank(&self) -> bool {
        self.folded().width() == 0
    }

    /// The form in which names are compared: without case, width or invisible characters, and in
    /// one Unicode form.
    pub fn folded(&self) -> String {
        let visible: String = self
            .0
            .nfkc()
            .filter(|&symbol| !is_invisible(symbol))
            .collect();
        // Going through the capitals makes `ß` the same as `ss`.
        let small: String = visible.to_uppercase().to_lowercase().nfkc().collect();
        small.split_whitespace().join(" ")
    }

    /// The name with a number after it, for telling two of one name apart.
    pub fn numbered(mut self, number: usize) -> Self {
        loop {
            if let Ok(name) = Self::parse(&format!("{} {number}", self.0)) {
                return name;
            }
            self.0.pop();
        }
    }
}

/// Takes as much of a text as a name has room for.
impl From<String> for Name {
    fn from(text: String) -> Self {
        let mut name = ArrayString::new();
        for symbol in printable(&text).trim().chars() {
            if name.try_push(symbol).is_err() {
                break;
            }
            if name.width() > NAME_COLUMNS {
                name.pop();
                break;
            }
        }
        name.truncate(name.trim_end().len());
        Self(name)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.as_str().into()
    }
}

/// Unicode's default ignorable code points, and the braille pattern without any dot.
fn is_invisible(symbol: char) -> bool {
    matches!(symbol,
        '\u{AD}' | '\u{34F}' | '\u{115F}'..='\u{1160}' | '\u{17B4}'..='\u{17B5}'
        | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200D}' | '\u{2060}'..='\u{206F}' | '\u{2800}'
        | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFF0}'..='\u{FFF8}' | '\u{1BCA0}'..='\u{1BCA3}'
        | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

/// A player. It names their folder, and so follows the rules of an [`Id`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Id", into = "String")]
pub struct PlayerId(ArrayString<32>);

impl PlayerId {
    /// The first player of any machine, for as long as they have no name.
    pub fn unnamed() -> Self {
        Self(ArrayString::from("unnamed").unwrap_or_default())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<Id> for PlayerId {
    fn from(id: Id) -> Self {
        Self(ArrayString::from(id.as_str()).unwrap_or_default())
    }
}

impl From<PlayerId> for String {
    fn from(id: PlayerId) -> Self {
        id.as_str().into()
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folded(text: &str) -> String {
        Name::parse(text).unwrap().folded()
    }

    #[test]
    fn names_that_look_alike_match_and_long_ones_stay_apart() {
        for text in [
            "Cafe\u{301}",
            "CAF\u{c9}",
            "caf\u{e9}\u{200b}",
            "Ｃａｆé",
            " Ca\u{ad}fé ",
            "Cafe\u{200d}\u{301}",
        ] {
            assert_eq!(folded(text), "café", "{text:?}");
        }
        assert_eq!(folded("ｶﾞｸ"), folded("ガク"));
        assert_eq!(folded("Strauß  Jr"), folded("STRAUSS JR"));
        assert_ne!(folded("Northwestern A"), folded("Northwestern B"));
    }

    #[test]
    fn a_name_that_shows_nothing_or_is_too_long_is_refused() {
        let cause = |text: &str| Name::parse(text).unwrap_err().id;
        for text in [
            "",
            " ",
            "\u{200b}",
            "\u{3164}",
            "\u{2800}\u{3000}",
            "\u{301}",
            "\x07",
        ] {
            assert_eq!(cause(text), "player-name-empty", "{text:?}");
        }
        for text in [
            "a".repeat(33),
            "東".repeat(17),
            format!("e{}", "\u{301}".repeat(999)),
        ] {
            assert_eq!(cause(&text), "player-name-long");
        }
        let longest = Name::parse(&"東".repeat(16)).unwrap();
        assert_eq!(longest.numbered(2).as_str(), "東".repeat(15) + " 2");
    }
}
