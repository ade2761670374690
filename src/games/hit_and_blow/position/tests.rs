//! How games end, and what items tell.

use super::*;
use crate::games::hit_and_blow::settings::Opponent;
use crate::testing::say;

#[test]
fn how_each_mode_ends() {
    use Mode::{Duel, Reverse, Solo};
    use Status::{Drawn, Lost, ToMove, Won};
    let cases = [
        (Solo, 0, "g0123 g3689", Won(PLAYER)),
        (Solo, 2, "g0123 g3689", Won(PLAYER)),
        (Solo, 2, "g0123 g4567", Lost),
        (Solo, 1, "g012 g1123 s0123 c1:4,0", ToMove(PLAYER)),
        (Duel, 0, "s0123 g3689", ToMove(COMPUTER)),
        (Duel, 0, "s0123 g3689 g4567", Won(PLAYER)),
        (Duel, 0, "s0123 g3689 g0123", Drawn),
        (Duel, 0, "s0123 g4567 g0123", Won(COMPUTER)),
        (Duel, 1, "s0123 g4567 g4567", Drawn),
        (Reverse, 0, "g0123 c1:0,0 g0456 c2:4,0", ToMove(COMPUTER)),
        (Reverse, 0, "g0123 c1:0,0 g0456 c2:4,0 c1:1,0", Won(PLAYER)),
        (Reverse, 1, "g0123 c1:3,2 c2:0,0", ToMove(PLAYER)),
    ];
    for (mode, max_guesses, moves, status) in cases {
        let settings = Settings {
            mode,
            max_guesses,
            ..Settings::default()
        };
        let mut game = Scoresheet::new(settings, "3689".parse().unwrap());
        for made in moves.split(' ') {
            let _ = game.play(&made.parse().unwrap());
        }
        assert_eq!(game.status(), status, "{mode:?} {moves}");
    }
}

/// A game of Numer0n between two people, with the secrets 368 and 507.
fn numeron(max_guesses: u16, moves: &str) -> Scoresheet {
    let settings = Settings {
        space: Space::THREE,
        max_guesses,
        mode: Mode::Numeron,
        opponent: Opponent::Human,
    };
    let mut game = Scoresheet::new(settings, "012".parse().unwrap());
    for made in format!("s368 s507 {moves}").split_whitespace() {
        game.play(&made.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn numeron_ends_at_the_first_find_or_when_both_sides_run_out() {
    use Seat::{First, Second};
    let cases = [
        (0, "g507", Status::Won(First)),
        (0, "g123 g368", Status::Won(Second)),
        (0, "double", Status::ToMove(Second)),
        (0, "double pick1 g123", Status::ToMove(First)),
        (0, "double pick1 g123 g507", Status::Won(First)),
        (2, "double pick1 g123 g124 g123", Status::ToMove(Second)),
        (2, "double pick1 g123 g124 g123 g124", Status::Drawn),
    ];
    for (max_guesses, moves, status) in cases {
        assert_eq!(numeron(max_guesses, moves).status(), status, "{moves}");
    }
}

#[test]
fn each_item_tells_the_side_that_it_should() {
    let game = numeron(0, "high-low shuffle836 g123 double pick2 change517 g836 ");
    let told = |seat| itertools::join(&game.side(seat).rows, " ");
    assert_eq!(
        told(Seat::First),
        "high-low=HLH 123=0,0 target=0,2 change=2,L"
    );
    assert_eq!(told(Seat::Second), "shuffle 836=3,0");

    let game = numeron(0, "slash g570 target7 g123 target7");
    let told = |seat| itertools::join(&game.side(seat).rows, " ");
    assert_eq!(told(Seat::First), "slash=7 570=1,2 target=7,3");
    assert_eq!(told(Seat::Second), "target=7,0 123=0,1");
}

#[test]
fn a_refused_item_says_why_and_costs_nothing() {
    let cases = [
        (0, "slash g123 g123", "slash", "used already"),
        (0, "slash", "high-low", "one attack"),
        (0, "shuffle368", "change369", "one defence"),
        (1, "", "double", "two guesses"),
        (0, "", "shuffle369", "same digits"),
        (0, "", "change368", "exactly one digit"),
        (0, "", "change362", "exactly one digit"),
        (0, "", "change179", "exactly one digit"),
        (0, "", "change388", "all be different"),
        (0, "double", "pick4", "no place 4"),
    ];
    for (max_guesses, moves, refused, cause) in cases {
        let mut game = numeron(max_guesses, moves);
        let state = |game: &Scoresheet| (game.status(), game.seen().mover);
        let before = state(&game);
        let said = say(game.play(&refused.parse().unwrap()).unwrap_err());
        assert!(said.contains(cause), "{refused}: {said}");
        assert!(!said.contains('8'), "{said}");
        assert_eq!(state(&game), before);
    }
}
