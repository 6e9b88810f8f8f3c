//! What a viewer is told when the server closes its socket.

use axum::extract::ws::CloseFrame;
use formats::room::CloseCode;

/// A close frame cannot carry a longer reason.
const MAX_REASON_BYTES: usize = 123;

pub struct CloseReason {
    code: CloseCode,
    text: String,
}

impl CloseReason {
    pub fn new(code: CloseCode, text: impl Into<String>) -> Self {
        Self { code, text: text.into() }
    }

    pub fn room_not_open() -> Self {
        let text = "This room is not open. It has expired, or the server has restarted, or the code is wrong.";
        Self::new(CloseCode::Gone, text)
    }

    pub fn outdated() -> Self {
        Self::new(CloseCode::Outdated, "Kindling has been updated. Reload this page.")
    }

    pub fn into_frame(mut self) -> CloseFrame {
        self.text.truncate(self.text.floor_char_boundary(MAX_REASON_BYTES));
        CloseFrame { code: self.code as u16, reason: self.text.into() }
    }
}
