//! Two people who play each other: their names, and the tally of their match.

use serde::{Deserialize, Serialize};

use super::message::{Message, excerpt, msg};
use super::name::{Name, PlayerId};

const COMMAS: [char; 3] = [',', '，', '、'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// 1 for the one who began the match, and 2 for the other.
    pub number: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// The player who has that name, if any has. The game goes into their history too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
}

impl Person {
    pub const UNNAMED: [Self; 2] = [Self::unnamed(1), Self::unnamed(2)];

    const fn unnamed(number: u8) -> Self {
        Self {
            number,
            name: None,
            player: None,
        }
    }

    /// The name for scripts, which is the same in every language.
    pub fn plain_name(self) -> String {
        self.name
            .map_or_else(|| format!("Player {}", self.number), String::from)
    }

    pub fn label(self) -> Message {
        match self.name {
            Some(name) => msg!("verbatim", text = String::from(name)),
            None => msg!("player-number", number = self.number),
        }
    }
}

/// A match as it stood when one of its games began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// The one who starts this game comes first.
    pub people: [Person; 2],
    /// Each person's wins, in the order of the people.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Default for Match {
    fn default() -> Self {
        Self {
            people: Person::UNNAMED,
            wins: [0, 0],
            draws: 0,
        }
    }
}

impl Match {
    /// Reads a match from names as in `A,B`. Someone whose name is left out keeps a number.
    pub fn between(names: &str) -> Result<Self, Message> {
        let parts: Vec<_> = names.split(COMMAS).collect();
        if parts.len() != 2 {
            return Err(msg!("names-not-two", text = excerpt(names)));
        }
        let mut fresh = Self::default();
        for (person, text) in fresh.people.iter_mut().zip(parts) {
            if !text.trim().is_empty() {
                person.name = Some(Name::parse(text)?);
            }
        }
        Ok(fresh)
    }

    /// The match with a game counted that `winner` won, or that nobody did.
    pub fn after(mut self, winner: Option<Person>) -> Self {
        let count = match self
            .people
            .iter()
            .position(|&person| Some(person) == winner)
        {
            Some(index) => &mut self.wins[index],
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }

    /// The match for the next game, which the other one starts.
    pub fn with_seats_swapped(mut self) -> Self {
        self.people.reverse();
        self.wins.reverse();
        self
    }

    /// Whoever began the match comes first, so that the tally stays in place from game to game.
    pub fn tally(&self) -> Tally {
        let mut sides = [0, 1].map(|index| (self.people[index].label(), self.wins[index]));
        if self.people[0].number > self.people[1].number {
            sides.reverse();
        }
        Tally {
            sides,
            draws: self.draws,
        }
    }
}

/// A match as screens show it.
pub struct Tally {
    /// Each side's name and wins.
    pub sides: [(Message, u32); 2],
    pub draws: u32,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::say;

    fn names(text: &str) -> [String; 2] {
        let people = Match::between(text).unwrap().people;
        people.map(|person| say(person.label()))
    }

    #[test]
    fn two_names_are_kept_whole_and_stay_text() {
        assert_eq!(names(" North , South"), ["North", "South"]);
        assert_eq!(
            names("東西南北東西南北、a\x1b[2J"),
            ["東西南北東西南北", "a[2J"]
        );
        assert_eq!(names("{$x},"), ["{$x}", "Player 2"]);
        for text in ["North", "a,b,c", "a,\u{200b}"] {
            assert!(Match::between(text).is_err());
        }
    }

    #[test]
    fn wins_stay_with_the_person_when_the_seats_change() {
        let mut tally = Match::default();
        for seat in [Some(0), Some(1), None] {
            let winner = seat.map(|index: usize| tally.people[index]);
            tally = tally.after(winner).with_seats_swapped();
        }
        assert_eq!(tally.people.map(|person| person.number), [2, 1]);
        assert_eq!((tally.wins, tally.draws), ([0, 2], 1));
    }
}
