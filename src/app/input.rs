//! Turns events into input for the top screen: keys into actions, and clicks into targets.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use unicode_normalization::UnicodeNormalization;

use super::App;
use super::pointer::{Click, Gesture};
use crate::config::keymap::{Action, Key};
use crate::pages::help::HelpPage;
use crate::screen::{Effect, Go, Input, Moment, MouseButton};
use crate::ui::controls::Control;
use crate::ui::target::Target;

/// How long Enter and Space must have been quiet before they act on a result or a puzzle's answer.
const QUIET: Duration = Duration::from_millis(300);

impl App {
    /// Handles an event from the terminal, unless it is a bounce. That is judged by when the event
    /// `arrived`, because storing a finished game can keep the next key waiting.
    pub fn receive(&mut self, event: Event, arrived: Instant, at: Moment) {
        if !self.is_bounce(&event, arrived) {
            self.handle(event, at);
        }
    }

    /// Sees to the actions that work everywhere, and gives any other input to the top screen.
    pub fn handle(&mut self, event: Event, at: Moment) {
        let controls = self.controls();
        if let Some(key) = self.key_after_esc(&event, &controls) {
            self.handle(Event::Key(Key::ESC), at);
            // Alt-Backspace erases a word by habit, and in the menu Backspace discards a game.
            if self.ui.keymap.pressed(key) != Some(Action::Delete) {
                self.handle(Event::Key(key), at);
            }
            return;
        }
        let Some(input) = self.interpret(event, &controls, at.now) else {
            return;
        };
        if input == Input::Action(Action::Redraw) {
            self.wants_redraw = true;
            return;
        }
        self.pointer.mark_outdated();
        self.alerts.dismiss_notices();
        if self.screens.is_menu_on_top() && (self.reload_config() | self.refresh_players()) {
            self.refresh_menu(at);
        }
        match input {
            Input::Action(Action::Quit) => self.quit(at),
            Input::Action(Action::Back) if !self.takes_back_key() => {
                self.carry_out(Effect::Go(Go::Back), at)
            }
            _ if self.is_window_too_small() => {}
            Input::Action(Action::Help) if !takes_help_key(&self.screens.top().controls()) => {
                let heading = self.screens.top().heading(&self.ui);
                self.screens
                    .open_page(Box::new(HelpPage::new(heading, controls)));
            }
            _ => self.send(input, at),
        }
        self.update_visibility(at);
    }

    /// The top screen's own controls, then those that work everywhere.
    pub(super) fn controls(&self) -> Vec<Control> {
        let mut controls = self.screens.top().controls();
        if !takes_help_key(&controls) && !self.screens.top().wants_key() {
            controls.push(Control::main(&[Action::Help], "key-help"));
        }
        if self.screens.is_menu_on_top() {
            controls.push(Control::main(&[Action::Quit], "key-quit"));
            return controls;
        }
        let back_label = if self.screens.leads_back_to_menu() {
            "key-menu"
        } else {
            "key-back"
        };
        // A screen's own words for that key come last too.
        let own = controls
            .iter()
            .position(|control| control.actions() == [Action::Back]);
        let back = own.map_or(Control::main(&[Action::Back], back_label), |index| {
            controls.remove(index)
        });
        controls.push(back);
        controls.push(Control::extra(&[Action::Quit], "key-quit"));
        controls
    }

    /// A run does, to end with its result.
    fn takes_back_key(&self) -> bool {
        !self.is_window_too_small() && offers(&self.screens.top().controls(), Action::Back)
    }

    /// Whether a game, a puzzle, a run or a study board is on top. Only a board offers a hint.
    fn is_on_a_board(&self, controls: &[Control]) -> bool {
        self.screens.is_game_on_top() || offers(controls, Action::Hint) || self.takes_back_key()
    }

    /// Whether this is the key that ended a game or answered a puzzle, bouncing or still held. The
    /// end may have come since that press, as after the computer's reply.
    fn is_bounce(&mut self, event: &Event, arrived: Instant) -> bool {
        let Event::Key(key) = *event else {
            return false;
        };
        if self.ui.keymap.pressed(key) != Some(Action::Select) {
            return false;
        }
        let controls = self.controls();
        let shows_an_outcome = self.screens.top().shows_an_outcome();
        let is_recent = |last: Instant| arrived < last + QUIET;
        let is_bounce = shows_an_outcome && self.screens.last_select.is_some_and(is_recent);
        let is_a_move = !shows_an_outcome && self.is_on_a_board(&controls);
        self.screens.last_select = (is_bounce || is_a_move).then_some(arrived);
        is_bounce
    }

    /// A terminal sends an Alt-key as Esc and that key. So one that means nothing may have been the
    /// two typed quickly, and this gives the second. A board is never left on such a guess.
    fn key_after_esc(&self, event: &Event, controls: &[Control]) -> Option<Key> {
        let Event::Key(key) = *event else {
            return None;
        };
        let second = key.after_esc()?;
        let has_meaning = self.screens.top().wants_key() || self.ui.keymap.pressed(key).is_some();
        (!has_meaning && !self.is_on_a_board(controls)).then_some(second)
    }

    fn interpret(&mut self, event: Event, controls: &[Control], now: Instant) -> Option<Input> {
        match event {
            Event::Key(key) => {
                self.pointer.rest();
                Some(self.interpret_key(key, controls))
            }
            Event::Paste(text) if self.screens.top().wants_key() => Some(Input::Text(text)),
            Event::Paste(text) => {
                let digits = text.nfkc().filter_map(digit);
                takes_digits(controls).then(|| Input::Paste(digits.collect()))
            }
            Event::Wheel(_) | Event::Mouse(..) if !self.ui.mouse => None,
            Event::Wheel(action) => offers(controls, action).then_some(Input::Action(action)),
            Event::Mouse(position, gesture) => {
                let button = self.pointer.follow(position, gesture)?;
                match self.clicked_target(position, button, now)? {
                    Target::Action(action) => {
                        (button == MouseButton::Left).then_some(Input::Action(action))
                    }
                    Target::Item(item) => Some(Input::Click(item, button)),
                }
            }
        }
    }

    fn interpret_key(&self, key: Key, controls: &[Control]) -> Input {
        let keymap = &self.ui.keymap;
        let is_typed = |letter| controls.iter().any(|control| control.takes_letter(letter));
        if key == Key::INTERRUPT {
            Input::Action(Action::Quit)
        } else if self.screens.top().wants_key() || key.symbol().is_some_and(is_typed) {
            Input::Key(key)
        } else if let Some(digit) = key.symbol().and_then(digit)
            && takes_digits(controls)
        {
            Input::Digit(digit)
        } else if let Some(action) = keymap.pressed(key).or_else(|| keymap.implied(key))
            && offers(controls, action)
        {
            Input::Action(action)
        } else {
            Input::Key(key)
        }
    }

    /// A click acts on what the player saw under the pointer, and only if that is still there.
    fn clicked_target(
        &mut self,
        position: Position,
        button: MouseButton,
        now: Instant,
    ) -> Option<Target> {
        let hit = self.pointer.shown().hit(position)?;
        if self.pointer.is_outdated() {
            let mut scratch = Buffer::empty(self.pointer.shown().area);
            let hit_now = self.render(&mut scratch, now).0.hit(position)?;
            if hit_now != hit {
                return None;
            }
        }
        self.pointer.accept(Click {
            time: now,
            position,
            button,
            hit,
        })
    }
}

fn offers(controls: &[Control], action: Action) -> bool {
    let has_action = |control: &Control| control.actions().contains(&action);
    action == Action::Redraw || controls.iter().any(has_action)
}

/// The help itself does, to close.
fn takes_help_key(controls: &[Control]) -> bool {
    controls
        .iter()
        .any(|control| control.actions() == [Action::Help])
}

fn takes_digits(controls: &[Control]) -> bool {
    controls.iter().any(Control::is_for_digits)
}

fn digit(symbol: char) -> Option<u8> {
    symbol.to_digit(10).map(|digit| digit as u8)
}

/// Something that the player did, before it is given a meaning on the top screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Mouse(Position, Gesture),
    /// A turn of the wheel, as the arrow that points the same way.
    Wheel(Action),
    Paste(String),
}
