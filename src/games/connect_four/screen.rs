//! A game in play, with the two sides and their moves in its panel.

use ratatui::layout::Rect;

use super::engine::daily;
use super::game::ConnectFour;
use super::position::Column;
use super::roles;
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::msg;
use crate::model::position::{Position, Seat};
use crate::model::seating::Seating;
use crate::play::{Extras, GameScreen, Session};
use crate::ui::canvas::{Canvas, seat_sign};
use crate::ui::format;
use crate::ui::game_layout::{Fact, GameLayout};
use crate::ui::theme::Role;

pub struct ConnectFourScreen(pub Session<ConnectFour>);

impl ConnectFourScreen {
    fn whose_turn(&self) -> Sentence {
        let to_move = self.0.position().to_move();
        match self.0.seating() {
            seating if seating.has_two_people() => {
                Tone::Plain.says(msg!("c4-turn-of", name = seating.name_of(to_move)))
            }
            seating if seating.is_opponent(to_move) => Tone::Quiet.says(seating.waiting_note()),
            _ if self.0.is_daily() && self.0.position().moves().len() == daily::DISCS => {
                Tone::Request.says(msg!("c4-daily-goal", turns = daily::TURNS))
            }
            _ => Tone::Plain.says("your-turn"),
        }
    }
}

fn draw_side(seat: Seat, to_move: Seat, seating: Seating, canvas: &mut Canvas, mut row: Rect) {
    let is_to_move = seat == to_move;
    let name = format::shorten(
        &canvas.say(seating.name_of(seat)),
        row.width.saturating_sub(4),
    );
    canvas.run(&mut row, seat_sign(seat), roles::threat(seat));
    canvas.run(
        &mut row,
        &format!(" {name}"),
        (!is_to_move).then_some(Role::Dim),
    );
    canvas.right(row, if is_to_move { "◀" } else { "" }, Role::Accent);
}

/// The latest moves that fit, a pair to a row.
fn draw_moves(moves: &[Column], canvas: &mut Canvas, layout: &mut GameLayout) {
    let pairs = moves.chunks(2);
    let hidden = pairs.len().saturating_sub(layout.panel.height.into());
    for (number, pair) in (1..).zip(pairs).skip(hidden) {
        let mut row = layout.next_row();
        canvas.run(&mut row, &format!("{number:>2}."), Role::Dim);
        for (column, seat) in pair.iter().zip(Seat::BOTH) {
            canvas.run(
                &mut row,
                &format!("  {} {column}", seat_sign(seat)),
                roles::threat(seat),
            );
        }
    }
}

impl GameScreen for ConnectFourScreen {
    type Game = ConnectFour;

    fn session(&self) -> &Session<ConnectFour> {
        &self.0
    }

    fn session_mut(&mut self) -> &mut Session<ConnectFour> {
        &mut self.0
    }

    fn draw_with_extras(&mut self, canvas: &mut Canvas, area: Rect) {
        let board = self.0.position();
        let moves = board.moves().to_vec();
        let to_move = board.to_move();
        let seating = self.0.seating();
        let rating = self.0.computer().rating;
        let draw_status = |canvas: &mut Canvas, layout: &mut GameLayout| {
            layout.facts(
                canvas,
                rating.map(|rating| Fact::new("fact-opponent-rating", rating)),
            );
        };
        let draw_sides = |canvas: &mut Canvas, layout: &mut GameLayout| {
            if layout.panel.height > 4 {
                layout.skip_row();
            }
            for seat in Seat::BOTH {
                draw_side(seat, to_move, seating, canvas, layout.next_row());
            }
            layout.skip_row();
            draw_moves(&moves, canvas, layout);
        };
        let extras = Extras {
            counter: Some(Fact::new("fact-discs", board.moves_counted())),
            status: Some(&draw_status),
            filler: Some(&draw_sides),
            remark: Some(self.whose_turn()),
        };
        self.0.draw_with(canvas, area, extras);
    }
}
