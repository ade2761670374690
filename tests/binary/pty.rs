//! Runs the program on a pseudo-terminal, and reads its screen.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::harness::{BINARY, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(15);
const COLUMNS: u16 = 80;
const ROWS: u16 = 24;

pub struct Term {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// All that has been sent to the terminal.
    received: Vec<u8>,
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
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script, BINARY]);
        command.env_clear();
        command.env("PUZZLEBOX_HOME", home.path());
        command.env("TERM", "xterm-256color");
        command.env("LANG", "en_US.UTF-8");
        command.cwd(home.path());
        let pty = native_pty_system().openpty(size(COLUMNS, ROWS)).unwrap();
        Self {
            child: pty.slave.spawn_command(command).unwrap(),
            output: read_in_background(pty.master.try_clone_reader().unwrap()),
            keys: pty.master.take_writer().unwrap(),
            master: pty.master,
            parser: vt100::Parser::new(ROWS.try_into().unwrap(), COLUMNS.try_into().unwrap(), 0),
            received: Vec::new(),
        }
    }

    /// Shows bytes on the screen, whoever wrote them.
    pub fn receive(&mut self, chunk: &[u8]) {
        self.parser.process(chunk);
        self.received.extend(chunk);
    }

    pub fn has_received(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.received).contains(text)
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// The screen, with each run of spaces and line ends as one space.
    pub fn text(&mut self) -> String {
        while let Ok(chunk) = self.output.try_recv() {
            self.receive(&chunk);
        }
        let rows: Vec<_> = self.parser.screen().rows(0, COLUMNS).collect();
        let words: Vec<_> = rows.iter().flat_map(|row| row.split_whitespace()).collect();
        words.join(" ")
    }

    /// Waits until `find` finds something in the [text](Self::text) of the screen.
    #[track_caller]
    pub fn until<T>(&mut self, find: impl Fn(&str) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(found) = find(&self.text()) {
                return found;
            }
            let time_left = deadline.saturating_duration_since(Instant::now());
            let Ok(chunk) = self.output.recv_timeout(time_left) else {
                let screen = self.parser.screen().contents();
                panic!("it never came; the screen:\n{screen}");
            };
            self.receive(&chunk);
        }
    }

    /// Waits until the screen shows `text`.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contains(text).then_some(()));
        self
    }

    /// Signals the process that the terminal was opened with.
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let id = self.child.process_id().unwrap() as i32;
        kill_process(Pid::from_raw(id).unwrap(), signal).unwrap();
        self
    }

    /// Signals the job that the shell has in the foreground.
    pub fn signal_job(&mut self, signal: Signal) -> &mut Self {
        let id = self.master.process_group_leader().unwrap();
        kill_process(Pid::from_raw(id).unwrap(), signal).unwrap();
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

    /// Whether every mode is as a shell expects it.
    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let flags = self.master.get_termios().unwrap().local_flags;
        let reads_by_line = format!("{flags:?}").contains("ICANON");
        reads_by_line
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
    }
}

impl Drop for Term {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols: columns,
        ..PtySize::default()
    }
}

/// A channel can be waited on with a timeout, which a reader cannot.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::channel();
    std::thread::spawn(move || {
        let mut chunk = [0; 1 << 14];
        while let Ok(length @ 1..) = reader.read(&mut chunk) {
            let _ = sender.send(chunk[..length].to_vec());
        }
    });
    chunks
}
