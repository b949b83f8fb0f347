import { PortraitPicker } from '~/features/pictures/PortraitPicker'
import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { useEntities, useEntity } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { SheetText } from '~/table/text/SheetText'
import { Disclosure } from '~/ui/Disclosure'
import { Section, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import { AspectCards } from '../aspects/AspectCard'
import { oldestFirst, SETTING_ID } from '../entities'
import { GameTerm } from '../GameTerm'
import { AspectWriter, SpecialtyWriter } from './AspectWriters'
import { Attributes } from './Attributes'
import { Creation, CreationDraws } from './Creation'
import { PersonalCard } from './PersonalCard'
import { GmControls, Progression } from './Progression'
import styles from './Sheet.module.css'

/** A PC's sheet, or the steps that make it. For an NPC, only the portrait, the Aspects and the notes. */
export function Sheet({ character }: { character: Character }) {
  const sheet = useEntity('TouristSheet', ({ characterId }) => characterId === character.id)
  const setting = useEntity('Setting', SETTING_ID)
  const aspects = [...useEntities('Aspect', ({ holderId }) => holderId === character.id)].sort(oldestFirst)
  if (sheet && offers(sheet, 'finishTourist')) return <Creation key={sheet.id} sheet={sheet} aspects={aspects} />

  return (
    <div className={styles.sheet}>
      <div className={styles.side}>
        <PortraitPicker characterId={character.id} />
        {sheet && <PersonalCard sheet={sheet} />}
      </div>
      <Stack gap={5}>
        {sheet?.sheetStage === 'DRAFT' && <Notice>{t('This character is still being made.')}</Notice>}
        {sheet && (
          <Section title={<GameTerm of="attribute">{t('Attributes')}</GameTerm>}>
            <Attributes sheet={sheet} />
          </Section>
        )}
        <Section title={<GameTerm of="aspect" />}>
          {sheet?.untried && offers(sheet, 'swapAttributes') && (
            <Notice>
              {t('Make them your own: until your first Challenge you can reword any Aspect from its menu.')}
            </Notice>
          )}
          <AspectCards aspects={aspects} />
          {aspects.length === 0 && <Hint>{t('None yet.')}</Hint>}
          {offers(sheet ?? setting, 'addAspect') && (
            <Disclosure title={t('Add to them')}>
              <Stack gap={4}>
                <AspectWriter holderId={character.id} kind="PLAIN" />
                <AspectWriter holderId={character.id} kind="WEAKNESS" />
                {offers(sheet, 'swapAttributes') && <SpecialtyWriter holderId={character.id} />}
              </Stack>
            </Disclosure>
          )}
        </Section>
        <SheetText
          characterId={character.id}
          field="notes"
          label={sheet ? t('Notes') : t('On the sheet, if you show it')}
          rows={sheet ? 4 : 2}
        />
        {sheet && character.textRevision !== null && (
          <Disclosure title={t('Past, present and quest')}>
            <CreationDraws sheet={sheet} />
          </Disclosure>
        )}
        {sheet && <Progression sheet={sheet} />}
        {sheet && <GmControls sheet={sheet} />}
      </Stack>
    </div>
  )
}
