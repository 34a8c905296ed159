// The messages between a page and its worker.

/** Each input's texts. All but repeated inputs have exactly one. */
export type Texts = Record<string, string[]>;

export type Call =
  | { method: "run"; name: string; texts: Texts }
  | { method: "edit"; name: string; field: string; texts: string[]; index: number; action: string }
  | { method: "download"; name: string; texts: Texts; filename: string }
  | { method: "execute"; source: string };

export type Request = { id: number; call: Call } | { cancel: number } | { packs: string[] };

/** A step of an explorer's run, or a piece of the playground's output. */
export interface Update {
  form?: string;
  view?: string;
  progress?: number;
  invalid?: boolean;
  done?: boolean;
  output?: ["text" | "html" | "error", string];
}

export type Reply =
  | { id: number; update: Update }
  | { id: number; result: unknown }
  | { id: number; error: string }
  | { ready: true }
  | { cancelled: number }
  | { downloading: boolean }
  | { fetched: string }
  | { failed: string; gone: boolean };
