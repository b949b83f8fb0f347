import { Archive, Eye, Pencil } from 'lucide-react'
import { Button } from 'react-aria-components'

import { t } from '~/i18n'
import { openForm } from '~/table/forms/openForm'
import { offers } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { Menu } from '~/ui/Menu'
import type { Tone } from '~/ui/tone'

import { Card } from '../cards/Card'
import type { Aspect } from '../entities'
import { GameTerm } from '../GameTerm'
import type { Picking } from '../hand/picking'
import { RetireDialog, RewordDialog } from './AspectDialogs'
import styles from './Aspects.module.css'

function kindOf({ cardsUse, aspectKind }: Aspect) {
  if (cardsUse) return cardsUse === 'HOSTILE' ? 'hostile' : 'advantage'
  return aspectKind === 'WEAKNESS' ? 'weakness' : aspectKind === 'SPECIALTY' ? 'specialty' : undefined
}

const TONES = { hostile: 'danger', advantage: 'good', weakness: 'warn', specialty: 'good' } as const

export function toneOf(aspect: Aspect): Tone {
  const kind = kindOf(aspect)
  return aspect.secret ? 'secret' : kind ? TONES[kind] : 'accent'
}

/** A secret Aspect stays secret when its holder is revealed. Any other is revealed with its holder. */
function secrecyOf({ secretItself, holderKind }: Aspect) {
  if (secretItself) return t('Secret')
  if (holderKind === 'SCENE') return t('Hidden with the scene')
  return holderKind === 'OBJECT' ? t('Hidden with the object') : t('Hidden with the NPC')
}

/** A small index card. While a card is being played, the whole of it is a button. */
export function AspectCard({ aspect, picking }: { aspect: Aspect; picking?: Picking }) {
  const open = (Form: typeof RewordDialog) => openForm((onClose) => <Form aspectId={aspect.id} onClose={onClose} />)
  const kind = kindOf(aspect)
  const { onPick, isPicked, note, drop } = picking ?? {}
  return (
    <li
      className={styles.card}
      data-tone={toneOf(aspect)}
      data-secret-itself={aspect.secretItself || undefined}
      data-picked={isPicked || undefined}
      {...drop}
    >
      <div className={styles.words}>
        {onPick ? (
          <Button className={styles.pick} onPress={onPick} aria-pressed={isPicked} data-choice>
            <span dir="auto" className={styles.text}>
              {aspect.text}
            </span>
          </Button>
        ) : (
          <span dir="auto" className={styles.text}>
            {aspect.text}
          </span>
        )}
        {(kind || note || aspect.secret) && (
          <span className={styles.kind}>
            {aspect.secret && <span>{secrecyOf(aspect)}</span>}
            {kind &&
              (onPick ? (
                <span inert>
                  <GameTerm of={kind} />
                </span>
              ) : (
                <GameTerm of={kind} />
              ))}
            {note && <span>{note}</span>}
          </span>
        )}
        {aspect.cards.length > 0 && (
          <span className={styles.held}>
            {aspect.cards.map((card) => (
              <Card key={card.key} card={card} size="xs" isStatic={!!onPick} />
            ))}
          </span>
        )}
      </div>
      <div className={styles.actions} inert={!!onPick}>
        <MoveButton
          on={aspect}
          move="revealAspect"
          input={{ aspectId: aspect.id }}
          size="sm"
          icon={Eye}
          label={t('Reveal {text}', { text: aspect.text })}
        />
        {(offers(aspect, 'rewordAspect') || offers(aspect, 'retireAspect')) && (
          <Menu label={t('Actions for {name}', { name: aspect.text })}>
            <MoveMenuItem on={aspect} move="rewordAspect" icon={Pencil} onPress={() => open(RewordDialog)}>
              {t('Reword')}
            </MoveMenuItem>
            <MoveMenuItem on={aspect} move="retireAspect" icon={Archive} danger onPress={() => open(RetireDialog)}>
              {t('Retire')}
            </MoveMenuItem>
          </Menu>
        )}
      </div>
    </li>
  )
}

export function AspectCards({ aspects }: { aspects: readonly Aspect[] }) {
  if (aspects.length === 0) return null
  return (
    <ul className={styles.spread}>
      {aspects.map((aspect) => (
        <AspectCard key={aspect.id} aspect={aspect} />
      ))}
    </ul>
  )
}
