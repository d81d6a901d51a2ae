import { z } from 'zod';
import { sessionSchema } from '../desk';
import { byTextId, done } from '../fields';
import {
  createdTokenSchema,
  invitationSchema,
  linkSchema,
  linkTokenSchema,
  newTokenSchema,
  newUserSchema,
  passwordChangeSchema,
  personChangeSchema,
  signInSchema,
  tokenSchema,
  userSchema,
  welcomeSchema,
} from '../people';
import type { Operation } from './operation';

export const accessOperations = {
  'GET /api/v1/users': { summary: 'List the people', response: z.object({ users: z.array(userSchema) }) },
  'POST /api/v1/users': {
    summary: 'Add a person. Not with a token',
    body: newUserSchema,
    givesSecret: true,
    status: 201,
    response: z.object({ user: userSchema, link: linkSchema }),
  },
  'PATCH /api/v1/users/{id}': {
    summary: 'Rename or disable a person. Not with a token: enable them, or change their email or role',
    params: byTextId,
    body: personChangeSchema,
    response: userSchema,
  },
  'POST /api/v1/users/{id}/link': {
    summary: 'Make a one-time link to set a password. Not with a token',
    params: byTextId,
    givesSecret: true,
    status: 201,
    response: linkSchema,
  },
  'GET /api/v1/tokens': {
    summary: "List your API tokens, or as a head everyone's",
    response: z.object({ tokens: z.array(tokenSchema) }),
  },
  'POST /api/v1/tokens': {
    summary: 'Create an API token for yourself. Not with a token',
    body: newTokenSchema,
    givesSecret: true,
    status: 201,
    response: createdTokenSchema,
  },
  'DELETE /api/v1/tokens/{id}': { summary: 'Revoke an API token', params: byTextId, response: tokenSchema },
  'GET /api/v1/session': { summary: 'Read who you are', response: sessionSchema },
  'POST /api/v1/session': { summary: 'Sign in', open: true, body: signInSchema, response: done },
  'DELETE /api/v1/session': { summary: 'Sign out', response: done },
  'PUT /api/v1/session/password': { summary: 'Change your password', body: passwordChangeSchema, response: done },
  'POST /api/v1/session/invitation': {
    summary: 'Read whom a one-time link is for. It is a POST to keep the token out of the address, and changes nothing',
    open: true,
    body: linkTokenSchema,
    response: invitationSchema,
  },
  'POST /api/v1/session/welcome': {
    summary: 'Set a password with a one-time link, and sign in',
    open: true,
    body: welcomeSchema,
    response: done,
  },
} as const satisfies Record<string, Operation>;
