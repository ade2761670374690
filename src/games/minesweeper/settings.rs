//! The `[minesweeper]` table.

use super::engine::dealer::Deal;
use super::engine::solver::Reasoning;
use super::grid::{Grid, SIDES};
use crate::config::names::fold;
use crate::config::schema::{self, Ceiling, Field, Preset, Refusal};
use crate::config::{Given, Table};
use crate::model::message::{Message, msg};

const MOST_MINES: u16 = (*SIDES.end() as u16).pow(2) - 1;

const BEGINNER: Preset<Settings> = Preset {
    name: "beginner",
    apply: |settings| settings.resize(Grid::new(9, 9), 10),
};
pub const INTERMEDIATE: Preset<Settings> = Preset {
    name: "intermediate",
    apply: |settings| settings.resize(Grid::new(16, 16), 40),
};
const EXPERT: Preset<Settings> = Preset {
    name: "expert",
    apply: |settings| settings.resize(Grid::new(30, 16), 99),
};

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    grid: Grid,
    mines: u16,
    pub deal: Deal,
    logic: Reasoning,
    pub question_marks: bool,
}

impl Settings {
    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn mines(&self) -> usize {
        self.mines.into()
    }

    /// What is asked of the board, which is nothing unless it is to need no guess.
    pub fn logic(&self) -> Reasoning {
        match self.deal {
            Deal::NoGuess => self.logic,
            Deal::Opening | Deal::Classic => Reasoning::Any,
        }
    }

    /// Takes the rules of a board that has been dealt elsewhere.
    pub fn set_board(&mut self, grid: Grid, mines: usize, deal: Option<Deal>, logic: Reasoning) {
        self.resize(grid, mines);
        self.deal = deal.unwrap_or(self.deal);
        self.logic = logic;
    }

    pub fn resize(&mut self, grid: Grid, mines: usize) {
        self.grid = grid;
        self.mines = mines.try_into().unwrap_or(MOST_MINES);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            grid: Grid::new(9, 9),
            mines: 10,
            deal: Deal::NoGuess,
            logic: Reasoning::Any,
            question_marks: false,
        }
    }
}

impl schema::Settings for Settings {
    const TABLE: &str = "minesweeper";
    const PRESETS: &[Preset<Self>] = &[BEGINNER, INTERMEDIATE, EXPERT];

    fn fields(&mut self) -> Vec<Field<'_>> {
        let Grid { width, height } = self.grid;
        let one_safe_cell = Ceiling {
            most: self.grid.area() as i64 - 1,
            reason: msg!("ms-most-mines", width = width, height = height),
        };
        vec![
            Field::number("width", &mut self.grid.width, SIDES)
                .aliases(&["columns", "cols"])
                .about("Columns, 2 to 255"),
            Field::number("height", &mut self.grid.height, SIDES)
                .aliases(&["rows"])
                .about("Rows, 2 to 255"),
            Field::number("mines", &mut self.mines, 1..=MOST_MINES)
                .ceiling(Some(one_safe_cell))
                .aliases(&["bombs"])
                .about("Mines, from 1 to one fewer than the cells"),
            Field::choice("deal", &mut self.deal).about("What the first click is promised"),
            Field::choice("logic", &mut self.logic).about("The hardest step of a no-guess board"),
            Field::switch("question_marks", &mut self.question_marks)
                .about("Let a flag turn into a question mark"),
        ]
    }

    fn advice(&self, key: &str, text: &str) -> Option<Message> {
        let text = fold(text);
        let percent = match key {
            "mines" => text.strip_suffix('%')?,
            "density" => text.trim_end_matches('%'),
            _ => return schema::advise_on_size(key, &text, ["width", "height"]),
        };
        let number: f64 = percent.trim_end_matches('_').parse().ok()?;
        let is_fraction = number < 1.0 && !text.ends_with('%');
        let share = if is_fraction { number } else { number / 100.0 };
        let cells = self.grid.area();
        let mines = (share * cells as f64).round() as usize;
        (1..cells).contains(&mines).then(|| {
            msg!(
                "advice-share",
                line = format!("mines = {mines}"),
                cells = cells
            )
        })
    }

    fn without_effect(&self) -> Option<Refusal> {
        (self.logic() != self.logic).then(|| Refusal {
            key: "logic",
            message: msg!(
                "config-dormant",
                key = "logic",
                line = "deal = \"no-guess\""
            ),
        })
    }
}

/// A size that a file gives, held to the same limits as one in the config.
pub fn checked_grid(width: usize, height: usize, mines: usize) -> Result<Grid, Message> {
    let given = |key, number: usize| Given {
        key,
        text: number.to_string(),
    };
    let size = [
        given("width", width),
        given("height", height),
        given("mines", mines),
    ];
    let checked = Table::new(Settings::default()).with_given(&size);
    let table = checked.map_err(|refusal| refusal.message)?;
    Ok(table.get::<Settings>().grid)
}
