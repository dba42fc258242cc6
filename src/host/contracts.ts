/**
 * What the modules of both hosts have in common. The core imports `#host/NAME`, which is `node/NAME.ts` on Node and
 * `web/NAME.ts` elsewhere, and is type-checked against each.
 */

export interface WorkerListener {
  onMessage(message: unknown): void;
  onError(error: Error): void;
}

export interface WorkerHandle {
  post(message: unknown): void;
  /** Whether the program must wait for this thread before it ends. */
  keepProgramAlive(keeps: boolean): void;
  stop(): void;
}

/** A small file that always holds one whole version of its text, whenever the process or the machine stops. */
export interface CheckpointStore {
  /** Nothing, if there is no such file yet. */
  read(): string | undefined;
  write(text: string): void;
}

/** Undoes gzip. Each method gives the bytes that are then known, and after them throws if the data is bad. */
export interface Decompressor {
  push(chunk: Uint8Array): AsyncIterable<Uint8Array>;
  end(): AsyncIterable<Uint8Array>;
}
