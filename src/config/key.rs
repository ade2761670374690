//! A key, in the one form that all terminals and input methods agree on.

mod name;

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
    pub const SHIFT: Self = Self {
        shift: true,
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
        } else if modifiers.ctrl {
            // With Caps Lock, some terminals report Ctrl and a capital.
            symbol = symbol.to_ascii_lowercase();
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

    /// Whether a terminal sends the key as itself, and the program leaves it free.
    pub fn can_be_bound(self) -> bool {
        let without_alt = self.without_alt();
        if without_alt == Self::INTERRUPT || without_alt == Self::SUSPEND {
            return false;
        }
        match self.code {
            KeyCode::Char(symbol) if symbol.is_control() => false,
            KeyCode::Function(number) if !(1..=LAST_FUNCTION_KEY).contains(&number) => false,
            _ if cfg!(windows) => self.is_sent_on_windows(),
            _ => self.is_sent_on_unix(),
        }
    }

    /// The console reports every combination, but for those that AltGr stands for.
    fn is_sent_on_windows(self) -> bool {
        let is_character = matches!(self.code, KeyCode::Char(_));
        !(is_character && self.modifiers.ctrl && self.modifiers.alt)
    }

    fn is_sent_on_unix(self) -> bool {
        let Modifiers { ctrl, alt, shift } = self.modifiers;
        match self.code {
            KeyCode::Char(symbol) if ctrl => {
                matches!(symbol, 'a'..='z' | ' ' | '\\' | ']' | '^' | '_')
            }
            KeyCode::Esc => self.modifiers == Modifiers::NONE,
            KeyCode::Enter | KeyCode::Backspace => !(ctrl || shift),
            KeyCode::Tab => !(ctrl || (alt && shift)),
            // With a modifier, its sequence is also that of a report of the cursor's position.
            KeyCode::Function(3) => self.modifiers == Modifiers::NONE,
            _ => true,
        }
    }

    #[cfg(unix)]
    pub fn with_alt(mut self) -> Self {
        self.modifiers.alt = true;
        self
    }

    fn without_alt(mut self) -> Self {
        self.modifiers.alt = false;
        self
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

    /// A Unix terminal may send Alt as an Esc before the key. So this may have been Esc, quickly
    /// followed by the key that is returned.
    pub fn after_esc(self) -> Option<Self> {
        (cfg!(unix) && self.modifiers.alt).then(|| self.without_alt())
    }

    /// The key that an Alt-key stands for on some terminals. The Linux console sends Shift-Tab as
    /// Alt-Tab, and macOS sends Option-Left and Option-Right as Alt-b and Alt-f.
    pub fn stands_for(self) -> Option<Self> {
        if !self.modifiers.alt || self.modifiers.ctrl {
            return None;
        }
        let code = match self.code {
            KeyCode::Char('b') => KeyCode::Left,
            KeyCode::Char('f') => KeyCode::Right,
            KeyCode::Tab | KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down => {
                self.code
            }
            _ => return None,
        };
        Some(Self::new(code, Modifiers::SHIFT))
    }
}
