//! Pressing, sliding, releasing and hovering.

use ratatui::layout::Position;

use super::Player;
use crate::app::{Event, Gesture};
use crate::screen::MouseButton::{self, Left, Right};

const HIDDEN_MINE: Position = Position::new(2, 5);
const HIDDEN_SAFE: Position = Position::new(2, 6);
/// A 1 that touches both.
const NUMBER: Position = Position::new(1, 5);

/// A seeded beginner board after its first click.
struct Board {
    player: Player,
    centre: Position,
}

impl Board {
    fn new() -> Self {
        let mut player = Player::playing("minesweeper", "");
        let centre = player.find("[✓]");
        player.keys("Enter");
        Self { player, centre }
    }

    /// Tiles are 5 by 2 at this size.
    fn place(&self, cell: Position) -> Position {
        Position::new(
            self.centre.x + 5 * cell.x - 20,
            self.centre.y + 2 * cell.y - 8,
        )
    }

    fn at(&mut self, cell: Position, gesture: Gesture) -> &mut Self {
        let position = self.place(cell);
        self.player.send(Event::Mouse(position, gesture)).look(600);
        self
    }

    fn leave(&mut self, gesture: Gesture) -> &mut Self {
        self.player
            .send(Event::Mouse(Position::ORIGIN, gesture))
            .look(600);
        self
    }

    /// The moves that were made after the first click.
    fn moves(&mut self) -> String {
        self.player.keys("Esc");
        let record = self.player.app.store.unfinished().remove(0);
        itertools::join(record.moves[1..].iter().map(|timed| &timed.text), " ")
    }
}

#[test]
fn a_cell_opens_where_the_button_comes_up_and_a_slide_off_the_board_cancels() {
    let mut board = Board::new();
    board.at(HIDDEN_MINE, Gesture::Press(Left));
    board.leave(Gesture::Drag).leave(Gesture::Release);
    board
        .leave(Gesture::Press(Left))
        .at(HIDDEN_MINE, Gesture::Release);
    board.at(HIDDEN_MINE, Gesture::Press(Left));
    board.at(HIDDEN_SAFE, Gesture::Release);
    assert_eq!(board.moves(), "o2,6");
}

#[test]
fn the_right_button_flags_at_once_and_with_the_left_one_chords() {
    let mut board = Board::new();
    board.at(HIDDEN_MINE, Gesture::Press(Right));
    board.at(NUMBER, Gesture::Press(Left));
    board
        .at(NUMBER, Gesture::Release)
        .at(HIDDEN_SAFE, Gesture::Release);
    assert_eq!(board.moves(), "f2,5 c1,5");
}

#[test]
fn a_button_that_is_still_held_after_a_chord_opens_nothing_with_the_other() {
    for (held, clicked, release, last_release) in [
        (Right, Left, Gesture::Release, Gesture::ReleaseRight),
        (Left, Right, Gesture::ReleaseRight, Gesture::Release),
    ] {
        let mut board = Board::new();
        board.at(NUMBER, Gesture::Press(held));
        for cell in [NUMBER, HIDDEN_MINE, HIDDEN_MINE] {
            board.at(cell, Gesture::Drag);
            board.at(cell, Gesture::Press(clicked)).at(cell, release);
        }
        board.at(HIDDEN_MINE, last_release);
        board.at(HIDDEN_SAFE, Gesture::Press(Left));
        board.at(HIDDEN_SAFE, Gesture::Release);
        let moves = board.moves();
        assert!(moves.ends_with("o2,6"), "{moves}");
        assert!(
            !moves.contains("o2,5") && !moves.contains("f2,5"),
            "{moves}"
        );
    }
}

#[test]
fn a_pressed_cell_sinks_until_it_is_let_go() {
    let mut board = Board::new();
    let resting = board.at(HIDDEN_MINE, Gesture::Hover).player.buffer();
    let place = board.place(HIDDEN_MINE);
    board.player.send(Event::Mouse(place, Gesture::Press(Left)));
    assert_ne!(board.player.buffer(), resting);
    board.player.send(Event::Mouse(place, Gesture::Hover));
    assert_eq!(board.player.buffer(), resting);
}

#[test]
fn hovering_lights_a_target_and_asks_for_a_frame_only_at_another() {
    for ui in ["", "[ui]\ntheme = \"mono\""] {
        let mut player = Player::new(ui);
        let row = player.find("History");
        let hover = |x, y| Event::Mouse(Position::new(x, y), Gesture::Hover);
        let unlit = player.buffer();
        assert!(!player.send(hover(0, 0)).app.needs_frame());
        assert!(player.send(hover(row.x, row.y)).app.needs_frame());
        let lit = player.buffer();
        assert_ne!(lit[row], unlit[row]);
        assert!(!player.send(hover(row.x + 3, row.y)).app.needs_frame());
        player.keys("Enter").sees("Mines 10");
    }
}

#[test]
fn a_flag_goes_under_the_pointer_only_if_the_mouse_moved_last() {
    let mut board = Board::new();
    board.at(HIDDEN_MINE, Gesture::Hover).player.keys("f");
    board.at(NUMBER, Gesture::Hover).player.keys("Down f");
    assert_eq!(board.moves(), "f2,5 f2,6");
}

#[test]
fn explain_tells_of_the_column_under_the_pointer() {
    let mut player = Player::playing("connect-four", super::HUMANS);
    let base = player.keys("4 4 5 5 3 2").find(" 6  ");
    player.send(Event::Mouse(base, Gesture::Hover)).look(600);
    player.keys("e").sees("olumn 6");
}

#[test]
fn a_level_is_remembered_until_its_games_settings_change() {
    let mut player = Player::new("");
    player.keys("Right Right Down Down Down Right");
    let mut player = player.restart();
    // A mode is no level.
    player
        .sees("Minesweeper ‹ Expert")
        .sees("Connect Four Medium");
    let config = player.home.path().join("config.toml");
    assert_eq!(std::fs::read_to_string(&config).unwrap(), "");

    std::fs::write(config, "[minesweeper]\npreset = \"intermediate\"").unwrap();
    player.restart().sees("‹ Intermediate");
}

#[test]
fn the_mouse_turns_the_dial_of_any_row_without_starting_it() {
    let mut player = Player::new("");
    let level = player.find("Classic");
    player.send(Event::Mouse(level, Gesture::Hover)).look(0);
    let arrow = Position::new(player.find("›").x, level.y);
    player.click_at(arrow, MouseButton::Left).look(600);
    player.keys("Enter").sees("4 pegs, 6 colours, 10 tries");
}
