// Writes TypeScript's types from the engine's JSON Schema, which comes on standard input.

import { mkdir, writeFile } from 'node:fs/promises';
import { json } from 'node:stream/consumers';

import { compile } from 'json-schema-to-typescript';

function forCompiler(_key, value) {
  // A reference with a description beside it would become a copy of the type under another name.
  if (value?.$ref) return { $ref: value.$ref };
  // The compiler knows tuples only in their older spelling.
  return value?.prefixItems ? { ...value, items: value.prefixItems, prefixItems: undefined } : value;
}

function declarations(schema, name, isWanted) {
  const required = Object.keys(schema.properties).filter(isWanted);
  const properties = Object.fromEntries(required.map((command) => [command, schema.properties[command]]));
  const whole = JSON.stringify({ ...schema, properties, required }, forCompiler);
  return compile(JSON.parse(whole), name, { additionalProperties: false, bannerComment: '' });
}

const { requests, responses } = await json(process.stdin);

/** The responses' types are exported by name, and the requests' as `Ask.Name`. */
async function write(path, header, isWanted) {
  const directory = new URL(`../crates/${path}/generated/`, import.meta.url);
  const ask = "import * as Ask from './requests.js';\nexport { Ask };\n";
  await mkdir(directory, { recursive: true });
  await writeFile(new URL('requests.d.ts', directory), await declarations(requests, 'Requests', isWanted));
  const protocol = await declarations(responses, 'Responses', isWanted);
  await writeFile(new URL('protocol.d.ts', directory), ask + header + protocol);
}

await write(
  'tutor/types',
  'export type Requests = Ask.Requests;\nexport as namespace Protocol;\n',
  () => true,
);
await write('wasm/js', '', (command) => !command.startsWith('tutor.'));
