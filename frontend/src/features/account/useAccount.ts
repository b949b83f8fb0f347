import { create } from 'zustand'

import { AccountDocument } from '~/api/generated/features/account/account'
import type { Answer } from '~/api/http'
import { DECLINED } from '~/api/useAction'
import { useQuery } from '~/api/useQuery'
import { t } from '~/i18n'
import { confirm } from '~/ui/confirm'

export const useAccountRevision = create<number>(() => 0)

/** Has every screen fetch again who this browser is. */
export const accountChanged = () => useAccountRevision.setState((revision) => revision + 1, true)

/** Who this browser is, and what the server lets them do. */
export const useAccount = () => useQuery(AccountDocument, {}, useAccountRevision())

/** Runs something that ends this browser's being a guest, asking first if the server says that would lose anything. */
export async function mindingTheGuest<Data>(
  send: (abandonGuest: boolean) => Promise<Answer<Data>>,
): Promise<Answer<Data>> {
  const answer = await send(false)
  if (answer.ok || answer.error.code !== 'WOULD_LOSE_SEATS') return answer
  const question = {
    title: t('Lose this guest’s seats?'),
    body: answer.error.message,
    action: t('Lose them'),
    danger: true,
  }
  return (await confirm(question)) ? send(true) : DECLINED
}
