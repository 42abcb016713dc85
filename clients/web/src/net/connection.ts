import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  ClientMessageSchema,
  type HelloSchema,
  type ServerMessage,
  ServerMessageSchema,
} from "#wire/connection";

export type Outgoing = NonNullable<MessageInitShape<typeof ClientMessageSchema>["kind"]>;

export interface ConnectionListener {
  hello(): MessageInitShape<typeof HelloSchema>;
  receive(message: ServerMessage["kind"]): void;
  /** The connection dropped. It reconnects by itself. */
  lost(): void;
  /** The server closed the connection because a frame was over its limit. */
  tooLong(reason: string): void;
}

const closeCodeTooBig = 1009;
const maxBackoffMs = 4000;
const idleMs = 20_000;
const timeoutMs = 20_000;

const encoded = (kind: Outgoing): Uint8Array =>
  toBinary(ClientMessageSchema, create(ClientMessageSchema, { kind }));

export const bytesIn = (kind: Outgoing): number => encoded(kind).length;

/** A game's WebSocket, which reconnects whenever it drops, until it is closed. */
export class Connection {
  private socket: WebSocket | undefined;
  private timer = 0;
  private failures = 0;
  private readonly wakeListeners = new AbortController();

  constructor(
    private readonly gameId: string,
    private readonly listener: ConnectionListener,
  ) {
    const { signal } = this.wakeListeners;
    // A phone that has slept, or changed networks, may hold a dead socket.
    const check = (): void => (this.socket ? this.probe() : this.connect());
    addEventListener("online", check, { signal });
    document.addEventListener("visibilitychange", check, { signal });
    this.connect();
  }

  send(kind: Outgoing): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(encoded(kind));
  }

  close(): void {
    this.wakeListeners.abort();
    this.disconnect();
  }

  private connect(): void {
    const url = `${location.origin.replace(/^http/, "ws")}/v1/games/${this.gameId}/ws`;
    const socket = new WebSocket(url, "vedette.v1.proto");
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.send({ case: "hello", value: this.listener.hello() });
    socket.onclose = ({ code, reason }) => {
      if (code === closeCodeTooBig) this.listener.tooLong(reason);
      this.scheduleReconnect();
    };
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      const { kind } = fromBinary(ServerMessageSchema, new Uint8Array(data));
      if (kind.case !== "error") this.failures = 0;
      this.after(idleMs, () => this.probe());
      this.listener.receive(kind);
    };
    this.after(3 * timeoutMs, () => this.scheduleReconnect());
  }

  /** A page cannot send pings, but even an empty query gets an answer. */
  private probe(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.send({ case: "query", value: {} });
    this.after(timeoutMs, () => this.scheduleReconnect());
  }

  private scheduleReconnect(): void {
    this.disconnect();
    const backoffMs = Math.min(maxBackoffMs, 250 * 2 ** this.failures++);
    this.after(backoffMs * (0.5 + Math.random() / 2), () => this.connect());
    this.listener.lost();
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(delayMs: number, task: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(task, delayMs);
  }
}
