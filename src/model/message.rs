//! Something to tell the player, before it is put into a language.

use std::borrow::Cow;
use std::io;
use std::path::Path;

/// The id of a text in `assets/locales`, with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(i64),
    Text(String),
    Message(Message),
    Chip(Chip),
}

/// A mark on the board, as a sentence shows it: the same sign in the same style.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub face: String,
    /// The key of its style in the themes.
    pub role: &'static str,
    /// What stands in its place where there is no board, as in a command's output.
    pub words: Message,
}

/// `msg!("id", name = value, ...)`
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::model::message::Message {
            id: $id.into(),
            args: vec![$((stringify!($name), $crate::model::message::Arg::from($value))),*],
        }
    };
}
pub(crate) use msg;

macro_rules! arg_from {
    ($($kind:ty),* => |$value:ident| $arg:expr) => {
        $(impl From<$kind> for Arg {
            fn from($value: $kind) -> Self {
                $arg
            }
        })*
    };
}

arg_from!(u8, u16, u32, i32 => |number| Self::Number(number.into()));
arg_from!(i64 => |number| Self::Number(number));
arg_from!(u64, usize => |number| Self::Number(number.try_into().unwrap_or(i64::MAX)));
arg_from!(String, &String, &str, char, &io::Error => |text| Self::Text(text.to_string()));
arg_from!(&Path => |path| Self::Text(path.display().to_string()));
arg_from!(Message => |message| Self::Message(message));
arg_from!(Chip => |chip| Self::Chip(chip));

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        msg!(id)
    }
}

/// Cuts off as much of a user's input as a message should quote.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 80;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// Whether a character would steer a terminal, or reorder the text around it.
pub fn is_steering(symbol: char) -> bool {
    let is_bidi_control = matches!(symbol, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || is_bidi_control || matches!(symbol, '\u{2028}' | '\u{2029}')
}

/// Text from outside, made safe to show.
pub fn printable(text: &str) -> String {
    text.chars()
        .filter(|&symbol| !is_steering(symbol))
        .collect()
}

/// Makes text of several lines from outside safe to show.
pub fn printable_lines(text: &str) -> String {
    text.chars()
        .filter(|&symbol| symbol == '\n' || !is_steering(symbol))
        .collect()
}
