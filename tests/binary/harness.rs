//! Runs the program as a command.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_puzzlebox");

pub struct Home(pub TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        std::fs::write(&path, content).unwrap();
        path
    }

    /// `args` are split at spaces, and paths in them start from the home.
    pub fn run(&self, args: &str, input: &str) -> Ran {
        let mut command = Command::new(BINARY);
        command
            .args(["--lang", "en"])
            .args(args.split_whitespace())
            .env("PUZZLEBOX_HOME", self.0.path())
            .current_dir(self.0.path());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A command that has refused its arguments does not read.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn output(&self, args: &str, input: &str) -> String {
        let ran = self.run(args, input);
        assert_eq!(ran.status, 0, "{args}: {}", ran.err);
        ran.out
    }

    #[track_caller]
    pub fn json(&self, args: &str) -> Vec<Value> {
        self.output(&format!("{args} --json"), "")
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Each finished game as `GAME VARIANT OUTCOME MOVES`.
    pub fn results(&self) -> Vec<String> {
        let words = |game: &Value| {
            ["game", "variant", "outcome", "moves"]
                .map(|key| game[key].to_string().replace('"', ""))
                .join(" ")
        };
        self.json("history").iter().map(words).collect()
    }
}
