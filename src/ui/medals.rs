//! How a medal is shown: as stars, and as the next thing to aim for.

use ratatui::layout::Rect;

use super::canvas::{Canvas, width};
use super::game_layout::{Fact, GameLayout};
use super::theme::Role;
use crate::model::medal::{Aim, Medal};
use crate::model::message::msg;

/// The columns that [`draw_stars`] takes.
pub const STARS_WIDTH: u16 = 3;

pub fn role(medal: Medal) -> Role {
    match medal {
        Medal::Bronze => Role::Logo5,
        Medal::Silver => Role::Accent,
        Medal::Gold => Role::Warn,
    }
}

/// One star for bronze, two for silver and three for gold.
pub fn stars(medal: Option<Medal>) -> String {
    "★".repeat(medal.map_or(0, |medal| medal as usize + 1))
}

/// Draws the stars, with a dot for each that is missing. On a lit row they keep the row's ink.
pub fn draw_stars(canvas: &mut Canvas, mut area: Rect, medal: Option<Medal>, is_lit: bool) {
    let ink = |role| (!is_lit).then_some(role);
    let stars = stars(medal);
    let dots = "·".repeat((STARS_WIDTH - width(&stars)).into());
    canvas.run(&mut area, &stars, medal.map(role).and_then(ink));
    canvas.left(area, &dots, ink(Role::Dim));
}

/// Adds the next medal to a panel: its limit, and how much of its row the player has.
pub fn draw_aim(canvas: &mut Canvas, layout: &mut GameLayout, Aim { rule, so_far }: Aim) {
    let row = (rule.wins > 1).then(|| format!("{so_far}/{}", rule.wins));
    let limit = rule.limit.label().map(|limit| canvas.say(limit));
    let (figure, more) = match (limit, row) {
        (Some(limit), row) => (limit, row),
        (None, Some(row)) => (canvas.say(msg!("aim-wins", row = row)), None),
        (None, None) => (canvas.say("aim-a-win"), None),
    };
    let line = layout.next_row();
    canvas.left(line, &canvas.say(rule.medal.label()), role(rule.medal));
    canvas.right(line, &figure, None);
    layout.facts(canvas, more.map(|row| Fact::new("fact-in-a-row", row)));
}
