// What the package uses of the scanner's bindings.

export default function load(options: { module_or_path: unknown }): Promise<unknown>;
export function scan(file: Uint8Array, options: string): string;
