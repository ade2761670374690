//! The menu: what each row offers, and what choosing it does.

mod draw;
mod rows;

use std::time::Instant;

use ratatui::layout::Rect;

pub use self::rows::Offer;
use self::rows::{Row, Subject};
use super::preview::Preview;
use crate::config::keymap::Action;
use crate::screen::{Context, Effect, Go, Heading, Input, Screen};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, SIDEWAYS, UPRIGHT};
use crate::ui::list::{List, cycle};

#[derive(Default)]
pub struct Menu {
    rows: Vec<Row>,
    list: List,
    picture: Preview,
    asked_to_discard: bool,
}

impl Menu {
    /// Brings the rows up to date, and keeps the player's choices where they still apply.
    pub fn refresh(&mut self, offer: &Offer) {
        let old = std::mem::replace(&mut self.rows, offer.rows());
        // The question was about a game that may no longer be the chosen one.
        self.asked_to_discard = false;
        for row in self
            .rows
            .iter_mut()
            .filter(|row| row.subject != Subject::Continue)
        {
            if let Some(before) = old
                .iter()
                .find(|before| before.subject == row.subject && before.settings == row.settings)
            {
                row.chosen = before.chosen;
            }
        }
        // A game that has just been left is the likeliest to be wanted again.
        let waiting = |rows: &[Row]| {
            rows.iter()
                .find(|row| row.subject == Subject::Continue)
                .map_or(0, |row| row.choices.len())
        };
        let subject = old
            .get(self.list.chosen)
            .map(|row| row.subject)
            .filter(|_| waiting(&self.rows) <= waiting(&old));
        self.list.chosen = self
            .rows
            .iter()
            .position(|row| Some(row.subject) == subject)
            .unwrap_or(0);
    }

    /// Whether anything in view depends on the date: the daily's details, or its streak.
    pub fn shows_date(&self) -> bool {
        let is_daily = |row: &Row| row.subject == Subject::Daily;
        self.row().is_some_and(is_daily)
            || self
                .rows
                .iter()
                .any(|row| is_daily(row) && row.choice().figure.is_some())
    }

    fn row(&self) -> Option<&Row> {
        self.rows.get(self.list.chosen)
    }
}

impl Screen for Menu {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading {
            detail: ui.text.say("tagline"),
            ..Heading::new(ui, "title-menu", "help-menu")
        }
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = vec![Control::main(UPRIGHT, "key-choose")];
        let (subject, several) = self.row().map_or((None, false), |row| {
            (Some(row.subject), row.choices.len() > 1)
        });
        let is_game = matches!(subject, Some(Subject::Game(_)));
        controls.push(Control {
            in_footer: several,
            ..Control::main(SIDEWAYS, if is_game { "key-level" } else { "key-game" })
        });
        controls.push(Control::main(
            &[Action::Select],
            if matches!(subject, Some(Subject::Page(_))) {
                "key-open"
            } else {
                "key-play"
            },
        ));
        controls.push(Control {
            in_footer: is_game,
            ..Control::main(&[Action::Customise], "key-customise")
        });
        controls.push(Control {
            in_footer: subject == Some(Subject::Continue),
            ..Control::main(&[Action::Delete], "key-discard")
        });
        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let confirming = std::mem::take(&mut self.asked_to_discard);
        if let Some(row) = input.clicked() {
            self.list.click(row);
        }
        let Some(row) = self.rows.get_mut(self.list.chosen) else {
            return;
        };
        match (input, row.subject) {
            (Input::Action(Action::Select) | Input::Click(..), _) => cx.go(row.choice().go.clone()),
            (Input::Action(Action::Left), _) => {
                row.chosen = cycle(row.chosen, -1, row.choices.len())
            }
            (Input::Action(Action::Right), _) => {
                row.chosen = cycle(row.chosen, 1, row.choices.len())
            }
            (Input::Action(Action::Customise), Subject::Game(game)) => {
                cx.go(Go::Settings(Some(game)))
            }
            (Input::Action(Action::Delete), Subject::Continue) => match &row.choice().go {
                Go::Resume(id) if confirming => cx.ask(Effect::Discard(id.clone())),
                _ => self.asked_to_discard = true,
            },
            (Input::Action(action), _) => self.list.steer(action, self.rows.len()),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(subject) = self.row().and_then(|row| row.choice().picture.clone()) {
            self.picture.show(subject, cx);
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.picture.deadline(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        draw::menu(self, canvas, area);
    }
}
