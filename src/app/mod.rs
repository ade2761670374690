//! The state machine: menu, game, result, with pages such as the help on top of any of them.

mod chrome;
mod effects;
mod input;
#[cfg(test)]
mod tests;
mod upkeep;

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

pub use self::input::Event;
use self::input::{Frame, Pointer, ScreenId};
use self::upkeep::Upkeep;
use crate::config::Config;
use crate::config::keymap::{Action, Key};
use crate::model::message::Message;
use crate::play::Arcade;
use crate::screen::{Context, Effect, Go, Input, Job, Moment, Screen, earliest};
use crate::screens::help::Help;
use crate::screens::menu::Menu;
use crate::screens::result::ResultScreen;
use crate::store::Store;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;

enum State {
    Menu,
    Game(Box<dyn Screen>),
    Result(Box<ResultScreen>),
}

pub struct App {
    arcade: Arcade,
    config: Config,
    ui: Ui,
    store: Store,
    state: State,
    /// Outlives its state, so that the player finds it as it was left.
    menu: Menu,
    pages: Vec<Box<dyn Screen>>,
    window: Size,
    suspended: bool,
    /// Whether the state's screen was last told that it is shown.
    shown: bool,
    screen: ScreenId,
    pointer: Pointer,
    /// The player has asked for the whole screen to be sent again.
    redraw: bool,
    alerts: chrome::Alerts,
    upkeep: Upkeep,
    jobs: Vec<Job>,
    /// Daily results to print on leaving.
    shares: Vec<Message>,
    done: bool,
}

impl App {
    pub fn new(arcade: Arcade, config: Config, ui: Ui, store: Store) -> Self {
        Self {
            alerts: chrome::Alerts::new(config.warnings.clone()),
            arcade,
            config,
            ui,
            store,
            state: State::Menu,
            menu: Menu::default(),
            pages: Vec::new(),
            window: Size::MAX,
            suspended: false,
            shown: true,
            screen: ScreenId::default(),
            pointer: Pointer::default(),
            redraw: false,
            upkeep: Upkeep::default(),
            jobs: Vec::new(),
            shares: Vec::new(),
            done: false,
        }
    }

    pub fn ui(&self) -> &Ui {
        &self.ui
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    pub fn take_redraw_request(&mut self) -> bool {
        std::mem::take(&mut self.redraw)
    }

    /// What to print once the terminal is restored: results to share, and warnings.
    pub fn parting_words(&self) -> (&[Message], Vec<Message>) {
        (&self.shares, self.alerts.parting())
    }

    pub fn handle(&mut self, event: Event, at: Moment) {
        if let Some(key) = self.key_after_esc(&event) {
            self.handle(Event::Key(Key::ESC), at);
            return self.handle(Event::Key(key), at);
        }
        let controls = self.controls();
        let Some(input) = self.interpret(event, &controls, at.now) else {
            return;
        };
        if input == Input::Action(Action::Redraw) {
            self.redraw = true;
            return;
        }
        self.pointer.outdate();
        self.alerts.acknowledge();
        match input {
            Input::Action(Action::Quit) => self.quit(at),
            Input::Action(Action::Back) => self.carry_out(Effect::Go(Go::Back), at),
            _ if self.too_small() => {}
            Input::Action(Action::Help)
                if !self
                    .top()
                    .controls()
                    .iter()
                    .any(|own| own.actions() == [Action::Help]) =>
            {
                let heading = self.top().heading(&self.ui);
                self.open_page(Help::new(heading, controls));
            }
            _ => self.drive(at, |screen, cx| screen.handle(input, cx)),
        }
        self.update_visibility(at);
    }

    pub fn tick(&mut self, window: Size, at: Moment) {
        self.window = window;
        self.pointer.outdate();
        self.update_visibility(at);
        self.do_upkeep(at);
        self.drive(at, |screen, cx| screen.tick(cx));
        self.plan_upkeep(at);
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        earliest([self.top().deadline(now), self.upkeep.deadline(now)])
    }

    /// Stops the clock while the process is suspended.
    pub fn set_suspended(&mut self, suspended: bool, at: Moment) {
        self.suspended = suspended;
        self.update_visibility(at);
    }

    pub fn quit(&mut self, at: Moment) {
        self.drive(at, |screen, cx| screen.handle(Input::Hidden, cx));
        self.done = true;
    }

    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) {
        let frame = self.render(buffer, now);
        self.pointer.show(frame);
    }

    fn render(&mut self, buffer: &mut Buffer, now: Instant) -> Frame {
        let controls = self.controls();
        let too_small = self.too_small();
        let alert = self.alerts.showing(self.not_saved(), self.in_menu());
        let screen = top(&mut self.pages, &mut self.state, &mut self.menu);
        let mut canvas = Canvas::new(buffer, &self.ui, now);
        if too_small {
            chrome::draw_too_small(&mut canvas, screen.smallest_window());
        } else {
            chrome::draw(&mut canvas, screen, &controls, alert);
        }
        if self.ui.ascii {
            canvas.reduce_to_ascii();
        }
        Frame {
            screen: self.screen,
            area: canvas.area(),
            targets: canvas.targets,
        }
    }

    fn open_page(&mut self, page: impl Screen + 'static) {
        self.pages.push(Box::new(page));
        self.screen.advance();
    }

    fn in_menu(&self) -> bool {
        self.pages.is_empty() && matches!(self.state, State::Menu)
    }

    fn top(&self) -> &dyn Screen {
        match (self.pages.last(), &self.state) {
            (Some(screen), _) | (None, State::Game(screen)) => screen.as_ref(),
            (None, State::Result(screen)) => screen.as_ref(),
            (None, State::Menu) => &self.menu,
        }
    }

    fn too_small(&self) -> bool {
        let needed = self.top().smallest_window();
        self.window.width < needed.width || self.window.height < needed.height
    }

    /// The screen's own controls, then those that work everywhere.
    fn controls(&self) -> Vec<Control> {
        let mut controls = self.top().controls();
        if !controls
            .iter()
            .any(|control| control.actions() == [Action::Help])
        {
            controls.push(Control::main(&[Action::Help], "key-help"));
        }
        if self.in_menu() {
            controls.push(Control::main(&[Action::Quit], "key-quit"));
        } else {
            let to_menu = self.pages.len() + usize::from(!matches!(self.state, State::Menu)) == 1;
            controls.push(Control::main(
                &[Action::Back],
                if to_menu { "key-menu" } else { "key-back" },
            ));
            controls.push(Control::extra(&[Action::Quit], "key-quit"));
        }
        controls
    }

    /// Lets the top screen act, and carries out what it asks for.
    fn drive(&mut self, at: Moment, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        let mut cx = Context {
            now: at.now,
            wall: at.wall,
            ui: &self.ui,
            effects: Vec::new(),
        };
        act(
            top(&mut self.pages, &mut self.state, &mut self.menu),
            &mut cx,
        );
        for effect in cx.effects {
            self.carry_out(effect, at);
        }
    }

    fn update_visibility(&mut self, at: Moment) {
        let shown = self.pages.is_empty() && !self.suspended && !self.too_small();
        if shown != std::mem::replace(&mut self.shown, shown) {
            let pages = std::mem::take(&mut self.pages);
            self.drive(at, |screen, cx| {
                screen.handle(if shown { Input::Shown } else { Input::Hidden }, cx)
            });
            self.pages = pages;
        }
    }
}

/// A function of the fields, so that the app's other fields can be borrowed beside it.
fn top<'a>(
    pages: &'a mut [Box<dyn Screen>],
    state: &'a mut State,
    menu: &'a mut Menu,
) -> &'a mut dyn Screen {
    match (pages.last_mut(), state) {
        (Some(screen), _) | (None, State::Game(screen)) => screen.as_mut(),
        (None, State::Result(screen)) => screen.as_mut(),
        (None, State::Menu) => menu,
    }
}
