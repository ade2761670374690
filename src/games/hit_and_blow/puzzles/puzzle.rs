//! A puzzle's clues and answers, and how they are written down.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::config::schema::Settings as _;
use crate::games::hit_and_blow::code::{Code, Evidence, LONGEST, Space, Turn};
use crate::games::hit_and_blow::engine::survey::{MOST_CODES, Survey};
use crate::games::hit_and_blow::notation::read_turns;
use crate::games::hit_and_blow::position::Scoresheet;
use crate::games::hit_and_blow::settings::{SYMBOLS, Settings};
use crate::model::message::{Message, excerpt, msg};
use crate::support::stop::Stop;

/// Every answer is stored. This is a tenth of the classic codes.
const MOST_ANSWERS: usize = 504;
/// The most clues of a puzzle, which are as many as a review judges.
const MOST_CLUES: usize = 200;

/// Clues that some codes fit, none of which has been guessed.
pub struct ClueSet {
    pub space: Space,
    pub turns: Vec<Turn>,
    /// Every code that fits, in order. There is at least one.
    pub answers: Vec<Code>,
}

/// A set of clues as it is printed and stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub preset: Option<String>,
    /// The rules, which are written only where there is no preset.
    #[serde(flatten)]
    pub rules: Option<Rules>,
    pub clues: Vec<String>,
    pub answers: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    length: u8,
    symbols: u8,
    repeats: bool,
}

impl ClueSet {
    /// Finds the codes that fit some clues. It gives `None` if no code fits, if too many do, or once
    /// stopped.
    pub fn new(space: Space, turns: Vec<Turn>, stop: &Stop) -> Option<Self> {
        let answers = Survey::of(space, &turns, stop).ok()?.codes;
        let can_be_stored = (1..=MOST_ANSWERS).contains(&answers.len());
        can_be_stored.then_some(Self {
            space,
            turns,
            answers,
        })
    }

    /// Makes a set of clues from rows, unless an item has a part in them.
    pub fn of_rows(space: Space, rows: &[Evidence], stop: &Stop) -> Option<Self> {
        Self::new(space, Evidence::as_turns(rows)?, stop)
    }

    pub fn rows(&self) -> Vec<Evidence> {
        Evidence::of_turns(&self.turns)
    }

    pub fn read(written: &Puzzle) -> Result<Self, Message> {
        let damaged = |detail: Message| msg!("puzzle-damaged", detail = detail);
        let space = written.space().map_err(damaged)?;
        let turns = read_turns(space, &written.clues.join(" ")).map_err(damaged)?;
        if turns.len() > MOST_CLUES {
            return Err(damaged(msg!("hb-too-many-clues", most = MOST_CLUES)));
        }
        if turns.iter().any(|turn| turn.is_win()) {
            return Err(damaged(msg!("hb-puzzle-solved")));
        }
        let clue_set = Self::new(space, turns, &Stop::never());
        clue_set
            .filter(|clue_set| clue_set.write().answers == written.answers)
            .ok_or_else(|| damaged(msg!("hb-puzzle-answers")))
    }

    pub fn write(&self) -> Puzzle {
        let preset = presets().find(|preset| preset.space == self.space);
        let rules = Rules {
            length: self.space.length,
            symbols: self.space.symbols,
            repeats: self.space.repeats,
        };
        Puzzle {
            rules: preset.is_none().then_some(rules),
            preset: preset.map(|preset| preset.name.into()),
            clues: self.turns.iter().map(Turn::to_string).collect(),
            answers: self.answers.iter().map(Code::to_string).collect(),
        }
    }

    /// A solo game that never ends, so that its secret stays covered.
    pub fn sheet(self) -> Scoresheet {
        let settings = Settings {
            space: self.space,
            ..Settings::default()
        };
        Scoresheet::with_turns(settings, self.answers[0], self.turns)
    }
}

impl Puzzle {
    /// The rules, as `solve` takes them.
    pub fn options(&self) -> String {
        match (&self.preset, self.rules) {
            (Some(preset), _) => format!("--preset {preset}"),
            (None, Some(rules)) => {
                let repeats = if rules.repeats { " --repeats" } else { "" };
                let length = rules.length;
                format!("--length {length} --symbols {}{repeats}", rules.symbols)
            }
            (None, None) => String::new(),
        }
    }

    fn space(&self) -> Result<Space, Message> {
        let Some(name) = &self.preset else {
            let space = self.rules.and_then(Rules::space);
            return space.ok_or_else(|| msg!("hb-puzzle-rules"));
        };
        let preset = presets().find(|preset| preset.name == name);
        let space = preset.map(|preset| preset.space);
        space.ok_or_else(|| msg!("hb-puzzle-preset", name = excerpt(name)))
    }
}

impl Rules {
    /// The codes of these rules. It gives `None` unless a game can have them, and the engine can list
    /// what fits.
    fn space(self) -> Option<Space> {
        let space = Space {
            length: self.length,
            symbols: self.symbols,
            repeats: self.repeats,
        };
        let longest = if self.repeats { LONGEST } else { self.symbols };
        let is_playable = SYMBOLS.contains(&self.symbols) && (1..=longest).contains(&self.length);
        (is_playable && space.size() <= MOST_CODES).then_some(space)
    }
}

struct NamedSpace {
    name: &'static str,
    space: Space,
}

fn presets() -> impl Iterator<Item = NamedSpace> {
    Settings::PRESETS.iter().map(|preset| NamedSpace {
        name: preset.name,
        space: preset.over(Settings::default()).space,
    })
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let clues = self.clues.iter().join(" ");
        let answers = self.answers.iter().join(" ");
        write!(f, "{} {clues}\n=> {answers}", self.options())
    }
}
