//! One variant at a time: its best ten, its statistics, and a chart of its recent games.

mod best_ten;
mod chart;
mod statistics;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::history::{browse, browse_controls, draw_no_games};
use crate::config::keymap::Action;
use crate::model::record::Summary;
use crate::play::Arcade;
use crate::screen::{Context, Heading, Input, Screen};
use crate::store::{Scoreboard, Statistics};
use crate::ui::canvas::{Canvas, centred};
use crate::ui::controls::{Control, SIDEWAYS};
use crate::ui::list::{DIAL_ARROWS_WIDTH, List, cycle, draw_dial};
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

const MAX_SIZE: Size = Size::new(100, 30);
const DIAL_SIZE: Size = Size::new(58, 1);

pub struct Scores {
    arcade: Arcade,
    variants: Vec<Statistics>,
    scoreboard: Scoreboard,
    /// The index of the variant that is shown.
    page: usize,
    list: List,
}

impl Scores {
    pub fn new(arcade: Arcade, history: Vec<Summary>, scoreboard: Scoreboard) -> Self {
        Self {
            arcade,
            variants: arcade.statistics(history),
            scoreboard,
            page: 0,
            list: List::default(),
        }
    }

    fn best_games(&self) -> Vec<Summary> {
        match self.variants.get(self.page) {
            Some(shown) => self.scoreboard.best(&shown.game, &shown.variant).to_vec(),
            None => Vec::new(),
        }
    }

    fn turn_page(&mut self, step: i32) {
        self.page = cycle(self.page, step, self.variants.len());
        self.list = List::default();
    }

    fn page_title(&self, shown: &Statistics, ui: &Ui, columns: u16) -> String {
        let game = ui.text.say(self.arcade.title(&shown.game));
        let variant = self.arcade.variant_label(&shown.game, &shown.variant);
        let variant = ui.text.say(variant);
        let number = self.page + 1;
        let numbered = format!("{variant} ({number}/{})", self.variants.len());
        format::with_name_if_it_fits(&game, &numbered, columns)
    }
}

impl Screen for Scores {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-scores", "help-scores")
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = vec![Control::main(SIDEWAYS, "key-variant")];
        controls.extend(browse_controls());
        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Action(Action::Left) => self.turn_page(-1),
            Input::Action(Action::Right) => self.turn_page(1),
            _ => {
                let best_games = self.best_games();
                browse(&mut self.list, &best_games, input, cx);
            }
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(shown) = self.variants.get(self.page) else {
            draw_no_games(canvas, area);
            return;
        };
        let areas = Areas::new(centred(area, MAX_SIZE));
        let title = self.page_title(
            shown,
            canvas.ui,
            areas.dial.width.saturating_sub(DIAL_ARROWS_WIDTH),
        );
        let best_games = self.best_games();
        draw_dial(canvas, areas.dial, &title, Some(Role::Accent));
        chart::draw(canvas, areas.chart, &shown.ranked);
        statistics::draw(canvas, areas.statistics, shown, best_games.first());
        best_ten::draw(canvas, areas.best_ten, &best_games, &mut self.list);
    }
}

/// The dial at the top, the two tables side by side, and the chart in what is left.
struct Areas {
    dial: Rect,
    best_ten: Rect,
    statistics: Rect,
    chart: Rect,
}

impl Areas {
    /// Ten rows in a frame.
    const TABLES_HEIGHT: u16 = 12;
    /// The eight rows of the statistics in a frame. The best ten then scroll.
    const SHORT_TABLES_HEIGHT: u16 = 10;
    const STATISTICS_WIDTH: u16 = 32;
    const NARROW_STATISTICS_WIDTH: u16 = 28;

    fn new(area: Rect) -> Self {
        let has_room_round_dial = area.height >= 22;
        let is_short = area.height < 18;
        let is_narrow = area.width < 76;
        let dial_height = if has_room_round_dial { 3 } else { 1 };
        let tables_height = if is_short {
            Self::SHORT_TABLES_HEIGHT
        } else {
            Self::TABLES_HEIGHT
        };
        let statistics_width = if is_narrow {
            Self::NARROW_STATISTICS_WIDTH
        } else {
            Self::STATISTICS_WIDTH
        };
        let [dial, tables, chart] =
            Layout::vertical([Length(dial_height), Length(tables_height), Fill(1)]).areas(area);
        let [best_ten, statistics] =
            Layout::horizontal([Fill(1), Length(statistics_width)]).areas(tables);
        Self {
            dial: centred(dial, DIAL_SIZE),
            best_ten,
            statistics,
            chart,
        }
    }
}
