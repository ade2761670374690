//! Describes a table of settings once, for the config file, the options and the settings screen.

use serde::de::DeserializeOwned;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::model::message::{Message, excerpt, msg};
use crate::model::record::Values;

/// A lower maximum that the other settings impose, with the reason.
pub type Ceiling = fn(&Values) -> Option<(i64, Message)>;

pub enum Kind {
    Number {
        min: i64,
        max: i64,
        ceiling: Option<Ceiling>,
    },
    Switch,
    Choice(&'static [&'static str]),
    /// The name of a theme, which only the file system can check.
    Theme,
}

impl Kind {
    pub const fn number(min: i64, max: i64) -> Self {
        Self::Number {
            min,
            max,
            ceiling: None,
        }
    }
}

pub struct Field {
    pub key: &'static str,
    pub aliases: &'static [&'static str],
    pub kind: Kind,
    pub default: &'static str,
    /// For `--help`.
    pub about: &'static str,
}

/// A name for some values of a table.
pub struct Preset {
    pub name: &'static str,
    pub values: &'static [(&'static str, &'static str)],
}

pub struct Section {
    pub name: &'static str,
    pub fields: &'static [Field],
    pub presets: &'static [Preset],
}

/// A value that is not allowed.
#[derive(Debug)]
pub struct Refusal {
    pub key: &'static str,
    pub message: Message,
}

/// The form in which names are compared: without case or width, and with `_` for `-`.
pub fn fold(name: &str) -> String {
    let narrow = if name.is_ascii() {
        name.into()
    } else {
        name.nfkc().collect::<String>()
    };
    narrow.to_lowercase().trim().replace(['-', ' '], "_")
}

/// The nearest of `known` to a name that is none of them, if any is near.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = fold(&excerpt(name));
    let likeness = |other: &'a str| (strsim::jaro_winkler(&name, &fold(other)), other);
    known
        .into_iter()
        .map(likeness)
        .filter(|pair| pair.0 > 0.6)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|pair| pair.1)
}

impl Field {
    /// Reads a value of the right kind. Its range is checked by [`Section::check`].
    pub fn parse(&self, text: &str) -> Result<Value, Message> {
        let folded = fold(text);
        let value = match self.kind {
            Kind::Number { .. } => text
                .nfkc()
                .collect::<String>()
                .trim()
                .parse::<i64>()
                .ok()
                .map(Value::from),
            Kind::Switch => folded.parse::<bool>().ok().map(Value::from),
            Kind::Choice(names) => names
                .iter()
                .find(|name| fold(name) == folded)
                .map(|&name| name.into()),
            Kind::Theme => Some(crate::ui::theme::canonical_name(text).into()),
        };
        value.ok_or_else(|| self.refuse(text, self.allowed(None)))
    }

    /// The lowest and highest that a number may be, given the rest of its table.
    pub fn range(&self, values: &Values) -> Option<(i64, i64)> {
        let Kind::Number { min, max, ceiling } = self.kind else {
            return None;
        };
        Some((
            min,
            ceiling
                .and_then(|ceiling| ceiling(values))
                .map_or(max, |lower| lower.0),
        ))
    }

    fn allowed(&self, values: Option<&Values>) -> Message {
        match self.kind {
            Kind::Number { min, max, ceiling } => {
                match ceiling.zip(values).and_then(|(ceiling, all)| ceiling(all)) {
                    Some((max, reason)) => msg!(
                        "allowed-number-because",
                        min = min,
                        max = max,
                        reason = reason
                    ),
                    None => msg!("allowed-number", min = min, max = max),
                }
            }
            Kind::Switch => one_of(["true", "false"]),
            Kind::Choice(names) => one_of(names.iter().copied()),
            Kind::Theme => msg!("allowed-name"),
        }
    }

    fn refuse(&self, text: &str, allowed: Message) -> Message {
        msg!(
            "bad-value",
            key = self.key,
            value = excerpt(text),
            allowed = allowed
        )
    }

    fn check(&self, values: &Values) -> Result<(), Refusal> {
        let text = values.get(self.key).map(plain).unwrap_or_default();
        let refusal = |message| Refusal {
            key: self.key,
            message,
        };
        let number = self.parse(&text).map_err(refusal)?.as_i64();
        match number.zip(self.range(values)) {
            Some((number, (min, max))) if !(min..=max).contains(&number) => {
                Err(refusal(self.refuse(&text, self.allowed(Some(values)))))
            }
            _ => Ok(()),
        }
    }
}

pub fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> Message {
    msg!(
        "allowed-choice",
        names = names.into_iter().collect::<Vec<_>>().join(", ")
    )
}

/// A value as a person would type it.
pub fn plain(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

impl Section {
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields
            .iter()
            .find(|field| field.key == name || field.aliases.contains(&name))
    }

    pub fn defaults(&self) -> Values {
        let default = |field: &Field| Some((field.key.into(), field.parse(field.default).ok()?));
        self.fields.iter().filter_map(default).collect()
    }

    pub fn preset(&self, name: &str) -> Result<&'static Preset, Message> {
        self.presets
            .iter()
            .find(|preset| preset.name == fold(name))
            .ok_or_else(|| {
                let allowed = one_of(self.presets.iter().map(|preset| preset.name));
                msg!(
                    "bad-value",
                    key = "preset",
                    value = excerpt(name),
                    allowed = allowed
                )
            })
    }

    /// `values` with those of a preset in their place.
    pub fn with(&self, values: &Values, preset: &Preset) -> Values {
        let parse =
            |&(key, text): &(&str, &str)| Some((key.into(), self.field(key)?.parse(text).ok()?));
        values
            .clone()
            .into_iter()
            .chain(preset.values.iter().filter_map(parse))
            .collect()
    }

    /// Fields with a ceiling come last, since it is worked out from the others.
    pub fn check(&self, values: &Values) -> Result<(), Refusal> {
        let dependent = |field: &&Field| {
            matches!(
                field.kind,
                Kind::Number {
                    ceiling: Some(_),
                    ..
                }
            )
        };
        let (late, early): (Vec<_>, Vec<_>) = self.fields.iter().partition(dependent);
        early
            .into_iter()
            .chain(late)
            .try_for_each(|field| field.check(values))
    }

    /// Checked values as the struct with the same fields. Missing ones get their defaults.
    pub fn typed<T: DeserializeOwned>(&self, values: &Values) -> Result<T, Message> {
        let all: Values = self.defaults().into_iter().chain(values.clone()).collect();
        self.check(&all).map_err(|refusal| refusal.message)?;
        serde_json::from_value(all.into())
            .map_err(|error| msg!("verbatim", text = excerpt(&error.to_string())))
    }
}
