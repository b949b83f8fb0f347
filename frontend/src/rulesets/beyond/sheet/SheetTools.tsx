import { BookOpen, Check, Lightbulb, Pencil, Printer, Sprout, UserPlus } from 'lucide-react'

import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'

import type { Sheet } from '../entities'
import styles from './sheet.module.css'

interface SheetToolsProps {
  character: Character
  sheet: Sheet
  isEditing: boolean
  isPrinting: boolean
  onEdit: (isEditing: boolean) => void
  onPrint: () => void
}

/** The buttons at the head of a sheet. */
export function SheetTools({ character, sheet, isEditing, isPrinting, onEdit, onPrint }: SheetToolsProps) {
  const characterId = character.id
  const isFull = sheet.sheetStyle === 'FULL'
  return (
    <Row className={`${styles.screenOnly} ${styles.tools}`}>
      {offers(character, 'writeSheetText') && (
        <Button
          size="sm"
          variant={isEditing ? 'primary' : 'secondary'}
          icon={isEditing ? Check : Pencil}
          onPress={() => onEdit(!isEditing)}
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
        <Button size="sm" icon={Printer} isPending={isPrinting} onPress={onPrint}>
          {t('Print')}
        </Button>
      )}
    </Row>
  )
}
