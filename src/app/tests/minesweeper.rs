//! Minesweeper on screen.

use super::Player;
use super::looks::{Sight, snapshots_of};
use crate::model::record::Assistance;

pub const TOUR: &[Sight] = &[
    Sight {
        name: "minesweeper_expert",
        game: Some("minesweeper"),
        config: "[minesweeper]\npreset = \"expert\"\n",
        keys: "Space i",
    },
    Sight {
        name: "minesweeper_proof",
        game: Some("minesweeper"),
        config: "[minesweeper]\nlogic = \"pairs\"\n",
        keys: "Space i i",
    },
    Sight {
        name: "minesweeper_explained",
        game: Some("minesweeper"),
        config: "",
        keys: "Space Home PageUp e",
    },
    Sight {
        name: "minesweeper_review",
        game: Some("minesweeper"),
        config: "[minesweeper]\nmines = 60\ndeal = \"opening\"\n",
        keys: "Space Up Up Left f Right Space r",
    },
    Sight {
        name: "minesweeper_odds",
        game: Some("minesweeper"),
        config: "",
        keys: "Space a",
    },
    Sight {
        name: "minesweeper_scrolled",
        game: Some("minesweeper"),
        config: "[minesweeper]\nwidth = 60\nheight = 40\nmines = 300\n",
        keys: "Space PageDown f",
    },
    Sight {
        name: "minesweeper_lost",
        game: Some("minesweeper"),
        config: "[minesweeper]\nmines = 60\ndeal = \"opening\"\n",
        keys: "Space Up Up Left f Right Space",
    },
    Sight {
        name: "minesweeper_help",
        game: Some("minesweeper"),
        config: "",
        keys: "?",
    },
];

#[test]
fn snapshots() {
    snapshots_of(TOUR);
}

#[test]
fn flagging_a_number_flags_what_it_forces_and_otherwise_says_why_not() {
    let mut player = Player::playing("minesweeper", "");
    player
        .keys("Enter Down Left f")
        .sees("This 1 has 2 closed cells");
    player
        .keys("Up f")
        .sees("Mines 9")
        .keys("f")
        .sees("nothing left to flag");
}

#[test]
fn tab_and_a_stride_move_the_cursor() {
    let mut player = Player::playing("minesweeper", "");
    player.keys("Enter Tab f").sees("Mines 9");
    player.keys("Home PageUp Shift-Right Down f Esc");
    let record = player.app.store.unfinished().remove(0);
    let moves = record.moves.iter().map(|timed| &timed.text);
    assert_eq!(itertools::join(moves, " "), "o4,4 f2,5 f5,1");
}

#[test]
fn a_question_mark_comes_after_a_flag_only_if_asked_for() {
    let mut player = Player::playing("minesweeper", "[minesweeper]\nquestion_marks = true");
    player.keys("Enter Tab f f").sees("[?]").sees("Mines 10");
    let mut player = player.restart();
    player.keys("Enter Up f").sees("Mines 9");
    Player::playing("minesweeper", "")
        .keys("Enter Tab f f f")
        .sees("Mines 9");
}

#[test]
fn only_a_hint_after_the_first_click_unranks_the_game() {
    let mut player = Player::playing("minesweeper", "");
    assert!(!player.keys("i e Enter").screen().contains("Practice game"));
    player.keys("i").sees("Practice game");
}

#[test]
fn a_lost_board_can_be_tried_again_unranked_from_its_first_cell() {
    let mut player = Player::playing("minesweeper", "");
    player
        .keys("Enter Down Down Left Left Enter Up Enter")
        .sees("Boom!")
        .keys("a")
        .sees("Est. time");
    player.keys("b").sees("Practice game").sees("[✓]");
    player.keys("Enter Tab Enter").sees("Boom!");
    assert!(
        player
            .history()
            .iter()
            .all(|game| !game.ranked || game.id == player.history()[0].id)
    );
}

#[test]
fn help_that_can_tell_nothing_leaves_a_game_ranked() {
    let help_after = |keys| {
        let mut player = Player::playing("minesweeper", "[minesweeper]\npreset = \"expert\"\n");
        let record = player
            .keys(keys)
            .keys("Esc")
            .app
            .store
            .unfinished()
            .remove(0);
        Vec::from_iter(record.help)
    };
    assert_eq!(help_after("a a i Enter e Home f u"), []);
    assert_eq!(help_after("a Enter"), [Assistance::Analysis]);
    assert_eq!(help_after("Enter Home e"), [Assistance::Hint]);
}

#[test]
fn no_cell_is_called_safe_once_the_first_click_has_been_undone() {
    let mut player = Player::new("[minesweeper]\ndeal = \"classic\"\nmines = 60\n");
    player.keys("Enter Left Left e").sees("always safe");
    player.keys("Right Right Space u Left Left e").sees("74.1%");
}

/// How often a symbol is on the board, a tenth of a second apart from the last of these keys on.
fn counts_in_finale(settings: &str, keys: &str, symbol: char) -> Vec<usize> {
    let config = format!("[ui]\nascii = true\ntheme = \"mono\"\n[minesweeper]\n{settings}");
    let mut player = Player::playing("minesweeper", &config);
    player.hurry(keys).wait(0);
    let count = |_| {
        let screen = player.screen();
        player.wait(100);
        let rows = screen
            .lines()
            .filter_map(|line| line.split_once('|')?.1.rsplit_once('|'));
        rows.map(|(cells, _)| cells.matches(symbol).count()).sum()
    };
    (0..11).map(count).collect()
}

#[test]
fn flags_sweep_a_cleared_board_and_mines_follow_the_one_that_was_hit() {
    let flags = counts_in_finale("mines = 80\ndeal = \"classic\"", "Enter", 'F');
    let mines = counts_in_finale("mines = 60\ndeal = \"opening\"", "Space Up Up Space", '*');
    for (counts, all) in [(flags, 80), (mines, 60)] {
        assert!(counts[0] <= 1 && counts.is_sorted(), "{counts:?}");
        assert!(
            counts[5] > 1 && counts[5] < all && counts[10] == all,
            "{counts:?}"
        );
    }
}

#[test]
fn the_history_sorts_by_figures_and_opens_a_games_sheet() {
    let mut player = Player::playing("minesweeper", "");
    player
        .keys("Enter Down Down Left Left Enter Up Enter")
        .sees("Boom!");
    player.keys("Esc End Up Up Up Enter").sees("Lost");
    player.keys("v").sees("No game has this figure yet");
    player.keys("v").sees("Sorted by: 3BV").sees("Lost");
    player.keys("p").sees("3BV/s").sees("Efficiency");
}
