//! What a page may load and run.

use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

use crate::document::BOOT_SCRIPT;

/// The content security policy, without the directives that only a header can carry.
pub fn security_policy() -> String {
    // The script is allowed by its hash, since a nonce would make every response different.
    static BOOT_SCRIPT_HASH: LazyLock<String> = LazyLock::new(|| {
        format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(BOOT_SCRIPT)))
    });
    let inline = BOOT_SCRIPT_HASH.as_str();
    format!(
        "default-src 'none'; script-src 'self' {inline} 'wasm-unsafe-eval'; style-src 'self'; \
         img-src 'self' data: blob:; connect-src 'self'; frame-src 'self'; base-uri 'none'; \
         form-action 'self'"
    )
}
