//! The lower part of the sheet, where the coach shows splits or facts.

use ratatui::layout::{Margin, Rect};

use super::form::InputForm;
use super::lights::chosen_deduction;
use super::{SheetView, chart};
use crate::games::hit_and_blow::deduction::Deduction;
use crate::games::hit_and_blow::engine::claim::Claim;
use crate::games::hit_and_blow::marks::{Analysis, Marks};
use crate::games::hit_and_blow::settings::{Mode, Settings};
use crate::games::hit_and_blow::{chips, roles};
use crate::model::message::msg;
use crate::play::Situation;
use crate::ui::canvas::{Canvas, take_left, take_right, take_top, width};
use crate::ui::theme::Role;

/// The width for the word before a fact's digits.
const LABEL: u16 = 7;

pub enum CoachPane<'a> {
    Splits(&'a Marks),
    Facts {
        all: &'a [Deduction],
        /// The one that the sentence is about.
        current: Option<&'a Deduction>,
    },
    /// There is no fact, for the reason that this text gives.
    Empty(&'static str),
}

impl<'a> CoachPane<'a> {
    pub fn of(situation: &Situation<'a, SheetView>, form: Option<&InputForm>) -> Option<Self> {
        let marks = situation.marks;
        if let Some(current) = marks.deductions.last() {
            return Some(Self::Facts {
                all: &marks.deductions,
                current: Some(current)
                    .filter(|it| marks.answer.is_none() && it.rows == marks.proof),
            });
        }
        let current = form.and_then(|form| chosen_deduction(situation, form));
        // A review's splits come unasked, so they give way to an analysis that was asked for.
        let gives_way = current.is_some() || (marks.played.is_some() && situation.is_analysing);
        let has_splits = marks.own_splits.is_some() || marks.advised_splits.is_some();
        if has_splits && !gives_way {
            return Some(Self::Splits(marks));
        }
        let Analysis::Full { survey, deductions } = situation.overlay? else {
            return None;
        };
        Some(match deductions.as_deref() {
            None if survey.count == 0 => return None,
            None => Self::Empty("hb-facts-past-limit"),
            Some([]) => Self::Empty("hb-facts-none"),
            Some(all) => Self::Facts { all, current },
        })
    }

    /// The lines that it would like, with its rule.
    pub fn height(&self) -> u16 {
        1 + match self {
            Self::Splits(marks) => chart::height(marks),
            Self::Facts { all, .. } => all.len() as u16,
            Self::Empty(_) => 1,
        }
    }

    pub fn draw(&self, settings: &Settings, canvas: &mut Canvas, mut area: Rect) {
        let length = settings.space.length;
        let rule = take_top(&mut area, 1);
        canvas.rule(rule);
        let title = match self {
            Self::Splits(_) if settings.mode == Mode::Numeron => "hb-splits-title-numeron",
            Self::Splits(_) => "hb-splits-title",
            Self::Facts { .. } | Self::Empty(_) => "hb-facts-title",
        };
        canvas.centre(rule, &format!(" {} ", canvas.say(title)), Role::Dim);
        match *self {
            Self::Splits(marks) => chart::draw(marks, settings.mode, canvas, area),
            Self::Facts { all, current } => draw_facts(all, current, length, canvas, area),
            Self::Empty(reason) => drop(canvas.centre(area, &canvas.say(reason), Role::Dim)),
        }
    }
}

/// Draws as many facts as fit: the first ones, or those up to the current one.
fn draw_facts(
    all: &[Deduction],
    current: Option<&Deduction>,
    length: u8,
    canvas: &mut Canvas,
    mut area: Rect,
) {
    let room = usize::from(area.height);
    let position = all.iter().position(|other| Some(other) == current);
    let first = position.map_or(0, |index| (index + 1).saturating_sub(room));
    let is_cut = position.is_none() && all.len() > room;
    let shown = room.saturating_sub(is_cut.into());
    for deduction in all.iter().skip(first).take(shown) {
        let line = take_top(&mut area, 1);
        let is_current = Some(deduction) == current;
        if is_current {
            canvas.left(line, "▶", Role::Accent);
        }
        canvas.is_faded = current.is_some() && !is_current;
        draw_fact(deduction, length, canvas, line.inner(Margin::new(2, 0)));
        canvas.is_faded = false;
    }
    if is_cut {
        let more = canvas.say(msg!("hb-more", count = all.len() - shown));
        canvas.left(area.inner(Margin::new(2, 0)), &more, Role::Dim);
    }
}

/// What is claimed and of which digits at the left, and the rows that prove it at the right.
fn draw_fact(deduction: &Deduction, length: u8, canvas: &mut Canvas, mut line: Rect) {
    for &row in deduction.rows.iter().rev() {
        let face = chips::row_face(row);
        canvas.left(take_right(&mut line, width(&face)), &face, chips::PROOF);
        take_right(&mut line, 1);
    }
    let label = match deduction.claims[0] {
        Claim::Out(_) => "hb-label-out",
        Claim::In(_) => "hb-label-in",
        Claim::At { .. } | Claim::NotAt { .. } => "hb-label-at",
    };
    canvas.left(take_left(&mut line, LABEL), &canvas.say(label), Role::Page);
    for slot in slots(deduction, length) {
        match slot {
            Some(digit) => canvas.run(&mut line, &digit.to_string(), roles::peg(digit)),
            None => canvas.run(&mut line, "_", Role::Dim),
        };
        take_left(&mut line, 1);
    }
}

/// The digits of a deduction. Those whose places are known stand there, among blanks.
fn slots(deduction: &Deduction, length: u8) -> Vec<Option<u8>> {
    if deduction.claims[0].place().is_none() {
        return deduction.digits().map(Some).collect();
    }
    let digit_at = |place| {
        let mut claims = deduction.claims.iter();
        let claim = claims.find(|claim| claim.place() == Some(place))?;
        Some(claim.digit())
    };
    (0..length).map(digit_at).collect()
}
