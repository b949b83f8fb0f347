import styles from './Avatar.module.css'

const INKS = ['#b03a1a', '#17696a', '#6f4485', '#2b4f9e', '#85600a', '#3f6b2a', '#a02a5c', '#46506e']

/** The colour that stands for an id or a name. Cream text is legible on each. */
export function colourOf(seed: string) {
  let hash = 0
  for (const character of seed) hash = (hash * 31 + (character.codePointAt(0) ?? 0)) >>> 0
  return INKS[hash % INKS.length]
}

const graphemes = new Intl.Segmenter()
const LEGIBLE = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u
const JOINS_UP = /[\p{Script=Arabic}\p{Script=Syriac}\p{Script=Nko}]/u

function initialOf(word = '') {
  for (const { segment } of graphemes.segment(word)) if (LEGIBLE.test(segment)) return segment
  return ''
}

export function initialsOf(name: string) {
  const words = name.trim().split(/\s+/)
  const initials = (words.length > 1 ? [words[0], words.at(-1)] : words).map(initialOf).filter(Boolean)
  // A non-joiner keeps two Arabic initials from being written as one word.
  return initials.join(JOINS_UP.test(name) ? '\u200c' : '') || '?'
}

interface AvatarProps {
  name: string
  pictureUrl?: string | null
  size?: 'sm' | 'md' | 'lg' | 'xl'
  isOnline?: boolean
}

/** Decorative: put the name beside it, or in the label of whatever holds it. */
export function Avatar({ name, pictureUrl, size = 'md', isOnline }: AvatarProps) {
  return (
    <span
      aria-hidden
      className={`${styles.avatar} ${styles[size]}`}
      style={{ backgroundColor: colourOf(name) }}
      data-initials={pictureUrl ? undefined : initialsOf(name)}
      data-online={isOnline}
    >
      {pictureUrl && <img src={pictureUrl} alt="" loading="lazy" />}
    </span>
  )
}
