//! The folder of an export. A list in it has the hash of each file that was written, and no other
//! file is ever replaced or removed, so `.git`, `CNAME` and people's edits outlive the next export.

use std::fmt::Write;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use sha2::{Digest, Sha256};

use super::error::Error;
use crate::static_site::Files;

/// Its lines are those of `sha256sum`.
const LIST: &str = ".kindling-export";
/// Files are written here, and moved into place once all are whole.
const DRAFTS: &str = ".kindling-drafts";
/// What a folder may hold and still count as empty.
const IN_AN_EMPTY_SITE: [&str; 4] = [".git", ".DS_Store", "CNAME", DRAFTS];

pub struct OwnFolder {
    root: PathBuf,
    list: String,
}

/// Refuses a folder that has someone's files in it and no earlier export.
pub fn claim(root: &Path) -> Result<OwnFolder, Error> {
    let list = read(&root.join(LIST))?.map(|list| String::from_utf8_lossy(&list).into_owned());
    let place = root.display();
    if list.is_none() && root.exists() {
        let mut names = at(root, fs::read_dir(root))?.flatten().map(|entry| entry.file_name());
        if let Some(name) = names.find(|name| !IN_AN_EMPTY_SITE.iter().any(|it| name == it)) {
            return Err(Error::Refused(format!(
                "{place} holds {}, which no export wrote, so it is left alone. Name a new or empty folder.",
                name.display()
            )));
        }
    }
    if list.is_none() && root.with_file_name(LIST).exists() {
        return Err(Error::Refused(format!(
            "{place} would be inside an earlier export. To replace that one, name its own folder."
        )));
    }
    Ok(OwnFolder { root: root.into(), list: list.unwrap_or_default() })
}

impl OwnFolder {
    /// Puts `files` in place of the last export's.
    pub fn replace(self, files: &Files) -> Result<(), Error> {
        let mut others = Vec::new();
        for (name, bytes) in files {
            let path = self.root.join(name);
            // An earlier release's export that was cut short may have left the start of a file.
            let is_cut = read(&path)?.is_some_and(|present| bytes.starts_with(&present));
            let is_own = path.symlink_metadata().is_err() || is_cut || self.wrote(name)?;
            others.extend((!is_own).then_some(name.as_str()));
        }
        if !others.is_empty() {
            return Err(Error::Refused(format!(
                "Nothing was written, since these files in {} have been added or changed since the last \
                 export. Move or delete them, and export again: {}",
                self.root.display(),
                others.join(", ")
            )));
        }
        let list = files.iter().fold(String::new(), |mut list, (name, bytes)| {
            _ = writeln!(list, "{}", line(name, bytes));
            list
        });
        let drafts = self.root.join(DRAFTS);
        let outcome = self.publish(files, &list, &drafts);
        // After a failure, this frees the space on a full disk.
        let tidied = at(&drafts, fs::remove_dir_all(&drafts));
        outcome.and(tidied)
    }

    fn publish(&self, files: &Files, list: &str, drafts: &Path) -> Result<(), Error> {
        // Both lists stand until the end, so that an export cut short can be run again.
        let both = format!("{}{list}", self.list);
        let mut steps = vec![(LIST, both.as_bytes())];
        steps.extend(files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])));
        // No page comes before the assets that it names.
        steps[1..].sort_by_key(|(name, _)| name.ends_with(".html") || !name.contains('/'));
        let draft = |nth: usize| drafts.join(nth.to_string());
        at(drafts, fs::create_dir_all(drafts))?;
        for (nth, (name, bytes)) in steps.iter().chain([&(LIST, list.as_bytes())]).enumerate() {
            at(&self.root.join(name), fs::write(draft(nth), bytes))?;
        }
        for (nth, (name, _)) in steps.iter().enumerate() {
            self.put(&draft(nth), name)?;
        }
        let listed = self.list.lines().filter_map(|line| Some(line.split_once("  ")?.1));
        for name in listed.filter(|name| !files.contains_key(*name)) {
            self.remove(name)?;
        }
        self.put(&draft(steps.len()), LIST)
    }

    fn wrote(&self, name: &str) -> Result<bool, Error> {
        let present = read(&self.root.join(name))?.map(|bytes| line(name, &bytes));
        Ok(self.list.lines().any(|line| Some(line) == present.as_deref()))
    }

    fn put(&self, draft: &Path, name: &str) -> Result<(), Error> {
        let path = self.root.join(name);
        let folder = path.parent().unwrap_or(&self.root);
        at(folder, fs::create_dir_all(folder))?;
        at(&path, fs::rename(draft, &path))
    }

    /// Takes with it the folders that it leaves empty.
    fn remove(&self, name: &str) -> Result<(), Error> {
        let is_inside = Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
        if is_inside && self.wrote(name)? {
            let path = self.root.join(name);
            at(&path, fs::remove_file(&path))?;
            _ = path.ancestors().skip(1).try_for_each(fs::remove_dir);
        }
        Ok(())
    }
}

fn line(name: &str, bytes: &[u8]) -> String {
    format!("{:x}  {name}", Sha256::digest(bytes))
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == io::ErrorKind::NotADirectory => {
            Err(Error::File(path.parent().unwrap_or(path).into(), error))
        }
        result => at(path, result).map(Some),
    }
}

fn at<T>(path: &Path, result: io::Result<T>) -> Result<T, Error> {
    result.map_err(|error| Error::File(path.into(), error))
}
