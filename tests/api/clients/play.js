// node play.js CLIENT SOCKET_URL TOKEN: a query, a subscription and a mutation, with the client's default settings.
import { createClient } from 'graphql-ws'
import { SubscriptionClient } from 'subscriptions-transport-ws'

const [name, url, token] = process.argv.slice(2)
const connectionParams = { Authorization: `Bearer ${token}` }

const clients = {
  'graphql-ws'() {
    const client = createClient({ url, connectionParams })
    return (operation) => client.iterate(operation)
  },
  'subscriptions-transport-ws'() {
    const client = new SubscriptionClient(url, { connectionParams })
    const start = (operation) => (results) =>
      void client.request(operation).subscribe({
        next: (result) => results.enqueue(result),
        error: (error) => results.error(error),
        complete: () => results.close(),
      })
    return (operation) => new ReadableStream({ start: start(operation) }).values()
  },
}

const send = clients[name]()
const next = async (results) => (await results.next()).value.data

const variables = (await next(send({ query: '{ currentApiToken { campaignId } }' }))).currentApiToken
const follow = 'subscription($campaignId: ID!) { tableChanged(campaignId: $campaignId) { reset log { text } } }'
const frames = send({ query: follow, variables })
const snapshot = await next(frames)
const say = 'mutation($campaignId: ID!) { say(input: {campaignId: $campaignId, text: "Hi"}) { errors { code } } }'
const answer = await next(send({ query: say, variables }))
const heard = { reset: snapshot.tableChanged.reset, answer, frame: await next(frames) }
process.stdout.write(JSON.stringify(heard), () => process.exit())
