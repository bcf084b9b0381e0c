import {
  classCheckSchema,
  classListSchema,
  classNamesSchema,
  classReplySchema,
  classTextSchema,
  newClassSchema,
} from '../admin/class';
import type { Declarations } from './declaration';

/** Accounts for a class, in the order in which they are called. */
export const CLASS_ROUTES = {
  'POST admin/class/read': {
    summary: 'Find the names in a pasted list or a CSV file’s text',
    access: 'admin',
    body: classTextSchema,
    reply: classListSchema,
  },
  'POST admin/class/check': {
    summary: 'Say which of these names cannot have an account, and why',
    access: 'admin',
    body: classNamesSchema,
    reply: classCheckSchema,
  },
  'POST admin/class': {
    summary: 'Make all of these accounts, or none. Ask again while the reply holds only `progress`',
    access: 'admin',
    body: newClassSchema,
    reply: classReplySchema,
  },
} as const satisfies Declarations;
