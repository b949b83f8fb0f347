import { Pencil } from 'lucide-react'
import { useCallback, useState } from 'react'

import { PortraitPicker } from '~/features/pictures/PortraitPicker'
import { t } from '~/i18n'
import { CharacterAvatar } from '~/table/CharacterAvatar'
import type { Character } from '~/table/live/entities'
import { useEntity } from '~/table/live/hooks'
import { offers, refusalOf } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { Row, Section, Stack } from '~/ui/Layout'
import { Menu } from '~/ui/Menu'
import { Hint } from '~/ui/Text'

import { type Sheet as SheetEntity, useHealth, useSheet } from '../entities'
import { HealthMenuItems, HealthRow } from '../health/Health'
import { HeroPointCount } from '../heroPoints/HeroPoints'
import { Ledger } from '../heroPoints/Ledger'
import { openAttempt, useAttemptMove } from '../rolls/attempt'
import { Requests } from '../stage/Requests'
import { GameTerm } from '../terms'
import { HowEarned } from '../tropes/Earning'
import { LateTropes } from '../tropes/LateTropes'
import { LockNotice } from '../tropes/LockNotice'
import { TropeCards } from '../tropes/TropeCards'
import { TropeWriter } from '../tropes/TropeWriter'
import { Creation } from './Creation'
import { Journal } from './Journal'
import { ListSection } from './Lists'
import styles from './sheet.module.css'
import { SheetTools } from './SheetTools'
import { Backstory, Familiar, Identity } from './Texts'

export function Sheet({ character }: { character: Character }) {
  const sheet = useSheet(character.id)
  const [step, setStep] = useDraft<string | null>(`creation:${character.id}`, null)
  if (!sheet) return null
  const isGuided = offers(sheet, 'rankTropes') && (step !== null || sheet.tropeStage === 'DRAFT')
  return (
    <>
      <Requests characterId={character.id} className={styles.screenOnly} />
      <LateTropes sheet={sheet} />
      {isGuided ? (
        <Creation sheet={sheet} step={step ?? 'write'} onStep={setStep} />
      ) : (
        <Page character={character} sheet={sheet} onRewrite={() => setStep('write')} />
      )}
    </>
  )
}

function Page({ character, sheet, onRewrite }: { character: Character; sheet: SheetEntity; onRewrite: () => void }) {
  const characterId = character.id
  const [wantsToEdit, setEditing] = useDraft(`editing:${characterId}`, false)
  const [isPrinting, setPrinting] = useState(false)
  const print = useCallback(() => {
    setPrinting(false)
    window.print()
  }, [])
  const master = useEntity('Character', character.masterId)
  const health = useHealth(characterId)
  const isFull = sheet.sheetStyle === 'FULL'
  const isReadable = character.textRevision != null
  const isEditing = offers(character, 'writeSheetText') && wantsToEdit
  const part = { characterId, isEditing }

  return (
    <div className={styles.sheet}>
      <header className={styles.head}>
        {isEditing ? <PortraitPicker characterId={characterId} /> : <CharacterAvatar character={character} size="xl" />}
        <Stack gap={2}>
          {character.characterKind === 'MINION' && (
            <p>
              <GameTerm of="minion">
                {master ? t('A minion of {name}', { name: master.name }) : t('A minion of the GM')}
              </GameTerm>
            </p>
          )}
          <Row>
            <span className={styles.subhead}>
              <GameTerm of="health" />
            </span>
            <HealthRow character={character} />
            {offers(health, 'addInjurySlot') && (
              <Menu label={t('Injury slots')}>
                <HealthMenuItems character={character} />
              </Menu>
            )}
            <HeroPointCount sheet={sheet} />
          </Row>
        </Stack>
        {isFull && !isEditing && <Identity characterId={characterId} />}
      </header>
      <SheetTools
        {...{ character, sheet, isEditing, isPrinting }}
        onEdit={setEditing}
        onPrint={() => (isFull && isReadable ? setPrinting(true) : window.print())}
      />
      {isFull && isEditing && <Identity {...part} />}
      {sheet.sheetStyle !== 'NAME_AND_HEALTH' && <Tropes {...{ character, sheet, isEditing, isReadable, onRewrite }} />}
      {isFull && !isReadable && (
        <Hint>{t('The rest of this sheet is between its owner and the GM, unless the owner shows it.')}</Hint>
      )}
      {isFull && isReadable && (
        <div className={styles.columns}>
          <Stack gap={5}>
            <ListSection {...part} kind="SPELLS" />
            <ListSection {...part} kind="ABILITIES" />
            <Familiar {...part} />
            <ListSection {...part} kind="BELONGINGS" />
            <ListSection {...part} kind="KNOWLEDGE" />
            <Ledger sheet={sheet} className={styles.part} />
          </Stack>
          <Stack gap={5}>
            <Backstory {...part} />
            <Journal character={character} sheet={sheet} onAllShown={isPrinting ? print : undefined} />
          </Stack>
        </div>
      )}
    </div>
  )
}

interface TropesProps {
  character: Character
  sheet: SheetEntity
  isEditing: boolean
  isReadable: boolean
  onRewrite: () => void
}

function Tropes({ character, sheet, isEditing, isReadable, onRewrite }: TropesProps) {
  const attempt = useAttemptMove()
  const mayPresent = offers(sheet, attempt) && !refusalOf(sheet, attempt)
  const mayReword = offers(sheet, 'writeTrope') && !refusalOf(sheet, 'writeTrope')
  const isFull = sheet.sheetStyle === 'FULL'
  return (
    <Section
      title={<GameTerm of="trope">{t('Tropes')}</GameTerm>}
      actions={
        isFull &&
        mayReword && (
          <Button size="sm" variant="quiet" icon={Pencil} onPress={onRewrite}>
            {t('Reword or rerank')}
          </Button>
        )
      }
    >
      {!isFull && mayReword && isEditing ? (
        <TropeWriter sheet={sheet} />
      ) : (
        <TropeCards
          tropes={sheet.tropes}
          onPresent={mayPresent ? ({ id }) => openAttempt({ characterId: character.id, tropeId: id }) : undefined}
        />
      )}
      <Stack gap={2} className={styles.screenOnly}>
        <LockNotice sheet={sheet} />
        {isReadable && sheet.tropes.some(({ earned }) => earned) && <HowEarned character={character} />}
      </Stack>
    </Section>
  )
}
