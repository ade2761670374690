//! Every screen: as a snapshot, and at every size.

use ratatui::layout::Size;

use super::{HUMANS, Player, connect_four, hit_and_blow, minesweeper, training};
use crate::ui::format;

/// A screen, and the way to it.
pub struct Sight {
    pub name: &'static str,
    /// The game to start in, if not at the menu.
    pub game: Option<&'static str>,
    pub config: &'static str,
    pub keys: &'static str,
}

/// The screens that belong to no one game.
const TOUR: &[Sight] = &[
    Sight {
        name: "menu",
        game: None,
        config: "",
        keys: "",
    },
    Sight {
        name: "settings",
        game: None,
        config: "",
        keys: "Up Enter Down",
    },
    Sight {
        name: "settings_keys",
        game: None,
        config: "",
        keys: "Up Enter Left Down Enter",
    },
    Sight {
        name: "custom_game",
        game: None,
        config: "",
        keys: "c Right",
    },
    Sight {
        name: "paused",
        game: Some("minesweeper"),
        config: "",
        keys: "Space p",
    },
    Sight {
        name: "replay",
        game: Some("connect-four"),
        config: HUMANS,
        keys: "4 4 5 5 3 2 6 w Space Right",
    },
    Sight {
        name: "scores",
        game: Some("hit-and-blow"),
        config: "[hit_and_blow]\nlength = 1\nsymbols = 2\n",
        keys: "1 Enter 2 Enter Esc Up Up Up Enter",
    },
    Sight {
        name: "history",
        game: Some("connect-four"),
        config: HUMANS,
        keys: "1 2 1 2 1 2 1 Esc Up Up Enter",
    },
];

pub fn whole_tour() -> impl Iterator<Item = &'static Sight> {
    let tours = [
        TOUR,
        training::TOUR,
        minesweeper::TOUR,
        connect_four::TOUR,
        hit_and_blow::TOUR,
    ];
    tours.into_iter().flatten()
}

/// `ui` is the body of the config's `[ui]` table.
pub fn visit(sight: &Sight, ui: &str) -> Player {
    let config = format!("{}[ui]\n{ui}", sight.config);
    let mut player = match sight.game {
        Some(game) => Player::playing(game, &config),
        None => Player::new(&config),
    };
    player.keys(sight.keys);
    player
}

pub fn snapshot(name: &str, player: &mut Player) {
    let screen = player
        .screen()
        .replace(&format::date(player.at.wall), "YYYY-MM-DD hh:mm")
        .replace(&format::day(player.at.wall), "YYYY-MM-DD");
    let screen = player.history().iter().fold(screen, |screen, game| {
        screen.replace(game.id.as_str(), "ID")
    });
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, { insta::assert_snapshot!(name, screen) });
}

/// Without colour, the text holds all that a screen shows.
pub fn snapshots_of(tour: &[Sight]) {
    for sight in tour {
        snapshot(sight.name, &mut visit(sight, "theme = \"mono\""));
    }
}

#[test]
fn snapshots() {
    snapshots_of(TOUR);
    let japanese = "theme = \"mono\"\nlanguage = \"ja\"";
    snapshot("menu_in_japanese", &mut visit(&TOUR[0], japanese));
}

#[test]
fn every_screen_is_drawn_at_any_size_in_every_look() {
    let widths = [0, 1, 2, 20, 59, 60, 61, 77, 80, 121, 160, 300];
    for ui in [
        "",
        "language = \"ja\"",
        "ascii = true\ntheme = \"light\"",
        "ascii = true\ntheme = \"mono\"",
    ] {
        for sight in whole_tour() {
            let mut player = visit(sight, ui);
            let before = player.screen();
            for (index, &width) in widths.iter().enumerate() {
                for height in [0, 1, 3, 17, 18, 21, 24, 48, 90]
                    .into_iter()
                    .skip(index % 2)
                    .step_by(2)
                    .chain((width == 60).then_some(18))
                {
                    player.window = Size::new(width, height);
                    let buffer = player.wait(0).buffer();
                    assert!(
                        !ui.contains("ascii")
                            || buffer.content.iter().all(|cell| cell.symbol().is_ascii()),
                        "{}",
                        sight.name
                    );
                }
            }
            player.window = Size::new(80, 24);
            assert!(
                sight.name.contains("scrolled") || player.wait(0).screen() == before,
                "{} with {ui}",
                sight.name
            );
        }
    }
}
