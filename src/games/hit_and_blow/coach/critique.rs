//! An appraisal as sentences and marks, which explain, the review and the result all share.

use super::super::chips;
use super::super::engine::loss::{Chance, Loss};
use super::super::marks::Marks;
use super::super::wording::{race_aside, sentences};
use super::appraisal::{Advantage, Appraisal};
use super::hint::spread;
use super::misfit::Misfit;
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::message::{Message, msg};

/// `opening` names the guess. Its splits follow, the clue that it goes against, and then the
/// engine's guess.
pub fn critique(appraisal: &Appraisal, opening: Message) -> Message {
    let misfit = appraisal
        .misfit
        .map(|misfit| misfit.sentence(appraisal.mode));
    // Beside a rival the comparison has the figures, and a duel's caveat may need their room.
    let is_crowded = appraisal.rival.is_some() || (misfit.is_some() && appraisal.mode.is_duel());
    let splits = marks(appraisal).own_splits.filter(|_| !is_crowded);
    let spread = splits.as_ref().and_then(spread);
    sentences(opening, [spread, misfit, comparison(appraisal)])
}

pub fn marks(appraisal: &Appraisal) -> Marks {
    let mut marks = Marks {
        broken: appraisal.misfit.map(Misfit::row),
        ..Marks::default()
    };
    // Where the guess has to win, it does not matter what its clue could tell.
    if appraisal.secrets > 1 && !appraisal.is_last_guess {
        let rival = appraisal.rival.as_ref();
        marks.own_splits = appraisal.splits.clone();
        marks.advised_splits = rival.and_then(|rival| rival.splits.clone());
    }
    marks
}

/// What to aim for in place of a faulted guess.
pub fn goal(appraisal: &Appraisal) -> Message {
    if appraisal.is_last_guess || appraisal.secrets == 1 {
        return msg!("hb-goal-fit");
    }
    let secrets = appraisal.secrets;
    match appraisal.advantage() {
        Advantage::SmallerGroups { best, .. } => {
            msg!("hb-goal-smaller", most = best, secrets = secrets)
        }
        Advantage::MoreGroups { best, .. } => {
            msg!("hb-goal-more", groups = best, secrets = secrets)
        }
        Advantage::CanWin => msg!("hb-goal-fit"),
        Advantage::Later => msg!("hb-goal-other", guess = appraisal.guess.to_string()),
    }
}

/// Nothing, while that is being worked out.
fn comparison(appraisal: &Appraisal) -> Option<Message> {
    let Some(rival) = &appraisal.rival else {
        return appraisal.loss.map(|loss| praise(appraisal, loss));
    };
    let better = chips::code(chips::ADVISED, rival.guess);
    if appraisal.secrets == 1 {
        return Some(msg!("hb-only-fit", better = better));
    }
    if appraisal.gives_up_the_game() {
        return Some(msg!("hb-last-must-fit", better = better));
    }
    let why = advantage(appraisal.advantage());
    // The rival may then be any secret that fits, and not the engine's choice.
    if appraisal.tells_nothing {
        return Some(match appraisal.advantage() {
            Advantage::Later => msg!("hb-tells-something", better = better),
            _ => msg!("hb-tells-more", better = better, why = why),
        });
    }
    let Some(loss) = appraisal.loss else {
        return Some(match appraisal.advantage() {
            Advantage::Later => msg!("hb-engine-plays", better = better),
            _ => msg!("hb-engine-prefers", better = better, why = why),
        });
    };
    let said = if let Chance::Lower { own, best } = loss.chance {
        msg!(
            "hb-surer",
            better = better,
            own = own,
            best = best,
            why = why
        )
    } else {
        let lost = rounded_above_zero(loss.expected_guesses);
        msg!("hb-sooner", better = better, lost = lost, why = why)
    };
    Some(with_caveat(said, loss))
}

/// No more than is proved: the engine does not count a race, and may not have counted the limit.
fn praise(appraisal: &Appraisal, loss: Loss) -> Message {
    if appraisal.secrets == 1 {
        return msg!("hb-best-last");
    }
    let is_duel = appraisal.mode.is_duel();
    let said = if appraisal.is_any_as_good {
        msg!("hb-best-opening")
    } else if appraisal.is_last_guess {
        msg!("hb-best-last")
    } else if loss.chance == Chance::Uncounted || (is_duel && !appraisal.has_limit) {
        msg!("hb-quickest")
    } else if is_duel {
        msg!("hb-surest")
    } else if appraisal.misfit.is_some() {
        msg!("hb-best-probe")
    } else {
        msg!("hb-best")
    };
    sentences(with_caveat(said, loss), [race_aside(appraisal.mode)])
}

fn with_caveat(said: Message, loss: Loss) -> Message {
    let caveat = (loss.chance == Chance::Uncounted).then(|| msg!("hb-limit-aside"));
    sentences(said, [caveat])
}

fn advantage(advantage: Advantage) -> Message {
    match advantage {
        Advantage::SmallerGroups { own, best } => msg!("hb-why-smaller", own = own, best = best),
        Advantage::MoreGroups { own, best } => msg!("hb-why-more", own = own, best = best),
        Advantage::CanWin => msg!("hb-why-can-win"),
        Advantage::Later => msg!("hb-why-later"),
    }
}

/// To two decimals, or to three where two would show no loss at all.
fn rounded_above_zero(guesses: f64) -> String {
    if guesses < 0.005 {
        format!("{:.3}", guesses.max(0.001))
    } else {
        format!("{guesses:.2}")
    }
}

/// The answer about a guess that has not been made.
pub struct Preview {
    pub appraisal: Appraisal,
    /// The search for the best guess has been given up.
    pub is_past_the_limit: bool,
}

impl Explanation<Marks> for Preview {
    fn sentence(&self) -> Sentence {
        let appraisal = &self.appraisal;
        let guess = chips::code(chips::OWN, appraisal.guess);
        let secrets = appraisal.secrets;
        let opening = if appraisal.tells_nothing {
            msg!("hb-preview-nothing", guess = guess)
        } else if appraisal.misfit.is_some() {
            msg!("hb-preview-probe", guess = guess, secrets = secrets)
        } else {
            msg!("hb-preview-fits", guess = guess, secrets = secrets)
        };
        let caveat = self.is_past_the_limit.then(|| msg!("hb-unproved"));
        Tone::Plain.says(sentences(critique(appraisal, opening), [caveat]))
    }

    fn marks(&self) -> Marks {
        Marks {
            explained: Some(self.appraisal.guess),
            ..marks(&self.appraisal)
        }
    }
}

#[cfg(test)]
mod tests;
