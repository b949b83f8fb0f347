// Saves one field as it is typed. What the person typed is never replaced unless they choose that.
import type { Answer } from '~/api/http'
import { recall, remember } from '~/ui/storage'

export const DEBOUNCE_MS = 700
const RETRY_MS = 5000

export interface Version {
  text: string
  revision: number
}

/** A success raises the revision by one. A stale one is refused with the current `text` and `revision` as params. */
export type Save = (version: Version) => Promise<Answer<unknown>>

export interface AutosaveState {
  text: string
  status: 'saved' | 'unsaved' | 'conflict' | 'refused'
  /** In a conflict, the other version. */
  theirs?: string
  error?: string
}

export class Autosave {
  state: AutosaveState
  /** The version that the typing began from. Its text is unknown if a draft has outlived it. */
  private base: { text?: string; revision: number }
  /** The newest version that the server is known to hold. */
  private latest: Version
  private text: string
  private error?: string
  private isSaving = false
  private sent?: string
  private isFocused = false
  private timer?: ReturnType<typeof setTimeout>
  private listeners = new Set<() => void>()

  constructor(
    private storageKey: string,
    stored: Version,
    public save: Save,
  ) {
    const draft = recall<Version & { sent?: string }>(storageKey)
    // The save that was under way when the page went has arrived since, and is no rival to what was typed after it.
    if (draft?.sent === stored.text && draft.revision + 1 === stored.revision) draft.revision = stored.revision
    this.latest = stored
    this.base =
      draft && draft.revision !== stored.revision ? { revision: Math.min(draft.revision, stored.revision - 1) } : stored
    this.text = draft?.text ?? stored.text
    this.state = this.reconcile()
    if (this.state.status === 'unsaved') this.schedule(0)
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  type(text: string) {
    this.text = text
    this.error = undefined
    this.publish()
    this.schedule(DEBOUNCE_MS)
  }

  receive(version: Version) {
    if (version.revision <= this.latest.revision) return
    this.latest = version
    this.publish()
  }

  setFocused(isFocused: boolean) {
    this.isFocused = isFocused
    this.publish()
    if (!isFocused) void this.flush()
  }

  /** Ends a conflict, with the text to keep. */
  resolve(text: string) {
    this.base = this.latest
    this.type(text)
    void this.flush()
  }

  async flush() {
    if (this.isSaving || this.state.status !== 'unsaved') return
    clearTimeout(this.timer)
    const sent = { text: this.text, revision: this.base.revision }
    this.isSaving = true
    this.sent = sent.text
    this.publish()
    const answer = await this.save(sent)
    this.isSaving = false

    let wait = DEBOUNCE_MS
    let known: Version | undefined
    if (answer.ok) this.base = known = { text: sent.text, revision: sent.revision + 1 }
    else {
      const { code, message, params } = answer.error
      if (typeof params.text === 'string' && typeof params.revision === 'number') {
        known = { text: params.text, revision: params.revision }
      } else if (code === 'UNREACHABLE') wait = RETRY_MS
      else if (this.text === sent.text) this.error = message
    }
    if (known && known.revision > this.latest.revision) this.latest = known
    this.publish()
    this.schedule(wait)
  }

  private schedule(wait: number) {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => void this.flush(), wait)
  }

  private publish() {
    this.state = this.reconcile()
    this.listeners.forEach((listener) => listener())
  }

  private reconcile(): AutosaveState {
    // During a save, a newer version may be this very save, heard of before its answer.
    const isBehind = () => !this.isSaving && this.latest.revision > this.base.revision
    if (isBehind()) {
      if (this.text === this.base.text && !this.isFocused) this.text = this.latest.text
      if (this.latest.text === this.text || this.latest.text === this.base.text) this.base = this.latest
    }
    const { text, error } = this
    const isSaved = text === this.base.text && !this.isSaving
    remember(this.storageKey, isSaved ? undefined : { text, revision: this.base.revision, sent: this.sent })
    if (isSaved) return { text, status: 'saved' }
    if (isBehind()) return { text, status: 'conflict', theirs: this.latest.text }
    return { text, error, status: error ? 'refused' : 'unsaved' }
  }
}
