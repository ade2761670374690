//! Every screen: as a snapshot, and at every size.

use ratatui::layout::Size;

use super::{HUMANS, Player, connect_four, hit_and_blow, minesweeper, training};
use crate::testing::source_code;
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
    Sight::from_the_menu(
        "today",
        "@title-today Enter Left Enter 0 1 2 3 Enter n n Esc Enter",
    ),
    Sight {
        name: "settings",
        game: None,
        config: "",
        keys: "@title-settings Enter Down",
    },
    Sight {
        name: "settings_keys",
        game: None,
        config: "",
        keys: "@title-settings Enter Left Down Enter",
    },
    Sight {
        name: "custom_game",
        game: None,
        config: "",
        keys: "c Right",
    },
    Sight::from_the_menu(
        "players",
        "@title-players Enter Down Enter A Enter @title-players Enter Down Enter B Enter @title-players Enter Delete Delete Up Left",
    ),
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
        keys: "1 Enter 2 Enter Esc @title-scores Enter Enter",
    },
    Sight {
        name: "medals",
        game: Some("connect-four"),
        config: "",
        keys: "4 F2 Esc @title-scores Enter Down",
    },
    Sight {
        name: "history",
        game: Some("connect-four"),
        config: HUMANS,
        keys: "1 2 1 2 1 2 1 Esc @menu-own-games Enter",
    },
];

/// The screens without a snapshot of their own.
const REST_OF_THE_TOUR: &[Sight] = &[
    Sight::from_the_menu("help", "?"),
    Sight::from_the_menu("share", "@title-today Enter s"),
    Sight::from_the_menu("rush", "@title-rush Enter"),
    Sight::from_the_menu("rush_scores", "@title-scores Enter Up Enter"),
    Sight::from_the_menu("host", "@menu-friend Right Enter"),
    Sight::from_the_menu("invitation", "@menu-friend Right Enter Down Enter"),
    Sight::from_the_menu("join", "@menu-friend Left Enter 1 2 7"),
    Sight::from_the_menu("import", "@menu-own-games Enter a"),
    Sight::from_the_menu("name", "@title-players Enter Right Enter N"),
    Sight {
        config: HUMANS,
        ..Sight::from_the_menu(
            "two_names",
            "@title-players Enter Down Enter N Enter @menu-friend Enter Enter",
        )
    },
    Sight {
        name: "time",
        game: Some("minesweeper"),
        config: "",
        keys: "Space n Esc @menu-own-games Enter r p",
    },
];

impl Sight {
    const fn from_the_menu(name: &'static str, keys: &'static str) -> Self {
        Self {
            name,
            game: None,
            config: "",
            keys,
        }
    }
}

pub fn whole_tour() -> impl Iterator<Item = &'static Sight> {
    let tours = [
        TOUR,
        REST_OF_THE_TOUR,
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

/// The screens are found in the source, so that a new one cannot be left out.
#[test]
fn the_tour_reaches_every_screen() {
    let reached: Vec<_> = whole_tour()
        .map(|sight| visit(sight, "").app.screens.top().type_name())
        .collect();
    let source = source_code();
    let implementations = source.split("Screen for ").skip(1);
    let names: Vec<_> = implementations
        .filter_map(|rest| rest.split([' ', '<']).next())
        .collect();
    assert!(names.contains(&"Menu"));
    // `S` is any game's own screen, which draws its session.
    for name in names
        .into_iter()
        .filter(|name| !["S", "Session"].contains(name))
    {
        let is_it = |path: &&str| {
            path.split('<')
                .next()
                .unwrap()
                .ends_with(&format!("::{name}"))
        };
        assert!(reached.iter().any(is_it), "the tour does not reach {name}");
    }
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

/// The text from the terminal's cursor to the end of its row.
fn at_the_cursor(player: &mut Player) -> String {
    let mut buffer = player.buffer();
    let cursor = player.app.draw(&mut buffer, player.at.now);
    (cursor.x..buffer.area.width)
        .map(|x| buffer[(x, cursor.y)].symbol())
        .collect::<String>()
        .trim()
        .into()
}

#[test]
fn the_terminals_cursor_rests_on_what_is_chosen() {
    for (game, keys, chosen, in_words) in [
        (None, "Down", "Connect Four", ""),
        (None, "@title-today Enter Right", "Connect Four", ""),
        (None, "@title-settings Enter Tab", "Minesweeper", ""),
        (None, "@title-scores Enter Down", "Intermediate", ""),
        (
            Some("minesweeper"),
            "Space Home PageUp f",
            "⚑",
            "Row 1 col 1 flag",
        ),
        (Some("connect-four"), "Left", "3", "Column 3 0 discs"),
        (Some("hit-and-blow"), "1 2 Left", "2", "Place 2 of 4 2"),
        (Some("hit-and-blow"), "8 7 2 0 Enter", "Play again", ""),
    ] {
        let mut player = visit(
            &Sight {
                game,
                ..Sight::from_the_menu("", keys)
            },
            "",
        );
        let found = at_the_cursor(player.sees(in_words));
        assert!(found.starts_with(chosen), "{keys}: {found}");
    }
}
