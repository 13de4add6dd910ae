// What the page uses of the scanner that `cargo xtask site` puts in `wasm/`.

export function initSync(options: { module: BufferSource }): void;
export function scan(file: Uint8Array, options: string): string;
