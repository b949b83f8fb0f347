import { t } from '~/i18n'
import { useMove } from '~/table/moves/makeMove'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'

import type { ChatMove, Reading } from './chatLine'
import styles from './Composer.module.css'

type Props = NonNullable<Reading['held']> & { onSend: (move: ChatMove) => void }

/** A line that would name a secret NPC waits here, and Enter alone never sends it. */
export function SecretSpeaker({ speaker, move, onSend }: Props) {
  const reveal = useMove('revealCharacter')
  async function revealAndSend() {
    const answer = await reveal.run({ characterId: speaker.id })
    if (answer.ok) onSend(move)
  }
  const unnamed = { ...move, input: { ...move.input, characterId: undefined, name: t('A voice') } }
  return (
    <div className={styles.secret}>
      <p role="status">{t('{name} is still secret.', { name: speaker.name })}</p>
      <Row gap={1}>
        <Button size="sm" isDisabled={reveal.isPending} preventFocusOnPress onPress={() => onSend(unnamed)}>
          {t('Send as “A voice”')}
        </Button>
        <Button size="sm" isPending={reveal.isPending} preventFocusOnPress onPress={revealAndSend}>
          {t('Reveal and send')}
        </Button>
      </Row>
    </div>
  )
}
