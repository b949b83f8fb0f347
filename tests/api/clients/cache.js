// node cache.js SEATS: reads as several seats into one Apollo cache, and names those for whom the cache is then wrong.
import { isDeepStrictEqual } from 'node:util'

import { gql, InMemoryCache } from '@apollo/client'

import { cache, connect } from './client.mjs'

const query = gql`
  query ($id: ID!, $seat: ID) {
    campaign(id: $id, asSeatId: $seat) {
      id
      cacheKey
      entities {
        id
        cacheKey
        ... on Deck { cardCount }
        ... on Character { name sleeve { id cacheKey cards { key title } } }
      }
      log { nodes { id actor { id name } } }
    }
  }
`
const plain = new InMemoryCache()
const answers = []
for (const { name, token, ...variables } of JSON.parse(process.argv[2])) {
  const client = connect(token)
  const { data } = await client.query({ query, variables, fetchPolicy: 'no-cache' })
  await client.query({ query, variables })
  plain.writeQuery({ query, variables, data })
  answers.push({ name, variables, data })
}
const wrongIn = (store) =>
  answers.filter(({ variables, data }) => !isDeepStrictEqual(store.readQuery({ query, variables }), data)).map(({ name }) => name)
process.stdout.write(JSON.stringify({ guide: wrongIn(cache), plain: wrongIn(plain) }), () => process.exit())
