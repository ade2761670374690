//! Ways of reading and writing that a crash, a full disk or a strange file cannot turn into a loss.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::support::text::read_up_to;

const TEMPORARY_PREFIX: &str = ".puzzlebox-";
const TEMPORARY_SUFFIX: &str = ".tmp";

/// No write takes this long, however slow the disk.
const LONGEST_WRITE: Duration = Duration::from_secs(60);

/// When a write must reach the disk itself, and not only the system's cache.
#[derive(Clone, Copy, PartialEq)]
pub enum Durability {
    /// Survives the program's end, however sudden.
    Later,
    /// Survives a power cut too, and takes milliseconds.
    Now,
}

/// Who may read a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Readers {
    /// Those who could read the file that it replaces, or else whoever the umask allows.
    Usual,
    /// On Windows this is the same, since a user's own folders are closed to others.
    Owner,
}

/// A limit on file size is a full disk by another name. From here on a write past it fails, and no
/// longer ends the program.
pub fn survive_size_limits() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

/// Opens a regular file. A pipe would block, and a device may have no end.
pub fn open(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    File::open(path)
}

/// A whole file, or [`ErrorKind::FileTooLarge`] if it has more than `limit` bytes.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_up_to(open(path)?, limit)?.ok_or(ErrorKind::FileTooLarge.into())
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// What can be listed of a folder, which need not exist.
pub fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Replaces a file in one step, or leaves it as it was. A link to it stays a link.
pub fn replace(path: &Path, bytes: &[u8], sync: Durability) -> io::Result<()> {
    replace_for(Readers::Usual, path, bytes, sync)
}

pub fn replace_for(
    readers: Readers,
    path: &Path,
    bytes: &[u8],
    sync: Durability,
) -> io::Result<()> {
    let path = follow_links(path);
    let folder = folder_of(&path);
    create_folder(folder, sync)?;
    let unique = rand::random::<u64>();
    let temporary = folder.join(format!("{TEMPORARY_PREFIX}{unique:016x}{TEMPORARY_SUFFIX}"));
    let written =
        create_successor(&temporary, &path, readers).and_then(|file| write_all(file, bytes, sync));
    if let Err(error) = written.and_then(|()| fs::rename(&temporary, &path)) {
        let _ = fs::remove_file(&temporary);
        return Err(error);
    }
    if sync == Durability::Now {
        sync_folder(folder)?;
    }
    Ok(())
}

/// Makes the file `new`, which is to take the place of `old`.
fn create_successor(new: &Path, old: &Path, readers: Readers) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    if readers == Readers::Owner {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let file = options.write(true).create_new(true).open(new)?;
    if readers == Readers::Usual
        && let Ok(old) = fs::metadata(old)
    {
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    Ok(file)
}

fn write_all(mut file: File, bytes: &[u8], sync: Durability) -> io::Result<()> {
    file.write_all(bytes)?;
    if sync == Durability::Now {
        match file.sync_data() {
            Err(error) if !is_unsupported(&error) => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

/// Whether a file system has answered that it cannot sync at all, as some network drives do.
fn is_unsupported(error: &io::Error) -> bool {
    // On macOS `ENOTSUP` differs from `EOPNOTSUPP`, and has no `ErrorKind`.
    #[cfg(unix)]
    const CODES: &[i32] = &[rustix::io::Errno::NOTSUP.raw_os_error()];
    // These are `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(not(unix))]
    const CODES: &[i32] = &[1, 50];
    let has_code = error.raw_os_error().is_some_and(|it| CODES.contains(&it));
    has_code
        || matches!(
            error.kind(),
            ErrorKind::Unsupported | ErrorKind::InvalidInput
        )
}

/// Makes the names in a folder survive a power cut, where the system has a way to.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows does not open a folder as a file, and some file systems refuse to sync one.
    let Ok(folder) = File::open(folder) else {
        return Ok(());
    };
    folder.sync_all().or_else(|error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Err(error),
        _ => Ok(()),
    })
}

/// Creates a folder and those above it, as far as they are missing.
pub fn create_folder(folder: &Path, sync: Durability) -> io::Result<()> {
    let is_new = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
    let new: Vec<_> = folder.ancestors().take_while(is_new).collect();
    if !folder.is_dir() {
        fs::create_dir_all(folder)?;
    }
    if sync == Durability::Now {
        for created in new {
            sync_folder(folder_of(created))?;
        }
    }
    Ok(())
}

/// The folder that a path is in, which for a bare name is the current one.
pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Where a path leads. Unlike `canonicalize`, this finds a target that does not exist yet.
pub fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    // Links may form a circle.
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => break,
        }
    }
    path
}

/// Whether a file changed so lately that its writer may not have finished.
pub fn is_recent(path: &Path) -> bool {
    let age = fs::metadata(path)
        .ok()
        .and_then(|file| file.modified().ok()?.elapsed().ok());
    age.is_some_and(|age| age < LONGEST_WRITE)
}

/// Whether a file manager or a sync tool keeps this file for itself.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .unwrap_or_default()
        .as_encoded_bytes()
        .starts_with(b".")
}

/// Whether [`replace`] made this file.
pub fn is_temporary(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
}

/// Removes the temporary files that killed copies left in a folder.
pub fn sweep(folder: &Path) {
    for path in entries(folder).map(|entry| entry.path()) {
        if is_temporary(&path) && !is_recent(&path) {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_sync_that_is_not_offered_is_no_failure_but_one_that_fails_is() {
        for code in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL] {
            assert!(is_unsupported(&code.into()), "{code}");
        }
        for code in [Errno::IO, Errno::NOSPC, Errno::DQUOT] {
            assert!(!is_unsupported(&code.into()), "{code}");
        }
    }
}
