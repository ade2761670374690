//! Rush: puzzles against the clock until the time or the lives run out, and then the result.

mod panel;
mod result;
mod run;

use std::time::Instant;

use ratatui::layout::Rect;

use self::result::RushResult;
use self::run::RunInPlay;
use crate::model::medal::MedalStanding;
use crate::model::message::Message;
use crate::model::run::{MIXED, Run};
use crate::play::GameList;
use crate::play::puzzles::Ladder;
use crate::screen::{Context, Heading, Input, Screen};
use crate::store::{Player, RushScores};
use crate::training::{Course, PuzzleSource};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;

pub struct RushPage {
    game_list: GameList,
    course: Course,
    stage: Stage,
}

enum Stage {
    Playing(Box<RunInPlay>),
    Over(Box<RushResult>),
}

/// What the player had before a run, which its panel and its result compare it with.
#[derive(Clone, Copy)]
struct Before {
    best: Option<usize>,
    medals: MedalStanding,
}

impl RushPage {
    pub fn new(
        game_list: GameList,
        course: Course,
        scores: &RushScores,
        player: &Player,
    ) -> Result<Self, Message> {
        let seed = match course.source {
            PuzzleSource::Seeded(seed) => Some(seed),
            _ => None,
        };
        let run = Run::new(course.game, course.topic.map(|topic| topic.name), seed);
        let before = Before {
            best: scores.best_of(player, &run.game).map(Run::solved),
            medals: scores.medal_of(player),
        };
        let ladder = Ladder::new(game_list, &course, run.seed.0);
        let stage = Stage::Playing(RunInPlay::new(game_list, run, ladder, before)?.into());
        Ok(Self {
            game_list,
            course,
            stage,
        })
    }

    fn show_result_if_over(&mut self, cx: &mut Context) {
        if let Stage::Playing(playing) = &mut self.stage
            && let Some(end) = playing.take_end(cx.now)
        {
            self.stage = Stage::Over(RushResult::new(end, cx).into());
        }
    }
}

impl Screen for RushPage {
    fn heading(&self, ui: &Ui) -> Heading {
        let game = self.course.game.unwrap_or(MIXED);
        let mut detail = ui.text.say(self.game_list.rush_label(game));
        if let Some(topic) = self.course.topic {
            detail += &format!(" · {}", ui.text.say(topic.label(game)));
        }
        Heading {
            detail,
            ..Heading::new(ui, "title-rush", "help-rush")
        }
    }

    fn controls(&self) -> Vec<Control> {
        match &self.stage {
            Stage::Playing(playing) => playing.controls(),
            Stage::Over(result) => result.controls(),
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        // An answer that comes after the time has run out must not count.
        self.show_result_if_over(cx);
        match &mut self.stage {
            Stage::Playing(playing) => playing.handle(input, cx),
            Stage::Over(result) => {
                let wants_another = result.handle(input, cx);
                if wants_another
                    && let Ok(page) = Self::new(
                        self.game_list,
                        self.course.clone(),
                        cx.rush_scores,
                        cx.player,
                    )
                {
                    *self = page;
                }
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.show_result_if_over(cx);
        match &mut self.stage {
            Stage::Playing(playing) => playing.tick(cx),
            Stage::Over(result) => result.tick(cx),
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        match &self.stage {
            Stage::Playing(playing) => playing.deadline(now),
            Stage::Over(result) => result.deadline(now),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        match &mut self.stage {
            Stage::Playing(playing) => playing.draw(canvas, area),
            Stage::Over(result) => result.draw(canvas, area),
        }
    }

    fn shows_an_outcome(&self) -> bool {
        match &self.stage {
            Stage::Playing(playing) => playing.has_missed(),
            Stage::Over(_) => true,
        }
    }
}
