// What the page uses of the module that `cargo xtask site` puts in `wasm/`.

export function initSync(options: { module: WebAssembly.Module }): void;
export function handle(request: string): string;
