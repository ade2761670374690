//! The evaluation of a guess as sentences and marks, which explain and the review share.

use super::hint::spread;
use super::misfit::Misfit;
use super::move_eval::{Advantage, MoveEval};
use crate::games::hit_and_blow::chips;
use crate::games::hit_and_blow::engine::loss::{Chance, Loss};
use crate::games::hit_and_blow::marks::Marks;
use crate::games::hit_and_blow::wording::{race_aside, sentences};
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::message::{Message, msg};

/// `opening` names the guess. Its splits follow, the clue that it goes against, and then the
/// engine's guess.
pub fn critique(eval: &MoveEval, opening: Message) -> Message {
    let misfit = eval
        .misfit_to_mention()
        .map(|misfit| misfit.sentence(eval.mode));
    // Beside a rival the comparison has the figures, and a duel's caveat may need their room.
    let is_crowded = eval.rival.is_some() || (misfit.is_some() && eval.mode.is_duel());
    let splits = if is_crowded {
        None
    } else {
        marks(eval).own_splits
    };
    let spread = splits.as_ref().and_then(spread);
    sentences(opening, [spread, misfit, comparison(eval)])
}

pub fn marks(eval: &MoveEval) -> Marks {
    let mut marks = Marks {
        broken: eval.misfit_to_mention().map(Misfit::row),
        ..Marks::default()
    };
    // Where the guess has to win, it does not matter what its clue could tell.
    if eval.secrets > 1 && !eval.is_last_guess {
        let rival = eval.rival.as_ref();
        marks.own_splits = eval.splits.clone();
        marks.advised_splits = rival.and_then(|rival| rival.splits.clone());
    }
    marks
}

/// What to aim for in place of a faulted guess.
pub fn goal(eval: &MoveEval) -> Message {
    if eval.is_last_guess || eval.secrets == 1 {
        return msg!("hb-goal-fit");
    }
    let secrets = eval.secrets;
    match eval.advantage() {
        Advantage::SmallerGroups { best, .. } => {
            msg!("hb-goal-smaller", most = best, secrets = secrets)
        }
        Advantage::MoreGroups { best, .. } => {
            msg!("hb-goal-more", groups = best, secrets = secrets)
        }
        Advantage::CanWin => msg!("hb-goal-fit"),
        Advantage::Later => msg!("hb-goal-other", guess = eval.guess.to_string()),
    }
}

/// Nothing, while that is being worked out.
fn comparison(eval: &MoveEval) -> Option<Message> {
    let Some(rival) = &eval.rival else {
        return eval.loss.map(|loss| praise(eval, loss));
    };
    let better = chips::code(chips::ADVISED, rival.guess);
    if eval.secrets == 1 {
        return Some(msg!("hb-only-fit", better = better));
    }
    if eval.gives_up_the_game() {
        let id = if eval.is_racing {
            "hb-race-must-fit"
        } else {
            "hb-last-must-fit"
        };
        return Some(msg!(id, better = better));
    }
    let why = advantage(eval.advantage());
    // The rival may then be any secret that fits, and not the engine's choice.
    if eval.tells_nothing {
        return Some(match eval.advantage() {
            Advantage::Later => msg!("hb-tells-something", better = better),
            _ => msg!("hb-tells-more", better = better, why = why),
        });
    }
    let Some(loss) = eval.loss else {
        return Some(match eval.advantage() {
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
        msg!("hb-sooner", better = better, why = why)
    };
    Some(with_caveat(said, loss))
}

/// Praises a guess by no more than is proved: the engine counts a race only near its end, and may not
/// have counted the limit.
fn praise(eval: &MoveEval, loss: Loss) -> Message {
    if eval.secrets == 1 {
        return msg!("hb-best-last");
    }
    let is_duel = eval.mode.is_duel();
    let said = if eval.is_any_as_good {
        msg!("hb-best-opening")
    } else if eval.is_last_guess {
        msg!("hb-best-last")
    } else if loss.chance == Chance::Uncounted || (is_duel && !eval.has_limit) {
        msg!("hb-quickest")
    } else if is_duel {
        msg!("hb-surest")
    } else if eval.misfit.is_some() {
        msg!("hb-best-probe")
    } else {
        msg!("hb-best")
    };
    sentences(
        with_caveat(said, loss),
        [race_aside(eval.mode, eval.is_racing)],
    )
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

/// The answer about a guess that has not been made.
pub struct GuessPreview {
    pub eval: MoveEval,
    /// The search for the best guess has been given up.
    pub is_past_the_limit: bool,
}

impl Explanation<Marks> for GuessPreview {
    fn sentence(&self) -> Sentence {
        let eval = &self.eval;
        let guess = chips::code(chips::OWN, eval.guess);
        let secrets = eval.secrets;
        let opening = if eval.tells_nothing {
            msg!("hb-preview-nothing", guess = guess)
        } else if eval.misfit.is_some() {
            msg!("hb-preview-probe", guess = guess, secrets = secrets)
        } else {
            msg!("hb-preview-fits", guess = guess, secrets = secrets)
        };
        let caveat = self.is_past_the_limit.then(|| msg!("hb-unproved"));
        Tone::Plain.says(sentences(critique(eval, opening), [caveat]))
    }

    fn marks(&self) -> Marks {
        Marks {
            explained: Some(self.eval.guess),
            ..marks(&self.eval)
        }
    }
}

#[cfg(test)]
mod tests;
