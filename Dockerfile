FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --ignore-scripts --pack-destination /tmp
WORKDIR /app
# The build has made sure of binaries that load, by compiling them if it had to, so those are used.
RUN echo '{}' > package.json \
  && npm install --ignore-scripts --no-audit --no-fund /tmp/battleship-*.tgz \
  && cd /source \
  && find node_modules/sqlite3 node_modules/argon2 -maxdepth 3 -path '*/build/Release/*.node' \
    -exec cp --parents {} /app ';' \
  && cd /app \
  && node -e 'require("sqlite3"); require("argon2")'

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
