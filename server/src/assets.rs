//! The files that browsers download, as the binary embeds them.

use routes::Route;

#[derive(Clone, Copy)]
pub struct Assets {
    /// Sixteen hex digits, which change whenever any file does.
    pub hash: &'static str,
    /// Names and contents. Each file is also there compressed, as `NAME.br` and `NAME.gz`.
    pub files: &'static [(&'static str, &'static [u8])],
}

impl Assets {
    /// The path that the files are served under.
    pub(crate) fn folder(self) -> String {
        Route::Assets(self.hash).path()
    }

    pub(crate) fn path_of(self, name: &str) -> String {
        format!("{}/{name}", self.folder())
    }

    pub(crate) fn uncompressed(self) -> impl Iterator<Item = (&'static str, &'static [u8])> {
        let is_compressed = |name: &str| name.ends_with(".br") || name.ends_with(".gz");
        self.files.iter().copied().filter(move |(name, _)| !is_compressed(name))
    }

    pub(crate) fn get(self, name: &str) -> Option<&'static [u8]> {
        self.files.iter().find(|(known, _)| *known == name).map(|(_, bytes)| *bytes)
    }
}
