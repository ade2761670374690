//! What every command needs: its input, its output, common options, and ways to fail.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::config::Config;
use crate::config::schema::{Kind, Section};
use crate::model::format::json_line;
use crate::model::message::{Message, is_steering, msg};
use crate::model::record::Values;
use crate::support::progress::progress_bar;
use crate::support::text::read_up_to;
use crate::support::work_file::WorkFile;
use crate::ui::text::Catalogue;

#[derive(Debug)]
pub enum Failure {
    /// Bad arguments, config or input.
    Input(Message),
    Other(Message),
    /// Bad input that has been reported line by line.
    Reported,
    /// Nobody is reading any more, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn status(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Other(_) => 1,
            Self::Input(_) | Self::Reported => 2,
        }
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        Self::Other(msg!("file-unwritable", file = path, cause = error))
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Input(message)
    }
}

/// For errors in writing to stdout.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::writing(Path::new("stdout"), &error),
        }
    }
}

pub struct Console<'a> {
    pub config: &'a Config,
    pub text: &'a Catalogue,
    pub out: BufWriter<Stdout>,
}

impl Console<'_> {
    pub fn say(&mut self, message: Message) -> io::Result<()> {
        writeln!(self.out, "{}", self.text.say(message))
    }

    /// A progress bar, unless the output is on the screen, where it shows progress enough.
    pub fn progress_beside_output(&self, length: u64) -> ProgressBar {
        if self.out.get_ref().is_terminal() {
            ProgressBar::hidden()
        } else {
            progress_bar(length)
        }
    }

    /// Writes what `make` computes to `path`, and keeps its work beside it.
    pub fn make_file(
        &mut self,
        path: &Path,
        make: impl FnOnce(&WorkFile) -> io::Result<Vec<u8>>,
    ) -> Result<(), Failure> {
        let work_path = path.with_added_extension("work");
        let bytes = WorkFile::open(&work_path)
            .and_then(|work_file| make(&work_file))
            .map_err(|error| Failure::writing(&work_path, &error))?;
        // Not replaced by renaming, since the path may be a link or a pipe.
        fs::write(path, bytes).map_err(|error| Failure::writing(path, &error))?;
        Ok(self.say(msg!("file-written", file = path))?)
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        self.out.write_all(&escape_steering(json_line(value)))
    }
}

/// JSON leaves C1 codes and bidi overrides as they are. As escapes they mean the same to a
/// script, and nothing to a terminal.
fn escape_steering(line: Vec<u8>) -> Vec<u8> {
    const DELETE: u8 = 0x7F;
    if line.iter().all(|&byte| byte < DELETE) {
        return line;
    }
    let escape = |symbol: char| match symbol {
        _ if symbol != '\n' && is_steering(symbol) => format!("\\u{:04x}", u32::from(symbol)),
        _ => symbol.to_string(),
    };
    String::from_utf8_lossy(&line)
        .chars()
        .map(escape)
        .collect::<String>()
        .into()
}

/// Writes to stderr, which may be gone.
pub fn complain(text: &Catalogue, message: Message) {
    let _ = writeln!(io::stderr(), "puzzlebox: {}", text.say(message));
}

/// A file or stdin, with the name that errors call it by.
pub struct Source {
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(path: Option<&PathBuf>, limit: usize) -> Result<Self, Message> {
        let (name, bytes) = match path.filter(|path| path.as_os_str() != "-") {
            Some(path) => (
                path.clone(),
                File::open(path).and_then(|file| read_up_to(file, limit)),
            ),
            None => ("stdin".into(), read_up_to(io::stdin(), limit)),
        };
        match bytes {
            Ok(Some(bytes)) => Ok(Self { name, bytes }),
            Ok(None) => Err(msg!("file-too-large", file = &*name, mib = limit >> 20)),
            Err(error) => Err(msg!("file-unreadable", file = &*name, cause = &error)),
        }
    }

    pub fn blame(&self, problem: Message) -> Message {
        msg!("in-file", file = &*self.name, problem = problem)
    }
}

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

/// Offers names to `--help` and completions, but leaves the judging to the setting's own parser.
#[derive(Clone)]
pub struct Suggest(pub Vec<&'static str>);

impl TypedValueParser for Suggest {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &std::ffi::OsStr,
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

/// An option for each of the section's settings that `wanted` accepts, and `--preset`.
pub fn setting_options(section: &Section, wanted: impl Fn(&str) -> bool) -> Vec<Arg> {
    let presets = Suggest(section.presets.iter().map(|preset| preset.name).collect());
    let preset = option("preset", "NAME", "Start from a standard game").value_parser(presets);
    let options = section
        .fields
        .iter()
        .filter(|field| wanted(field.key))
        .map(|field| {
            let arg = Arg::new(field.key)
                .long(field.key.replace('_', "-"))
                .visible_aliases(field.aliases)
                .help(field.about);
            match field.kind {
                Kind::Number { .. } => arg.value_name("N").allow_negative_numbers(true),
                Kind::Switch => arg
                    .value_name("BOOL")
                    .num_args(0..=1)
                    .require_equals(true)
                    .default_missing_value("true"),
                Kind::Choice(names) => arg.value_name("NAME").value_parser(Suggest(names.to_vec())),
                Kind::Theme => arg.value_name("NAME"),
            }
        });
    (!section.presets.is_empty())
        .then_some(preset)
        .into_iter()
        .chain(options)
        .collect()
}

/// `base`, overridden by the options from [`setting_options`] that were given.
pub fn settings_from(
    section: &Section,
    mut base: Values,
    matches: &ArgMatches,
) -> Result<Values, Message> {
    let given = |key| matches.try_get_one::<String>(key).ok().flatten();
    if let Some(name) = given("preset") {
        base = section.with(&base, section.preset(name)?);
    }
    for (field, text) in section
        .fields
        .iter()
        .filter_map(|field| Some((field, given(field.key)?)))
    {
        base.insert(field.key.into(), field.parse(text)?);
    }
    section
        .check(&base)
        .map_err(|refusal| match given(refusal.key) {
            Some(_) => refusal.message,
            None => msg!(
                "option-needed",
                problem = refusal.message,
                option = refusal.key.replace('_', "-")
            ),
        })?;
    Ok(base)
}
