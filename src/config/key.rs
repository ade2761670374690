//! A key, in the one form that all terminals and input methods agree on, and its name.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

/// The highest function key that has an escape sequence which we read.
const LAST_FUNCTION_KEY: u8 = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum KeyCode {
    #[strum(disabled)]
    Char(char),
    #[strum(disabled)]
    Function(u8),
    #[strum(serialize = "esc", serialize = "escape")]
    Esc,
    #[strum(serialize = "enter", serialize = "return")]
    Enter,
    Tab,
    Backspace,
    #[strum(serialize = "delete", serialize = "del")]
    Delete,
    #[strum(serialize = "insert", serialize = "ins")]
    Insert,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Modifiers {
    pub const NONE: Self = Self {
        ctrl: false,
        alt: false,
        shift: false,
    };
    pub const CTRL: Self = Self {
        ctrl: true,
        ..Self::NONE
    };
}

/// A shifted letter is its capital, and a character never carries Shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    modifiers: Modifiers,
}

impl Key {
    pub const INTERRUPT: Self = Self {
        code: KeyCode::Char('c'),
        modifiers: Modifiers::CTRL,
    };
    pub const SUSPEND: Self = Self {
        code: KeyCode::Char('z'),
        modifiers: Modifiers::CTRL,
    };
    pub const ESC: Self = Self {
        code: KeyCode::Esc,
        modifiers: Modifiers::NONE,
    };

    pub fn new(code: KeyCode, modifiers: Modifiers) -> Self {
        let KeyCode::Char(typed) = code else {
            return Self { code, modifiers };
        };
        // A Japanese input method sends full-width characters.
        let mut symbol = std::iter::once(typed).nfkc().next().unwrap_or(typed);
        if modifiers.shift {
            symbol = symbol.to_ascii_uppercase();
        }
        let modifiers = Modifiers {
            shift: false,
            ..modifiers
        };
        if modifiers.ctrl {
            Self::of_control_code(symbol, modifiers)
        } else {
            Self {
                code: KeyCode::Char(symbol),
                modifiers,
            }
        }
    }

    /// Several keys share each control code. They are one key here, so any of their names works.
    fn of_control_code(symbol: char, modifiers: Modifiers) -> Self {
        let plain = |code| Self {
            code,
            modifiers: Modifiers {
                ctrl: false,
                ..modifiers
            },
        };
        let control = |symbol| Self {
            code: KeyCode::Char(symbol),
            modifiers,
        };
        match symbol {
            'h' | '8' | '?' => plain(KeyCode::Backspace),
            'i' => plain(KeyCode::Tab),
            'j' | 'm' => plain(KeyCode::Enter),
            '[' | '3' => plain(KeyCode::Esc),
            '@' | '2' => control(' '),
            '4' => control('\\'),
            '5' => control(']'),
            '6' => control('^'),
            '7' | '/' | '-' => control('_'),
            _ => control(symbol),
        }
    }

    /// A key that can be bound, from its name in the config file.
    pub fn named(name: &str) -> Option<Self> {
        // A letter alone keeps its case. After a modifier it does not: `Ctrl-F` is `Ctrl-f`.
        if let Ok(symbol) = name.parse::<char>() {
            return (!symbol.is_control())
                .then(|| Self::new(KeyCode::Char(symbol), Modifiers::NONE));
        }
        let name = name.to_lowercase();
        let (mut modifiers, rest) = split_modifiers(&name);
        let code = match rest {
            "space" => KeyCode::Char(' '),
            "minus" | "hyphen" => KeyCode::Char('-'),
            "backtab" => {
                modifiers.shift = true;
                KeyCode::Tab
            }
            _ if let Ok(symbol) = rest.parse::<char>() => KeyCode::Char(symbol),
            _ if let Some(Ok(number)) = rest.strip_prefix('f').map(str::parse) => {
                KeyCode::Function(number)
            }
            _ => rest.parse().ok()?,
        };
        // What Shift makes of any other character depends on the keyboard.
        if modifiers.shift && matches!(code, KeyCode::Char(symbol) if !symbol.is_ascii_alphabetic())
        {
            return None;
        }
        Some(Self::new(code, modifiers)).filter(|key| key.can_be_bound())
    }

    /// Whether a terminal sends the key as itself, and the program leaves it free.
    pub fn can_be_bound(self) -> bool {
        let Modifiers { ctrl, alt, shift } = self.modifiers;
        let without_alt = Self {
            modifiers: Modifiers {
                alt: false,
                ..self.modifiers
            },
            ..self
        };
        match self.code {
            _ if without_alt == Self::INTERRUPT || without_alt == Self::SUSPEND => false,
            KeyCode::Char(symbol) if symbol.is_control() => false,
            KeyCode::Function(number) if !(1..=LAST_FUNCTION_KEY).contains(&number) => false,
            // The Windows console reports every combination, but for those that AltGr stands for.
            KeyCode::Char(_) if cfg!(windows) => !(ctrl && alt),
            _ if cfg!(windows) => true,
            KeyCode::Char(symbol) => {
                !ctrl || matches!(symbol, 'a'..='z' | ' ' | '\\' | ']' | '^' | '_')
            }
            KeyCode::Esc => !(ctrl || alt || shift),
            KeyCode::Enter | KeyCode::Backspace => !(ctrl || shift),
            KeyCode::Tab => !(ctrl || alt && shift),
            // With a modifier, its sequence is also that of a report of the cursor's position.
            KeyCode::Function(3) => !(ctrl || alt || shift),
            _ => true,
        }
    }

    /// The character that the key types, if it types one.
    pub fn symbol(self) -> Option<char> {
        match self.code {
            KeyCode::Char(symbol) if self.modifiers == Modifiers::NONE => Some(symbol),
            _ => None,
        }
    }

    /// The same key without Caps Lock.
    pub fn to_lowercase(self) -> Self {
        match self.code {
            KeyCode::Char(symbol) => {
                let small = symbol.to_lowercase().next().unwrap_or(symbol);
                Self {
                    code: KeyCode::Char(small),
                    ..self
                }
            }
            _ => self,
        }
    }

    /// A Unix terminal sends Alt as an Esc before the key. So this may have been Esc, quickly
    /// followed by the key that is returned.
    pub fn after_esc(self) -> Option<Self> {
        let is_one_byte = matches!(
            self.code,
            KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace
        );
        let modifiers = Modifiers {
            alt: false,
            ..self.modifiers
        };
        (cfg!(unix) && self.modifiers.alt && is_one_byte).then_some(Self { modifiers, ..self })
    }

    /// As the footer and the help show it.
    pub fn label(self) -> String {
        match self.code {
            _ if self.modifiers != Modifiers::NONE => self.to_string(),
            KeyCode::Up => "↑".into(),
            KeyCode::Down => "↓".into(),
            KeyCode::Left => "←".into(),
            KeyCode::Right => "→".into(),
            _ => self.to_string(),
        }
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
        let names = "G g Space Ctrl-f Alt-Shift-G F5 PageUp - + Alt-Minus Alt-+ Shift-Up Shift-Tab Ctrl-\\ é";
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
        let names = "Ctrl-c Ctrl-z Alt-Ctrl-c a-b hyper Cmd-s Ctrl-Shift-a Ctrl-1 Ctrl-Enter Shift-Enter Shift-Space \
                     Shift-1 Ctrl-Tab Alt-Esc Ctrl-Backspace Shift-F3 F0 F24 Ctrl-";
        for name in names.split(' ').chain([""]) {
            assert_eq!(Key::named(name), None, "{name}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn any_name_is_refused_or_is_written_so_that_it_reads_back(
            name in "((Ctrl|alt|SHIFT)[-+]){0,3}(\\PC|[ -~]|[fF][0-9]{1,2}|tab|Enter|space|up|minus|del)",
        ) {
            if let Some(key) = Key::named(&name) {
                prop_assert_eq!(Key::named(&key.to_string()), Some(key));
            }
        }
    }
}
