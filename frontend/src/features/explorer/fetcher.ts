import type { GraphiQLProps } from 'graphiql'
import { type ExecutionResult, getOperationAST, parse } from 'graphql'
import { createClient } from 'graphql-ws'

import { csrfHeader, serverUrl } from '~/api/http'

import { withToken } from './token'

/** Just after a change of tab, GraphiQL still names the operation of the tab before. So the text decides. */
function operationIn({ query, operationName }: { query: string; operationName?: string | null }) {
  try {
    const document = parse(query)
    return getOperationAST(document, operationName) ?? getOperationAST(document)
  } catch {
    // The server says what is wrong with it.
    return undefined
  }
}

/** Subscriptions go over a socket of their own, since each may bear another token. */
export const fetcher: GraphiQLProps['fetcher'] = (asked, options) => {
  const headers = withToken(options?.headers)
  const meant = operationIn(asked)
  const operation = meant ? { ...asked, operationName: meant.name?.value } : asked
  if (meant?.operation === 'subscription') {
    const url = serverUrl('graphql').replace(/^http/, 'ws')
    const results = createClient({ url, connectionParams: headers, retryAttempts: 0 }).iterate(operation)
    return results as AsyncIterable<ExecutionResult>
  }
  return fetch(serverUrl('graphql'), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...csrfHeader(), ...headers },
    body: JSON.stringify(operation),
  }).then((response) => response.json())
}
