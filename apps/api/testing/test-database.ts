import { randomBytes } from 'node:crypto';
import { Client } from 'pg';

const { TEST_DATABASE_URL } = process.env;

const ON_POSTGRES = Boolean(TEST_DATABASE_URL);

/** Runs a statement outside any test's database. */
export async function onCluster(statement) {
  const client = new Client(TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export const nameIn = (url) => new URL(url).pathname.slice(1);

/** The URL of a new PostgreSQL database, empty or a copy of `original`, or `null` when the suite runs on SQLite. */
export async function createDatabase(original?) {
  if (!ON_POSTGRES) return null;
  const url = new URL(`/test_${randomBytes(6).toString('hex')}`, TEST_DATABASE_URL).href;
  const template = original ? `TEMPLATE ${nameIn(original)}` : '';
  await onCluster(`CREATE DATABASE ${nameIn(url)} ${template}`);
  return url;
}

export async function dropDatabase(url) {
  if (url) await onCluster(`DROP DATABASE ${nameIn(url)} WITH (FORCE)`);
}
