//! Writes settings into the config file, keeping its comments, order, spelling and encoding.

use std::fs;

use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use super::schema::{fold, plain};
use super::{Config, Edit, KEYS, read, read_text};
use crate::message::{Message, msg};
use crate::store::disk::{self, Sync};
use crate::ui::keymap::Key;

pub fn save(config: &Config, edits: &[Edit]) -> Result<(), Message> {
    // The file is read again, since the player may have edited it meanwhile.
    let (text, encoding) = read_text(&config.path)?.unwrap_or_default();
    let text = edited(config, &text, edits)?;
    // A link into a folder of dotfiles must stay a link.
    let path = fs::canonicalize(&config.path).unwrap_or(config.path.clone());
    if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(msg!("file-read-only", file = &*path));
    }
    disk::replace(&path, &encoding.encode(&text), Sync::Later).map_err(|error| msg!("verbatim", text = &error))
}

pub fn edited(config: &Config, text: &str, edits: &[Edit]) -> Result<String, Message> {
    let sections: Vec<_> = config.tables.iter().map(|table| table.section).collect();
    let check = |text: &str| read::apply(&mut Config::defaults(&config.path, &sections[1..]), text);
    check(text)?;
    let mut document: DocumentMut = text.parse().unwrap_or_default();
    // With nothing but comments in the file, they would otherwise end up below the new table.
    let preamble = if document.is_empty() { std::mem::take(&mut document).to_string() } else { String::new() };
    for edit in edits {
        match edit {
            Edit::Keys(action, keys) => {
                put(&mut document, KEYS, action.name(), &[], keys.iter().map(Key::to_string).collect::<Array>().into());
            }
            Edit::Value { table, key, value } => {
                let field =
                    sections.iter().find(|section| section.name == *table).and_then(|section| section.field(key));
                let value =
                    if value.is_string() { plain(value).into() } else { plain(value).parse().unwrap_or(0.into()) };
                put(&mut document, table, key, field.map_or(&[], |field| field.aliases), value);
            }
        }
    }
    let gap = if preamble.is_empty() || preamble.ends_with('\n') { "" } else { "\n" };
    let text = format!("{preamble}{gap}{document}");
    check(&text)?;
    Ok(text)
}

fn put(document: &mut DocumentMut, table: &str, key: &str, aliases: &[&str], mut value: Value) {
    let spelling = |within: &dyn TableLike, name: &str, aliases: &[&str]| {
        let means = |written: &&str| fold(written) == name || aliases.contains(&fold(written).as_str());
        within.iter().map(|entry| entry.0).find(means).unwrap_or(name).to_owned()
    };
    let name = spelling(document.as_table(), table, &[]);
    let Some(table) = document.entry(&name).or_insert(toml_edit::table()).as_table_like_mut() else { return };
    let key = spelling(table, key, aliases);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(&key, value.into())),
    }
}
