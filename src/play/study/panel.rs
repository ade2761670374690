//! The panel of a review or a study board: the verdict, the moves, the graph and the totals.

use itertools::Itertools;

use super::Study;
use super::graph::Graph;
use super::move_list::Sign;
use super::review::Review;
use crate::model::judgement::Verdict;
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Status};
use crate::play::AnyController;
use crate::play::hooks::game::Game;
use crate::play::hooks::view::View;
use crate::ui::canvas::{Canvas, take_bottom, take_top};
use crate::ui::game_layout::{Fact, GameLayout};
use crate::ui::theme::Role;

/// The totals and the graph give way before the list gets fewer rows than this.
const SHORTEST_LIST: u16 = 5;
/// The height of the smallest graph, with its caption, and the blank row above that.
const SMALL_GRAPH: u16 = 6;
const USUAL_GRAPH: u16 = 8;
const LARGE_GRAPH: u16 = 12;

struct Banner {
    message: Message,
    role: Role,
}

impl<G: Game> Study<G> {
    pub(super) fn draw_panel(&mut self, canvas: &mut Canvas, layout: &mut GameLayout) {
        let Banner { message, role } = self.banner();
        layout.banner(canvas, &canvas.say(message), role);
        layout.skip_row();
        layout.section(|layout| self.controller.draw_panel(canvas, layout));
        let totals = self.totals();
        if !totals.is_empty()
            && let Some(mut bottom) = layout.spare_bottom(totals.len() as u16 + 1, SHORTEST_LIST)
        {
            bottom.skip_row();
            bottom.facts(canvas, totals);
        }
        self.draw_graph(canvas, layout);

        let depth = self.controller.depth();
        let current = match self.review {
            Some(_) => Some(depth),
            None => depth.checked_sub(1),
        };
        let in_common = self.moves_in_common();
        let own_moves = self.game.record.given.unwrap_or(0)..in_common;
        let sign = |index| {
            let review = self.review.as_ref()?;
            if own_moves.contains(&index) {
                review.judgement(index).map(Sign::of)
            } else {
                None
            }
        };
        let seating = self.game.seating;
        self.list.draw(canvas, layout.panel, seating, current, sign);
    }

    fn banner(&self) -> Banner {
        let plain = |message| Banner {
            message,
            role: Role::Bar,
        };
        if self.is_given(self.controller.depth()) && !self.is_in_variation() {
            return plain(msg!("review-given"));
        }
        if let Some(judged) = self.judgement() {
            let role = match judged.verdict {
                Verdict::Best | Verdict::Good => Role::Success,
                Verdict::Mistake | Verdict::Blunder => Role::Alert,
                Verdict::Forced | Verdict::Unknown => Role::Bar,
            };
            let message = judged.verdict.label();
            return Banner { message, role };
        }
        let is_thinking = self
            .review
            .as_ref()
            .is_some_and(|review| !review.is_complete());
        let is_at_end = self.controller.tree().next().is_none();
        match self.controller.position().status() {
            _ if self.is_in_variation() => plain(msg!("review-variation")),
            Status::ToMove(seat) if self.review.is_none() => Banner {
                message: msg!("study-to-move", name = self.game.seating.name_of(seat)),
                role: G::View::STYLE
                    .badges
                    .map_or(Role::Bar, |badges| badges[seat.index()].role),
            },
            _ if is_at_end => plain(msg!("review-end")),
            _ if is_thinking => plain(msg!("review-thinking")),
            _ => plain(msg!("review-no-verdict")),
        }
    }

    /// The other moves that have been tried here, and how well the player did in the game.
    fn totals(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        let tried = self.controller.tree().other_moves();
        if !tried.is_empty() {
            facts.push(Fact::new("fact-also-tried", tried.iter().join(" ")));
        }
        if let Some(review) = &self.review
            && self.moves_in_common() == review.moves().len()
        {
            facts.extend(self.verdict_counts(review));
        }
        facts
    }

    fn verdict_counts(&self, review: &Review<G>) -> [Fact; 2] {
        let own_moves = self.list.entries.iter();
        let own_moves = own_moves.filter(|entry| {
            !self.is_given(entry.index) && !self.game.seating.is_opponent(entry.seat)
        });
        let verdicts: Vec<_> = own_moves
            .filter_map(|entry| review.verdict(entry.index))
            .collect();
        let best = verdicts
            .iter()
            .filter(|&&verdict| verdict == Verdict::Best)
            .count();
        let errors = verdicts.iter().filter(|verdict| verdict.is_error()).count();
        let so_far = if review.is_complete() { "" } else { "..." };
        [
            Fact::new("verdict-best", format!("{best}/{}", verdicts.len())),
            Fact::new("fact-mistakes", format!("{errors}{so_far}")),
        ]
    }

    fn draw_graph(&self, canvas: &mut Canvas, layout: &mut GameLayout) {
        let Some([above, below]) = G::View::STYLE.badges else {
            return;
        };
        let Some(leads) = self.review.as_ref().and_then(Review::leads) else {
            return;
        };
        let wanted = (layout.panel.height / 2).clamp(USUAL_GRAPH, LARGE_GRAPH);
        let spare = layout.panel.height.saturating_sub(SHORTEST_LIST);
        // The chart has as many rows above its axis as below.
        let rows = wanted.min(spare) / 2 * 2;
        if rows < SMALL_GRAPH {
            return;
        }
        let mut area = take_bottom(&mut layout.panel, rows);
        take_top(&mut area, 1);
        canvas.centre(
            take_top(&mut area, 1),
            &canvas.say("review-graph"),
            Role::Dim,
        );
        let in_game = self.controller.depth().min(self.moves_in_common());
        let graph = Graph {
            above,
            below,
            leads: &leads,
            current: Some(in_game.min(leads.len() - 1)),
        };
        graph.draw(canvas, area);
    }
}
