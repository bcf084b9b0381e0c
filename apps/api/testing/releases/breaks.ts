/** A schema's choices, whether it has several or is the only one. */
const choicesOf = (schema) => (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];
const tagOf = (schema) => schema.properties?.type?.enum?.[0];

const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];

/** Ways in which a value that the old schema took could now be refused. */
function narrowings(was, now) {
  return [
    ...(was.nullable && !now.nullable ? ['no longer takes null'] : []),
    ...(now.enum && !was.enum ? ['takes only some values'] : []),
    ...(was.enum ?? [])
      .filter((value) => now.enum && !now.enum.includes(value))
      .map((value) => `no longer takes ${value}`),
    ...LOWER_BOUNDS.filter((bound) => now[bound] > (was[bound] ?? -Infinity)).map(
      (bound) => `has a higher ${bound}`,
    ),
    ...UPPER_BOUNDS.filter((bound) => now[bound] < (was[bound] ?? Infinity)).map(
      (bound) => `has a lower ${bound}`,
    ),
    ...(now.pattern && now.pattern !== was.pattern ? ['has another pattern'] : []),
    ...(now.additionalProperties === false && was.additionalProperties !== false
      ? ['refuses other fields']
      : []),
    ...(now.required ?? [])
      .filter((name) => !was.required?.includes(name))
      .map((name) => `now needs ${name}`),
  ];
}

/** Ways in which a program that read the old schema could now miss something. */
function withdrawals(was, now) {
  return [
    ...(now.nullable && !was.nullable ? ['may now be null'] : []),
    ...(was.enum ?? [])
      .filter((value) => now.enum && !now.enum.includes(value))
      .map((value) => `no longer gives ${value}`),
    ...(was.required ?? [])
      .filter((name) => !now.required?.includes(name))
      .map((name) => `may now lack ${name}`),
  ];
}

function breaksInChoice(was, now, way, at) {
  if (was.type !== now.type) return [`${at} is no longer ${was.type}`];
  return [
    ...(way === 'takes' ? narrowings : withdrawals)(was, now).map((fault) => `${at} ${fault}`),
    ...Object.entries(was.properties ?? {}).flatMap(([name, field]) =>
      breaksIn(field, now.properties?.[name], way, `${at}.${name}`),
    ),
    ...(was.items ? breaksIn(was.items, now.items, way, `${at}[]`) : []),
  ];
}

/** Where a JSON schema that the server `takes` or `gives` has broken with an older one. */
export function breaksIn(was, now, way, at) {
  if (!now) return [`${at} is gone`];
  return choicesOf(was).flatMap((old) => {
    const heirs = choicesOf(now).filter((choice) => tagOf(choice) === tagOf(old));
    const name = tagOf(old) ? `${at}(${tagOf(old)})` : at;
    const faults = heirs.map((heir) => breaksInChoice(old, heir, way, name));
    return faults.sort((a, b) => a.length - b.length)[0] ?? [`${name} is gone`];
  });
}

const bodyOf = (part) => part?.content?.['application/json']?.schema;

export function breaksInRoutes(was, now) {
  return Object.entries(was.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const [route, at] = [now.paths[path]?.[method], `${method} ${path}`];
      if (!route) return [`${at} is gone`];
      return [
        ...(route.security && !old.security ? [`${at} now needs a sign-in`] : []),
        ...route.parameters
          .filter(
            ({ name, required }) =>
              required && !old.parameters.some((known) => known.name === name && known.required),
          )
          .map(({ name }) => `${at} now needs ${name}`),
        ...old.parameters.flatMap(({ name, schema }) =>
          breaksIn(
            schema,
            route.parameters.find((known) => known.name === name)?.schema,
            'takes',
            `${at} ${name}`,
          ),
        ),
        ...(old.requestBody
          ? breaksIn(bodyOf(old.requestBody), bodyOf(route.requestBody), 'takes', `${at} body`)
          : []),
        ...Object.entries(old.responses).flatMap(([status, reply]) =>
          breaksIn(bodyOf(reply), bodyOf(route.responses[status]), 'gives', `${at} ${status}`),
        ),
      ];
    }),
  );
}

export function breaksInSockets(was, now) {
  return ['takes', 'gives'].flatMap((way) =>
    Object.entries(was[way]).flatMap(([name, old]) => breaksIn(old, now[way][name], way, name)),
  );
}
