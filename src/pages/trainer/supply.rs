//! Where a course's puzzles come from.

use std::collections::HashSet;

use crate::model::briefs::IdKey;
use crate::model::puzzle::Puzzle;
use crate::model::record::Id;
use crate::play::GameList;
use crate::play::puzzles::AnyPuzzles;
use crate::screen::{Context, Task};
use crate::training::{Course, Mistake, PuzzleSource};

pub struct Supply {
    game_list: GameList,
    pub course: Course,
    /// The game that new puzzles are of.
    maker: &'static dyn AnyPuzzles,
    making: Option<Task<Option<Puzzle>>>,
    /// The puzzles that this course has given and should not give again.
    spent: HashSet<Id>,
    given: u64,
}

impl Supply {
    pub fn new(game_list: GameList, course: Course, maker: &'static dyn AnyPuzzles) -> Self {
        Self {
            game_list,
            course,
            maker,
            making: None,
            spent: HashSet::new(),
            given: 0,
        }
    }

    /// Starts on the next new puzzle. The last attempt must be in the ledger, since it has a say.
    pub fn prepare(&mut self, cx: &mut Context) {
        if self.course.is_of_mistakes() || self.making.is_some() {
            return;
        }
        let ahead = if matches!(self.course.source, PuzzleSource::Seeded(_)) {
            self.given
        } else {
            0
        };
        let maker = self.maker;
        if let Some(order) = self
            .course
            .order(maker.game(), maker.topics(), cx.ledger, ahead)
        {
            let spent = self.spent.clone();
            self.making = Some(cx.run(move |stop| maker.fill(order, &spent, stop)));
        }
    }

    /// Takes the next puzzle. It gives `None` while it is being made, or if no mistake is left.
    pub fn take(&mut self, cx: &mut Context) -> Option<Puzzle> {
        self.prepare(cx);
        let puzzle = match self.course.source {
            PuzzleSource::New | PuzzleSource::Seeded(_) => Task::finish(&mut self.making)??,
            _ => {
                let mut puzzles = self.mistakes(cx).into_iter().filter_map(Mistake::puzzle);
                puzzles.find(|puzzle| self.game_list.print_puzzle(puzzle).is_ok())?
            }
        };
        // A due mistake goes on coming until it is solved.
        if self.course.source != PuzzleSource::DueMistakes {
            self.pass_over(&puzzle);
        }
        self.given += 1;
        Some(puzzle)
    }

    pub fn pass_over(&mut self, puzzle: &Puzzle) {
        self.spent.insert(puzzle.id.clone());
    }

    /// The mistakes that are still to come, in order.
    pub fn mistakes<'a>(&self, cx: &Context<'a>) -> Vec<Mistake<'a>> {
        let mut mistakes = match &self.course.source {
            PuzzleSource::New | PuzzleSource::Seeded(_) => Vec::new(),
            PuzzleSource::DueMistakes => {
                self.game_list
                    .due_mistakes(&self.course, cx.ledger, cx.wall)
            }
            PuzzleSource::MistakesIn(game) => {
                let findings = cx.ledger.findings(game).into_iter();
                findings
                    .flat_map(|it| Mistake::all_in(it, &self.course))
                    .collect()
            }
        };
        let spent: HashSet<_> = self.spent.iter().map(IdKey::of).collect();
        mistakes.retain(|mistake| spent.is_empty() || !spent.contains(&mistake.id()));
        mistakes
    }
}
