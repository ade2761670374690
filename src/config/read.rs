//! Reads the config file, forgiving spelling and naming the line of whatever is wrong.

use std::collections::HashMap;
use std::path::Path;

use itertools::Itertools;
use toml_edit::{Document, Item, TableLike, Value};

use super::file::{at_line, line_at, read_named, read_text};
use super::in_force::{Config, KEYS};
use super::keymap::{Action, Key};
use super::names::{bad_value, fold, nearest};
use super::schema::Refusal;
use super::syntax;
use super::table::{Given, Table};
use crate::model::message::{Message, excerpt, msg};

const MOST_WARNINGS: usize = 20;
pub const PRESET: &str = "preset";

/// A key of the file, with its value.
struct Entry<'a> {
    name: &'a str,
    offset: usize,
    item: &'a Item,
}

/// The entry that gave each setting, by the setting's first name.
type Seen<'a> = HashMap<&'static str, &'a Entry<'a>>;

struct Reader<'a> {
    config: Config,
    text: &'a str,
}

/// `games` are the default settings of each game. A missing file changes none of them.
pub fn load(path: &Path, games: &[Table]) -> Result<Config, Message> {
    let defaults = Config::defaults(path, games);
    match read_text(path)? {
        Some(text) => parse(defaults, &text),
        None => Ok(defaults),
    }
}

/// Loads the file that `--config` names, which must exist.
pub fn load_named(path: &Path, games: &[Table]) -> Result<Config, Message> {
    parse(Config::defaults(path, games), &read_named(path)?)
}

pub fn parse(defaults: Config, text: &str) -> Result<Config, Message> {
    match Document::parse(text) {
        Ok(document) => read(defaults, &document),
        Err(error) => Err(syntax::diagnose(&defaults, text, &error, read)),
    }
}

fn read(defaults: Config, document: &Document<&str>) -> Result<Config, Message> {
    let tables = defaults.tables.clone();
    let mut reader = Reader {
        config: defaults,
        text: document.raw(),
    };
    let by_table = reader.entries_by_table(document.as_table(), &tables)?;
    for (index, table) in tables.into_iter().enumerate() {
        if let Some(entries) = by_table.get(table.name()) {
            reader.config.tables[index] = reader.read_table(table, entries)?;
        }
    }
    if let Some(entries) = by_table.get(KEYS) {
        reader.read_keys(entries)?;
    }
    Ok(reader.config)
}

/// The usual name of a table, however it was spelt.
pub fn table_name(written: &str) -> String {
    fold(written).replace('&', "and")
}

fn entries<'a>(table: &'a dyn TableLike) -> Vec<Entry<'a>> {
    let entry = |(name, item)| {
        let span = table.key(name).and_then(toml_edit::Key::span);
        let offset = span.map_or(0, |span| span.start);
        Entry { name, offset, item }
    };
    table.iter().map(entry).collect()
}

impl Reader<'_> {
    /// A table may stand under several spellings, and its parts are put together.
    fn entries_by_table<'d>(
        &mut self,
        document: &'d dyn TableLike,
        tables: &[Table],
    ) -> Result<HashMap<&'static str, Vec<Entry<'d>>>, Message> {
        let names: Vec<_> = tables.iter().map(Table::name).chain([KEYS]).collect();
        let mut by_table: HashMap<_, Vec<_>> = HashMap::new();
        for entry in entries(document) {
            let folded = table_name(entry.name);
            let known_name = names.iter().find(|&&name| name == folded);
            match (known_name, entry.item.as_table_like()) {
                (Some(&name), Some(part)) => {
                    by_table.entry(name).or_default().extend(entries(part));
                }
                (Some(&name), None) => {
                    return Err(self.at(entry.offset, msg!("config-not-a-table", table = name)));
                }
                (None, None) if let Some(problem) = self.misplaced(&entry) => {
                    self.warn(&entry, problem);
                }
                (None, _) => self.warn_of_unknown(&entry, names.iter().copied()),
            }
        }
        Ok(by_table)
    }

    fn read_table(&mut self, mut table: Table, entries: &[Entry]) -> Result<Table, Message> {
        let settings = table.settings();
        let preset_key = (!table.preset_names().is_empty()).then_some(PRESET);
        let mut values = Vec::new();
        let mut unknown = Vec::new();
        let mut seen = Seen::new();
        for entry in entries {
            let name = fold(entry.name);
            let text = self.scalar(entry.item);
            if let Some(setting) = settings.iter().find(|setting| setting.is_called(&name)) {
                let key = setting.key;
                self.see_once(&mut seen, key, entry)?;
                values.push(Given { key, text });
            } else if preset_key == Some(&name) {
                self.see_once(&mut seen, PRESET, entry)?;
                let preset = table.with_preset(&text);
                table = preset.map_err(|problem| self.at(entry.offset, problem))?;
            } else {
                unknown.push(entry);
            }
        }
        if let Some(entry) = seen.get("theme") {
            self.config.theme_line = Some(line_at(self.text, entry.offset));
        }
        let given = table.with_given(&values);
        let table = given.map_err(|refusal| self.blame(refusal, &table, &values, &seen))?;
        for entry in unknown.into_iter().take(MOST_WARNINGS) {
            let advice = table.advice(&fold(entry.name), &self.scalar(entry.item));
            let advised =
                advice.map(|it| msg!("config-unknown-advice", key = entry.name, advice = it));
            if let Some(problem) = advised.or_else(|| self.misplaced(entry)) {
                self.warn(entry, problem);
                continue;
            }
            let known = settings
                .iter()
                .flat_map(|setting| setting.aliases.iter().chain([&setting.key]));
            self.warn_of_unknown(entry, known.copied().chain(preset_key));
        }
        self.warn_of_no_effect(&table, &seen);
        Ok(table)
    }

    /// A setting that the file does not give can be refused only because of one that it does. The
    /// last of those that have a part in the refusal is then blamed.
    fn blame(&self, refusal: Refusal, base: &Table, values: &[Given], seen: &Seen) -> Message {
        if let Some(entry) = seen.get(refusal.key) {
            return self.at(entry.offset, refusal.message);
        }
        let has_a_part = |given: &&Given| {
            let others = values.iter().filter(|other| other.key != given.key);
            let without = base.with_given(&others.cloned().collect_vec());
            !without.is_err_and(|other| other.message == refusal.message)
        };
        let cause = values.iter().rfind(has_a_part);
        let Some((cause, entry)) = cause.and_then(|it| Some((it, seen.get(it.key)?))) else {
            return self.at(0, refusal.message);
        };
        let line = excerpt(&format!("{} = {}", entry.name, cause.text));
        let problem = msg!(
            "config-needs-line",
            line = line,
            key = refusal.key,
            problem = refusal.message
        );
        self.at(entry.offset, problem)
    }

    fn warn_of_no_effect(&mut self, table: &Table, seen: &Seen) {
        if let Some(entry) = seen.get(PRESET) {
            let keys = table.preset_keys();
            let beside: Option<Vec<_>> = keys.iter().map(|key| Some(seen.get(key)?.name)).collect();
            let preset = table.with_preset(&self.scalar(entry.item));
            if let Some(names) = beside
                && preset.as_ref() != Ok(table)
            {
                self.config
                    .overridden_presets
                    .push(line_at(self.text, entry.offset));
                self.warn(
                    entry,
                    msg!("config-preset-overridden", keys = names.join(", ")),
                );
            }
        }
        if let Some(dormant) = table.without_effect()
            && let Some(entry) = seen.get(dormant.key)
        {
            self.config
                .dormant
                .push(self.at(entry.offset, dormant.message));
        }
    }

    /// Names the tables that an entry would belong in, if there are any.
    fn misplaced(&self, entry: &Entry) -> Option<Message> {
        if self.config.warnings.len() >= MOST_WARNINGS {
            return None;
        }
        let (name, text) = (fold(entry.name), self.scalar(entry.item));
        let has_key = |table: &&Table| {
            table.setting(&name).is_some()
                || (name == PRESET && table.with_preset(&text).is_ok())
                || table.advice(&name, &text).is_some()
        };
        let tables = self.config.tables.iter().filter(has_key).map(Table::name);
        let homes = tables.chain(Action::named(&name).map(|_| KEYS));
        let homes = homes.map(|home| msg!("verbatim", text = format!("[{home}]")));
        let homes =
            homes.reduce(|first, second| msg!("config-either", first = first, second = second))?;
        Some(msg!("config-misplaced", key = entry.name, tables = homes))
    }

    fn read_keys(&mut self, entries: &[Entry]) -> Result<(), Message> {
        let mut bindings = Vec::new();
        let mut seen = Seen::new();
        for entry in entries {
            match Action::named(&fold(entry.name)) {
                Some(action) => {
                    self.see_once(&mut seen, action.name(), entry)?;
                    bindings.push((action, self.keys_of(action, entry)?));
                }
                None if let Some(problem) = self.misplaced(entry) => self.warn(entry, problem),
                None => self.warn_of_unknown(entry, Action::ALL.iter().map(|known| known.name())),
            }
        }
        let offset_of = |action: Action| seen.get(action.name()).map_or(0, |entry| entry.offset);
        let displaced = self.config.keymap.rebind(bindings);
        let displaced = displaced
            .map_err(|clash| self.at(offset_of(clash.action), clash.message("key-clash")))?;
        for clash in displaced {
            let warning = self.at(offset_of(clash.action), clash.message("key-displaced"));
            self.config.warnings.push(warning);
        }
        Ok(())
    }

    /// An entry holds a key, or a list of keys.
    fn keys_of(&self, action: Action, entry: &Entry) -> Result<Vec<Key>, Message> {
        let items = match entry.item.as_array() {
            Some(list) => list.iter().cloned().map(Item::Value).collect(),
            None => vec![entry.item.clone()],
        };
        let key = |item: &Item| {
            let name = self.scalar(item);
            let problem = || bad_value(action.name(), &name, msg!("allowed-key"));
            Key::named(&name).ok_or_else(|| self.at(entry.offset, problem()))
        };
        items.iter().map(key).collect()
    }

    fn see_once<'e>(
        &self,
        seen: &mut Seen<'e>,
        key: &'static str,
        entry: &'e Entry<'e>,
    ) -> Result<(), Message> {
        let Some(first) = seen.insert(key, entry) else {
            return Ok(());
        };
        let problem = msg!("config-twice", first = first.name, second = entry.name);
        Err(self.at(entry.offset, problem))
    }

    /// A value as text, whether or not it was quoted.
    fn scalar(&self, item: &Item) -> String {
        match item.as_value() {
            Some(Value::String(text)) => text.value().clone(),
            Some(Value::Integer(number)) => number.value().to_string(),
            _ => {
                let written = item.span().and_then(|span| self.text.get(span));
                written.unwrap_or(item.type_name()).into()
            }
        }
    }

    fn warn_of_unknown<'n>(&mut self, entry: &Entry, known: impl Iterator<Item = &'n str>) {
        // Finding the nearest name is slow, and a file may have a hundred thousand keys.
        if self.config.warnings.len() >= MOST_WARNINGS {
            return;
        }
        let key = excerpt(entry.name);
        let problem = match nearest(entry.name, known) {
            Some(nearest) => msg!("config-unknown-near", key = key, nearest = nearest),
            None => msg!("config-unknown", key = key),
        };
        self.warn(entry, problem);
    }

    fn warn(&mut self, entry: &Entry, problem: Message) {
        if self.config.warnings.len() < MOST_WARNINGS {
            self.config.warnings.push(self.at(entry.offset, problem));
        }
    }

    fn at(&self, offset: usize, problem: Message) -> Message {
        at_line(&self.config.path, line_at(self.text, offset), problem)
    }
}
