//! A board and its pace for a friend: as squares, in a challenge, and as a bar to race.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::engine::dealer::Deal;
use super::engine::solver::Reasoning;
use super::grid::Point;
use super::layout::Layout;
use super::moves::Click;
use super::position::Minefield;
use super::settings::{Settings, checked_grid};
use super::setup::Setup;
use crate::model::challenge::Challenger;
use crate::model::line::TimedLine;
use crate::model::position::{Position, Status};
use crate::model::square::Square;
use crate::play::Shared;
use crate::ui::canvas::Canvas;
use crate::ui::format;
use crate::ui::game_layout::{Fact, GameLayout};
use crate::ui::theme::Role;

const TAG: u8 = b'm';
/// Each square of the picture stands for this share of the board.
const PERCENT_IN_A_SQUARE: usize = 5;
const SQUARES_IN_A_ROW: usize = 10;
/// A pace has the percent that was cleared at the start, and after each of so many equal spans of time.
const SPANS: u64 = 8;

/// The board of a challenge. The order of these fields, and of the cases of their enums, is released.
#[derive(Serialize, Deserialize)]
struct PackedBoard {
    tag: u8,
    width: u8,
    height: u8,
    deal: Option<Deal>,
    logic: Reasoning,
    start: Option<(u8, u8)>,
    /// A bit for each cell, row by row, from the lowest bit of each byte up.
    mines: Vec<u8>,
}

pub fn share(setup: &Setup, game: &TimedLine<Minefield>) -> Shared {
    let mut field = game.line.start.clone();
    // When each move was made, and what was cleared after it.
    let mut progress = vec![(0, 0)];
    let mut ms = 0;
    for (made, pause_ms) in game.line.moves.iter().zip(&game.pauses_ms) {
        let _ = field.play(made);
        ms += pause_ms;
        progress.push((ms, field.percent_cleared()));
    }
    let cleared_at = |time| progress[progress.partition_point(|&(ms, _)| ms <= time) - 1].1 as u8;
    let first_click = game
        .line
        .moves
        .iter()
        .find(|made| made.click == Click::Open);
    Shared {
        picture: picture(&progress, field.status() == Status::Lost),
        puzzle: first_click.and_then(|first| pack(setup, &field.layout, first.at)),
        pace: (0..=SPANS)
            .map(|span| cleared_at(ms * span / SPANS))
            .collect(),
    }
}

/// A square is green if its part of the board took no longer than the average, yellow if it took up to
/// twice that, and else orange. It does not say where on the board that part was.
fn picture(progress: &[(u64, usize)], has_exploded: bool) -> Vec<Vec<Square>> {
    let time_to = |percent| {
        progress
            .iter()
            .find(|&&(_, cleared)| cleared >= percent)
            .map(|&(ms, _)| ms)
    };
    let times = (0..=100)
        .step_by(PERCENT_IN_A_SQUARE)
        .map_while(time_to)
        .collect_vec();
    let average = times[times.len() - 1] / (times.len() as u64 - 1).max(1);
    let square = |(start, end): (&u64, &u64)| match end - start {
        ms if ms <= average => Square::Green,
        ms if ms <= 2 * average => Square::Yellow,
        _ => Square::Orange,
    };
    let mut squares = times.iter().tuple_windows().map(square).collect_vec();
    squares.extend(has_exploded.then_some(Square::Red));
    squares.resize(100 / PERCENT_IN_A_SQUARE, Square::Black);
    squares.chunks(SQUARES_IN_A_ROW).map(Vec::from).collect()
}

fn pack(setup: &Setup, layout: &Layout, first_click: Point) -> Option<Vec<u8>> {
    let grid = layout.grid;
    let mut mines = vec![0; grid.area().div_ceil(8)];
    for (index, cell) in grid.cells().enumerate() {
        mines[index / 8] |= u8::from(layout.is_mine(cell)) << (index % 8);
    }
    let start =
        (!layout.is_mine(grid.nearest(first_click))).then_some((first_click.x, first_click.y));
    postcard::to_allocvec(&PackedBoard {
        tag: TAG,
        width: grid.width,
        height: grid.height,
        deal: setup.deal,
        logic: setup.logic,
        start,
        mines,
    })
    .ok()
}

pub fn unpack(puzzle: &[u8]) -> Option<(Settings, Setup)> {
    let board: PackedBoard = postcard::from_bytes(puzzle)
        .ok()
        .filter(|board: &PackedBoard| board.tag == TAG)?;
    let count = board
        .mines
        .iter()
        .map(|byte| byte.count_ones() as usize)
        .sum();
    let grid = checked_grid(board.width.into(), board.height.into(), count).ok()?;
    if board.mines.len() != grid.area().div_ceil(8) {
        return None;
    }
    let mined = grid
        .cells()
        .enumerate()
        .filter(|(index, _)| board.mines[index / 8] >> (index % 8) & 1 == 1);
    let layout = Layout::new(grid, mined.map(|(_, cell)| cell));
    let start = board.start.map(|(x, y)| Point { x, y });
    if start.is_some_and(|start| grid.cell(start).is_none_or(|cell| layout.is_mine(cell))) {
        return None;
    }
    let mut settings = Settings::default();
    settings.set_board(grid, count, board.deal, board.logic);
    Some((
        settings,
        Setup {
            start,
            deal: board.deal,
            logic: board.logic,
            ..Setup::of_board(&layout)
        },
    ))
}

/// The percent that a challenger had cleared at this time.
fn percent_at(challenger: &Challenger, ms: u64) -> usize {
    let whole = u64::from(challenger.ms).max(1);
    let place = ms.min(whole) * SPANS;
    let sample = |index: u64| {
        challenger
            .pace
            .get(index.min(SPANS) as usize)
            .map_or(0, |&it| u64::from(it.min(100)))
    };
    let (span, into) = (place / whole, place % whole);
    ((sample(span) * (whole - into) + sample(span + 1) * into) / whole) as usize
}

/// Draws the challenger's bar as it was when their clock showed `ms`.
pub fn draw_challenger(
    challenger: &Challenger,
    ms: u64,
    canvas: &mut Canvas,
    layout: &mut GameLayout,
) {
    let percent = percent_at(challenger, ms);
    let figure = match challenger.won {
        _ if ms < challenger.ms.into() => format!("{percent}%"),
        true => format!("✓ {}", format::clock(challenger.ms.into())),
        false => format!("✗ {percent}%"),
    };
    layout.facts(canvas, [Fact::new(challenger.label(), figure)]);
    layout.bar(canvas, percent, Role::Warn);
}
