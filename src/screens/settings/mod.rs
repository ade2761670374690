//! The settings screen: a page for each table of the config file. Every change is saved at once.

mod keys;
mod page;
mod values;

use std::time::Instant;

use ratatui::layout::{Margin, Rect, Size};

use self::keys::KeysPage;
use self::page::Page;
use self::values::ValuesPage;
use super::preview::Preview;
use crate::config::Config;
use crate::config::keymap::Action;
use crate::model::explanation::Tone;
use crate::play::Arcade;
use crate::screen::{Context, Heading, Input, Screen};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, Target, centred, take_bottom, take_right, take_top, width};
use crate::ui::controls::{Control, SIDEWAYS, UPRIGHT};
use crate::ui::list::{List, RowIndex, cycle};
use crate::ui::theme::Role;

/// The tab of a page as a click target, by its index.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Tab(usize);

pub struct Settings {
    pages: Vec<Box<dyn Page>>,
    page: usize,
    list: List,
    on_tabs: bool,
    picture: Preview,
}

impl Settings {
    /// Opens at the page of `game`, if one is named.
    pub fn new(arcade: Arcade, config: &Config, ui: &Ui, game: Option<&str>) -> Self {
        let mut pages: Vec<Box<dyn Page>> = vec![Box::new(ValuesPage::of_ui(arcade, config, ui))];
        for game in arcade.games() {
            pages.push(Box::new(ValuesPage::of_game(game, config)));
        }
        pages.push(Box::new(KeysPage::default()));
        let page = arcade
            .games()
            .position(|known| Some(known.name()) == game)
            .map_or(0, |index| index + 1);
        Self {
            pages,
            page,
            list: List::default(),
            on_tabs: game.is_none(),
            picture: Preview::default(),
        }
    }

    fn turn_to(&mut self, page: usize) {
        (self.page, self.list, self.on_tabs) = (page, List::default(), true);
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect) {
        let mut titles: Vec<_> = self
            .pages
            .iter()
            .map(|page| format!(" {} ", canvas.say(page.title())))
            .enumerate()
            .collect();
        let total =
            |titles: &[(usize, String)]| titles.iter().map(|title| width(&title.1)).sum::<u16>();
        while total(&titles) > area.width && titles.len() > 1 {
            titles.remove(if self.page > self.pages.len() / 2 {
                0
            } else {
                titles.len() - 1
            });
        }
        let mut line = centred(area, Size::new(total(&titles), 1));
        for (index, title) in titles {
            let role = match (index == self.page, self.on_tabs) {
                (true, true) => Role::Selected,
                (true, false) => Role::Accent,
                _ => Role::Dim,
            };
            let tab = canvas.run(&mut line, &title, role);
            canvas.target(tab, Target::item(Tab(index)));
        }
    }
}

impl Screen for Settings {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-settings", "help-settings")
    }

    fn controls(&self) -> Vec<Control> {
        let own = if self.on_tabs {
            vec![Control::main(SIDEWAYS, "key-page")]
        } else {
            self.pages[self.page].controls(self.list.chosen)
        };
        [Control::main(UPRIGHT, "key-choose")]
            .into_iter()
            .chain(own)
            .collect()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let page = &mut self.pages[self.page];
        if !self.on_tabs {
            let on_chosen = input.clicked() == Some(RowIndex(self.list.chosen));
            page.handle(
                self.list.chosen,
                if on_chosen {
                    Input::Action(Action::Select)
                } else {
                    input.clone()
                },
                cx,
            );
        }
        let last = page.rows() - 1;
        match input {
            _ if let Some(Tab(page)) = input.clicked() => self.turn_to(page),
            _ if let Some(row) = input.clicked() => {
                self.list.click(row);
                self.on_tabs = false;
            }
            Input::Action(Action::Left) if self.on_tabs => {
                self.turn_to(cycle(self.page, -1, self.pages.len()))
            }
            Input::Action(Action::Right) if self.on_tabs => {
                self.turn_to(cycle(self.page, 1, self.pages.len()))
            }
            Input::Action(Action::Up) if self.on_tabs => {
                (self.list.chosen, self.on_tabs) = (last, false)
            }
            Input::Action(Action::Down) if self.on_tabs => self.on_tabs = false,
            Input::Action(Action::Up) if self.list.chosen == 0 => self.on_tabs = true,
            Input::Action(Action::Down) if self.list.chosen == last => self.turn_to(self.page),
            Input::Action(action @ (Action::Up | Action::Down)) => {
                self.list.steer(action, last + 1)
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(subject) = self.pages[self.page].picture() {
            self.picture.show(subject, cx);
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.picture.deadline(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let roomy = area.width >= 120 && area.height >= 34;
        let mut area = centred(
            area,
            if roomy {
                Size::new(112, 31)
            } else {
                Size::new(78, 20)
            },
        );
        self.draw_tabs(canvas, take_top(&mut area, 3));
        let page = &self.pages[self.page];
        let note = if self.on_tabs {
            Tone::Quiet.says("settings-tabs")
        } else {
            page.explain(self.list.chosen)
        };
        let mut below = take_bottom(&mut area, 3);
        take_top(&mut below, 1);
        canvas.sentence(below, &note);
        if area.width >= 78 {
            self.picture
                .draw(canvas, take_right(&mut area, if roomy { 60 } else { 31 }));
            take_right(&mut area, 1);
        }
        let inside = canvas.frame(area, "");
        let margin = u16::from(usize::from(inside.height) >= page.rows() + 2);
        let chosen = (!self.on_tabs).then_some(self.list.chosen);
        for (index, row) in
            self.list
                .rows(canvas, inside.inner(Margin::new(0, margin)), page.rows())
        {
            if chosen != Some(index) {
                canvas.fill(row, Role::Page);
            }
            page.draw_row(
                index,
                chosen == Some(index),
                canvas,
                row.inner(Margin::new(1, 0)),
            );
        }
    }

    fn wants_key(&self) -> bool {
        self.pages[self.page].wants_key()
    }
}
