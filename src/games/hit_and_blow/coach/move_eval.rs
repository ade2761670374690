//! A guess beside the engine's, by what could be known before its clue.

use super::inquiry::Inquiry;
use super::misfit::Misfit;
use crate::games::hit_and_blow::code::Code;
use crate::games::hit_and_blow::engine::loss::{Chance, Loss};
use crate::games::hit_and_blow::engine::splits::Splits;
use crate::games::hit_and_blow::settings::Mode;
use crate::model::judgement::Verdict;

/// The expected guesses lost from which a guess is a mistake.
const MISTAKE: f64 = 0.25;
/// Under a limit, so is one with less than this much of the best guess's chance.
const FAIR_CHANCE: f64 = 0.9;

#[derive(Clone)]
pub struct MoveEval {
    pub guess: Code,
    pub mode: Mode,
    /// How many fit the earlier clues.
    pub secrets: u64,
    pub has_limit: bool,
    pub is_racing: bool,
    pub is_last_guess: bool,
    pub is_any_as_good: bool,
    /// Every secret gives it the same clue, and that is no win.
    pub tells_nothing: bool,
    pub misfit: Option<Misfit>,
    pub splits: Option<Splits>,
    /// What the guess loses against the best. It is `None` past the engine's limit.
    pub loss: Option<Loss>,
    /// The engine's guess, unless this one is as good.
    pub rival: Option<Rival>,
}

#[derive(Clone)]
pub struct Rival {
    pub guess: Code,
    /// It could be the secret.
    pub fits: bool,
    pub splits: Option<Splits>,
}

/// What the splits show in favour of the engine's guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advantage {
    /// The most secrets that each can leave.
    SmallerGroups {
        own: u64,
        best: u64,
    },
    MoreGroups {
        own: usize,
        best: usize,
    },
    CanWin,
    /// Nothing does: it shows only in the guesses that follow.
    Later,
}

impl MoveEval {
    /// Evaluates a guess by itself, before it is compared with any other.
    pub fn of(inquiry: &Inquiry, guess: Code) -> Self {
        let splits = inquiry.splits(guess);
        let is_one_group = |splits: &Splits| splits.groups.len() == 1 && !splits.can_win();
        Self {
            guess,
            mode: inquiry.mode,
            secrets: inquiry.survey.count,
            has_limit: inquiry.left.is_some(),
            is_racing: inquiry.is_racing,
            is_last_guess: inquiry.is_last_guess(),
            is_any_as_good: inquiry.are_all_guesses_alike(),
            tells_nothing: splits.as_ref().is_some_and(is_one_group),
            misfit: Misfit::of(inquiry, guess),
            splits,
            loss: None,
            rival: None,
        }
    }

    pub fn set_rival(&mut self, inquiry: &Inquiry, guess: Code) {
        self.rival = (guess != self.guess).then(|| Rival {
            guess,
            fits: inquiry.fits(guess),
            splits: inquiry.splits(guess),
        });
    }

    pub fn set_loss(&mut self, inquiry: &Inquiry, loss: Loss) {
        self.loss = Some(loss);
        if loss.is_none() {
            self.rival = None;
        } else {
            self.set_rival(inquiry, loss.best);
        }
    }

    /// The row that the guess goes against, unless the better guess goes against one too. In that case
    /// it is not what makes the guess worse, and to mention it would teach the opposite of the advice.
    pub fn misfit_to_mention(&self) -> Option<Misfit> {
        match &self.rival {
            Some(rival) if !rival.fits => None,
            _ => self.misfit,
        }
    }

    pub fn gives_up_the_game(&self) -> bool {
        self.is_last_guess && self.misfit.is_some()
    }

    pub fn verdict(&self) -> Verdict {
        if self.tells_nothing || self.gives_up_the_game() {
            return Verdict::Blunder;
        }
        let Some(loss) = self.loss else {
            return Verdict::Unknown;
        };
        let is_costly = loss.expected_guesses >= MISTAKE || self.share_of_chance() < FAIR_CHANCE;
        match (loss.is_none(), is_costly) {
            (true, _) => Verdict::Best,
            (false, false) => Verdict::Good,
            (false, true) => Verdict::Mistake,
        }
    }

    /// How much there is to learn from a faulted guess. A fault that the player could have seen
    /// outweighs one that lowered the chance to finish, and that outweighs one that cost guesses.
    pub fn weight(&self) -> Option<f64> {
        let plainness = [
            self.gives_up_the_game(),
            self.tells_nothing,
            self.misfit_to_mention().is_some(),
        ];
        let rank = plainness
            .into_iter()
            .fold(0.0, |rank, holds| 2.0 * rank + f64::from(holds));
        let guesses_lost = self.loss.map_or(0.0, |loss| loss.expected_guesses);
        self.verdict()
            .is_error()
            .then(|| 2.0 * rank + (1.0 - self.share_of_chance()) + guesses_lost / 1e6)
    }

    /// How much it keeps of the best guess's chance to finish in time, from 0 to 1.
    pub fn share_of_chance(&self) -> f64 {
        match self.loss.map(|loss| loss.chance) {
            Some(Chance::Lower { own, best }) => f64::from(own) / f64::from(best),
            _ => 1.0,
        }
    }

    pub fn advantage(&self) -> Advantage {
        let rival = self.rival.as_ref().and_then(|rival| rival.splits.as_ref());
        let Some((own, best)) = self.splits.as_ref().zip(rival) else {
            return Advantage::Later;
        };
        let more_groups = (best.groups.len() > own.groups.len()).then_some(Advantage::MoreGroups {
            own: own.groups.len(),
            best: best.groups.len(),
        });
        let smaller_groups = (best.largest() < own.largest()).then(|| Advantage::SmallerGroups {
            own: own.largest(),
            best: best.largest(),
        });
        let can_win = (best.can_win() && !own.can_win()).then_some(Advantage::CanWin);
        // Near a limit, each group is one more secret that the last guess can find.
        let of_groups = if self.share_of_chance() < 1.0 {
            more_groups.or(smaller_groups)
        } else {
            smaller_groups.or(more_groups)
        };
        of_groups.or(can_win).unwrap_or(Advantage::Later)
    }
}
