//! Changing the config and the themes, from an editor and under a running arcade.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::harness::Home;
use crate::pty::Term;

fn home_with_editor(script: &str) -> Home {
    let home = Home::new();
    let editor = home.write(
        "my editor",
        format!("#!/bin/sh\nfor file; do :; done\n{script}"),
    );
    fs::set_permissions(editor, fs::Permissions::from_mode(0o755)).unwrap();
    home
}

fn config_edit(home: &Home, editor: &str) -> Term {
    Term::shell(
        home,
        &format!("export HOME=$PWD EDITOR='{editor}'; exec \"$0\" config edit"),
    )
}

#[test]
fn the_editor_is_a_command_for_the_shell_or_a_bare_path() {
    for editor in [
        "~/my\\ editor",
        "A=1 \"$HOME/my editor\" --wait",
        "./my editor",
    ] {
        let home = home_with_editor("echo 'ui.ascii = true' > \"$file\"");
        assert_eq!(config_edit(&home, editor).wait(), 0, "{editor}");
        assert!(home.output("config show", "").contains("ascii = true"));
    }
    let home = Home::new();
    assert_eq!(
        config_edit(&home, "no-such-editor")
            .sees("editor no-such-editor failed")
            .wait(),
        1
    );
}

#[test]
fn an_interrupt_is_left_to_the_editor() {
    let home = home_with_editor("trap '' INT; echo editing; read line");
    let mut term = config_edit(&home, "~/my\\ editor");
    term.sees("editing").send("\x03").sees("^C").send("\n");
    assert_eq!(term.sees("is fine").wait(), 0);
}

#[test]
fn an_edited_theme_is_read_again() {
    let home = Home::new();
    fs::create_dir(home.path().join("themes")).unwrap();
    home.write("themes/mine.toml", "");
    let mut term = Term::open(&home, "mines --theme mine");
    home.write("themes/mine.toml", "page = \"plaid\"");
    term.send("\x1b").sees("The old settings stay");
}

#[test]
fn a_pipe_in_place_of_the_config_is_refused_unless_it_is_named() {
    let home = Home::new();
    let mut term = Term::open(&home, "mines");
    let pipe = home.path().join("config.toml");
    assert!(Command::new("mkfifo").arg(pipe).status().unwrap().success());
    term.send("\x1b").sees("The old settings stay");
    home.run("config check", "")
        .assert_says("not a regular file");
    let shown = home.output("config show --config /dev/stdin", "ui.ascii = true");
    assert!(shown.contains("ascii = true"));
}
