//! A page's requests, each kept until the server says that it is done. It knows of no page.

use std::collections::VecDeque;

use formats::room::{Command, Request};

const MAX_WAITING: usize = 200;

#[derive(Default)]
pub struct Outbox {
    requests: VecDeque<Request>,
    /// How many of them have gone down the present socket.
    sent: usize,
    last_number: u32,
    /// The number of the latest that has gone down any socket.
    highest_sent: u32,
}

impl Outbox {
    /// Says whether there was room for it.
    pub fn post(&mut self, run: u32, command: Command) -> bool {
        let is_replaced = |last: &mut Request| {
            last.number > self.highest_sent
                && matches!(
                    (&last.command, &command),
                    (Command::Fly { tool: None, .. }, Command::Fly { .. })
                        | (Command::Configure(_), Command::Configure(_))
                )
        };
        self.requests.pop_back_if(is_replaced);
        let has_room = self.requests.len() < MAX_WAITING;
        if has_room {
            self.last_number += 1;
            self.requests.push_back(Request { number: self.last_number, run, command });
        }
        has_room
    }

    pub fn next_to_send(&mut self) -> Option<&Request> {
        let request = self.requests.get(self.sent)?;
        (self.sent, self.highest_sent) = (self.sent + 1, self.highest_sent.max(request.number));
        Some(request)
    }

    pub fn acknowledge(&mut self, done: u32) {
        while self.requests.pop_front_if(|request| request.number <= done).is_some() {
            self.sent = self.sent.saturating_sub(1);
        }
    }

    /// On a new socket, whatever the server lacks is sent again.
    pub fn resume(&mut self, done: u32) {
        self.acknowledge(done);
        self.sent = 0;
    }

    /// While it is, the server's settings are older than the form's.
    pub fn is_configuring(&self) -> bool {
        self.requests.iter().any(|request| matches!(request.command, Command::Configure(_)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sent(outbox: &mut Outbox) -> Vec<(u32, Command)> {
        std::iter::from_fn(|| outbox.next_to_send().map(|it| (it.number, it.command.clone())))
            .collect()
    }

    #[test]
    fn a_new_socket_is_sent_only_what_the_server_has_not_done() {
        let mut outbox = Outbox::default();
        for command in [Command::Reset, Command::Step, Command::Start] {
            outbox.post(0, command);
        }
        assert_eq!(sent(&mut outbox).len(), 3);
        outbox.acknowledge(1);
        assert_eq!(sent(&mut outbox), []);
        outbox.resume(2);
        assert_eq!(sent(&mut outbox), [(3, Command::Start)]);
    }

    #[test]
    fn newer_settings_replace_those_that_have_not_left_and_hold_the_form_until_they_are_done() {
        let mut outbox = Outbox::default();
        let seed = |seed: u32| Command::Configure(format!("seed={seed}"));
        outbox.post(0, seed(1));
        assert_eq!(sent(&mut outbox), [(1, seed(1))]);
        outbox.post(0, seed(2));
        outbox.post(0, seed(3));
        assert_eq!(sent(&mut outbox), [(3, seed(3))]);
        outbox.acknowledge(1);
        assert!(outbox.is_configuring());
        outbox.acknowledge(3);
        assert!(!outbox.is_configuring());
    }

    #[test]
    fn a_full_outbox_says_so() {
        let mut outbox = Outbox::default();
        assert_eq!((0..300).filter(|_| outbox.post(0, Command::Step)).count(), 200);
    }
}
