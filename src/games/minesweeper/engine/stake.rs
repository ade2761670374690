//! What a move risks, whether it opens one cell or, as a chord, several at once.

use super::super::grid::Cell;
use super::layout_graph::share;
use super::ways::Risk;
use super::{Content, Logic, Odds};
use crate::support::stop::Stop;

#[derive(Clone, Copy, Debug)]
pub struct Stake {
    /// The chance that any of the cells is a mine. It is exactly 0 or 1 only if that is proved.
    pub chance: f64,
    pub is_exact: bool,
    /// The cell that is likeliest to be a mine.
    pub riskiest: Risk,
}

impl Stake {
    /// `odds` were deduced from `logic`. `None` if none of `cells` is hidden, or once stopped.
    pub fn of(cells: &[Cell], logic: &Logic, odds: &Odds, stop: &Stop) -> Option<Self> {
        let chances = odds.map(logic);
        let risk_of = |&cell: &Cell| chances[cell].map(|chance| Risk { cell, chance });
        let risks = cells.iter().filter_map(risk_of);
        let riskiest = risks.max_by(|one, other| one.chance.total_cmp(&other.chance))?;
        let mut stake = Self {
            chance: riskiest.chance,
            is_exact: odds.is_exact,
            riskiest,
        };
        let unknown = || cells.iter().filter(|&&cell| logic.is_unknown(cell));
        if riskiest.chance == 1.0 || unknown().count() < 2 {
            return Some(stake);
        }

        // The cells depend on each other, so the layouts that spare them all are counted afresh.
        let mut spared = logic.clone();
        unknown().for_each(|&cell| spared.settle(cell, Content::Safe));
        spared.deduce();
        match Odds::of(&spared, stop) {
            None => stake.chance = 1.0,
            Some(spared) if odds.is_exact && spared.is_exact => {
                let safety = spared.layouts.over(odds.layouts);
                stake.chance = share((1.0 - safety).max(riskiest.chance), safety);
            }
            Some(_) => stake.is_exact = false,
        }
        (!stop.is_raised()).then_some(stake)
    }
}
