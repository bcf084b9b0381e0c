import { RequestMethod } from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA } from '@nestjs/common/constants';
import { ModulesContainer } from '@nestjs/core';
import { ACCESS } from '../src/identity/access/access';

/** Every method of one kind of class that Nest has found, with that class. */
export function handlersOf(app, kind: 'controllers' | 'providers') {
  return [...app.get(ModulesContainer).values()]
    .flatMap((module) => [...module[kind].values()])
    .flatMap(({ metatype: owner }) =>
      Object.values(Object.getOwnPropertyDescriptors(owner?.prototype ?? {}))
        .filter(({ value }) => typeof value === 'function' && value !== owner)
        .map(({ value: handler }) => ({ owner, handler })),
    );
}

/** The routes as the router has them, each with the access rule that it declares. */
export function routesOf(app) {
  const rules = new Map(
    handlersOf(app, 'controllers')
      .filter(({ handler }) => Reflect.hasMetadata(METHOD_METADATA, handler))
      .map(({ owner, handler }) => {
        const parts = [owner, handler].flatMap((of) =>
          Reflect.getMetadata(PATH_METADATA, of).split('/'),
        );
        const method = RequestMethod[Reflect.getMetadata(METHOD_METADATA, handler)];
        return [
          `${method} ${parts.filter(Boolean).join('/')}`,
          Reflect.getMetadata(ACCESS, handler),
        ];
      }),
  );
  return app
    .getHttpAdapter()
    .getInstance()
    .router.stack.flatMap(({ route }) => route ?? [])
    .flatMap(({ path, methods }) =>
      Object.keys(methods).map((method) => ({
        method: method.toUpperCase(),
        path: path.replace('/api/', ''),
      })),
    )
    .map((route) => ({ ...route, rule: rules.get(`${route.method} ${route.path}`) }));
}
