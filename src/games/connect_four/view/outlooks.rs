//! The analysis: over each column, how the game ends if it is played.

use super::super::board::Board;
use super::super::engine::advice::Prospect;
use super::super::marks::{ColumnOutlook, Overlay};
use super::rack::Rack;
use crate::model::message::{Message, msg};
use crate::ui::canvas::{Canvas, width};
use crate::ui::theme::Role;

/// Narrower columns show signs. Going by the width, all columns use words or none does.
const WIDTH_FOR_WORDS: u16 = 7;

struct Label {
    words: Message,
    sign: String,
    role: Role,
}

pub fn draw(board: &Board, overlay: Option<&Overlay>, rack: Rack, canvas: &mut Canvas) {
    for column in board.open_columns() {
        let mut outlooks = overlay.iter().flat_map(|overlay| &overlay.columns);
        let outlook = outlooks.find(|outlook| outlook.column == column);
        let label = outlook.map_or_else(Label::waiting, Label::of);
        let area = rack.over(column);
        let role = label.role;
        let text = label.fitted(area.width, canvas);
        canvas.centre(area, &text, role);
    }
}

impl Label {
    fn of(outlook: &ColumnOutlook) -> Self {
        match outlook.prospect {
            Some(Prospect::Win(turns)) => Self {
                words: msg!("c4-over-win", turns = turns),
                sign: format!("+{turns}"),
                role: Role::Good,
            },
            Some(Prospect::Loss(turns)) => Self {
                words: msg!("c4-over-loss", turns = turns),
                sign: format!("-{turns}"),
                role: Role::Bad,
            },
            Some(Prospect::Draw) => Self {
                words: msg!("c4-over-draw"),
                sign: "=".into(),
                role: Role::Warn,
            },
            None => Self {
                words: msg!("verbatim", text = "?"),
                sign: "?".into(),
                role: Role::Dim,
            },
        }
    }

    /// For a column that the solver has not come to yet.
    fn waiting() -> Self {
        Self {
            words: msg!("verbatim", text = "..."),
            sign: "..".into(),
            role: Role::Dim,
        }
    }

    fn fitted(self, column_width: u16, canvas: &Canvas) -> String {
        if column_width < WIDTH_FOR_WORDS {
            return self.sign;
        }
        let words = canvas.say(self.words);
        let touches_neighbour = width(&words) >= column_width;
        if touches_neighbour {
            words.replace(' ', "")
        } else {
            words
        }
    }
}
