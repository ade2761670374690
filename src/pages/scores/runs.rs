//! The best ten runs of each game, and of the mixed run.

use std::fmt::Debug;

use itertools::Itertools;
use jiff::Timestamp;
use ratatui::layout::{Alignment, Margin, Rect, Size};

use super::TABLE_WIDTHS;
use crate::config::keymap::Action;
use crate::model::message::msg;
use crate::model::record::Id;
use crate::pages::logo;
use crate::play::GameList;
use crate::screen::{Context, Effect, Heading, Input, Screen};
use crate::store::{PLACES, Player, RosterChange, RunScore};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, take_top};
use crate::ui::controls::{Control, SIDEWAYS, UPRIGHT};
use crate::ui::lettering::Lettering;
use crate::ui::list::{List, cycle, draw_tabs};
use crate::ui::score_table::ScoreRow;
use crate::ui::theme::Role;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Tab(usize);

pub struct RushScoresPage {
    game_list: GameList,
    games: Vec<&'static str>,
    tab: usize,
    table: Vec<RunScore>,
    list: List,
    /// Who is playing, and the time. It is `None` until the first tick.
    viewer: Option<(Player, Timestamp)>,
    /// The run that a second press of Delete removes.
    asked_about: Option<Id>,
    /// The runs that were removed on this page, and that undo brings back.
    removed: Vec<Id>,
}

impl RushScoresPage {
    pub fn new(game_list: GameList, game: String) -> Self {
        let games = game_list.rush_games();
        Self {
            game_list,
            tab: games.iter().position(|&it| it == game).unwrap_or(0),
            games,
            table: Vec::new(),
            list: List::default(),
            viewer: None,
            asked_about: None,
            removed: Vec::new(),
        }
    }

    fn show(&mut self, Tab(tab): Tab) {
        self.tab = tab;
        self.list = List::default();
    }

    fn remove(&mut self, asked_about: Option<Id>, cx: &mut Context) {
        let Some(id) = self
            .table
            .get(self.list.chosen)
            .map(|score| score.run.id.clone())
        else {
            return;
        };
        if asked_about.as_ref() == Some(&id) {
            cx.ask(Effect::ChangeRoster(RosterChange::RemoveGames(vec![
                id.clone(),
            ])));
            cx.ask(Effect::Announce(msg!(
                "run-removed",
                key = cx.ui.key(Action::Undo)
            )));
            self.removed.push(id);
        } else {
            cx.ask(Effect::Announce(msg!(
                "confirm-remove-run",
                key = cx.ui.key(Action::Delete)
            )));
            self.asked_about = Some(id);
        }
    }
}

impl Screen for RushScoresPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading {
            detail: ui.text.say("title-rush"),
            ..Heading::new(ui, "title-scores", "help-rush")
        }
    }

    fn controls(&self) -> Vec<Control> {
        vec![
            Control::main(SIDEWAYS, "key-game"),
            Control::extra(&[Action::Next, Action::Previous], "key-game"),
            Control::main(UPRIGHT, "key-choose"),
            Control::main(&[Action::Delete], "key-remove"),
            Control::main(&[Action::Undo], "key-restore").in_footer_if(!self.removed.is_empty()),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        // A key may come before the first frame of this table.
        self.tick(cx);
        let asked_about = self.asked_about.take();
        let count = self.games.len();
        match input {
            Input::Action(Action::Left | Action::Previous) => {
                self.show(Tab(cycle(self.tab, -1, count)))
            }
            Input::Action(Action::Right | Action::Next) => {
                self.show(Tab(cycle(self.tab, 1, count)))
            }
            Input::Action(Action::Delete) => self.remove(asked_about, cx),
            Input::Action(Action::Undo) if let Some(id) = self.removed.pop() => {
                cx.ask(Effect::ChangeRoster(RosterChange::RestoreGames(vec![id])));
            }
            Input::Action(action) => self.list.steer(action, self.table.len()),
            _ if let Some(tab) = input.clicked() => self.show(tab),
            _ if let Some(row) = input.clicked() => self.list.click(row),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.table = self
            .games
            .get(self.tab)
            .map_or(Vec::new(), |game| cx.rush_scores.table(game));
        self.list.chosen = self.list.chosen.min(self.table.len().saturating_sub(1));
        self.viewer = Some((cx.player.clone(), cx.wall));
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let gap = u16::from(area.height >= 32);
        let table_height = PLACES as u16 * (1 + gap);
        let room = Size::new(area.width, area.height.saturating_sub(table_height + 4));
        let banner = Lettering::fit(&canvas.say("banner-rush"), room, canvas.ui.ascii);
        let banner_height = banner.as_ref().map_or(0, |it| it.size().height + 1);
        let page_width = (area.width * 2 / 3).clamp(*TABLE_WIDTHS.start(), *TABLE_WIDTHS.end());
        let mut page = centred(
            area,
            Size::new(page_width, banner_height + 2 + table_height),
        );
        if let Some(banner) = banner {
            banner.draw(canvas, take_top(&mut page, banner_height), |index| {
                Some(logo::colour(index))
            });
        }
        let labels = self
            .games
            .iter()
            .map(|game| self.game_list.rush_label(game))
            .collect_vec();
        let tabs = Rect {
            x: area.x,
            width: area.width,
            ..take_top(&mut page, 2)
        };
        draw_tabs(canvas, tabs, &labels, self.tab, Tab, Role::Selected);
        let (Some((player, now)), Some(best)) = (&self.viewer, self.table.first()) else {
            return canvas.paragraph(
                &mut page,
                &canvas.say("rush-no-scores"),
                Role::Dim,
                Alignment::Center,
            );
        };
        for row in self
            .list
            .lay_out_spaced(canvas, page, self.table.len(), gap.into())
        {
            let score = &self.table[row.index];
            let mut line = ScoreRow::of_run(canvas, row.index + 1, score);
            line.share = score.run.solved() as f64 / best.run.solved() as f64;
            line.is_lit = row.is_chosen;
            line.draw(canvas, row.area.inner(Margin::new(1, 0)), player, *now);
        }
    }
}
