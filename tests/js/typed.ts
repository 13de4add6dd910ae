// Compiled against the installed package, and never run.
import { scan } from 'kitewing/scan';

import { EXAMPLE, KitewingError, apply, draw, generate, rate, rows, solve, verify } from 'kitewing';
import type { Level, Path, Position, SearchOptions, Step } from 'kitewing';

const options: SearchOptions = { techniques: 'basics', layout: 'x' };
const puzzle: Position = generate({ seed: 7n, levels: ['hard', 'expert'] });
const path: Path = solve(puzzle, options);
const step: Step = path.steps[0];

export const fromRows = solve(rows(generate({ levels: 'hard', clues: 26 })));
export const level: Level | null = rate(apply(puzzle, step), { scale: 'human' }).level;
export const svg: string = draw(EXAMPLE, { view: step.view }).svg;
export const valid: boolean = verify(path).valid;
export const isTooLarge = (error: KitewingError) => error.code === 'too-large';

// @ts-expect-error There is no such option.
solve(EXAMPLE, { budgte: 1 });
// @ts-expect-error There is no such status.
export const isDone = path.status === 'done';
// @ts-expect-error There is no such level.
generate({ levels: ['hrad', 'expert'] });

export const doubts: string[] = (await scan(new Uint8Array(), { layout: 'x' })).doubts;
