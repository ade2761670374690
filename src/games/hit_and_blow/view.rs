//! What the sheet shows: the secrets, each side's guesses, the row being entered, and the strip.

use std::collections::BTreeSet;
use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::code::{Code, Turn};
use super::entry::Entry;
use super::rules::{Awaited, Match, Move};
use super::settings::Mode;
use super::sheet::{MARGIN, Peg, Sheet};
use crate::config::keymap::Action;
use crate::games::rules::Rules;
use crate::games::scene::View;
use crate::model::message::{Message, msg};
use crate::model::record::Outcome;
use crate::screen::SMALLEST_WINDOW;
use crate::ui::canvas::{Canvas, Target, centred, take_bottom, take_left, take_top};
use crate::ui::game_layout::{self, Fact};
use crate::ui::list::{mark_more, scroll_to};
use crate::ui::theme::Role;

/// The marks of a clue appear one by one, this far apart.
const MARKING: Duration = Duration::from_millis(70);

/// What the keys act on.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Entry,
    Strip(u8),
    /// A clue to correct, in reverse.
    Choosing(usize),
    Correcting(usize),
}

/// What the player has in hand in a game that is being played.
#[derive(Clone)]
pub struct Desk {
    pub entry: Entry,
    pub focus: Focus,
    pub crossed: BTreeSet<u8>,
    /// The rows whose clues contradict each other.
    pub conflict: Vec<usize>,
}

/// Something to click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Digit(u8),
    Slot(usize),
    Row(usize),
}

#[derive(Default)]
pub struct SheetView {
    pub desk: Option<Desk>,
    /// In a review, the guess that should have been made.
    better: Option<Code>,
    /// How many rows the player has scrolled back.
    back: usize,
}

/// One player's half of the sheet.
struct Side<'a> {
    is_yours: bool,
    turns: &'a [Turn],
    /// The secret that is being sought, if it may be shown.
    secret: Option<Code>,
}

fn sides(game: &Match) -> Vec<Side<'_>> {
    let yours = Side {
        is_yours: true,
        turns: &game.yours,
        secret: game.outcome().map(|_| game.secret),
    };
    let theirs = Side {
        is_yours: false,
        turns: &game.theirs,
        secret: game.own_secret.or(game.confirmed()),
    };
    match game.settings.mode {
        Mode::Solo => vec![yours],
        Mode::Duel => vec![yours, theirs],
        Mode::Reverse => vec![theirs],
    }
}

fn sheet(game: &Match, room: Size) -> Sheet {
    Sheet::fit(game.space, sides(game).len() as u16, room)
}

fn pegs(code: Code) -> impl Iterator<Item = Peg> {
    code.digits().map(Peg::Digit)
}

impl SheetView {
    pub fn page(&mut self, action: Action) {
        self.back = self
            .back
            .saturating_add_signed(action.motion().map_or(0, |motion| -5 * motion.dy as isize));
    }

    fn draw_entry(desk: &Desk, sheet: Sheet, canvas: &mut Canvas, area: Rect) {
        let slots = desk
            .entry
            .slots
            .iter()
            .map(|slot| slot.map_or(Peg::Blank, Peg::Digit));
        let places = sheet.draw_pegs(
            canvas,
            area,
            slots,
            (desk.focus == Focus::Entry).then(|| desk.entry.cursor()),
        );
        places
            .into_iter()
            .enumerate()
            .for_each(|(slot, place)| canvas.target(place, Target::item(Item::Slot(slot))));
        if !desk.entry.slots.contains(&None) {
            let button = canvas.left(
                sheet.clue_areas(area).1,
                &format!("▶ {}", canvas.say("key-submit")),
                Role::Accent,
            );
            canvas.target(button, Target::Action(Action::Select));
        }
    }

    fn draw_clue_entry(desk: &Desk, sheet: Sheet, canvas: &mut Canvas, row: Rect) {
        let (marks, words) = sheet.clue_areas(row);
        let mut line = Rect {
            x: marks.x,
            width: marks.width + words.width,
            ..words
        };
        let roomy = line.width >= 22;
        for (slot, label) in ["hb-hits", "hb-blows"].into_iter().enumerate() {
            canvas.run(
                &mut line,
                &format!("{}{}", canvas.say(label), if roomy { " " } else { "" }),
                None,
            );
            let value = desk.entry.slots[slot].map_or("_".into(), |value| value.to_string());
            let role = if slot == desk.entry.cursor() {
                Role::Cursor
            } else {
                Role::Tile
            };
            let field = canvas.run(
                &mut line,
                &if roomy { format!(" {value} ") } else { value },
                role,
            );
            canvas.target(field, Target::item(Item::Slot(slot)));
            take_left(&mut line, 1);
        }
        if desk.entry.slots[0].is_some() {
            let button = canvas.left(line, "▶", Role::Accent);
            canvas.target(button, Target::Action(Action::Select));
        }
    }

    fn draw_secret(&self, game: &Match, side: &Side, sheet: Sheet, canvas: &mut Canvas, row: Rect) {
        if let Some(desk) = self
            .desk
            .as_ref()
            .filter(|_| !side.is_yours && game.awaited() == Awaited::OwnSecret)
        {
            return Self::draw_entry(desk, sheet, canvas, row);
        }
        let covered = std::iter::repeat_n(Peg::Covered, game.space.length.into());
        sheet.draw_pegs(
            canvas,
            row,
            side.secret
                .map_or(covered.collect(), |code| pegs(code).collect::<Vec<_>>())
                .into_iter(),
            None,
        );
        if sheet.has_words() {
            let (marks, words) = sheet.clue_areas(row);
            let label = canvas.say(if side.is_yours {
                "hb-the-secret"
            } else {
                "hb-your-secret"
            });
            canvas.left(marks.union(words), &label, Role::Dim);
        }
    }

    /// `marks` is how much of the newest clue has appeared.
    fn draw_row(
        &self,
        game: &Match,
        (side, index): (&Side, usize),
        sheet: Sheet,
        canvas: &mut Canvas,
        row: Rect,
        marks: u8,
    ) {
        let (desk, is_next) = (
            self.desk.as_ref(),
            index == side.turns.len() && game.outcome().is_none(),
        );
        match (side.turns.get(index), game.awaited(), desk) {
            (Some(turn), ..) => {
                sheet.draw_pegs(canvas, row, pegs(turn.guess), None);
                canvas.target(row, Target::item(Item::Row(index)));
                if let Some(desk) = desk.filter(|desk| desk.focus == Focus::Correcting(index)) {
                    return Self::draw_clue_entry(desk, sheet, canvas, row);
                }
                let newest = index + 1 == side.turns.len()
                    && side.is_yours == (game.yours.len() > game.theirs.len());
                let role = match desk {
                    Some(desk) if desk.focus == Focus::Choosing(index) => Some(Role::Cursor),
                    Some(desk) if desk.conflict.contains(&index) => Some(Role::Alert),
                    _ => turn.is_win().then_some(Role::Good),
                };
                if role == Some(Role::Cursor) {
                    let words = sheet.clue_areas(row).1;
                    canvas.left(
                        Rect {
                            x: words.x.saturating_sub(1),
                            ..words
                        },
                        "▶",
                        Role::Accent,
                    );
                }
                sheet.draw_clue(
                    canvas,
                    row,
                    turn.clue,
                    if newest { marks } else { u8::MAX },
                    role,
                );
            }
            (None, Awaited::Guess, Some(desk)) if is_next && side.is_yours => {
                Self::draw_entry(desk, sheet, canvas, row)
            }
            (None, Awaited::ClueFor(guess), _) if is_next => {
                sheet.draw_pegs(canvas, row, pegs(guess), None);
                desk.filter(|desk| desk.focus == Focus::Entry)
                    .into_iter()
                    .for_each(|desk| Self::draw_clue_entry(desk, sheet, canvas, row));
            }
            _ => match self
                .better
                .filter(|_| index == side.turns.len() && std::ptr::eq(side.turns, game.turns()))
            {
                Some(better) => {
                    sheet.draw_pegs(canvas, row, pegs(better), None);
                    canvas.left(
                        sheet.clue_areas(row).1,
                        &canvas.say("hb-was-better"),
                        Role::Good,
                    );
                }
                None => drop(sheet.draw_pegs(
                    canvas,
                    row,
                    std::iter::repeat_n(Peg::Unused, game.space.length.into()),
                    None,
                )),
            },
        }
    }

    fn draw_strip(desk: &Desk, game: &Match, canvas: &mut Canvas, area: Rect) {
        let (symbols, reverse) = (
            u16::from(game.space.symbols),
            game.settings.mode == Mode::Reverse,
        );
        let digits = if reverse {
            0..=game.space.length.min(9)
        } else {
            game.space.digits()
        };
        let pitch = if 4 * symbols <= area.width { 4 } else { 3 };
        let mut line = centred(
            area,
            Size::new(pitch * digits.len() as u16 - (pitch - 3), 1),
        );
        for digit in digits {
            let (place, crossed) = (
                Rect {
                    width: 3,
                    ..take_left(&mut line, pitch)
                },
                desk.crossed.contains(&digit),
            );
            let (text, role) = match (desk.focus == Focus::Strip(digit), crossed) {
                (true, true) => (format!("-{digit}-"), Role::Cursor),
                (true, false) => (format!("[{digit}]"), Role::Cursor),
                (false, true) => (format!("-{digit}-"), Role::Frame),
                (false, false) => (
                    format!(" {digit} "),
                    if reverse {
                        Role::Tile
                    } else {
                        Role::PEGS[usize::from(digit)]
                    },
                ),
            };
            canvas.left(place, &text, role);
            canvas.target(place, Target::item(Item::Digit(digit)));
        }
    }
}

impl View for SheetView {
    type Rules = Match;

    fn size(game: &Match, room: Size) -> Size {
        sheet(game, room).size()
    }

    fn smallest_window(game: &Match) -> Size {
        let width =
            Sheet::narrowest(game.space, sides(game).len() as u16) + game_layout::BESIDE_THE_BOARD;
        Size::new(
            width.clamp(SMALLEST_WINDOW.width, 80),
            SMALLEST_WINDOW.height,
        )
    }

    fn draw(&mut self, game: &Match, canvas: &mut Canvas, area: Rect, elapsed: Option<Duration>) {
        let (sheet, sides) = (sheet(game, area.as_size()), sides(game));
        let mut body = canvas.frame(area, "");
        let top = take_top(&mut body, sheet.pitch.height);
        canvas.rule(take_top(&mut body, 1));
        if let Some(desk) = &self.desk {
            Self::draw_strip(desk, game, canvas, take_bottom(&mut body, 1));
            canvas.rule(take_bottom(&mut body, 1));
        }
        let limit = game.settings.limit().unwrap_or(usize::MAX);
        let used = (game.turns().len()
            + usize::from(game.outcome().is_none() || self.better.is_some()))
        .min(limit.saturating_add(self.better.iter().len()));
        // Small pegs get a blank line between their rows, for as long as all the rows fit.
        let step = if sheet.pitch.height == 1 && 2 * used <= usize::from(body.height) + 1 {
            2
        } else {
            sheet.pitch.height
        };
        let shown = usize::from((body.height + step - sheet.pitch.height) / step);
        self.back = self.back.min(used.saturating_sub(shown));
        let mut first = used.saturating_sub(shown) - self.back;
        if let Some(Desk {
            focus: Focus::Choosing(index) | Focus::Correcting(index),
            ..
        }) = self.desk
        {
            first = scroll_to(first, index, 1, shown, used);
        }
        mark_more(canvas, body, first > 0, first + shown < used);

        let marks = elapsed.map_or(u8::MAX, |elapsed| elapsed.div_duration_f32(MARKING) as u8);
        let indent = (body.width + 1)
            .saturating_sub(MARGIN + sides.len() as u16 * (sheet.side_width() + 1))
            / 2;
        let column = |row: Rect, side: u16| {
            Rect {
                x: row.x + indent + MARGIN + side * (sheet.side_width() + 1),
                width: sheet.side_width(),
                ..row
            }
            .intersection(row)
        };
        for (number, side) in (0..).zip(&sides) {
            self.draw_secret(game, side, sheet, canvas, column(top, number));
            if sides.len() > 1 {
                let name = format!(
                    " {} ",
                    canvas.say(if side.is_yours { "you" } else { "computer" })
                );
                canvas.left(
                    column(Rect { height: 1, ..area }, number),
                    &name,
                    Role::Accent,
                );
            }
        }
        for index in (first..first + shown).take_while(|&index| index < limit.max(used)) {
            let row = Rect {
                height: sheet.pitch.height,
                ..take_top(&mut body, step)
            };
            let margin = centred(
                Rect {
                    x: row.x + indent,
                    width: MARGIN - 1,
                    ..row
                },
                Size::new(MARGIN, 1),
            );
            // The better guess stands in for the one above it, and is no try of its own.
            if self.better.is_none() || index != game.turns().len() {
                canvas.right(
                    margin,
                    &((index + 1) % 100).to_string(),
                    if index + 1 == used {
                        Role::Accent
                    } else {
                        Role::Dim
                    },
                );
            }
            (0..).zip(&sides).for_each(|(number, side)| {
                self.draw_row(
                    game,
                    (side, index),
                    sheet,
                    canvas,
                    column(row, number),
                    marks,
                )
            });
        }
    }

    fn follow(&mut self, game: &Match, made: &Move) -> Duration {
        (self.better, self.back) = (None, 0);
        match (made, game.settings.mode) {
            (Move::Guess(_), Mode::Solo | Mode::Duel) => {
                MARKING * u32::from(game.space.length.min(5) + 1)
            }
            _ => Duration::ZERO,
        }
    }

    fn point_out(&mut self, _: &Move, better: Option<&Move>) {
        self.better = better.and_then(|better| {
            if let &Move::Guess(code) = better {
                Some(code)
            } else {
                None
            }
        });
    }

    fn scroll(&mut self, _: &Match, action: Action) {
        self.page(action);
    }

    fn headline(game: &Match) -> Option<Message> {
        match (game.settings.mode, game.outcome()?) {
            (Mode::Duel, _) => None,
            (_, Outcome::Won) => Some(msg!("hb-found")),
            _ => Some(msg!("hb-out-of-tries")),
        }
    }

    fn facts(game: &Match, _: u64) -> Vec<Fact> {
        let secret = sides(game)[0]
            .secret
            .map(|secret| Fact::new("fact-secret", secret));
        [Fact::new("fact-tries", game.moves())]
            .into_iter()
            .chain(secret)
            .collect()
    }

    fn share(game: &Match) -> Option<Message> {
        let clues: Vec<_> = game
            .yours
            .iter()
            .map(|turn| format!("{}H{}B", turn.clue.hits, turn.clue.blows))
            .collect();
        Some(msg!(
            "hb-share",
            tries = game.moves(),
            clues = clues.join(" ")
        ))
    }
}
