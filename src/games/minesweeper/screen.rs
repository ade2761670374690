//! A game in play: the cursor, dealing at the first click, hints and the odds overlay.

use std::time::Instant;

use ratatui::layout::Rect;

use super::engine::dealer::{self, Deal};
use super::engine::hint::{self, Hint, Reason};
use super::engine::{Odds, autoplay};
use super::grid::Cell;
use super::layout::Layout;
use super::rules::{Act, Cover, Field, Move, Setup};
use super::view::{FieldView, Overlay};
use crate::config::keymap::Action;
use crate::games::session::{Handled, Session};
use crate::model::message::{Message, msg};
use crate::model::record::Help;
use crate::screen::{Button, Context, Heading, Input, Screen, Task};
use crate::support::random::Random;
use crate::support::stop::Stop;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{ARROWS, Control, JUMPS};
use crate::ui::format::percent;
use crate::ui::game_layout::{Fact, Note};
use crate::ui::theme::Role;

pub struct Play {
    session: Session<FieldView>,
    dealing: Option<Task<Option<(Layout, Deal)>>>,
    /// Moves that wait for the deal, the first click among them.
    queued: Vec<(Act, Cell)>,
    hint: Option<Task<Option<Hint>>>,
    analysing: bool,
    analysis: Option<Task<Option<Overlay>>>,
}

impl Play {
    pub fn new(mut session: Session<FieldView>) -> Self {
        let field = session.state();
        let home = field
            .start_cell()
            .or(session.scene.view.focus(field.grid))
            .unwrap_or(field.grid.centre());
        session.scene.view.put_cursor(field.grid.point(home));
        Self {
            session,
            dealing: None,
            queued: Vec::new(),
            hint: None,
            analysing: false,
            analysis: None,
        }
    }

    fn field(&self) -> &Field {
        self.session.state()
    }

    fn cursor(&self) -> Cell {
        self.session
            .scene
            .view
            .focus(self.field().grid)
            .unwrap_or(self.field().grid.centre())
    }

    fn act(&mut self, act: Act, cell: Cell, cx: &mut Context) {
        let field = self.field();
        let act = if act == Act::Open && field.cover[cell] == Cover::Open {
            Act::Chord
        } else {
            act
        };
        let made = Move(act, field.grid.point(cell));
        if self.dealing.is_some() {
            self.queued.push((act, cell));
        } else if !field.is_dealt() && act == Act::Open && field.targets(made).is_ok() {
            let (settings, seed) = (field.settings, field.setup.seed.0);
            let deal = move |stop: &Stop| {
                dealer::deal_or_weaker(
                    settings.grid(),
                    settings.mines,
                    settings.deal,
                    cell,
                    &mut Random::new(seed),
                    stop,
                )
            };
            self.queued.push((act, cell));
            // A task costs more than a small deal, and would let a quit overtake the first click.
            if dealer::is_like_a_preset(settings.grid(), settings.mines) {
                self.begin(deal(&Stop::never()), cx);
            } else {
                self.dealing = Some(cx.run(deal));
            }
        } else if self.session.play(&made, cx) {
            self.hint = None;
            if act != Act::Flag {
                self.forget_odds();
            }
        }
    }

    /// Lays the mines, and makes the moves that waited for them.
    fn begin(&mut self, dealt: Option<(Layout, Deal)>, cx: &mut Context) {
        let (Some((layout, deal)), cursor) = (dealt, self.field().grid.point(self.cursor())) else {
            return;
        };
        self.session.redeal(
            &Setup {
                deal: Some(deal),
                rows: layout.rows(),
                ..self.field().setup.clone()
            },
            cx,
        );
        for (act, cell) in std::mem::take(&mut self.queued) {
            if self.session.is_live() && self.field().is_dealt() {
                self.act(act, cell, cx);
            }
        }
        self.session.scene.view.put_cursor(cursor);
    }

    fn forget_odds(&mut self) {
        (self.analysis, self.session.scene.view.overlay) = (None, None);
    }

    fn ask_for_hint(&mut self, cx: &mut Context) {
        let (field, cursor) = (self.field(), self.cursor());
        if let Some(deal) = field.setup.deal.filter(|_| !field.is_dealt()) {
            let cell = field.grid.point(
                field
                    .start_cell()
                    .unwrap_or(autoplay::first_cell(field.grid, deal)),
            );
            self.session.scene.view.put_cursor(cell);
            self.session.note = Some(Note::new("ms-first-is-safe", Role::Good));
        } else {
            let (seen, cover) = (field.seen(), field.cover.clone());
            self.session.note = Some(Note::new("thinking", Role::Dim));
            self.hint = Some(cx.run(move |stop| {
                hint::hint(&seen, cursor, |cell| cover[cell] == Cover::Flag, stop)
            }));
        }
        self.session.use_help(Help::Hint, cx);
    }

    fn explain(&self, hint: &Hint) -> Note {
        let number = |cell| self.field().layout.number(cell);
        let because = match hint.reason {
            Reason::Satisfied(cell) => msg!("ms-hint-satisfied", number = number(cell)),
            Reason::Overlap(near, other) => msg!(
                "ms-hint-overlap",
                near = number(near),
                other = number(other)
            ),
            Reason::Together => msg!("ms-hint-together"),
            Reason::MineCount => msg!("ms-hint-mine-count", mines = self.field().settings.mines),
            Reason::Guess(chance, true) => {
                return Note::new(msg!("ms-hint-guess", chance = percent(chance)), Role::Warn);
            }
            Reason::Guess(chance, false) => {
                return Note::new(
                    msg!("ms-hint-estimate", chance = percent(chance)),
                    Role::Warn,
                );
            }
        };
        match self.field().cover[hint.cell] {
            Cover::Flag => Note::new(msg!("ms-hint-wrong-flag", because = because), Role::Warn),
            _ => Note::new(msg!("ms-hint-safe", because = because), Role::Good),
        }
    }

    fn prompt(&self) -> Option<Note> {
        let (field, overlay) = (self.field(), self.session.scene.view.overlay.as_ref());
        let message: Message = match (overlay, field.setup.deal) {
            _ if self.dealing.is_some() => msg!("ms-dealing"),
            (Some(overlay), _) => match overlay.chances[self.cursor()].map(percent) {
                Some(chance) if overlay.exact => msg!("ms-odds-here", chance = chance),
                Some(chance) => msg!("ms-odds-about", chance = chance),
                None if overlay.exact => msg!("ms-odds-key"),
                None => msg!("ms-estimate"),
            },
            (_, Some(deal)) if deal != field.settings.deal => {
                let name = |deal: Deal| msg!(format!("word-{}", deal.name()));
                return Some(Note::new(
                    msg!(
                        "ms-fell-back",
                        asked = name(field.settings.deal),
                        used = name(deal)
                    ),
                    Role::Warn,
                ));
            }
            _ if field.start_cell().is_some() => msg!("ms-start-first"),
            _ if !field.is_dealt() && field.settings.deal == Deal::NoGuess => {
                msg!("ms-logic-is-enough")
            }
            _ if !field.is_dealt() => msg!("ms-first-is-safe"),
            _ => return None,
        };
        Some(Note::new(message, Role::Dim))
    }
}

impl Screen for Play {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::of_game(ui, self.session.record())
    }

    fn controls(&self) -> Vec<Control> {
        let own = [
            Control::extra(ARROWS, "key-move"),
            Control::main(&[Action::Select], "key-open"),
            Control::main(&[Action::Flag], "key-flag"),
            Control::main(&[Action::Hint], "key-hint"),
            Control::main(&[Action::Analysis], "key-odds"),
            Control::extra(JUMPS, "key-jump"),
        ];
        own.into_iter().chain(self.session.controls()).collect()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match self.session.handle(&input, cx) {
            Handled::Yes => return,
            Handled::Undone => {
                (self.hint, self.dealing) = (None, None);
                self.queued.clear();
                self.session.scene.view.clear_marks();
                return self.forget_odds();
            }
            Handled::No => {}
        }
        match input {
            Input::Click(item, button) if let Some(point) = item.get() => {
                self.session.scene.view.click(point);
                let act = match button {
                    Button::Left => Act::Open,
                    Button::Middle => Act::Chord,
                    Button::Right => Act::Flag,
                };
                self.act(act, self.cursor(), cx);
            }
            Input::Action(Action::Select) => self.act(Act::Open, self.cursor(), cx),
            Input::Action(Action::Flag) => self.act(Act::Flag, self.cursor(), cx),
            Input::Action(Action::Hint) if self.dealing.is_none() && self.hint.is_none() => {
                self.ask_for_hint(cx)
            }
            Input::Action(Action::Analysis) => {
                self.session.use_help(Help::Analysis, cx);
                (self.analysing, self.session.note) = (!self.analysing, None);
                self.forget_odds();
            }
            Input::Action(action) => {
                let scene = &mut self.session.scene;
                scene.view.steer(scene.state.grid, action);
                self.session
                    .note
                    .take_if(|_| self.analysing || !scene.view.has_marks());
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.session.tick(cx);
        if self.session.is_live()
            && let Some(dealt) = Task::finish(&mut self.dealing)
        {
            self.begin(dealt, cx);
        }
        if let Some(hint) = Task::finish(&mut self.hint).flatten() {
            self.session.note = Some(self.explain(&hint));
            let scene = &mut self.session.scene;
            scene.view.show_hint(scene.state.grid, hint);
        }
        if let Some(overlay) = Task::finish(&mut self.analysis) {
            self.session.scene.view.overlay = overlay;
        } else if self.analysing
            && self.analysis.is_none()
            && self.session.scene.view.overlay.is_none()
            && self.field().is_dealt()
        {
            let mut logic = self.field().seen();
            self.analysis = Some(cx.run(move |stop| {
                Odds::deduce(&mut logic, stop).map(|odds| Overlay {
                    chances: odds.map(&logic),
                    elsewhere: odds.inland,
                    exact: odds.exact,
                })
            }));
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.session.deadline(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let field = self.field();
        let safe = field.grid.area() - field.settings.mines;
        let facts = vec![
            Fact::new("fact-mines", field.mines_left()),
            Fact::new(
                "fact-cleared",
                format!("{}%", 100 * field.opened.len() / safe),
            ),
        ];
        let prompt = self.prompt();
        let elsewhere = self
            .session
            .scene
            .view
            .overlay
            .as_ref()
            .and_then(|overlay| overlay.elsewhere);
        if let Some(mut stage) = self.session.draw(canvas, area, facts, prompt) {
            stage.facts(
                canvas,
                elsewhere.map(|chance| Fact::new("fact-elsewhere", percent(chance))),
            );
        }
    }
}
