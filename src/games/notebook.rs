//! Runs a long computation on all cores, and keeps each answer so that a stopped run can resume.

use std::collections::HashMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::command::{Console, Failure, progress_bar};
use crate::message::msg;
use crate::parallel;

/// A work file, with a question, a space and its answer on each line.
pub struct Notebook {
    file: File,
    earlier: HashMap<String, String>,
}

/// Writes what `make` computes to `path`, with a notebook beside it.
pub fn make_file(
    path: &Path,
    console: &mut Console,
    make: impl FnOnce(&Notebook) -> io::Result<Vec<u8>>,
) -> Result<(), Failure> {
    let work = path.with_added_extension("work");
    let bytes = Notebook::open(&work)
        .and_then(|notebook| make(&notebook))
        .map_err(|error| Failure::writing(&work, &error))?;
    // Not replaced by renaming, since the path may be a link or a pipe.
    fs::write(path, bytes).map_err(|error| Failure::writing(path, &error))?;
    Ok(console.say(msg!("file-written", file = path))?)
}

impl Notebook {
    fn open(path: &Path) -> io::Result<Self> {
        let (mut text, mut options) = (String::new(), OpenOptions::new());
        let mut file = options
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        file.read_to_string(&mut text)?;
        // A line that was cut short could pass for another answer.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        file.set_len(text.len() as u64)?;
        let pairs = text.lines().filter_map(|line| line.split_once(' '));
        let earlier = pairs
            .map(|(question, answer)| (question.into(), answer.into()))
            .collect();
        Ok(Self {
            file: options.append(true).open(path)?,
            earlier,
        })
    }

    /// The answer to each question: from an earlier run, or else from `work`, given its index.
    pub fn answer_all(
        &self,
        questions: &[String],
        work: &(dyn Fn(usize) -> Option<String> + Sync),
    ) -> io::Result<Vec<String>> {
        let progress = progress_bar(
            questions
                .iter()
                .filter(|&question| !self.earlier.contains_key(question))
                .count() as u64,
        );
        let answer = |index: u64| {
            let question = &questions[index as usize];
            if let Some(answer) = self.earlier.get(question) {
                return Ok(vec![(index, answer.clone())]);
            }
            let answer = work(index as usize).ok_or_else(|| {
                io::Error::other(format!("a line that {question} depends on is garbled"))
            })?;
            (&self.file).write_all(format!("{question} {answer}\n").as_bytes())?;
            progress.inc(1);
            Ok::<_, io::Error>(vec![(index, answer)])
        };
        let mut answers =
            parallel::gather(questions.len() as u64, answer, |all, more| all.extend(more))?;
        answers.sort();
        Ok(answers.into_iter().map(|answer| answer.1).collect())
    }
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
            let answers = Notebook::open(&path)
                .unwrap()
                .answer_all(&["a".into(), "b".into()], &|_| Some(fresh.into()));
            assert_eq!(answers.unwrap(), ["3", "-12"]);
        }
    }
}
