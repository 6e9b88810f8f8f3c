//! A room's viewer of version 1, which keeps its own copy of the grid by the rule in `docs/reference/rooms.md`.

use std::collections::HashMap;
use std::time::Duration;

use formats::packed::{pack, unpack};
use formats::room::PARTS_OF_A_CELL;
use formats::room::version_1::{Command, ServerMessage, Update};
use futures_util::{SinkExt, StreamExt};
use sim::forest::settings::ForestSettings;
use sim::geometry::Point;
use tokio::io::DuplexStream;
use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

use super::network::RunningServer;

/// The states of a cell, as the protocol numbers them.
pub const EMPTY: u8 = 0;
pub const TREE: u8 = 1;
const BURNING: u8 = 2;
const ASH: u8 = 3;

/// The close codes.
pub const GONE: u16 = 4000;
pub const REFUSED: u16 = 4001;
pub const OUTDATED: u16 = 4002;
pub const MISBEHAVED: u16 = 4003;

/// A forest that changes at every update.
pub const BUSY: &str =
    "seed=1&width=70&height=45&growth=0.03&ignition=0.002&spread=0.7&wind=left&speed=max";

/// A test fails if what it awaits takes this much simulated time.
const WAIT_LIMIT: Duration = Duration::from_secs(60);

pub type Socket = WebSocketStream<DuplexStream>;

/// A room's address, and its host's cookie. The room opens when its host joins with settings.
pub struct Room<'a> {
    server: &'a RunningServer,
    path: String,
    pub cookie: String,
}

impl<'a> Room<'a> {
    pub async fn issue(server: &'a RunningServer) -> Self {
        let response = server.site.post("/room", "").await;
        let (path, _) = response.header("location").split_once('?').unwrap();
        let (cookie, _) = response.header("set-cookie").split_once(';').unwrap();
        Self { server, path: path.into(), cookie: cookie.into() }
    }

    /// A new room and its host.
    pub async fn open(server: &'a RunningServer, settings: &str) -> (Self, Viewer) {
        let room = Self::issue(server).await;
        let host = room.join_with(&room.cookie, Some(settings)).await.unwrap();
        (room, host)
    }

    pub async fn join(&self) -> Result<Viewer, Closed> {
        self.join_with("", None).await
    }

    pub async fn join_with(&self, cookie: &str, settings: Option<&str>) -> Result<Viewer, Closed> {
        let socket = self.connect(1, &[("cookie", cookie)]).await.unwrap();
        Viewer::join(socket, settings).await
    }

    pub async fn connect(
        &self,
        version: u32,
        headers: &[(&'static str, &str)],
    ) -> Result<Socket, tungstenite::Error> {
        let mut request =
            format!("ws://localhost{}/socket/{version}", self.path).into_client_request()?;
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        Ok(client_async(request, self.server.connect()).await?.0)
    }
}

/// How a socket ended. The code is 0 if the server sent no close frame.
#[derive(Clone, Debug, Default)]
pub struct Closed {
    pub code: u16,
    pub reason: String,
}

/// Everything that a viewer has learned.
#[derive(Clone, Debug, Default)]
pub struct View {
    pub cells: Vec<u8>,
    pub step: u64,
    pub update_number: u32,
    pub snapshots: usize,
    /// Updates that did not follow on from the message before.
    pub gaps: usize,
    pub settings: ForestSettings,
    pub refusals: Vec<String>,
    /// Every position that each helicopter has had since the last snapshot, by its id.
    pub helicopters: HashMap<u32, Vec<Point>>,
    pub closed: Option<Closed>,
}

/// A task reads the socket for as long as this lives, and closes it afterwards.
#[derive(Debug)]
pub struct Viewer {
    actions: mpsc::UnboundedSender<Action>,
    view: watch::Receiver<View>,
}

enum Action {
    Send(Vec<u8>),
    StopReading(Duration),
}

impl Viewer {
    /// Sends `Join`, and waits for the first snapshot or for the socket to close.
    pub async fn join(socket: Socket, settings: Option<&str>) -> Result<Self, Closed> {
        let viewer = Self::new(socket);
        viewer.send(Command::Join { settings: settings.map(String::from) });
        let view = viewer.until(|view| view.snapshots > 0 || view.closed.is_some()).await;
        view.closed.map_or(Ok(viewer), Err)
    }

    pub fn new(socket: Socket) -> Self {
        let (actions, action_queue) = mpsc::unbounded_channel();
        let (view_sender, view) = watch::channel(View::default());
        tokio::spawn(drive(socket, action_queue, view_sender));
        Self { actions, view }
    }

    pub fn send(&self, command: Command) {
        self.send_bytes(pack(&command));
    }

    pub fn send_bytes(&self, bytes: Vec<u8>) {
        self.actions.send(Action::Send(bytes)).unwrap();
    }

    pub fn stop_reading_for(&self, time: Duration) {
        self.actions.send(Action::StopReading(time)).unwrap();
    }

    pub fn view(&self) -> View {
        self.view.borrow().clone()
    }

    /// Waits for a view that meets the condition.
    pub async fn until(&self, condition: impl FnMut(&View) -> bool) -> View {
        let mut view = self.view.clone();
        let met = timeout(WAIT_LIMIT, view.wait_for(condition)).await;
        met.expect("the wait timed out").expect("the socket closed first").clone()
    }

    pub async fn until_it_has_stepped_on(&self) -> View {
        let step = self.view().step;
        self.until(|view| view.step > step + 2).await
    }

    pub async fn until_closed(&self) -> Closed {
        self.until(|view| view.closed.is_some()).await.closed.unwrap()
    }
}

async fn drive(
    mut socket: Socket,
    mut actions: mpsc::UnboundedReceiver<Action>,
    view: watch::Sender<View>,
) {
    let mut closed = Closed::default();
    loop {
        tokio::select! {
            biased;
            action = actions.recv() => match action {
                // A failed send is not an error here, since the server may have closed first.
                Some(Action::Send(bytes)) => _ = socket.send(Message::binary(bytes)).await,
                Some(Action::StopReading(time)) => sleep(time).await,
                None => {
                    _ = socket.close(None).await;
                    break;
                }
            },
            frame = socket.next() => match frame {
                Some(Ok(Message::Binary(bytes))) => {
                    view.send_modify(|view| view.receive(unpack(&bytes).unwrap()));
                }
                Some(Ok(Message::Close(Some(frame)))) => {
                    closed = Closed { code: frame.code.into(), reason: frame.reason.to_string() };
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            },
        }
    }
    view.send_modify(|view| view.closed = Some(closed));
}

impl View {
    fn receive(&mut self, message: ServerMessage) {
        match message {
            ServerMessage::Welcome { .. } => {}
            ServerMessage::Refused(reason) => self.refusals.push(reason),
            ServerMessage::Snapshot { step, state } => {
                self.step = step;
                self.snapshots += 1;
                self.cells.clear();
                self.helicopters.clear();
                self.apply(state);
            }
            ServerMessage::Update(update) => {
                self.gaps += usize::from(update.number != self.update_number + 1);
                self.apply(update);
            }
        }
    }

    fn apply(&mut self, update: Update) {
        self.update_number = update.number;
        if let Some(rules) = update.rules {
            self.settings = ForestSettings::from_query(&rules.settings).0;
        }
        self.cells.resize(self.settings.grid().area(), EMPTY);
        if update.stepped {
            self.step += 1;
            for cell in &mut self.cells {
                *cell = match *cell {
                    BURNING => ASH,
                    ASH => EMPTY,
                    other => other,
                };
            }
        }
        for (at, cell) in update.changes.to_vec() {
            self.cells[at as usize] = cell as u8;
        }
        let in_cells = |parts: u16| f64::from(parts) / PARTS_OF_A_CELL;
        for helicopter in update.helicopters {
            let position = Point::new(in_cells(helicopter.x), in_cells(helicopter.y));
            self.helicopters.entry(helicopter.id).or_default().push(position);
        }
        self.helicopters.retain(|id, _| !update.departed.contains(id));
    }
}
