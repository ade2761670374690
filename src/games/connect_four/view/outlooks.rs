//! The analysis: over each column, how the game ends if it is played.

use super::super::coach::wording;
use super::super::engine::Prospect;
use super::super::marks::Overlay;
use super::super::position::Board;
use super::rack::Rack;
use crate::ui::canvas::Canvas;
use crate::ui::theme::Role;

pub fn draw(board: &Board, overlay: Option<&Overlay>, rack: Rack, canvas: &mut Canvas) {
    for column in board.open_columns() {
        let mut outlooks = overlay.iter().flat_map(|overlay| &overlay.columns);
        let outlook = outlooks.find(|outlook| outlook.column == column);
        let area = rack.over(column);
        match outlook.map(|outlook| outlook.prospect) {
            Some(Some(prospect)) => canvas.centre(area, &label(prospect, canvas), role(prospect)),
            Some(None) => canvas.centre(area, "?", Role::Dim),
            // The solver has not come to it yet.
            None => canvas.centre(area, "..", Role::Dim),
        };
    }
}

fn label(prospect: Prospect, canvas: &Canvas) -> String {
    let count = wording::distance(prospect);
    match prospect {
        Prospect::Win(_) => format!("+{}", canvas.say(count)),
        Prospect::Loss(_) => format!("-{}", canvas.say(count)),
        Prospect::Draw => "=".into(),
    }
}

fn role(prospect: Prospect) -> Role {
    match prospect {
        Prospect::Win(_) => Role::Good,
        Prospect::Draw => Role::Warn,
        Prospect::Loss(_) => Role::Bad,
    }
}
