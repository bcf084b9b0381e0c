import {
  bestRunSchema,
  drillAnswerSchema,
  drillVerdictSchema,
  ownDrillsSchema,
  runScoreReportSchema,
} from '../drills';
import type { Declarations } from './declaration';

export const DRILL_ROUTES = {
  'GET me/drills': {
    summary: 'The caller’s drills that are due, and their best score in the timed run',
    access: 'person',
    reply: ownDrillsSchema,
  },
  'POST me/drills/answers': {
    summary: 'Answer a drill, and learn when it comes back',
    access: 'person',
    body: drillAnswerSchema,
    reply: drillVerdictSchema,
  },
  'PUT me/drills/best': {
    summary: 'Report a timed run’s score, which is kept if it is the caller’s best',
    access: 'person',
    body: runScoreReportSchema,
    reply: bestRunSchema,
  },
} as const satisfies Declarations;
