//! A room's code, and its host's secret.
//!
//! The code is a hash of the secret. Any process can therefore issue a pair, and any other can
//! check it, with no communication between them.

use std::fmt;

use sha2::{Digest, Sha256};

/// The alphabet leaves out 0, 1, I, L and O, which are misread.
const ALPHABET: &[u8; 31] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/// Nine characters make 2.6 × 10¹³ codes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code([u8; 9]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(u128);

impl Code {
    /// Reads a code in any letter case, with any spaces or hyphens.
    pub fn parse(text: &str) -> Option<Self> {
        let letters =
            text.bytes().filter(|byte| !b" -".contains(byte)).map(|byte| byte.to_ascii_uppercase());
        let code: [u8; 9] = letters.collect::<Vec<_>>().try_into().ok()?;
        code.iter().all(|letter| ALPHABET.contains(letter)).then_some(Self(code))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.escape_ascii().fmt(f)
    }
}

impl Secret {
    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn from_hex(hex: &str) -> Option<Self> {
        u128::from_str_radix(hex, 16).ok().map(Self)
    }

    pub fn to_hex(self) -> String {
        format!("{:032x}", self.0)
    }

    pub fn code(self) -> Code {
        let hash = Sha256::digest(self.0.to_be_bytes());
        Code(std::array::from_fn(|nth| {
            ALPHABET[usize::from(u16::from_be_bytes([hash[2 * nth], hash[2 * nth + 1]]))
                % ALPHABET.len()]
        }))
    }
}
