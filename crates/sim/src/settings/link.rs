//! Settings to and from links.

use super::common::{HEIGHT, SEED, WIDTH};
use super::text::{is_sentence_mark, normalise};
use super::values::Entry;
use super::{Problem, Role, Schema, Setting, Value, Values, excerpt};

/// Further problems are only counted, so that a link cannot make a page long.
const MAX_PROBLEMS: usize = 10;
/// The answer to an unknown name lists this many settings.
const LISTED: usize = 14;
/// What mail, chat and advertising sites add to a link. A name that ends in `-` stands for a family.
const TRACKERS: &str = "utm- mc- hsa- -hsenc -hsmi --hstc --hssc --hsfp pk- mtm- vero- oly- gad- ref- ml- -ga -gl -kx \
    -bhlid fbclid gclid gclsrc gbraid wbraid dclid srsltid msclkid yclid ysclid twclid ttclid igsh \
    igshid mibextid li-fat-id mkt-tok ck-subscriber-id rdt-cid sccid epik trk si ref referrer";

const AMPERSANDS: [&str; 4] = ["amp;", "#038;", "#38;", "#x26;"];

impl Values {
    /// Reads a query string. Whatever is wrong is reported, and the other settings are kept.
    pub fn from_query(schema: &'static Schema, query: &str) -> (Self, Vec<Problem>) {
        let mut pairs =
            form_urlencoded::parse(query.trim().trim_end_matches('/').as_bytes()).peekable();
        let mut settings = Self::new(schema);
        let (mut problems, mut unlisted) = (Vec::new(), 0);
        while let Some((name, text)) = pairs.next() {
            let mut outcome = settings.read_pair(&name, &text);
            // The last may have taken marks from its sentence. Dots that show a cut must stay.
            if outcome.is_err() && pairs.peek().is_none() && !text.ends_with("...") {
                let [name, bare] = [&name, &text].map(|it| it.trim_end_matches(is_sentence_mark));
                if !matches!(outcome, Err(Problem::Repeated { .. }))
                    && (!bare.is_empty() || text.is_empty())
                {
                    outcome = settings.read_pair(name, bare);
                }
            }
            match outcome {
                Ok(()) => {}
                Err(problem) if problems.len() < MAX_PROBLEMS => problems.push(problem),
                Err(_) => unlisted += 1,
            }
        }
        problems.extend(settings.follow_fixed());
        while let Err((culprit, problem)) = (schema.check)(&settings) {
            problems.push(problem);
            if !settings.is_given(culprit) {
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
        // A link from HTML separates settings with `&amp;` or `&#038;`, perhaps several deep.
        let normal = normalise(name);
        let mut normal = normal.as_str();
        while let Some(rest) = AMPERSANDS.iter().find_map(|&entity| normal.strip_prefix(entity)) {
            normal = rest;
        }
        let is_tracker = |tracker: &str| {
            normal
                .strip_prefix(tracker)
                .is_some_and(|rest| rest.is_empty() || tracker.ends_with('-'))
        };
        if TRACKERS.split(' ').any(is_tracker) {
            return Ok(());
        }
        if normal.is_empty() && text.trim().is_empty() {
            return Ok(());
        }
        let at = self.schema.position(normal).ok_or_else(|| {
            // The first few, and any others that might have been meant.
            let is_listed = |&(nth, it): &(usize, &Setting)| {
                nth < LISTED || it.name.get(..1) == normal.get(..1)
            };
            let listed = self.schema.settings.iter().enumerate().filter(is_listed);
            let mut known: Vec<&str> = listed.map(|(_, setting)| setting.name).collect();
            known.extend((known.len() < self.entries.len()).then_some("and more"));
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

    /// The same with the grid's size, which an embed would otherwise take from its frame.
    pub fn to_embed_query(&self) -> String {
        self.query_of(|setting, entry| is_in_embed(setting, &entry.value))
    }

    /// A query that gives each visitor this experiment with a seed of their own.
    pub fn to_seedless_query(&self) -> String {
        self.query_of(|setting, entry| spells_out(setting, entry) && setting.name != SEED.name())
    }

    fn query_of(&self, include: fn(&Setting, &Entry) -> bool) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let fixed = self.fixed();
        for (setting, entry) in self.schema.settings.iter().zip(&self.entries) {
            if include(setting, entry) && fixed.iter().all(|it| it.0 != setting.name) {
                query.append_pair(setting.name, &entry.value.to_string());
            }
        }
        query.finish()
    }
}

pub fn is_in_embed(setting: &Setting, value: &Value) -> bool {
    *value != setting.default()
        || [SEED.name(), WIDTH.name(), HEIGHT.name()].contains(&setting.name)
}

/// No text is no text under any defaults, so it need not be spelled out.
fn spells_out(setting: &Setting, entry: &Entry) -> bool {
    (entry.given || setting.role != Role::Look && !setting.is_optional)
        && !matches!(&entry.value, Value::Text(text) if text.is_empty())
}
