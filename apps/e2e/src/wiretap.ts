/** Every JSON reply and socket frame that a page receives from now on, parsed. */
export function wiretap({ page }) {
  const received = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const json = String(payload).replace(/^\d+/, '');
      if (json) received.push(Promise.resolve(JSON.parse(json)));
    }),
  );
  page.on('response', (response) => {
    // A reply that a reload cuts short has no body.
    if (/\/(api|socket\.io)\//.test(response.url()))
      received.push(response.json().catch(() => null));
  });
  return () => Promise.all(received);
}

/** All the objects and arrays within a value, however deep. */
export function partsOf(value) {
  return typeof value === 'object' && value
    ? [value, ...Object.values(value).flatMap(partsOf)]
    : [];
}
