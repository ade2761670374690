//! Any game's settings behind one type, for the code that must not know which game it has.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use itertools::Itertools;

use super::names::{bad_value, fold, one_of};
use super::schema::{Refusal, Setting, Settings, Value};
use crate::model::message::{Message, excerpt, msg};
use crate::model::record::StoredRules;

/// The settings of one table of the config. Its values are always allowed ones: every change is
/// checked, and gives a new table.
#[derive(Clone, Debug)]
pub struct Table(Arc<dyn AnySettings>);

/// A value as a file or an option spells it.
#[derive(Clone)]
pub struct Given {
    pub key: &'static str,
    pub text: String,
}

impl Table {
    pub fn new(settings: impl Settings) -> Self {
        Self(Arc::new(settings))
    }

    /// The struct inside, or the defaults if it is another game's.
    pub fn get<S: Settings>(&self) -> S {
        let settings: &dyn Any = &*self.0;
        settings.downcast_ref().cloned().unwrap_or_default()
    }

    pub fn name(&self) -> &'static str {
        self.0.name()
    }

    pub fn settings(&self) -> Vec<Setting> {
        self.0.settings()
    }

    /// Finds a setting by its key or an alias, [folded](fold).
    pub fn setting(&self, name: &str) -> Option<Setting> {
        let mut settings = self.settings().into_iter();
        settings.find(|setting| setting.is_called(name))
    }

    pub fn preset_names(&self) -> Vec<&'static str> {
        self.0.preset_names()
    }

    pub fn with_preset(&self, name: &str) -> Result<Self, Message> {
        let refusal = || bad_value("preset", name, one_of(self.preset_names()));
        self.0.with_preset(&fold(name)).ok_or_else(refusal)
    }

    /// The settings that a preset stands for, which are those that any preset changes.
    pub fn preset_keys(&self) -> Vec<&'static str> {
        let names = self.preset_names().into_iter();
        let presets = names.filter_map(|name| self.0.with_preset(name));
        let pairs = presets.flat_map(|preset| preset.settings().into_iter().zip(self.settings()));
        let changed = pairs.filter(|(theirs, ours)| theirs.value != ours.value);
        changed.map(|(setting, _)| setting.key).unique().collect()
    }

    /// See [`Settings::advice`].
    pub fn advice(&self, key: &str, text: &str) -> Option<Message> {
        self.0.advice(key, text)
    }

    /// See [`Settings::without_effect`].
    pub fn without_effect(&self) -> Option<Refusal> {
        self.0.without_effect()
    }

    /// The values are judged together, since one may set the ceiling of another.
    pub fn with_given(&self, values: &[Given]) -> Result<Self, Refusal> {
        let mut table = self.clone();
        let mut misfit = None;
        for setting in self.settings() {
            let Some(given) = values.iter().find(|given| given.key == setting.key) else {
                continue;
            };
            match setting.parse(&given.text) {
                Ok(value) if setting.could_be(&value) => table = table.0.with(setting.key, value),
                _ => misfit = misfit.or(Some(given)),
            }
        }
        let refusal = |setting: &Setting, text: &str| Refusal {
            key: setting.key,
            message: match table.advice(setting.key, text) {
                Some(advice) => msg!(
                    "bad-value-advice",
                    key = setting.key,
                    value = excerpt(text),
                    advice = advice
                ),
                None => setting.refuse(text),
            },
        };
        if let Some(given) = misfit
            && let Some(setting) = table.setting(given.key)
        {
            return Err(refusal(&setting, &given.text));
        }
        match table.above_its_ceiling() {
            Some(setting) => Err(refusal(&setting, &setting.value.to_string())),
            None => table.0.conflict().map_or(Ok(table), Err),
        }
    }

    /// Comes as near to `value` as is allowed, and adjusts whatever no longer fits beside it.
    pub fn with_nearest(&self, key: &str, value: Value) -> Self {
        let Some(setting) = self.setting(key) else {
            return self.clone();
        };
        let mut table = self.0.with(key, setting.nearest_to(value));
        if table.0.conflict().is_some() {
            table = table.0.with_conflict_resolved(key);
        }
        while let Some(other) = table.above_its_ceiling() {
            let lowered = other.nearest_to(other.value.clone());
            table = table.0.with(other.key, lowered);
        }
        table
    }

    pub fn to_stored(&self) -> StoredRules {
        let entry = |setting: Setting| {
            let value = match setting.value {
                Value::Number(number) => number.into(),
                Value::Switch(is_on) => is_on.into(),
                Value::Name(name) => name.into(),
            };
            (setting.key.to_owned(), value)
        };
        self.settings().into_iter().map(entry).collect()
    }

    /// A setting that is newer than the record keeps the value that it has here.
    pub fn with_stored(&self, rules: &StoredRules) -> Result<Self, Message> {
        let given = |setting: Setting| {
            let key = setting.key;
            let stored = rules.get(key)?;
            let text = stored.as_str().map_or(stored.to_string(), String::from);
            Some(Given { key, text })
        };
        let values: Vec<_> = self.settings().into_iter().filter_map(given).collect();
        self.with_given(&values).map_err(|refusal| refusal.message)
    }

    fn above_its_ceiling(&self) -> Option<Setting> {
        let mut settings = self.settings().into_iter();
        settings.find(|setting| setting.nearest_to(setting.value.clone()) != setting.value)
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && self.to_stored() == other.to_stored()
    }
}

/// [`Settings`] without its type.
trait AnySettings: Any + Debug + Send + Sync {
    fn name(&self) -> &'static str;
    fn settings(&self) -> Vec<Setting>;
    fn preset_names(&self) -> Vec<&'static str>;
    fn with_preset(&self, name: &str) -> Option<Table>;
    fn conflict(&self) -> Option<Refusal>;
    fn with_conflict_resolved(&self, changed_key: &str) -> Table;
    fn advice(&self, key: &str, text: &str) -> Option<Message>;
    fn without_effect(&self) -> Option<Refusal>;
    /// Checks nothing.
    fn with(&self, key: &str, value: Value) -> Table;
}

impl<S: Settings> AnySettings for S {
    fn name(&self) -> &'static str {
        S::TABLE
    }

    fn settings(&self) -> Vec<Setting> {
        let mut copy = self.clone();
        let fields = copy.fields().into_iter();
        fields.map(|field| field.setting).collect()
    }

    fn preset_names(&self) -> Vec<&'static str> {
        S::PRESETS.iter().map(|preset| preset.name).collect()
    }

    fn with_preset(&self, name: &str) -> Option<Table> {
        let preset = S::PRESETS.iter().find(|preset| preset.name == name)?;
        Some(Table::new(preset.over(self.clone())))
    }

    fn conflict(&self) -> Option<Refusal> {
        Settings::conflict(self)
    }

    fn with_conflict_resolved(&self, changed_key: &str) -> Table {
        let mut copy = self.clone();
        copy.resolve_conflict(changed_key);
        Table::new(copy)
    }

    fn advice(&self, key: &str, text: &str) -> Option<Message> {
        Settings::advice(self, key, text)
    }

    fn without_effect(&self) -> Option<Refusal> {
        Settings::without_effect(self)
    }

    fn with(&self, key: &str, value: Value) -> Table {
        let mut copy = self.clone();
        let mut fields = copy.fields().into_iter();
        if let Some(field) = fields.find(|field| field.setting.key == key) {
            (field.assign)(value);
        }
        drop(fields);
        Table::new(copy)
    }
}
