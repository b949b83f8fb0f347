// The server refuses a move that would show the players more than the GM agreed to, and lists the rest.
import { REVEALING } from '~/api/generated/moves'
import type { Answer } from '~/api/http'
import { DECLINED } from '~/api/useAction'
import { t } from '~/i18n'
import { Badge } from '~/ui/Badge'
import { confirm } from '~/ui/confirm'

import styles from './reveals.module.css'

/** All that it reveals was prepared for that scene, so it needs no second press. */
const SETS_THE_STAGE = 'beginScene'

interface Revelation {
  id: string
  kind: string
  name: string
}

function Revelations({ of }: { of: Revelation[] }) {
  const alike = new Map<string, Revelation & { count: number }>()
  for (const each of of) {
    const key = `${each.kind}\n${each.name}`
    alike.set(key, { ...each, count: (alike.get(key)?.count ?? 0) + 1 })
  }
  return (
    <ul className={styles.list}>
      {[...alike].map(([key, { kind, name, count }]) => (
        <li key={key}>
          <Badge tone="secret">{kind}</Badge>{' '}
          <span>
            <bdi>{name}</bdi>
            {count > 1 && ` × ${count}`}
          </span>
        </li>
      ))}
    </ul>
  )
}

/** Sends a move. If it would reveal anything besides its subject, the GM sees that first, and may decline. */
export async function revealingKnowingly<Data>(
  name: string,
  send: (agreed: { mayReveal?: string[] }) => Promise<Answer<Data>>,
): Promise<Answer<Data>> {
  let answer = await send(REVEALING.includes(name) && name !== SETS_THE_STAGE ? { mayReveal: [] } : {})
  // It is asked again if the table gained another secret while the question was open.
  while (!answer.ok && answer.error.code === 'WOULD_REVEAL') {
    const revelations = answer.error.params.revelations as Revelation[]
    const body = <Revelations of={revelations} />
    if (!(await confirm({ title: t('The players will also see'), body, action: t('Show them') }))) return DECLINED
    answer = await send({ mayReveal: revelations.map(({ id }) => id) })
  }
  return answer
}
