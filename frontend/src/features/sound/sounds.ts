// The table's sounds. They are made in the browser, so there is no file to fetch.
import { create } from 'zustand'

import { recall, remember } from '~/ui/storage'

export type Sound = keyof typeof SOUNDS

/** Each tone is its start and its length in seconds, and the pitch in hertz that it slides from and to. */
const SOUNDS = {
  dice: [
    [0, 0.04, 900, 300],
    [0.09, 0.04, 1100, 350],
    [0.16, 0.04, 800, 300],
    [0.21, 0.07, 650, 200],
  ],
  card: [[0, 0.09, 1500, 250]],
  chat: [[0, 0.12, 520, 700]],
  yourMove: [
    [0.3, 0.3, 659, 659],
    [0.44, 0.5, 988, 988],
  ],
} as const

const LOUDNESS = 0.15
const LEAST_GAP_SECONDS = 0.25

export const useSoundOn = create<boolean>(() => recall<boolean>('sound') ?? false)

export function setSoundOn(isOn: boolean) {
  remember('sound', isOn)
  useSoundOn.setState(isOn, true)
  play('dice')
}

let audio: AudioContext | undefined
const lastPlayed = new Map<Sound, number>()

/** A browser lets sound begin only from a press. */
export function wake() {
  if (!useSoundOn.getState() || !globalThis.AudioContext) return
  audio ??= new AudioContext()
  if (audio.state !== 'running') void audio.resume()
}

export function play(sound: Sound) {
  // Before the first press, tones would wait in line and then all sound at once.
  if (!useSoundOn.getState() || navigator.userActivation?.hasBeenActive === false) return
  wake()
  if (!audio || audio.currentTime - (lastPlayed.get(sound) ?? -Infinity) < LEAST_GAP_SECONDS) return
  lastPlayed.set(sound, audio.currentTime)
  for (const [delay, length, from, to] of SOUNDS[sound]) {
    const start = audio.currentTime + delay
    const tone = new OscillatorNode(audio, { type: 'triangle' })
    const fade = new GainNode(audio)
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length)
    fade.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + length)
    tone.connect(fade).connect(audio.destination)
    tone.start(start)
    tone.stop(start + length)
  }
}
