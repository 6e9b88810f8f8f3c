// A scripted pupil in version 2 of the protocol, written from docs/reference/rooms.md. It acts, but computes no fire.
import { once } from "node:events";
import type { WebSocket } from "ws";
import { dial, number, text } from "./viewer";

const [DROP, LINE] = [6, 7];

export const ask = {
  cutFrom: (x: number, y: number): number[] => [1, ...number(x), ...number(y), 1, LINE],
  cutTo: (x: number, y: number): number[] => [2, ...number(x), ...number(y), LINE],
  drop: (x: number, y: number): number[] => [1, ...number(x), ...number(y), 1, DROP],
  reset: [5],
  start: [9],
};

export class Pupil {
  socket!: WebSocket;
  /** Each request that the server has yet to acknowledge, by its number. */
  waiting = new Map<number, number[]>();
  /** How often the fire has begun again, which orders must name. */
  run = 0;
  private last = 0;
  private readonly hello: number[];

  /** With `settings` and the host's cookie, it opens the room. */
  constructor(
    private readonly url: string,
    token: number,
    name: string,
    private readonly cookie = "",
    settings?: string,
  ) {
    const opening = settings === undefined ? [0] : [1, ...text(settings), 0, 0, 0, 0, 0, 0, 0];
    this.hello = [0, ...number(token), ...text(name), ...number(token), ...opening];
  }

  /** Joins, or comes back and sends again whatever was lost. */
  async connect(): Promise<this> {
    const socket = dial(this.url, { cookie: this.cookie }, 2);
    await once(socket, "open");
    socket.send(Uint8Array.from(this.hello));
    const [welcome] = await once(socket, "message");
    this.acknowledge(numbers(welcome, 3)[2]);
    socket.on("message", (bytes: Buffer) => bytes[0] === 3 && this.acknowledge(numbers(bytes, 2)[1]));
    this.socket = socket;
    for (const request of this.waiting.values()) socket.send(Uint8Array.from(request));
    return this;
  }

  send(command: number[]): void {
    const request = [...number(++this.last), ...number(this.run), ...command];
    this.waiting.set(this.last, request);
    this.socket.send(Uint8Array.from(request));
  }

  private acknowledge(done: number): void {
    for (const waiting of this.waiting.keys()) if (waiting <= done) this.waiting.delete(waiting);
  }
}

function numbers(bytes: Buffer, count: number): number[] {
  let at = 0;
  const next = (): number => (bytes[at] < 128 ? bytes[at++] : (bytes[at++] & 127) + 128 * next());
  return Array.from({ length: count }, next);
}
