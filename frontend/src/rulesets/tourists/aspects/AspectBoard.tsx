import { Eye, Plus, StickyNote, X } from 'lucide-react'

import { t } from '~/i18n'
import { putBack, useAtHand } from '~/table/live/lookUp'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { EmptyState } from '~/ui/EmptyState'
import { Section } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import { GameTerm } from '../GameTerm'
import { useAspectPicking } from '../hand/picking'
import { AspectCard } from './AspectCard'
import styles from './Aspects.module.css'
import { type Holder, useHolders } from './holders'
import { HolderSign } from './HolderSign'

function whereabouts({ kind, character }: Holder) {
  if (kind === 'SCENE') return t('Ahead')
  return character?.onStage ? t('Away') : t('Off stage')
}

function RevealHolder({ holder: { id, name, character, writable } }: { holder: Holder }) {
  const look = { size: 'sm', icon: Eye, label: t('Reveal {text}', { text: name }) } as const
  return (
    <>
      <MoveButton on={character} move="revealCharacter" input={{ characterId: id }} {...look} />
      <MoveButton on={writable} move="revealObject" input={{ objectId: id }} {...look} />
    </>
  )
}

/** The Aspects in play, grouped by what it sits on. */
export function AspectBoard() {
  const holders = useHolders()
  const atHand = useAtHand(({ ids }) => ids)
  const picking = useAspectPicking()
  const shown = holders.filter(({ aspects, kind, secret }) => aspects.length > 0 || (kind === 'OBJECT' && !secret))
  const add = holders.some(({ writable }) => offers(writable, 'addAspect')) && (
    <Button size="sm" icon={Plus} label={t('Add an Aspect')} onPress={() => openPanel('addAspect')} />
  )
  return (
    <Section level={2} title={<GameTerm of="aspect" />} actions={add}>
      {shown.length === 0 && (
        <EmptyState icon={StickyNote} title={t('Nothing is written yet')}>
          {t('What is true of the characters, the scene and the world lies here, for anyone to play on.')}
        </EmptyState>
      )}
      <div className={styles.board} data-step="aspect">
        {shown.map((holder) => (
          <div key={holder.id} role="group" aria-label={holder.name} className={styles.group}>
            <h3>
              <HolderSign holder={holder} />
              <bdi>{holder.name}</bdi>
              {holder.secret ? (
                <Badge tone="secret">{t('Secret')}</Badge>
              ) : (
                holder.isOffstage && <Badge>{whereabouts(holder)}</Badge>
              )}
              {holder.secret && <RevealHolder holder={holder} />}
              {atHand.includes(holder.id) && holder.isOffstage && (
                <Button
                  size="sm"
                  icon={X}
                  label={t('Put {name} back', { name: holder.name })}
                  onPress={() => putBack(holder.id)}
                />
              )}
            </h3>
            {holder.description && <Hint>{holder.description}</Hint>}
            <ul className={styles.cards}>
              {holder.aspects.map((aspect) => (
                <AspectCard key={aspect.id} aspect={aspect} picking={picking(aspect)} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Section>
  )
}
