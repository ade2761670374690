//! The built-in themes can be read at every depth, and a player's own builds on them.

use itertools::Itertools;

use super::*;
use crate::testing::say;
use crate::ui::colour::indexed::nearest;

/// What WCAG asks of ordinary text.
const MIN_CONTRAST: f64 = 4.5;
const COLOURED: [&str; 4] = ["dark", "light", "high-contrast", "colour-blind"];

fn built_in_paints(name: &str) -> Paints {
    paint::read_built_in(built_in(name).unwrap(), Path::new(name)).unwrap()
}

fn load_built_in(name: &str, depth: Depth) -> Theme {
    Theme::load(name, Path::new("no such folder"), depth).unwrap()
}

#[test]
fn every_built_in_theme_has_the_same_roles() {
    let dark = built_in_paints("dark");
    for name in BUILT_IN_THEMES {
        assert!(built_in_paints(name).keys().eq(dark.keys()), "{name}");
    }
}

/// The contrast of two colours, as WCAG defines it.
fn contrast(ink: Rgb, paper: Rgb) -> f64 {
    let ink = ink.luminance() + 0.05;
    let paper = paper.luminance() + 0.05;
    ink.max(paper) / ink.min(paper)
}

/// The roles that text of this role is drawn on.
fn beneath(role: &str) -> &'static [Role] {
    match role {
        // Lines, not text.
        "frame" => &[],
        _ if role.starts_with("logo") => &[Role::Page],
        _ if role.starts_with("number") => &[Role::Game("floor")],
        _ => &[Role::Page, Role::Panel, Role::Bar, Role::Game("floor")],
    }
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half_in_true_and_256_colours() {
    let mut failures = Vec::new();
    for theme in COLOURED {
        let paints = built_in_paints(theme);
        for (role, paint) in paints
            .iter()
            .filter(|&(role, _)| role != Role::Letters.name())
        {
            let ink = paint.ink.unwrap_or_else(|| panic!("{theme} has no {role}"));
            let paper_of = |role: &Role| paints[role.name()].paper.unwrap();
            let papers = match paint.paper {
                Some(own) => vec![own],
                None => beneath(role).iter().map(paper_of).collect(),
            };
            for paper in papers {
                let in_256 = contrast(nearest(ink).colour, nearest(paper).colour);
                let least = contrast(ink, paper).min(in_256);
                if least < MIN_CONTRAST {
                    failures.push(format!("{theme} {role} {least:.2}"));
                }
            }
        }
    }
    assert_eq!(failures, Vec::<String>::new());
}

#[test]
fn without_colour_no_theme_sets_one() {
    for name in BUILT_IN_THEMES {
        let theme = load_built_in(name, Depth::None);
        for (role, style) in &theme.styles {
            assert_eq!([style.fg, style.bg], [None, None], "{name} {role}");
        }
        let cursor = theme.style(Role::Cursor);
        assert!(cursor.add_modifier.contains(Modifier::REVERSED), "{name}");
    }
}

#[test]
fn sixteen_colours_keep_text_and_the_two_discs_apart() {
    for name in COLOURED {
        let theme = load_built_in(name, Depth::Sixteen);
        let page = theme.style(Role::Page).bg;
        for (role, style) in &theme.styles {
            assert_ne!(style.fg, style.bg.or(page), "{name} {role}");
        }
        let roles = ["disc1", "disc2", "rack", "page"];
        let papers = roles.map(|role| theme.styles[role].bg);
        assert!(papers.iter().all_unique(), "{name}: {papers:?}");
    }
}

#[test]
fn a_players_theme_changes_only_what_it_names_and_its_errors_have_lines() {
    let folder = tempfile::tempdir().unwrap();
    let load = |text: &str| {
        std::fs::write(folder.path().join("Mine.toml"), text).unwrap();
        Theme::load("mine", folder.path(), Depth::True)
    };
    let dark = Theme::load("dark", folder.path(), Depth::True).unwrap();
    let own = load("accent = \"#010203\"\n").unwrap();
    assert_eq!(
        own.style(Role::Accent),
        Style::new().fg(Color::Rgb(1, 2, 3))
    );
    assert_eq!(own.style(Role::Page), dark.style(Role::Page));
    let refusal = say(load("\naccent = \"pink\"\n").unwrap_err());
    assert!(refusal.contains("Mine.toml:2: accent"), "{refusal}");
}
