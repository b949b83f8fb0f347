// The peer: a card game on boardgame.io, with secret hands and about 100 things on the table. It stores nothing.
// Usage: node server.cjs PORT whole|patches
const { ActivePlayers } = require('boardgame.io/core')
const { Server } = require('boardgame.io/server')

const [port, mode] = process.argv.slice(2)
const SUITS = ['rock', 'paper', 'blades', 'serpent', 'unknown']
const range = (count) => [...Array(count).keys()]

const cards = {
  name: 'cards',
  deltaState: mode === 'patches',
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup({ ctx }) {
    const deck = range(67).map((number) => ({ key: `card-${number}`, suit: SUITS[number % 5], reversed: false }))
    const things = range(100).map((number) => ({
      id: `thing-${number}`,
      text: `An Aspect with a few words in it, number ${number}`,
      holderId: `holder-${number % 15}`,
      kind: 'PLAIN',
    }))
    return { deck, hands: range(ctx.numPlayers).map(() => deck.splice(0, 3)), drawn: [], things }
  },
  playerView: ({ G, playerID }) => ({
    ...G,
    deck: G.deck.length,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : hand.length)),
  }),
  moves: {
    draw({ G, random }) {
      if (G.drawn.length >= 6) G.deck.push(...G.drawn.splice(0))
      const [card] = G.deck.splice(random.Die(G.deck.length) - 1, 1)
      G.drawn.push({ ...card, reversed: random.Die(2) === 2 })
    },
  },
}

const server = Server({ games: [cards], origins: [] })
// Its own `run` would listen on every address.
server.app.listen(Number(port), '127.0.0.1')
