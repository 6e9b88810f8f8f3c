//! Where a site is published, as `--public-url` and `--base` give it.

use url::Url;

const MAX_PREFIX_BYTES: usize = 200;

#[derive(Clone, Default)]
pub struct Address {
    /// The scheme and host, if they are known.
    pub origin: Option<String>,
    /// As [`routes::Base`] holds it.
    pub prefix: String,
}

impl Address {
    pub fn from_url(text: &str) -> Result<Self, String> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("it must be a full address that begins with http:// or https://")?;
        if url.query().is_some() || url.fragment().is_some() || url.path().ends_with(".html") {
            return Err(
                "it must end with the site's folder, so leave out any ?, # or file name".into()
            );
        }
        if url.host_str() == Some("github.com") {
            return Err(
                "that is a repository, whose site is at https://NAME.github.io/REPOSITORY/".into(),
            );
        }
        // The prefix goes into pages, headers and a cookie as it is.
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "/-._~%+@".contains(it);
        if let Some(other) = url.path().chars().find(|&it| !is_plain(it)) {
            return Err(format!("its path cannot have “{other}”"));
        }
        let folders = url.path().split('/').filter(|folder| !folder.is_empty());
        let prefix: String = folders.flat_map(|folder| ["/", folder]).collect();
        if prefix.len() > MAX_PREFIX_BYTES {
            return Err(format!("its path is longer than {MAX_PREFIX_BYTES} bytes"));
        }
        Ok(Self { origin: Some(url.origin().ascii_serialization()), prefix })
    }

    pub fn from_url_or_path(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if text.contains("://") {
            return Self::from_url(text);
        }
        let first = text.split('/').next().unwrap_or_default();
        if first.contains(['.', ':']) || text.starts_with("//") {
            return Err("begin a path with /, or a full address with https://".into());
        }
        Self::from_url(&format!("http://host/{text}")).map(|it| Self { origin: None, ..it })
    }
}
