import { t } from '~/i18n'
import { Hint } from '~/ui/Text'

import { SuitSign } from '../cards/SuitSign'
import { suitMeaning, suitName } from '../cards/words'
import type { TouristSheet } from '../entities'
import styles from './Sheet.module.css'

export function Attributes({ sheet }: { sheet: TouristSheet }) {
  if (sheet.attributeScores.length === 0) return <Hint>{t('Only their player and the GM can read these.')}</Hint>
  return (
    <dl className={styles.attributes}>
      {sheet.attributeScores.map(({ suit, score, word }) => (
        <div key={suit} data-suit={suit} title={suitMeaning(suit)}>
          <dt>
            <SuitSign suit={suit} decorative />
            {suitName(suit)}
          </dt>
          <dd>
            <strong>{score ?? '–'}</strong> {word}
          </dd>
        </div>
      ))}
    </dl>
  )
}
