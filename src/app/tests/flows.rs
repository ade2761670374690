//! What keys and clicks do, and what is stored.

use proptest::prelude::*;
use ratatui::layout::Size;

use super::{HUMANS, Player};
use crate::games::GAMES;
use crate::model::format::{Format, json_line};
use crate::model::record::{Outcome, Record};
use crate::play::AnyGame;
use crate::screen::MouseButton;
use crate::support::stop::Stop;
use crate::testing::{mangled, say, seeded};

fn results(player: &Player) -> Vec<(Outcome, u32, bool)> {
    player
        .history()
        .iter()
        .map(|game| (game.outcome, game.moves, game.ranked))
        .collect()
}

#[test]
fn the_clock_runs_from_the_first_move_and_stops_while_the_board_is_hidden() {
    let mut player = Player::playing("connect-four", HUMANS);
    player
        .wait(9000)
        .sees("Time 0:00")
        .keys("1")
        .sees("Time 0:01");
    player
        .keys("p")
        .wait(9000)
        .sees("Paused")
        .keys("2 p ?")
        .wait(9000)
        .keys("Esc")
        .sees("Time 0:03 ")
        .sees("Discs 1 ");
    player.window = Size::new(40, 10);
    player.wait(0).wait(9000).sees("60x18").window = Size::new(80, 24);
    player.wait(0).sees("Time 0:03");
}

#[test]
fn nothing_needs_a_tick_until_a_clock_or_an_animation_runs() {
    let mut player = Player::playing("minesweeper", "[ui]\nanimation = false");
    assert_eq!(player.app.deadline(player.at.now), None);
    player.hurry("Space").wait(0);
    assert_eq!(
        player
            .app
            .deadline(player.at.now)
            .map(|deadline| (deadline - player.at.now).as_millis()),
        Some(1000)
    );
    player.keys("Esc Down Down");
    assert_eq!(player.app.deadline(player.at.now), None);
}

#[test]
fn a_game_resumes_with_its_clock_its_notes_and_the_help_used() {
    let mut player = Player::playing("hit-and-blow", "");
    player.enter("0123").keys("f 7 f");
    let before = player.screen();
    let mut player = player.restart();
    assert_eq!(
        player.sees("Continue").hurry("Enter").wait(0).screen(),
        before
    );
    player.keys("i");
    player.restart().keys("Enter").sees("Practice game");
}

#[test]
fn keys_typed_ahead_of_the_computer_or_the_deal_are_not_lost() {
    Player::playing("connect-four", "")
        .hurry("1 7 1")
        .wait(0)
        .wait(1000)
        .sees("Discs 6");
    Player::playing(
        "minesweeper",
        "[minesweeper]\nwidth = 30\nheight = 20\nmines = 99",
    )
    .hurry("Space f Home PageUp f")
    .wait(0)
    .sees("Mines 98");
    let mut duel = Player::playing("hit-and-blow", "[hit_and_blow]\nmode = \"duel\"");
    duel.hurry("3 6 8 9 Enter 0 1 2 3 Enter 4 5 6 7 Enter")
        .wait(0)
        .wait(1000)
        .sees("Tries 2");
}

#[test]
fn a_long_game_takes_two_presses_to_give_up() {
    let mut player = Player::playing("connect-four", HUMANS);
    player
        .keys("1 2 3 4 5 6 7 1 n")
        .sees("again")
        .keys("Left n")
        .sees("Discs 8");
    assert_eq!(results(&player), []);
    player
        .keys("n")
        .sees("Player 2 wins")
        .keys("n")
        .sees("Discs 0")
        .keys("n 4 n");
    assert_eq!(
        results(&player),
        [
            (Outcome::Abandoned, 8, false),
            (Outcome::Abandoned, 1, false)
        ]
    );
}

#[test]
fn a_discarded_game_stays_in_the_history() {
    let mut player = Player::playing("hit-and-blow", "");
    player
        .enter("0123")
        .keys("Esc Backspace")
        .sees("Discard")
        .keys("Backspace");
    assert!(!player.screen().contains("Continue"));
    assert_eq!(results(&player), [(Outcome::Abandoned, 1, true)]);
}

#[test]
fn undo_takes_back_the_reply_too_and_after_the_end_keeps_the_result() {
    Player::playing("connect-four", "")
        .keys("4 4")
        .sees("Discs 4")
        .keys("u")
        .sees("Discs 2")
        .sees("Practice game");
    let mut player = Player::playing("connect-four", HUMANS);
    player.keys("1 2 1 2 1 2 1 u 3 2");
    assert_eq!(
        results(&player),
        [(Outcome::Won, 7, false), (Outcome::Lost, 8, false)]
    );
}

#[test]
fn following_the_hints_clears_a_no_guess_board_unranked() {
    let mut player = Player::playing("minesweeper", "");
    player
        .keys("Left Space")
        .sees("marked cell")
        .keys("Right Space");
    for _safe_cell in 0..71 {
        if !player.history().is_empty() {
            break;
        }
        player.keys("i").sees("is safe").keys("Space");
    }
    player.sees("Cleared!").sees("you had a hint");
}

#[test]
fn a_deal_that_falls_back_says_so_and_is_recorded() {
    let mut player = Player::playing("minesweeper", "[minesweeper]\nmines = 75");
    player
        .keys("Space")
        .sees("9×9, 75 mines, classic")
        .sees("With so many mines");
}

#[test]
fn each_bad_guess_has_its_own_message_and_costs_no_try() {
    let mut player = Player::playing("hit-and-blow", "");
    for (typed, message) in [
        ("12", "has 2"),
        ("1123", "repeated"),
        ("1x2y", "not a digit"),
    ] {
        player
            .enter(typed)
            .sees(message)
            .sees("Tries 0")
            .keys("Backspace Backspace Backspace Backspace");
    }
    player
        .keys("Up Right Down Right Up Up Right Down Down Enter")
        .sees("1 0 9 1 8")
        .sees("Tries 1");
    player
        .enter("1123")
        .sees("repeated")
        .enter("4567")
        .sees("2 4 5 6 7")
        .sees("Tries 2");
}

#[test]
fn a_fair_win_is_a_new_best_that_the_menu_shows() {
    let mut player = Player::playing("hit-and-blow", "[hit_and_blow]\nlength = 1\nsymbols = 2");
    player
        .enter("1")
        .enter("2")
        .sees("The first win")
        .keys("Esc Down Down")
        .sees("your best 2 tries");
}

#[test]
fn only_the_first_try_at_a_daily_is_ranked_and_shared() {
    let mut player = Player::new("");
    for _ in 0..2 {
        player.begin_the_daily_of("hit-and-blow");
        player.sees("Daily puzzle: Classic");
        let today = crate::app::schedule::today(player.at);
        let game = GAMES.named("hit-and-blow").unwrap();
        let daily = game.daily(today, &game.default_settings()).unwrap();
        let secret = &daily.setup["secret"];
        player.enter(secret.as_str().unwrap());
    }
    assert_eq!(
        results(&player),
        [(Outcome::Won, 1, true), (Outcome::Won, 1, false)]
    );
    let [share] = &Vec::from_iter(player.app.parting_words())[..] else {
        panic!()
    };
    assert!(share.ends_with("\nWon in 1 try\n🟩🟩🟩🟩"), "{share}");
}

#[test]
fn a_second_try_at_a_daily_cannot_be_used_to_win_the_first() {
    let mut player = Player::new("");
    for keys in ["0 1 2 3 Enter Esc", "4 5 6 7 Enter n n Esc"] {
        player.begin_the_daily_of("hit-and-blow");
        player.keys(keys);
    }
    player.keys("Enter").sees("1 0 1 2 3").sees("Practice game");
}

#[test]
fn the_last_disc_is_marked_on_a_rack_too_small_for_brackets() {
    let config = format!("{HUMANS}width = 10\nheight = 8\n");
    Player::playing("connect-four", &config)
        .keys("1 2 3")
        .sees("▂•▂");
    let with_letters = format!("{config}[ui]\ntheme = \"colour-blind\"");
    let buffer = Player::playing("connect-four", &with_letters)
        .keys("1 2 3")
        .buffer();
    let marked = buffer
        .content
        .iter()
        .filter(|cell| cell.modifier.contains(ratatui::style::Modifier::UNDERLINED));
    assert_eq!(marked.map(|cell| cell.symbol()).collect::<String>(), "X");
}

#[test]
fn the_mouse_works_on_the_menu_and_on_every_board() {
    let mut player = Player::new("[ui]\ntheme = \"mono\"\n[connect_four]\nopponent = \"human\"");
    player
        .click("Connect Four", MouseButton::Left)
        .click("6      7", MouseButton::Left)
        .sees("Discs 1")
        .click("Esc menu", MouseButton::Left);
    player
        .click("Minesweeper", MouseButton::Left)
        .click("░", MouseButton::Right)
        .sees("Mines 9")
        .keys("Esc");
    player.click("Hit & Blow", MouseButton::Left);
    for digit in [" 7   8", " 8   9", " 5   6", " 6   7"] {
        player.click(digit, MouseButton::Left);
    }
    player
        .click("▶ submit", MouseButton::Left)
        .sees("1 7 8 5 6")
        .sees("Tries 1");
}

#[test]
fn settings_are_written_at_once_and_apply_to_the_next_game() {
    let mut player = Player::new("# mine\n[minesweeper]\ncols = 9 # wide\n");
    player
        .keys("c Right Down 1 2 Enter Enter")
        .sees("10×12, 10 mines");
    let written = std::fs::read_to_string(player.home.path().join("config.toml")).unwrap();
    assert_eq!(
        written,
        "# mine\n[minesweeper]\ncols = 10 # wide\nheight = 12\n"
    );
    player
        .keys("Esc Up Enter Left Down Enter F3")
        .sees("↑ k F3")
        .keys("Up Right Down Down Right Right")
        .sees("設定");
}

#[test]
fn a_replay_plays_by_itself_and_can_be_stepped_and_played_on() {
    let mut player = Player::playing("connect-four", HUMANS);
    player
        .keys("4 4 5 5 3 2 6 w")
        .sees("Move 1/7")
        .wait(1000)
        .sees("Move 2/7")
        .keys("Left")
        .wait(5000)
        .sees("Move 1/7");
    player.keys("Right g").sees("Discs 2");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mangled_record_is_refused_or_can_be_reviewed(
        bytes in prop::sample::select(samples()).prop_flat_map(mangled),
    ) {
        let record = Record::parse(&bytes).map_err(|fault| fault.cause());
        match record.and_then(|record| GAMES.playback(record)) {
            Ok(playback) => assert_can_be_reviewed(playback.record()),
            Err(problem) => prop_assert!(!say(problem).contains(char::is_control)),
        }
    }
}

/// In the samples, every move but a flag gets a judgement.
fn assert_can_be_reviewed(record: &Record) {
    let mut judged = Vec::new();
    let game = GAMES.named(&record.game).unwrap();
    let reviewed = game.review(record.clone(), &Stop::never(), &mut |judgement| {
        assert_ne!(say(judgement.reason), "");
        judged.push(judgement.index);
    });
    assert_eq!(reviewed, Ok(()));
    let moves = record.moves.iter().enumerate();
    let not_flags = moves.filter(|(_, made)| !made.text.starts_with('f'));
    assert_eq!(
        judged,
        not_flags.map(|(index, _)| index).collect::<Vec<_>>()
    );
}

/// Small games, which are quick to review.
fn samples() -> Vec<Vec<u8>> {
    let small = "[connect_four]\nwidth = 4\nheight = 4\n[hit_and_blow]\nlength = 2\nsymbols = 5";
    let config = Player::new(small).app.config;
    let sample = |game: &dyn AnyGame| {
        let settings = config.in_place_of(game.default_settings());
        json_line(&game.sample(&settings).unwrap())
    };
    GAMES.iter().map(sample).collect()
}
