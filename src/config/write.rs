//! Writes settings into the config file, keeping its comments, order and spelling.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Value};

use super::file::read_bytes;
use super::in_force::{Config, Edit, KEYS, toml_keys, toml_value};
use super::names::fold;
use super::read;
use super::table::Table;
use crate::model::message::{Message, msg};
use crate::support::disk::{self, Sync};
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
    disk::replace(&path, text.as_bytes(), Sync::Later).map_err(cause)?;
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
    disk::replace(&copy, bytes, Sync::Now)?;
    Ok(copy)
}

/// Fails if the file is not a valid config, before or after.
pub fn edited(path: &Path, games: &[Table], text: &str, edits: &[Edit]) -> Result<String, Message> {
    let parse = |text: &str| read::parse(Config::defaults(path, games), text);
    let tables = parse(text)?.tables;
    let mut document: DocumentMut = text.parse().unwrap_or_default();
    // With nothing but comments in the file, they would otherwise end up below the new table.
    let mut result = String::new();
    if document.is_empty() {
        result = std::mem::take(&mut document).to_string();
    }
    if !result.is_empty() && !result.ends_with('\n') {
        result.push('\n');
    }
    for edit in edits {
        match edit {
            Edit::Keys(action, keys) => put(&mut document, KEYS, &[action.name()], toml_keys(keys)),
            Edit::Value { table, key, value } => {
                let known = tables.iter().find(|known| known.name() == *table);
                let setting = known.and_then(|known| known.setting(key));
                let aliases = setting.map_or(&[][..], |setting| setting.aliases);
                let names = [&[*key], aliases].concat();
                put(&mut document, table, &names, toml_value(value));
            }
        }
    }
    result += &document.to_string();
    parse(&result)?;
    Ok(result)
}

/// Sets a key where the file has it under any of `names`, or else adds it under the first. A table
/// may be split over several spellings.
fn put(document: &mut DocumentMut, table: &str, names: &[&str], mut value: Value) {
    let is_the_table = |written: &str| read::table_name(written) == table;
    let old = document
        .iter_mut()
        .filter(|(name, _)| is_the_table(name))
        .filter_map(|(_, item)| item.as_table_like_mut())
        .flat_map(|part| part.iter_mut())
        .find(|(name, _)| names.contains(&&*fold(name)));
    if let Some(old) = old.and_then(|(_, item)| Item::as_value_mut(item)) {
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
