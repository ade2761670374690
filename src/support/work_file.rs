//! Runs a long computation on all cores, and keeps each answer so that a stopped run can resume.

use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use super::cores::on_all_cores;

/// A file with a question, a space and its answer on each line.
pub struct WorkFile {
    file: File,
    earlier_answers: HashMap<String, String>,
}

impl WorkFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut options = OpenOptions::new();
        options.read(true).write(true).create(true).truncate(false);
        let mut file = options.open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        // A line that was cut short could pass for another answer.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        file.set_len(text.len() as u64)?;
        let earlier_answers = text
            .lines()
            .filter_map(|line| line.split_once(' '))
            .map(|(question, answer)| (question.into(), answer.into()))
            .collect();
        Ok(Self {
            file: options.append(true).open(path)?,
            earlier_answers,
        })
    }

    /// The answer to each question: from an earlier run, or else from `work`, given its index.
    pub fn answer_all(
        &self,
        questions: &[String],
        work: &(dyn Fn(usize) -> Option<String> + Sync),
    ) -> io::Result<Vec<String>> {
        let is_open = |question: &&String| !self.earlier_answers.contains_key(*question);
        let progress = progress_bar(questions.iter().filter(is_open).count() as u64);
        let answer = |(index, question): (usize, &String)| {
            if let Some(answer) = self.earlier_answers.get(question) {
                return Ok(answer.clone());
            }
            let answer = work(index).ok_or_else(|| {
                io::Error::other(format!("a line that {question} depends on is garbled"))
            })?;
            (&self.file).write_all(format!("{question} {answer}\n").as_bytes())?;
            progress.inc(1);
            Ok(answer)
        };
        // Some questions take thousands of times longer than others, so each is a job of its own.
        let jobs = questions.par_iter().enumerate().with_max_len(1);
        on_all_cores(|| jobs.map(answer).collect())
    }
}

/// A progress bar that is shown only when stderr is a terminal, and cleared when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg}{wide_bar} {pos}/{len} {eta}")
        .map(|style| style.progress_chars("#>-"));
    ProgressBar::new(length)
        .with_style(style.unwrap_or(ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_resumes_and_a_line_cut_short_is_asked_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("work");
        std::fs::write(&path, "a 3\nb -1").unwrap();
        for fresh in ["-12", "never asked"] {
            let answers = WorkFile::open(&path)
                .unwrap()
                .answer_all(&["a".into(), "b".into()], &|_| Some(fresh.into()));
            assert_eq!(answers.unwrap(), ["3", "-12"]);
        }
    }
}
