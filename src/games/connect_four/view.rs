//! What the rack shows: the discs, one falling, the cursor, and the engine's marks.

use std::time::Duration;

use ratatui::layout::{Position, Rect, Size};

use super::board::{Board, Column, Side};
use super::engine::coach::Prospect;
use super::rack::{Disc, Rack};
use super::rules::Match;
use super::settings::Opponent;
use crate::games::rules::Rules;
use crate::games::scene::View;
use crate::model::message::{Message, msg};
use crate::ui::canvas::{Canvas, Target, width};
use crate::ui::game_layout::Fact;
use crate::ui::theme::Role;

/// The time of a fall to the bottom of a standard rack.
const FALL: Duration = Duration::from_millis(250);
/// The winning discs light up one by one, this far apart.
const LIGHTING: Duration = Duration::from_millis(110);

#[derive(Default)]
pub struct BoardView {
    /// Only a game in play has one.
    pub cursor: Option<Column>,
    /// The column that the engine recommends.
    pub better: Option<Column>,
    /// The answers so far, while the overlay is on.
    pub analysis: Option<Vec<(Column, Option<Prospect>)>>,
}

/// A fall speeds up, so its time grows with the root of its length.
fn fall_time(board: &Board) -> Duration {
    let rows = board
        .last_slot()
        .map_or(0, |(_, row)| board.size().height() - row);
    FALL.mul_f32((f32::from(rows) / 6.0).sqrt())
}

impl BoardView {
    pub fn clear_marks(&mut self) {
        (self.better, self.analysis) = (None, None);
    }

    fn discs(
        &self,
        game: &Match,
        rack: Rack,
        elapsed: Option<Duration>,
    ) -> Vec<(Column, i32, Disc)> {
        let (board, shelf) = (&game.board, game.board.size().height());
        let falling = elapsed.filter(|&elapsed| elapsed < fall_time(board));
        let mut winning = board.winning_slots().to_vec();
        winning.sort();
        if let Some(elapsed) = elapsed {
            winning.truncate(
                elapsed
                    .saturating_sub(fall_time(board))
                    .div_duration_f32(LIGHTING) as usize,
            );
        }
        let mut discs = Vec::new();
        for slot in board
            .size()
            .columns()
            .flat_map(|column| (0..board.filled(column)).map(move |row| (column, row)))
        {
            let (Some(side), last) = (board.disc(slot), Some(slot) == board.last_slot()) else {
                continue;
            };
            discs.push(match falling.filter(|_| last) {
                Some(elapsed) => {
                    let share = elapsed.div_duration_f32(fall_time(board)).powf(1.7);
                    let (from, to) = (rack.depth(shelf), rack.depth(slot.1));
                    (
                        slot.0,
                        from + 1 + ((to - from - 1) as f32 * share) as i32,
                        Disc::Plain(side),
                    )
                }
                None if winning.contains(&slot) => rack.at(slot, Disc::Winning(side)),
                None => rack.at(
                    slot,
                    if last {
                        Disc::Last(side)
                    } else {
                        Disc::Plain(side)
                    },
                ),
            });
        }
        // In play the ghost is the next disc; in a review it is the one that should have been.
        let next = if game.opponent == Opponent::Human {
            board.to_move()
        } else {
            game.you
        };
        let ghost = match self.cursor {
            Some(cursor) => {
                Some((cursor, next)).filter(|_| game.players_turn() && falling.is_none())
            }
            None => self
                .better
                .map(|better| (better, Side::of_move(board.moves().len() + 1))),
        };
        if let Some((column, side)) = ghost {
            let landing = Some((column, board.filled(column))).filter(|slot| slot.1 < shelf);
            discs.extend(landing.map(|slot| rack.at(slot, Disc::Ghost(side))));
            discs.extend(
                self.analysis
                    .is_none()
                    .then(|| rack.at((column, shelf), Disc::Plain(side))),
            );
        }
        discs
    }

    fn draw_analysis(&self, board: &Board, rack: Rack, canvas: &mut Canvas) {
        let Some(answers) = &self.analysis else {
            return;
        };
        for column in board.open_columns() {
            let area = rack.over(column);
            let (long, short, role) = match answers
                .iter()
                .find(|answer| answer.0 == column)
                .map(|answer| answer.1)
            {
                Some(Some(Prospect::Win(turns))) => (
                    msg!("c4-over-win", turns = turns),
                    format!("+{turns}"),
                    Role::Good,
                ),
                Some(Some(Prospect::Loss(turns))) => (
                    msg!("c4-over-loss", turns = turns),
                    format!("-{turns}"),
                    Role::Bad,
                ),
                Some(Some(Prospect::Draw)) => (msg!("c4-over-draw"), "=".into(), Role::Warn),
                Some(None) => (msg!("verbatim", text = "?"), "?".into(), Role::Dim),
                None => (msg!("verbatim", text = "..."), "..".into(), Role::Dim),
            };
            // Neighbours must not touch, and all columns use words or none does.
            let long = canvas.say(long);
            let long = if width(&long) < area.width {
                long
            } else {
                long.replace(' ', "")
            };
            canvas.centre(area, if area.width >= 7 { &long } else { &short }, role);
        }
    }
}

impl View for BoardView {
    type Rules = Match;

    fn size(game: &Match, room: Size) -> Size {
        Rack::fit(game.board.size(), Rect::from((Position::ORIGIN, room))).size()
    }

    fn draw(&mut self, game: &Match, canvas: &mut Canvas, area: Rect, elapsed: Option<Duration>) {
        let rack = Rack::fit(game.board.size(), area);
        rack.draw(canvas, &self.discs(game, rack, elapsed));
        for column in game.board.size().columns() {
            let role = match Some(column) {
                marked if marked == self.better => Role::Success,
                marked if marked == self.cursor => Role::Cursor,
                _ => Role::Rack,
            };
            let base = rack.under(column);
            canvas.centre(
                base,
                &if base.width > 2 {
                    format!(" {column} ")
                } else {
                    column.to_string()
                },
                role,
            );
            canvas.target(rack.column(column), Target::item(column));
        }
        self.draw_analysis(&game.board, rack, canvas);
    }

    fn follow(&mut self, game: &Match, _: &Column) -> Duration {
        self.clear_marks();
        fall_time(&game.board) + LIGHTING * game.board.winning_slots().len() as u32
    }

    fn point_out(&mut self, _: &Column, better: Option<&Column>) {
        self.better = better.copied();
    }

    fn headline(game: &Match) -> Option<Message> {
        let winner = game
            .board
            .winner()
            .filter(|_| game.opponent == Opponent::Human)?;
        Some(msg!("c4-winner", name = game.name_of(winner)))
    }

    fn facts(game: &Match, _: u64) -> Vec<Fact> {
        vec![Fact::new("fact-discs", game.moves())]
    }
}
