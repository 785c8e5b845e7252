// What passes between the page and a worker.

export type StoredFile = { bytes: Uint8Array; modified: number };

export type Order =
  | {
      kind: "start";
      module: WebAssembly.Module;
      /** A command to run. Without one, errands follow. */
      words?: string[];
      files: Map<string, StoredFile | null>;
    }
  | { kind: "errand"; entry: number; bytes: Uint8Array };

export type Report =
  | { kind: "result"; bytes: Uint8Array }
  | { kind: "done" }
  | { kind: "print" | "tell" | "fail" | "crash"; text: string };
