// What the package uses of the bindings that `cargo xtask dist npm` puts in `wasm/`.

export default function load(options: { module_or_path: unknown }): Promise<unknown>;
export function initSync(options: { module: BufferSource }): void;
export function handle(request: string): string;
