//! A fourth game: two sides take one to three sticks in turn, and whoever takes the last one wins.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Rect, Size};

use crate::config::schema::{Field, Settings};
use crate::model::explanation::{Explanation, Sentence, Tone};
use crate::model::judgement::{Judgement, Verdict};
use crate::model::line::TimedLine;
use crate::model::message::{Message, msg};
use crate::model::position::{Position, Seat, Status};
use crate::model::seating::{Computer, Seating};
use crate::model::variant::Variant;
use crate::play::Playable;
use crate::play::*;
use crate::screen::Input;
use crate::support::stop::Stop;
use crate::ui::canvas::Canvas;
use crate::ui::controls::Control;

const TEXTS: &str = "game-nim = Nim
about-nim-custom = Take the last stick.
rules-nim = Take one to three sticks.
moves-nim = { $count } takes
nim-size = of { $sticks }
nim-illegal = There are not so many.
nim-best = The best take is { $take }.
";

/// Nim serves as the game, its settings and its coach.
#[derive(Clone, Debug, Default)]
pub struct Nim;

#[derive(Clone)]
pub struct Heap {
    sticks: u8,
    takes: u32,
}

impl Position for Heap {
    type Move = u8;

    fn play(&mut self, &take: &u8) -> Result<(), Message> {
        let allowed = (1..=self.sticks.min(3)).contains(&take);
        self.sticks -= allowed.then_some(take).ok_or("nim-illegal")?;
        self.takes += 1;
        Ok(())
    }

    fn status(&self) -> Status {
        let to_move = Seat::BOTH[self.takes as usize % 2];
        match self.sticks {
            0 => Status::Won(to_move.other()),
            _ => Status::ToMove(to_move),
        }
    }

    fn moves_counted(&self) -> u32 {
        self.takes
    }
}

/// Leaving a multiple of four wins.
struct BestTake(u8);

fn best_take(sticks: u8) -> BestTake {
    BestTake((sticks % 4).max(1))
}

impl Explanation<()> for BestTake {
    fn sentence(&self) -> Sentence {
        Tone::Good.says(msg!("nim-best", take = self.0))
    }

    fn marks(&self) {}
}

impl Coach for Nim {
    type Position = Heap;
    type Marks = ();
    type Overlay = ();

    fn advise(&self, heap: Heap, _: Option<u8>, _: &Stop, show: Show<()>) {
        show(Arc::new(best_take(heap.sticks)));
    }

    fn reply(&self, heap: Heap, _: Computer, _: &Stop) -> Option<Reply<u8, ()>> {
        Some(Reply::Move(best_take(heap.sticks).0))
    }

    fn judge(
        &self,
        game: &TimedLine<Heap>,
        _: ReviewOrder,
        _: &Stop,
        tell: &mut dyn FnMut(Judged<()>),
    ) {
        game.line.walk(|step| {
            let best = best_take(step.before.sticks);
            let verdict = match step.before.sticks % 4 {
                1.. if *step.made != best.0 => Verdict::Blunder,
                _ => Verdict::Best,
            };
            tell(Judgement::new(step.index, verdict, Arc::new(best)));
        });
    }
}

impl View for Nim {
    type Coach = Self;

    fn new(_: &Heap) -> Self {
        Self
    }

    fn size(_: &Heap, _: Size) -> Size {
        Size::new(30, 1)
    }

    fn draw(&mut self, at: &Situation<Self>, canvas: &mut Canvas, area: Rect, _: Option<Duration>) {
        canvas.left(area, &format!("[{} sticks]", at.position.sticks), None);
    }

    fn controls(&self, _: &Heap) -> Vec<Control> {
        let hint = Control::main(&[crate::config::keymap::Action::Hint], "key-hint");
        vec![Control::digits(1, 3, "key-type"), hint]
    }

    fn interpret(&mut self, input: &Input, _: &Situation<Self>) -> Intent<u8> {
        match *input {
            Input::Digit(take) => Intent::Play(take),
            _ => Intent::Pass,
        }
    }
}

impl Settings for Nim {
    const TABLE: &str = "nim";

    fn fields(&mut self) -> Vec<Field<'_>> {
        Vec::new()
    }
}

impl Variant for u8 {
    fn label(&self) -> Message {
        msg!("nim-size", sticks = *self)
    }
}

impl Game for Nim {
    const INFO: GameInfo = GameInfo::new("nim", TEXTS, TEXTS);

    type Settings = Self;
    type Setup = u8;
    type Variant = u8;
    type Position = Heap;
    type Coach = Self;
    type View = Self;

    fn set_up(_: &Self, _: Start) -> u8 {
        10
    }

    fn position(_: &Self, &sticks: &u8) -> Result<Heap, Message> {
        Ok(Heap { sticks, takes: 0 })
    }

    fn variant(_: &Self, &sticks: &u8) -> u8 {
        sticks
    }

    fn terms(_: &Self, _: &u8) -> Terms {
        Terms::new(Seating::against_computer(Seat::First))
    }

    fn coach(_: &u8, _: Seating, _: Secrets) -> Self {
        Self
    }
}

impl Playable for Nim {}
