// For tests: a server that keeps receipts, revisions and lengths as the real one does.
import type { Refusal } from '~/api/http'

export interface Text {
  text: string
  revision: number
}

type Input = Record<string, unknown>

export const LONGEST_TEXT = 2000

const refusal = (code: string, params = {}): Refusal => ({ code, message: `Refused: ${code}`, field: null, params })

export class FakeServer {
  /** Every move that was made, but for saves. */
  moves: { name: string; input: Input }[] = []
  /** Every text that was saved. */
  saves: string[] = []
  texts = new Map<string, Text>()
  /** The code with which to refuse a move that has no receipt. */
  refuse: (name: string, input: Input) => string | undefined = () => undefined
  private receipts = new Map<unknown, string>()

  /** A note by its id, a trope by its position, or a sheet's text by its field. */
  text = (key: string) => this.texts.get(key) ?? { text: '', revision: 1 }

  /** Takes a GraphQL request, and gives its `data`. */
  answer(query: string, input: Input) {
    const name = /{ (\w+)/.exec(query)?.[1] ?? ''
    const error = this.once(name, input)
    return { [name]: { errors: error ? [error] : [], subject: { id: 'subject' } } }
  }

  private once(name: string, { requestId, ...input }: Input) {
    const fingerprint = JSON.stringify([name, Object.entries(input).sort()])
    const first = this.receipts.get(requestId)
    if (first) return first === fingerprint ? undefined : refusal('REQUEST_ID_REUSED')
    const error = this.make(name, input)
    if (!error) this.receipts.set(requestId, fingerprint)
    return error
  }

  private make(name: string, input: Input) {
    const code = this.refuse(name, input)
    if (code) return refusal(code, { seconds: 2 })
    if (!['writeNote', 'writeTrope', 'writeSheetText'].includes(name)) return void this.moves.push({ name, input })
    const [key, text] = [String(input.noteId ?? input.position ?? input.field), String(input.text)]
    const now = this.text(key)
    if (text.length > LONGEST_TEXT) return refusal('TOO_LONG')
    if (name !== 'writeTrope' && input.revision !== now.revision) return refusal('TEXT_CHANGED', now)
    if (name === 'writeTrope' && ![input.was, text].includes(now.text))
      return refusal('TEXT_CHANGED', { text: now.text })
    this.texts.set(key, { text, revision: now.revision + 1 })
    return void this.saves.push(text)
  }
}
