//! The table of a class's answers to a challenge.

use std::io;

use sim::wildfire::challenge::answers::{Answer, Flaw, names_and_twins};
use sim::wildfire::challenge::{self, Score};
use sim::wildfire::settings::{BRIEF, NAME};

use super::{Table, cause};

impl Table<'_> {
    /// A row for each link that was handed in, with its score or its flaw, and its address.
    pub fn marks(
        mut self,
        answers: &[Answer],
        scores_and_links: impl Iterator<Item = (Option<Score>, String)>,
    ) -> io::Result<()> {
        let header = "name houses_saved houses line_used_m drops_used burned_ha challenge problem link \
                      same_strokes_as";
        self.csv.write_record(header.split(' ')).map_err(cause)?;
        let rows = answers.iter().zip(scores_and_links).zip(names_and_twins(answers));
        for ((Answer { settings, flaw }, (score, link)), (name, twin)) in rows {
            self.text(&if *flaw == Some(Flaw::Question) { name } else { settings.get(NAME) })?;
            let figures = score.map(|it| {
                [
                    it.saved.into(),
                    it.houses.into(),
                    it.metres(it.used),
                    it.used.drops.into(),
                    it.hectares,
                ]
            });
            for nth in 0..5 {
                self.cell(&figures.map_or(String::new(), |figures| figures[nth].to_string()))?;
            }
            let question = Some(settings.get(BRIEF)).filter(|brief| !brief.is_empty());
            let title = score.map(|_| question.unwrap_or_else(|| challenge::title(settings)));
            self.text(&title.unwrap_or_default())?;
            self.text(&flaw.as_ref().map(ToString::to_string).unwrap_or_default())?;
            self.text(&link)?;
            self.text(&twin.unwrap_or_default())?;
            self.row(&[])?;
        }
        self.finish()
    }
}
