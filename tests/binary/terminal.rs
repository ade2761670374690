//! Runs the program on a pseudo-terminal, and checks its manners there.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::harness::{BINARY, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Term {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// All that has been sent to the terminal.
    raw: Vec<u8>,
}

impl Term {
    /// Waits for the first frame.
    pub fn open(home: &Home, args: &str) -> Self {
        let mut term = Self::shell(home, &format!("exec \"$0\" {args}"));
        term.sees("? help");
        term
    }

    /// Runs a script in which `$0` is the program.
    pub fn shell(home: &Home, script: &str) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows: 24,
                cols: 80,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script, BINARY]);
        command.env_clear();
        command.env("PUZZLEBOX_HOME", home.0.path());
        command.env("TERM", "xterm-256color");
        command.env("LANG", "en_US.UTF-8");
        command.cwd(home.0.path());
        let (child, mut reader) = (
            pair.slave.spawn_command(command).unwrap(),
            pair.master.try_clone_reader().unwrap(),
        );
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        Self {
            child,
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            parser: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            raw: Vec::new(),
        }
    }

    fn receive(&mut self, chunk: &[u8]) {
        self.parser.process(chunk);
        self.raw.extend(chunk);
    }

    fn has_received(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.raw).contains(text)
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The screen, with each run of spaces and line ends as one space.
    pub fn text(&mut self) -> String {
        while let Ok(chunk) = self.output.try_recv() {
            self.receive(&chunk);
        }
        self.parser
            .screen()
            .rows(0, 80)
            .collect::<Vec<_>>()
            .join(" ")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[track_caller]
    pub fn until<T>(&mut self, find: impl Fn(&str) -> Option<T>) -> T {
        let end = Instant::now() + PATIENCE;
        loop {
            if let Some(found) = find(&self.text()) {
                return found;
            }
            match self
                .output
                .recv_timeout(end.saturating_duration_since(Instant::now()))
            {
                Ok(chunk) => self.receive(&chunk),
                Err(_) => panic!(
                    "it never came; the screen:\n{}",
                    self.parser.screen().contents()
                ),
            }
        }
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contains(text).then_some(()));
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    /// The exit status, once all output has been read.
    pub fn wait(&mut self) -> u32 {
        while let Ok(chunk) = self.output.recv_timeout(PATIENCE) {
            self.receive(&chunk);
        }
        let _ = self.child.kill();
        self.child.wait().unwrap().exit_code()
    }

    fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        let cooked =
            format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON");
        cooked
            && !(mouse
                || screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste())
    }
}

impl Drop for Term {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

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
        assert_eq!((term.wait(), term.is_restored()), (0, true), "{signal:?}");
        Term::open(&home, "hb").sees("Tries 1");
    }
}

#[test]
fn ctrl_z_hands_the_terminal_back_until_the_job_is_resumed() {
    let home = Home::new();
    let mut term = Term::shell(
        &home,
        "set -m; \"$0\" hb --secret 3689; echo suspended; read line; fg",
    );
    assert!(
        term.sees("? help")
            .send("3964\r\x1a")
            .sees("suspended")
            .is_restored()
    );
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
fn a_window_that_is_too_small_says_what_it_needs() {
    let home = Home::new();
    let mut term = Term::open(&home, "mines");
    term.master
        .resize(PtySize {
            rows: 10,
            cols: 50,
            ..PtySize::default()
        })
        .unwrap();
    term.sees("60x18")
        .master
        .resize(PtySize {
            rows: 24,
            cols: 80,
            ..PtySize::default()
        })
        .unwrap();
    term.sees("Mines 10");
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
    assert!(
        Term::shell(&home, script)
            .sees("? help")
            .send("\x1a")
            .sees("ended 0")
            .is_restored()
    );
}

#[test]
fn a_stop_from_outside_hands_the_terminal_back() {
    let home = Home::new();
    let mut term = Term::shell(&home, "set -m; \"$0\" hb; echo suspended; read line; fg");
    let job = term.sees("? help").master.process_group_leader().unwrap();
    kill_process(Pid::from_raw(job).unwrap(), Signal::TSTP).unwrap();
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
    Term::shell(&home, "LANGUAGE=fr:ja exec \"$0\"").sees("設定");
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
        assert!(
            !["\x1b", "\u{9b}", "\u{202e}"]
                .iter()
                .any(|code| term.has_received(code)),
            "{args:?}"
        );
    }
}
