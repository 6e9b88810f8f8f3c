//! How many messages one viewer may send.

use tokio::time::Instant;

/// A full bucket holds the tokens of this many seconds.
const BURST_SECONDS: f64 = 2.0;

pub struct TokenBucket {
    tokens_a_second: f64,
    tokens: f64,
    refilled_at: Instant,
}

impl TokenBucket {
    pub fn new(tokens_a_second: u32) -> Self {
        let tokens_a_second = f64::from(tokens_a_second);
        Self {
            tokens_a_second,
            tokens: BURST_SECONDS * tokens_a_second,
            refilled_at: Instant::now(),
        }
    }

    /// Takes tokens, even if that overdraws the bucket.
    pub fn spend(&mut self, tokens: u32) {
        let now = Instant::now();
        let refill = (now - self.refilled_at).as_secs_f64() * self.tokens_a_second;
        let capacity = BURST_SECONDS * self.tokens_a_second;
        self.tokens = (self.tokens + refill).min(capacity) - f64::from(tokens);
        self.refilled_at = now;
    }

    pub fn is_overdrawn(&self) -> bool {
        self.tokens < 0.0
    }
}
