//! The one rule for medals: so many ranked wins in a row at a level, each within a limit.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use super::message::{Message, msg};
use super::record::{RankBy, Summary};

/// No medal asks for a longer row.
const LONGEST_ROW: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub fn label(self) -> Message {
        msg!(match self {
            Self::Bronze => "medal-bronze",
            Self::Silver => "medal-silver",
            Self::Gold => "medal-gold",
        })
    }
}

/// What each win of a row must keep to. It is in the figure that its game is ranked by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    AnyWin,
    Seconds(u64),
    Tries(u64),
    /// A run of Rush must solve at least this many.
    Solved(u64),
}

impl Limit {
    fn allows(self, figure: u64) -> bool {
        match self {
            Self::AnyWin => true,
            Self::Seconds(seconds) => figure <= 1000 * seconds,
            Self::Tries(tries) => figure <= tries,
            Self::Solved(solved) => figure >= solved,
        }
    }

    /// The limit as a figure with its unit, if there is one.
    pub fn label(self) -> Option<Message> {
        match self {
            Self::AnyWin => None,
            Self::Seconds(seconds @ ..300) => Some(msg!("seconds", seconds = seconds)),
            Self::Seconds(seconds) if seconds % 60 == 0 => {
                Some(msg!("limit-minutes", minutes = seconds / 60))
            }
            Self::Seconds(seconds) => Some(msg!("seconds", seconds = seconds)),
            Self::Tries(tries) => Some(msg!("limit-tries", tries = tries)),
            Self::Solved(solved) => Some(msg!("verbatim", text = solved.to_string())),
        }
    }
}

/// What one medal of a level takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MedalRule {
    pub medal: Medal,
    pub wins: usize,
    pub limit: Limit,
}

impl MedalRule {
    pub const fn new(medal: Medal, wins: usize, limit: Limit) -> Self {
        assert!(wins >= 1 && wins <= LONGEST_ROW);
        Self { medal, wins, limit }
    }

    /// The rules of a level at which a single win is enough, within ever harder limits.
    pub const fn for_one_win([bronze, silver, gold]: [Limit; 3]) -> [Self; 3] {
        [
            Self::new(Medal::Bronze, 1, bronze),
            Self::new(Medal::Silver, 1, silver),
            Self::new(Medal::Gold, 1, gold),
        ]
    }

    /// The rules of a level that asks for one win, then three in a row, and then five.
    pub const fn for_rows([bronze, silver, gold]: [Limit; 3]) -> [Self; 3] {
        [
            Self::new(Medal::Bronze, 1, bronze),
            Self::new(Medal::Silver, 3, silver),
            Self::new(Medal::Gold, 5, gold),
        ]
    }
}

/// The rows of ranked wins at one variant, summed up so that any rule can be asked of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WinRows {
    /// How many games have been won since the last that ended a row.
    pub length: usize,
    /// The figures of the latest of those, the latest first.
    latest: Vec<u64>,
    /// For a row of one win, of two and so on, the lowest limit that any such row has kept to.
    best: Vec<u64>,
}

impl WinRows {
    /// A game that was practice from its start leaves the row as it is.
    pub fn add(&mut self, game: &Summary) {
        if game.score().is_some() {
            self.add_win(match game.rank_by {
                RankBy::Time => game.ms,
                RankBy::Moves => game.moves.into(),
            });
        } else if game.ranked || game.helped {
            self.end_row();
        }
    }

    fn end_row(&mut self) {
        self.length = 0;
        self.latest.clear();
    }

    fn add_win(&mut self, figure: u64) {
        self.length += 1;
        self.latest.insert(0, figure);
        self.latest.truncate(LONGEST_ROW);
        self.best
            .resize(self.best.len().max(self.latest.len()), u64::MAX);
        let mut worst = 0;
        for (best, &figure) in self.best.iter_mut().zip(&self.latest) {
            worst = figure.max(worst);
            *best = worst.min(*best);
        }
    }

    /// How a player with these wins stands at a level whose `rules` begin with its lowest medal.
    pub fn standing(&self, rules: &[MedalRule]) -> MedalStanding {
        let is_met = |rule: &MedalRule| {
            self.best
                .get(rule.wins - 1)
                .is_some_and(|&figure| rule.limit.allows(figure))
        };
        let so_far = |rule: &MedalRule| {
            self.latest
                .iter()
                .take_while(|&&figure| rule.limit.allows(figure))
                .count()
        };
        MedalStanding::new(rules, is_met, so_far)
    }
}

/// A player's medal at one level, and the next to aim for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MedalStanding {
    pub medal: Option<Medal>,
    pub next: Option<Aim>,
}

impl MedalStanding {
    fn new(
        rules: &[MedalRule],
        is_met: impl Fn(&MedalRule) -> bool,
        so_far: impl Fn(&MedalRule) -> usize,
    ) -> Self {
        let medal = rules
            .iter()
            .rfind(|rule| is_met(rule))
            .map(|rule| rule.medal);
        let next = rules.iter().find(|rule| Some(rule.medal) > medal);
        Self {
            medal,
            next: next.map(|&rule| Aim {
                rule,
                so_far: so_far(&rule),
            }),
        }
    }

    /// The standing at Rush of a player whose best ranked run solved so many.
    pub fn at_rush(solved: usize) -> Self {
        const RULES: [MedalRule; 3] =
            MedalRule::for_one_win([Limit::Solved(10), Limit::Solved(20), Limit::Solved(30)]);
        Self::new(&RULES, |rule| rule.limit.allows(solved as u64), |_| 0)
    }
}

/// A medal that has yet to be earned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub rule: MedalRule,
    /// How many wins of its row the player has.
    pub so_far: usize,
}

impl Aim {
    /// What there is to do, as in "Win 3 in a row, in 8 tries".
    pub fn task(self) -> Message {
        let wins = self.rule.wins;
        match (self.rule.limit, self.rule.limit.label()) {
            (Limit::Solved(solved), _) => msg!("aim-solve", solved = solved),
            (_, Some(limit)) => msg!("aim-win-within", wins = wins, limit = limit),
            (_, None) => msg!("aim-win", wins = wins),
        }
    }

    /// The task as a whole sentence, with its medal.
    pub fn sentence(self) -> Message {
        msg!(
            "aim-sentence",
            medal = self.rule.medal.label(),
            task = self.task(),
            so_far = self.so_far
        )
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const RULES: [MedalRule; 3] =
        MedalRule::for_rows([Limit::Tries(10), Limit::Tries(8), Limit::Tries(6)]);

    proptest! {
        #![proptest_config(crate::testing::seeded(512))]

        #[test]
        fn a_medal_is_the_highest_whose_row_is_anywhere_in_the_games(
            games in prop::collection::vec(prop::option::weighted(0.9, prop_oneof![4..7u64, 4..12u64]), 0..30)
        ) {
            let mut rows = WinRows::default();
            for game in &games {
                match *game {
                    Some(tries) => rows.add_win(tries),
                    None => rows.end_row(),
                }
            }
            let keeps_to = |rule: &MedalRule, game: &Option<u64>| game.is_some_and(|tries| rule.limit.allows(tries));
            let is_met = |rule: &&MedalRule| games.windows(rule.wins).any(|row| row.iter().all(|game| keeps_to(rule, game)));
            let standing = rows.standing(&RULES);
            assert_eq!(standing.medal, RULES.iter().filter(is_met).map(|rule| rule.medal).max());
            assert_eq!(standing.next.is_none(), standing.medal == Some(Medal::Gold));
            if let Some(Aim { rule, so_far }) = standing.next {
                assert_eq!(so_far, games.iter().rev().take_while(|game| keeps_to(&rule, game)).count());
            }
        }
    }

    #[test]
    fn rush_has_a_medal_for_each_ten_puzzles() {
        let medals = [9, 10, 19, 20, 30].map(|solved| MedalStanding::at_rush(solved).medal);
        assert_eq!(
            medals,
            [
                None,
                Some(Medal::Bronze),
                Some(Medal::Bronze),
                Some(Medal::Silver),
                Some(Medal::Gold)
            ]
        );
    }
}
