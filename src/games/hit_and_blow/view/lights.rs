//! Which rows of the sheet are lit, and for what.

use super::SheetView;
use super::form::{Focus, InputForm};
use crate::games::hit_and_blow::chips;
use crate::games::hit_and_blow::code::Evidence;
use crate::games::hit_and_blow::deduction::Deduction;
use crate::games::hit_and_blow::marks::Analysis;
use crate::games::hit_and_blow::position::Awaited;
use crate::play::Situation;
use crate::ui::theme::Role;

#[derive(Default)]
pub struct Lights {
    proof: Vec<usize>,
    broken: Option<usize>,
    /// A sentence speaks of just these rows.
    pub fades_the_rest: bool,
}

impl Lights {
    /// The rows that the explanation lights, or else those that the analysis does.
    pub fn of(situation: &Situation<SheetView>, form: Option<&InputForm>) -> Self {
        let marks = situation.marks;
        if let Some(deduction) = form.and_then(|form| chosen_deduction(situation, form)) {
            return Self {
                proof: deduction.rows.clone(),
                fades_the_rest: true,
                ..Self::default()
            };
        }
        // The marks outlast their sentence, and the player may have typed another guess since.
        let typed = form.and_then(InputForm::guess);
        let about = marks.explained.or(marks.played.map(|turn| turn.guess));
        let is_current = typed.is_none() || typed == about;
        let mut lights = Self {
            proof: marks.proof.clone(),
            broken: if is_current { marks.broken } else { None },
            fades_the_rest: false,
        };
        let is_any_lit = !lights.proof.is_empty() || lights.broken.is_some();
        lights.fades_the_rest = is_any_lit && !situation.is_analysing;
        if !marks.notes.is_empty() {
            lights.fades_the_rest = true;
        } else if lights.proof.is_empty() {
            let rows = deductions(situation)
                .iter()
                .map(|deduction| &deduction.rows);
            lights.proof = rows.flatten().copied().collect();
        }
        let while_typing = || form.and_then(|form| broken_row(situation, form));
        lights.broken = lights.broken.or_else(while_typing);
        lights
    }

    pub fn role(&self, row: usize) -> Option<Role> {
        if self.broken == Some(row) {
            Some(chips::BROKEN)
        } else {
            self.proof.contains(&row).then_some(chips::PROOF)
        }
    }
}

/// The deductions of the analysis, if it is on.
fn deductions<'a>(situation: &Situation<'a, SheetView>) -> &'a [Deduction] {
    situation.overlay.map_or(&[], Analysis::deductions)
}

/// What the analysis knows of the digit that is chosen on the strip.
pub fn chosen_deduction<'a>(
    situation: &Situation<'a, SheetView>,
    form: &InputForm,
) -> Option<&'a Deduction> {
    let Focus::Notes(chosen) = form.focus else {
        return None;
    };
    let mut all = deductions(situation).iter();
    all.find(|deduction| deduction.digits().any(|digit| digit == chosen.digit))
}

/// While the analysis is on, the first clue that the guess being typed goes against.
pub fn broken_row(situation: &Situation<SheetView>, form: &InputForm) -> Option<usize> {
    let game = situation.position;
    let is_guessing = form.focus == Focus::Entry && game.awaited() == Awaited::Guess;
    if !situation.is_analysing || !is_guessing {
        return None;
    }
    let rules_it_out = |&row: &usize| {
        let turn = game.turn(row);
        turn.is_some_and(|turn| turn.rules_out(&form.entry.slots))
    };
    let mut standing = Evidence::first_standing(game.rows())..game.rows().len();
    standing.find(rules_it_out)
}
