//! The `damaged` folder, and the reports that the player has yet to see.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::model::message::{Message, msg};
use crate::model::record::Id;
use crate::support::disk;

#[derive(Clone)]
pub struct Damage {
    folder: PathBuf,
    reports: Vec<Message>,
    /// How many of the reports have been taken. They are kept so that none is made twice.
    taken: usize,
}

impl Damage {
    pub fn new(data: &Path) -> Self {
        Self {
            folder: data.join("damaged"),
            reports: Vec::new(),
            taken: 0,
        }
    }

    pub fn take_reports(&mut self) -> Vec<Message> {
        let new = self.reports[self.taken..].to_vec();
        self.taken = self.reports.len();
        new
    }

    pub fn unreadable(&mut self, path: &Path, cause: Message) {
        self.report(msg!("file-left-alone", file = path, cause = cause));
    }

    /// Keeps a damaged file aside and reports it. Only after `true` may it be replaced or removed.
    pub fn keep(&mut self, path: &Path, cause: Message) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let copy = self.folder.join(format!("{}-{name}", Id::fresh()));
        let kept = fs::create_dir_all(&self.folder)
            .and_then(|()| link_or_copy(path, &copy))
            .is_ok();
        if kept {
            self.report(msg!(
                "file-kept-aside",
                file = &*name,
                cause = cause,
                copy = &*copy
            ));
        } else {
            let _ = fs::remove_file(copy);
            self.unreadable(path, cause);
        }
        kept
    }

    pub fn report(&mut self, report: Message) {
        if !self.reports.contains(&report) {
            self.reports.push(report);
        }
    }
}

/// A link takes no time and no room, however large the file has grown.
fn link_or_copy(path: &Path, copy: &Path) -> io::Result<()> {
    fs::hard_link(disk::follow_links(path), copy).or_else(|_| fs::copy(path, copy).map(drop))
}
