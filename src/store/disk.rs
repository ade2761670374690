//! Ways of writing and locking that a crash or a full disk cannot turn into a loss.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::message::{Message, msg};

#[derive(Clone, Copy, PartialEq)]
pub enum Sync {
    /// Survives the program's end, however sudden.
    Later,
    /// Survives a power cut too, and takes milliseconds.
    Now,
}

/// Replaces a file in one step, or leaves it as it was.
pub fn replace(path: &Path, bytes: &[u8], sync: Sync) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    file.as_file_mut().write_all(bytes)?;
    if let Ok(old) = fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    if sync == Sync::Now {
        file.as_file().sync_data()?;
    }
    file.persist(path)?;
    Ok(())
}

/// Takes the lock that lasts as long as the returned file, or `None` if another copy has it.
pub fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let file = OpenOptions::new().create(true).append(true).read(true).open(path).or_else(|error| {
        // A read-only folder can still be locked through a lock file that is there.
        File::open(path).map_err(|_| error)
    })?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// The `damaged` folder, and the reports that the player has yet to see.
pub struct Damage {
    folder: PathBuf,
    reports: Vec<Message>,
    /// How many of the reports have been taken. They are kept so that none is made twice.
    taken: usize,
}

impl Damage {
    pub fn new(data: &Path) -> Self {
        Self { folder: data.join("damaged"), reports: Vec::new(), taken: 0 }
    }

    pub fn report(&mut self, report: Message) {
        if !self.reports.contains(&report) {
            self.reports.push(report);
        }
    }

    pub fn take_reports(&mut self) -> Vec<Message> {
        self.reports[std::mem::replace(&mut self.taken, self.reports.len())..].to_vec()
    }

    pub fn unreadable(&mut self, path: &Path, cause: Message) {
        self.report(msg!("file-left-alone", file = path, cause = cause));
    }

    /// Copies a damaged file aside and reports it. Only after `true` may it be changed.
    pub fn keep(&mut self, path: &Path, cause: Message) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let copy = self.folder.join(format!("{}-{name}", crate::record::Id::fresh()));
        let kept = fs::create_dir_all(&self.folder).and_then(|()| fs::copy(path, &copy)).is_ok();
        if kept {
            self.report(msg!("file-kept-aside", file = &*name, cause = cause, copy = &*copy));
        } else {
            let _ = fs::remove_file(copy);
            self.unreadable(path, cause);
        }
        kept
    }
}
