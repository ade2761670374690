//! Writes settings into the config file, keeping its comments, order and spelling.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Value};

use super::EXAMPLE;
use super::file::read_bytes;
use super::in_force::{Config, Edit, KEYS, toml_keys, toml_value};
use super::names::fold;
use super::read;
use super::table::Table;
use crate::model::message::{Message, msg};
use crate::support::disk::{self, Durability};
use crate::support::text::decode;

/// Writes changed settings to the file, which otherwise stays as the player left it. `games` are
/// the default settings of each game. Returns where a copy was kept, if the file was not UTF-8.
pub fn save(path: &Path, games: &[Table], edits: &[Edit]) -> Result<Option<PathBuf>, Message> {
    // The file is read again, since the player may have edited it meanwhile.
    let original = read_bytes(path)?.unwrap_or_default();
    let mut text = edited(path, games, &decode(&original), edits)?;
    if original.contains(&b'\r') {
        text = text.replace('\n', "\r\n");
    }
    let path = disk::follow_links(path);
    if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(msg!("file-read-only", file = &*path));
    }
    let cause = |error: io::Error| msg!("verbatim", text = &error);
    let copy = match str::from_utf8(&original) {
        Ok(_) => None,
        Err(_) => Some(keep_copy(&path, &original).map_err(cause)?),
    };
    disk::sweep(disk::folder_of(&path));
    disk::replace(&path, text.as_bytes(), Durability::Later).map_err(cause)?;
    Ok(copy)
}

/// Writes `bytes` beside `path`, under a name that no earlier copy has.
fn keep_copy(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut copy = path.with_added_extension("original");
    let mut number = 1;
    while copy.exists() {
        number += 1;
        copy = path.with_added_extension(format!("original-{number}"));
    }
    disk::replace(&copy, bytes, Durability::Now)?;
    Ok(copy)
}

/// Fails if the file is not a valid config, before or after.
pub fn edited(path: &Path, games: &[Table], text: &str, edits: &[Edit]) -> Result<String, Message> {
    let parse = |text: &str| read::parse(Config::defaults(path, games), text);
    let before = parse(text)?;
    let entries = edits.iter().map(|edit| entry(edit, &before.tables));
    let mut text = text.to_owned();
    for (table, names, _) in entries.clone() {
        let revived = uncommented(&text, table, names[0]);
        text = revived
            .filter(|text| is_given_once(text, table, &names))
            .unwrap_or(text);
    }
    let mut document: DocumentMut = text.parse().unwrap_or_default();
    // With nothing but comments in the file, they would otherwise end up below the new table.
    let mut result = String::new();
    if document.is_empty() {
        result = std::mem::take(&mut document).to_string();
    }
    if !result.is_empty() && !result.ends_with('\n') {
        result.push('\n');
    }
    for (table, names, value) in entries {
        put(&mut document, table, &names, value);
    }
    result += &document.to_string();
    // A preset that these edits have left without effect would be warned of at every start.
    let overridden = parse(&result)?.overridden_presets;
    if overridden.len() > before.overridden_presets.len() {
        let retire = |(number, line): (usize, &str)| {
            let is_dead = overridden.contains(&number) && fold(line).starts_with(read::PRESET);
            format!("{}{line}", if is_dead { "# " } else { "" })
        };
        result = (1..)
            .zip(result.split_inclusive('\n'))
            .map(retire)
            .collect();
        parse(&result)?;
    }
    Ok(result)
}

/// The table of an edit, the names of its key with the usual one first, and its value.
fn entry(edit: &Edit, tables: &[Table]) -> (&'static str, Vec<&'static str>, Value) {
    match edit {
        Edit::Keys(action, keys) => (KEYS, vec![action.name()], toml_keys(keys)),
        Edit::Value { table, key, value } => {
            let known = tables.iter().find(|known| known.name() == *table);
            let setting = known.and_then(|known| known.setting(key));
            let aliases = setting.map_or(&[][..], |setting| setting.aliases);
            (table, [&[*key], aliases].concat(), toml_value(value))
        }
    }
}

/// `text` with the example's line for a key in force, if it still has that line as a comment. A
/// comment of the player's own stays one.
fn uncommented(text: &str, table: &str, key: &str) -> Option<String> {
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    let header = format!("[{table}]");
    let start = 1 + lines.iter().position(|line| line.starts_with(&header))?;
    let comment = format!("# {key} = ");
    let is_the_examples = |line: &&mut &str| {
        line.starts_with(&comment) && EXAMPLE.lines().any(|own| own == line.trim_end())
    };
    let mut part = lines[start..]
        .iter_mut()
        .take_while(|line| !line.starts_with('['));
    let line = part.find(is_the_examples)?;
    *line = line.strip_prefix("# ")?;
    Some(lines.concat())
}

fn is_given_once(text: &str, table: &str, names: &[&str]) -> bool {
    let document = text.parse::<DocumentMut>();
    document.is_ok_and(|mut document| given(&mut document, table, names).count() == 1)
}

/// The values that a file has under any of `names`. A table may be split over several spellings.
fn given<'a>(
    document: &'a mut DocumentMut,
    table: &'a str,
    names: &'a [&str],
) -> impl Iterator<Item = &'a mut Value> {
    document
        .iter_mut()
        .filter(move |(name, _)| read::table_name(name) == table)
        .filter_map(|(_, item)| item.as_table_like_mut())
        .flat_map(|part| part.iter_mut())
        .filter(|(name, _)| names.contains(&&*fold(name)))
        .filter_map(|(_, item)| Item::as_value_mut(item))
}

/// Sets a key where the file has it under any of `names`, or else adds it under the first.
fn put(document: &mut DocumentMut, table: &str, names: &[&str], mut value: Value) {
    let is_the_table = |written: &str| read::table_name(written) == table;
    if let Some(old) = given(document, table, names).next() {
        *value.decor_mut() = old.decor().clone();
        *old = value;
        return;
    }
    let written = document.iter().find(|(name, _)| is_the_table(name));
    let name = written.map_or(table, |(name, _)| name).to_owned();
    let item = document.entry(&name).or_insert(toml_edit::table());
    if let Some(table) = item.as_table_like_mut() {
        table.insert(names[0], value.into());
    }
}
