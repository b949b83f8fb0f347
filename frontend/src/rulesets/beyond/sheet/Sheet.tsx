import { BookOpen, Check, Lightbulb, Pencil, Printer, Sprout, UserPlus } from 'lucide-react'
import { useCallback, useState } from 'react'

import { PortraitPicker } from '~/features/pictures/PortraitPicker'
import { t } from '~/i18n'
import { CharacterAvatar } from '~/table/CharacterAvatar'
import type { Character } from '~/table/live/entities'
import { useEntity } from '~/table/live/hooks'
import { offers, refusalOf } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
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
import { LockNotice } from '../tropes/LockNotice'
import { TropeCards } from '../tropes/TropeCards'
import { TropeWriter } from '../tropes/TropeWriter'
import { Creation } from './Creation'
import { Journal } from './Journal'
import { ListSection } from './Lists'
import styles from './sheet.module.css'
import { Backstory, Familiar, Identity } from './Texts'

export function Sheet({ character }: { character: Character }) {
  const sheet = useSheet(character.id)
  const [step, setStep] = useDraft<string | null>(`creation:${character.id}`, null)
  if (!sheet) return null
  const isGuided = offers(sheet, 'rankTropes') && (step !== null || sheet.tropeStage === 'DRAFT')
  return (
    <>
      <Requests characterId={character.id} className={styles.screenOnly} />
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
  const mayEdit = offers(character, 'writeSheetText')
  const isEditing = mayEdit && wantsToEdit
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
      <Row className={`${styles.screenOnly} ${styles.tools}`}>
        {mayEdit && (
          <Button
            size="sm"
            variant={isEditing ? 'primary' : 'secondary'}
            icon={isEditing ? Check : Pencil}
            onPress={() => setEditing(!isEditing)}
          >
            {isEditing ? t('Done') : t('Edit')}
          </Button>
        )}
        <MoveButton
          on={sheet}
          move={isFull ? 'suggestSheetItem' : 'suggestTrope'}
          size="sm"
          icon={Lightbulb}
          onPress={() => openPanel('suggest', characterId)}
        >
          {t('Suggest something')}
        </MoveButton>
        <MoveButton
          on={sheet}
          move="proposeTrope"
          size="sm"
          icon={Sprout}
          onPress={() => openPanel('proposeTrope', characterId)}
        >
          {t('Propose a trope')}
        </MoveButton>
        <MoveButton
          on={sheet}
          move="createMinion"
          size="sm"
          icon={UserPlus}
          onPress={() => openPanel('minion', characterId)}
        >
          {t('Add a minion')}
        </MoveButton>
        {isFull && (
          <MoveButton
            on={character}
            move="shareSheet"
            input={{ characterId, shared: !character.sheetShared }}
            size="sm"
            icon={BookOpen}
          >
            {character.sheetShared ? t('Stop showing it') : t('Show the table')}
          </MoveButton>
        )}
        {!isEditing && (
          <Button
            size="sm"
            icon={Printer}
            isPending={isPrinting}
            onPress={() => (isFull && isReadable ? setPrinting(true) : window.print())}
          >
            {t('Print')}
          </Button>
        )}
      </Row>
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
