// The Learn pages: #/learn, #/learn/ID, #/learn/ID/practice/N and #/learn/glossary/TERM.

import { loadStyles } from '../shell/dom.js';
import { notFound } from '../shell/router.js';
import { COURSE } from './course.js';
import { glossaryPage } from './glossary.js';
import { lessonPage } from './lesson.js';
import { overviewPage } from './overview.js';
import { practicePage } from './practice.js';

await loadStyles(new URL('learn.css', import.meta.url));

/** @param {import('../shell/router.js').Visit} visit */
export function render({ path: [id, part, number], signal }) {
  if (!id) return overviewPage();
  if (id === 'glossary') return glossaryPage(part);
  const lesson = COURSE.find((it) => it.id === id);
  if (lesson && !part) return lessonPage(lesson, signal);
  return lesson && part === 'practice' ? practicePage(lesson, number, signal) : notFound();
}
