//! The page on which a game and its level are picked for playing a friend.
use itertools::Itertools;
use ratatui::layout::{Alignment, Margin, Rect, Size};

use crate::config::keymap::Action;
use crate::config::{Config, Table};
use crate::model::message::{Message, msg};
use crate::play::{AnyGame, GameList, Start};
use crate::screen::Effect;
use crate::screen::{Context, Go, Heading, Hosting, Input, Screen};
use crate::ui::Ui;
use crate::ui::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use crate::ui::controls::{Control, SIDEWAYS, UPRIGHT};
use crate::ui::list::{List, cycle, draw_dial};
use crate::ui::theme::Role;

const BOX_WIDTH: u16 = 78;
/// The rows of the box that are not games.
const TRIMMINGS: u16 = 9;
const TITLE_WIDTH: u16 = 17;

#[derive(Clone, Copy, PartialEq)]
pub enum PickedFor {
    ThisKeyboard,
    /// The first game of a match over a network.
    Hosting,
    /// The next game of that match.
    Offering,
}

pub struct GamePicker {
    games: Vec<OfferedGame>,
    list: List,
    purpose: PickedFor,
}

struct OfferedGame {
    name: &'static str,
    /// Each level's label and settings. The first is what the config has.
    levels: Vec<(Message, Table)>,
    chosen: usize,
}

impl OfferedGame {
    fn of(game: &'static dyn AnyGame, config: &Config, purpose: PickedFor) -> Option<Self> {
        let configured = config.in_place_of(game.default_settings());
        let levels = game
            .levels(&configured)
            .into_iter()
            .map(|level| level.settings);
        let suited = std::iter::once(configured)
            .chain(levels)
            .filter_map(|settings| game.for_a_friend(&settings));
        let with_variants =
            suited.map(|settings| (game.start(&settings, Start::default()).variant, settings));
        let different = with_variants
            .unique_by(|(variant, _)| variant.clone())
            .filter(|(variant, _)| {
                purpose != PickedFor::ThisKeyboard || game.has_two_people(variant)
            });
        let levels = different
            .map(|(variant, settings)| (game.variant_label(&variant), settings))
            .collect_vec();
        (!levels.is_empty()).then(|| Self {
            name: game.name(),
            levels,
            chosen: 0,
        })
    }
}

impl GamePicker {
    pub fn new(game_list: GameList, config: &Config, purpose: PickedFor) -> Self {
        Self {
            purpose,
            games: game_list
                .iter()
                .filter_map(|game| OfferedGame::of(game, config, purpose))
                .collect(),
            list: List::default(),
        }
    }
}

impl Screen for GamePicker {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(
            ui,
            if self.purpose == PickedFor::Hosting {
                "menu-host"
            } else {
                "menu-friend"
            },
            "help-friend",
        )
    }

    fn controls(&self) -> Vec<Control> {
        vec![
            Control::main(UPRIGHT, "key-choose"),
            Control::main(SIDEWAYS, "key-level"),
            Control::main(
                &[Action::Select],
                match self.purpose {
                    PickedFor::ThisKeyboard => "key-play",
                    PickedFor::Hosting => "key-invite",
                    PickedFor::Offering => "key-offer",
                },
            ),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let count = self.games.len();
        let Some(game) = self.games.get_mut(self.list.chosen) else {
            return;
        };
        match input {
            Input::Action(Action::Left) => game.chosen = cycle(game.chosen, -1, game.levels.len()),
            Input::Action(Action::Right) => game.chosen = cycle(game.chosen, 1, game.levels.len()),
            Input::Action(Action::Select) if self.purpose == PickedFor::ThisKeyboard => {
                cx.go(Go::to_game(
                    game.name,
                    game.levels[game.chosen].1.clone(),
                    cx.players.all().len() > 1,
                ))
            }
            Input::Action(Action::Select) if self.purpose == PickedFor::Offering => {
                cx.ask(Effect::Offer {
                    game: game.name,
                    settings: game.levels[game.chosen].1.clone(),
                });
                cx.go(Go::Back);
            }
            Input::Action(Action::Select) => cx.go(Go::Host(Hosting {
                game: game.name,
                settings: game.levels[game.chosen].1.clone(),
                seed: None,
                listen: None,
            })),
            Input::Action(action) => self.list.steer(action, count),
            _ if let Some(row) = input.clicked() => self.list.click(row),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let size = Size::new(BOX_WIDTH, self.games.len() as u16 + TRIMMINGS);
        let mut inside = canvas
            .frame(centred(area, size), "")
            .inner(Margin::new(1, 1));
        canvas.centre(
            take_top(&mut inside, 2),
            &canvas.say("host-question"),
            Role::Accent,
        );
        let mut about = take_bottom(&mut inside, 2);
        for row in self.list.lay_out(canvas, inside, self.games.len()) {
            let game = &self.games[row.index];
            let mut line = row.area.inner(Margin::new(1, 0));
            canvas.left(
                take_left(&mut line, TITLE_WIDTH),
                &canvas.say(msg!(format!("game-{}", game.name))),
                None,
            );
            let level = canvas.say(game.levels[game.chosen].0.clone());
            if row.is_chosen && game.levels.len() > 1 {
                draw_dial(canvas, line, &level, None);
            } else {
                canvas.centre(line, &level, row.ink(Role::Dim));
            }
            if row.is_chosen {
                let way = if self.purpose == PickedFor::ThisKeyboard {
                    "human"
                } else {
                    "friend"
                };
                let text = canvas.say(msg!(format!("about-{}-{way}", game.name)));
                canvas.paragraph(&mut about, &text, Role::Dim, Alignment::Center);
            }
        }
    }
}
