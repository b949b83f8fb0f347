import styles from './Avatar.module.css'

const INKS = ['#b03a1a', '#17696a', '#6f4485', '#2b4f9e', '#85600a', '#3f6b2a', '#a02a5c', '#46506e']

/** The colour that stands for an id or a name. Cream text is legible on each. */
export function colourOf(seed: string) {
  let hash = 0
  for (const character of seed) hash = (hash * 31 + (character.codePointAt(0) ?? 0)) >>> 0
  return INKS[hash % INKS.length]
}

export function initialsOf(name: string) {
  const words = name.trim().split(/\s+/)
  const chosen = words.length > 1 ? [words[0], words.at(-1)] : words
  return chosen.map((word) => word?.match(/[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/u)?.[0] ?? '').join('') || '?'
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
