//! Whether the kept runs are a fair test.

use sim::settings::common::EDITS;

use crate::run::{KeptRun, differing};

/// Judges the latest run against the one before. Earlier ones may belong to other tests.
pub fn judge(runs: &[KeptRun]) -> String {
    let Some((latest, earlier)) = runs.split_last().filter(|_| runs.len() > 1) else {
        return "Change one setting, press Reset, and keep that run at the same time on its clock."
            .into();
    };
    // A run that was spoilt by a forgotten Reset, and then done again, is passed over.
    let unspoilt = match latest.was_changed_midway() {
        true => None,
        false => earlier.iter().rposition(|run| !run.was_changed_midway()),
    };
    let before = unspoilt.unwrap_or(earlier.len() - 1);
    let judgement = judge_pair(&[earlier[before].clone(), latest.clone()]);
    match runs.len() {
        2 => judgement,
        last => format!("Runs {} and {last}. {judgement}", before + 1),
    }
}

/// Whether two runs are a fair test, and if not, why.
fn judge_pair(pair: &[KeptRun; 2]) -> String {
    let [first, second] = pair;
    let longest = first.summary.minutes.max(second.summary.minutes);
    let is_cut_short = pair.iter().any(|run| !run.is_out && run.summary.minutes < longest);
    let was_changed = pair.iter().any(KeptRun::was_changed_midway);
    let is_set_up_apart = EDITS.read(&first.values()) != EDITS.read(&second.values());
    match differing(pair).len() {
        0 if was_changed || is_set_up_apart => {
            "These runs end with the same settings, but a fire was drawn on or changed.".into()
        }
        0 => "These runs have the same settings.".into(),
        _ if was_changed => {
            "A fire was changed as it burned, so this is no fair test. Press Reset after changing a setting.".into()
        }
        1 if is_set_up_apart => "One setting differs, but so does what was drawn before the start.".into(),
        1 if is_cut_short => {
            "One setting differs, but so does the time. Compare the curves at the same minute.".into()
        }
        1 => "One setting differs: a fair test.".into(),
        count => format!("They differ in {count} settings. A fair test changes only one."),
    }
}
