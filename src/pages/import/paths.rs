//! Paths as people type them, and as a terminal pastes them when files are dropped on it.

use std::path::PathBuf;

use directories::BaseDirs;
use itertools::Itertools;

/// The files and folders that a line names. It gives `None` unless there are some, and all exist.
pub fn existing(line: &str) -> Option<Vec<PathBuf>> {
    // One path may have spaces without being quoted.
    let whole = path_of(line.trim().trim_matches(['"', '\'']));
    if whole.exists() {
        return Some(vec![whole]);
    }
    // On Windows a backslash divides a path, and escapes nothing.
    let line = if cfg!(windows) {
        &line.replace('\\', "/")
    } else {
        line
    };
    let words = shell_words::split(line).ok()?;
    let paths = words.iter().map(|word| path_of(word)).collect_vec();
    let all_exist = !paths.is_empty() && paths.iter().all(|path| path.exists());
    all_exist.then_some(paths)
}

/// The line after a paste. Whole paths that are pasted on lines of their own, or after other whole
/// paths, are kept apart.
pub fn after_paste(line: &str, pasted: &str) -> String {
    let pieces = [line].into_iter().chain(pasted.lines());
    let pieces = pieces.filter(|it| !it.trim().is_empty()).collect_vec();
    let paths: Option<Vec<_>> = pieces.iter().map(|piece| existing(piece)).collect();
    match paths.map(|paths| paths.concat()) {
        Some(paths) if pieces.len() > 1 && paths.iter().all(|path| path.is_absolute()) => {
            shell_words::join(paths.iter().map(|path| path.to_string_lossy()))
        }
        _ => format!("{line}{pasted}"),
    }
}

fn path_of(word: &str) -> PathBuf {
    let path = PathBuf::from(path_in_url(word).as_deref().unwrap_or(word));
    match (path.strip_prefix("~"), BaseDirs::new()) {
        (Ok(rest), Some(folders)) => folders.home_dir().join(rest),
        _ => path,
    }
}

/// The path of a link such as `file:///my%20replays`. It gives `None` for any other text.
fn path_in_url(url: &str) -> Option<String> {
    let path = url.strip_prefix("file://")?;
    let path = path.strip_prefix("localhost").unwrap_or(path);
    // On Windows, a slash stands before the drive.
    let path = if cfg!(windows) {
        path.trim_start_matches('/')
    } else {
        path
    };
    let mut pieces = path.split('%');
    let mut bytes = Vec::from(pieces.next()?);
    for piece in pieces {
        let escape = piece.split_at_checked(2);
        match escape.and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest))) {
            Some((byte, rest)) => bytes.extend([byte].into_iter().chain(rest.bytes())),
            None => bytes.extend(format!("%{piece}").bytes()),
        }
    }
    String::from_utf8(bytes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropped_files_are_found_however_the_terminal_writes_them() {
        let folder = tempfile::tempdir().unwrap();
        let files = ["my 初級.avf", "100%.evf"].map(|name| folder.path().join(name));
        for file in &files {
            std::fs::write(file, "").unwrap();
        }
        let [first, second] = files.each_ref().map(|file| file.display().to_string());
        let place = folder.path().display().to_string().replace('\\', "/");
        let place = place.trim_start_matches('/');
        let link = format!("file:///{place}/my%20%E5%88%9D%E7%B4%9A.avf");

        for line in [first.clone(), format!("'{first}' "), link.clone()] {
            assert_eq!(existing(&line).unwrap(), files[..1], "{line}");
        }
        for line in [
            format!("'{first}' '{second}' "),
            format!("\"{first}\" {second}"),
            format!("{link} file://localhost/{place}/100%25.evf"),
            after_paste("", &format!("{first}\n{second}\n")),
            after_paste("", &format!("{link}\r\nfile:///{place}/100%.evf")),
            after_paste(&first, &second),
        ] {
            assert_eq!(existing(&line).as_deref(), Some(&files[..]), "{line}");
        }
        assert_eq!(existing(&format!("'{first}' '{second}.gone'")), None);
        assert_eq!(existing(" "), None);
        assert_eq!(after_paste("~/", "replays"), "~/replays");
    }
}
