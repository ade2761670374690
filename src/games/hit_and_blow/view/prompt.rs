//! What is said under the sheet while the player fills it in.

use super::super::chips;
use super::super::code::Code;
use super::super::position::{Awaited, Scoresheet};
use super::super::wording::words;
use super::SheetView;
use super::form::{Focus, Form};
use super::lights::{broken_row, chosen_deduction};
use crate::config::keymap::Action;
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::msg;
use crate::play::Situation;
use crate::ui::Ui;

/// What to do next.
pub fn instruction(game: &Scoresheet, form: &Form, ui: &Ui) -> Sentence {
    let ask_for_clue = |guess: Code| msg!("hb-prompt-clue", guess = guess.to_string());
    Tone::Plain.says(match form.focus {
        Focus::Strip(_) => msg!("hb-prompt-strip", key = ui.key(Action::Flag)),
        Focus::Choosing(_) => msg!("hb-prompt-choose", key = ui.key(Action::Flag)),
        Focus::Correcting(row) => ask_for_clue(game.theirs[row].guess),
        Focus::Entry => match game.awaited() {
            Awaited::Reply => msg!("computer-thinking"),
            Awaited::ClueFor(guess) if game.theirs.is_empty() => {
                msg!("hb-prompt-think", guess = guess.to_string())
            }
            Awaited::ClueFor(guess) => ask_for_clue(guess),
            Awaited::OwnSecret => msg!("hb-prompt-secret", key = ui.key(Action::Hint)),
            Awaited::Guess if game.yours.is_empty() => {
                let repeats = usize::from(game.space.repeats);
                msg!(
                    "hb-prompt-guess",
                    length = game.space.length,
                    repeats = repeats
                )
            }
            Awaited::Guess => return Tone::Quiet.says("hb-prompt-key"),
        },
    })
}

/// What the analysis has to say of the digit or the guess that the player is at.
pub fn finding(situation: &Situation<SheetView>, form: &Form) -> Option<Sentence> {
    let turns = situation.position.turns();
    if let Some(deduction) = chosen_deduction(situation, form) {
        return Some(Tone::Plain.says(deduction.reasoning(turns)));
    }
    let row = broken_row(situation, form)?;
    Some(Tone::Warning.says(msg!(
        "hb-contradicts",
        row = chips::row(chips::BROKEN, row, turns[row].guess),
        guess = turns[row].guess.to_string(),
        clue = words(turns[row].clue)
    )))
}
