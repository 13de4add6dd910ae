// Prints the path and the rating of each puzzle on standard input.

import { text } from 'node:stream/consumers';

import { parse, rate, solve } from 'kitewing';

for (const { position } of parse(await text(process.stdin)).records) {
  console.log(JSON.stringify([solve(position), rate(position)]));
}
