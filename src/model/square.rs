//! The coloured squares that a shared result's picture is made of.

use std::fmt::Debug;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Square {
    Green,
    Yellow,
    Orange,
    Red,
    Black,
}

impl Square {
    pub fn symbol(self, is_ascii: bool) -> char {
        let (emoji, ascii) = match self {
            Self::Green => ('🟩', '#'),
            Self::Yellow => ('🟨', 'o'),
            Self::Orange => ('🟧', '-'),
            Self::Red => ('🟥', 'x'),
            Self::Black => ('⬛', '.'),
        };
        if is_ascii { ascii } else { emoji }
    }
}
