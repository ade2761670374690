use super::*;
use crate::ui::colour::Rgb;

const COLOURED: [&str; 4] = ["dark", "light", "high-contrast", "colour-blind"];

fn built_in_paints(name: &str) -> Paints {
    paint::read(built_in(name).unwrap(), Path::new(name), |_| true).unwrap()
}

#[test]
fn every_built_in_theme_has_the_same_roles() {
    let dark = built_in_paints("dark");
    for name in BUILT_IN_THEMES {
        assert!(built_in_paints(name).keys().eq(dark.keys()), "{name}");
    }
}

fn contrast(a: Rgb, b: Rgb) -> f64 {
    let (a, b) = (a.luminance() + 0.05, b.luminance() + 0.05);
    a.max(b) / a.min(b)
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
        for (role, paint) in &paints {
            let ink = paint.ink.unwrap_or_else(|| panic!("{theme} has no {role}"));
            let below = || {
                beneath(role)
                    .iter()
                    .map(|&role| paints[role.name()].paper.unwrap())
                    .collect()
            };
            for paper in paint.paper.map_or_else(below, |paper| vec![paper]) {
                let least = contrast(ink, paper).min(contrast(ink.indexed().1, paper.indexed().1));
                failures.extend((least < 4.5).then(|| format!("{theme} {role} {least:.2}")));
            }
        }
    }
    assert_eq!(failures, Vec::<String>::new());
}

#[test]
fn without_colour_no_theme_sets_one() {
    for name in BUILT_IN_THEMES {
        let theme = Theme::load(name, Path::new("none"), Depth::None).unwrap();
        assert!(
            theme
                .styles
                .values()
                .all(|style| style.fg.is_none() && style.bg.is_none()),
            "{name}"
        );
        assert!(
            theme
                .style(Role::Cursor)
                .add_modifier
                .contains(Modifier::REVERSED)
        );
    }
}

#[test]
fn sixteen_colours_keep_text_and_the_two_discs_apart() {
    for name in COLOURED {
        let theme = Theme::load(name, Path::new("none"), Depth::Sixteen).unwrap();
        assert!(
            theme
                .styles
                .values()
                .all(|style| style.fg != style.bg.or(theme.style(Role::Page).bg)),
            "{name}"
        );
        let papers = [
            Role::Game("disc1"),
            Role::Game("disc2"),
            Role::Game("rack"),
            Role::Page,
        ]
        .map(|role| theme.style(role).bg);
        assert!(
            (0..4).all(|a| (0..a).all(|b| papers[a] != papers[b])),
            "{name}: {papers:?}"
        );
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
    assert!(
        crate::testing::say(load("\naccent = \"pink\"\n").unwrap_err())
            .contains("Mine.toml:2: accent")
    );
}
