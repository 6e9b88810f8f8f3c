//! What a page may load and run.

use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

use crate::document::BOOT_SCRIPT;
use crate::pages::{Page, examples};

/// What is inline is allowed by its hash, since a nonce would make every response different.
fn hash(inline: &str) -> String {
    format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(inline)))
}

/// The content security policy, without the directives that only a header can carry.
pub fn security_policy(page: &Page) -> String {
    static BOOT_SCRIPT_HASH: LazyLock<String> = LazyLock::new(|| hash(&BOOT_SCRIPT));
    let boot = BOOT_SCRIPT_HASH.as_str();
    let [scripts, styles] =
        ["script", "style"].map(|tag| examples::inline(page, tag).map(hash).collect::<String>());
    format!(
        "default-src 'none'; script-src 'self'{boot}{scripts} 'wasm-unsafe-eval'; style-src 'self'{styles}; \
         img-src 'self' data: blob:; media-src blob:; connect-src 'self'; frame-src 'self'; \
         base-uri 'none'; form-action 'self'"
    )
}
