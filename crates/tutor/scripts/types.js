// Writes the protocol's types from the engine's JSON Schema, which comes on standard input.
// Responses are `Protocol.Name`, and requests `Protocol.Ask.Name`.

import { mkdir, writeFile } from 'node:fs/promises';
import { json } from 'node:stream/consumers';

import { compile } from 'json-schema-to-typescript';

const directory = new URL('../types/generated/', import.meta.url);

/** A reference with a description beside it would become a copy of the type under another name. */
const bareReferences = (_key, value) => (value?.$ref ? { $ref: value.$ref } : value);

function declarations(schema, name) {
  const whole = JSON.stringify({ ...schema, required: Object.keys(schema.properties) }, bareReferences);
  return compile(JSON.parse(whole), name, { additionalProperties: false, bannerComment: '', format: false });
}

const { requests, responses } = await json(process.stdin);
const links = `
import * as Ask from './requests.js';
export { Ask };
export type Requests = Ask.Requests;
`;
await mkdir(directory, { recursive: true });
await writeFile(new URL('requests.d.ts', directory), await declarations(requests, 'Requests'));
const text = `${links}export as namespace Protocol;\n${await declarations(responses, 'Responses')}`;
await writeFile(new URL('protocol.d.ts', directory), text);
