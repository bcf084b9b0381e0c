/** Reads a submitted form's text fields by name, and keeps the browser from sending it. */
export function submitted(event: Event): (name: string) => string {
  event.preventDefault();
  const form = event.target instanceof HTMLFormElement ? new FormData(event.target) : null;
  return (name) => {
    const value = form?.get(name);
    return typeof value === 'string' ? value : '';
  };
}
