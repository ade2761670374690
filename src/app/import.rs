//! Imports other programs' replays on another thread, for the page that shows how that goes.

use std::path::PathBuf;

use super::App;
use crate::model::import::{ImportProgress, Imported};
use crate::screen::Task;

pub enum News {
    Found(usize),
    Done(Imported),
}

impl App {
    pub(super) fn start_import(&mut self, paths: Vec<PathBuf>) {
        let (game_list, records) = (self.game_list, self.store.records());
        let (task, job) = Task::new(move |stop, report| {
            let files: Vec<_> = paths
                .iter()
                .flat_map(|path| game_list.find_replays(path, stop))
                .collect();
            report(News::Found(files.len()));
            for file in files.iter().take_while(|_| !stop.is_raised()) {
                report(News::Done(game_list.import(file, &records)));
            }
        });
        self.importing = Some(task);
        self.import = ImportProgress {
            is_running: true,
            ..ImportProgress::default()
        };
        self.jobs.push(job);
    }

    pub(super) fn follow_import(&mut self) {
        for news in self.importing.iter().flat_map(Task::answers) {
            match news {
                News::Found(files) => self.import.files = Some(files),
                News::Done(file) => {
                    self.import.count(file);
                }
            }
        }
        if self.import.totals.added > 0 && self.importing.is_some() {
            self.add_newcomer();
        }
        self.importing
            .take_if(|_| self.import.files == Some(self.import.totals.files()));
        self.import.is_running = self.importing.is_some();
    }

    /// What has been added stays.
    pub(super) fn stop_import(&mut self) {
        self.follow_import();
        (self.importing, self.import.is_running) = (None, false);
    }
}
