//! A proof as the player is taken through it, with the marks of each step.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::legend::Legend;
use super::pencil;
use super::wording::{Wording, known_mines, shared_cells};
use crate::games::minesweeper::engine::proof::supposition::Supposition;
use crate::games::minesweeper::engine::proof::{Proof, ProofStep};
use crate::games::minesweeper::grid::{Cell, Grid};
use crate::games::minesweeper::marks::{Mark, Marks, ProofProgress};
use crate::model::explanation::{Explained, Explanation, Sentence, Tone};
use crate::model::message::{Message, msg};

pub struct Walk {
    grid: Grid,
    /// The cell that is proved.
    pub cell: Cell,
    /// Without those that only confirm the player's flags, but always with the last.
    steps: Vec<ProofStep>,
    /// The flags on the cells that the whole proof settles.
    flags: BTreeSet<Cell>,
}

impl Walk {
    pub fn new(proof: Proof, grid: Grid, is_flagged: &dyn Fn(Cell) -> bool) -> Arc<Self> {
        let Proof { cell, mut steps } = proof;
        let proved = steps.iter().flat_map(ProofStep::proved);
        let flags = proved.filter(|&cell| is_flagged(cell)).collect();
        steps.retain(|step| step.mines.contains(&cell) || !step.is_old_news(is_flagged));
        Arc::new(Self {
            grid,
            cell,
            steps,
            flags,
        })
    }

    pub fn last_index(&self) -> usize {
        self.steps.len().saturating_sub(1)
    }

    /// The step that there is most to learn from: the last of the hardest.
    pub fn key_index(&self) -> usize {
        let level = |&index: &usize| self.steps[index].pattern.level();
        (0..self.steps.len()).max_by_key(level).unwrap_or(0)
    }

    pub fn counts_mines(&self) -> bool {
        self.steps.iter().any(|step| step.tally.is_some())
    }

    pub fn proves_a_mine(&self) -> bool {
        self.steps[self.last_index()].mines.contains(&self.cell)
    }

    pub fn refutes_a_flag(&self) -> bool {
        self.flags.contains(&self.cell) && !self.proves_a_mine()
    }

    /// The mark of the cell that is proved.
    pub fn conclusion(&self) -> Mark {
        if self.proves_a_mine() {
            Mark::Mine
        } else {
            self.by_flag(self.cell, Mark::WrongFlag, Mark::Safe)
        }
    }

    /// `subject` is where the cursor stays meanwhile.
    pub fn marks(&self, index: usize, subject: Cell) -> Marks {
        let step = &self.steps[index];
        let mut marks = Marks::about(subject);
        marks.dims_the_rest = true;
        marks.progress = Some(ProofProgress {
            patterns: self.steps.iter().map(|step| step.pattern).collect(),
            current: index,
        });
        marks.put_numbers(&step.numbers);
        for number in &step.numbers {
            marks.put(Mark::KnownSafe, &number.known_safe);
        }
        for mine in known_mines(step) {
            marks.put(
                self.by_flag(mine, Mark::RightFlag, Mark::KnownMine),
                &[mine],
            );
        }
        marks.put(Mark::Area, &shared_cells(step));
        marks.put(Mark::Mine, &step.mines);
        for &safe in &step.safe {
            marks.put(self.by_flag(safe, Mark::WrongFlag, Mark::Safe), &[safe]);
        }
        marks
    }

    fn by_flag(&self, cell: Cell, flagged: Mark, unflagged: Mark) -> Mark {
        if self.flags.contains(&cell) {
            flagged
        } else {
            unflagged
        }
    }

    pub fn text(&self, index: usize) -> Message {
        let legend = &Legend {
            grid: self.grid,
            marks: &self.marks(index, self.cell),
        };
        let step = &self.steps[index];
        Wording { step, legend }.in_full()
    }

    /// A clause on the key step, whose marks the legend must have.
    pub fn summary(&self, legend: &Legend) -> Message {
        let step = &self.steps[self.key_index()];
        let clause = Wording { step, legend }.in_brief();
        if self.key_index() == self.last_index() {
            clause
        } else {
            msg!("ms-brief-and-on", clause = clause)
        }
    }

    /// Each step's index, for as many stages as it takes. A chain is played out before it is summed up.
    fn stages(&self) -> impl Iterator<Item = (usize, Option<usize>)> {
        self.steps.iter().enumerate().flat_map(|(index, step)| {
            let pencilled = Supposition::of(step).map_or(0, |it| pencil::stage_count(&it));
            (0..pencilled)
                .map(Some)
                .chain([None])
                .map(move |pencil| (index, pencil))
        })
    }

    /// A stage of the walk, unless there is only one, which has been shown already.
    pub fn stage(self: &Arc<Self>, number: usize, subject: Cell) -> Option<Explained<Marks>> {
        self.stages().nth(1)?;
        let (index, pencil) = self.stages().nth(number)?;
        let walk = self.clone();
        Some(Arc::new(Stage {
            walk,
            index,
            pencil,
            subject,
        }))
    }
}

/// One step of a walk, or one part of playing a chain out.
struct Stage {
    walk: Arc<Walk>,
    index: usize,
    pencil: Option<usize>,
    subject: Cell,
}

impl Stage {
    fn in_pencil(&self) -> Option<(Message, Marks)> {
        let chain = &self.walk.steps[self.index];
        let mut marks = Marks::about(self.subject);
        marks.dims_the_rest = true;
        marks.progress = self.walk.marks(self.index, self.subject).progress;
        let said = pencil::stage(
            chain,
            &Supposition::of(chain)?,
            self.pencil?,
            self.walk.grid,
            &mut marks,
        );
        Some((said, marks))
    }
}

impl Explanation<Marks> for Stage {
    fn sentence(&self) -> Sentence {
        Tone::Plain.says(
            self.in_pencil()
                .map_or_else(|| self.walk.text(self.index), |(said, _)| said),
        )
    }

    fn marks(&self) -> Marks {
        let mut marks = self.walk.marks(self.index, self.subject);
        marks.glance = self.walk.steps[self.index].proved().next();
        self.in_pencil().map_or(marks, |(_, pencilled)| pencilled)
    }
}
