//! The three states, and the pages that lie over them.
//!
//! ```text
//!          start, resume           finish
//!   Menu ----------------> Game ----------> Result
//!    ^                      | ^               | |
//!    |         back         | +-- play again -+ |
//!    +----------------------+------- back ------+
//! ```
//!
//! A page, such as the help or a replay, opens over any state, and closing it uncovers that state
//! as it was. `transitions.rs` has the code for each arrow.

use std::time::Instant;

use crate::pages::menu::Menu;
use crate::pages::result::ResultPage;
use crate::screen::Screen;

#[derive(Default)]
pub enum State {
    #[default]
    Menu,
    Game(Box<dyn Screen>),
    Result(Box<ResultPage>),
}

/// Tells one showing of a screen from the next, so that a click meant for one cannot reach another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScreenId(u64);

/// A screen's place in the stack. The state's screen is at 0, and the pages follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer(usize);

impl Layer {
    pub const STATE: Self = Self(0);
}

/// The state's screen, with the open pages on top. Only the top screen is drawn and gets input.
#[derive(Default)]
pub struct ScreenStack {
    state: State,
    /// Outlives its state, so that the player finds it as it was left.
    pub menu: Menu,
    /// The last is on top.
    pages: Vec<Box<dyn Screen>>,
    /// The layer that counts itself as shown. Every other screen has been told that it is hidden.
    shown: Option<Layer>,
    top_id: ScreenId,
    /// When Enter or Space last came while it could still be the press that ended a game or
    /// answered a puzzle. It is kept here because it outlives the screen that it was meant for.
    pub last_select: Option<Instant>,
}

impl ScreenStack {
    /// Changes the state, and closes every page.
    pub fn enter(&mut self, state: State) {
        self.state = state;
        self.pages.clear();
        self.shown = Some(Layer::STATE);
        self.renew_top_id();
    }

    pub fn open_page(&mut self, page: Box<dyn Screen>) {
        self.pages.push(page);
        self.renew_top_id();
    }

    pub fn close_page(&mut self) {
        self.shown.take_if(|shown| shown.0 == self.pages.len());
        self.pages.pop();
        self.renew_top_id();
    }

    pub fn top(&self) -> &dyn Screen {
        if let Some(page) = self.pages.last() {
            return page.as_ref();
        }
        match &self.state {
            State::Menu => &self.menu,
            State::Game(game) => game.as_ref(),
            State::Result(result) => result.as_ref(),
        }
    }

    pub fn top_layer(&self) -> Layer {
        Layer(self.pages.len())
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.at(self.top_layer())
    }

    pub fn at(&mut self, Layer(layer): Layer) -> &mut dyn Screen {
        match (layer.checked_sub(1), &mut self.state) {
            (Some(page), _) => self.pages[page].as_mut(),
            (None, State::Menu) => &mut self.menu,
            (None, State::Game(game)) => game.as_mut(),
            (None, State::Result(result)) => result.as_mut(),
        }
    }

    /// Notes which layer is in view, if any, and returns the one that was.
    pub fn replace_shown(&mut self, layer: Option<Layer>) -> Option<Layer> {
        std::mem::replace(&mut self.shown, layer)
    }

    /// The game in play, if a page covers it.
    pub fn covered_game(&self) -> Option<&dyn Screen> {
        match &self.state {
            State::Game(game) if !self.pages.is_empty() => Some(game.as_ref()),
            _ => None,
        }
    }

    pub fn is_result_covered(&self) -> bool {
        matches!(self.state, State::Result(_)) && !self.pages.is_empty()
    }

    pub fn top_id(&self) -> ScreenId {
        self.top_id
    }

    /// Makes the top screen count as a new one, which clicks on earlier frames do not reach.
    pub fn renew_top_id(&mut self) {
        self.top_id.0 += 1;
    }

    pub fn is_menu_on_top(&self) -> bool {
        matches!(self.state, State::Menu) && self.pages.is_empty()
    }

    pub fn is_game_on_top(&self) -> bool {
        matches!(self.state, State::Game(_)) && self.pages.is_empty()
    }

    /// Whether going back shows the menu, and not something that a page covers.
    pub fn leads_back_to_menu(&self) -> bool {
        match self.state {
            State::Menu => self.pages.len() <= 1,
            State::Game(_) | State::Result(_) => self.pages.is_empty(),
        }
    }
}
