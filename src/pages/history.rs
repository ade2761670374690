//! Every finished game, newest first or by one of its figures.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::browser::Browser;
use crate::config::keymap::Action;
use crate::model::gauge::{Better, Gauge, Measured};
use crate::model::message::msg;
use crate::model::record::{Outcome, Summary};
use crate::play::{GameList, Playback};
use crate::screen::{Context, Effect, Go, Heading, Input, Screen, Watch};
use crate::store::{Players, Records, RosterChange};
use crate::ui::canvas::{Canvas, centred, take_right, width};
use crate::ui::controls::{Control, JUMPS, UPRIGHT};
use crate::ui::list::ListRow;
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

/// The action of the key that adds games from other programs.
const IMPORT: Action = Action::Analysis;
const SORT: Action = Action::Walk;
/// It is the key that opens the same sheet from a review.
const SHEET: Action = Action::Pause;

const MAX_SIZE: Size = Size::new(170, 46);
/// The width beyond this goes to a picture of the chosen game, if it is enough for one.
const LIST_WIDTH: u16 = 78;
const NARROWEST_PICTURE: u16 = 34;

pub struct HistoryPage {
    game_list: GameList,
    /// Every game, newest first, with those that have been removed.
    games: Vec<Summary>,
    /// The index of the game in each row.
    rows: Vec<usize>,
    /// The rows are the removed games, in place of the others.
    shows_removed: bool,
    /// The index among [`Self::orders`] of the figure that sorts the rows, unless their date does.
    order: Option<usize>,
    browser: Browser,
    records: Records,
    /// The index of the game that was last pictured, and its final position if that could be read.
    picture: Option<(usize, Option<Box<dyn Playback>>)>,
}

impl HistoryPage {
    /// `games` are oldest first, as they are stored.
    pub fn new(
        game_list: GameList,
        mut games: Vec<Summary>,
        records: Records,
        players: &Players,
    ) -> Self {
        games.reverse();
        let mut page = Self {
            game_list,
            games,
            rows: Vec::new(),
            shows_removed: false,
            order: None,
            browser: Browser::default(),
            records,
            picture: None,
        };
        page.choose_rows(players);
        page
    }

    fn choose_rows(&mut self, players: &Players) {
        let is_shown =
            |&index: &usize| players.is_game_removed(&self.games[index].id) == self.shows_removed;
        self.rows = (0..self.games.len()).filter(is_shown).collect();
        if let Some((_, gauge)) = self.order() {
            let sign = if gauge.better == Better::Lower {
                1.0
            } else {
                -1.0
            };
            let valued = self
                .rows
                .iter()
                .filter_map(|&index| Some((index, sign * self.value(&self.games[index])?)));
            let sorted = valued.sorted_by(|a, b| a.1.total_cmp(&b.1));
            self.rows = sorted.map(|(index, _)| index).collect();
        }
        self.browser.list.chosen = self
            .browser
            .list
            .chosen
            .min(self.rows.len().saturating_sub(1));
    }

    /// Each figure that the rows can be sorted by, with the game that has it.
    fn orders(&self) -> impl Iterator<Item = (&'static str, &'static Gauge)> {
        self.game_list.iter().flat_map(|game| {
            game.info()
                .history_orders
                .iter()
                .map(move |gauge| (game.name(), gauge))
        })
    }

    fn order(&self) -> Option<(&'static str, &'static Gauge)> {
        self.orders().nth(self.order?)
    }

    /// The figure that the rows are sorted by, if this game has it.
    fn value(&self, summary: &Summary) -> Option<f64> {
        let (_, gauge) = self.order().filter(|(game, _)| *game == summary.game)?;
        (gauge.of)(&Measured {
            summary,
            examined: None,
        })
    }

    fn has_figures(&self, summary: &Summary) -> bool {
        self.orders().any(|(game, _)| game == summary.game)
    }

    fn chosen(&self) -> Option<&Summary> {
        Some(&self.games[*self.rows.get(self.browser.list.chosen)?])
    }

    fn draw_picture(&mut self, canvas: &mut Canvas, area: Rect) {
        let index = self.rows[self.browser.list.chosen];
        self.picture.take_if(|(pictured, _)| *pictured != index);
        let (_, playback) = self.picture.get_or_insert_with(|| {
            let record = self
                .games
                .get(index)
                .and_then(|game| self.records.read(&game.id));
            (
                index,
                record.and_then(|record| self.game_list.playback(record).ok()),
            )
        });
        if let Some(playback) = playback {
            playback.board_mut().draw_picture(canvas, area);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: ListRow, columns: &Columns) {
        let game = &self.games[self.rows[row.index]];
        let dim = row.ink(Role::Dim);
        canvas.left(row.cell(columns.date), &format::date(game.finished), dim);

        // The outcome takes only the room it needs, and leaves the rest to a long variant.
        let mut description = row.cell(columns.description);
        let outcome = canvas.say(game.outcome_label());
        let outcome_cell = take_right(&mut description, width(&outcome) + 1);
        let role = game
            .winner
            .map_or(outcome_role(game.outcome), |_| Role::Accent);
        canvas.right(outcome_cell, &outcome, row.ink(role));
        let title = canvas.say(self.game_list.title(&game.game));
        let mut variant = canvas.say(self.game_list.variant_label(&game.game, &game.variant));
        if width(&title) + width(&variant) >= description.width {
            variant = canvas.say(self.game_list.level_label(&game.game, &game.variant));
        }
        if width(&title) + width(&variant) < description.width {
            canvas.run(&mut description, &format!("{title} "), None);
        }
        canvas.left(description, &variant, dim);

        let figure = match self.order().zip(self.value(game)) {
            Some(((_, gauge), value)) => format::figure(gauge.unit, value),
            None => format::time(game.ms),
        };
        canvas.right(row.cell(columns.time), &figure, None);
        if self.game_list.is_called_practice(game) {
            canvas.right(row.cell(columns.practice_mark), "*", dim);
        }
        let moves = format::moves(&canvas.ui.text, game);
        canvas.right(row.cell(columns.moves), &moves, None);
    }
}

impl Screen for HistoryPage {
    fn heading(&self, ui: &Ui) -> Heading {
        let mut heading = Heading::new(
            ui,
            if self.shows_removed {
                "title-removed"
            } else {
                "title-history"
            },
            "help-history",
        );
        if let Some(game) = self.chosen() {
            let number = self.browser.list.chosen + 1;
            let count = self.rows.len();
            let id = game.id.as_str();
            let place = msg!("history-place", number = number, count = count, id = id);
            heading.detail = ui.text.say(place);
        }
        heading
    }

    fn controls(&self) -> Vec<Control> {
        let has_figures = self.chosen().is_some_and(|game| self.has_figures(game));
        let mut controls = vec![Control::main(UPRIGHT, "key-choose")];
        if self.shows_removed {
            controls.extend([
                Control::main(&[Action::Select], "key-restore"),
                Control::main(&[Action::Undo], "key-history"),
            ]);
        } else {
            controls.extend([
                Control::main(&[Action::Select], "key-replay"),
                Control::main(&[Action::Review], "key-review"),
                Control::main(&[SHEET], "key-sheet").in_footer_if(has_figures),
                Control::main(&[SORT], "key-sort")
                    .in_footer_if(has_figures || self.order.is_some()),
                Control::main(&[Action::Undo], "key-removed")
                    .in_footer_if(self.rows.len() < self.games.len()),
                Control::main(&[Action::Delete], "key-remove"),
            ]);
        }
        controls.extend(
            self.game_list
                .reads_replays()
                .then_some(Control::main(&[IMPORT], "key-import")),
        );
        controls.extend([
            Control::extra(&[Action::Replay], "key-replay"),
            Control::extra(JUMPS, "key-jump"),
        ]);
        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Action(IMPORT) => cx.go(Go::Import),
            Input::Action(SHEET)
                if let Some(game) = self.chosen().filter(|game| self.has_figures(game)) =>
            {
                cx.go(Go::WatchStored(Watch::Pace, game.id.clone()))
            }
            Input::Action(SORT) => {
                let next = self.order.map_or(0, |index| index + 1);
                self.order = (next < self.orders().count()).then_some(next);
                self.browser = Browser::default();
                self.choose_rows(cx.players);
            }
            Input::Action(Action::Undo) => {
                self.shows_removed = !self.shows_removed;
                self.browser = Browser::default();
                self.choose_rows(cx.players);
            }
            Input::Action(Action::Select)
                if self.shows_removed
                    && let Some(game) = self.chosen() =>
            {
                cx.ask(Effect::ChangeRoster(RosterChange::RestoreGames(vec![
                    game.id.clone(),
                ])));
            }
            _ => self.browser.handle(
                self.rows.len(),
                |row| self.games.get(*self.rows.get(row)?),
                input,
                cx,
            ),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.browser.has_roster_changed(cx) {
            self.choose_rows(cx.players);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut area = centred(area, MAX_SIZE);
        let spare = area.width.saturating_sub(LIST_WIDTH);
        if spare >= NARROWEST_PICTURE && !self.rows.is_empty() {
            let picture = take_right(&mut area, spare);
            self.draw_picture(canvas, picture.inner(Margin::new(1, 0)));
        }
        let title = self
            .order()
            .map(|(_, gauge)| canvas.say(msg!("history-sorted", figure = msg!(gauge.label))));
        let inside = canvas.frame(area, &title.unwrap_or_default());
        if self.rows.is_empty() {
            let middle = centred(inside, Size::new(inside.width, 1));
            let note = if self.shows_removed {
                "nothing-removed"
            } else if self.order.is_some() {
                "history-no-figure"
            } else {
                "history-empty"
            };
            canvas.centre(middle, &canvas.say(note), Role::Dim);
        }
        let columns = Columns::new(inside.inner(Margin::new(1, 0)));
        for row in self.browser.list.lay_out(canvas, inside, self.rows.len()) {
            self.draw_row(canvas, row, &columns);
        }
    }
}

/// In a narrow window the moves have no width, and in a narrower one neither has the date.
struct Columns {
    date: Rect,
    /// The game, its variant and its outcome.
    description: Rect,
    time: Rect,
    practice_mark: Rect,
    moves: Rect,
}

impl Columns {
    const DATE_WIDTH: u16 = format::DATE_WIDTH + 2;
    const TIME_WIDTH: u16 = 10;
    const MARK_WIDTH: u16 = 2;
    const MOVES_WIDTH: u16 = 12;
    /// An optional column needs more than this to be left for itself and the fixed ones.
    const CROWDED_WIDTH: u16 = 70;

    fn new(area: Rect) -> Self {
        let has_date = area.width > Self::CROWDED_WIDTH;
        let has_moves = area.width > Self::CROWDED_WIDTH + Self::DATE_WIDTH;
        let layout = Layout::horizontal([
            Length(if has_date { Self::DATE_WIDTH } else { 0 }),
            Fill(1),
            Length(Self::TIME_WIDTH),
            Length(Self::MARK_WIDTH),
            Length(if has_moves { Self::MOVES_WIDTH } else { 0 }),
        ]);
        let [date, description, time, practice_mark, moves] = layout.areas(area);
        Self {
            date,
            description,
            time,
            practice_mark,
            moves,
        }
    }
}

fn outcome_role(outcome: Outcome) -> Role {
    match outcome {
        Outcome::Won => Role::Good,
        Outcome::Lost => Role::Bad,
        Outcome::Draw => Role::Warn,
        Outcome::Abandoned => Role::Dim,
    }
}
