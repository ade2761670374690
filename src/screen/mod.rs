//! What every screen is: something that takes input, asks for effects, and draws itself.

mod clock;
mod context;
mod effect;
mod task;

use std::time::Instant;

use ratatui::layout::{Rect, Size};

pub use self::clock::Clock;
pub use self::context::Animation;
pub use self::context::{Context, Moment};
pub use self::effect::{Effect, Go, Hosting, Naming, Progress, Shareable, Watch};
pub use self::task::{Job, Task, Wake};
use crate::config::keymap::{Action, Key};
use crate::model::message::{Message, msg};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;
use crate::ui::target::{Item, Value};

pub const SMALLEST_WINDOW: Size = Size::new(60, 18);

/// Only the screen on top is called. Each turn of the loop hands it all the input that has come,
/// then ticks it once, and then draws it.
pub trait Screen {
    /// For the header, at each draw, and for the help when that is opened.
    fn heading(&self, ui: &Ui) -> Heading;

    /// The actions that it takes just now. Asked at each key and each draw: the list decides which
    /// keys become actions, and fills the footer and the help. Help, back and quit are added to it.
    fn controls(&self) -> Vec<Control>;

    /// Takes an input. It changes itself, and asks `cx` for anything else.
    fn handle(&mut self, input: Input, cx: &mut Context);

    /// Collects the answers of tasks and acts on the time, before each draw.
    fn tick(&mut self, _cx: &mut Context) {}

    /// When it next needs a tick without any input. Asked before the loop goes to sleep.
    fn deadline(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Draws between the header and the footer. It may scroll, but must not otherwise change.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect);

    /// In a smaller window it is not drawn, and the player is asked to enlarge it.
    fn smallest_window(&self) -> Size {
        SMALLEST_WINDOW
    }

    /// Whether it shows how a game or a puzzle ended. The key that ended it must not dismiss that.
    fn shows_an_outcome(&self) -> bool {
        false
    }

    /// Whether the next key should come as [`Input::Key`], whatever it is bound to.
    fn wants_key(&self) -> bool {
        false
    }

    /// Lets a test tell which screens it has reached.
    #[cfg(test)]
    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

pub struct Heading {
    pub title: String,
    /// The game that a page is about.
    pub subject: String,
    pub detail: String,
    /// The id of the text that the help shows.
    pub rules: String,
}

impl Heading {
    pub fn new(ui: &Ui, title: &'static str, rules: &str) -> Self {
        Self {
            title: ui.text.say(title),
            subject: String::new(),
            detail: String::new(),
            rules: rules.into(),
        }
    }

    /// For a page about one game, which is named after the page's title.
    pub fn about(self, game: &Self) -> Self {
        Self {
            subject: game.title.clone(),
            detail: game.detail.clone(),
            ..self
        }
    }

    /// The heading for a screen that shows one game.
    pub fn of_game(ui: &Ui, game: &str, variant: Message) -> Self {
        Self {
            title: ui.text.say(msg!(format!("game-{game}"))),
            subject: String::new(),
            detail: ui.text.say(variant),
            rules: format!("rules-{game}"),
        }
    }
}

pub fn earliest<const N: usize>(deadlines: [Option<Instant>; N]) -> Option<Instant> {
    deadlines.into_iter().flatten().min()
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Action(Action),
    Digit(u8),
    /// The digits in some pasted text.
    Paste(Vec<u8>),
    /// Pasted text, for a screen that [wants keys](super::Screen::wants_key) as they are.
    Text(String),
    /// A key that means nothing on this screen.
    Key(Key),
    Click(Item, MouseButton),
    /// The screen is covered, suspended, too small to draw, or about to close.
    Hidden,
    Shown,
}

impl Input {
    /// What was clicked, if this is a click on an item of that type.
    pub fn clicked<T: Value + Copy>(&self) -> Option<T> {
        match self {
            Self::Click(item, _) => item.get(),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}
