//! The links that have been pasted, in the browser's storage.

use leptos::prelude::*;
use sim::wildfire::challenge::answers::{Answer, find_links};
use ui::browser::storage::{self, Shelf};

const SHELF: Shelf = Shelf("kindling/marks/1");
const NAME: &str = "links";
const REMOVED: &str = "kindling/marks/removed/1";
const MAX_LINKS: usize = 1000;
const MAX_TEXT_BYTES: usize = 10_000_000;

/// Each link is its query. No score is kept, since a link gives it again.
#[derive(Clone, Copy, Default)]
pub struct Submissions {
    pub links: RwSignal<Vec<String>>,
    /// Those that this tab has removed.
    pub removed: RwSignal<Vec<String>>,
    pub complaint: RwSignal<Option<String>>,
}

impl Submissions {
    /// It follows what other tabs keep, so that none writes over another's links.
    pub fn recall() -> Self {
        let submissions = Self::default();
        storage::follow(move || {
            submissions.links.set(SHELF.recall(NAME).unwrap_or_default());
            submissions.removed.set(storage::recall(REMOVED).unwrap_or_default());
        });
        submissions
    }

    /// Says what it found, or why it took nothing.
    pub fn add(self, text: &str) -> Result<String, String> {
        if text.len() > MAX_TEXT_BYTES {
            return Err("That is over 10 MB of text. Paste it in parts.".into());
        }
        let (found, mut links) = (find_links(text), self.links.get_untracked());
        if found.is_empty() {
            return Err("There is no wildfire’s link in that. One that is handed in has “/wildfire?” in it, and ends in “edits=” and a code.".into());
        }
        let before = links.len();
        for query in &found {
            // One attempt has one spelling, whatever a chat has added to its link.
            let answer = Answer::read(query);
            let query = if answer.flaw.is_none() {
                answer.settings.to_query()
            } else {
                query.chars().take(routes::MAX_QUERY_BYTES).collect()
            };
            if !links.contains(&query) {
                links.push(query);
            }
            if links.len() > MAX_LINKS {
                return Err(format!(
                    "The table holds {MAX_LINKS} links. Download it and empty it, or paste fewer."
                ));
            }
        }
        let repeats = found.len() - (links.len() - before);
        self.links.set(links);
        self.store();
        let count =
            if found.len() == 1 { "1 link".into() } else { format!("{} links", found.len()) };
        Ok(match repeats {
            0 => format!("Found {count}."),
            1 => format!("Found {count}. One is a repeat, and counts once."),
            _ => format!("Found {count}. {repeats} are repeats, and count once."),
        })
    }

    pub fn remove(self, is_unwanted: impl Fn(&String) -> bool) {
        self.removed.update(|removed| {
            removed.extend(self.links.write().extract_if(.., |link| is_unwanted(link)));
            removed.drain(..removed.len().saturating_sub(MAX_LINKS));
        });
        self.store();
    }

    pub fn put_back(self) {
        self.links.update(|links| {
            for link in self.removed.write().drain(..) {
                if !links.contains(&link) {
                    links.push(link);
                }
            }
        });
        self.store();
    }

    fn store(self) {
        storage::keep(REMOVED, &*self.removed.read_untracked());
        let is_stored = SHELF.keep(NAME, &*self.links.read_untracked());
        let complaint =
            "This browser would not store the table, so a reload will lose it. Download it first.";
        self.complaint.set((!is_stored).then(|| complaint.into()));
    }
}
