//! What a page can ask of its worker.

/// A job comes with a link and with bytes, and answers with pieces of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// From a palette file, gives a `palette` value.
    Palette,
    /// From the pixels of the grid, gives a PNG.
    Still,
    Animation,
    Sheet,
    SheetData,
    /// Runs the link's experiment, and gives its readings in batches.
    Experiment,
    /// From whether to use semicolons, packed with all the readings, gives CSV.
    Table,
    BinnedTable,
}

impl Job {
    pub fn numbered(number: u8) -> Option<Self> {
        use Job::*;
        [Palette, Still, Animation, Sheet, SheetData, Experiment, Table, BinnedTable]
            .into_iter()
            .find(|&job| job as u8 == number)
    }
}
