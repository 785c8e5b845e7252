// The bindings that wasm-bindgen writes as game.js.

/** Instantiates the game and runs its `main`. */
export default function init(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function functionTable(): WebAssembly.Table;
