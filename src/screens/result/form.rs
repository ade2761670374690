//! A game beside the player's last ones of the same variant.

use itertools::Itertools;

use crate::model::gauge::{Gauge, Measured};
use crate::model::message::msg;
use crate::model::record::{Outcome, Record, Summary};
use crate::screens::progress::describe_change;
use crate::ui::canvas::Canvas;
use crate::ui::game_layout::GameLayout;
use crate::ui::theme::Role;

const RECENT_GAMES: usize = 10;

pub struct Form {
    /// The ranked games before this one that count as recent, and those of them that were won.
    games: usize,
    won: usize,
    changes: Vec<Change>,
}

/// From the mean of the recent games to this one.
struct Change {
    label: &'static str,
    gauge: &'static Gauge,
    amount: f64,
}

impl Form {
    /// `latest` is the end of the history. `None` for an unranked game, or a first one.
    pub fn of(record: &Record, latest: &[Summary], gauges: &'static [Gauge]) -> Option<Self> {
        let this = record.summary().filter(|this| this.ranked)?;
        let is_comparable = |game: &&Summary| {
            let is_alike = game.game == this.game && game.variant == this.variant;
            is_alike && game.ranked && game.id != this.id && !game.is_false_start()
        };
        let recent = latest
            .iter()
            .rev()
            .filter(is_comparable)
            .take(RECENT_GAMES)
            .collect_vec();
        let change_in = |gauge: &'static Gauge| {
            let label = gauge.label_for_one_game?;
            let read = |summary| {
                (gauge.of)(&Measured {
                    summary,
                    examined: None,
                })
            };
            let readings = recent.iter().copied().filter_map(read).collect_vec();
            let mean = readings.iter().sum::<f64>() / readings.len() as f64;
            let amount = Some(read(&this)? - mean).filter(|amount| amount.is_finite())?;
            Some(Change {
                label,
                gauge,
                amount,
            })
        };
        (!recent.is_empty()).then(|| Self {
            games: recent.len(),
            won: recent
                .iter()
                .filter(|game| game.outcome == Outcome::Won)
                .count(),
            changes: gauges.iter().filter_map(change_in).collect(),
        })
    }

    /// As much as there is room for.
    pub fn draw(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        if layout.panel.height < 2 {
            return;
        }
        if usize::from(layout.panel.height) > self.changes.len() + 2 {
            layout.skip_row();
        }
        if self.changes.is_empty() {
            let record = msg!("result-recent-wins", won = self.won, games = self.games);
            return layout.caption(canvas, record, Role::Dim);
        }
        canvas.left(
            layout.next_row(),
            &canvas.say("result-against-usual"),
            Role::Accent,
        );
        for change in &self.changes {
            let row = layout.next_row();
            let (text, role) = describe_change(change.gauge, change.amount);
            canvas.left(row, &canvas.say(change.label), Role::Dim);
            canvas.right(row, &format!(" {text}"), role);
        }
    }
}
