//! Every screen: as a snapshot, and at every size.

use ratatui::layout::Size;

use super::{HUMANS, Player};
use crate::ui::format;

/// A name, the game to start in, its settings, and the keys that lead to the screen.
pub const TOUR: &[(&str, &str, &str, &str)] = &[
    ("menu", "", "", ""),
    ("settings", "", "", "Up Enter Down"),
    ("settings_keys", "", "", "Up Enter Left Down Enter"),
    ("custom_game", "", "", "c Right"),
    (
        "minesweeper_expert",
        "minesweeper",
        "[minesweeper]\npreset = \"expert\"\n",
        "Space i",
    ),
    ("minesweeper_odds", "minesweeper", "", "Space a"),
    (
        "minesweeper_scrolled",
        "minesweeper",
        "[minesweeper]\nwidth = 60\nheight = 40\nmines = 300\n",
        "Space PageDown f",
    ),
    (
        "minesweeper_lost",
        "minesweeper",
        "[minesweeper]\nmines = 60\ndeal = \"opening\"\n",
        "Space Up Up Left f Right Space",
    ),
    ("minesweeper_help", "minesweeper", "", "?"),
    ("paused", "minesweeper", "", "Space p"),
    ("connect_four_analysis", "connect-four", HUMANS, "4 4 5 a i"),
    (
        "connect_four_result",
        "connect-four",
        HUMANS,
        "4 4 5 5 3 2 6",
    ),
    (
        "connect_four_review",
        "connect-four",
        HUMANS,
        "4 4 5 5 3 2 6 r m",
    ),
    ("connect_four_help", "connect-four", "", "?"),
    (
        "replay",
        "connect-four",
        HUMANS,
        "4 4 5 5 3 2 6 w Space Right",
    ),
    (
        "hit_and_blow_coach",
        "hit-and-blow",
        "",
        "0 1 2 3 Enter f 0 f a 0 1 2",
    ),
    (
        "hit_and_blow_duel",
        "hit-and-blow",
        "[hit_and_blow]\nmode = \"duel\"\n",
        "3 6 8 9 Enter 0 1 2 3 Enter 4",
    ),
    (
        "hit_and_blow_reverse",
        "hit-and-blow",
        "[hit_and_blow]\nmode = \"reverse\"\n",
        "0 0 Enter 0 0 Enter",
    ),
    (
        "hit_and_blow_review",
        "hit-and-blow",
        "[hit_and_blow]\nmax_guesses = 2\n",
        "0 1 2 3 Enter 1 0 3 2 Enter r",
    ),
    ("hit_and_blow_help", "hit-and-blow", "", "?"),
    (
        "scores",
        "hit-and-blow",
        "[hit_and_blow]\nlength = 1\nsymbols = 2\n",
        "1 Enter 2 Enter Esc Up Up Up Enter",
    ),
    (
        "history",
        "connect-four",
        HUMANS,
        "1 2 1 2 1 2 1 Esc Up Up Enter",
    ),
];

pub fn visit(&(_, game, settings, keys): &(&str, &str, &str, &str), ui: &str) -> Player {
    let config = format!("{settings}[ui]\n{ui}");
    let mut player = if game.is_empty() {
        Player::new(&config)
    } else {
        Player::playing(game, &config)
    };
    player.keys(keys);
    player
}

fn snapshot(name: &str, player: &mut Player) {
    let screen = player
        .screen()
        .replace(&format::date(player.at.wall), "YYYY-MM-DD hh:mm");
    let screen = player.history().iter().fold(screen, |screen, game| {
        screen.replace(game.id.as_str(), "ID")
    });
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, { insta::assert_snapshot!(name, screen) });
}

/// Without colour, the text holds all that a screen shows.
#[test]
fn snapshots() {
    for stop in TOUR {
        snapshot(stop.0, &mut visit(stop, "theme = \"mono\""));
    }
    snapshot(
        "menu_in_japanese",
        &mut visit(&TOUR[0], "theme = \"mono\"\nlanguage = \"ja\""),
    );
    snapshot("connect_four_in_colour", &mut visit(&TOUR[10], ""));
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
        for stop in TOUR {
            let mut player = visit(stop, ui);
            let before = player.screen();
            for (index, &width) in widths.iter().enumerate() {
                for height in [0, 1, 3, 17, 18, 21, 24, 48, 90]
                    .into_iter()
                    .skip(index % 2)
                    .step_by(2)
                {
                    player.window = Size::new(width, height);
                    let buffer = player.wait(0).buffer();
                    assert!(
                        !ui.contains("ascii")
                            || buffer.content.iter().all(|cell| cell.symbol().is_ascii()),
                        "{}",
                        stop.0
                    );
                }
            }
            player.window = Size::new(80, 24);
            assert!(
                stop.0.contains("scrolled") || player.wait(0).screen() == before,
                "{} with {ui}",
                stop.0
            );
        }
    }
}
