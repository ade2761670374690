//! The program's manners on a terminal: its modes, signals, job control and stray input.

use rustix::process::Signal;

use crate::harness::Home;
use crate::pty::Term;

#[test]
fn the_terminal_is_restored_after_a_quit_or_a_signal() {
    for signal in [
        None,
        Some(Signal::TERM),
        Some(Signal::INT),
        Some(Signal::HUP),
    ] {
        let home = Home::new();
        let mut term = Term::open(&home, "hb");
        assert!(!term.send("0123\r").sees("blow").is_restored());
        match signal {
            Some(signal) => term.signal(signal),
            None => term.send("\x03"),
        };
        assert_eq!(term.wait(), 0, "{signal:?}");
        assert!(term.is_restored(), "{signal:?}");
        Term::open(&home, "hb").sees("Tries 1");
    }
}

#[test]
fn ctrl_z_hands_the_terminal_back_until_the_job_is_resumed() {
    let home = Home::new();
    let script = "set -m; \"$0\" hb --secret 3689; echo suspended; read line; fg";
    let mut term = Term::shell(&home, script);
    term.sees("? help").send("3964\r\x1a").sees("suspended");
    assert!(term.is_restored());
    term.send("\n")
        .sees("1 hit 2 blows")
        .send("3689\r")
        .sees("Cracked!");
}

#[test]
fn pasted_text_and_control_keys_play_nothing() {
    let home = Home::new();
    Term::open(&home, "c4 --opponent human")
        .send("\x1b[200~1212121q\x1b[201~\x0e4")
        .sees("Player 2 to play")
        .sees("Discs 1");
}

#[test]
fn the_screen_is_cleared_on_entering_and_leaving_in_case_there_is_no_second_one() {
    let home = Home::new();
    let mut term = Term::open(&home, "mines");
    assert!(term.has_received("\x1b[?1049h\x1b[0m\x1b[2J"));
    assert_eq!(term.send("q").wait(), 0);
    assert!(term.has_received("\x1b[2J\x1b[H\x1b[?7h\x1b[?1049l"));
}

#[test]
fn alt_keys_and_a_bounced_enter_leave_neither_the_game_nor_its_result() {
    let home = Home::new();
    let mut term = Term::open(&home, "hb --secret 3689");
    term.send("\x1b\t\x1bb\x1b\x1b[D\x1b\x7f\x1b\x7f3689\r\r\r?")
        .sees("How it works")
        .send("?")
        .sees("Cracked!");
}

#[test]
fn a_window_that_is_too_small_says_what_it_needs() {
    let home = Home::new();
    let mut term = Term::open(&home, "mines");
    term.resize(50, 10).sees("60x18");
    term.resize(80, 24).sees("Mines 10");
}

#[test]
fn reports_and_replies_after_an_esc_drop_no_disc() {
    let home = Home::new();
    let mut term = Term::open(&home, "c4 --opponent human");
    term.send("?").sees("How it works");
    term.send("\x1b\x1b[<35;21;15M\x1b]11;rgb:1414/1717/1f1f\x1b\\\x1b[>41;379;0c1212121")
        .sees("Player 1 wins");
    assert_eq!(home.results(), ["connect-four 7x6 human won 7"]);
}

#[test]
fn a_suspended_game_ends_when_it_is_killed() {
    let home = Home::new();
    let script = "set -m; \"$0\" hb; kill %1; bg; wait %1; echo ended $?; read line";
    let mut term = Term::shell(&home, script);
    term.sees("? help").send("\x1a").sees("ended 0");
    assert!(term.is_restored());
}

#[test]
fn a_stop_from_outside_hands_the_terminal_back() {
    let home = Home::new();
    let mut term = Term::shell(&home, "set -m; \"$0\" hb; echo suspended; read line; fg");
    term.sees("? help").signal_job(Signal::TSTP);
    assert!(term.sees("suspended").is_restored());
    term.send("\n").sees("? help");
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_bring_the_game_back() {
    let home = Home::new();
    let mut term = Term::open(&home, "c4 --opponent human");
    term.send("4\x1a").sees("Discs 1").send("4").sees("Discs 2");
}

#[test]
fn ctrl_l_mends_a_screen_that_was_written_over() {
    let home = Home::new();
    let mut term = Term::open(&home, "c4");
    term.receive(b"\x1b[2J");
    term.send("\x0c").sees("Connect Four");
}

#[test]
fn a_terminal_of_no_size_is_taken_as_80_by_24() {
    Term::shell(&Home::new(), "stty rows 0 cols 0; exec \"$0\"")
        .sees("Minesweeper")
        .sees("q quit");
}

#[test]
fn the_environment_chooses_colour_and_language_unless_an_option_does() {
    let home = Home::new();
    let is_coloured = |script| {
        Term::shell(&home, script)
            .sees("? help")
            .has_received("48;5;")
    };
    assert!(!is_coloured("NO_COLOR=1 exec \"$0\""));
    assert!(is_coloured("NO_COLOR=1 exec \"$0\" --theme dark"));
    // macOS takes the language from System Settings alone.
    if cfg!(target_os = "linux") {
        Term::shell(&home, "LANGUAGE=fr:ja exec \"$0\"").sees("設定");
    }
}

#[test]
fn control_characters_in_arguments_never_reach_the_terminal() {
    let home = Home::new();
    for args in [
        "--config 'a%' config path",
        "--config 'a%' config check",
        "'a%'",
        "c4 --seed 'a%'",
        "review 'a%'",
    ] {
        let args = args.replace('%', "\x1b[31m\u{9b}\u{202e}z");
        let mut term = Term::shell(&home, &format!("exec \"$0\" {args}"));
        term.wait();
        assert!(term.has_received("z"), "{args:?}");
        for code in ["\x1b", "\u{9b}", "\u{202e}"] {
            assert!(!term.has_received(code), "{args:?}");
        }
    }
}
