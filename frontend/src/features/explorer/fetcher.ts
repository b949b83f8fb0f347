import type { GraphiQLProps } from 'graphiql'
import { type ExecutionResult, getOperationAST } from 'graphql'
import { createClient } from 'graphql-ws'

import { csrfHeader, serverUrl } from '~/api/http'

/** Subscriptions go over a socket of their own, since each may bear another token. */
export const fetcher: GraphiQLProps['fetcher'] = (operation, { headers, documentAST } = {}) => {
  if (documentAST && getOperationAST(documentAST, operation.operationName)?.operation === 'subscription') {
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
