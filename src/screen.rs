//! What every screen is: something that takes input, asks for effects, and draws itself.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use ratatui::layout::{Rect, Size};

use crate::config::keymap::{Action, Key};
use crate::config::{Edit, Table};
use crate::model::message::{Message, msg};
use crate::model::record::{Change, Id, Record};
use crate::support::stop::Stop;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;
use crate::ui::target::{Item, Value};

pub const SMALLEST_WINDOW: Size = Size::new(60, 18);
const FRAME: Duration = Duration::from_millis(16);

pub trait Screen {
    fn heading(&self, ui: &Ui) -> Heading;

    /// The actions that it takes. Help, back and quit are added for it.
    fn controls(&self) -> Vec<Control>;

    fn handle(&mut self, input: Input, cx: &mut Context);

    /// Called before each draw, to collect the answers of tasks and to act on the time.
    fn tick(&mut self, _cx: &mut Context) {}

    /// When it next needs a tick, if it does without any input.
    fn deadline(&self, _now: Instant) -> Option<Instant> {
        None
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect);

    fn smallest_window(&self) -> Size {
        SMALLEST_WINDOW
    }

    /// Whether the next key should come as [`Input::Key`], whatever it is bound to.
    fn wants_key(&self) -> bool {
        false
    }
}

pub struct Heading {
    pub title: String,
    pub detail: String,
    /// The id of the text that the help shows.
    pub rules: String,
}

impl Heading {
    pub fn new(ui: &Ui, title: &'static str, rules: &str) -> Self {
        Self {
            title: ui.text.say(title),
            detail: String::new(),
            rules: rules.into(),
        }
    }

    /// For a screen that shows one game.
    pub fn of_game(ui: &Ui, game: &str, variant: Message) -> Self {
        Self {
            title: ui.text.say(msg!(format!("game-{game}"))),
            detail: ui.text.say(variant),
            rules: format!("rules-{game}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Action(Action),
    Digit(u8),
    /// The digits in some pasted text.
    Paste(Vec<u8>),
    /// A key that means nothing on this screen.
    Key(Key),
    Click(Item, Button),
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
pub enum Button {
    Left,
    Middle,
    Right,
}

/// Where to go next.
#[derive(Clone, Debug)]
pub enum Go {
    /// Close this page, or leave the game for the menu.
    Back,
    Start {
        game: &'static str,
        settings: Table,
    },
    Daily(&'static str),
    /// Into a new game, which is not saved until a person has moved.
    Play(Box<Record>),
    /// Into a [branch](Record::branch) of a finished game, whose clock runs at once.
    PlayOn(Box<Record>),
    Resume(Id),
    Watch(Watch, Box<Record>),
    WatchStored(Watch, Id),
    Scores,
    History,
    /// All settings, or those of one game with a row that starts it.
    Settings(Option<&'static str>),
}

/// Something for the app to do. A screen changes nothing outside itself.
pub enum Effect {
    Go(Go),
    Discard(Id),
    Configure(Vec<Edit>),
    Save(Record),
    /// Save a change to the game in play.
    Append(Change),
    /// Store the game, and show its result.
    Finish(Record),
    /// Store the game as it ended, and show nothing.
    Abandon(Record),
    Run(Job),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Watch {
    Replay,
    Review,
}

/// Work for another thread. It calls its argument whenever it has an answer.
pub type Job = Box<dyn FnOnce(&dyn Fn()) + Send>;

/// The time, as an argument.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Instant,
    pub wall: Timestamp,
}

pub struct Context<'a> {
    pub now: Instant,
    pub wall: Timestamp,
    pub ui: &'a Ui,
    pub effects: Vec<Effect>,
}

impl Context<'_> {
    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn go(&mut self, go: Go) {
        self.ask(Effect::Go(go));
    }

    /// Runs an engine off the UI thread, for one answer.
    pub fn run<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Task<T> {
        self.stream(|stop, answer| answer(work(stop)))
    }

    /// Runs an engine that gives its answers one by one.
    pub fn stream<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Stop, &mut dyn FnMut(T)) + Send + 'static,
    ) -> Task<T> {
        let (sender, answers) = mpsc::channel();
        let stop = Stop::default();
        let task = Task {
            answers,
            stop: stop.clone(),
        };
        self.ask(Effect::Run(Box::new(move |wake| {
            if stop.is_raised() {
                return;
            }
            work(&stop, &mut |answer| {
                if sender.send(answer).is_ok() {
                    wake();
                }
            });
        })));
        task
    }

    /// An animation from now, unless the player has turned them off.
    pub fn animate(&self, length: Duration) -> Animation {
        Animation(self.ui.animation.then_some((self.now, self.now + length)))
    }
}

/// Dropping a task stops its engine and discards its answers, so a stale one never shows.
pub struct Task<T> {
    answers: mpsc::Receiver<T>,
    stop: Stop,
}

impl<T> Task<T> {
    pub fn answers(&self) -> impl Iterator<Item = T> {
        self.answers.try_iter()
    }

    /// Empties `slot` and returns the answer, once its task has one.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.answers().next()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// A stretch of time. The default is one that is over.
#[derive(Clone, Copy, Debug, Default)]
pub struct Animation(Option<(Instant, Instant)>);

impl Animation {
    /// How long it has run, while it runs.
    pub fn elapsed(self, now: Instant) -> Option<Duration> {
        self.0
            .filter(|span| now < span.1)
            .map(|span| now.saturating_duration_since(span.0))
    }

    pub fn next_frame(self, now: Instant) -> Option<Instant> {
        self.0
            .filter(|span| now < span.1)
            .map(|span| span.1.min(now + FRAME))
    }
}

pub fn earliest<const N: usize>(deadlines: [Option<Instant>; N]) -> Option<Instant> {
    deadlines.into_iter().flatten().min()
}
