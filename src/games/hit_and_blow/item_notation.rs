//! Items among the clues, as people write them: `high-low=LHH`, `target=7,2`, `shuffle`.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::code::{Evidence, Half, Halves, Item, Space};
use super::notation::{end_of_turn, is_gap, read_turns, split_turn};
use super::settings::why_no_items;
use super::wording::item_name;
use crate::model::message::{Message, excerpt, msg};

/// Reads any number of turns and items, in the order in which they happened.
pub fn read_rows(space: Space, text: &str) -> Result<Vec<Evidence>, Message> {
    let plain: String = text.nfkc().collect();
    let words = plain.split_whitespace().collect_vec();
    let mut rows = Vec::new();
    // Each part but the first begins with an item, and any turns follow it.
    for part in words.chunk_by(|_, next| item_named_by(next).is_none()) {
        let text = part.join(" ");
        let mut turns = &text[..];
        if let Some(item) = item_named_by(part[0]) {
            let end = match item {
                Item::Shuffle => part[0].len(),
                _ => end_of_turn(space, &text),
            };
            rows.push(read_item(space, item, text[..end].trim())?);
            turns = &text[end..];
        }
        rows.extend(Evidence::of_turns(&read_turns(space, turns)?));
    }
    Ok(rows)
}

/// The name may have any letter case and punctuation, as in `High&Low=`.
fn item_named_by(word: &str) -> Option<Item> {
    let letters = |name: &str| {
        let lower_case = name.to_ascii_lowercase().replace("and", "");
        lower_case.replace(|symbol: char| !symbol.is_alphanumeric(), "")
    };
    let name = letters(split_turn(word).0);
    let mut items = Item::ALL.iter().copied();
    items.find(|item| letters(item.name()) == name)
}

fn read_item(space: Space, item: Item, text: &str) -> Result<Evidence, Message> {
    if let Some(reason) = why_no_items(space) {
        return Err(reason);
    }
    let (_, answer) = split_turn(text);
    let symbols = answer
        .chars()
        .filter(|&symbol| !is_gap(symbol))
        .collect_vec();
    read_answer(space, item, &symbols).ok_or_else(|| {
        msg!(
            "hb-bad-item",
            text = excerpt(text),
            item = item_name(item),
            form = form_of(item, space)
        )
    })
}

fn read_answer(space: Space, item: Item, symbols: &[char]) -> Option<Evidence> {
    let digit = |symbol: char| Some(symbol.to_digit(10)? as u8);
    let place = |symbol| {
        let place = digit(symbol)?.checked_sub(1)?;
        (place < space.length).then_some(place)
    };
    Some(match (item, symbols) {
        (Item::HighLow, _) if symbols.len() == usize::from(space.length) => {
            let halves: Option<Vec<_>> = symbols.iter().copied().map(Half::named).collect();
            Evidence::HighLow(Halves::new(halves?))
        }
        (Item::Target, &[asked, '0']) => Evidence::Target {
            digit: digit(asked)?,
            place: None,
        },
        (Item::Target, &[asked, found]) => Evidence::Target {
            digit: digit(asked)?,
            place: Some(place(found)?),
        },
        (Item::Slash, &[span]) => Evidence::Slash(digit(span)?),
        (Item::Shuffle, []) => Evidence::Shuffle,
        (Item::Change, &[changed, told]) => Evidence::Change {
            place: place(changed)?,
            half: Half::named(told)?,
        },
        _ => return None,
    })
}

/// How to write it.
fn form_of(item: Item, space: Space) -> Message {
    let length = space.length;
    match item {
        Item::Double => msg!("hb-form-double"),
        Item::HighLow => msg!("hb-form-high-low", length = length),
        Item::Target => msg!("hb-form-target", length = length),
        Item::Slash => msg!("hb-form-slash"),
        Item::Shuffle => msg!("hb-form-shuffle"),
        Item::Change => msg!("hb-form-change", length = length),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{mangled, say, seeded};

    const CLEAN: &str = "high-low=LHH 012=1,0 shuffle 345=0,1 target=7,0 slash=6 change=2,H";

    fn read(space: Space, text: &str) -> Result<String, String> {
        Ok(read_rows(space, text).map_err(say)?.iter().join(" "))
    }

    #[test]
    fn items_as_people_write_them_give_the_same_rows() {
        let typed = "High&Low = l h h 012=1 EAT 0 BITE SHUFFLE 345 = 1 blow ｔａｒｇｅｔ＝７、０ \
                     Slash= 6 change=2h";
        let posted = "high-low: LHH 012 1-0 shuffle 345: (0, 1) target 7 0 slash:6 change 2,H";
        for text in [CLEAN, typed, posted] {
            assert_eq!(read(Space::THREE, text).unwrap(), CLEAN);
        }
    }

    #[test]
    fn a_bad_item_is_told_its_form() {
        let cases = [
            ("high-low=LH", "3 letters"),
            ("target=7,4", "from 1 to 3"),
            ("target=7", "target=7,2"),
            ("slash", "slash=6"),
            ("shuffle=1", "alone"),
            ("change=0,H", "change=2,H"),
            ("double", "as a target"),
        ];
        for (text, form) in cases {
            let said = read(Space::THREE, text).unwrap_err();
            assert!(said.contains(form), "{said}");
        }
        let said = read(Space::MASTERMIND, "shuffle").unwrap_err();
        assert!(said.contains("ten symbols"), "{said}");
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn mangled_rows_are_refused_or_read_back(bytes in mangled(CLEAN)) {
            if let Ok(clean) = read(Space::THREE, &String::from_utf8_lossy(&bytes)) {
                prop_assert_eq!(read(Space::THREE, &clean), Ok(clean));
            }
        }
    }
}
