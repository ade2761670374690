//! Names the likely cause when a config is not TOML.

use toml_edit::Value;

use crate::model::message::{Message, excerpt, msg};

/// `detail` is what the parser made of `line`.
pub fn diagnose(line: &str, detail: &str) -> Message {
    let line = line.trim_ascii();
    let code = line.split('#').next().unwrap_or(line);
    if let Some(symbol) = code.chars().find(|&symbol| is_lookalike(symbol)) {
        let code_point = format!("U+{:04X}", u32::from(symbol));
        return msg!("config-lookalike", code = code_point, text = excerpt(line));
    }
    if let Some((key, value)) = code.split_once('=') {
        let word = value.trim().trim_matches(['“', '”', '‘', '’']);
        if is_bare_word(word) {
            let key = excerpt(key.trim());
            return msg!("config-unquoted", key = key, word = excerpt(word));
        }
    }
    let detail = excerpt(detail);
    msg!("config-syntax", text = excerpt(line), detail = detail)
}

/// A Japanese input method types these in place of TOML's own spaces and signs.
fn is_lookalike(symbol: char) -> bool {
    !symbol.is_ascii() && (symbol.is_whitespace() || "＝［］＂".contains(symbol))
}

fn is_bare_word(text: &str) -> bool {
    !text.is_empty() && !text.starts_with(['"', '\'', '[', '{']) && text.parse::<Value>().is_err()
}
