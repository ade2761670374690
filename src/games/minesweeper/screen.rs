//! A game in play, which deals its mines at the first click.

use ratatui::layout::Rect;

use super::engine::dealer::{self, Deal};
use super::game::Minesweeper;
use super::setup::Setup;
use super::sharing::draw_challenger;
use super::variant::{deal_label, logic_label};
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::msg;
use crate::play::{Extras, GameScreen, Session};
use crate::screen::{Context, Task};
use crate::support::stop::Stop;
use crate::ui::canvas::Canvas;
use crate::ui::game_layout::{Fact, GameLayout};
use crate::ui::theme::Role;

pub struct MinesweeperScreen {
    session: Session<Minesweeper>,
    dealing: Option<Task<Option<Setup>>>,
}

impl MinesweeperScreen {
    pub fn new(session: Session<Minesweeper>) -> Self {
        let dealing = None;
        Self { session, dealing }
    }

    /// Deals for the click that the session holds, and stops if that has been taken back.
    fn keep_dealing(&mut self, cx: &mut Context) {
        let settings = *self.session.settings();
        let grid = settings.grid();
        let held = self.session.held_move();
        let Some(start) = held.and_then(|made| grid.cell(made.at)) else {
            self.dealing = None;
            return;
        };
        let setup = self.session.setup().clone();
        let deal = move |stop: &Stop| setup.dealt(&settings, start, stop);
        // A task costs more than a small deal, and would let a quit overtake the first click.
        let is_quick =
            settings.logic().is_any() && dealer::is_like_a_preset(grid, settings.mines());
        let dealt = if is_quick {
            deal(&Stop::never())
        } else if self.dealing.is_none() {
            self.dealing = Some(cx.run(deal));
            None
        } else if self.session.is_live() {
            Task::finish(&mut self.dealing).flatten()
        } else {
            None
        };
        if let Some(setup) = dealt {
            self.session.change_setup(&setup, cx);
        }
    }

    /// What there is to say of the deal.
    fn remark(&self) -> Option<Sentence> {
        let field = self.session.position();
        let asked = self.session.settings().deal;
        if let Some(used) = self.session.setup().deal.filter(|&used| used != asked) {
            let asked = deal_label(asked);
            let fell_back = msg!("ms-fell-back", asked = asked, used = deal_label(used));
            return Some(Tone::Warning.says(fell_back));
        }
        let logic = self.session.settings().logic();
        let setup = self.session.setup();
        let has_fallen_back = setup.deal.is_some() && setup.logic != logic;
        if let Some(asked) = logic_label(logic)
            && has_fallen_back
        {
            return Some(Tone::Warning.says(msg!("ms-logic-fell-back", asked = asked)));
        }
        let id = if self.dealing.is_some() {
            "ms-dealing"
        } else if field.start_cell().is_some() {
            "ms-start-first"
        } else if field.is_dealt() {
            return None;
        } else if asked == Deal::NoGuess {
            "ms-logic-is-enough"
        } else {
            "ms-first-is-safe"
        };
        Some(Tone::Quiet.says(id))
    }
}

impl GameScreen for MinesweeperScreen {
    type Game = Minesweeper;

    fn session(&self) -> &Session<Minesweeper> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<Minesweeper> {
        &mut self.session
    }

    fn prepare(&mut self, cx: &mut Context) {
        self.keep_dealing(cx);
    }

    fn draw_with_extras(&mut self, canvas: &mut Canvas, area: Rect) {
        let field = self.session.position();
        let cleared = field.percent_cleared();
        let (challenger, ms) = (
            self.session.challenger().cloned(),
            self.session.ms(canvas.now),
        );
        let draw_progress = |canvas: &mut Canvas, layout: &mut GameLayout| {
            layout.facts(canvas, [Fact::new("fact-cleared", format!("{cleared}%"))]);
            layout.bar(canvas, cleared, Role::Good);
            if let Some(challenger) = &challenger {
                draw_challenger(challenger, ms, canvas, layout);
            }
        };
        let extras = Extras {
            counter: Some(Fact::new("fact-mines", field.mines_left())),
            status: Some(&draw_progress),
            filler: None,
            remark: self.remark(),
        };
        self.session.draw_with(canvas, area, extras);
    }
}
