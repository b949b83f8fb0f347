import { RotateCcw } from 'lucide-react'

import { PastSceneDocument } from '~/api/generated/features/binder/binder'
import { CopyMenuItem } from '~/features/copying/CopyMenuItem'
import { t } from '~/i18n'
import { useTableQuery } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { Row } from '~/ui/Layout'
import { Menu } from '~/ui/Menu'
import { Prose } from '~/ui/Text'

import styles from './Binder.module.css'
import GmNotes from './GmNotes'
import { captionOf } from './LineList'
import { type Line, useBinder } from './lines'
import { PageHead } from './PageHead'

export function PastScenePage({ line }: { line: Line }) {
  const { id } = line
  const description = useTableQuery(PastSceneDocument, { id }).data?.campaign?.binder.items[0]?.pastDescription
  return (
    <>
      <PageHead
        eyebrow={captionOf(line)}
        title={line.name}
        menu={
          <Menu label={t('Actions for the scene {name}', { name: line.name })}>
            <CopyMenuItem id={id} name={line.name} hasCast />
          </Menu>
        }
      />
      <Row>
        <MoveButton on={useBinder()} move="prepareSceneAgain" input={{ sceneId: id }} size="sm" icon={RotateCcw}>
          {t('Prepare again')}
        </MoveButton>
      </Row>
      {description && <Prose className={styles.description}>{description}</Prose>}
      <GmNotes subjectId={id} />
    </>
  )
}
