//! The settings screen: a page for each table of the config file. Every change is saved at once.

mod keys;
mod tabs;
mod values;

use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use self::keys::KeysSection;
use self::tabs::{Tab, Tabs};
use self::values::ValuesSection;
use super::preview::Preview;
use crate::config::Config;
use crate::config::keymap::Action;
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::Message;
use crate::pages::preview;
use crate::play::GameList;
use crate::screen::{Context, Heading, Input, Screen};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::controls::{Control, SIDEWAYS, UPRIGHT};
use crate::ui::list::{List, ListRow, RowIndex, cycle};
use crate::ui::theme::Role;

/// What the arrow keys act on.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Tabs,
    Rows,
}

pub struct SettingsPage {
    pages: Vec<Box<dyn Section>>,
    open_page: usize,
    list: List,
    focus: Focus,
    picture: Preview,
}

impl SettingsPage {
    /// Opens at the page of `game`, if one is named.
    pub fn new(game_list: GameList, config: &Config, ui: &Ui, game: Option<&str>) -> Self {
        let mut pages: Vec<Box<dyn Section>> =
            vec![Box::new(ValuesSection::of_ui(game_list, config, ui))];
        let mut open_page = 0;
        for listed in game_list.iter() {
            if game == Some(listed.name()) {
                open_page = pages.len();
            }
            pages.push(Box::new(ValuesSection::of_game(listed, config)));
        }
        pages.push(Box::new(KeysSection::default()));
        Self {
            pages,
            open_page,
            list: List::default(),
            focus: if game.is_some() {
                Focus::Rows
            } else {
                Focus::Tabs
            },
            picture: Preview::default(),
        }
    }

    fn page(&self) -> &dyn Section {
        self.pages[self.open_page].as_ref()
    }

    fn turn_to(&mut self, page: usize) {
        self.open_page = page;
        self.list = List::default();
        self.focus = Focus::Tabs;
    }

    /// Up and down go round a ring of the tabs and the rows.
    fn steer(&mut self, action: Action) {
        let row_count = self.page().row_count();
        let last_row = row_count - 1;
        let page_count = self.pages.len();
        match (self.focus, action) {
            (_, Action::Next) => self.turn_to(cycle(self.open_page, 1, page_count)),
            (_, Action::Previous) => self.turn_to(cycle(self.open_page, -1, page_count)),
            (Focus::Tabs, Action::Left) => self.turn_to(cycle(self.open_page, -1, page_count)),
            (Focus::Tabs, Action::Right) => self.turn_to(cycle(self.open_page, 1, page_count)),
            (Focus::Tabs, Action::Up) => {
                self.list.chosen = last_row;
                self.focus = Focus::Rows;
            }
            (Focus::Tabs, Action::Down) => self.focus = Focus::Rows,
            (Focus::Rows, Action::Up) if self.list.chosen == 0 => self.focus = Focus::Tabs,
            (Focus::Rows, Action::Down) if self.list.chosen == last_row => {
                self.turn_to(self.open_page);
            }
            (Focus::Rows, Action::Up | Action::Down) => self.list.steer(action, row_count),
            _ => {}
        }
    }

    fn draw_rows(&mut self, canvas: &mut Canvas, area: Rect) {
        let row_count = self.page().row_count();
        // A tall window has a blank line between each two rows, and no frame is taller than it need be.
        let spaced_height = 2 * row_count as u16 + 3;
        let is_spaced = spaced_height <= area.height;
        let height = if is_spaced {
            spaced_height
        } else {
            row_count as u16 + 4
        };
        let inside = canvas.frame(centred(area, Size::new(area.width, height)), "");
        let has_room_for_margin = usize::from(inside.height) >= row_count + 2;
        let inside = inside.inner(Margin::new(0, has_room_for_margin.into()));
        for mut row in self
            .list
            .lay_out_spaced(canvas, inside, row_count, is_spaced.into())
        {
            // The list highlights its chosen row even while the tabs have the focus.
            row.is_chosen &= self.focus == Focus::Rows;
            if !row.is_chosen {
                canvas.fill(row.area, Role::Page);
            }
            row.area = row.area.inner(Margin::new(1, 0));
            self.page().draw_row(canvas, row);
        }
    }
}

impl Screen for SettingsPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-settings", "help-settings")
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = vec![Control::main(UPRIGHT, "key-choose")];
        match self.focus {
            Focus::Tabs => controls.push(Control::main(SIDEWAYS, "key-page")),
            Focus::Rows => controls.extend(self.page().controls(self.list.chosen)),
        }
        controls.extend([
            Control::main(&[Action::Next], "key-page").in_footer_if(self.focus == Focus::Rows),
            Control::extra(&[Action::Previous], "key-page"),
        ]);
        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if matches!(input, Input::Hidden | Input::Shown) {
            return;
        }
        if self.focus == Focus::Rows {
            let row = self.list.chosen;
            let is_click_on_row = input.clicked() == Some(RowIndex(row));
            let for_page = if is_click_on_row {
                Input::Action(Action::Select)
            } else {
                input.clone()
            };
            self.pages[self.open_page].handle(row, for_page, cx);
        }
        if let Some(Tab(page)) = input.clicked() {
            self.turn_to(page);
        } else if let Some(row) = input.clicked() {
            self.list.click(row);
            self.focus = Focus::Rows;
        } else if let Input::Action(action) = input {
            self.steer(action);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(subject) = self.page().picture() {
            self.picture.show(subject, cx);
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.picture.deadline(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let areas = Areas::new(area);
        let titles = self.pages.iter().map(|page| canvas.say(page.title()));
        let tabs = Tabs {
            titles: titles.collect(),
            open: self.open_page,
            has_focus: self.focus == Focus::Tabs,
        };
        tabs.draw(canvas, areas.tabs);
        let note = match self.focus {
            Focus::Tabs => Tone::Quiet.says("settings-tabs"),
            Focus::Rows => self.page().explain(self.list.chosen),
        };
        canvas.sentence(areas.note, &note);
        if let Some(area) = areas.picture {
            self.picture.draw(canvas, area);
        }
        let on_the_tab = canvas.focus;
        self.draw_rows(canvas, areas.rows);
        if self.focus == Focus::Tabs {
            canvas.focus = on_the_tab;
        }
    }

    fn wants_key(&self) -> bool {
        self.page().wants_key()
    }
}

/// The tabs above, the rows beside the picture, a note below.
struct Areas {
    tabs: Rect,
    rows: Rect,
    picture: Option<Rect>,
    note: Rect,
}

impl Areas {
    const LARGEST: Size = Size::new(150, 42);
    /// Anything narrower has no picture.
    const SMALL: Size = Size::new(78, 20);
    /// The rows take this, and a quarter of any further width.
    const ROWS_WIDTH: u16 = 46;
    const TABS_HEIGHT: u16 = 3;
    const NOTE_HEIGHT: u16 = 2;

    fn new(area: Rect) -> Self {
        let width = area
            .width
            .saturating_sub(6)
            .clamp(Self::SMALL.width, Self::LARGEST.width);
        let height = area
            .height
            .saturating_sub(2)
            .clamp(Self::SMALL.height, Self::LARGEST.height);
        let area = centred(area, Size::new(width, height));
        let layout = Layout::vertical([
            Length(Self::TABS_HEIGHT),
            Fill(1),
            Length(1),
            Length(Self::NOTE_HEIGHT),
        ]);
        let [tabs, body, _gap, note] = layout.areas(area);
        if area.width < Self::SMALL.width {
            return Self {
                tabs,
                rows: body,
                picture: None,
                note,
            };
        }
        let rows_width = Self::ROWS_WIDTH + (area.width - Self::SMALL.width) / 4;
        let columns = Layout::horizontal([Length(rows_width), Fill(1)]);
        let [rows, picture] = columns.spacing(1).areas(body);
        Self {
            tabs,
            rows,
            picture: Some(picture),
            note,
        }
    }
}

/// Some rows of settings. The screen keeps track of which row is chosen, and passes its index.
pub trait Section {
    /// The text on its tab.
    fn title(&self) -> Message;

    /// How many rows there are, which is at least one.
    fn row_count(&self) -> usize;

    /// The keys that work while `row` is chosen, other than up and down.
    fn controls(&self, row: usize) -> Vec<Control>;

    /// Gets every input while `row` is chosen, even one that is about to leave it.
    fn handle(&mut self, row: usize, input: Input, cx: &mut Context);

    /// Draws a row that is in view. The chosen one is highlighted already.
    fn draw_row(&self, canvas: &mut Canvas, row: ListRow);

    /// What to say under the list while `row` is chosen.
    fn explain(&self, row: usize) -> Sentence;

    /// What to show beside the list. Asked before each draw; `None` leaves the last in place.
    fn picture(&self) -> Option<preview::Subject> {
        None
    }

    /// Whether the next key should come as [`Input::Key`], whatever it is bound to.
    fn wants_key(&self) -> bool {
        false
    }
}
