//! What the commands that deal boards have in common.

use clap::{Arg, ArgMatches, Command, value_parser};

use crate::config::Table;
use crate::console::Console;
use crate::console::options::{option, seed_option, setting_options};
use crate::games::minesweeper::engine::{dealer, graded};
use crate::games::minesweeper::grid::Cell;
use crate::games::minesweeper::layout::Layout;
use crate::games::minesweeper::settings::Settings;
use crate::model::message::{Message, msg};
use crate::support::random::{Random, Seed};
use crate::support::stop::Stop;

const MOST_BOARDS: u64 = 1_000_000_000;

/// A command with the options that [`Deck::new`] reads.
pub fn dealing_command(name: &'static str) -> Command {
    Command::new(name)
        .args(setting_options(&Table::new(Settings::default()), |_| true))
        .arg(seed_option())
}

/// An option that says how many boards to deal.
pub fn count_option(name: &'static str, about: &'static str) -> Arg {
    option(name, "N", about).value_parser(value_parser!(u64).range(1..=MOST_BOARDS))
}

/// The boards that the options ask for, by number.
pub struct Deck {
    pub settings: Settings,
    seed: Seed,
}

impl Deck {
    pub fn new(matches: &ArgMatches, console: &Console) -> Result<Self, Message> {
        Ok(Self {
            settings: console.settings(matches)?,
            seed: Seed::given_or_fresh(matches.get_one("seed").copied()),
        })
    }

    pub fn deal(&self, index: u64, start: Cell) -> Result<Layout, Message> {
        let grid = self.settings.grid();
        let mines = self.settings.mines();
        let deal = self.settings.deal;
        let random = &mut Random::nth(self.seed.0, index);
        let logic = self.settings.logic();
        if !logic.is_any() {
            let layout = graded::deal(grid, mines, logic, start, random, &Stop::never());
            return layout.ok_or_else(|| {
                msg!(
                    "ms-cannot-deal-logic",
                    logic = logic.name(),
                    width = grid.width,
                    height = grid.height,
                    mines = mines
                )
            });
        }
        let layout = dealer::deal(grid, mines, deal, start, random, &Stop::never());
        layout.ok_or_else(|| {
            msg!(
                "ms-cannot-deal",
                deal = deal.name(),
                width = grid.width,
                height = grid.height,
                mines = mines
            )
        })
    }
}
