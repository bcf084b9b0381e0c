/** Waits for a condition, never for a time, and returns what made it true. */
export async function until(condition) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline;) {
    const value = await condition();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  throw new Error(`Never came true: ${condition}`);
}
