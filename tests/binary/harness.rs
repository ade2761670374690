//! Runs the program as a command.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_puzzlebox");

/// A folder of its own for the program's config and data.
pub struct Home {
    folder: TempDir,
}

/// How a command ended.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn assert_says(&self, complaint: &str) {
        assert!(self.err.contains(complaint), "no {complaint:?} in {self:?}");
    }
}

impl Home {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn record_path(&self, id: &str) -> PathBuf {
        self.path().join(format!("records/{}/{id}.json", &id[..2]))
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::write(&path, content).unwrap();
        path
    }

    /// `args` are split at spaces, and paths in them start from the home.
    pub fn run(&self, args: &str, input: &str) -> Ran {
        let mut command = Command::new(BINARY);
        command
            .args(["--lang", "en"])
            .args(args.split_whitespace())
            .env("PUZZLEBOX_HOME", self.path())
            .current_dir(self.path());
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

    /// What a command prints, which must succeed.
    #[track_caller]
    pub fn output(&self, args: &str, input: &str) -> String {
        let ran = self.run(args, input);
        assert_eq!(ran.status, 0, "{args}: {}", ran.err);
        ran.out
    }

    /// The lines that a command prints with `--json`.
    #[track_caller]
    pub fn json(&self, args: &str) -> Vec<Value> {
        self.output(&format!("{args} --json"), "")
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The ids of the finished games, oldest first.
    pub fn ids(&self) -> Vec<String> {
        let id = |game: &Value| game["id"].as_str().unwrap().to_owned();
        self.json("history").iter().map(id).collect()
    }

    pub fn export(&self, id: &str) -> String {
        self.output(&format!("export {id}"), "")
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
