//! A session as a screen: pause, undo and new game, and the clock in the panel.

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::Session;
use crate::config::keymap::Action;
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::msg;
use crate::play::game::Game;
use crate::play::view::View;
use crate::screen::{Context, Heading, Input, Screen, earliest};
use crate::ui::canvas::{Canvas, Target, centred};
use crate::ui::controls::Control;
use crate::ui::game_layout::{Fact, GameLayout};
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

impl<G: Game> Session<G> {
    /// Draws the game with `facts` under its clock. `remark` is said if neither the coach nor the
    /// view has anything to say. `draw_more` adds to the panel, unless the game is paused.
    pub fn draw_with(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        facts: Vec<Fact>,
        remark: Option<Sentence>,
        draw_more: impl FnOnce(&mut Canvas, &mut GameLayout),
    ) {
        let mut layout = self.controller.lay_out(canvas, area);
        let time = format::clock(self.clock.ms(canvas.now));
        layout.facts(canvas, [Fact::new("fact-time", time)]);
        layout.facts(canvas, facts);
        self.draw_standing(canvas, &mut layout);
        layout.skip_row();
        if self.is_paused {
            draw_cover(canvas, layout.board);
        } else {
            self.controller.draw_board(canvas, layout.board);
            draw_more(canvas, &mut layout);
            self.controller.draw_panel(canvas, &mut layout);
        }
        if let Some(sentence) = self.sentence(canvas.ui).or(remark) {
            layout.sentence(canvas, &sentence);
        }
    }

    /// The tally of a match, or the score to beat, or that this game cannot be one.
    fn draw_standing(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        if let Some(tally) = self.game.tally(self.position()) {
            layout.skip_row();
            layout.facts(canvas, Fact::of_tally(&tally));
        } else if self.game.unranked(self.position()).is_some() {
            canvas.left(layout.next_row(), &canvas.say("unranked"), Role::Dim);
        } else if let Some(best) = &self.best {
            let best = format::score(&canvas.ui.text, best);
            layout.facts(canvas, [Fact::new("fact-best", best)]);
        }
    }

    fn sentence(&self, ui: &Ui) -> Option<Sentence> {
        if self.is_asking_to_restart {
            let key = ui.key(Action::NewGame);
            Some(Tone::Warning.says(msg!("confirm-new", key = key)))
        } else if self.is_paused {
            let key = ui.key(Action::Pause);
            Some(Tone::Quiet.says(msg!("paused-note", key = key)))
        } else {
            let goal = self.goal.clone().map(|goal| Tone::Request.says(goal));
            let sentence = self.controller.sentence().or(goal);
            sentence.or_else(|| self.controller.prompt(ui))
        }
    }
}

/// A paused board is hidden, since its clock is stopped.
fn draw_cover(canvas: &mut Canvas, board: Rect) {
    let inside = canvas.frame(board, "");
    let middle = centred(inside, Size::new(inside.width, 1));
    canvas.centre(middle, &canvas.say("paused"), Role::Accent);
    canvas.target(board, Target::Action(Action::Pause));
}

fn is_yes(input: &Input) -> bool {
    match input {
        Input::Key(key) => key.to_lowercase().symbol() == Some('y'),
        _ => *input == Input::Action(Action::NewGame),
    }
}

impl<G: Game> Screen for Session<G> {
    fn heading(&self, ui: &Ui) -> Heading {
        self.game.heading(ui)
    }

    fn controls(&self) -> Vec<Control> {
        let mut controls = self.controller.view.controls(self.position());
        self.controller.add_walk_control(&mut controls);
        controls.extend([
            Control::main(&[Action::Undo], "key-undo"),
            Control::main(&[Action::NewGame], "key-new"),
            Control::main(&[Action::Pause], "key-pause"),
        ]);
        controls
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.controller.finish_animation();
        let was_asking_to_restart = std::mem::take(&mut self.is_asking_to_restart);
        match input {
            Input::Hidden => self.is_hidden = true,
            Input::Shown => self.is_hidden = false,
            _ if was_asking_to_restart && is_yes(&input) => self.restart(cx),
            Input::Action(Action::NewGame) => self.ask_to_restart(cx),
            Input::Action(Action::Pause) => self.is_paused = !self.is_paused,
            Input::Action(Action::Select) if self.is_paused => self.is_paused = false,
            _ if self.is_paused => {}
            Input::Action(Action::Undo) => self.undo(cx),
            _ => self.controller.handle(input, cx),
        }
        self.keep_record(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.is_live() {
            self.controller.advance(cx);
        }
        self.controller.tick(cx);
        self.keep_record(cx);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        earliest([self.clock.next_second(now), self.controller.next_frame(now)])
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.draw_with(canvas, area, Vec::new(), None, |_, _| {});
    }

    fn smallest_window(&self) -> Size {
        G::View::smallest_window(self.position())
    }
}
