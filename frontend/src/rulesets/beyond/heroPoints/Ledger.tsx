import { HeroPointLedgerDocument } from '~/api/generated/rulesets/beyond/queries'
import { t } from '~/i18n'
import { Section } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import type { Sheet } from '../entities'
import { Pages } from '~/table/Pages'
import styles from './heroPoints.module.css'

export function Ledger({ sheet: { characterId, heroPoints }, className }: { sheet: Sheet; className?: string }) {
  if (heroPoints === null) return null
  return (
    <Section title={t('Hero Point ledger')} className={className}>
      <Pages
        query={HeroPointLedgerDocument}
        variables={{ characterId }}
        revision={heroPoints}
        empty={<Hint>{t('None gained or paid yet.')}</Hint>}
      >
        {({ id, change, balance, reasonText, note, sessionNumber }) => (
          <p key={id} className={styles.line}>
            <strong data-tone={change > 0 ? 'good' : 'accent'}>
              {t('{change, number, ::sign-always}', { change })}
            </strong>
            <span>
              {t('For {reason}', { reason: reasonText })}
              {note && (
                <i>
                  : <bdi>{note}</bdi>
                </i>
              )}
              <small>
                {sessionNumber
                  ? t('Session {sessionNumber} · leaves {balance}', { sessionNumber, balance })
                  : t('Between sessions · leaves {balance}', { balance })}
              </small>
            </span>
          </p>
        )}
      </Pages>
    </Section>
  )
}
