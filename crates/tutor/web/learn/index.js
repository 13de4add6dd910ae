// The Learn pages.

export { notFound as render } from '../shell/router.js';
