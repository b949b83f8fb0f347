import { t } from '~/i18n'
import { Section } from '~/ui/Layout'

import { UnsentList, useHeldUp } from './UnsentList'

/** Here too, since what was refused may be for a table that this person can no longer open. */
export default function UnsentAtHome() {
  const moves = useHeldUp()
  if (!moves.length) return null
  return (
    <Section level={2} title={t('Unsent work')}>
      <UnsentList moves={moves} />
    </Section>
  )
}
