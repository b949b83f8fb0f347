import clsx from 'clsx'
import { ArrowDownUp } from 'lucide-react'

import { t } from '~/i18n'

import styles from './Card.module.css'
import type { Face } from './faces'
import { cardName, readingOf, shortName } from './words'

/** 40, 68, 104, 160 and 240 px wide, or as wide as its place. An `xs` card is only its picture. */
export type CardSize = 'xs' | 'sm' | 'md' | 'lg' | 'xl' | 'fill'

interface CardArtProps {
  /** Blank stock until the faces have come. */
  face: Face | undefined
  reversed?: boolean
  size?: CardSize
  /** Prints the reading for the way up that it lies. For `lg` and wider. */
  withReading?: boolean
  /** Read out in place of the words on it. */
  label?: string
}

/** A card as printed. Only the picture turns over, so that the words can always be read. */
export function CardArt({ face, reversed, size = 'md', withReading, label }: CardArtProps) {
  return (
    <span
      className={clsx(styles.card, styles[size])}
      data-triumph={face?.triumph ? '' : undefined}
      {...(label && { role: 'img', 'aria-label': label })}
    >
      <CardPicture face={face} reversed={reversed} />
      {size !== 'xs' && (
        <span className={styles.plate}>
          <span className={styles.name}>
            {face && (size === 'sm' || size === 'md' ? shortName(face) : cardName(face))}
          </span>
          <bdi className={styles.title}>{face?.title}</bdi>
          {withReading && face && <bdi className={styles.reading}>{readingOf(face, reversed)}</bdi>}
        </span>
      )}
      {reversed && (
        <span className={styles.reversed}>
          <ArrowDownUp aria-hidden />
          {size !== 'xs' && size !== 'sm' && t('Reversed')}
        </span>
      )}
    </span>
  )
}

export function CardPicture({ face, reversed }: Pick<CardArtProps, 'face' | 'reversed'>) {
  const frameUrl = (reversed && face?.reversedFrameUrl) || face?.frameUrl
  return (
    <span className={styles.picture} data-reversed={reversed ? '' : undefined}>
      {face && <img src={face.pictureUrl} alt="" draggable={false} />}
      {frameUrl && <img src={frameUrl} alt="" draggable={false} />}
    </span>
  )
}

/** A card that lies face down. Without a `label` it is only decoration. */
export function CardBack({ size = 'md', label }: { size?: CardSize; label?: string }) {
  return (
    <span className={clsx(styles.card, styles[size])}>
      <span className={styles.picture}>
        <img src="deck/back.svg" alt={label ?? ''} draggable={false} />
      </span>
    </span>
  )
}
