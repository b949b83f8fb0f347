// One field that is saved as it is typed. What the person typed is never replaced unless they choose that.
// The outbox holds and sends the text. This only decides what the field shows.
import { acceptanceOf, idOf, put, type Unsent, watchOutbox } from '../moves/outbox'
import { startSending, useIsStalled } from '../moves/sending'
import { overwrite, queueSave, rivalIn, type SavedField, savesOf, textOf, type Version, versionAfter } from './saves'

export const DEBOUNCE_MS = 700

export interface AutosaveState {
  text: string
  status: 'saved' | 'unsaved' | 'conflict' | 'refused'
  /** In a conflict, the other version. */
  theirs?: string
  error?: string
}

const isOlder = ({ revision = 0 }: Version, than: Version) => revision < (than.revision ?? 0)

export class Autosave {
  state: AutosaveState
  /** The version that the field shows while it has nothing unsaved, and that typing begins from. */
  private base: Version
  /** The newest version that the server is known to hold. */
  private latest: Version
  private saves: Unsent[] = []
  private isFocused = false
  private listeners = new Set<() => void>()

  constructor(
    public field: SavedField,
    stored: Version,
  ) {
    this.base = this.latest = stored
    this.state = this.reconcile()
    watchOutbox(() => this.publish())
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  type(text: string, wait = DEBOUNCE_MS) {
    queueSave(this.field, text, this.base, wait)
    startSending()
  }

  receive(version: Version) {
    if (isOlder(version, this.latest)) return
    this.latest = version
    this.publish()
  }

  setFocused(isFocused: boolean) {
    this.isFocused = isFocused
    this.publish()
    if (!isFocused) this.flush()
  }

  /** Ends a conflict, with the text to keep. */
  resolve(text: string) {
    const [save, rival] = [this.saves.at(-1), this.rival()]
    if (save && rival) overwrite(save, text, rival)
    startSending()
  }

  /** Sends what was typed without waiting for more. */
  flush() {
    for (const save of savesOf(this.field.id)) if (save.dueAt && !save.refusal) put({ ...save, dueAt: undefined })
  }

  /** Flushes, and gives the state once the server has answered or has proved to be out of reach. */
  settled() {
    this.flush()
    return new Promise<AutosaveState>((resolve) => {
      const check = () => {
        if (this.state.status === 'unsaved' && !useIsStalled.getState()) return
        stops.forEach((stop) => stop())
        resolve(this.state)
      }
      const stops = [this.subscribe(check), useIsStalled.subscribe(check)]
      check()
    })
  }

  private rival() {
    const rival = rivalIn(this.saves.at(-1)?.refusal)
    return rival && isOlder(rival, this.latest) ? this.latest : rival
  }

  private publish() {
    const [was, now] = [this.state, this.reconcile()]
    if (was.text === now.text && was.status === now.status && was.theirs === now.theirs && was.error === now.error)
      return
    this.state = now
    this.listeners.forEach((listener) => listener())
  }

  private noteIfAccepted(save: Unsent) {
    const acceptance = acceptanceOf(idOf(save))
    if (!acceptance) return
    const after = versionAfter(save)
    this.base = { text: after.text, revision: acceptance.revision ?? after.revision }
    // The answer may come before the frame that brings the same text.
    const isNews = isOlder(this.latest, this.base) || this.latest.text.trim() === String(save.input.was).trim()
    if (isNews) this.latest = this.base
  }

  private reconcile(): AutosaveState {
    const before = this.saves
    this.saves = savesOf(this.field.id)
    const left = new Set(this.saves.map(idOf))
    for (const save of before) if (!left.has(idOf(save))) this.noteIfAccepted(save)

    // Another's change waits until the caret has left. Typing before that begins from the old version, and conflicts.
    if (!this.isFocused || this.latest.text === this.base.text) this.base = this.latest
    const last = this.saves.at(-1)
    if (!last) return { text: this.base.text, status: 'saved' }
    const [text, rival] = [textOf(last), this.rival()]
    if (rival) return { text, status: 'conflict', theirs: rival.text }
    return last.refusal ? { text, status: 'refused', error: last.refusal.message } : { text, status: 'unsaved' }
  }
}
