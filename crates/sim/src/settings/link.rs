//! Settings to and from links.

use super::common::SEED;
use super::setting::normalise;
use super::values::Entry;
use super::{Problem, Role, Schema, Setting, Value, Values, excerpt};

/// Further problems are only counted, so that a link cannot make a page long.
const MAX_PROBLEMS: usize = 10;

impl Values {
    /// Reads a query string. Whatever is wrong is reported, and the other settings are kept.
    pub fn from_query(schema: &'static Schema, query: &str) -> (Self, Vec<Problem>) {
        let pairs = form_urlencoded::parse(query.trim().trim_end_matches('/').as_bytes());
        let mut settings = Self::new(schema);
        let (mut problems, mut unlisted) = (Vec::new(), 0);
        for (name, text) in pairs {
            match settings.read_pair(&name, &text) {
                Ok(()) => {}
                Err(problem) if problems.len() < MAX_PROBLEMS => problems.push(problem),
                Err(_) => unlisted += 1,
            }
        }
        while let Err((culprit, problem)) = (schema.check)(&settings) {
            problems.push(problem);
            if !settings.is_chosen(culprit) {
                settings = Self::new(schema);
                break;
            }
            settings.reset(culprit);
        }
        problems.extend(settings.iter().filter_map(|(setting, _)| setting.remark(&settings)));
        problems.extend((unlisted > 0).then_some(Problem::More(unlisted)));
        (settings, problems)
    }

    fn read_pair(&mut self, name: &str, text: &str) -> Result<(), Problem> {
        // A snippet pasted from HTML separates settings with `&amp;`.
        let normal = normalise(name);
        let normal = normal.trim_start_matches("amp;");
        if normal.starts_with("utm-") || matches!(normal, "fbclid" | "gclid") {
            return Ok(());
        }
        if normal.is_empty() && text.trim().is_empty() {
            return Ok(());
        }
        let at = self.schema.position(normal).ok_or_else(|| {
            let known: Vec<&str> =
                self.schema.settings.iter().map(|setting| setting.name).collect();
            Problem::Unknown { name: excerpt(name), known: known.join(", ") }
        })?;
        let setting = &self.schema.settings[at];
        let entry = Entry { value: setting.read(text)?, given: true };
        // The later value wins, since people change a link by adding to its end.
        let before = std::mem::replace(&mut self.entries[at], entry);
        if before.given && before != self.entries[at] {
            return Err(Problem::Repeated { name: setting.name, accepts: setting.accepts() });
        }
        Ok(())
    }

    /// A query that spells out every setting of the run, so that it outlives a change of defaults.
    pub fn to_query(&self) -> String {
        self.query_of(spells_out)
    }

    /// A query of only the settings that somebody chose. It reads back as exactly these settings.
    pub fn to_given_query(&self) -> String {
        self.query_of(|_, entry| entry.given)
    }

    /// The shortest query for these settings, for a snippet that people will read.
    pub fn to_short_query(&self) -> String {
        self.query_of(|setting, entry| {
            entry.value != setting.default() || setting.name == SEED.name()
        })
    }

    /// A query that gives each visitor this experiment with a seed of their own.
    pub fn to_seedless_query(&self) -> String {
        self.query_of(|setting, entry| spells_out(setting, entry) && setting.name != SEED.name())
    }

    fn query_of(&self, include: fn(&Setting, &Entry) -> bool) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (setting, entry) in self.schema.settings.iter().zip(&self.entries) {
            if include(setting, entry) {
                query.append_pair(setting.name, &entry.value.to_string());
            }
        }
        query.finish()
    }
}

/// No text is no text under any defaults, so it need not be spelled out.
fn spells_out(setting: &Setting, entry: &Entry) -> bool {
    (entry.given || setting.role != Role::Look)
        && !matches!(&entry.value, Value::Text(text) if text.is_empty())
}

/// Splits a full URL, or just a path and query, into a tidy path and its query.
pub fn split_link(link: &str) -> (String, &str) {
    let link = without_fragment(link.trim());
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    let path = match address.split_once("://") {
        Some((_, rest)) => rest.split_once('/').map_or("", |(_, path)| path),
        None => match address.split_once('/') {
            Some((host, path)) if host.contains(['.', ':']) || host == "localhost" => path,
            _ => address,
        },
    };
    (format!("/{}", path.trim_matches('/').to_ascii_lowercase()), query)
}

/// A `#` begins the fragment, unless it stands where a colour begins.
fn without_fragment(link: &str) -> &str {
    let begins_colour =
        |at: usize| ["=", "-", ",", " ", "%20"].iter().any(|s| link[..at].ends_with(s));
    let fragment = link.match_indices('#').map(|(at, _)| at).find(|&at| !begins_colour(at));
    &link[..fragment.unwrap_or(link.len())]
}
