//! The socket to a room, which comes back by itself.
//!
//! One deadline covers every fault. Each message moves it on, and when it passes, whether after a
//! close, a silence or a sleep, the socket is replaced.

use std::time::Duration;

use formats::packed::{pack, unpack};
use formats::room::{CloseCode, Hello, InitialState, Seat, ServerMessage, VERSION};
use gloo_events::EventListener;
use js_sys::{Date, Math, Uint8Array};
use leptos::prelude::*;
use routes::Route;
use send_wrapper::SendWrapper;
use serde::Serialize;
use ui::browser::listen;
use ui::site::{self, absolute};
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, CloseEvent, Event, MessageEvent, WebSocket};

/// Milliseconds to wait for a first message, and for each after it.
const FIRST_MESSAGE_TIMEOUT: f64 = 10_000.0;
const MESSAGE_TIMEOUT: f64 = 5_000.0;
/// The wait before trying again doubles from the first of these to the second.
const BACKOFF: (f64, f64) = (500.0, 8_000.0);

#[derive(Clone, PartialEq)]
pub enum State {
    Connecting,
    Live,
    Reconnecting,
    /// The server has said why it closed the socket.
    Ended(CloseCode, String),
}

#[derive(Clone, Copy)]
pub struct Connection {
    pub state: RwSignal<State>,
    /// Whether it is still trying to open the room, and whether the server last failed to answer.
    pub is_opening: RwSignal<bool>,
    pub is_unreachable: RwSignal<bool>,
    channel: StoredValue<Channel>,
}

struct Channel {
    path: String,
    /// It has an opening only until the room is open.
    hello: Hello,
    socket: Option<SendWrapper<Socket>>,
    deadline: f64,
    failures: i32,
}

struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}

impl Connection {
    pub fn new(code: &str) -> Self {
        let channel = Channel {
            path: site::path(Route::RoomSocket(code, &VERSION.to_string())),
            hello: Hello::default(),
            socket: None,
            deadline: 0.0,
            failures: 0,
        };
        let (is_opening, is_unreachable) = Default::default();
        Self {
            state: RwSignal::new(State::Connecting),
            is_opening,
            is_unreachable,
            channel: StoredValue::new(channel),
        }
    }

    pub fn keep_connected(self, on_message: Callback<ServerMessage>) {
        let check = move || {
            if Date::now() > self.channel.read_value().deadline {
                self.connect(on_message);
            }
        };
        Effect::new(move || {
            self.channel.write_value().hello.page = stage::fresh_seed();
            untrack(check);
            set_interval(check, Duration::from_millis(100));
        });
        // An open socket would leave a ghost in the room while the page waits in the history.
        listen("pagehide", move |_: &Event| self.disconnect(0.0));
    }

    pub fn seat(self) -> Seat {
        self.channel.read_value().hello.seat
    }

    pub fn set_seat(self, seat: Seat, name: String) {
        self.channel
            .update_value(|channel| (channel.hello.seat, channel.hello.name) = (seat, name));
    }

    pub fn open_with(self, opening: InitialState) {
        self.channel.write_value().hello.initial_state = Some(opening);
        self.is_opening.set(true);
        self.disconnect(0.0);
    }

    /// Dropped unless the socket is open.
    pub fn send(self, message: &impl Serialize) {
        if let Some(open) = self
            .channel
            .read_value()
            .socket
            .as_ref()
            .filter(|open| open.socket.ready_state() == WebSocket::OPEN)
        {
            _ = open.socket.send_with_u8_array(&pack(message));
        }
    }

    fn disconnect(self, wait: f64) {
        let mut channel = self.channel.write_value();
        (channel.socket, channel.deadline) = (None, Date::now() + wait);
        self.state.update(|state| {
            if matches!(state, State::Live | State::Connecting) && wait > 0.0
                || *state == State::Live
            {
                *state = State::Reconnecting;
            }
        });
    }

    fn connect(self, on_message: Callback<ServerMessage>) {
        self.disconnect(0.0);
        let mut channel = self.channel.write_value();
        channel.deadline = Date::now() + FIRST_MESSAGE_TIMEOUT;
        let Ok(socket) = WebSocket::new(&absolute(&channel.path).replacen("http", "ws", 1)) else {
            return;
        };
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listeners = [
            EventListener::new(&socket, "open", move |_| {
                self.send(&self.channel.read_value().hello);
            }),
            EventListener::new(&socket, "message", move |event| {
                let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
                _ = unpack(&bytes).map(|message| self.receive(message, on_message));
            }),
            EventListener::new(&socket, "close", move |event| self.closed(event.unchecked_ref())),
        ];
        channel.socket = Some(SendWrapper::new(Socket { socket, _listeners: listeners }));
    }

    fn receive(self, message: ServerMessage, on_message: Callback<ServerMessage>) {
        let is_welcome = matches!(message, ServerMessage::Welcome { .. });
        self.channel.update_value(|channel| {
            // A snapshot follows the welcome, and may be large.
            channel.deadline =
                Date::now() + if is_welcome { FIRST_MESSAGE_TIMEOUT } else { MESSAGE_TIMEOUT };
            (channel.hello.initial_state, channel.failures) = (None, 0);
        });
        if is_welcome {
            self.state.set(State::Live);
            self.is_opening.set(false);
        }
        on_message.run(message);
    }

    fn closed(self, event: &CloseEvent) {
        let failures = self.channel.try_update_value(|channel| {
            channel.failures += 1;
            channel.failures
        });
        // Jitter keeps a class from all coming back at once.
        let wait = (BACKOFF.0 * 2_f64.powi(failures.unwrap_or(1) - 1)).min(BACKOFF.1)
            * (0.5 + Math::random() / 2.0);
        let ending = [CloseCode::Gone, CloseCode::Refused, CloseCode::Outdated, CloseCode::Removed]
            .into_iter()
            .find(|&end| end as u16 == event.code());
        self.is_unreachable.set(ending.is_none());
        self.disconnect(if matches!(ending, Some(CloseCode::Outdated | CloseCode::Removed)) {
            f64::INFINITY
        } else {
            wait
        });
        if let Some(ending) = ending {
            self.state.set(State::Ended(ending, event.reason()));
        }
    }
}
