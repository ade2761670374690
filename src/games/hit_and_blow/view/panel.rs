//! The analysis in the panel: how many secrets remain, which, and what can stand in each place.

use itertools::Itertools;

use crate::games::hit_and_blow::code::{Code, Space};
use crate::games::hit_and_blow::engine::survey::Survey;
use crate::games::hit_and_blow::marks::Analysis;
use crate::model::message::msg;
use crate::ui::canvas::Canvas;
use crate::ui::game_layout::{Fact, GameLayout};
use crate::ui::theme::Role;

/// More secrets than these are of no use to a person.
const MOST_LISTED: usize = 24;
/// The rows that are kept for a review's list of moves, and the blank row above it.
const KEPT_FOR_MOVES: u16 = 6;

pub fn draw(
    analysis: &Analysis,
    space: Space,
    is_review: bool,
    canvas: &mut Canvas,
    layout: &mut GameLayout,
) {
    let survey = match analysis {
        Analysis::Full { survey, .. } => survey,
        Analysis::CountAlone(count) => {
            return layout.facts(canvas, [Fact::new("fact-secrets", count)]);
        }
    };
    let kept = if is_review { KEPT_FOR_MOVES } else { 0 };
    let room = |layout: &GameLayout| usize::from(layout.panel.height.saturating_sub(kept));
    let places = survey.possible.len();
    if !is_review && room(layout) <= places {
        layout.start_afresh(canvas);
    }
    layout.facts(canvas, [Fact::new("fact-secrets", survey.count)]);

    let per_line = (layout.panel.width + 1) / (u16::from(space.length) + 1);
    let lines = survey.codes.chunks(per_line.max(1).into());
    let is_listed = survey.codes.len() <= MOST_LISTED && lines.len() <= room(layout);
    if is_listed {
        for codes in lines {
            let text = codes.iter().map(Code::to_string).join(" ");
            canvas.left(layout.next_row(), &text, Role::Accent);
        }
    }
    // Under a list, the table comes with its blank row and its caption, or not at all.
    let has_room_for_caption = room(layout) >= places + 2;
    if has_room_for_caption {
        layout.skip_row();
        canvas.left(layout.next_row(), &canvas.say("hb-by-place"), Role::Dim);
    }
    if has_room_for_caption || !is_listed {
        draw_places(survey, space, canvas, layout);
    }
}

/// A row for each place, with the digits that can stand there.
fn draw_places(survey: &Survey, space: Space, canvas: &mut Canvas, layout: &mut GameLayout) {
    for (place, possible) in (1..).zip(&survey.possible) {
        let symbol = |digit: u8| {
            if possible.contains(digit) {
                char::from(b'0' + digit)
            } else {
                '·'
            }
        };
        let digits: String = space.digits().map(symbol).collect();
        let is_certain = possible.count() == 1;
        let row = layout.next_row();
        canvas.left(row, &canvas.say(msg!("hb-place", place = place)), Role::Dim);
        canvas.right(row, &digits, is_certain.then_some(Role::Good));
    }
}
