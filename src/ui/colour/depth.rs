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
        // Windows sets no TERM.
        let term = variable("TERM").filter(|term| !term.is_empty());
        let term = term.unwrap_or("xterm-256color".into());
        let colorterm = variable("COLORTERM").unwrap_or_default();
        // GNU screen passes COLORTERM on from the terminal outside it, and garbles true colour.
        let is_in_gnu_screen = variable("STY").is_some();
        let offers_true_colour = matches!(colorterm.as_str(), "truecolor" | "24bit");
        match profile(&term, &colorterm) {
            TermProfile::NoTty | TermProfile::NoColor => Self::None,
            TermProfile::Ansi16 => Self::Sixteen,
            TermProfile::TrueColor if offers_true_colour && !is_in_gnu_screen => Self::True,
            TermProfile::Ansi256 | TermProfile::TrueColor => Self::Indexed,
        }
    }
}

/// The detector gets these two variables alone, or it would guess from those of a build server.
fn profile(term: &str, colorterm: &str) -> TermProfile {
    let source = HashMap::from([("TERM", term), ("COLORTERM", colorterm)]);
    let settings = DetectorSettings::new().enable_tmux_info(false);
    let mut variables = TermVars::from_source(&source, &std::io::stdout(), settings);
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
