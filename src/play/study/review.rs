//! What the coach makes of a finished game: its judgements, and the move that decided it.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::model::judgement::Verdict;
use crate::model::line::TimedLine;
use crate::play::hooks::coach::{Coach, Judged, ReviewOrder};
use crate::play::hooks::game::{Game, Marks, Move};
use crate::screen::{Context, Task};

pub struct Review<G: Game> {
    game: TimedLine<G::Position>,
    /// Gives `None` after the last judgement.
    judging: Option<Task<Option<Judged<Marks<G>>>>>,
    deciding_move: Option<Task<Option<usize>>>,
    /// The coach has no takeaway, so the heaviest judgement decides once all have come.
    awaits_judgements: bool,
    /// The coach has begun to replace its first judgements with better ones.
    is_refining: bool,
    is_complete: bool,
    /// The judgements, by the index of their move.
    judgements: BTreeMap<usize, Judged<Marks<G>>>,
}

impl<G: Game> Review<G> {
    pub fn new(game: TimedLine<G::Position>) -> Self {
        Self {
            game,
            judging: None,
            deciding_move: None,
            awaits_judgements: false,
            is_refining: false,
            is_complete: false,
            judgements: BTreeMap::new(),
        }
    }

    /// The moves as they were played.
    pub fn moves(&self) -> &[Move<G>] {
        &self.game.line.moves
    }

    /// Starts the coach if that has not been done, and collects its judgements.
    pub fn keep_judging(&mut self, coach: Arc<G::Coach>, cx: &mut Context) {
        self.deciding_move.get_or_insert_with(|| {
            let coach = coach.clone();
            let game = self.game.clone();
            cx.run(move |stop| coach.takeaway(&game, stop)?.index)
        });
        let judging = self.judging.get_or_insert_with(|| {
            let game = self.game.clone();
            cx.stream(move |stop, answer| {
                coach.judge(&game, ReviewOrder::Any, stop, &mut |judged| {
                    answer(Some(judged))
                });
                answer(None);
            })
        });
        for answer in judging.answers() {
            match answer {
                Some(mut judged) => {
                    judged.verdict = judged.verdict_on_screen.unwrap_or(judged.verdict);
                    self.is_refining |= self.judgements.insert(judged.index, judged).is_some()
                }
                None => self.is_complete = true,
            }
        }
    }

    /// Gives the index of the deciding move, once, when the coach has found it.
    pub fn take_deciding_move(&mut self) -> Option<usize> {
        if let Some(index) = self.deciding_move.as_ref()?.answers().next() {
            self.awaits_judgements = index.is_none();
            if index.is_some() {
                return index;
            }
        }
        if !((self.is_complete || self.is_refining) && std::mem::take(&mut self.awaits_judgements))
        {
            return None;
        }
        let own = self.judgements.range(self.game.line.given..);
        let weighed = own.filter_map(|(&index, judged)| Some((index, judged.weight?)));
        Some(weighed.max_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn judgement(&self, index: usize) -> Option<&Judged<Marks<G>>> {
        self.judgements.get(&index)
    }

    pub fn verdict(&self, index: usize) -> Option<Verdict> {
        self.judgement(index).map(|judged| judged.verdict)
    }

    /// The first error or long pause after the move at `index`, going round at the end.
    pub fn next_to_learn_from(&self, index: usize) -> Option<usize> {
        let judgements = self.judgements.values();
        judgements
            .filter(|judged| judged.index >= self.game.line.given)
            .filter(|judged| judged.verdict.is_error() || judged.long_pause_ms.is_some())
            .map(|judged| judged.index)
            .min_by_key(|&other| (other <= index, other))
    }

    /// Who was winning after each move, or nothing for a game in which nobody leads.
    pub fn leads(&self) -> Option<Vec<Option<f32>>> {
        let lead = |index| self.judgement(index)?.lead;
        let leads: Vec<_> = (0..self.moves().len()).map(lead).collect();
        leads.iter().any(Option::is_some).then_some(leads)
    }
}
