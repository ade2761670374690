//! The state machine: menu, game, result, with pages such as the help on top of any of them.
//!
//! [`state`] has the states and [`transitions`] the ways between them. This file has what the
//! terminal's loop calls: [`App::tick`], [`App::draw`] and [`App::deadline`], with [`App::handle`]
//! in [`input`].

mod alerts;
mod chrome;
mod dailies;
mod effects;
mod footer;
mod friend;
mod import;
mod input;
mod players;
mod pointer;
mod schedule;
mod scores;
mod settings;
mod sharing;
mod state;
#[cfg(test)]
mod tests;
mod training;
mod transitions;
mod upkeep;

use ratatui::layout::Position;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use self::alerts::Alerts;
use self::friend::Wire;
use self::pointer::{ClickMap, Pointer};
use self::schedule::Schedule;
use self::settings::ConfigFile;
use self::state::{Layer, ScreenStack};
use crate::config::{Config, Edit};
use crate::model::import::ImportProgress;
use crate::model::message::Message;
use crate::model::training::Findings;
use crate::play::{FriendMatch, GameList};
use crate::screen::{Context, Input, Job, Moment, Screen, Task, earliest};
use crate::store::{CatchUp, HighScores, Player, Players, RushScores, Scoreboard, Store};
use crate::training::Ledger;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::hover::light;
use crate::ui::theme::Role;

pub use self::input::Event;
pub use self::pointer::Gesture;

pub struct App {
    game_list: GameList,
    config: Config,
    config_file: ConfigFile,
    ui: Ui,
    players: Players,
    /// Who is playing. The store and the ledger are theirs.
    player: Player,
    high_scores: HighScores,
    rush_scores: RushScores,
    store: Store,
    /// The look over the data folder for games and attempts from elsewhere, while it lasts.
    catching_up: Option<Task<(CatchUp, RushScores)>>,
    /// The scores that the menu was made from.
    menu_scores: Scoreboard,
    ledger: Ledger,
    /// The search for mistakes in finished games, with an answer for each.
    examining: Option<Task<Option<Findings>>>,
    /// The match over a network, from its invitation until the player goes elsewhere.
    friend: Option<FriendMatch>,
    /// The link that carries its messages.
    wire: Option<Wire>,
    /// Those messages, for a test that carries them itself.
    #[cfg(test)]
    sent: Vec<Vec<u8>>,
    wants_bell: bool,
    importing: Option<Task<import::News>>,
    import: ImportProgress,
    screens: ScreenStack,
    window: Size,
    pointer: Pointer,
    alerts: Alerts,
    schedule: Schedule,
    /// Work that the loop has yet to give to other threads.
    jobs: Vec<Job>,
    /// Daily results to print on leaving.
    shares: Vec<String>,
    /// See [`Effect::PrintOnLeaving`](crate::screen::Effect::PrintOnLeaving).
    last_words: Option<Message>,
    is_suspended: bool,

    /// The player has asked for the whole screen to be sent again.
    wants_redraw: bool,
    /// See [`Effect::Copy`](crate::screen::Effect::Copy).
    text_to_copy: Option<String>,
    /// Why the program has ended, if that was an error.
    pub failure: Option<Message>,
    is_done: bool,
}

impl App {
    /// `options` are the settings that the command line gave, which `config` has already.
    pub fn new(
        game_list: GameList,
        config: Config,
        options: Vec<Edit>,
        ui: Ui,
        players: Players,
        player: Player,
    ) -> Self {
        let mut store = players.store(&player);
        // The other players' scores follow the first frame.
        let mut high_scores = HighScores::default();
        high_scores.add(&player, &store.known_scores());
        Self {
            config_file: ConfigFile::new(&config, options),
            players,
            player,
            high_scores,
            rush_scores: RushScores::default(),
            alerts: Alerts::new(config.warnings.clone()),
            game_list,
            config,
            ui,
            store,
            catching_up: None,
            menu_scores: Scoreboard::default(),
            ledger: Ledger::default(),
            examining: None,
            friend: None,
            wire: None,
            #[cfg(test)]
            sent: Vec::new(),
            wants_bell: false,
            importing: None,
            import: ImportProgress::default(),
            screens: ScreenStack::default(),
            window: Size::MAX,
            pointer: Pointer::default(),
            schedule: Schedule::default(),
            jobs: Vec::new(),
            shares: Vec::new(),
            last_words: None,
            is_suspended: false,

            wants_redraw: false,
            text_to_copy: None,
            failure: None,
            is_done: false,
        }
    }

    pub fn ui(&self) -> &Ui {
        &self.ui
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        let of_the_link = self.wire.as_mut().and_then(|wire| wire.job.take());
        self.jobs.drain(..).chain(of_the_link).collect()
    }

    pub fn take_bell_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_bell)
    }

    /// Whether anything has happened since the last frame that could change the next.
    pub fn needs_frame(&self) -> bool {
        self.wants_redraw || self.pointer.is_outdated() || self.pointer.has_moved_on()
    }

    pub fn take_redraw_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_redraw)
    }

    pub fn take_text_to_copy(&mut self) -> Option<String> {
        self.text_to_copy.take()
    }

    /// While an invitation is on show, the terminal keeps the mouse, so that it can be selected.
    pub fn wants_mouse(&self) -> bool {
        self.ui.mouse
            && !self
                .friend
                .as_ref()
                .is_some_and(FriendMatch::awaits_a_guest)
    }

    /// What to print once the terminal is restored.
    pub fn parting_words(&self) -> impl Iterator<Item = String> {
        let last_words = self.last_words.clone().map(|words| self.ui.text.say(words));
        self.shares.iter().cloned().chain(last_words)
    }

    /// What to warn of then.
    pub fn parting_warnings(&self) -> &[Message] {
        self.alerts.damage()
    }

    /// Acts on the time and on the answers of tasks. Called before each draw.
    pub fn tick(&mut self, window: Size, at: Moment) {
        self.window = window;
        self.pointer.mark_outdated();
        self.update_visibility(at);
        self.collect_findings();
        self.do_upkeep(at);
        self.hear_friend(at);
        self.drive(at, |screen, cx| screen.tick(cx));
        self.answer_friend();
        self.plan_upkeep(at);
    }

    /// Returns where the terminal's cursor is to rest: on what is chosen, or else on the title.
    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) -> Position {
        let (click_map, focus) = self.render(buffer, now);
        if let Some(hotspot) = self.pointer.hovered(&click_map) {
            light(buffer, &hotspot, &self.ui.theme);
        }
        self.pointer.show(click_map);
        focus.unwrap_or_default()
    }

    /// When the next tick is needed, if one is without any event.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        earliest([
            self.screens.top().deadline(now),
            self.covered_game_with_friend()
                .and_then(|game| game.deadline(now)),
            self.schedule.deadline(now),
        ])
    }

    /// Stops the clock while the process is suspended.
    pub fn set_suspended(&mut self, is_suspended: bool, at: Moment) {
        self.is_suspended = is_suspended;
        self.pointer.forget();
        self.pointer.mark_outdated();
        self.update_visibility(at);
    }

    pub fn quit(&mut self, at: Moment) {
        self.send(Input::Hidden, at);
        if let Some(wire) = self.leave_friend() {
            wire.close_before_exit();
        }
        self.is_done = true;
    }

    fn render(&mut self, buffer: &mut Buffer, now: Instant) -> (ClickMap, Option<Position>) {
        let mut canvas = Canvas::new(buffer, &self.ui, now);
        canvas.pointed = self.pointer.pointed(self.screens.top_id());
        if self.is_window_too_small() {
            chrome::draw_too_small(&mut canvas, self.screens.top().smallest_window());
        } else {
            let controls = self.controls();
            let alert = self.alert();
            let news = self
                .alerts
                .announcement()
                .cloned()
                .or_else(|| self.covered_offer());
            let news = news.map(|news| (news, Role::Cursor));
            let notice = alert.map(|alert| (alert, Role::Alert)).or(news);
            let name = self.player.name;
            chrome::draw(&mut canvas, self.screens.top_mut(), &controls, name, notice);
        }
        if self.ui.ascii {
            canvas.reduce_to_ascii();
        }
        let click_map = ClickMap {
            screen: self.screens.top_id(),
            area: canvas.area(),
            hotspots: canvas.hotspots,
        };
        (click_map, canvas.focus)
    }

    /// The most pressing trouble, if there is any.
    fn alert(&self) -> Option<Message> {
        let mut all = Vec::from_iter(self.not_saved_warning());
        all.extend_from_slice(self.alerts.notices());
        if self.screens.is_menu_on_top() {
            all.extend_from_slice(self.alerts.config_warnings());
        }
        all.dedup();
        alerts::summarise(&all)
    }

    fn is_window_too_small(&self) -> bool {
        let needed = self.screens.top().smallest_window();
        self.window.width < needed.width || self.window.height < needed.height
    }

    /// Lets the top screen act, and carries out what it asks for.
    fn drive(&mut self, at: Moment, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        self.drive_screen(self.screens.top_layer(), at, act);
    }

    fn drive_screen(
        &mut self,
        layer: Layer,
        at: Moment,
        act: impl FnOnce(&mut dyn Screen, &mut Context),
    ) {
        let mut cx = Context {
            now: at.now,
            wall: at.wall,
            ui: &self.ui,
            ledger: &self.ledger,
            player: &self.player,
            players: &self.players,
            high_scores: &self.high_scores,
            rush_scores: &self.rush_scores,
            import: &self.import,
            friend: self.friend.as_ref().map(|friend| &friend.contact),
            effects: Vec::new(),
        };
        act(self.screens.at(layer), &mut cx);
        for effect in cx.effects {
            self.carry_out(effect, at);
        }
    }

    /// Gives an input to the top screen.
    fn send(&mut self, input: Input, at: Moment) {
        self.drive(at, |screen, cx| screen.handle(input, cx));
    }

    /// Tells each screen when it goes out of sight or comes back, since it stands still meanwhile.
    fn update_visibility(&mut self, at: Moment) {
        let is_in_view = !self.is_suspended && !self.is_window_too_small();
        let shown = is_in_view.then(|| self.screens.top_layer());
        let shown_before = self.screens.replace_shown(shown);
        if shown == shown_before {
            return;
        }
        for (layer, input) in [(shown_before, Input::Hidden), (shown, Input::Shown)] {
            if let Some(layer) = layer {
                self.drive_screen(layer, at, |screen, cx| screen.handle(input, cx));
            }
        }
    }
}
