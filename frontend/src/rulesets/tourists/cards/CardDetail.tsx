import { t } from '~/i18n'
import { Eyebrow, Hint, Prose } from '~/ui/Text'

import { CardPicture } from './CardArt'
import styles from './CardDetail.module.css'
import { type Face, useStandardDeck } from './faces'
import { SuitLabel } from './SuitSign'
import { cardName, figureMeaning, suitMeaning } from './words'

/** All about a card: what it is, what it beats, and both readings, with the one that applies marked. */
export function CardDetail({ face, reversed }: { face: Face; reversed?: boolean }) {
  return (
    <div className={styles.detail}>
      <div className={styles.head}>
        <CardPicture face={face} reversed={reversed} />
        <div className={styles.words}>
          <Eyebrow>{cardName(face)}</Eyebrow>
          <strong dir="auto">{face.title}</strong>
          {face.suit && face.figure && (
            <Hint>{t('{figure}. {suit}.', { figure: figureMeaning(face.figure), suit: suitMeaning(face.suit) })}</Hint>
          )}
          <Beats face={face} />
        </div>
      </div>
      <Readings face={face} reversed={reversed} />
    </div>
  )
}

/** Both readings. Give `reversed`, true or false, to mark the one that applies. */
export function Readings({ face, reversed }: { face: Face; reversed?: boolean }) {
  return (
    <dl className={styles.readings}>
      <div aria-current={reversed === false}>
        <dt>{t('Upright')}</dt>
        <dd>
          <Prose>{face.uprightReading}</Prose>
        </dd>
      </div>
      <div aria-current={reversed === true}>
        <dt>{t('Reversed')}</dt>
        <dd>
          <Prose>{face.reversedReading}</Prose>
        </dd>
      </div>
    </dl>
  )
}

function Beats({ face }: { face: Face }) {
  const rule = useStandardDeck()?.suitRules.find(({ suit }) => suit === face.suit)
  if (face.excuse) return <Hint>{t('Beats nothing, and needs no beating.')}</Hint>
  if (face.triumph) return <Hint>{t('Beats every suit card and every lower Triumph.')}</Hint>
  return (
    <p className={styles.beats}>
      {t('Beats')}{' '}
      {rule?.beats.map((suit) => (
        <SuitLabel key={suit} suit={suit} />
      ))}
    </p>
  )
}
