// The clock that GGRS's `instant` crate imports. `scripts/web` points the bindings at it.

export const now = () => performance.now();
