//! Numer0n's items, at the foot of the panel.

use super::form::{Focus, InputForm, Part};
use crate::config::keymap::Action;
use crate::games::hit_and_blow::code::Item;
use crate::games::hit_and_blow::position::Scoresheet;
use crate::games::hit_and_blow::wording::item_name;
use crate::ui::canvas::{Canvas, Target, take_bottom};
use crate::ui::game_layout::GameLayout;
use crate::ui::theme::Role;

/// Draws the items of the player, or of two people the one to move.
pub fn draw(game: &Scoresheet, form: &InputForm, canvas: &mut Canvas, layout: &mut GameLayout) {
    let Some(mut list) = layout.spare_bottom(Item::ALL.len() as u16 + 1, 0) else {
        return;
    };
    take_bottom(&mut layout.panel, 1);
    let heading = list.next_row();
    canvas.left(heading, &canvas.say("hb-items"), Role::Accent);
    canvas.right(heading, &canvas.ui.key(Action::Next), Role::Dim);
    canvas.target(heading, Target::Action(Action::Next));

    let chosen = match form.focus {
        Focus::Items(item) | Focus::Defending(item) => Some(item),
        Focus::Aiming(_) => Some(Item::Target),
        _ => None,
    };
    let spent = &game.side(game.coached_seat()).spent_items;
    for &item in Item::ALL {
        let mut row = list.next_row();
        canvas.target(row, Target::item(Part::Item(item)));
        let is_spent = spent.contains(&item);
        let mut role = is_spent.then_some(Role::Frame);
        let mut sign = if is_spent { "· " } else { "● " };
        if chosen == Some(item) {
            canvas.choose(row);
            role = None;
            sign = "▶ ";
        }
        canvas.run(&mut row, sign, role);
        canvas.left(row, &canvas.say(item_name(item)), role);
    }
}
