//! Writes settings into the config file, keeping its comments, order and spelling.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use toml_edit::{Array, DocumentMut, Item, Value};

use super::schema::{fold, plain};
use super::{Config, Edit, KEYS, read, read_bytes};
use crate::config::keymap::{Action, Key};
use crate::model::message::{Message, msg};
use crate::support::disk::{self, Sync};
use crate::support::text::decode;

/// Returns where it kept a copy, if the file was not UTF-8.
pub fn save(config: &Config, edits: &[Edit]) -> Result<Option<PathBuf>, Message> {
    // The file is read again, since the player may have edited it meanwhile.
    let original = read_bytes(&config.path)?.unwrap_or_default();
    let mut text = edited(config, &decode(&original), edits)?;
    if original.contains(&b'\r') {
        text = text.replace('\n', "\r\n");
    }
    let path = disk::follow_links(&config.path);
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

pub fn edited(config: &Config, text: &str, edits: &[Edit]) -> Result<String, Message> {
    let sections: Vec<_> = config.tables.iter().map(|table| table.section).collect();
    let check = |text: &str| read::apply(&mut Config::defaults(&config.path, &sections[1..]), text);
    check(text)?;
    let mut document: DocumentMut = text.parse().unwrap_or_default();
    // With nothing but comments in the file, they would otherwise end up below the new table.
    let preamble = if document.is_empty() {
        std::mem::take(&mut document).to_string()
    } else {
        String::new()
    };
    for edit in edits {
        match edit {
            Edit::Keys(action, keys) => {
                let names: Array = keys.iter().map(Key::to_string).collect();
                let means = |name: &str| Action::named(name) == Some(*action);
                put(&mut document, KEYS, action.name(), &means, names.into());
            }
            Edit::Value { table, key, value } => {
                let section = sections.iter().find(|section| section.name == *table);
                let means = |name: &str| {
                    section
                        .and_then(|section| section.field(name))
                        .is_some_and(|field| field.key == *key)
                };
                let value = if value.is_string() {
                    plain(value).into()
                } else {
                    plain(value).parse().unwrap_or(0.into())
                };
                put(&mut document, table, key, &means, value);
            }
        }
    }
    let gap = if preamble.is_empty() || preamble.ends_with('\n') {
        ""
    } else {
        "\n"
    };
    let text = format!("{preamble}{gap}{document}");
    check(&text)?;
    Ok(text)
}

/// Sets a key where the file has it, or else in the first table that could. A table may be split
/// over several spellings, and `means` says whether a folded name is one for this key.
fn put(
    document: &mut DocumentMut,
    table: &str,
    key: &str,
    means: &dyn Fn(&str) -> bool,
    mut value: Value,
) {
    let is_the_table = |written: &str| read::table_name(written) == table;
    let parts = document
        .iter_mut()
        .filter(|(name, _)| is_the_table(name))
        .filter_map(|(_, item)| item.as_table_like_mut());
    let old = parts
        .flat_map(|part| part.iter_mut())
        .find(|(name, _)| means(&fold(name)));
    if let Some(old) = old.and_then(|(_, item)| Item::as_value_mut(item)) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
        return;
    }
    let name = document
        .iter()
        .map(|(name, _)| name)
        .find(|name| is_the_table(name))
        .unwrap_or(table)
        .to_owned();
    if let Some(table) = document
        .entry(&name)
        .or_insert(toml_edit::table())
        .as_table_like_mut()
    {
        table.insert(key, value.into());
    }
}
