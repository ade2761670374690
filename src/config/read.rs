//! Reads the config file, forgiving spelling and naming the line of whatever is wrong.

use std::collections::HashMap;

use toml_edit::{Document, Item, TableLike, TomlError, Value};

use super::schema::{Section, fold, nearest};
use super::{Config, KEYS, at_line, line_at};
use crate::config::keymap::{Action, Key};
use crate::model::message::{Message, excerpt, msg};
use crate::model::record::Values;

const MOST_WARNINGS: usize = 20;

/// A key of the file, with its value.
struct Entry<'a> {
    name: &'a str,
    offset: usize,
    item: &'a Item,
}

struct Reader<'a> {
    config: &'a mut Config,
    text: &'a str,
}

pub fn apply(config: &mut Config, text: &str) -> Result<(), Message> {
    let mut reader = Reader { config, text };
    let document = Document::parse(text).map_err(|error| reader.syntax(&error))?;
    let mut tables: HashMap<&str, Vec<Entry>> = HashMap::new();
    let sections: Vec<_> = reader
        .config
        .tables
        .iter()
        .map(|table| table.section)
        .collect();
    let names = || sections.iter().map(|section| section.name).chain([KEYS]);
    for entry in entries(document.as_table()) {
        let folded = table_name(entry.name);
        match (
            names().find(|&name| name == folded),
            entry.item.as_table_like(),
        ) {
            (Some(name), Some(table)) => tables.entry(name).or_default().extend(entries(table)),
            (Some(name), None) => {
                return Err(reader.at(entry.offset, msg!("config-not-a-table", table = name)));
            }
            (None, table) => {
                match sections
                    .iter()
                    .find(|section| table.is_none() && section.field(&folded).is_some())
                {
                    Some(home) => reader.warn(
                        &entry,
                        msg!("config-misplaced", key = entry.name, table = home.name),
                    ),
                    None => reader.unknown(&entry, names()),
                }
            }
        }
    }
    for (index, section) in sections.iter().enumerate() {
        if let Some(entries) = tables.get(section.name) {
            reader.config.tables[index].values = reader.table(section, entries)?;
        }
    }
    tables
        .get(KEYS)
        .map_or(Ok(()), |entries| reader.keys(entries))
}

/// The usual name of a table, however it was spelt.
pub fn table_name(written: &str) -> String {
    fold(written).replace('&', "and")
}

fn entries<'a>(table: &'a dyn TableLike) -> Vec<Entry<'a>> {
    let offset = |name| {
        table
            .key(name)
            .and_then(toml_edit::Key::span)
            .map_or(0, |span| span.start)
    };
    table
        .iter()
        .map(|(name, item)| Entry {
            name,
            offset: offset(name),
            item,
        })
        .collect()
}

impl Reader<'_> {
    fn table(&mut self, section: &'static Section, entries: &[Entry]) -> Result<Values, Message> {
        let (mut base, mut given, mut seen) = (section.defaults(), Values::new(), HashMap::new());
        let preset = (!section.presets.is_empty()).then_some("preset");
        for entry in entries {
            let folded = fold(entry.name);
            let field = section.field(&folded);
            let Some(key) = field
                .map(|field| field.key)
                .or(preset.filter(|&preset| preset == folded))
            else {
                let aliases = section
                    .fields
                    .iter()
                    .flat_map(|field| field.aliases.iter().chain([&field.key]));
                self.unknown(entry, aliases.copied().chain(preset));
                continue;
            };
            self.once(&mut seen, key, entry)?;
            let text = self.scalar(entry.item);
            let located = |problem| self.at(entry.offset, problem);
            match field {
                Some(field) => drop(given.insert(key.into(), field.parse(&text).map_err(located)?)),
                None => base = section.with(&base, section.preset(&text).map_err(located)?),
            }
            self.config
                .lines
                .insert((section.name, key), line_at(self.text, entry.offset));
        }
        base.extend(given);
        section.check(&base).map_err(|refusal| {
            // A default can be out of range only through another key, so the last one is blamed.
            let blamed = seen.get(refusal.key).copied().or(entries.last());
            self.at(blamed.map_or(0, |entry| entry.offset), refusal.message)
        })?;
        Ok(base)
    }

    fn keys(&mut self, entries: &[Entry]) -> Result<(), Message> {
        let (mut given, mut seen) = (Vec::new(), HashMap::new());
        for entry in entries {
            let Some(action) = Action::named(&fold(entry.name)) else {
                self.unknown(entry, Action::ALL.iter().map(|action| action.name()));
                continue;
            };
            self.once(&mut seen, action.name(), entry)?;
            let names = match entry.item.as_array() {
                Some(list) => list
                    .iter()
                    .map(|value| self.scalar(&Item::Value(value.clone())))
                    .collect(),
                None => vec![self.scalar(entry.item)],
            };
            let parse = |name: &String| {
                let problem = || {
                    msg!(
                        "bad-value",
                        key = action.name(),
                        value = excerpt(name),
                        allowed = msg!("allowed-key")
                    )
                };
                Key::named(name).ok_or_else(|| self.at(entry.offset, problem()))
            };
            given.push((
                action,
                names.iter().map(parse).collect::<Result<Vec<_>, _>>()?,
            ));
        }
        let at = |reader: &Self, action: Action, problem| {
            reader.at(
                seen.get(action.name()).map_or(0, |entry| entry.offset),
                problem,
            )
        };
        match self.config.keymap.rebind(given) {
            Err(clash) => Err(at(self, clash.action, clash.message("key-clash"))),
            Ok(displaced) => {
                let warnings: Vec<_> = displaced
                    .iter()
                    .map(|c| at(self, c.action, c.message("key-displaced")))
                    .collect();
                self.config.warnings.extend(warnings);
                Ok(())
            }
        }
    }

    fn once<'e>(
        &self,
        seen: &mut HashMap<&str, &'e Entry<'e>>,
        key: &'static str,
        entry: &'e Entry<'e>,
    ) -> Result<(), Message> {
        match seen.insert(key, entry) {
            Some(first) => Err(self.at(
                entry.offset,
                msg!("config-twice", first = first.name, second = entry.name),
            )),
            None => Ok(()),
        }
    }

    /// A value as text, whether or not it was quoted.
    fn scalar(&self, item: &Item) -> String {
        match item.as_value() {
            Some(Value::String(text)) => text.value().clone(),
            Some(Value::Integer(number)) => number.value().to_string(),
            _ => item
                .span()
                .and_then(|span| self.text.get(span))
                .unwrap_or(item.type_name())
                .into(),
        }
    }

    fn unknown<'n>(&mut self, entry: &Entry, known: impl Iterator<Item = &'n str>) {
        if self.config.warnings.len() < MOST_WARNINGS {
            let key = excerpt(entry.name);
            self.warn(
                entry,
                match nearest(entry.name, known) {
                    Some(nearest) => msg!("config-unknown-near", key = key, nearest = nearest),
                    None => msg!("config-unknown", key = key),
                },
            );
        }
    }

    fn warn(&mut self, entry: &Entry, problem: Message) {
        if self.config.warnings.len() < MOST_WARNINGS {
            self.config.warnings.push(self.at(entry.offset, problem));
        }
    }

    fn syntax(&self, error: &TomlError) -> Message {
        let offset = error.span().map_or(0, |span| span.start);
        let line = self
            .text
            .lines()
            .nth(line_at(self.text, offset) - 1)
            .unwrap_or_default()
            .trim_ascii();
        let bare = line
            .split_once('=')
            .map(|(key, rest)| (key.trim(), rest.split('#').next().unwrap_or(rest).trim()));
        let is_lookalike = |symbol: &char| {
            !symbol.is_ascii() && (symbol.is_whitespace() || "＝［］＂".contains(*symbol))
        };
        let lookalike = line
            .chars()
            .take_while(|&symbol| symbol != '#')
            .find(is_lookalike);
        let problem = match bare.map(|(key, value)| (key, value.trim_matches(['“', '”', '‘', '’'])))
        {
            _ if let Some(symbol) = lookalike => {
                msg!(
                    "config-lookalike",
                    code = format!("U+{:04X}", u32::from(symbol)),
                    text = excerpt(line)
                )
            }
            Some((key, word))
                if !word.starts_with(['"', '\'', '[', '{'])
                    && word.parse::<Value>().is_err()
                    && !word.is_empty() =>
            {
                msg!("config-unquoted", key = excerpt(key), word = excerpt(word))
            }
            _ => msg!(
                "config-syntax",
                text = excerpt(line),
                detail = excerpt(error.message())
            ),
        };
        self.at(offset, problem)
    }

    fn at(&self, offset: usize, problem: Message) -> Message {
        at_line(&self.config.path, line_at(self.text, offset), problem)
    }
}
