//! The page of high scores: a table for each level of each game, shared by all the players.

mod medals;
mod runs;
mod tables;

use jiff::Timestamp;
use ratatui::layout::{Margin, Rect, Size};

pub use self::medals::MedalsPage;
pub use self::runs::RushScoresPage;
pub use self::tables::PlayerHistory;
use self::tables::{Entry, GameTables, LevelTables};
use super::browser::Browser;
use super::logo;
use crate::config::keymap::Action;
use crate::model::gauge::{Gauge, Unit};
use crate::model::message::{Message, msg};
use crate::play::GameList;
use crate::screen::{Context, Heading, Input, Screen};
use crate::store::{PLACES, Player};
use crate::support::zone;
use crate::ui::canvas::{Canvas, Target, centred, take_bottom, take_top, width};
use crate::ui::controls::{Control, SIDEWAYS, UPRIGHT};
use crate::ui::lettering::Lettering;
use crate::ui::list::draw_tabs;
use crate::ui::list::{DIAL_ARROWS_WIDTH, List, RowIndex, cycle, draw_dial};
use crate::ui::score_table::ScoreRow;
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

/// The rows that the tabs, the dial, the views, the table and the last line need.
const BODY_HEIGHT: u16 = PLACES as u16 + 4;
/// The blank rows that may part those.
const GAPS: u16 = 4;
const TABLE_WIDTHS: std::ops::RangeInclusive<u16> = 64..=100;

/// A tab that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Game(usize),
    View(usize),
}

pub struct ScoresPage {
    games: Vec<GameTables>,
    /// What the tables were made from, for making them again without a game that has been removed.
    histories: Vec<PlayerHistory>,
    browser: Browser,
    player: Player,
    now: Timestamp,
    game: usize,
    /// For each game, the index of the level on show.
    levels: Vec<usize>,
    view: usize,
}

impl ScoresPage {
    /// Each game opens on the level that `player` played last, and the page on the last game.
    pub fn new(
        game_list: GameList,
        histories: Vec<PlayerHistory>,
        player: &Player,
        now: Timestamp,
    ) -> Self {
        let games: Vec<_> = game_list
            .iter()
            .map(|game| GameTables::of(game, &histories, zone::local_date(now)))
            .collect();
        let own = histories.iter().filter(|history| history.player == *player);
        let latest_first = own.flat_map(|history| history.games.iter().rev());
        let last_level = |tables: &GameTables| {
            let mut played = latest_first
                .clone()
                .filter(|it| it.game == tables.game.name());
            played.find_map(|it| {
                tables
                    .levels
                    .iter()
                    .position(|level| level.variant == it.variant)
            })
        };
        let last_game = latest_first.clone().find_map(|played| {
            games
                .iter()
                .position(|tables| tables.game.name() == played.game)
        });
        Self {
            game: last_game.unwrap_or(0),
            levels: games.iter().map(|it| last_level(it).unwrap_or(0)).collect(),
            games,
            histories,
            player: player.clone(),
            now,
            view: 0,
            browser: Browser::default(),
        }
    }

    /// Shows the table of a level, if there is one.
    pub fn turn_to(&mut self, game: &str, variant: &str) {
        if let Some(index) = self
            .games
            .iter()
            .position(|tables| tables.game.name() == game)
        {
            self.game = index;
            let level = self.games[index]
                .levels
                .iter()
                .position(|level| level.variant == variant);
            self.levels[index] = level.unwrap_or(self.levels[index]);
        }
    }

    fn rankings(&self) -> &'static [Gauge] {
        self.games[self.game].game.info().further_rankings
    }

    fn level(&self) -> Option<&LevelTables> {
        self.games[self.game].levels.get(self.levels[self.game])
    }

    fn entries(&self) -> &[Entry] {
        self.level().map_or(&[], |level| &level.views[self.view])
    }

    fn show(&mut self, tab: Tab) {
        match tab {
            Tab::Game(game) => (self.game, self.view) = (game, 0),
            Tab::View(view) => self.view = view,
        }
        if !self.level().is_some_and(LevelTables::has_scores) {
            self.turn_dial(1);
        }
        self.browser.list = List::default();
    }

    /// Goes to the next level that has a score.
    fn turn_dial(&mut self, step: i32) {
        let (levels, from) = (&self.games[self.game].levels, self.levels[self.game]);
        let mut round =
            (1..=levels.len() as i32).map(|count| cycle(from, step * count, levels.len()));
        self.levels[self.game] = round
            .find(|&index| levels[index].has_scores())
            .unwrap_or(from);
        self.browser.list = List::default();
    }

    /// Goes to the next game that has a score.
    fn turn_tab(&mut self, step: i32) {
        let mut round = (1..=self.games.len() as i32)
            .map(|count| cycle(self.game, step * count, self.games.len()));
        if let Some(game) =
            round.find(|&index| self.games[index].levels.iter().any(LevelTables::has_scores))
        {
            self.show(Tab::Game(game));
        }
    }

    fn draw_dial(&self, canvas: &mut Canvas, row: Rect) {
        let Some(level) = self.level() else { return };
        let label = canvas.say(self.games[self.game].game.variant_label(&level.variant));
        let size = Size::new(width(&label).max(34) + DIAL_ARROWS_WIDTH, 1);
        draw_dial(canvas, centred(row, size), &label, Some(Role::Accent));
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let entries = self.entries();
        let longest = entries.iter().map(|entry| entry.value).fold(1e-9, f64::max);
        let rows = area
            .rows()
            .step_by(usize::from(area.height / PLACES as u16).max(1));
        for (index, row) in (0..PLACES).zip(rows) {
            let mut line = row.inner(Margin::new(1, 0));
            let Some(entry) = entries.get(index) else {
                canvas.run(&mut line, &format!("{:>2}   -", index + 1), Role::Frame);
                continue;
            };
            let mut score = ScoreRow::new(canvas, index + 1, &entry.score);
            score.share = entry.value / longest;
            score.is_lit = index == self.browser.list.chosen;
            if let Some(ranking) = self.view.checked_sub(1).map(|view| &self.rankings()[view])
                && let Unit::Number { decimals } = ranking.unit
            {
                score.figure = format!("{:.decimals$}", entry.value);
            } else if self.view > 0 {
                score.figure = format::duration(&canvas.ui.text, entry.value as u64);
            }
            if score.is_lit {
                canvas.choose(row);
            }
            canvas.target(row, Target::item(RowIndex(index)));
            score.draw(canvas, line, &self.player, self.now);
        }
    }

    /// How the player stands in the table on show.
    fn standing(&self) -> Message {
        let entries = self.entries();
        let is_own = |entry: &&Entry| entry.score.player == self.player;
        let places = entries.iter().filter(is_own).count();
        match entries.first() {
            None => msg!("scores-none"),
            Some(best) if is_own(&best) => msg!("scores-own-record", places = places),
            Some(best) => msg!(
                "scores-own-places",
                places = places,
                name = best.score.player.label()
            ),
        }
    }
}

impl Screen for ScoresPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-scores", "help-scores")
    }

    fn controls(&self) -> Vec<Control> {
        vec![
            Control::main(SIDEWAYS, "key-level"),
            Control::main(&[Action::Next], "key-game"),
            Control::extra(&[Action::Previous], "key-game"),
            Control::main(&[Action::Walk], "key-view").in_footer_if(!self.rankings().is_empty()),
            Control::extra(UPRIGHT, "key-choose"),
            Control::main(&[Action::Select], "key-watch-game"),
            Control::extra(&[Action::Review], "key-review"),
            Control::extra(&[Action::Delete], "key-remove"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Action(Action::Left) => self.turn_dial(-1),
            Input::Action(Action::Right) => self.turn_dial(1),
            Input::Action(Action::Next) => self.turn_tab(1),
            Input::Action(Action::Previous) => self.turn_tab(-1),
            Input::Action(Action::Walk) => {
                self.show(Tab::View(cycle(self.view, 1, self.rankings().len() + 1)));
            }
            _ if let Some(tab) = input.clicked() => self.show(tab),
            _ => {
                let games: Vec<_> = self
                    .entries()
                    .iter()
                    .map(|it| it.score.game.clone())
                    .collect();
                self.browser
                    .handle(games.len(), |index| games.get(index), input, cx);
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.browser.has_roster_changed(cx) {
            for history in &mut self.histories {
                history
                    .games
                    .retain(|game| !cx.players.is_game_removed(&game.id));
            }
            for (tables, level) in self.games.iter_mut().zip(&mut self.levels) {
                *tables = GameTables::of(tables.game, &self.histories, zone::local_date(self.now));
                *level = (*level).min(tables.levels.len().saturating_sub(1));
            }
            self.browser.list = List::default();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let spare = area.height.saturating_sub(BODY_HEIGHT + GAPS - 1);
        let room = Size::new(area.width, spare.min(area.height / 7).max(spare.min(3)));
        let room = Size::new(
            room.width,
            if canvas.ui.ascii { spare } else { room.height },
        );
        let banner = Lettering::fit(&canvas.say("banner-scores"), room, canvas.ui.ascii);
        let banner_height = banner.as_ref().map_or(0, |banner| banner.size().height);
        let spare = area.height.saturating_sub(BODY_HEIGHT + banner_height);
        let gap = u16::from(spare >= GAPS - 1);
        // In a tall window, a blank row parts each two places.
        let extra_rows = if spare >= GAPS + PLACES as u16 {
            PLACES as u16
        } else {
            0
        };
        let height = banner_height + BODY_HEIGHT + GAPS * gap + extra_rows;
        let mut area = centred(area, Size::new(area.width, height));
        if let Some(banner) = banner {
            banner.draw(canvas, take_top(&mut area, banner_height), |index| {
                Some(logo::colour(index))
            });
        }
        take_top(&mut area, gap);
        let titles = self
            .games
            .iter()
            .map(|it| msg!(format!("game-{}", it.game.name())));
        let row = take_top(&mut area, 1);
        draw_tabs(
            canvas,
            row,
            &titles.collect::<Vec<_>>(),
            self.game,
            Tab::Game,
            Role::Selected,
        );
        take_top(&mut area, gap);
        self.draw_dial(canvas, take_top(&mut area, 1));
        let row = take_top(&mut area, 1);
        if !self.rankings().is_empty() {
            let further = self.rankings().iter().map(|ranking| ranking.label);
            let labels = ["fact-time"].into_iter().chain(further).map(Message::from);
            draw_tabs(
                canvas,
                row,
                &labels.collect::<Vec<_>>(),
                self.view,
                Tab::View,
                Role::Page,
            );
        }
        canvas.centre(
            take_bottom(&mut area, 1),
            &canvas.say(self.standing()),
            Role::Dim,
        );
        let table_width = (area.width * 2 / 3).clamp(*TABLE_WIDTHS.start(), *TABLE_WIDTHS.end());
        self.draw_table(
            canvas,
            centred(area, Size::new(table_width, PLACES as u16 + extra_rows)),
        );
    }
}
