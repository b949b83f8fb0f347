// What this game adds to the GM's binder.
import { t } from '~/i18n'
import { useEntity } from '~/table/live/hooks'
import { Section } from '~/ui/Layout'

import { useSheet } from '../entities'
import { HealthRow } from '../health/Health'
import { GameTerm } from '../terms'
import { TropeLines } from '../tropes/TropeCards'

/** An NPC's health and tropes. The sheet is where they are rewritten. */
export function BinderDetails({ id }: { id: string }) {
  const character = useEntity('Character', id)
  const tropes = useSheet(id)?.tropes ?? []
  if (!character) return null
  return (
    <>
      <Section title={<GameTerm of="health" />}>
        <HealthRow character={character} />
      </Section>
      {tropes.length > 0 && (
        <Section title={t('Tropes')}>
          <TropeLines tropes={tropes} />
        </Section>
      )}
    </>
  )
}
