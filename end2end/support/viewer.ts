// A room's viewer in version 1 of the protocol, written from docs/reference/rooms.md and sharing no code with the site.
import { once } from "node:events";
import { WebSocket } from "ws";

const [EMPTY, BURNING, ASH] = [0, 2, 3];

export const number = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...number(value >> 7)];
export const text = (value: string): number[] => [...number(Buffer.byteLength(value)), ...Buffer.from(value)];

export const say = {
  join: (settings?: string): number[] => (settings === undefined ? [0, 0] : [0, 1, ...text(settings)]),
  refresh: [1],
  fly: (x: number, y: number, tool: number): number[] => [2, ...number(x), ...number(y), 1, tool],
  configure: (settings: string): number[] => [3, ...text(settings)],
};

export interface Room {
  url: string;
  cookie: string;
}

/** Gets a code and its host's secret. The room opens when a host joins with settings. */
export async function issueRoom(site: string): Promise<Room> {
  const { headers } = await fetch(`${site}/room`, { method: "POST", redirect: "manual" });
  return {
    url: site + headers.get("location")?.split("?")[0],
    cookie: headers.getSetCookie()[0].split(";")[0],
  };
}

export function dial(url: string, headers: Record<string, string> = {}, version = 1): WebSocket {
  return new WebSocket(`${url.replace("http", "ws")}/socket/${version}`, { headers });
}

export class Viewer {
  cells = new Uint8Array();
  step = 0;
  update = 0;
  snapshots = 0;
  /** Updates that did not follow on from the message before. */
  gaps = 0;
  settings = new URLSearchParams();
  refusals: string[] = [];
  helicopters = new Map<number, { x: number; y: number }>();
  readonly socket: WebSocket;
  readonly closed: Promise<[number, string]>;

  constructor(url: string, cookie = "", settings?: string, version = 1) {
    this.socket = dial(url, { cookie }, version);
    this.socket.on("open", () => this.send(say.join(settings)));
    this.socket.on("message", (bytes: Buffer) => this.read(bytes));
    this.closed = once(this.socket, "close").then(([code, reason]) => [code, String(reason)]);
  }

  async joined(): Promise<this> {
    const refused = this.closed.then((why) => Promise.reject(new Error(String(why))));
    while (this.snapshots === 0) await Promise.race([once(this.socket, "message"), refused]);
    return this;
  }

  send(bytes: number[]): void {
    this.socket.send(Uint8Array.from(bytes));
  }

  private read(bytes: Buffer): void {
    let at = 0;
    const next = (): number => (bytes[at] < 128 ? bytes[at++] : (bytes[at++] & 127) + 128 * next());
    const list = <T>(item: () => T): T[] => Array.from({ length: next() }, item);
    const words = (): string => Buffer.from(list(() => bytes[at++])).toString();
    const kind = next();
    if (kind === 3) this.refusals.push(words());
    if (kind !== 1 && kind !== 2) return;
    if (kind === 1) [this.step, this.snapshots, this.helicopters] = [next(), this.snapshots + 1, new Map()];
    const [update, stepped, changes] = [next(), next(), list(next)];
    if (kind === 2 && update !== this.update + 1) this.gaps++;
    this.update = update;
    list(() => {
      const [id, , x, y, hasTool] = [next(), next(), next(), next(), next()];
      if (hasTool) next();
      return this.helicopters.set(id, { x: x / 16, y: y / 16 });
    });
    list(() => this.helicopters.delete(next()));
    if (next()) this.settings = new URLSearchParams(words());
    if (kind === 1)
      this.cells = new Uint8Array(Number(this.settings.get("width")) * Number(this.settings.get("height")));
    if (stepped)
      this.cells = this.cells.map((cell) => (cell === BURNING ? ASH : cell === ASH ? EMPTY : cell));
    this.step += stepped;
    let cell = -1;
    for (const change of changes) {
      cell += 1 + (change >> 2);
      this.cells[cell] = change & 3;
    }
  }
}
