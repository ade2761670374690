//! A row of a high-score table, as wide as there is room for: in play, on a result and on its page.

use jiff::Timestamp;
use ratatui::layout::Rect;

use super::canvas::{Canvas, take_left, take_right, width};
use super::format;
use super::theme::Role;
use crate::model::message::{Message, msg};
use crate::model::record::RankBy;
use crate::store::{HighScore, Player, RunScore};

/// Gold, silver and bronze.
const MEDALS: [Role; 3] = [Role::Warn, Role::Accent, Role::Logo5];
const DAY_WIDTH: u16 = 10;
/// From this width on, a row has a medal, from the next a day, and then a tie-breaking time and a bar.
const WIDTH_FOR_MEDAL: u16 = 24;
const WIDTH_FOR_DAY: u16 = 33;
const WIDTH_FOR_ALL: u16 = 56;

pub struct ScoreRow<'a> {
    /// The place in the table, from 1.
    pub rank: usize,
    player: &'a Player,
    finished: Timestamp,
    /// What breaks a tie.
    tie_break: Option<String>,
    /// What the score is ranked by.
    pub figure: String,
    /// The length of its bar, from 0 to 1.
    pub share: f64,
    /// The row has a highlight, whose ink it keeps.
    pub is_lit: bool,
}

/// How a table calls a player. The one who is playing is "You" until they have a name.
pub fn name_in_table(player: &Player, playing: &Player) -> Message {
    if player.name.is_none() && player == playing {
        "you".into()
    } else {
        player.label()
    }
}

impl<'a> ScoreRow<'a> {
    /// A row that is ranked by its game's usual figure, and has no bar.
    pub fn new(canvas: &Canvas, rank: usize, score: &'a HighScore) -> Self {
        Self {
            rank,
            player: &score.player,
            finished: score.game.finished,
            tie_break: (score.game.rank_by == RankBy::Moves)
                .then(|| format::duration(&canvas.ui.text, score.game.ms)),
            figure: format::score(&canvas.ui.text, &score.game),
            share: 0.0,
            is_lit: false,
        }
    }

    pub fn of_run(canvas: &Canvas, rank: usize, RunScore { player, run }: &'a RunScore) -> Self {
        Self {
            rank,
            player,
            finished: run.finished,
            tie_break: Some(canvas.say(msg!("rush-missed", missed = run.missed()))),
            figure: canvas.say(msg!("rush-solved", solved = run.solved())),
            share: 0.0,
            is_lit: false,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut row: Rect, playing: &Player, now: Timestamp) {
        let whole_width = row.width;
        let ink = |role| (!self.is_lit).then_some(role);
        let medal = MEDALS.get(self.rank - 1).copied();
        let rank_ink = ink(medal.unwrap_or(Role::Dim));
        canvas.right(take_left(&mut row, 2), &self.rank.to_string(), rank_ink);
        take_left(&mut row, 1);
        if whole_width >= WIDTH_FOR_MEDAL {
            canvas.left(take_left(&mut row, 2), medal.map_or("", |_| "★"), rank_ink);
        }
        let player = self.player;
        if whole_width >= WIDTH_FOR_DAY {
            let day = format::past_day(&canvas.ui.text, self.finished, now);
            canvas.right(take_right(&mut row, DAY_WIDTH), &day, ink(Role::Dim));
        }
        if whole_width >= WIDTH_FOR_ALL {
            let name_and_figure = take_left(&mut row, whole_width * 2 / 5);
            if let Some(tie_break) = &self.tie_break {
                canvas.right(take_left(&mut row, 10), tie_break, ink(Role::Dim));
            }
            take_left(&mut row, 3);
            let length = (f64::from(row.width.saturating_sub(1)) * self.share).ceil() as usize;
            canvas.left(row, &"━".repeat(length), ink(medal.unwrap_or(Role::Frame)));
            row = name_and_figure;
        }
        canvas.right(
            take_right(&mut row, width(&self.figure) + 1),
            &self.figure,
            None,
        );
        let name = canvas.say(name_in_table(player, playing));
        let is_own = player == playing;
        canvas.left(
            row,
            &format::shorten(&name, row.width),
            if is_own { ink(Role::Warn) } else { None },
        );
    }
}
