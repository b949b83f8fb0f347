import { t } from '~/i18n'
import { Choices } from '~/ui/Choices'

import { Card } from '../cards/Card'
import { useFace } from '../cards/faces'
import styles from './WayUp.module.css'

interface WayUpProps {
  cardKey: string
  reversed: boolean
  onChange: (reversed: boolean) => void
}

/** The card that is being played, beside its two readings. Choosing one turns the card. */
export function WayUp({ cardKey, reversed, onChange }: WayUpProps) {
  const face = useFace(cardKey)
  return (
    <div className={styles.wayUp}>
      <Card card={{ key: cardKey, reversed }} size="md" />
      <Choices
        label={t('Which way up?')}
        hideLabel
        look="cards"
        value={reversed ? 'reversed' : 'upright'}
        onChange={(way) => onChange(way === 'reversed')}
        options={[
          { value: 'upright', label: t('Upright'), description: face?.uprightReading },
          { value: 'reversed', label: t('Reversed'), description: face?.reversedReading },
        ]}
      />
    </div>
  )
}
