//! Runs the player's editor as git does: through the shell, and with Ctrl-C left to the editor.

use std::env;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::signal;
use signal_hook::flag;

use crate::model::message::{Message, msg};

/// The editors to try, in this order, where the player has named none.
const USUAL_EDITORS: &[&str] = if cfg!(windows) {
    &["notepad"]
} else {
    &["nano", "editor", "vi"]
};
/// The signals that a key sends to every process on the terminal.
const SIGNALS_OF_KEYS: &[i32] = &[
    signal::SIGINT,
    #[cfg(unix)]
    signal::SIGQUIT,
];

/// Opens `file` in the editor, and waits until that has ended.
pub fn edit(file: &Path) -> Result<(), Message> {
    let has_editor_ended = Arc::new(AtomicBool::new(false));
    for &signal in SIGNALS_OF_KEYS {
        // Without the handler the editor still works, though such a key would end this program.
        let _ = flag::register_conditional_default(signal, has_editor_ended.clone());
    }
    let edited = run_first_that_starts(file);
    has_editor_ended.store(true, Ordering::SeqCst);
    edited
}

fn run_first_that_starts(file: &Path) -> Result<(), Message> {
    let mut problem = msg!("editor-none", file = file);
    for (editor, mut command) in candidates(file) {
        problem = match command.status() {
            Ok(status) if status.success() => return Ok(()),
            Ok(status) => {
                let status = status.to_string();
                return Err(msg!(
                    "editor-failed",
                    editor = editor,
                    status = status,
                    file = file
                ));
            }
            Err(error) => msg!(
                "editor-missing",
                editor = editor,
                cause = &error,
                file = file
            ),
        };
    }
    Err(problem)
}

/// The editor that the player has named, or else the usual ones, each with its command.
fn candidates(file: &Path) -> Vec<(String, Command)> {
    let directly = |program: &str| {
        let mut command = Command::new(program);
        command.arg(file);
        (program.to_owned(), command)
    };
    let mut named = ["VISUAL", "EDITOR"].into_iter().flat_map(env::var);
    match named.find(|editor| !editor.trim().is_empty()) {
        // A bare path may have spaces, which a shell would take for the start of the arguments.
        Some(editor) if Path::new(&editor).is_file() => vec![directly(&editor)],
        Some(editor) => vec![(editor.clone(), through_the_shell(&editor, file))],
        None => USUAL_EDITORS.iter().copied().map(directly).collect(),
    }
}

/// The file is an argument of the script, so that nothing in its name is taken for code.
#[cfg(not(windows))]
fn through_the_shell(editor: &str, file: &Path) -> Command {
    let mut command = Command::new("/bin/sh");
    // The shell must outlive a Ctrl-C that the editor survives. A trap is not inherited.
    let script = format!("trap : INT QUIT; {editor} \"$@\"");
    command.args(["-c", &script, editor]).arg(file);
    command
}

/// Only the shell finds a script such as `code.cmd`. The file is in a variable, so that nothing in
/// its name is taken for code.
#[cfg(windows)]
fn through_the_shell(editor: &str, file: &Path) -> Command {
    use std::os::windows::process::CommandExt;

    let mut command = Command::new("cmd");
    command.env("PUZZLEBOX_FILE", file);
    command.raw_arg(format!("/D /S /C \"{editor} \"%PUZZLEBOX_FILE%\"\""));
    command
}
