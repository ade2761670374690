//! The kinds of argument that commands share, and the options that stand for settings.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use crate::config::schema::{Kind, Setting};
use crate::config::{Given, Table};
use crate::model::message::{Message, msg};

const PRESET: &str = "preset";
const NAMES: &str = "names";

pub fn flag(name: &'static str, about: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .action(ArgAction::SetTrue)
        .help(about)
}

pub fn option(name: &'static str, value: &'static str, about: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(about)
}

pub fn path_option(name: &'static str, about: &'static str) -> Arg {
    option(name, "FILE", about)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
}

pub fn file_arg(about: &'static str) -> Arg {
    Arg::new("file")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
        .help(about)
}

pub fn json_flag() -> Arg {
    flag("json", "Print one JSON object a line")
}

pub fn seed_option() -> Arg {
    option("seed", "N", "Make the random choices repeatable").value_parser(value_parser!(u64))
}

/// The `--names` option, for a game that two people can play.
pub fn names_option() -> Arg {
    option(NAMES, "A,B", "With --opponent human: who plays. A starts")
}

pub fn given_names(matches: &ArgMatches) -> Option<&String> {
    matches.try_get_one(NAMES).ok().flatten()
}

/// Offers names to `--help` and completions, but leaves the judging to the setting's own parser.
#[derive(Clone)]
pub struct Suggest(pub Vec<&'static str>);

impl TypedValueParser for Suggest {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        match value.to_str() {
            Some(text) => Ok(text.into()),
            None => PossibleValuesParser::new(self.0.clone()).parse_ref(command, arg, value),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

/// `--preset` if the table has any, and an option for each setting whose key `is_wanted`.
pub fn setting_options(table: &Table, is_wanted: impl Fn(&str) -> bool) -> Vec<Arg> {
    let mut options = Vec::new();
    let presets = table.preset_names();
    if !presets.is_empty() {
        let preset = option(PRESET, "NAME", "Start from a standard game");
        options.push(preset.value_parser(Suggest(presets)));
    }
    let settings = table.settings().into_iter();
    let wanted = settings.filter(|setting| is_wanted(setting.key));
    options.extend(wanted.map(setting_option));
    options
}

fn setting_option(setting: Setting) -> Arg {
    let arg = Arg::new(setting.key)
        .long(setting.key.replace('_', "-"))
        .visible_aliases(setting.aliases)
        .help(setting.about);
    match setting.kind {
        Kind::Number { .. } => arg.value_name("N").allow_negative_numbers(true),
        Kind::Switch => arg
            .value_name("BOOL")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
        Kind::Choice(names) => arg.value_name("NAME").value_parser(Suggest(names)),
        Kind::Theme => arg.value_name("NAME"),
    }
}

/// `table`, overridden by those of its [`setting_options`] that were given.
pub fn with_options(mut table: Table, matches: &ArgMatches) -> Result<Table, Message> {
    let text_of = |key| matches.try_get_one::<String>(key).ok().flatten();
    if let Some(name) = text_of(PRESET) {
        table = table.with_preset(name)?;
    }
    let given = |Setting { key, .. }| text_of(key).cloned().map(|text| Given { key, text });
    let values: Vec<_> = table.settings().into_iter().filter_map(given).collect();
    table.with_given(&values).map_err(|refusal| {
        if text_of(refusal.key).is_some() {
            return refusal.message;
        }
        let option = refusal.key.replace('_', "-");
        msg!("option-needed", problem = refusal.message, option = option)
    })
}
