//! Bounds on the parts of a record, applied while it is parsed.
//!
//! The size of a file does not bound the memory that it takes: a small JSON object grows about
//! two hundred times as a [`Value`].

use std::fmt;

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::TimedMove;

pub const MAX_MOVES: usize = 1_000_000;
/// The most JSON values in each of `rules` and `setup`. The largest board has 255 rows.
pub const MAX_VALUES: usize = 4096;
/// Of a game's name and its variant, which are copied into a line of the history.
pub const MAX_NAME_BYTES: usize = 256;

pub fn name<'de, D: Deserializer<'de>>(source: D) -> Result<String, D::Error> {
    let name = String::deserialize(source)?;
    if name.len() > MAX_NAME_BYTES {
        return Err(Error::custom(format_args!(
            "a name of more than {MAX_NAME_BYTES} bytes"
        )));
    }
    Ok(name)
}

pub fn some_name<'de, D: Deserializer<'de>>(source: D) -> Result<Option<String>, D::Error> {
    name(source).map(Some)
}

pub fn value<'de, D: Deserializer<'de>>(source: D) -> Result<Value, D::Error> {
    Budget {
        values_left: MAX_VALUES,
    }
    .deserialize(source)
}

pub fn table<'de, D: Deserializer<'de>>(source: D) -> Result<Map<String, Value>, D::Error> {
    match value(source)? {
        Value::Object(table) => Ok(table),
        _ => Err(Error::custom("expected a table")),
    }
}

pub fn moves<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<TimedMove>, D::Error> {
    source.deserialize_seq(MoveList)
}

struct MoveList;

impl<'de> Visitor<'de> for MoveList {
    type Value = Vec<TimedMove>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut moves = Vec::new();
        while let Some(made) = list.next_element()? {
            if moves.len() == MAX_MOVES {
                return Err(Error::custom(format_args!("more than {MAX_MOVES} moves")));
            }
            moves.push(made);
        }
        Ok(moves)
    }
}

/// Builds a [`Value`], counting it and every value inside it.
struct Budget {
    values_left: usize,
}

impl<'de> DeserializeSeed<'de> for &mut Budget {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Value, D::Error> {
        if self.values_left == 0 {
            return Err(Error::custom(format_args!(
                "more than {MAX_VALUES} values in its rules or setup"
            )));
        }
        self.values_left -= 1;
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Budget {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut values = Vec::new();
        while let Some(value) = list.next_element_seed(&mut *self)? {
            values.push(value);
        }
        Ok(Value::Array(values))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        let mut table = Map::new();
        while let Some(key) = object.next_key()? {
            table.insert(key, object.next_value_seed(&mut *self)?);
        }
        Ok(Value::Object(table))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::model::format::{Format, Unreadable, json_line};
    use crate::model::record::{Record, StoredRules};

    fn record() -> Record {
        Record::new("game", String::new(), StoredRules::new())
            .with_setup(&json!({"rows": ["*."], "start": null, "more": [true, -1, 2, 0.5, {}]}))
    }

    #[track_caller]
    fn assert_refused(text: &[u8], cause: &str) {
        let Err(Unreadable::Damaged(detail)) = Record::parse(text) else {
            panic!("it was read")
        };
        assert!(detail.contains(cause), "{detail}");
    }

    #[test]
    fn every_kind_of_value_reads_back() {
        let record = record();
        assert_eq!(Record::parse(&json_line(&record)), Ok(record));
    }

    #[test]
    fn rules_setup_and_names_are_bounded() {
        let many = json!(vec![json!({"": 0}); MAX_VALUES / 2]);
        let rules = StoredRules::from_iter([("more".to_owned(), many.clone())]);
        assert_refused(&json_line(&Record { rules, ..record() }), "4096 values");
        assert_refused(
            &json_line(&Record {
                setup: many,
                ..record()
            }),
            "4096 values",
        );
        assert_refused(
            &json_line(&Record {
                variant: "x".repeat(257),
                ..record()
            }),
            "256 bytes",
        );
    }

    #[test]
    fn moves_are_bounded() {
        let text = String::from_utf8(json_line(&record())).unwrap();
        let moves = format!("\"moves\":[{}[0,\"\"]]", "[0,\"\"],".repeat(MAX_MOVES));
        assert_refused(
            text.replace("\"moves\":[]", &moves).as_bytes(),
            "1000000 moves",
        );
    }
}
