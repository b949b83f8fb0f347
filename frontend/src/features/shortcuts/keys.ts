// Which presses count as shortcuts.
import { create } from 'zustand'

import { recall, remember } from '~/ui/storage'

/** After a key that is no shortcut, someone is typing with no field in focus, and their letters must not play. */
const STRAY_TYPING_MS = 1000

export const useSingleKeys = create<boolean>(() => recall<boolean>('singleKeys') ?? true)

export function setSingleKeys(isOn: boolean) {
  remember('singleKeys', isOn)
  useSingleKeys.setState(isOn, true)
}

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'timeStamp'>

/** The character typed or, on a keyboard of another script, the Latin letter in that place. */
export function keyOf({ key, code }: Omit<Press, 'timeStamp'>) {
  const isForeignLetter = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key)
  return (isForeignLetter && code.startsWith('Key') ? code.slice(3) : key).toLowerCase()
}

/** Makes the function that finds a press's shortcut. */
export function keyReader() {
  let typedAt = -Infinity
  return <Found extends { key: string }>(press: Press, shortcuts: Found[]) => {
    if (press.key.length > 1 || press.key === ' ') return
    const isTyping = press.timeStamp - typedAt < STRAY_TYPING_MS
    const found = isTyping ? undefined : shortcuts.find(({ key }) => key === keyOf(press))
    if (!found) typedAt = press.timeStamp
    return found
  }
}
