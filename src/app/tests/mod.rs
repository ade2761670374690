//! The whole app without a terminal: keys go in, and screens and files come out.

mod connect_four;
mod covering;
mod daily;
mod flows;
mod fourth_game;
mod hit_and_blow;
mod input;
mod keeping;
mod looks;
mod medals;
mod minesweeper;
mod mouse;
mod network;
mod nim;
mod players;
mod results;
mod rush;
mod sharing;
mod study;
mod training;

use std::time::{Duration, Instant};

use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

use super::{App, Event, Gesture};
use crate::config;
use crate::config::keymap::Key;
use crate::games::GAMES;
use crate::model::record::Summary;
use crate::play::{GameList, Start};
use crate::screen::{Effect, Go, Moment, MouseButton};
use crate::store::{Players, Store};
use crate::ui::canvas::width;
use crate::ui::colour::Depth;
use crate::ui::text::Language;
use crate::ui::{Surroundings, Ui};

const HUMANS: &str = "[connect_four]\nopponent = \"human\"\n";

struct Player {
    app: App,
    home: TempDir,
    at: Moment,
    window: Size,
}

impl Player {
    /// A player at the menu, with this config file.
    fn new(config: &str) -> Self {
        Self::in_arcade(GAMES, config)
    }

    fn in_arcade(game_list: GameList, config: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("config.toml"), config).unwrap();
        Self::at_home(game_list, home)
    }

    fn at_home(game_list: GameList, home: TempDir) -> Self {
        let config = config::load(
            &home.path().join("config.toml"),
            &game_list.default_settings(),
        )
        .unwrap();
        let surroundings = Surroundings {
            depth: Depth::True,
            has_eighth_blocks: true,
            language: Language::English,
        };
        let ui = Ui::new(&config, surroundings, &game_list.texts()).unwrap();
        let at = Moment {
            now: Instant::now(),
            wall: Timestamp::from_second(1_800_014_400).unwrap(),
        };
        let players = Players::read(home.path());
        let current = players.current();
        let mut player = Self {
            app: App::new(game_list, config, Vec::new(), ui, players, current),
            home,
            at,
            window: Size::new(80, 24),
        };
        player.go(Go::Back);
        player
    }

    /// A player in a ranked game whose deal is always the same.
    fn playing(game: &str, config: &str) -> Self {
        let mut player = Self::new(config);
        let game = GAMES.named(game).unwrap();
        let settings = player.app.config.in_place_of(game.default_settings());
        player.go(Go::Play(game.start(&settings, Start::seeded(1)).into()));
        player
    }

    fn restart(mut self) -> Self {
        self.keys("q");
        let game_list = self.app.game_list;
        drop(self.app);
        Self::at_home(game_list, self.home)
    }

    fn go(&mut self, go: Go) {
        self.app.carry_out(Effect::Go(go), self.at);
        self.wait(0);
    }

    /// Lets time pass, and every task finish.
    fn wait(&mut self, ms: u64) -> &mut Self {
        self.at.now += Duration::from_millis(ms);
        loop {
            self.app.tick(self.window, self.at);
            // A link's job is left out. It never ends, and a guest's would dial.
            let jobs = std::mem::take(&mut self.app.jobs);
            if jobs.is_empty() {
                return self;
            }
            jobs.into_iter().for_each(|job| job(&|| {}));
        }
    }

    /// Presses keys by name, with no time between them for anything to happen.
    fn hurry(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().for_each(|key| {
            self.app
                .handle(Event::Key(Key::named(key).unwrap()), self.at)
        });
        self
    }

    /// Presses keys by name, a second apart. `@ID` goes down to the menu's row with that label.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            if let Some(label) = key.strip_prefix('@') {
                let is_found = (0..20).any(|_| {
                    self.app.screens.menu.is_on_row(label)
                        || self.keys("Down").app.screens.menu.is_on_row(label)
                });
                assert!(is_found, "the menu has no row {label}");
                continue;
            }
            self.hurry(key)
                .wait(0)
                .wait(500)
                .wait(500)
                .settle()
                .buffer();
        }
        self
    }

    /// Lets a result finish its animations.
    fn settle(&mut self) -> &mut Self {
        let is_animated = |app: &App, now| {
            let top = app.screens.top();
            top.shows_an_outcome() && top.deadline(now).is_some()
        };
        while is_animated(&self.app, self.at.now) {
            self.wait(500);
        }
        self
    }

    /// Types each character, and then Enter.
    fn enter(&mut self, text: &str) -> &mut Self {
        self.hurry(&text.replace("", " "));
        self.keys("Enter")
    }

    /// The first place where `text` stands.
    #[track_caller]
    fn find(&mut self, text: &str) -> Position {
        let screen = self.screen();
        let in_line =
            |(y, line): (u16, &str)| Some(Position::new(width(&line[..line.find(text)?]), y));
        let found = (0..).zip(screen.lines()).find_map(in_line);
        found.unwrap_or_else(|| panic!("no {text} in\n{screen}"))
    }

    #[track_caller]
    fn click(&mut self, text: &str, button: MouseButton) -> &mut Self {
        let position = self.find(text);
        self.click_at(position, button).wait(0).wait(1000)
    }

    /// Clicks with no frame drawn between the press and the release, or after them.
    fn click_at(&mut self, position: Position, button: MouseButton) -> &mut Self {
        for gesture in [Gesture::Press(button), Gesture::Release] {
            self.app.handle(Event::Mouse(position, gesture), self.at);
        }
        self
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.window)));
        self.app.draw(&mut buffer, self.at.now);
        buffer
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let line = |row: Rect| {
            let mut text = String::new();
            for cell in row.positions() {
                // The second half of a wide character has been written already.
                text += if width(&text) > cell.x {
                    ""
                } else {
                    buffer[cell].symbol()
                };
            }
            format!("{}\n", text.trim_end())
        };
        buffer.area.rows().map(line).collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(
            screen
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .contains(text),
            "no {text:?} in\n{screen}"
        );
        self
    }

    fn history(&self) -> Vec<Summary> {
        let players = Players::read(self.home.path());
        players.store(&players.all()[0]).history()
    }
}
