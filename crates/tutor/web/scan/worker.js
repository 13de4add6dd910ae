// Reads one picture, on the static site.

addEventListener('message', async ({ data: { picture, options } }) => {
  try {
    const [{ initSync, scan }, response] = await Promise.all([
      import('../wasm/scan.js'),
      fetch(new URL('../wasm/scan_bg.wasm', import.meta.url)),
    ]);
    initSync({ module: await response.arrayBuffer() });
    postMessage(scan(new Uint8Array(await picture.arrayBuffer()), options));
  } catch (error) {
    reportError(error);
  }
});
