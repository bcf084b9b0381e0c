FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --ignore-scripts --pack-destination /tmp
WORKDIR /app
# sqlite3 is compiled here, since its prebuilt binary may need a newer C library than the image has.
RUN echo '{ "allowScripts": { "sqlite3": true, "argon2": true } }' > package.json \
  && npm_config_build_from_source=true npm install /tmp/battleship-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN install -d -o node -g node /data
ENV NODE_ENV=production BATTLESHIP_DATA=/data PATH=/app/node_modules/.bin:$PATH
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.BATTLESHIP_PORT || process.env.PORT || 3000}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["battleship"]
CMD ["serve"]
