//! The menu: which row is chosen, and what keys do there.

mod draw;
mod offer;
mod row;
mod table;

use std::time::Instant;

use ratatui::layout::Rect;

use self::row::{Picture, Purpose, Row};
use self::table::Part;
use super::preview::Preview;
use crate::config::keymap::Action;
use crate::model::daily::DailyState;
use crate::model::levels::Levels;
use crate::model::message::Message;
use crate::screen::{Context, Effect, Go, Heading, Input, Screen};
use crate::training::{Course, PuzzleSource};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, SIDEWAYS, UPRIGHT};
use crate::ui::list::{List, RowIndex};

pub use self::offer::Offer;

#[derive(Default)]
pub struct Menu {
    rows: Vec<Row>,
    list: List,
    picture: Preview,
    /// Delete has been pressed once on an unfinished game, and a second press discards it.
    is_confirming_discard: bool,
    /// What the menu tells once, until it is left.
    news: Option<Message>,
}

impl Menu {
    /// Brings the rows up to date, and keeps the player's choices where they still apply.
    pub fn refresh(&mut self, offer: &Offer) {
        let chosen_purpose = self.row().map(|row| row.purpose);
        let old_rows = std::mem::replace(&mut self.rows, offer.rows());
        // The question was about a game that may no longer be the chosen one.
        self.is_confirming_discard = false;
        self.keep_choices_of(&old_rows);

        // A game that has just been left is the likeliest to be wanted again.
        let has_left_a_game = unfinished_count(&self.rows) > unfinished_count(&old_rows);
        let wanted = if has_left_a_game {
            Some(Purpose::Continue)
        } else {
            chosen_purpose
        };
        let is_wanted = |row: &Row| Some(row.purpose) == wanted;
        self.list.chosen = self.rows.iter().position(is_wanted).unwrap_or(0);
    }

    fn keep_choices_of(&mut self, old_rows: &[Row]) {
        for row in &mut self.rows {
            // The unfinished games and the training move on, and their rows with them.
            if matches!(row.purpose, Purpose::Continue | Purpose::Train) {
                continue;
            }
            let is_same = |old: &&Row| {
                old.purpose == row.purpose
                    && old.settings == row.settings
                    && old.remembered == row.remembered
            };
            if let Some(old) = old_rows.iter().find(is_same) {
                row.chosen = old.chosen;
                row.is_turned = old.is_turned;
            }
        }
    }

    /// Whether anything in view depends on the date: today's row once it is chosen or has been played.
    pub fn shows_date(&self) -> bool {
        let has_news = |row: &Row| match &row.choice().picture {
            Some(Picture::Dailies(dailies)) => {
                row.choice().figure.is_some()
                    || dailies.iter().any(|(_, state)| *state != DailyState::Open)
            }
            _ => false,
        };
        self.row().is_some_and(|row| row.purpose == Purpose::Daily)
            || self.rows.iter().any(has_news)
    }

    pub fn tell(&mut self, news: Message) {
        self.news = Some(news);
    }

    pub fn has_news(&self) -> bool {
        self.news.is_some()
    }

    fn remember_levels(&mut self, cx: &mut Context) {
        let mut levels = Levels::default();
        levels
            .games
            .extend(self.rows.iter_mut().filter_map(Row::take_new_level));
        if !levels.games.is_empty() {
            cx.ask(Effect::RememberLevels(levels));
        }
    }

    #[cfg(test)]
    pub fn is_on_row(&self, label: &str) -> bool {
        self.row().is_some_and(|row| row.label.id == label)
    }

    /// The chosen row. There is none before the first refresh.
    fn row(&self) -> Option<&Row> {
        self.rows.get(self.list.chosen)
    }
}

fn unfinished_count(rows: &[Row]) -> usize {
    let row = rows.iter().find(|row| row.purpose == Purpose::Continue);
    row.map_or(0, |row| row.choices.len())
}

impl Screen for Menu {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading {
            detail: ui.text.say("tagline"),
            ..Heading::new(ui, "title-menu", "help-menu")
        }
    }

    fn controls(&self) -> Vec<Control> {
        let purpose = self.row().map(|row| row.purpose);
        let is_game = matches!(purpose, Some(Purpose::Game(_)));
        let is_page = matches!(
            purpose,
            Some(Purpose::Page(_) | Purpose::Friend | Purpose::Daily)
        );
        let is_continue = purpose == Some(Purpose::Continue);
        let has_alternatives = self.row().is_some_and(Row::has_alternatives);
        let (dial_label, select_label) = if is_game {
            ("key-level", "key-play")
        } else if is_page {
            ("key-change", "key-open")
        } else {
            ("key-game", "key-play")
        };
        vec![
            Control::main(UPRIGHT, "key-choose"),
            Control::main(SIDEWAYS, dial_label).in_footer_if(has_alternatives),
            Control::main(&[Action::Select], select_label),
            Control::main(&[Action::Customise], "key-customise").in_footer_if(is_game),
            Control::main(&[Action::Delete], "key-discard").in_footer_if(is_continue),
            Control::extra(&[Action::Train], "key-train"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let was_confirming = std::mem::take(&mut self.is_confirming_discard);
        let action = match input {
            Input::Action(action) => action,
            Input::Hidden => {
                self.news = None;
                return self.remember_levels(cx);
            }
            _ if let Some(Part { row, action }) = input.clicked() => {
                self.list.click(RowIndex(row));
                action
            }
            _ => return,
        };
        // The levels that a dial only passes on its way are not kept.
        if action.motion().is_none() {
            self.remember_levels(cx);
        }
        let Some(row) = self.rows.get_mut(self.list.chosen) else {
            return;
        };
        match (action, row.purpose) {
            (Action::Select, _) => {
                self.news = None;
                cx.go(row.choice().go.clone())
            }
            (Action::Left, _) => row.turn_dial(-1),
            (Action::Right, _) => row.turn_dial(1),
            (Action::Customise, Purpose::Game(game)) => cx.go(Go::Settings(Some(game))),
            (Action::Train, Purpose::Game(game)) => {
                cx.go(Go::Train(Course::of(game, PuzzleSource::New)))
            }
            (Action::Train, _) => cx.go(Go::Train(Course::default())),
            (Action::Delete, Purpose::Continue) => match &row.choice().go {
                Go::Resume(id) if was_confirming => cx.ask(Effect::Discard(id.clone())),
                _ => self.is_confirming_discard = true,
            },
            _ => self.list.steer(action, self.rows.len()),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match self
            .rows
            .get(self.list.chosen)
            .and_then(|row| row.choice().picture.as_ref())
        {
            Some(Picture::Game(subject)) => self.picture.show(subject.clone(), cx),
            Some(Picture::Position(game, record)) => self.picture.show_position(*game, record),
            Some(Picture::Dailies(_)) | None => {}
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.picture.deadline(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.draw_parts(canvas, area);
    }
}
