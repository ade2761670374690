//! What a review says of one guess, as a verdict, a sentence and marks.

use super::critique::{self, critique};
use super::move_eval::MoveEval;
use crate::games::hit_and_blow::chips;
use crate::games::hit_and_blow::code::Turn;
use crate::games::hit_and_blow::marks::Marks;
use crate::games::hit_and_blow::wording::{owner, sentences};
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::judgement::Verdict;
use crate::model::message::{Message, msg};
use crate::model::position::Seat;
use crate::model::seating::Seating;

pub struct MoveComment {
    pub seating: Seating,
    pub seat: Seat,
    /// The guess's row on that seat's side of the sheet.
    pub row: usize,
    pub turn: Turn,
    /// What is to be said of the items that were used before the guess.
    pub items: Vec<Message>,
    pub judged: Result<JudgedGuess, Unjudged>,
}

pub struct JudgedGuess {
    pub eval: MoveEval,
    /// How many secrets its clue left.
    pub after: u64,
}

pub enum Unjudged {
    /// No secret fits its clue and the earlier ones.
    Contradiction,
    TooManyCodes,
    TooManyTurns {
        most: usize,
    },
    BudgetSpent,
}

impl MoveComment {
    pub fn eval(&self) -> Option<&MoveEval> {
        let judged = self.judged.as_ref().ok()?;
        Some(&judged.eval)
    }

    /// The winning guess is never faulted.
    pub fn verdict(&self) -> Verdict {
        let verdict = self.eval().map(MoveEval::verdict);
        match verdict {
            Some(Verdict::Best) => Verdict::Best,
            _ if self.has_won() => Verdict::Good,
            _ => verdict.unwrap_or(Verdict::Unknown),
        }
    }

    /// What to aim for, when playing on from before a faulted guess of the player's.
    pub fn goal(&self) -> Option<Message> {
        let can_do_better = self.verdict().is_error() && !self.seating.is_opponent(self.seat);
        if can_do_better {
            self.eval().map(critique::goal)
        } else {
            None
        }
    }

    /// In reverse, a guess can be called right that goes against the other clues.
    fn has_won(&self) -> bool {
        self.turn.is_win() && !matches!(self.judged, Err(Unjudged::Contradiction))
    }

    /// "Your 0123"
    fn subject(&self) -> Message {
        let guess = chips::code(chips::OWN, self.turn.guess);
        msg!(
            "hb-whose-guess",
            owner = owner(self.seating, self.seat),
            guess = guess
        )
    }

    fn note(&self, judged: &JudgedGuess) -> Message {
        let eval = &judged.eval;
        let subject = self.subject();
        let before = eval.secrets;
        if self.has_won() {
            return msg!("hb-review-found", subject = subject, before = before);
        }
        let opening = if eval.is_last_guess && eval.is_racing {
            msg!("hb-review-race", subject = subject, before = before)
        } else if eval.is_last_guess {
            msg!("hb-review-last", subject = subject, before = before)
        } else if eval.tells_nothing {
            msg!("hb-review-nothing", subject = subject)
        } else {
            msg!(
                "hb-review-counts",
                subject = subject,
                before = before,
                after = judged.after
            )
        };
        let caveat = (self.verdict() == Verdict::Unknown).then(|| msg!("hb-unproved"));
        sentences(critique(eval, opening), [caveat])
    }

    fn excuse(&self, unjudged: &Unjudged) -> Message {
        let subject = self.subject();
        if self.has_won() {
            return msg!("hb-review-won", subject = subject);
        }
        let cause = match *unjudged {
            Unjudged::Contradiction => msg!("hb-review-contradiction"),
            Unjudged::TooManyCodes => msg!("hb-no-advice"),
            Unjudged::TooManyTurns { most } => msg!("hb-review-too-long", most = most),
            Unjudged::BudgetSpent => msg!("hb-review-spent"),
        };
        sentences(msg!("hb-review-unjudged", subject = subject), [Some(cause)])
    }
}

impl Explanation<Marks> for MoveComment {
    fn sentence(&self) -> Sentence {
        let of_the_guess = match &self.judged {
            Ok(judged) => self.note(judged),
            Err(unjudged) => self.excuse(unjudged),
        };
        Tone::Plain.says(sentences(
            of_the_guess,
            self.items.iter().cloned().map(Some),
        ))
    }

    fn marks(&self) -> Marks {
        let eval = if self.has_won() { None } else { self.eval() };
        let rival = eval.and_then(|eval| eval.rival.as_ref());
        Marks {
            played: Some(self.turn),
            received: Some(self.turn.clue),
            better: rival.map(|rival| rival.guess),
            ..eval.map(critique::marks).unwrap_or_default()
        }
    }
}
