//! Keys, clicks and pastes do what the player meant, or nothing.

use ratatui::layout::{Position, Size};

use super::{HUMANS, Player};
use crate::app::{Event, Gesture};
use crate::config::keymap::{Action, Key};
use crate::model::format::Format;
use crate::model::record::{Outcome, Record};
use crate::screen::{Go, MouseButton};
use crate::support::random::Random;
use crate::training::{Course, PuzzleSource};

const LARGE_BOARD: &str =
    "[minesweeper]\nwidth = 50\nheight = 40\nmines = 600\ndeal = \"opening\"\n";

impl Player {
    /// An event, with no frame drawn after it.
    pub(super) fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event, self.at);
        self
    }

    fn press(&mut self, position: Position) -> &mut Self {
        self.click_at(position, MouseButton::Left)
    }

    /// Sends a key as a terminal does while it is held, 30 times a second.
    fn hold(&mut self, key: &str, times: usize) -> &mut Self {
        for _ in 0..times {
            let event = Event::Key(Key::named(key).unwrap());
            self.app.receive(event, self.at.now, self.at);
            self.look(33);
        }
        self
    }

    /// Lets some time pass, and draws.
    pub(super) fn look(&mut self, ms: u64) -> &mut Self {
        self.wait(ms).buffer();
        self
    }
}

#[test]
fn the_second_half_of_a_double_click_does_nothing_on_a_new_screen() {
    for is_drawn_between in [false, true] {
        let mut player = Player::playing("connect-four", HUMANS);
        let row = player.keys("4 Esc").find("Continue");
        let place = Position::new(20, row.y);
        player.press(place);
        if is_drawn_between {
            player.look(120);
        }
        player.press(place).look(600).sees("Discs 1 ");
        player.press(place).look(0).sees("Discs 2 ");
    }
}

#[test]
fn a_double_click_on_a_paused_board_only_goes_on() {
    let mut player = Player::playing("connect-four", HUMANS);
    let place = player.keys("4 p").find("Paused");
    player
        .press(place)
        .look(100)
        .press(place)
        .look(0)
        .sees("Player 2 to play")
        .sees("Discs 1 ");
}

#[test]
fn a_click_on_what_has_just_gone_does_nothing() {
    let mut player = Player::new("");
    let last_row = player.keys("Up Enter Left").find("Delete");
    player
        .hurry("Right")
        .press(last_row)
        .hurry("Enter")
        .look(0)
        .sees("Left and right choose a page");

    let mut player = Player::playing("hit-and-blow", "[hit_and_blow]\nmode = \"reverse\"");
    let answered = player.wait(0).enter("01").find("0 hits");
    player
        .hurry("u")
        .press(answered)
        .hurry("Enter")
        .look(0)
        .sees("Give both numbers");
}

#[test]
fn clicks_in_one_burst_all_act_while_their_targets_stay() {
    let mut player = Player::playing("connect-four", HUMANS);
    let first = player.find("1      2");
    player
        .press(first)
        .press(Position::new(first.x + 14, first.y))
        .look(0)
        .sees("Discs 2 ");
}

#[test]
fn a_click_never_scrolls_the_board() {
    let mut player = Player::playing("minesweeper", LARGE_BOARD);
    player.keys("Enter");
    for mines in ["Mines 599", "Mines 600", "Mines 599", "Mines 600"] {
        player
            .click_at(Position::new(57, 2), MouseButton::Right)
            .look(100)
            .sees(mines);
    }
}

#[test]
fn a_capital_acts_as_the_small_letter_unless_it_is_bound() {
    Player::playing("minesweeper", "").keys("F").sees("Mines 9");
    Player::playing("minesweeper", "[keys]\npause = \"F\"")
        .keys("F")
        .sees("Paused");
}

#[cfg(unix)]
#[test]
fn an_alt_key_is_esc_and_that_key_unless_it_is_bound() {
    Player::playing("connect-four", HUMANS)
        .keys("? Alt-4")
        .sees("Discs 1 ");
    Player::playing("minesweeper", "[keys]\nflag = \"Alt-4\"")
        .keys("Alt-4")
        .sees("Mines 9");
}

#[test]
fn an_alt_key_does_not_leave_a_board() {
    let alt_keys = "Alt-Tab Alt-b Alt-f Alt-Left Alt-Backspace Alt-Backspace Alt-q Alt-4 Alt-Enter";
    let mut trainer = Player::new("");
    trainer.keys("t");
    let mut study = Player::playing("connect-four", HUMANS);
    study.keys("1 2 1 2 1 2 1 r x");
    let games = ["minesweeper", "connect-four", "hit-and-blow"];
    let games = games.map(|game| Player::playing(game, ""));
    for mut player in games.into_iter().chain([trainer, study]) {
        let board = player.app.screens.top_id();
        assert_eq!(player.keys(alt_keys).app.screens.top_id(), board);
        assert!(!player.app.is_done());
    }
}

#[test]
fn alt_with_an_arrow_or_tab_is_shift_with_it() {
    let after = |keys: &str| {
        let mut player = Player::playing("minesweeper", LARGE_BOARD);
        player.keys("Enter Tab Tab").hurry(keys).look(0).buffer()
    };
    let cases = [
        ("Alt-Tab", "Shift-Tab"),
        ("Alt-b", "Shift-Left"),
        ("Alt-f", "Shift-Right"),
        ("Alt-Left", "Shift-Left"),
        ("Alt-Down", "Shift-Down"),
    ];
    for (alt, shift) in cases {
        assert!(
            after(alt) == after(shift) && after(alt) != after(""),
            "{alt}"
        );
    }
}

#[test]
fn alt_backspace_discards_nothing_in_the_menu() {
    let mut player = Player::playing("connect-four", HUMANS);
    player.keys("4 Esc Alt-Backspace Alt-Backspace Backspace Alt-Backspace");
    assert_eq!(player.app.store.unfinished().len(), 1);
}

#[test]
fn a_held_key_waits_at_the_result_until_it_has_been_quiet() {
    let mut player = Player::playing("connect-four", HUMANS);
    player
        .keys("4 1 4 1 4 1 Home Right Right Right")
        .hold("Enter", 30)
        .hold("Space", 1);
    player.look(200).hold("Enter", 2);
    assert!(player.app.screens.top().shows_an_outcome());
    player.look(300).hold("Enter", 2);
    assert!(player.app.screens.is_game_on_top());
}

#[test]
fn a_held_key_waits_at_a_result_that_the_computers_move_brought() {
    let config = "[hit_and_blow]\nmode = \"duel\"\nopponent = \"perfect\"\nlength = 2";
    let mut player = Player::playing("hit-and-blow", config);
    for code in (10..99).filter(|code| code % 11 != 0) {
        if player.history().is_empty() {
            player
                .hurry(&code.to_string().replace("", " "))
                .hold("Enter", 60);
        }
    }
    assert_eq!(player.history()[0].outcome, Outcome::Lost);
    assert!(player.app.screens.top().shows_an_outcome());
}

#[test]
fn a_bounce_counts_from_when_it_came_however_late_it_is_handled() {
    let mut player = Player::playing("connect-four", HUMANS);
    let arrived = player
        .keys("4 1 4 1 4 1 Home Right Right Right")
        .hold("Enter", 1)
        .at
        .now;
    let enter = Event::Key(Key::named("Enter").unwrap());
    let at = player.look(2000).at;
    player.app.receive(enter, arrived, at);
    assert!(player.app.screens.top().shows_an_outcome());
}

#[test]
fn a_bounced_key_does_not_skip_a_puzzles_answer() {
    let mut player = Player::new("");
    player.go(Go::Train(Course::of("connect-four", PuzzleSource::New)));
    let is_answered = |player: &mut Player| player.screen().contains("Enter next");
    // A column may be full, and a puzzle may take several moves.
    for keys in ["Home", "Right", "Right", "Right", "Right", "Right", "Right"].repeat(3) {
        if !is_answered(&mut player) {
            player.keys(keys).hold("Enter", 2).look(1000);
        }
    }
    assert!(is_answered(&mut player));
    assert!(player.app.ledger.was_trained_last("connect-four"));
    assert!(!is_answered(player.hold("Enter", 1)));
}

#[test]
fn pasted_digits_fill_a_guess_and_play_nothing() {
    let paste = |text: &str| Event::Paste(text.into());
    let mut player = Player::playing("hit-and-blow", "");
    player
        .keys("7")
        .send(paste("０1 2-3\nq"))
        .look(0)
        .sees("Tries 0")
        .keys("Enter")
        .sees("1 0 1 2 3");
    Player::playing("connect-four", HUMANS)
        .send(paste("1212121"))
        .look(0)
        .sees("Discs 0");
}

#[test]
fn ctrl_l_redraws_unless_a_config_has_that_key() {
    assert!(Player::new("").keys("Ctrl-l").app.take_redraw_request());
    let mut player = Player::playing("minesweeper", "[keys]\nflag = \"Ctrl-l\"");
    assert!(
        !player
            .keys("Ctrl-l")
            .sees("Mines 9")
            .app
            .take_redraw_request()
    );
    assert_eq!(player.app.config.warnings, []);
}

#[test]
fn a_held_hint_key_starts_one_job() {
    for (game, opening) in [
        ("minesweeper", "Space"),
        ("connect-four", "4"),
        ("hit-and-blow", "0 1 2 3 Enter"),
    ] {
        let mut player = Player::playing(game, "");
        assert_eq!(
            player
                .keys(opening)
                .hurry(&"i ".repeat(20))
                .app
                .take_jobs()
                .len(),
            1,
            "{game}"
        );
    }
}

/// Random events, most of them aimed at what the last frame showed.
struct Monkey {
    random: Random,
    keys: Vec<Key>,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let names = "Up Down Left Right Space Space Enter Enter Enter 1 2 3 4 1 2 0 f u i a n p ? r w m g c x y e v t d s b F Tab Shift-Tab Shift-Left \
                     Backspace Home End PageUp PageDown Tab Ctrl-l + - Esc";
        Self {
            random: Random::new(seed),
            keys: names.split(' ').filter_map(Key::named).collect(),
        }
    }

    fn events(&mut self, window: Size) -> Vec<Event> {
        let button = [
            MouseButton::Left,
            MouseButton::Left,
            MouseButton::Left,
            MouseButton::Right,
            MouseButton::Middle,
        ][self.random.below(5)];
        let x = self.random.below(usize::from(window.width) + 2) as u16;
        let y = self.random.below(usize::from(window.height) + 2) as u16;
        let mouse = |gesture| Event::Mouse(Position::new(x, y), gesture);
        let arrows = [Action::Up, Action::Down, Action::Left, Action::Right];
        let gestures = [
            Gesture::Press(button),
            Gesture::Release,
            Gesture::ReleaseRight,
            Gesture::Drag,
            Gesture::Hover,
        ];
        match self.random.below(22) {
            0 => vec![Event::Paste("21 9x３".into())],
            1 => vec![Event::Wheel(arrows[self.random.below(4)])],
            2..9 => vec![mouse(Gesture::Press(button)), mouse(Gesture::Release)],
            9..12 => vec![mouse(gestures[self.random.below(gestures.len())])],
            _ => vec![Event::Key(self.keys[self.random.below(self.keys.len())])],
        }
    }

    fn burst(&mut self, player: &mut Player) {
        if self.random.percent(10) {
            let sizes = [
                (80, 24),
                (80, 24),
                (80, 24),
                (60, 18),
                (61, 19),
                (121, 40),
                (30, 9),
                (0, 0),
            ];
            player.window = sizes[self.random.below(sizes.len())].into();
        }
        for _ in 0..=self.random.below(6) {
            // A random click in the footer or a changed key may quit, which the monkey ignores.
            for event in self.events(player.window) {
                player.send(event);
            }
        }
        // Tasks do not always finish between two frames.
        if self.random.percent(70) && !shows_a_board_beyond_the_solver(player) {
            player.wait(self.random.below(700) as u64);
        } else {
            player.app.tick(player.window, player.at);
        }
        player.buffer();
    }
}

/// There each of Connect Four's tasks uses up its whole budget, which takes seconds.
fn shows_a_board_beyond_the_solver(player: &Player) -> bool {
    let heading = player.app.screens.top().heading(player.app.ui());
    let slots = |word: &str| {
        let (width, height) = word.split_once('x')?;
        Some(width.parse::<u32>().ok()? * height.parse::<u32>().ok()?)
    };
    let mut sizes = heading.detail.split(' ').filter(|&word| word != "7x6");
    sizes.any(|word| slots(word) > Some(30))
}

/// A text that is missing, or that lacks an argument, fails an assertion when it is drawn.
/// `MONKEY_BURSTS` makes the run longer.
#[test]
fn bursts_of_keys_clicks_and_resizes_break_no_screen_and_store_only_valid_games() {
    let bursts = std::env::var("MONKEY_BURSTS").map_or(60, |count| count.parse().unwrap());
    let looks = ["language = \"en\"", "language = \"ja\"\nascii = true"];
    for (seed, (sight, look)) in (0..).zip(itertools::iproduct!(super::looks::whole_tour(), looks))
    {
        let mut player = super::looks::visit(sight, look);
        let mut monkey = Monkey::new(seed);
        for _ in 0..bursts {
            monkey.burst(&mut player);
        }
        for game in player.history() {
            let bytes = std::fs::read(player.app.players.find_record(&game.id).unwrap()).unwrap();
            let record = Record::parse(&bytes).unwrap();
            assert!(
                crate::games::GAMES
                    .named(&game.game)
                    .unwrap()
                    .playback(record)
                    .is_ok(),
                "seed {seed}"
            );
        }
    }
}
