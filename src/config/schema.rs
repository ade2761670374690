//! Describes a struct of settings once, for the config file, the options and the settings screen.

use std::fmt;
use std::ops::RangeInclusive;

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::names::{bad_value, canonical_theme, fold, one_of};
use crate::model::message::{Message, msg};

/// One table of the config file, as a struct. Its `Default` is what an empty table gives.
///
/// ```ignore
/// impl Settings for NimSettings {
///     const TABLE: &str = "nim";
///
///     fn fields(&mut self) -> Vec<Field<'_>> {
///         vec![Field::number("sticks", &mut self.sticks, 1..=40).about("Sticks, 1 to 40")]
///     }
/// }
/// ```
pub trait Settings: Clone + Default + fmt::Debug + Send + Sync + 'static {
    /// The table's name in the config file.
    const TABLE: &str;
    /// What `preset = "..."` and `--preset` choose from.
    const PRESETS: &[Preset<Self>] = &[];

    /// Each setting with the variable that holds it, in the order of the settings screen. Called
    /// afresh for every read and write, so a ceiling may be worked out from the other values.
    fn fields(&mut self) -> Vec<Field<'_>>;

    /// Why values that are each allowed do not go together. Asked after every change.
    fn conflict(&self) -> Option<Refusal> {
        None
    }

    /// Settles a conflict that a change on the settings screen has made. The changed value stays, and
    /// the others give way.
    fn resolve_conflict(&mut self, _changed_key: &str) {}

    /// What to write in place of an entry with an unknown key or a bad value, if it is plain what
    /// was meant. The key is [folded](fold).
    fn advice(&self, _key: &str, _text: &str) -> Option<Message> {
        None
    }

    /// A setting that the others leave without effect, and why. Asked by `config check`.
    fn without_effect(&self) -> Option<Refusal> {
        None
    }
}

/// A value that is not allowed.
#[derive(Debug)]
pub struct Refusal {
    pub key: &'static str,
    pub message: Message,
}

/// [Advice](Settings::advice) for a size in one entry, such as `size = "20x12"`, where each of the
/// `sides` has a key of its own.
pub fn advise_on_size(key: &str, text: &str, sides: [&str; 2]) -> Option<Message> {
    let folded = fold(text);
    let digits = folded.split(|symbol: char| !symbol.is_ascii_digit());
    let numbers: Vec<u32> = digits.filter_map(|number| number.parse().ok()).collect();
    let is_size = matches!(key, "size" | "board" | "board_size" | "grid" | "dimensions");
    let is_pair = is_size || (sides.contains(&key) && folded.contains(['x', '×']));
    let [first, second] = match numbers[..] {
        [first, second, ..] if is_pair => [first, second],
        [side] if is_size => [side, side],
        _ if is_size => return Some(msg!("advice-sides", first = sides[0], second = sides[1])),
        _ => return None,
    };
    let first = format!("{} = {first}", sides[0]);
    let second = format!("{} = {second}", sides[1]);
    Some(msg!("advice-sides", first = first, second = second))
}

/// A name for some values of a table.
pub struct Preset<S> {
    pub name: &'static str,
    pub apply: fn(&mut S),
}

impl<S> Preset<S> {
    /// `settings`, with this preset's values in place of theirs.
    pub fn over(&self, mut settings: S) -> S {
        (self.apply)(&mut settings);
        settings
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    Switch(bool),
    Name(String),
}

/// A value displays as a person would type it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Switch(is_on) => is_on.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Kind {
    Number {
        range: RangeInclusive<i64>,
        ceiling: Option<Ceiling>,
    },
    Switch,
    Choice(Vec<&'static str>),
    /// The name of a theme, which only the file system can check.
    Theme,
}

/// A lower maximum that the other settings impose.
#[derive(Clone, Debug)]
pub struct Ceiling {
    pub most: i64,
    pub reason: Message,
}

/// One setting as it stands, with all that is needed to show it and to read it.
#[derive(Clone, Debug)]
pub struct Setting {
    pub key: &'static str,
    pub aliases: &'static [&'static str],
    /// What the setting does, for `--help`.
    pub about: &'static str,
    pub kind: Kind,
    pub value: Value,
}

impl Setting {
    /// Whether a [folded](fold) name is its key or one of its aliases.
    pub fn is_called(&self, name: &str) -> bool {
        self.key == name || self.aliases.contains(&name)
    }

    /// Reads a value of the right kind, which may yet be out of range.
    pub fn parse(&self, text: &str) -> Result<Value, Message> {
        let folded = fold(text);
        let value = match &self.kind {
            Kind::Number { .. } => {
                let narrow: String = text.nfkc().collect();
                narrow.trim().parse().ok().map(Value::Number)
            }
            Kind::Switch => folded.parse().ok().map(Value::Switch),
            Kind::Choice(names) => {
                let name = names.iter().find(|name| fold(name) == folded);
                name.map(|&name| Value::Name(name.into()))
            }
            Kind::Theme => Some(Value::Name(canonical_theme(text).into())),
        };
        value.ok_or_else(|| self.refuse(text))
    }

    /// What a number may be, given the rest of its table.
    pub fn range(&self) -> Option<RangeInclusive<i64>> {
        let Kind::Number { range, ceiling } = &self.kind else {
            return None;
        };
        let most = ceiling.as_ref().map_or(*range.end(), |lower| lower.most);
        Some(*range.start()..=most)
    }

    /// Whether some values of the other settings would allow this one.
    pub fn could_be(&self, value: &Value) -> bool {
        match (&self.kind, value) {
            (Kind::Number { range, .. }, Value::Number(number)) => range.contains(number),
            _ => true,
        }
    }

    /// The allowed value that is nearest to `value`.
    pub fn nearest_to(&self, value: Value) -> Value {
        match (self.range(), value) {
            (Some(range), Value::Number(number)) => {
                Value::Number(number.clamp(*range.start(), *range.end()))
            }
            (_, value) => value,
        }
    }

    /// Says that `text` is not allowed, and what is.
    pub fn refuse(&self, text: &str) -> Message {
        let allowed = match &self.kind {
            Kind::Number {
                range,
                ceiling: Some(ceiling),
            } => msg!(
                "allowed-number-because",
                min = *range.start(),
                max = ceiling.most,
                reason = ceiling.reason.clone()
            ),
            Kind::Number { range, .. } => {
                msg!("allowed-number", min = *range.start(), max = *range.end())
            }
            Kind::Switch => one_of(["true", "false"]),
            Kind::Choice(names) => one_of(names.iter().copied()),
            Kind::Theme => msg!("allowed-name"),
        };
        bad_value(self.key, text, allowed)
    }
}

/// A setting, tied to the variable that holds it.
pub struct Field<'a> {
    pub(super) setting: Setting,
    /// Ignores a value of another kind.
    pub(super) assign: Box<dyn FnOnce(Value) + 'a>,
}

impl<'a> Field<'a> {
    pub fn number<N>(key: &'static str, variable: &'a mut N, range: RangeInclusive<N>) -> Self
    where
        N: Copy + Into<i64> + TryFrom<i64>,
    {
        let kind = Kind::Number {
            range: (*range.start()).into()..=(*range.end()).into(),
            ceiling: None,
        };
        Self::new(key, kind, Value::Number((*variable).into()), |value| {
            if let Value::Number(number) = value
                && let Ok(number) = number.try_into()
            {
                *variable = number;
            }
        })
    }

    pub fn switch(key: &'static str, variable: &'a mut bool) -> Self {
        Self::new(key, Kind::Switch, Value::Switch(*variable), |value| {
            if let Value::Switch(is_on) = value {
                *variable = is_on;
            }
        })
    }

    /// A field that holds one of an enum's values, by the names that strum gives them.
    pub fn choice<E>(key: &'static str, variable: &'a mut E) -> Self
    where
        E: Copy + VariantArray + Into<&'static str>,
    {
        let value_of = |choice: E| Value::Name(choice.into().into());
        let names = E::VARIANTS.iter().map(|&choice| choice.into()).collect();
        Self::new(
            key,
            Kind::Choice(names),
            value_of(*variable),
            move |value| {
                let chosen = E::VARIANTS
                    .iter()
                    .find(|&&choice| value_of(choice) == value);
                *variable = chosen.copied().unwrap_or(*variable);
            },
        )
    }

    pub fn theme(key: &'static str, variable: &'a mut String) -> Self {
        Self::new(key, Kind::Theme, Value::Name(variable.clone()), |value| {
            if let Value::Name(name) = value {
                *variable = name;
            }
        })
    }

    /// Other names for its key, in the config file and as options.
    pub fn aliases(mut self, aliases: &'static [&'static str]) -> Self {
        self.setting.aliases = aliases;
        self
    }

    /// Sets the field's line in `--help`.
    pub fn about(mut self, about: &'static str) -> Self {
        self.setting.about = about;
        self
    }

    /// Lowers the maximum of a number.
    pub fn ceiling(mut self, lower: Option<Ceiling>) -> Self {
        if let Kind::Number { ceiling, .. } = &mut self.setting.kind {
            *ceiling = lower;
        }
        self
    }

    fn new(key: &'static str, kind: Kind, value: Value, assign: impl FnOnce(Value) + 'a) -> Self {
        let setting = Setting {
            key,
            aliases: &[],
            about: "",
            kind,
            value,
        };
        let assign = Box::new(assign);
        Self { setting, assign }
    }
}
