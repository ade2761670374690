//! Names the likely cause when a config is not TOML. For a word without quotes it gives a line to
//! write, which it has first tried.

use itertools::Itertools;
use toml_edit::{Array, Document, TomlError, Value};

use super::file::{at_line, line_at};
use super::in_force::Config;
use super::keymap::Action;
use super::names::{BUILT_IN_THEMES, bad_value, fold, nearest, one_of};
use super::schema::{Kind, Setting};
use super::ui::UiSettings;
use crate::model::message::{Arg, Message, excerpt, msg};

/// Reads a document over some defaults.
pub type Read = fn(Config, &Document<&str>) -> Result<Config, Message>;

/// Says what is wrong with the line of `text` at which the parser gave `error`.
pub fn diagnose(defaults: &Config, text: &str, error: &TomlError, read: Read) -> Message {
    let number = line_at(text, error.span().map_or(0, |span| span.start));
    let line = text.lines().nth(number - 1).unwrap_or("").trim_ascii();
    let at = |problem| at_line(&defaults.path, number, problem);
    if let Some(symbol) = code(line).chars().find(|&symbol| is_lookalike(symbol)) {
        let code = format!("U+{:04X}", u32::from(symbol));
        return at(msg!("config-lookalike", code = code, text = excerpt(line)));
    }
    if let Some(first) = first_stands_at(text, number) {
        let name = code(line).split('=').next().unwrap_or(line).trim();
        return at(msg!("config-repeated", name = excerpt(name), first = first));
    }
    let trial = Trial {
        defaults,
        text,
        number,
        read,
    };
    let advice = Unquoted::in_line(line).and_then(|entry| trial.advise(&entry));
    advice.unwrap_or_else(|| {
        let detail = excerpt(error.message());
        at(msg!("config-syntax", text = excerpt(line), detail = detail))
    })
}

/// The line that a table's header, or a key of one table, first stands on, if line `number` repeats it.
fn first_stands_at(text: &str, number: usize) -> Option<usize> {
    let names = text
        .lines()
        .take(number)
        .map(|line| code(line).split('=').next().unwrap_or(line).trim());
    let mut above: Vec<_> = names.collect();
    let name = above.pop().filter(|name| !name.is_empty())?;
    let ends_the_search =
        |other: &&str| *other == name || (other.starts_with('[') && !name.starts_with('['));
    let index = above.iter().rposition(ends_the_search)?;
    (above[index] == name).then_some(index + 1)
}

/// A line without its comment.
fn code(line: &str) -> &str {
    line.split('#').next().unwrap_or(line)
}

/// A Japanese input method types these in place of TOML's own spaces and signs.
fn is_lookalike(symbol: char) -> bool {
    !symbol.is_ascii() && (symbol.is_whitespace() || "＝［］＂".contains(symbol))
}

/// An entry whose value is a word without quotes, or a list that has one.
struct Unquoted<'a> {
    /// The key of the inline table that it stands in.
    table: Option<&'a str>,
    key: &'a str,
    /// The value as it would be with its quotes.
    quoted: Value,
}

impl<'a> Unquoted<'a> {
    fn in_line(line: &'a str) -> Option<Self> {
        let (key, value) = code(line).split_once('=')?;
        let Some(entries) = between('{', value, '}') else {
            return Self::new(None, key, value);
        };
        let mut entries = entries.split(',').filter_map(|entry| entry.split_once('='));
        entries.find_map(|(inner, value)| Self::new(Some(key.trim()), inner, value))
    }

    fn new(table: Option<&'a str>, key: &'a str, value: &str) -> Option<Self> {
        let quoted = match between('[', value, ']') {
            Some(list) if list.split(',').any(|item| bare_word(item).is_some()) => {
                let item = |item: &str| bare_word(item).or_else(|| item.trim().parse().ok());
                Array::from_iter(list.split(',').filter_map(item)).into()
            }
            _ => bare_word(value)?,
        };
        let key = key.trim();
        Some(Self { table, key, quoted })
    }

    /// The entry with another value, as it can stand on a line of its own.
    fn line_with(&self, value: &Value) -> String {
        let key = self.table.into_iter().chain([self.key]).join(".");
        format!("{key} = {value}")
    }

    /// Values that might do in place of one that is refused. Tables share some keys, so not all
    /// of them fit.
    fn alternatives(&self, defaults: &Config) -> Vec<Value> {
        let name = fold(self.key.rsplit('.').next().unwrap_or(self.key));
        let word = self.quoted.as_str().unwrap_or_default();
        let mut values = Vec::new();
        for table in &defaults.tables {
            values.extend(
                table
                    .setting(&name)
                    .map(|setting| likeliest(&setting, word)),
            );
            if name == "preset" {
                let presets = table.preset_names();
                let preset = nearest(word, presets.clone()).or(presets.first().copied());
                values.extend(preset.map(Value::from));
            }
        }
        if let Some(action) = Action::named(&name) {
            let names = action.default_keys().into_iter().map(|key| key.to_string());
            values.push(Array::from_iter(names).into());
        }
        values
    }
}

fn between(open: char, text: &str, close: char) -> Option<&str> {
    text.trim().strip_prefix(open)?.strip_suffix(close)
}

/// The string that `text` would be with straight quotes, if it lacks them.
fn bare_word(text: &str) -> Option<Value> {
    let text = text.trim();
    let word = text.trim_matches(['“', '”', '‘', '’']);
    let is_bare = !word.is_empty()
        && !word.starts_with(['"', '\'', '[', '{'])
        && text.parse::<Value>().is_err();
    is_bare.then(|| word.into())
}

/// The allowed value that `word` most likely meant, or else the default.
fn likeliest(setting: &Setting, word: &str) -> Value {
    const NEGATIVES: [&str; 7] = ["no", "n", "off", "none", "never", "disable", "disabled"];
    let default = setting.value.to_string();
    match &setting.kind {
        Kind::Switch => {
            let is_off = NEGATIVES.contains(&&*fold(word))
                || nearest(word, ["true", "false"]) == Some("false");
            (!is_off).into()
        }
        Kind::Number { .. } => default.parse().unwrap_or_else(|_| default.into()),
        Kind::Choice(names) => nearest(word, names.clone()).unwrap_or(&default).into(),
        Kind::Theme => nearest(word, BUILT_IN_THEMES).unwrap_or(&default).into(),
    }
}

/// Whether a message, or one inside it, has a game's own advice on what to write.
fn has_advice(message: &Message) -> bool {
    message.args.iter().any(|(name, arg)| {
        *name == "advice" || matches!(arg, Arg::Message(inner) if has_advice(inner))
    })
}

/// Tries other values on one line of a file.
struct Trial<'a> {
    defaults: &'a Config,
    text: &'a str,
    /// The number of that line, from 1.
    number: usize,
    read: Read,
}

impl Trial<'_> {
    /// Says what to write in place of an unquoted word. It gives `None` if more is wrong with the line
    /// than its quotes.
    fn advise(&self, entry: &Unquoted) -> Option<Message> {
        let written = |value: &Value| excerpt(&format!("{} = {value}", entry.key));
        let Err(problem) = self.verdict(&entry.line_with(&entry.quoted))? else {
            let advice = match entry.quoted.as_str() {
                Some(word) if !word.contains(['"', '\\']) => {
                    msg!(
                        "config-unquoted",
                        key = excerpt(entry.key),
                        word = excerpt(word)
                    )
                }
                _ => msg!("config-requoted", line = written(&entry.quoted)),
            };
            return Some(at_line(&self.defaults.path, self.number, advice));
        };
        if has_advice(&problem) {
            return Some(problem);
        }
        let is_accepted = |value: &Value| self.verdict(&entry.line_with(value)) == Some(Ok(()));
        let alternatives = entry.alternatives(self.defaults);
        Some(match alternatives.into_iter().find(is_accepted) {
            Some(value) => msg!("config-example", problem = problem, line = written(&value)),
            None => problem,
        })
    }

    /// Whether `line` would do in the file, once every other word has its quotes. The file may
    /// have other faults, so a line that is right by itself in its table will do too.
    fn verdict(&self, line: &str) -> Option<Result<(), Message>> {
        let mended = |(number, other): (usize, &str)| match Unquoted::in_line(other) {
            _ if number == self.number => line.to_owned(),
            Some(entry) => entry.line_with(&entry.quoted),
            None => other.to_owned(),
        };
        if self.try_file(&(1..).zip(self.text.lines()).map(mended).join("\n")) == Some(Ok(())) {
            return Some(Ok(()));
        }
        let above = self.text.lines().take(self.number - 1);
        let header = above.filter(|other| other.trim().starts_with('[')).last();
        // The line keeps its number, for the sake of the error.
        let gap = "\n".repeat(self.number - 1);
        self.try_file(&format!("{}{gap}{line}", header.unwrap_or("")))
    }

    /// Says whether a changed file would be accepted. It gives `None` if `text` is still not TOML.
    fn try_file(&self, text: &str) -> Option<Result<(), Message>> {
        let config = (self.read)(self.defaults.clone(), &Document::parse(text).ok()?);
        Some(config.and_then(|config| {
            // Quotes would not help a key that is no setting.
            let line = ("line", Arg::from(self.number));
            let mut warnings = config.warnings.iter();
            match warnings.find(|warning| warning.args.contains(&line) && has_advice(warning)) {
                Some(warning) => Err(warning.clone()),
                None => self.find_theme(&config),
            }
        }))
    }

    /// The reader takes any name for a theme, and one that does not exist is refused later.
    fn find_theme(&self, config: &Config) -> Result<(), Message> {
        let theme = config.get::<UiSettings>().theme;
        let wanted = fold(theme.trim_end_matches(".toml"));
        let is_wanted = |name: &str| fold(name.trim_end_matches(".toml")) == wanted;
        let mut files = config
            .themes_folder()
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        if BUILT_IN_THEMES.into_iter().any(is_wanted)
            || files.any(|file| is_wanted(&file.file_name().to_string_lossy()))
        {
            return Ok(());
        }
        let problem = bad_value("theme", &theme, one_of(BUILT_IN_THEMES));
        Err(at_line(&config.path, self.number, problem))
    }
}
