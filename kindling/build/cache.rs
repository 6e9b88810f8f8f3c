//! Results of slow steps, kept under a hash of their input so that an edit redoes only its own.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Result, anyhow};

pub struct Cache {
    root: PathBuf,
    used: Mutex<HashSet<PathBuf>>,
}

impl Cache {
    pub fn open(root: PathBuf) -> Result<Self> {
        fs::create_dir_all(&root)?;
        Ok(Self { root, used: Mutex::default() })
    }

    /// The folder for `hash`, which `fill` fills unless an earlier build has.
    pub fn folder(&self, hash: &[u8], fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let name: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
        let folder = self.root.join(name);
        if !folder.exists() {
            // An interrupted build must not leave half a result under the right name.
            let draft = folder.with_extension("draft");
            fs::create_dir_all(&draft)?;
            fill(&draft)?;
            fs::rename(&draft, &folder)?;
        }
        self.used.lock().map_err(|_| anyhow!("a step panicked"))?.insert(folder.clone());
        Ok(folder)
    }

    pub fn remove_unused(self) -> Result<()> {
        let used = self.used.into_inner()?;
        for entry in fs::read_dir(&self.root)? {
            let folder = entry?.path();
            if !used.contains(&folder) {
                fs::remove_dir_all(folder)?;
            }
        }
        Ok(())
    }
}
