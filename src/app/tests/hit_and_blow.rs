//! Hit & Blow on screen.

use super::Player;
use super::looks::{Sight, snapshots_of};
use crate::screen::SMALLEST_WINDOW;

const TWO_PEOPLE: &str = "[hit_and_blow]\nmode = \"duel\"\nopponent = \"human\"\n";
const NUMERON: &str = "[hit_and_blow]\nmode = \"numeron\"\nlength = 3\n";

pub const TOUR: &[Sight] = &[
    Sight {
        name: "hit_and_blow_coach",
        game: Some("hit-and-blow"),
        config: "",
        keys: "0 1 2 3 Enter f 0 f a 0 1 2",
    },
    Sight {
        name: "hit_and_blow_hint",
        game: Some("hit-and-blow"),
        config: "",
        keys: "0 1 2 3 Enter 4 5 6 7 Enter i",
    },
    Sight {
        name: "hit_and_blow_facts",
        game: Some("hit-and-blow"),
        config: "",
        keys: "0 1 2 3 Enter 4 5 6 7 Enter 1 3 4 6 Enter 2 0 9 4 Enter a i i i",
    },
    Sight {
        name: "hit_and_blow_explain",
        game: Some("hit-and-blow"),
        config: "",
        keys: "0 1 2 3 Enter 4 5 6 7 Enter 5 6 7 1 e",
    },
    Sight {
        name: "hit_and_blow_duel_review",
        game: Some("hit-and-blow"),
        config: "[hit_and_blow]\nmode = \"duel\"\nlength = 3\nmax_guesses = 3\n",
        keys: "3 6 8 Enter 0 1 2 Enter 1 0 2 Enter 3 4 5 Enter r Left",
    },
    Sight {
        name: "hit_and_blow_reverse_review",
        game: Some("hit-and-blow"),
        config: "[hit_and_blow]\nmode = \"reverse\"\nlength = 3\nmax_guesses = 2\n",
        keys: "0 0 Enter 1 1 Enter r Right",
    },
    Sight {
        name: "hit_and_blow_duel",
        game: Some("hit-and-blow"),
        config: "[hit_and_blow]\nmode = \"duel\"\n",
        keys: "3 6 8 9 Enter 0 1 2 3 Enter 4",
    },
    Sight {
        name: "hit_and_blow_masked_secret",
        game: Some("hit-and-blow"),
        config: TWO_PEOPLE,
        keys: "3 6 8 9 Enter 5 0",
    },
    Sight {
        name: "numeron_items",
        game: Some("hit-and-blow"),
        config: NUMERON,
        keys: "3 6 8 Enter Tab Down Enter 0 1 2 Enter Tab Down Down",
    },
    Sight {
        name: "numeron_hint",
        game: Some("hit-and-blow"),
        config: NUMERON,
        keys: "3 6 8 Enter 0 1 2 Enter i",
    },
    Sight {
        name: "hit_and_blow_reverse",
        game: Some("hit-and-blow"),
        config: "[hit_and_blow]\nmode = \"reverse\"\n",
        keys: "0 0 Enter 0 0 Enter",
    },
    Sight {
        name: "hit_and_blow_review",
        game: Some("hit-and-blow"),
        config: "[hit_and_blow]\nmax_guesses = 2\n",
        keys: "0 1 2 3 Enter 1 0 3 2 Enter r",
    },
    Sight {
        name: "hit_and_blow_help",
        game: Some("hit-and-blow"),
        config: "",
        keys: "?",
    },
];

#[test]
fn snapshots() {
    snapshots_of(TOUR);
}

#[test]
fn the_strip_shows_the_proof_of_its_digit() {
    let mut player = Player::playing("hit-and-blow", "");
    player.enter("1346").keys("a f Right");
    player.sees("#1 has no right digit. So 1, 3, 4 and 6 are out.");
}

#[test]
fn asking_about_half_a_guess_keeps_the_game_ranked() {
    let mut player = Player::playing("hit-and-blow", "");
    player.keys("e").sees("Type a guess first");
    player.keys("1 2 e").sees("It takes 4 digits");
    assert!(!player.screen().contains("unranked"));
}

#[test]
fn playing_on_from_a_blunder_states_the_goal() {
    let mut player = Player::playing("hit-and-blow", "[hit_and_blow]\nmax_guesses = 2\n");
    player.enter("0123").enter("1023").keys("r").sees("Blunder");
    player.keys("g").sees("Find a guess that fits every clue.");
}

#[test]
fn the_coach_does_not_hide_a_conflict() {
    let mut player = Player::playing("hit-and-blow", "[hit_and_blow]\nmode = \"reverse\"\n");
    player
        .keys("0 0 Enter 0 0 Enter i e a")
        .sees("contradict each other. Move");
}

/// The digits alone, so that a secret is found however its pegs are spaced.
fn digits_on_screen(player: &mut Player) -> String {
    player
        .screen()
        .replace(|symbol: char| !symbol.is_ascii_digit(), "")
}

#[test]
fn nothing_shows_a_secret_of_two_people_before_the_end() {
    let config = format!("{}opponent = \"human\"\n", NUMERON);
    let mut player = Player::playing("hit-and-blow", &config);
    // Both sides soon have one secret left. Then come every kind of help, undo and a defence.
    let steps = "3 8 6 Enter 7 0 5 u Enter 7 0 1 Enter 3 8 1 Enter \
                 1 2 5 Enter 1 2 6 Enter i i v a f Right f 7 0 2 e Backspace Backspace Backspace \
                 Tab Up Up Enter e i Tab Tab u u";
    for key in steps.split_whitespace() {
        let digits = digits_on_screen(player.keys(key));
        assert!(
            !digits.contains("386") && !digits.contains("705"),
            "after {key}"
        );
    }
    let mut player = player.restart();
    let mut digits = digits_on_screen(&mut player);
    digits += &digits_on_screen(player.keys("Enter").sees("Player 1 to guess"));
    assert!(!digits.contains("386") && !digits.contains("705"));
    assert!(digits_on_screen(player.enter("705")).contains("705386"));
}

#[test]
fn an_item_can_be_used_with_the_arrows_alone_and_one_that_cannot_costs_nothing() {
    let mut player = Player::playing("hit-and-blow", NUMERON);
    player.enter("368").keys("Right Right Right Down Down Down");
    player
        .sees("Slash, an attack: learn")
        .keys("Enter")
        .sees("max - min");
    player
        .keys("Tab Up Up Enter")
        .sees("Only one attack")
        .sees("Tries 0");
}

#[test]
fn giving_up_shows_the_secret() {
    let mut player = Player::playing("hit-and-blow", "");
    let record = player
        .enter("0123")
        .keys("Esc")
        .app
        .store
        .unfinished()
        .remove(0);
    let secret = record.setup["secret"].as_str().unwrap();
    player
        .keys("Enter n")
        .sees(&format!("The secret was {secret}."));
}

#[test]
fn notes_mark_a_digit_as_in_or_in_a_place_and_are_kept() {
    let mut player = Player::playing("hit-and-blow", "");
    player.enter("0123").keys("f 8 9 9 Down Down 5 5 f");
    let mut player = player.restart();
    player
        .keys("Enter")
        .sees("-8- +9+")
        .sees("? 5? ?")
        .sees("2nd ·····5····");
}

#[test]
fn the_smallest_window_shows_every_place_of_the_analysis_and_a_whole_variant() {
    let rules = "[hit_and_blow]\nlength = 10\nsymbols = 4\nrepeats = true\nmax_guesses = 1000\n";
    let mut player = Player::playing("hit-and-blow", &format!("{rules}[ui]\nlanguage = \"ja\""));
    player.window = SMALLEST_WINDOW;
    player.keys("a").sees("10番目").sees("重複あり 1000回まで");
}

const TWO_IN_A_DUEL: &str = "[hit_and_blow]\nlength = 3\nmode = \"duel\"\nopponent = \"human\"\n";

#[test]
fn two_people_get_no_guess_back_in_play_or_after_it() {
    let mut player = Player::playing("hit-and-blow", TWO_IN_A_DUEL);
    player.enter("368").enter("174").enter("012");
    player.keys("u").sees("cannot be unlearnt");
    player.enter("368").sees("Player 2 wins");
    for keys in ["u", "r g Esc", "w g Esc"] {
        player.keys(keys).sees("Player 2 wins");
    }
    assert_eq!(player.app.store.unfinished(), []);
}

#[test]
fn giving_up_gives_the_other_person_the_point() {
    let mut player = Player::playing("hit-and-blow", TWO_IN_A_DUEL);
    player.enter("368").enter("174").enter("012").keys("n");
    player.sees("Player 1 1").sees("Player 2 0");
    assert_eq!(player.history()[0].winner.unwrap().number, 1);
}

#[test]
fn a_guess_made_before_costs_no_try() {
    let mut player = Player::playing("hit-and-blow", "");
    player.enter("0123").enter("4567").enter("0123");
    player.sees("try 1").sees("Tries 2");
}

#[test]
fn in_reverse_a_clue_is_read_in_any_notation() {
    for keys in [
        "1 2",
        "1 , 2",
        "1 - 2",
        "( 1 , Space 2 )",
        "1 H 2 B",
        "1 a 2 b",
        "B W W",
        "1 Space h i t Space 2 Space b l o w s",
    ] {
        let mut player = Player::playing("hit-and-blow", "[hit_and_blow]\nmode = \"reverse\"\n");
        player.keys(keys).keys("Enter Esc");
        let record = player.app.store.unfinished().remove(0);
        assert_eq!(record.moves[1].text, "c1:1,2", "{keys}");
    }
}
