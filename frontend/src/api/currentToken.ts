import { openPicturesWith } from './bearer'
import { CurrentTokenDocument } from './generated/api/currentToken'
import { askOverHttp, backOff, type Answer, type Operation } from './http'
import { beforeRetrying } from './line'

const AFTER_A_REFUSAL_MS = 5000

interface Patience {
  /** Called after each try that gets no answer. */
  onMiss?: () => void
  /** Ends the tries. */
  signal?: AbortSignal
}

/** Asks until the server answers, or refuses the token. Nobody may be there to press reload. */
export async function askWithToken<Data, Variables>(
  query: Operation<Data, Variables>,
  variables: Variables,
  { onMiss, signal }: Patience = {},
): Promise<Answer<Data> | undefined> {
  for (let tries = 0; !signal?.aborted; tries++) {
    const answer = await askOverHttp(query, variables)
    if (signal?.aborted) break
    if (answer && (answer.ok || answer.error.code === 'API_TOKEN_INVALID')) return answer
    onMiss?.()
    await (answer ? beforeRetrying(AFTER_A_REFUSAL_MS) : backOff(tries))
  }
  return undefined
}

/** The campaign of the token that this page bears. Null if the token is dead, and undefined if the tries were ended. */
export async function campaignOfToken(patience?: Patience) {
  const answer = await askWithToken(CurrentTokenDocument, {}, patience)
  if (!answer) return undefined
  const token = answer.ok ? answer.data.currentApiToken : null
  if (token) openPicturesWith(token.pictureKey)
  return token?.campaignId ?? null
}
