/** Other editors write their requests by hand, so a wrong field is named and never guessed at. */
import { ErrorCodes, ResponseError } from 'vscode-languageserver/node';
import * as z from 'zod/mini';
import type { ParamsOf, Requests } from '../protocol';

const focus = z.optional(z.string());
const length = z.optional(z.enum(['line', 'short', 'medium', 'long']));
const subject = {
  textDocument: z.object({ uri: z.string() }),
  focus,
  span: z.optional(z.object({ start: z.int(), end: z.int() })),
};
const named = z.object({ name: z.string() });

const SCHEMAS: { readonly [Method in keyof Requests]?: z.ZodMiniType<ParamsOf<Method>> } = {
  'salience/rank': z.object({ ...subject, density: z.optional(z.enum(['low', 'medium', 'high'])) }),
  'salience/summarize': z.object({ ...subject, length }),
  'salience/digest': z.object({ text: z.string(), languageId: z.string(), focus, length }),
  'salience/inspectFiles': z.object({
    files: z.array(z.object({ name: z.string(), size: z.optional(z.number()) })),
  }),
  'salience/offerDownload': named,
  'salience/downloadWriter': named,
};

export function checkParams(method: keyof Requests, params: unknown): void {
  const issue = SCHEMAS[method]?.safeParse(params).error?.issues[0];
  if (!issue) return;
  const field = ['params', ...issue.path].join('.');
  throw new ResponseError(ErrorCodes.InvalidParams, `${method}: ${field} is missing or not valid.`);
}
