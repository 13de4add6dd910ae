// Runs the command that is the script's first argument.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** The lines of JSON that a command prints. It is stopped once the reader has had enough. */
export async function* run(args, input = '') {
  const child = spawn(process.argv[2], [...args, '--json', '--quiet'], { stdio: ['pipe', 'pipe', 'ignore'] });
  // A command that was stopped leaves the rest of its input unread.
  child.stdin.on('error', () => {}).end(input);
  try {
    for await (const line of createInterface(child.stdout)) yield JSON.parse(line);
  } finally {
    child.kill();
  }
}
