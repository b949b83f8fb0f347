import { t } from '~/i18n'
import { confirm } from '~/ui/confirm'

export const lockQuestion = (name: string) => ({
  title: t('Lock the tropes of {name}?', { name }),
  body: t('From now on nobody can change a word or a rank of them. More can be earned in play.'),
  action: t('Lock them'),
})

export const confirmLock = (name: string) => confirm(lockQuestion(name))
