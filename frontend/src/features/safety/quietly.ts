// A proxy logs each HTTP request with its time and address, and nothing of what goes down an open socket.
import { type Answer, type Operation, randomId, type Refusal, request } from '~/api/http'
import { askOverSocket } from '~/api/socket'
import { whereAmI } from '~/table/live/store'

/** HTTP is the last resort: a pause must get through, and counts once however often it is sent. */
export async function askQuietly<Data, Variables extends Record<string, unknown>>(
  operation: Operation<Data, Variables>,
  variables: Variables,
): Promise<Answer<Data>> {
  return (await askOverSocket(operation, variables)) ?? request(operation, variables)
}

export async function moveQuietly<Input>(
  mutation: Operation<{ payload: { errors: Refusal[] } }, { input: Input }>,
  input: NoInfer<Omit<Input, 'campaignId'>>,
): Promise<Answer<unknown>> {
  const answer = await askQuietly(mutation, { input: { ...whereAmI(), requestId: randomId(), ...input } as Input })
  const error = answer.ok && answer.data.payload.errors[0]
  return error ? { ok: false, error } : answer
}
