//! The analysis: over each column, how the game ends if it is played.

use super::rack::Rack;
use crate::games::connect_four::coach::wording;
use crate::games::connect_four::engine::Prospect;
use crate::games::connect_four::engine::analysis::{Outlook, Outlooks};
use crate::games::connect_four::position::Board;
use crate::ui::canvas::Canvas;
use crate::ui::theme::Role;

pub fn draw(board: &Board, outlooks: Option<&Outlooks>, rack: Rack, canvas: &mut Canvas) {
    for column in board.open_columns() {
        let outlook = outlooks.into_iter().flatten().find(|it| it.0 == column);
        let area = rack.over(column);
        match outlook.map(|it| it.1) {
            Some(Outlook::Proved(prospect)) => {
                canvas.centre(area, &label(prospect, canvas), role(prospect))
            }
            Some(Outlook::Estimated { stars }) => canvas.centre(
                area,
                &"*".repeat(stars),
                if stars == 3 { Role::Accent } else { Role::Dim },
            ),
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
