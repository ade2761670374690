//! How many colours the terminal can show.

use std::collections::HashMap;

use termprofile::{DetectorSettings, TermProfile, TermVars};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    /// 256 colours.
    Indexed,
    /// 24 bits.
    True,
}

impl Depth {
    /// What the terminal can show, whether or not the player wants colour. `variable` reads the
    /// environment.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        // Windows sets no TERM.
        let term = variable("TERM").unwrap_or("xterm-256color".into());
        // In a name such as `screen.linux`, GNU screen tells of the terminal outside it.
        let outer_term = term.strip_prefix("screen.");
        // GNU screen and tmux pass that terminal's variables on, but not always its true colour.
        let is_multiplexed =
            outer_term.is_some() || variable("STY").is_some() || variable("TMUX").is_some();
        // Windows Terminal has true colour, and sets WT_SESSION but no COLORTERM.
        let offers_true_colour = !is_multiplexed
            && (matches!(
                variable("COLORTERM").as_deref(),
                Some("truecolor" | "24bit")
            ) || variable("WT_SESSION").is_some());

        let mut source = HashMap::from([("TERM".into(), outer_term.unwrap_or(&term).into())]);
        if offers_true_colour {
            source.insert("COLORTERM".into(), "truecolor".into());
        }
        for name in ["TERM_PROGRAM", "TERM_PROGRAM_VERSION", "TMUX"] {
            source.extend(variable(name).map(|value| (name.into(), value)));
        }
        match profile(&source) {
            TermProfile::NoTty | TermProfile::NoColor => Self::None,
            TermProfile::Ansi16 => Self::Sixteen,
            TermProfile::TrueColor if offers_true_colour => Self::True,
            TermProfile::Ansi256 | TermProfile::TrueColor => Self::Indexed,
        }
    }
}

/// The detector gets only the variables that describe a terminal. With the rest it would guess
/// from those of a build server, and heed `NO_COLOR` in spite of `--theme`.
fn profile(source: &HashMap<String, String>) -> TermProfile {
    let settings = DetectorSettings::new().enable_tmux_info(false);
    let mut variables = TermVars::from_source(source, &std::io::stdout(), settings);
    variables.meta.is_terminal = true;
    TermProfile::detect_with_vars(variables)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn depth_follows_the_environment() {
        let cases = [
            ("", Depth::Indexed),
            ("TERM=xterm-256color", Depth::Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::True),
            ("TERM=linux", Depth::Sixteen),
            ("TERM=xterm-16color", Depth::Sixteen),
            ("TERM=dumb", Depth::None),
            ("TERM=xterm-kitty", Depth::Indexed),
            (
                "TERM=screen.xterm-256color COLORTERM=truecolor",
                Depth::Indexed,
            ),
            (
                "TERM=xterm-256color COLORTERM=truecolor STY=1.pts-0",
                Depth::Indexed,
            ),
            ("TERM=xterm-256color CI=true", Depth::Indexed),
            ("TERM=xterm-256color NO_COLOR=1", Depth::Indexed),
            ("TERM=screen.linux", Depth::Sixteen),
            ("TERM=screen.linux COLORTERM=truecolor", Depth::Sixteen),
            ("TERM=screen-256color COLORTERM=24bit", Depth::Indexed),
            ("TERM=tmux-256color COLORTERM=24bit", Depth::Indexed),
            ("TERM=xterm-256color COLORTERM=24bit TMUX=1", Depth::Indexed),
            ("TERM=xterm-kitty COLORTERM=24bit TMUX=1", Depth::Indexed),
            ("TERM=xterm TMUX=1", Depth::Indexed),
            ("TERM_PROGRAM=tmux COLORTERM=24bit", Depth::Indexed),
            ("TERM=xterm TERM_PROGRAM=Apple_Terminal", Depth::Indexed),
            ("TERM_PROGRAM=vscode COLORTERM=truecolor", Depth::True),
            ("WT_SESSION=1", Depth::True),
            ("WT_SESSION=1 TMUX=1", Depth::Indexed),
        ];
        for (environment, depth) in cases {
            let pairs = environment
                .split(' ')
                .filter_map(|pair| pair.split_once('='));
            let variables: HashMap<_, _> = pairs.collect();
            let variable = |name: &str| variables.get(name).map(|&value| value.to_owned());
            assert_eq!(Depth::detect(variable), depth, "{environment}");
        }
    }
}
