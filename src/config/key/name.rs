//! The names of keys: read from the config file, written to it, and shown on screen.

use std::fmt;

use super::{Key, KeyCode, Modifiers};

impl Key {
    /// A key that can be bound, from its name in the config file.
    pub fn named(name: &str) -> Option<Self> {
        // A letter alone keeps its case. After a modifier it does not: `Ctrl-F` is `Ctrl-f`.
        if let Ok(symbol) = name.parse::<char>() {
            let key = Self::new(KeyCode::Char(symbol), Modifiers::NONE);
            return (!symbol.is_control()).then_some(key);
        }
        let name = name.to_lowercase();
        let (mut modifiers, rest) = split_modifiers(&name);
        let code = if rest == "backtab" {
            modifiers.shift = true;
            KeyCode::Tab
        } else {
            code_named(rest)?
        };
        // What Shift makes of a character that is no letter depends on the keyboard.
        if let KeyCode::Char(symbol) = code
            && modifiers.shift
            && !symbol.is_ascii_alphabetic()
        {
            return None;
        }
        let key = Self::new(code, modifiers);
        key.can_be_bound().then_some(key)
    }

    /// The key's name as the footer and the help show it.
    pub fn label(self) -> String {
        let name = self.to_string();
        match self.code {
            KeyCode::Up => name.replace("Up", "↑"),
            KeyCode::Down => name.replace("Down", "↓"),
            KeyCode::Left => name.replace("Left", "←"),
            KeyCode::Right => name.replace("Right", "→"),
            _ => name,
        }
    }
}

/// `name` is in lower case, and has no modifiers.
fn code_named(name: &str) -> Option<KeyCode> {
    if let Ok(symbol) = name.parse() {
        return Some(KeyCode::Char(symbol));
    }
    if let Some(digits) = name.strip_prefix('f') {
        return digits.parse().ok().map(KeyCode::Function);
    }
    match name {
        "space" => Some(KeyCode::Char(' ')),
        "minus" | "hyphen" => Some(KeyCode::Char('-')),
        _ => name.parse().ok(),
    }
}

/// The modifiers at the start of a lower-case name, and the rest of it.
fn split_modifiers(mut name: &str) -> (Modifiers, &str) {
    let mut modifiers = Modifiers::NONE;
    while let Some((first, rest)) = name.split_once(['-', '+']) {
        match first {
            "ctrl" => modifiers.ctrl = true,
            "alt" => modifiers.alt = true,
            "shift" => modifiers.shift = true,
            _ => break,
        }
        name = rest;
    }
    (modifiers, name)
}

/// The name that [`Key::named`] reads.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_modified = self.modifiers != Modifiers::NONE;
        let is_capital = matches!(self.code, KeyCode::Char('A'..='Z'));
        if self.modifiers.ctrl {
            f.write_str("Ctrl-")?;
        }
        if self.modifiers.alt {
            f.write_str("Alt-")?;
        }
        if self.modifiers.shift || (is_capital && is_modified) {
            f.write_str("Shift-")?;
        }
        match self.code {
            KeyCode::Char(' ') => f.write_str("Space"),
            KeyCode::Char('-') if is_modified => f.write_str("Minus"),
            KeyCode::Char(symbol) => write!(f, "{symbol}"),
            KeyCode::Function(number) => write!(f, "F{number}"),
            code => write!(f, "{code:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_key_reads_back_from_its_name() {
        let names = "G g Space Ctrl-f Alt-Shift-G F5 PageUp - + Alt-Minus Alt-+ \
                     Shift-Up Shift-Tab Ctrl-\\ é";
        for name in names.split(' ') {
            assert_eq!(Key::named(name).unwrap().to_string(), name);
        }
    }

    #[test]
    fn names_that_mean_the_same_key() {
        let cases = [
            ("ctrl+F", "Ctrl-f"),
            ("shift-g", "G"),
            ("BackTab", "Shift-Tab"),
            ("Ctrl-i", "Tab"),
            ("Ctrl-[", "Esc"),
            ("Ctrl-h", "Backspace"),
            ("Ctrl-Minus", "Ctrl-_"),
            ("RETURN", "Enter"),
            ("ｆ", "f"),
            ("\u{3000}", "Space"),
        ];
        for (name, usual) in cases {
            assert_eq!(Key::named(name).unwrap().to_string(), usual);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_key_that_no_terminal_sends_has_no_name() {
        let names = "Ctrl-c Ctrl-z Alt-Ctrl-c a-b hyper Cmd-s Ctrl-Shift-a Ctrl-1 Ctrl-Enter \
                     Shift-Enter Shift-Space Shift-1 Ctrl-Tab Alt-Esc Ctrl-Backspace Shift-F3 \
                     F0 F24 Ctrl-";
        for name in names.split(' ').chain([""]) {
            assert_eq!(Key::named(name), None, "{name}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn any_name_is_refused_or_is_written_so_that_it_reads_back(
            modifiers in "((Ctrl|alt|SHIFT)[-+]){0,3}",
            code in "\\PC|[ -~]|[fF][0-9]{1,2}|tab|Enter|space|up|minus|del",
        ) {
            let name = modifiers + &code;
            if let Some(key) = Key::named(&name) {
                prop_assert_eq!(Key::named(&key.to_string()), Some(key));
            }
        }
    }
}
