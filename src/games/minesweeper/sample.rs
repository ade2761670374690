//! The picture of a game for the menu.

use super::engine::Known;
use super::engine::dealer::{self, Deal};
use super::grid::Grid;
use super::moves::Move;
use super::position::Minefield;
use super::settings::Settings;
use super::setup::Setup;
use crate::model::message::{Message, msg};
use crate::model::position::Position;
use crate::support::random::Random;
use crate::support::stop::Stop;

const LARGEST: Grid = Grid::new(14, 11);
const FLAGS: usize = 6;

/// A board of the same density, cut down to what a picture can show, with its first cell open.
pub fn sample(settings: &mut Settings) -> Result<(Setup, Vec<Move>), Message> {
    let full = settings.grid();
    let grid = Grid {
        width: full.width.min(LARGEST.width),
        height: full.height.min(LARGEST.height),
    };
    let mines = (settings.mines() * grid.area() / full.area()).max(1);
    settings.resize(grid, mines);
    let random = &mut Random::new(3);
    let start = grid.centre();
    let dealt = dealer::deal_or_weaker(grid, mines, Deal::Opening, start, random, &Stop::never());
    let layout = dealt.ok_or(msg!("record-setup"))?.layout;
    let setup = Setup::of_board(&layout);

    let open = Move::open(grid.point(start));
    let mut field = Minefield::new(layout, mines, None);
    field.play(&open)?;
    let mut logic = field.seen().logic;
    logic.deduce();
    let proved_mines = grid
        .cells()
        .filter(|&cell| logic.known(cell) == Known::Mine);
    let flags = proved_mines.map(|cell| Move::flag(grid.point(cell)));
    Ok((setup, flags.take(FLAGS).chain([open]).collect()))
}
