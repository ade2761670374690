//! Joins what a game supplies to what drives it: its screen, its puzzles and its replays.

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use super::hooks::game::Game;
use super::hooks::replays::ReplayFormats;
use super::puzzles::AnyPuzzles;
use super::session::Session;
use crate::screen::{Context, Heading, Input, Screen};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;

/// A game that can stand in the list of games.
pub trait Playable: Game {
    /// A game that can be trained has `Some(&PuzzlesOf::<Self>(PhantomData))` here.
    const PUZZLES: Option<&'static dyn AnyPuzzles> = None;
    /// How other programs' replays of it are read, if there are any.
    const REPLAYS: Option<&'static ReplayFormats> = None;

    /// Makes the screen for a game in play. A session is one already, and a [`GameScreen`] adds to it.
    fn screen(session: Session<Self>) -> Box<dyn Screen> {
        Box::new(session)
    }
}

/// A game's own [`Screen`], which leaves all that it does not say here to its session.
pub trait GameScreen {
    type Game: Game;

    fn session(&self) -> &Session<Self::Game>;
    fn session_mut(&mut self) -> &mut Session<Self::Game>;

    /// Draws the session [with](Session::draw_with) what the game adds to its panel.
    fn draw_with_extras(&mut self, canvas: &mut Canvas, area: Rect);

    /// Does what a [held move](Session::held_move) waits for. It is called after each input, and
    /// before each tick.
    fn prepare(&mut self, _cx: &mut Context) {}
}

impl<S: GameScreen> Screen for S {
    fn heading(&self, ui: &Ui) -> Heading {
        self.session().heading(ui)
    }

    fn controls(&self) -> Vec<Control> {
        self.session().controls()
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.session_mut().handle(input, cx);
        self.prepare(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.prepare(cx);
        self.session_mut().tick(cx);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.session().deadline(now)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.draw_with_extras(canvas, area);
    }

    fn smallest_window(&self) -> Size {
        self.session().smallest_window()
    }
}
