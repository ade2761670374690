//! Games from other programs: finding their files, checking them by our rules, and storing them.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::game_list::GameList;
use crate::console::InputFile;
use crate::model::format::json_line;
use crate::model::import::Imported;
use crate::model::message::{Message, msg};
use crate::model::record::{self, Id, Record};
use crate::play::hooks::replays::{ForeignGame, ReplayFormats};
use crate::store::Records;
use crate::support::disk::Durability;
use crate::support::stop::Stop;

/// How files of zip, RAR, 7-Zip and gzip begin.
const ARCHIVE_SIGNATURES: [&[u8]; 4] = [b"PK\x03\x04", b"Rar!", b"7z\xBC\xAF", b"\x1F\x8B"];

impl GameList {
    fn replay_formats(self) -> impl Iterator<Item = &'static ReplayFormats> {
        self.iter().filter_map(|game| game.replays())
    }

    pub fn reads_replays(self) -> bool {
        self.replay_formats().next().is_some()
    }

    /// The finished game in another program's replay. It gives `None` if the file is no replay.
    pub fn read_replay(self, file: &InputFile) -> Option<Result<Record, Message>> {
        // This comes first, since a replay that was packed without compression shows through.
        let mut signatures = ARCHIVE_SIGNATURES.iter();
        if signatures.any(|signature| file.bytes.starts_with(signature)) {
            return Some(Err(file.blame(msg!("import-archive"))));
        }
        let read = self
            .replay_formats()
            .find_map(|it| (it.read)(&file.bytes))?;
        let finish = |ForeignGame {
                          mut record,
                          finished,
                      }| {
            let written = || {
                fs::metadata(&file.name)
                    .ok()?
                    .modified()
                    .ok()?
                    .try_into()
                    .ok()
            };
            let finished = finished.or_else(written).unwrap_or_else(Timestamp::now);
            record.id = Id::of_bytes(json_line(&(&record.setup, &record.moves)).into_iter());
            record.result = Some(self.playback(record.clone())?.ending(finished));
            Ok(record)
        };
        Some(read.and_then(finish).map_err(|problem| file.blame(problem)))
    }

    /// The replays in a folder and below it, in the order of their names; or any other path by itself.
    /// A folder that cannot be listed is among them, to be refused.
    pub fn find_replays(self, path: &Path, stop: &Stop) -> Vec<PathBuf> {
        let has_ending = |path: &Path| {
            let ending = path.extension().unwrap_or_default();
            let mut known = self.replay_formats().flat_map(|formats| formats.endings);
            known.any(|known| ending.eq_ignore_ascii_case(known))
        };
        let mut files = Vec::new();
        let mut folders = vec![path.to_owned()];
        while !stop.is_raised()
            && let Some(folder) = folders.pop()
        {
            let Ok(entries) = fs::read_dir(&folder) else {
                files.push(folder);
                continue;
            };
            for entry in entries.flatten() {
                let path = entry.path();
                // macOS leaves such a file beside each one that it copies.
                let is_sidecar = entry.file_name().as_encoded_bytes().starts_with(b"._");
                // A link to a folder is not followed, since links may form a circle.
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    folders.push(path);
                } else if has_ending(&path) && !is_sidecar && path.is_file() {
                    files.push(path);
                }
            }
        }
        files.sort();
        files
    }

    pub fn import(self, path: &PathBuf, records: &Records) -> Imported {
        let store = |file: InputFile| {
            let not_a_replay = || Err(file.blame(msg!("not-a-replay")));
            let mut record = self.read_replay(&file).unwrap_or_else(not_a_replay)?;
            // The replay is still there, so this need not wait for the disk.
            match records.take_in(&mut record, Durability::Later) {
                Ok(true) => Ok(Imported::Added(record.id)),
                Ok(false) => Ok(Imported::Known(record.id)),
                Err(error) => Err(file.blame(msg!("not-saved", cause = &error))),
            }
        };
        let file = InputFile::read(Some(path), record::MAX_BYTES);
        file.and_then(store).unwrap_or_else(Imported::Refused)
    }
}
