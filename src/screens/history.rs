//! Every finished game, newest first.

use ratatui::layout::{Margin, Rect, Size};

use crate::config::keymap::Action;
use crate::model::record::{Outcome, Summary};
use crate::play::Arcade;
use crate::screen::{Context, Go, Heading, Input, Screen, Watch};
use crate::ui::canvas::{Canvas, centred, take_left, take_right, width};
use crate::ui::controls::{Control, JUMPS, UPRIGHT};
use crate::ui::list::{List, RowIndex};
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

pub struct History {
    arcade: Arcade,
    games: Vec<Summary>,
    list: List,
}

impl History {
    pub fn new(arcade: Arcade, mut games: Vec<Summary>) -> Self {
        games.reverse();
        Self {
            arcade,
            games,
            list: List::default(),
        }
    }
}

pub fn outcome_role(outcome: Outcome) -> Role {
    match outcome {
        Outcome::Won => Role::Good,
        Outcome::Lost => Role::Bad,
        Outcome::Draw => Role::Warn,
        Outcome::Abandoned => Role::Dim,
    }
}

/// The controls of a list of finished games.
pub fn browse_controls() -> Vec<Control> {
    vec![
        Control::main(UPRIGHT, "key-choose"),
        Control::main(&[Action::Select], "key-replay"),
        Control::main(&[Action::Review], "key-review"),
        Control::extra(&[Action::Replay], "key-replay"),
        Control::extra(JUMPS, "key-jump"),
    ]
}

/// Moves through a list of finished games, and opens the chosen one.
pub fn browse(list: &mut List, games: &[Summary], input: Input, cx: &mut Context) {
    let how = match input {
        _ if let Some(row) = input.clicked().filter(|&row| row != RowIndex(list.chosen)) => {
            return list.click(row);
        }
        Input::Click(..) | Input::Action(Action::Select | Action::Replay) => Watch::Replay,
        Input::Action(Action::Review) => Watch::Review,
        Input::Action(action) => return list.steer(action, games.len()),
        _ => return,
    };
    if let Some(game) = games.get(list.chosen) {
        cx.go(Go::WatchStored(how, game.id.clone()));
    }
}

impl Screen for History {
    fn heading(&self, ui: &Ui) -> Heading {
        let detail = self.games.get(self.list.chosen).map(|game| {
            ui.text.say(crate::model::message::msg!(
                "history-place",
                number = self.list.chosen + 1,
                count = self.games.len(),
                id = game.id.as_str()
            ))
        });
        Heading {
            detail: detail.unwrap_or_default(),
            ..Heading::new(ui, "title-history", "help-history")
        }
    }

    fn controls(&self) -> Vec<Control> {
        browse_controls()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        browse(&mut self.list, &self.games, input, cx);
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.frame(centred(area, Size::new(110, area.height.min(40))), "");
        if self.games.is_empty() {
            canvas.centre(
                centred(inside, Size::new(inside.width, 1)),
                &canvas.say("history-empty"),
                Role::Dim,
            );
        }
        for (index, row) in self.list.rows(canvas, inside, self.games.len()) {
            let (game, mut row) = (&self.games[index], row.inner(Margin::new(1, 0)));
            let ink = |role| self.list.ink(index, role);
            if row.width > 70 {
                canvas.left(
                    take_left(&mut row, 18),
                    &format::date(game.finished),
                    ink(Role::Dim),
                );
            }
            if row.width > 70 {
                canvas.right(
                    take_right(&mut row, 12),
                    &format::moves(&canvas.ui.text, game),
                    None,
                );
            }
            canvas.right(
                take_right(&mut row, 2),
                if game.ranked { "" } else { "*" },
                ink(Role::Dim),
            );
            canvas.right(take_right(&mut row, 9), &format::time(game.ms), None);
            let outcome = canvas.say(game.outcome.label());
            canvas.right(
                take_right(&mut row, width(&outcome) + 1),
                &outcome,
                ink(outcome_role(game.outcome)),
            );
            canvas.run(&mut row, &canvas.say(self.arcade.title(&game.game)), None);
            canvas.run(
                &mut row,
                &format!(
                    " {}",
                    canvas.say(self.arcade.variant_label(&game.game, &game.variant))
                ),
                ink(Role::Dim),
            );
        }
    }
}
