//! The cursor, the scrolling, and the flood that spreads from a move.

mod finale;
mod look;
mod panel;
mod tiles;
mod tour;

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use self::finale::Finale;
use self::look::Painter;
use self::tiles::{Extent, Tiles};
use self::tour::Tour;
use super::coach::MinesweeperCoach;
use super::grid::{Cell, Grid, Point};
use super::moves::{Click, Move};
use super::position::{Cover, Minefield};
use crate::config::keymap::{Action, Motion, Reach};
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Status};
use crate::play::{Cue, Intent, MoveLabel, Situation, View};
use crate::screen::{Input, MouseButton};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{ARROWS, Control, JUMPS, STRIDES};
use crate::ui::format::percent;
use crate::ui::game_layout::{Fact, GameLayout};
use crate::ui::target::{Pointed, Press};

/// How many cells stay in view beyond the cursor.
const SCROLL_MARGIN: usize = 2;
const STRIDE: u8 = 5;
/// How many cells a flood spreads in a second.
const SPREAD: f32 = 60.0;
const LONGEST_SPREAD: Duration = Duration::from_millis(450);

pub struct MinefieldView {
    /// The last input was a right click that did nothing, which may be the first half of a chord.
    was_idle_right_click: bool,
    grid: Grid,
    has_cursor: bool,
    /// The cursor in play, and otherwise the move that is shown.
    focus: Option<Point>,
    /// The cell that is kept in view in place of the focus, from when a step of a proof is shown until
    /// that moves.
    glance: Option<Cell>,
    /// The cell last chosen with the pointer. The board does not scroll while the cursor is on it.
    clicked: Option<Point>,
    /// The cell under the pointer, if the mouse was used after the keys.
    pointed: Option<Point>,
    /// The size of what was last in view, which is how far a jump goes.
    page: Extent,
    flood: Flood,
    tour: Tour,
}

/// What the last move opened.
struct Flood {
    origin: Cell,
    /// The cells that were opened, in order.
    cells: Vec<Cell>,
}

impl MinefieldView {
    fn cursor_cell(&self) -> Cell {
        let focus = self.focus.and_then(|point| self.grid.cell(point));
        focus.unwrap_or(self.grid.centre())
    }

    fn steer(&mut self, motion: Motion) {
        self.glance = None;
        let from = self.focus.unwrap_or_default();
        let stride = match motion.reach {
            Reach::Step => Extent::square(1),
            Reach::Stride => Extent::square(STRIDE),
            Reach::Jump => self.page,
        };
        let x = i32::from(from.x) + motion.dx * i32::from(stride.columns);
        let y = i32::from(from.y) + motion.dy * i32::from(stride.rows);
        self.focus = Some(self.grid.point(self.grid.clamp(x, y)));
    }

    fn go_to_pointer(&mut self, point: Point) {
        self.focus = Some(point);
        self.clicked = Some(point);
        self.glance = None;
    }

    fn go_to_unsolved(&mut self, action: Action, field: &Minefield) -> Intent<Move> {
        let from = self.cursor_cell();
        let reached = match action {
            Action::Previous => self.tour.back(from, field),
            _ => self.tour.onward(from, field),
        };
        let Some(cell) = reached else {
            return Intent::Refuse(msg!("ms-nothing-unsolved"));
        };
        self.focus = Some(self.grid.point(cell));
        self.glance = None;
        Intent::Steer
    }

    /// Opening a number is a chord, and the first open must wait for the deal.
    fn click_at_cursor(&self, click: Click, field: &Minefield) -> Intent<Move> {
        let cell = self.cursor_cell();
        let click = match (click, field.cover[cell]) {
            (Click::Open, Cover::Open) => Click::Chord,
            _ => click,
        };
        let at = self.grid.point(cell);
        let made = Move { click, at };
        if click == Click::Open && !field.is_dealt() && field.targets(made).is_ok() {
            Intent::Hold(made)
        } else {
            Intent::Play(made)
        }
    }

    /// Scrolls as little as brings the focus into view, and returns the top left cell.
    fn keep_focus_in_view(&mut self, tiles: &Tiles, situation: &Situation<Self>) -> Point {
        let focus = self.grid.point(self.glance.unwrap_or(self.cursor_cell()));
        self.page = tiles.page();
        let centred = Point {
            x: focus.x.saturating_sub(self.page.columns / 2),
            y: focus.y.saturating_sub(self.page.rows / 2),
        };
        self.clicked.take_if(|clicked| *clicked != focus);
        let stays_put = self.clicked.is_some() || situation.position.status().is_over();
        let margin = if stays_put { 0 } else { SCROLL_MARGIN };
        let before = situation.viewport.get().map_or(centred, |corner| {
            self.grid
                .point(self.grid.clamp(corner.x.into(), corner.y.into()))
        });
        let corner = tiles.scroll(before, focus, margin);
        situation
            .viewport
            .set(Some((corner.x.into(), corner.y.into()).into()));
        corner
    }

    fn distance_from_move(&self, cell: Cell) -> f32 {
        (self.grid.distance_squared(cell, self.flood.origin) as f32).sqrt()
    }
}

/// The hidden cells that the buttons being held would open.
fn sunk_cells(field: &Minefield, pointed: Option<&Pointed>) -> Vec<Cell> {
    let pressed = pointed.and_then(|pointed| pointed.press.zip(pointed.item()));
    let Some((press, point)) = pressed else {
        return Vec::new();
    };
    let cell = field.grid.nearest(point);
    let mut cells = vec![cell];
    if press == Press::Chord || field.cover[cell] == Cover::Open {
        cells.extend(field.grid.neighbours(cell));
    }
    cells.retain(|&cell| field.cover[cell] == Cover::Hidden);
    cells
}

impl View for MinefieldView {
    type Coach = MinesweeperCoach;

    fn new(field: &Minefield) -> Self {
        let grid = field.grid;
        Self {
            was_idle_right_click: false,
            grid,
            has_cursor: false,
            focus: None,
            glance: None,
            clicked: None,
            pointed: None,
            page: Extent {
                columns: grid.width,
                rows: grid.height,
            },
            flood: Flood {
                origin: grid.centre(),
                cells: Vec::new(),
            },
            tour: Tour::default(),
        }
    }

    fn size(field: &Minefield, room: Size) -> Size {
        Tiles::fit(field.grid, room).whole_size()
    }

    fn draw(
        &mut self,
        situation: &Situation<Self>,
        canvas: &mut Canvas,
        area: Rect,
        elapsed: Option<Duration>,
    ) {
        let tiles = Tiles::fit(self.grid, area.as_size());
        let corner = self.keep_focus_in_view(&tiles, situation);
        let radius = elapsed.map_or(f32::INFINITY, |time| 1.0 + SPREAD * time.as_secs_f32());
        let sunk = sunk_cells(situation.position, canvas.pointed.as_ref());
        self.pointed = canvas.pointed.as_ref().and_then(Pointed::item);
        let status = situation.position.status();
        let elapsed_since_the_end = if status.is_over() { elapsed } else { None };
        let finale = elapsed_since_the_end.map(|elapsed| Finale {
            elapsed,
            is_won: matches!(status, Status::Won(_)),
            origin: self.grid.point(self.flood.origin),
            corner,
            page: self.page,
        });
        let painter = Painter {
            finale,
            is_revealed: situation.is_revealed,
            sunk: &sunk,
            field: situation.position,
            marks: situation.marks,
            overlay: situation.overlay,
            cursor: self.focus,
            newly_opened: &self.flood.cells,
            are_tiles_small: tiles.are_small(),
        };
        tiles.draw(canvas, area.as_position(), corner, |point| {
            let cell = self.grid.nearest(point);
            let is_reached = radius.is_infinite() || self.distance_from_move(cell) < radius;
            painter.look(cell, is_reached)
        });
    }

    fn draw_panel(
        &self,
        situation: &Situation<Self>,
        canvas: &mut Canvas,
        layout: &mut GameLayout,
    ) {
        if situation.marks.counts_mines {
            let mines_left = situation.position.mines_left();
            layout.facts(canvas, [Fact::new("fact-mines", mines_left)]);
        }
        if let Some(overlay) = situation.overlay {
            let about = if overlay.is_exact { "" } else { "~" };
            let figure = |chance| format!("{about}{}", percent(chance));
            let here = overlay.chances[self.cursor_cell()].map_or("-".into(), figure);
            let elsewhere = overlay.elsewhere.map(figure);
            layout.facts(canvas, [Fact::new("fact-here", here)]);
            layout.facts(
                canvas,
                elsewhere.map(|chance| Fact::new("fact-elsewhere", chance)),
            );
        }
        if let Some(progress) = &situation.marks.progress {
            panel::draw_progress(progress, canvas, layout);
        }
    }

    fn label(before: &Minefield, made: &Move) -> Option<MoveLabel> {
        let text = match made.click {
            Click::Flag => return None,
            Click::Open if before.clicks() == 0 => msg!("ms-label-first"),
            Click::Open => msg!("ms-label-open"),
            Click::Chord => msg!("ms-label-chord"),
        };
        let number = before.moves_counted() + 1;
        Some(MoveLabel { number, text })
    }

    fn cursor(&self) -> Option<Move> {
        self.focus.map(Move::open)
    }

    fn under_cursor(&self, field: &Minefield) -> Option<[Message; 2]> {
        let (point, cell) = (self.focus?, self.cursor_cell());
        let content = match field.cover[cell] {
            Cover::Hidden => msg!("ms-under-hidden"),
            Cover::Flag => msg!("ms-under-flag"),
            Cover::Open | Cover::Blast => {
                msg!("ms-under-number", number = field.layout.number(cell))
            }
        };
        Some([
            msg!(
                "ms-under-cell",
                column = u16::from(point.x) + 1,
                row = u16::from(point.y) + 1
            ),
            content,
        ])
    }

    fn controls(&self, _: &Minefield) -> Vec<Control> {
        vec![
            Control::main(ARROWS, "key-move"),
            Control::main(&[Action::Select], "key-open"),
            Control::main(&[Action::Flag], "key-flag"),
            Control::main(&[Action::Hint], "key-hint"),
            Control::main(&[Action::Explain], "key-explain"),
            Control::main(&[Action::Analysis], "key-odds"),
            Control::extra(&[Action::Next], "key-unsolved"),
            Control::extra(&[Action::Previous], "key-unsolved-before"),
            Control::extra(STRIDES, "key-stride"),
            Control::extra(JUMPS, "key-jump"),
        ]
    }

    fn interpret(&mut self, input: &Input, situation: &Situation<Self>) -> Intent<Move> {
        let field = situation.position;
        if let Some(point) = self.pointed.take()
            && matches!(input, Input::Action(Action::Flag | Action::Explain))
        {
            self.go_to_pointer(point);
        }
        let was_idle_right_click = std::mem::take(&mut self.was_idle_right_click);
        let intent = match input {
            Input::Click(item, button) if let Some(point) = item.get() => {
                self.go_to_pointer(point);
                match button {
                    MouseButton::Left => self.click_at_cursor(Click::Open, field),
                    MouseButton::Middle if was_idle_right_click => {
                        Intent::SecondHalf(self.click_at_cursor(Click::Chord, field).into())
                    }
                    MouseButton::Middle => self.click_at_cursor(Click::Chord, field),
                    MouseButton::Right if field.cover[self.cursor_cell()] == Cover::Open => {
                        self.was_idle_right_click = true;
                        Intent::Idle
                    }
                    MouseButton::Right => self.click_at_cursor(Click::Flag, field),
                }
            }
            Input::Action(Action::Select) => self.click_at_cursor(Click::Open, field),
            Input::Action(Action::Flag) if field.cover[self.cursor_cell()] == Cover::Open => {
                let flags = field.forced_flags(self.cursor_cell());
                flags.map_or_else(Intent::Waste, Intent::PlayEach)
            }
            Input::Action(Action::Flag) => self.click_at_cursor(Click::Flag, field),
            Input::Action(action @ (Action::Next | Action::Previous)) => {
                self.go_to_unsolved(*action, field)
            }
            Input::Action(action) if let Some(motion) = action.motion() => {
                self.steer(motion);
                Intent::Steer
            }
            _ => Intent::Pass,
        };
        match intent {
            // The prompt gives the odds of the cell under the cursor.
            Intent::Steer if situation.is_analysing => Intent::Dismiss,
            _ => intent,
        }
    }

    fn prompt(&self, situation: &Situation<Self>, _: &Ui) -> Option<Sentence> {
        let overlay = situation.overlay?;
        let chance = overlay.chances[self.cursor_cell()].map(percent);
        Some(Tone::Quiet.says(match chance {
            Some(chance) if overlay.is_exact => msg!("ms-odds-here", chance = chance),
            Some(chance) => msg!("ms-odds-about", chance = chance),
            None if overlay.is_exact => msg!("ms-odds-key"),
            None => msg!("ms-estimate"),
        }))
    }

    fn follow(&mut self, field: &Minefield, made: &Move) -> Duration {
        self.glance = None;
        // The cursor may have gone on while the first click waited for the deal.
        if !self.has_cursor {
            self.focus = Some(made.at);
        }
        let mut cells = field.opened_by_last_move().to_vec();
        cells.sort();
        let clicked = self.grid.nearest(made.at);
        // A chord sets off a mine beside the number that was clicked.
        let mut near = self.grid.around(clicked).into_iter();
        let blast = near.find(|&cell| field.cover[cell] == Cover::Blast);
        let origin = blast.unwrap_or(clicked);
        self.flood = Flood { origin, cells };
        let distances = self.flood.cells.iter();
        let distances = distances.map(|&cell| self.distance_from_move(cell));
        let reach = distances.fold(0.0, f32::max);
        if field.status().is_over() {
            finale::LENGTH
        } else if reach < 2.0 {
            Duration::ZERO
        } else {
            Duration::from_secs_f32(reach / SPREAD).min(LONGEST_SPREAD)
        }
    }

    fn aim(&mut self, field: &Minefield, cue: Cue<Self>) {
        match cue {
            Cue::TakeCursor { .. } => {
                let home = field.start_cell().unwrap_or(self.cursor_cell());
                self.focus = Some(self.grid.point(home));
                self.has_cursor = true;
            }
            Cue::Pointer(x, y) => {
                self.focus = Some(self.grid.point(self.grid.nearest(Point { x, y })))
            }
            Cue::Rewound => self.glance = None,
            Cue::NextMove(next) => self.focus = Some(next.at),
            Cue::Explanation(marks) => {
                let subject = marks.subject.map(|cell| self.grid.point(cell));
                self.focus = subject.or(self.focus);
                self.glance = marks.glance;
            }
            Cue::Scroll(action) => {
                if let Some(motion) = action.motion() {
                    self.steer(motion);
                }
            }
        }
    }
}
